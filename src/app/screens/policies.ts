import type { Policies } from '../../discord/application.js';
import { common, type Reader } from '../../kit/translator.js';
import { joined, lines, small } from '../../kit/words.js';

/** Links to those of the host's documents that the application has, and the way to reach the host. */
export function policyLines(reader: Reader, { privacy, terms, host }: Policies): string {
  const links = joined(
    ' · ',
    privacy && link(common(reader, 'policies.privacy'), privacy),
    terms && link(common(reader, 'policies.terms'), terms),
  );
  return lines(links && small(links), host && small(common(reader, 'policies.host', { host: `<@${host}>` })));
}

/** The angle brackets keep a parenthesis in the address from ending the link. */
function link(label: string, url: string): string {
  return `[${label}](<${url}>)`;
}
