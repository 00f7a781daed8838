import { at } from '../../../../util/lists.js';
import { weighWorlds } from '../odds.js';
import { lowestRank, RANKS, setOf } from '../tiles.js';
import { unknownsOf } from '../unknowns.js';
import type { View } from '../view.js';
import type { Belief } from './belief.js';
import type { Shot } from './totals.js';
import { BELIEVABLE } from './ways.js';

const shares = new Float64Array(RANKS * RANKS);

/** The first guesses that name a hidden tile of the viewer's believably, if the next opponent seems to read. */
export function bluffsOf(view: View, { slots, habits }: Belief): Shot[] {
  if (view.phase !== 'guess' || habits.reads < 0.5) return [];
  const own = setOf(at(view.rows, view.toMove).filter(({ open }) => !open));
  const bluffs: Shot[] = [];
  const target = at(slots, 0).seat;
  for (let rest = own; rest !== 0; rest &= rest - 1) {
    const rank = lowestRank(rest);
    // The odds that the viewer would have without that tile.
    const row = at(view.rows, view.toMove).filter((tile) => setOf([tile]) !== 1 << rank);
    const unknowns = unknownsOf({ ...view, rows: view.rows.with(view.toMove, row) }, [target]);
    const { weight } = weighWorlds(unknowns, 0, shares);
    const odds = unknowns.slots.map((_, slot) => (shares[slot * RANKS + rank] ?? 0) / weight);
    const best = Math.max(...odds);
    // The next opponent's slots are the first of the belief's too.
    if (best >= BELIEVABLE) bluffs.push({ slot: odds.indexOf(best), rank, chance: 0 });
  }
  return bluffs;
}
