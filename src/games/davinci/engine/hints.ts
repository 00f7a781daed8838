import { at, range, sum } from '../../../util/lists.js';
import { checkPosition, checkSeat, isIndex } from './checks.js';
import { likeliest, tileOdds, weighWorlds } from './odds.js';
import { fillingCounter } from './sweep.js';
import {
  type Face,
  faceAt,
  faceDown,
  facesOf,
  hiddenPositions,
  lowestRank,
  type Position,
  RANKS,
  rankOf,
  type SeenTile,
} from './tiles.js';
import { type Unknowns, unknownsOf } from './unknowns.js';

export interface PossibleCodes {
  count: number;
  /** Likeliest first. `faces` is the whole row, open tiles included. */
  codes: { faces: Face[]; probability: number }[];
}

/** One way to fill the unseen tiles of a single row. */
export interface Code {
  readonly ranks: readonly number[];
  readonly set: number;
  readonly weight: number;
}

/** The complete rows that a seat may hold: how many there are, and the likeliest `limit` of them. */
export function possibleCodes(position: Position, seat: number, limit: number): PossibleCodes {
  checkPosition(position);
  checkSeat(position.rows, seat);
  if (!(limit >= 0) || Math.floor(limit) !== limit) {
    throw new RangeError(`limit must be a whole number, 0 or more, but got ${limit}`);
  }
  const codes = codesOf(unknownsOf(position, [seat]));
  const weights = codes.map(() => 0);
  const others = range(position.rows.length).filter((other) => other !== seat);
  for (const { weight, jokerSet, lattice } of unknownsOf(position, others).layouts) {
    const fillings = fillingCounter(lattice);
    codes.forEach((code, index) => {
      if (!(code.set & jokerSet)) weights[index] = (weights[index] ?? 0) + code.weight * weight * fillings(code.set);
    });
  }
  const total = sum(weights);
  const possible = range(codes.length).filter((index) => at(weights, index) > 0);
  possible.sort((a, b) => (weights[b] ?? 0) - (weights[a] ?? 0));
  return {
    count: possible.length,
    codes: possible.slice(0, limit).map((index) => {
      const unseen = at(codes, index).ranks.values();
      const faces = at(position.rows, seat).map(({ face }) => face ?? faceAt(unseen.next().value ?? 0));
      return { faces, probability: at(weights, index) / total };
    }),
  };
}

/** Lists the codes of one row, as if there were no other rows. */
export function codesOf({ slots, layouts }: Unknowns): Code[] {
  const codes: Code[] = [];
  const ranks = slots.map(() => 0);
  for (const { weight, jokers, jokerSet, lattice } of layouts) {
    for (const { slot, rank } of jokers) ranks[slot] = rank;
    const row = at(lattice.rows, 0);
    const fill = (filled: number, set: number, above: number): void => {
      const slot = row[filled];
      if (slot === undefined) {
        codes.push({ ranks: ranks.slice(), set, weight });
        return;
      }
      for (let rest = (lattice.options[slot] ?? 0) & above; rest !== 0; rest &= rest - 1) {
        const rank = lowestRank(rest);
        ranks[slot] = rank;
        fill(filled + 1, set | (1 << rank), -2 << rank);
      }
    };
    fill(0, jokerSet, -1);
  }
  return codes;
}

/** Why a tile cannot have a face, from the simplest to the hardest to see. */
export type Reason =
  /** The viewer holds that tile, hidden. */
  | { type: 'held' }
  | { type: 'aside' }
  /** The viewer's partner holds that tile, and has shown it. */
  | { type: 'tossed' }
  /** It lies open in a row, which may be the viewer's. */
  | { type: 'open'; seat: number }
  | { type: 'missed' }
  /** Dealt tiles are never jokers. */
  | { type: 'dealt' }
  /** This row alone leaves no room. */
  | { type: 'order' }
  /** The other rows need it, or need what this row would then take. */
  | { type: 'needed' };

export type RuledOut = { face: Face; reason: Reason };

/** Each face that a tile the viewer cannot see is ruled out from having, ascending, with the simplest true reason. */
export function whyNot(position: Position, seat: number, index: number): RuledOut[] {
  checkPosition(position);
  checkSeat(position.rows, seat);
  const row = at(position.rows, seat);
  if (!isIndex(index, row.length)) throw new RangeError(`Seat ${seat} has no tile at position ${index}`);
  const tile = at(row, index);
  if (tile.face !== undefined) throw new RangeError(`The viewer can see the tile at position ${index} of seat ${seat}`);

  const sharesAmong = (seats?: number[]): Float64Array => {
    const unknowns = unknownsOf(position, seats);
    const shares = new Float64Array(unknowns.slots.length * RANKS);
    weighWorlds(unknowns, 0, shares);
    return shares.subarray(unknowns.slots.findIndex((slot) => slot.seat === seat && slot.position === index) * RANKS);
  };
  const inAllRows = sharesAmong();
  const inThisRow = sharesAmong([seat]);
  return facesOf(position.jokers)
    .filter((face) => inAllRows[rankOf(tile.color, face)] === 0)
    .map((face) => ({
      face,
      reason: plainReason(position, tile, face) ?? {
        type: inThisRow[rankOf(tile.color, face)] === 0 ? 'order' : 'needed',
      },
    }));
}

/** A reason that takes no look at the other hidden tiles. */
export type PlainReason = Exclude<Reason, { type: 'order' | 'needed' }>;

export function plainReason(
  { rows, aside, seat: viewer }: Position,
  tile: SeenTile,
  face: Face,
): PlainReason | undefined {
  const isIt = (other: SeenTile): boolean => other.color === tile.color && other.face === face;
  for (const [seat, row] of rows.entries()) {
    const found = row.find(isIt);
    if (found?.tossed && !found.open && seat !== viewer) return { type: 'tossed' };
    if (found) return seat === viewer && !found.open ? { type: 'held' } : { type: 'open', seat };
  }
  if (aside && isIt(aside)) return { type: 'aside' };
  if (tile.misses.includes(face)) return { type: 'missed' };
  if (face === 'joker' && tile.since === 0) return { type: 'dealt' };
  return undefined;
}

export interface Exposure {
  position: number;
  /** How many faces an onlooker must consider. */
  faces: number;
  /** The onlooker's odds of the true face. */
  chance: number;
  /** The true face is an onlooker's best guess, or ties for it. */
  likeliest: boolean;
}

/** What public information gives away about each of the viewer's hidden tiles. A spectator has none. */
export function exposure(view: Position): Exposure[] {
  checkPosition(view);
  if (view.seat === null) return [];
  const rows = view.rows.map((row) => row.map((tile) => (tile.open ? tile : faceDown(tile))));
  const odds = at(tileOdds({ seat: null, jokers: view.jokers, rows, orderUnknown: view.orderUnknown }).odds, view.seat);
  const own = at(view.rows, view.seat);
  return hiddenPositions(own).map((position) => {
    const faces = at(odds, position);
    const truth = faces.find(({ face }) => face === at(own, position).face);
    return {
      position,
      faces: faces.length,
      chance: truth?.probability ?? 0,
      likeliest: likeliest(faces).some((best) => best === truth),
    };
  });
}
