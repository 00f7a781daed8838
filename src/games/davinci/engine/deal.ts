import { at, chunks, range } from '../../../util/lists.js';
import { below, type Random, shuffled } from '../../../util/random.js';
import { colorAt, faceAt, NUMBERED, RANKS } from './tiles.js';

/** All that chance decides before the first move. Tiles are ranks; a draw takes the first of its colour. */
export interface Deal {
  readonly jokers: boolean;
  readonly pairs?: true;
  readonly first: number;
  readonly rows: readonly (readonly number[])[];
  readonly pile: readonly number[];
}

/** The longest row that a game can have: a hand of 4, and every other draw from a pile of 18. */
export const MAX_ROW = 13;

export function handSize(players: number): number {
  return players === 4 ? 3 : 4;
}

/** In pairs, all tiles are dealt. */
const PAIRS_HAND = NUMBERED / 4;

export function randomDeal(players: number, jokers: boolean, random: Random): Deal {
  const numbered = shuffled(range(NUMBERED), random);
  const dealt = numbered.splice(0, players * handSize(players));
  return {
    jokers,
    first: below(players, random),
    rows: chunks(dealt, handSize(players)).map((row) => row.sort((a, b) => a - b)),
    pile: jokers ? shuffled([...numbered, NUMBERED, NUMBERED + 1], random) : numbered,
  };
}

export function randomPairsDeal(random: Random): Deal {
  const rows = chunks(shuffled(range(NUMBERED), random), PAIRS_HAND).map((row) => row.sort((a, b) => a - b));
  return { jokers: false, pairs: true, first: below(rows.length, random), rows, pile: [] };
}

/** `B5`, `W11`, and `BJ` or `WJ` for a joker. */
const NAMES = range(RANKS).map((rank) => {
  const face = faceAt(rank);
  return `${colorAt(rank) === 'black' ? 'B' : 'W'}${face === 'joker' ? 'J' : face}`;
});

export function formatTile(rank: number): string {
  return at(NAMES, rank);
}

/** The rank of a tile's name, or -1. */
export function parseTile(name: string): number {
  return NAMES.indexOf(name);
}

/** Throws for a deal that chance cannot give. The messages name no tile. */
export function checkDeal({ jokers, pairs, first, rows, pile }: Deal): void {
  if (rows.length < 2 || rows.length > 4) throw new RangeError(`A deal has 2 to 4 rows, not ${rows.length}`);
  if (pairs && (rows.length !== 4 || jokers)) throw new RangeError('A deal for pairs has 4 rows and no jokers');
  if (rows[first] === undefined) throw new RangeError(`The first seat, ${first}, is not at the table`);
  const tiles = [...rows.flat(), ...pile].sort((a, b) => a - b);
  if (tiles.length !== (jokers ? RANKS : NUMBERED) || tiles.some((rank, index) => rank !== index)) {
    throw new RangeError('A deal must hold every tile exactly once');
  }
  const size = pairs ? PAIRS_HAND : handSize(rows.length);
  rows.forEach((row, seat) => {
    if (row.length !== size || row.some((rank, index) => rank >= (row[index + 1] ?? NUMBERED))) {
      throw new RangeError(`Seat ${seat} must be dealt ${size} numbers in ascending order`);
    }
  });
}
