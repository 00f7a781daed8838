import { at, range, sum } from '../../../../util/lists.js';
import { weighWorlds } from '../odds.js';
import type { GuessEvent } from '../state.js';
import { type Position, RANKS, rankOf } from '../tiles.js';
import { type Unknowns, unknownsOf } from '../unknowns.js';
import { type Clue, hiddenTilesOf, readFactors, trustFactors } from './clues.js';
import { cellOf, EVEN, type Paths, pathsOf, shares, sizeOf, weigh } from './paths.js';

/** Odds that depend on the guesser's hand: the exact ones, or those of a player who trusts or reads others' guesses. */
export type OwnOdds = 'exact' | 'trusting' | 'reading';

/** Rows that are weighed together. */
interface Group {
  readonly paths: Paths;
  readonly factors: Readonly<Record<OwnOdds, readonly number[]>>;
}

/** The guesses that a player could choose from, for all that an onlooker knows. Each is a cell. */
export interface Choice {
  readonly groups: readonly Group[];
  /** By cell. */
  readonly slots: readonly number[];
  readonly ranks: readonly number[];
  readonly slotCount: number;
  /** How many opponents were still in play. */
  readonly targets: number;
  /** Whether any of them had guessed before. If not, all odds are the exact ones. */
  readonly hasClues: boolean;
  /** The cell that was named, or -1. */
  readonly cell: number;
}

/** Rows that take more steps together are weighed one by one. */
const MOST_JOINT_STEPS = 400;

/** `position` is the table before the guess, without the guesser's hidden tiles. */
export function choiceOf(position: Position, event: GuessEvent, earlier: readonly Clue[]): Choice {
  const all = unknownsOf(position);
  const seats = [...new Set(all.slots.map(({ seat }) => seat))];
  const isJoint = seats.length === 1 || sizeOf(all) <= MOST_JOINT_STEPS;
  const parts = isJoint ? [all] : seats.map((seat) => unknownsOf(position, [seat]));
  const roomFor = isJoint ? () => 1 : roomIn(all);
  const slots: number[] = [];
  const ranks: number[] = [];
  let cell = -1;
  let slotCount = 0;
  const groups = parts.map((part): Group => {
    const paths = pathsOf(part);
    const slot = part.slots.findIndex(({ seat, position }) => seat === event.target && position === event.position);
    const named = cellOf(paths, slot, rankOf(event.color, event.face));
    if (named >= 0) cell = slots.length + named;
    slots.push(...paths.slots.map((own) => slotCount + own));
    ranks.push(...paths.ranks);
    slotCount += part.slots.length;
    const owners = isJoint ? seats : [at(part.slots, 0).seat];
    const tiles = owners.flatMap((seat) => hiddenTilesOf(at(position.rows, seat), seat));
    const room = paths.ranks.map((rank) => roomFor(at(owners, 0), rank));
    const within = (factors: number[]): number[] => factors.map((factor, index) => factor * (room[index] ?? 1));
    const factors = {
      exact: within(room.map(() => EVEN)),
      trusting: within(trustFactors(paths, tiles, earlier)),
      reading: within(readFactors(paths, tiles, earlier)),
    };
    return { paths, factors };
  });
  const hasClues = earlier.some((clue) => seats.includes(clue.event.seat));
  return { groups, slots, ranks, slotCount, targets: seats.length, hasClues, cell };
}

/** Gives the chance that the other rows do not need a tile, if a seat's row does not hold it. */
function roomIn(all: Unknowns): (seat: number, rank: number) => number {
  const weights = new Float64Array(all.slots.length * RANKS);
  const { weight } = weighWorlds(all, 0, weights);
  const held = (seat: number | undefined, rank: number): number =>
    sum(all.slots.map((it, slot) => (it.seat === (seat ?? it.seat) ? at(weights, slot * RANKS + rank) / weight : 0)));
  const free = range(RANKS).map((rank) => 1 - held(undefined, rank));
  // The small constant keeps the ratio defined for a tile that some row is sure to hold.
  return (seat, rank) => (at(free, rank) + 1e-3) / (1 - held(seat, rank) + 1e-3);
}

/** Sets `chances`, by cell, to the odds of a guesser who holds `hand`. */
export function fillOdds({ groups }: Choice, odds: OwnOdds, hand: number, chances: Float64Array): void {
  let next = 0;
  for (const { paths, factors } of groups) {
    const weight = weigh(paths, factors[odds], hand);
    const scale = weight > 0 ? 1 / weight : 0;
    for (let cell = 0; cell < paths.ranks.length; cell++) chances[next++] = (shares[cell] ?? 0) * scale;
  }
}
