import { escaped, labelOf } from '../../../../kit/person.js';
import type { TableView } from '../../../../kit/ruleset.js';
import type { Reader } from '../../../../kit/translator.js';
import { bold, botName, lines, listed, small } from '../../../../kit/words.js';
import { t } from '../../messages/index.js';
import type { Entrant } from '../../table/race/schema.js';
import type { RacerView, RaceView } from '../../table/race/view.js';
import { boardName } from '../pegs.js';

// What the screens of a race have in common.

export type RaceTableView = TableView<RaceView>;

const LEADERS_NAMED = 3;

export function racerLabel(reader: Reader, entrant: Entrant): string {
  return entrant.type === 'bot' ? botName(reader, entrant.id) : labelOf(reader, entrant);
}

export function racerName(reader: Reader, entrant: Entrant): string {
  return escaped(racerLabel(reader, entrant));
}

export function title(reader: Reader, { number, rules }: RaceView): string {
  return t(reader, number > 1 ? 'race.rematchTitle' : 'race.title', { number, board: boardName(reader, rules) });
}

export function timeLimitName(reader: Reader, minutes: number): string {
  return minutes < 60
    ? t(reader, 'race.minutes', { count: minutes })
    : t(reader, 'race.hours', { count: minutes / 60 });
}

/** How a racer's board stands or has ended, in a few words. */
export function outcome(reader: Reader, { status, guesses }: RacerView): string {
  return t(reader, `race.outcome.${status}`, { count: guesses });
}

export function winnerOf({ racers }: RaceView): RacerView | undefined {
  return racers.find(({ place }) => place === 1);
}

export function pointsOf(reader: Reader, { score }: RaceView, { id }: Entrant): string {
  return t(reader, 'race.points', { count: score.points.find(({ entrant }) => entrant.id === id)?.points ?? 0 });
}

/** Names the leader of the running score, who may be sitting this race out. */
export function leaderLine(reader: Reader, view: RaceView): string {
  const { races, points } = view.score;
  const leaders = points.filter((entry) => entry.points === points[0]?.points);
  const [leader] = leaders;
  const names = listed(
    reader,
    leaders.map(({ entrant }) => bold(racerName(reader, entrant))),
  );
  return lines(
    leader &&
      leaders.length <= LEADERS_NAMED &&
      t(reader, 'race.leading', { count: races, names, points: pointsOf(reader, view, leader.entrant) }),
    small(t(reader, 'race.pointsRule')),
  );
}
