import { range } from '../../../../util/lists.js';
import { below, type Random } from '../../../../util/random.js';
import { placingChance } from '../placing.js';
import { faceDown, lowestRank, NUMBERED, RANKS, type SeenTile, setOf } from '../tiles.js';
import { unknownsOf } from '../unknowns.js';
import type { View } from '../view.js';
import { attackOn, type Hand } from './attack.js';
import { type Belief, sampleOf } from './belief.js';
import { hiddenTilesOf, readFactors } from './clues.js';
import { cellOf, EVEN, pathsOf, weigh } from './paths.js';
import { CERTAIN } from './totals.js';

export const THREAT_FEATURES = 12;

/** How much a reader's belief that the expert holds a tile shrinks when the expert names it. */
const NAMED = 0.05;

/** Hands that the next opponent may hold once they have drawn. */
export function nextHands(view: View, { slots, worlds }: Belief, count: number, random: Random): number[] {
  const seen = view.rows.reduce((set, row) => set | setOf(row), view.aside ? setOf([view.aside]) : 0);
  const size = slots.filter(({ seat }) => seat === slots[0]?.seat).length;
  const unseen = range(view.jokers ? RANKS : NUMBERED).filter((rank) => !(seen & (1 << rank)));
  return sampleOf(worlds, count, random).map(({ ranks, set }) => {
    let hand = 0;
    for (let slot = 0; slot < size; slot++) hand |= 1 << (ranks[slot] ?? 0);
    let skipped = below(unseen.length - slots.length, random);
    for (const rank of unseen) if (!(set & (1 << rank)) && skipped-- === 0) return hand | (1 << rank);
    return hand;
  });
}

/** How exposed the viewer is, as inputs for the value network. */
export interface Threat {
  /** The set of the tiles that an onlooker thinks the row may hide. */
  readonly suspected: number;
  /** Whether an opponent who holds these tiles can tell the whole row by counting. */
  readonly isCertainTo: (hand: number) => boolean;
  /** `named` is the rank of a guess that is yet to miss. */
  readonly inputs: (named?: number) => number[];
}

/** The threat to this row from the next opponent, who either counts, or also reads the viewer's guesses. */
export function threatTo(view: View, belief: Belief, row: readonly SeenTile[], hands: readonly number[]): Threat {
  const { toMove: seat, jokers } = view;
  const rows = view.rows.with(
    seat,
    row.map((tile) => (tile.open ? tile : faceDown(tile))),
  );
  const paths = pathsOf(unknownsOf({ seat: null, jokers, rows }, [seat]));
  const truth = row.filter(({ open }) => !open).map((tile, slot) => cellOf(paths, slot, lowestRank(setOf([tile]))));
  const trueWeight = jokers ? placingChance({ seat, jokers, rows: [row] }, 0, []) : 1;
  const { reads } = belief.habits;
  const [counting, reading] = split(hands, reads, paths.set);
  const even = paths.ranks.map(() => EVEN);
  const withRoom = (factor: number, cell: number): number => factor * (belief.unneeded[paths.ranks[cell] ?? 0] ?? 1);
  const clues = readFactors(paths, hiddenTilesOf(row, seat), belief.studies).map(withRoom);
  const counted = attackOn({ paths, factors: even.map(withRoom), truth, trueWeight, isStrict: true }, counting);
  const plainChance = (hand: number): number => (trueWeight * EVEN ** truth.length) / weigh(paths, even, hand);
  // An onlooker's, who holds nothing and reads nothing. No bluff changes it.
  const plainSurprise = -Math.log(plainChance(0));
  const inputs = (named?: number): number[] => {
    const factors = clues.map((factor, cell) => (paths.ranks[cell] === named ? factor * NAMED : factor));
    const attack = attackOn({ paths, factors, truth, trueWeight, isStrict: false }, reading, counted);
    return [
      truth.length / 4,
      1 / truth.length,
      attack.surprise / 3,
      attack.surpriseLeft / 3,
      attack.chance * 2,
      attack.chanceLeft * 2,
      attack.certain / 2,
      attack.firstHit,
      attack.hits / 3,
      attack.wipeOut * 2,
      reads,
      plainSurprise / 5,
    ];
  };
  return { suspected: reading.length > 0 ? paths.set : 0, isCertainTo: (hand) => plainChance(hand) > CERTAIN, inputs };
}

/** Gives the share `reads` of the hands to an opponent who reads. Hands alike in the `relevant` tiles become one. */
function split(hands: readonly number[], reads: number, relevant: number): [counting: Hand[], reading: Hand[]] {
  const groups: [Hand[], Hand[]] = [[], []];
  let owed = 0.5;
  for (const hand of hands) {
    owed += reads;
    const group = owed >= 1 ? groups[1] : groups[0];
    owed %= 1;
    const same = group.find(({ set }) => set === (hand & relevant));
    if (same) same.share += 1 / hands.length;
    else group.push({ set: hand & relevant, share: 1 / hands.length });
  }
  return groups;
}
