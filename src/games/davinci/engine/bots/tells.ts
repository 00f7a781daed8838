import { at, range, sum } from '../../../../util/lists.js';
import type { Random } from '../../../../util/random.js';
import { codesOf } from '../hints.js';
import { faceDown, RANKS, setOf } from '../tiles.js';
import { unknownsOf } from '../unknowns.js';
import type { View } from '../view.js';
import { type Belief, oddsOfNoSlot, sampleOf } from './belief.js';
import { expectedGuesses, hiddenTilesOf, ODD_GUESS, readFactors } from './clues.js';
import { cellOf, pathsOf } from './paths.js';
import { tableWithout } from './studies.js';
import { type Shot, totalsOf } from './totals.js';

/**
 * How much a guess gives the viewer's row away to an opponent who reads, apart from the tile that it names: the log of
 * how much better it fits the true row than the others that the opponent suspects. It is negative if the guess misleads.
 */
export type Tell = (shot: Shot) => number;

const SUSPECTED_HANDS = 24;
/** A bluff fits no honest hand, so it is compared with how likely a guess is as a rule. */
const TYPICAL_GUESS = 0.15;

export function tellOf(view: View, belief: Belief, random: Random): Tell {
  const aside = view.aside ? setOf([view.aside]) : 0;
  const own = setOf(at(view.rows, view.toMove)) | aside;
  const hands = suspectedHands(view, belief, random).map((hand) => hand | aside);
  const table = tableWithout(view.toMove, view.rows, view.jokers);

  const tellAt = (target: number): Tell => {
    const paths = pathsOf(unknownsOf(table, [target]));
    const factors = readFactors(paths, hiddenTilesOf(at(table.rows, target), target), belief.studies);
    const expected = (hand: number): number[] => {
      const chances = expectedGuesses(paths, factors, hand);
      return factors.map((_, cell) => chances[cell] ?? 0);
    };
    const byTruth = expected(own);
    const suspected = hands.map((hand) => ({ hand, chances: expected(hand) }));
    const firstSlot = belief.slots.findIndex(({ seat }) => seat === target);
    return ({ slot, rank }) => {
      const cell = cellOf(paths, slot - firstSlot, rank);
      const honest = suspected.filter(({ hand }) => !(hand & (1 << rank)));
      if (cell < 0 || honest.length === 0) return 0;
      const usual = sum(honest.map(({ chances }) => at(chances, cell))) / honest.length;
      const actual = own & (1 << rank) ? TYPICAL_GUESS : at(byTruth, cell);
      return belief.habits.reads * Math.log((actual + ODD_GUESS) / (usual + ODD_GUESS));
    };
  };
  const byTarget: Tell[] = [];
  return (shot) => {
    const { seat } = at(belief.slots, shot.slot);
    byTarget[seat] ??= tellAt(seat);
    return at(byTarget, seat)(shot);
  };
}

/** A sample of the sets of hidden tiles that the opponents may take the viewer's row to have. */
function suspectedHands({ rows, toMove, jokers, aside }: View, belief: Belief, random: Random): number[] {
  const row = at(rows, toMove).map((tile) => (tile.open ? tile : faceDown(tile)));
  const unknowns = unknownsOf({ seat: null, jokers, rows: rows.with(toMove, row), aside }, [toMove]);
  const cells = range(unknowns.slots.length * RANKS);
  const everyCell = { slots: cells.map((cell) => Math.floor(cell / RANKS)), ranks: cells.map((cell) => cell % RANKS) };
  const factors = readFactors(everyCell, hiddenTilesOf(row, toMove), belief.studies);

  const { shares, weight } = totalsOf(belief.worlds, belief.slots.length);
  const notTheirs = oddsOfNoSlot(belief.slots, shares, weight);
  const codes = codesOf(unknowns).map(({ ranks, set, weight: placed }) => ({
    set,
    weight: ranks.reduce(
      (all, rank, slot) => all * (factors[slot * RANKS + rank] ?? 0) * (notTheirs[rank] ?? 0),
      placed,
    ),
  }));
  return sampleOf(codes, SUSPECTED_HANDS, random).map(({ set }) => set);
}
