import { at, range } from '../../../util/lists.js';
import { checkPosition } from './checks.js';
import { areOpponents } from './sides.js';
import { sweep } from './sweep.js';
import { type Face, faceAt, type Position, RANKS, type Spot } from './tiles.js';
import { type Unknowns, unknownsOf } from './unknowns.js';

export interface FaceOdds {
  face: Face;
  probability: number;
}

export interface TileOdds {
  /** How many worlds are possible; 0 for a position that cannot occur. */
  worlds: number;
  /** `odds[seat][position]`: the possible faces, ascending, of a tile the viewer cannot see. Empty for the others. */
  odds: FaceOdds[][][];
}

export type Guess = Spot & Readonly<FaceOdds>;

/** Odds that differ by less are equal: with jokers, sums of the same weights can round differently. */
export const TIE = 1e-9;

export function tileOdds(position: Position): TileOdds {
  checkPosition(position);
  const unknowns = unknownsOf(position);
  const shares = new Float64Array(unknowns.slots.length * RANKS);
  const { worlds } = weighWorlds(unknowns, 0, shares);
  const odds = position.rows.map((row) => row.map((): FaceOdds[] => []));
  unknowns.slots.forEach(({ seat, position }, slot) => {
    const faces = at(at(odds, seat), position);
    // Dividing by the tile's own total makes a certain face exactly 1.
    let total = 0;
    for (let rank = 0; rank < RANKS; rank++) total += shares[slot * RANKS + rank] ?? 0;
    for (let rank = 0; rank < RANKS; rank++) {
      const share = shares[slot * RANKS + rank] ?? 0;
      if (share > 0) faces.push({ face: faceAt(rank), probability: share / total });
    }
  });
  return { worlds, odds };
}

/** Sets `shares[slot * RANKS + rank]` to the weight of the worlds with that tile there and no `taken` tile anywhere. */
export function weighWorlds(
  unknowns: Unknowns,
  taken: number,
  shares: Float64Array,
): { worlds: number; weight: number } {
  shares.fill(0);
  let worlds = 0;
  let total = 0;
  for (const { weight, jokers, jokerSet, lattice } of unknowns.layouts) {
    if (jokerSet & taken) continue;
    const count = sweep(lattice, taken, weight, shares);
    for (const { slot, rank } of jokers) {
      shares[slot * RANKS + rank] = (shares[slot * RANKS + rank] ?? 0) + count * weight;
    }
    worlds += count;
    total += count * weight;
  }
  return { worlds, weight: total };
}

/** The seats whose rows no tiles can fill, whatever the other rows hold. */
export function impossibleRows(position: Position): number[] {
  return range(position.rows.length).filter((seat) => unknownsOf(position, [seat]).layouts.length === 0);
}

/** Every guess at an opponent's tile that can be right, with its exact odds. */
export function possibleGuesses(position: Position): Guess[] {
  return tileOdds(position).odds.flatMap((row, seat) =>
    (areOpponents(position, position.seat, seat) ? row : []).flatMap((faces, position) =>
      faces.map(({ face, probability }) => ({ seat, position, face, probability })),
    ),
  );
}

/** The items that tie for the highest probability. */
export function likeliest<T extends { readonly probability: number }>(items: readonly T[]): T[] {
  const best = Math.max(...items.map(({ probability }) => probability));
  return items.filter(({ probability }) => probability > best - TIE);
}
