import { type Finding, note, ok } from './finding.js';

/** The release of the IANA database with the latest changes that we know of, and the places that those concern. */
const NEWEST_KNOWN = { release: '2026c', places: 'British Columbia, Alberta or Morocco' };

/** `release` is that of the rules built into Node, such as 2025c. Releases sort as text. */
export function checkTimeZones(release: string | undefined, now: Date): Finding {
  const remedy = 'Install the latest release of a maintained Node.';
  if (!release) return note(`This Node does not say how old its rules are. ${remedy}`);
  if (release < NEWEST_KNOWN.release) {
    return note(
      `This Node has the rules of ${release}, so the day of a server in ${NEWEST_KNOWN.places} can change an hour off midnight. ${remedy}`,
    );
  }
  if (Number.parseInt(release, 10) < now.getUTCFullYear() - 1)
    return note(`This Node has the rules of ${release}, and some zone changes its rules in most years. ${remedy}`);
  return ok(`This Node has the rules of ${release}.`);
}
