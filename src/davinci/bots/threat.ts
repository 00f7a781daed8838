import { at, range } from '../../lists.js';
import { pick, type Random } from '../../random.js';
import { type Code, codesOf } from '../codes.js';
import { TIE } from '../odds.js';
import { puzzleOf, type Slot } from '../puzzle.js';
import { faceDown, lowestRank, NUMBERED, RANKS, type SeenTile, setOf } from '../tiles.js';
import type { View } from '../view.js';
import { type Belief, sampleOf } from './belief.js';

/** What a counting opponent would make of the expert's row in one turn, summed over the hands they may hold. */
interface Attack {
  /** Minus the log of their odds of the true row: before the turn, and after it if they miss. */
  surprise: number;
  surpriseLeft: number;
  chance: number;
  chanceLeft: number;
  certain: number;
  firstHit: number;
  hits: number;
  /** They open the whole row. */
  wipeOut: number;
}

export const THREAT_FEATURES = 10;
const MOST_CODES_VISITED = 60_000;

/** Hands that the next opponent may hold once they have drawn. */
export function nextHands(view: View, { slots, worlds }: Belief, count: number, random: Random): number[] {
  const seen = setOf([...view.rows.flat(), ...(view.aside ? [view.aside] : [])]);
  const size = slots.filter(({ seat }) => seat === slots[0]?.seat).length;
  const unseen = range(view.jokers ? RANKS : NUMBERED).filter((rank) => !(seen & (1 << rank)));
  return sampleOf(worlds, count, random).map(({ ranks, set }) => {
    const pile = unseen.filter((rank) => !(set & (1 << rank)));
    const drawn = pile.length > 0 ? 1 << pick(pile, random) : 0;
    return ranks.slice(0, size).reduce((hand, rank) => hand | (1 << rank), drawn);
  });
}

/** How exposed the viewer would be with this row, as inputs for the value network. */
export function threatTo(view: View, row: readonly SeenTile[], hands: readonly number[]): number[] {
  const rows = view.rows.with(
    view.toMove,
    row.map((tile) => (tile.open ? tile : faceDown(tile))),
  );
  const puzzle = puzzleOf({ seat: null, jokers: view.jokers, rows }, [view.toMove]);
  const codes = codesOf(puzzle);
  const truth = puzzle.slots.map(({ position }) => lowestRank(setOf([at(row, position)])));
  const trueWeight = codes.find(({ ranks }) => ranks.every((rank, slot) => rank === truth[slot]))?.weight ?? 1;
  const step = Math.ceil((codes.length * hands.length) / MOST_CODES_VISITED);
  const tried = hands.filter((_, index) => index % step === 0);
  const sums = { surprise: 0, surpriseLeft: 0, chance: 0, chanceLeft: 0, certain: 0, firstHit: 0, hits: 0, wipeOut: 0 };
  for (const hand of tried) {
    const possible = codes.filter(({ set }) => !(set & hand));
    attack(sums, puzzle.slots, possible, truth, trueWeight);
  }
  const mean = (total: number): number => total / tried.length;
  return [
    truth.length / 4,
    1 / truth.length,
    mean(sums.surprise) / 3,
    mean(sums.surpriseLeft) / 3,
    mean(sums.chance) * 2,
    mean(sums.chanceLeft) * 2,
    mean(sums.certain) / 2,
    mean(sums.firstHit),
    mean(sums.hits) / 3,
    mean(sums.wipeOut) * 2,
  ];
}

const shares = new Float64Array(RANKS * RANKS);

/** Plays their turn: the likeliest uncertain guess, again and again, ties split evenly. */
function attack(sums: Attack, slots: readonly Slot[], start: Code[], truth: number[], trueWeight: number): void {
  let codes = start;
  let reach = 1;
  for (let guesses = 0; reach > 0; guesses++) {
    shares.fill(0, 0, slots.length * RANKS);
    let total = 0;
    for (const { ranks, weight } of codes) {
      total += weight;
      for (let slot = 0; slot < ranks.length; slot++) {
        const cell = slot * RANKS + (ranks[slot] ?? 0);
        shares[cell] = (shares[cell] ?? 0) + weight;
      }
    }
    const { best, hitChance, hitSlot, certain } = likeliestGuess(slots, truth, total);
    if (guesses === 0) {
      sums.surprise += Math.log(total / trueWeight);
      sums.chance += trueWeight / total;
      sums.certain += certain;
      sums.firstHit += certain === slots.length ? 1 : hitChance;
    }
    if (certain === slots.length) {
      sums.wipeOut += reach;
      sums.hits += reach * certain;
      return;
    }
    const ends = reach * (1 - hitChance);
    const chanceLeft = Math.min(1, trueWeight / (total * (1 - best)));
    sums.surpriseLeft -= ends * Math.log(chanceLeft);
    sums.chanceLeft += ends * chanceLeft;
    sums.hits += ends * certain;
    reach *= hitChance;
    if (reach > 0) codes = codes.filter(({ ranks }) => ranks[hitSlot] === truth[hitSlot]);
  }
}

function likeliestGuess(
  slots: readonly Slot[],
  truth: readonly number[],
  total: number,
): { best: number; hitChance: number; hitSlot: number; certain: number } {
  let [best, ties, right, hitSlot, certain] = [0, 1, 0, 0, 0];
  for (let slot = 0; slot < slots.length; slot++) {
    if ((shares[slot * RANKS + (truth[slot] ?? 0)] ?? 0) / total > 1 - TIE) {
      certain += 1;
      continue;
    }
    for (let rest = slots[slot]?.options ?? 0; rest !== 0; rest &= rest - 1) {
      const rank = lowestRank(rest);
      const chance = (shares[slot * RANKS + rank] ?? 0) / total;
      if (chance < best - TIE) continue;
      if (chance > best + TIE) {
        best = chance;
        ties = 0;
        right = 0;
      }
      ties += 1;
      if (rank === truth[slot]) {
        right += 1;
        hitSlot = slot;
      }
    }
  }
  return { best, hitChance: right / ties, hitSlot, certain };
}
