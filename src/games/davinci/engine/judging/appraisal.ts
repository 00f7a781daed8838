import { at } from '../../../../util/lists.js';
import { seededRandom } from '../../../../util/random.js';
import { type Belief, beliefOf } from '../bots/belief.js';
import { searchOf } from '../bots/expert.js';
import { guessValue, type Search } from '../bots/search.js';
import { knowledgeNow } from '../bots/totals.js';
import { NETWORKS } from '../bots/weights.js';
import { hiddenPositions, isSameSpot, rankOf } from '../tiles.js';
import type { Move, View } from '../view.js';

/** The moves that a review judges. */
export type Decision = Extract<Move, { type: 'guess' | 'stop' | 'reveal' }>;

/** Each kind of table has its own calibration: one opponent left, more of them, or pairs. */
export type TableKind = 'duel' | 'crowd' | 'pairs';

/** What can be said of the decisions open to the viewer, as inputs for the calibration. */
export interface Appraisal {
  readonly kind: TableKind;
  readonly inputs: (move: Decision) => number[];
}

// Not the coach's seed: the sample of worlds that made a move look best would also overrate it.
const SEED = 1;
/** Keeps a logit finite. */
const LEAST_VALUE = 0.003;

/** Only the search's value depends on the move, so moves rank as that search ranks them. */
export function appraiseAlone(view: View): Appraisal | undefined {
  const belief = beliefOf(view, seededRandom(SEED));
  if (belief.worlds.length === 0) return undefined;
  const { slots, habits } = belief;
  const value = searchValues(view, belief);
  const opponents = [...new Set(slots.map(({ seat }) => seat))];
  const hidden = hiddenPositions(at(view.rows, view.toMove)).length;
  const moreSeats = view.rows.length - 2;
  const table = [
    moreSeats,
    habits.sharpness,
    habits.reads,
    slots.length / 4,
    hidden / 4,
    Math.min(view.turn, 12) / 6,
    opponents.length - 1,
    ...formOf(view, [view.toMove]),
    ...formOf(view, opponents),
  ];
  return {
    kind: opponents.length === 1 ? 'duel' : 'crowd',
    inputs(move) {
      const bounded = Math.min(Math.max(value(move), LEAST_VALUE), 1 - LEAST_VALUE);
      const logit = Math.log(bounded / (1 - bounded));
      const lead = Math.min(Math.max(logit, 0), 2);
      // In pieces, since a lead holds less often at a larger table, and with more tiles left to open.
      const pieces = [Math.min(logit, 0), lead, lead * moreSeats, Math.max(logit - 2, 0) / slots.length];
      return [...pieces, Number(bounded === 1 - LEAST_VALUE), ...table];
    },
  };
}

/** Inputs that hint at how well these seats play: how often they have hit so far, and stopped. */
export function formOf({ history }: View, seats: readonly number[]): number[] {
  const events = history.filter(({ seat }) => seats.includes(seat));
  const guesses = events.filter((event) => event.type === 'guess');
  const stops = events.filter(({ type }) => type === 'stop').length;
  return [(2 * (guesses.filter(({ hit }) => hit).length + 1)) / (guesses.length + 2), Math.min(stops, 2)];
}

/** The chance to win after each move if the expert plays on in the viewer's seat. */
function searchValues(view: View, belief: Belief): (move: Decision) => number {
  const searchIn = (changed: View): Search => searchOf(changed, belief, NETWORKS, seededRandom(SEED));
  const search = searchIn(view);
  return (move) => {
    if (move.type === 'stop') return search.stop.value(knowledgeNow(belief));
    if (move.type === 'guess') {
      const slot = belief.slots.findIndex((one) => isSameSpot(one, move));
      return guessValue(belief, search, slot, rankOf(at(at(view.rows, move.seat), move.position).color, move.face));
    }
    // After a reveal the turn ends as it would by a stop with that tile open.
    const row = at(view.rows, view.toMove);
    const rows = view.rows.with(view.toMove, row.with(move.position, { ...at(row, move.position), open: true }));
    return searchIn({ ...view, rows }).stop.value(knowledgeNow(belief));
  };
}
