import { escaped, isForgotten } from '../../../../kit/person.js';
import type { TableView } from '../../../../kit/ruleset.js';
import { labelOfSeat, type Seat } from '../../../../kit/seats.js';
import type { Reader } from '../../../../kit/translator.js';
import { bold, lines, listed, small } from '../../../../kit/words.js';
import { t } from '../../messages/index.js';
import type { RacerView, RaceView } from '../../table/race/view.js';
import { boardName } from '../pegs.js';

// What the screens of a race have in common.

export type RaceTableView = TableView<RaceView>;

const LEADERS_NAMED = 3;

export function racerName(reader: Reader, entrant: Seat): string {
  return escaped(labelOfSeat(reader, entrant));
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

export function pointsName(reader: Reader, count: number): string {
  return t(reader, 'race.points', { count });
}

/** Names the leader of the running score, who may be sitting this race out. */
export function leaderLine(reader: Reader, { series }: RaceView): string {
  const points = series.points.filter(({ seat }) => seat.type === 'bot' || !isForgotten(seat));
  const leaders = points.filter((entry) => entry.points === points[0]?.points);
  const [leader] = leaders;
  const names = listed(
    reader,
    leaders.map(({ seat }) => bold(racerName(reader, seat))),
  );
  return lines(
    leader &&
      leaders.length <= LEADERS_NAMED &&
      t(reader, 'race.leading', { count: series.games, names, points: pointsName(reader, leader.points) }),
    small(t(reader, 'race.pointsRule')),
  );
}
