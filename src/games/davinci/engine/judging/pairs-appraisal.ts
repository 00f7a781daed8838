import { at, range, sum } from '../../../../util/lists.js';
import { rankIn, worldsOf } from '../bots/pairs/worlds.js';
import { areOpponents } from '../sides.js';
import { hiddenPositions, rankOf } from '../tiles.js';
import type { View } from '../view.js';
import { type Appraisal, type Decision, formOf } from './appraisal.js';

/** No search values a game in pairs, so the inputs are the move's odds, what each side hides, and its form so far. */
export function appraiseInPairs(view: View): Appraisal {
  const { rows, toMove } = view;
  const worlds = worldsOf(view);
  const opponents = range(rows.length).filter((seat) => areOpponents(view, toMove, seat));
  const ownSide = range(rows.length).filter((seat) => !opponents.includes(seat));
  const hiddenBy = (seats: number[]): number => sum(seats.map((seat) => hiddenPositions(at(rows, seat)).length));
  const [theirs, ours] = [hiddenBy(opponents), hiddenBy(ownSide)];

  const form = [[toMove], ownSide, opponents].flatMap((seats) => formOf(view, seats));
  const table = [Math.log(theirs), Math.log(ours), theirs / 4, ours / 4, Math.log(worlds.length) / 3, ...form];

  const hitChance = (move: Decision): number => {
    if (move.type !== 'guess') return 0;
    const rank = rankOf(at(at(rows, move.seat), move.position).color, move.face);
    return sum(worlds.map(({ hands, weight }) => (rankIn(at(hands, move.seat), move.position) === rank ? weight : 0)));
  };
  return {
    kind: 'pairs',
    inputs(move) {
      const hit = hitChance(move);
      const miss = move.type === 'guess' ? 1 - hit : 0;
      return [hit, (2 * hit) / theirs, miss, (2 * miss) / ours, ...table];
    },
  };
}
