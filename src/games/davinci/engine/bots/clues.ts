import { range } from '../../../../util/lists.js';
import { TIE } from '../odds.js';
import type { GuessEvent } from '../state.js';
import { RANKS, rankOf, type SeenTile } from '../tiles.js';
import { EVEN, type Paths, shares, weigh } from './paths.js';

/** What an opponent who reads guesses makes of one. */
export interface Clue {
  readonly event: GuessEvent;
  /** By rank: how many times likelier the guess makes it that its maker held that tile. */
  readonly ratios: readonly number[];
}

/** How likely a reader finds a guess: at the least if it is honest, and as a bluff. */
export const ODD_GUESS = 0.03;
const BLUFF = 0.005;
/** Not 0, so that some world is left when a named tile can be nowhere else. */
const TRUSTED = 1e-6;

type Cells = Pick<Paths, 'slots' | 'ranks'>;

/** Whose a hidden tile is, and in which turn it was drawn. */
interface HiddenTile {
  readonly seat: number;
  readonly since: number;
}

export function hiddenTilesOf(row: readonly SeenTile[], seat: number): HiddenTile[] {
  return row.filter(({ open }) => !open).map(({ since }) => ({ seat, since }));
}

/** For each cell of the paths over these tiles, what its owner's guesses say for it to a player who reads them. */
export function readFactors(paths: Cells, tiles: readonly HiddenTile[], clues: readonly Clue[]): number[] {
  return factorsOf(paths, tiles, clues, ({ ratios }, rank) => ratios[rank] ?? 1);
}

/** The same to a player who only supposes that nobody names a tile that they hold. */
export function trustFactors(paths: Cells, tiles: readonly HiddenTile[], clues: readonly Clue[]): number[] {
  return factorsOf(paths, tiles, clues, ({ event }, rank) => (rank === rankOf(event.color, event.face) ? TRUSTED : 1));
}

function factorsOf(
  paths: Cells,
  tiles: readonly HiddenTile[],
  clues: readonly Clue[],
  ratioOf: (clue: Clue, rank: number) => number,
): number[] {
  // A guess tells nothing of a later tile.
  const bySlot = tiles.map(({ seat, since }) =>
    clues.filter(({ event }) => event.seat === seat && since <= event.turn),
  );
  return paths.ranks.map((rank, cell) => {
    let factor = EVEN;
    for (const clue of bySlot[paths.slots[cell] ?? 0] ?? []) factor *= ratioOf(clue, rank);
    return factor;
  });
}

/** A clue's ratios for a guess at one cell of a row. Compares a guesser who holds each single tile with one who holds none. */
export function ratiosOf(paths: Paths, factors: readonly number[], cell: number, named: number): number[] {
  const chanceWith = (hand: number): number => (expectedGuesses(paths, factors, hand)[cell] ?? 0) + ODD_GUESS;
  const withNone = chanceWith(0);
  return range(RANKS).map((held) => {
    if (held === named) return BLUFF / withNone;
    return paths.set & (1 << held) ? chanceWith(1 << held) / withNone : 1;
  });
}

const tops = new Float64Array(RANKS);

/** By cell: how likely a reader expects each guess at this row from a good player who holds `hand`. Good until the next `weigh`. */
export function expectedGuesses(paths: Paths, factors: readonly number[], hand: number): Float64Array {
  const scale = 1 / weigh(paths, factors, hand);
  const { slots } = paths;
  const cells = shares;
  for (let cell = 0; cell < slots.length; cell++) tops[slots[cell] ?? 0] = 0;
  for (let cell = 0; cell < slots.length; cell++) {
    const slot = slots[cell] ?? 0;
    if ((cells[cell] ?? 0) > (tops[slot] ?? 0)) tops[slot] = cells[cell] ?? 0;
  }
  let appeals = 0;
  for (let cell = 0; cell < slots.length; cell++) {
    const share = cells[cell] ?? 0;
    if (share === 0) continue;
    const chance = share * scale;
    // Such a player keeps a certain tile, and seldom names a tile's second choice.
    const root = (Math.min(chance, 0.85) * share) / (tops[slots[cell] ?? 0] ?? 1);
    const appeal = chance > 1 - TIE ? 0.05 : root * root * root * root;
    cells[cell] = appeal;
    appeals += appeal;
  }
  for (let cell = 0; cell < slots.length && appeals > 0; cell++) cells[cell] = (cells[cell] ?? 0) / appeals;
  return cells;
}
