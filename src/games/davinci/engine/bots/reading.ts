import { at, sum } from '../../../../util/lists.js';
import type { Code } from '../hints.js';
import { hiddenPositions, setOf } from '../tiles.js';
import type { View } from '../view.js';
import { roughLikelihoods, type Study } from './studies.js';
import { type Habits, STYLES } from './styles.js';

export interface Reading {
  /** The codes, each weighted by how well it explains its owner's guesses. */
  readonly codes: Code[];
  readonly habits: Habits;
}

const PRIORS = STYLES.map(({ prior }) => prior);

/**
 * Bayes' rule on one opponent's guesses: for each code, what that hand saw at each guess, and how likely each style
 * of player was to guess as they did. The latest guesses are read in full until `budget` is spent, the rest roughly.
 */
export function read(view: View, studies: readonly Study[], seat: number, codes: Code[], budget: number): Reading {
  const row = at(view.rows, seat);
  const drawnAt = hiddenPositions(row).map((position) => at(row, position).since);
  const styles = STYLES.length;
  const products = new Float64Array(codes.length * styles).fill(1);
  let left = budget;

  for (const study of studies.toReversed()) {
    const { seat: guesser, turn } = study.event;
    if (guesser !== seat) continue;
    const { relevant, cost, likelihoods } = study.inFull();
    const known = setOf(row.filter(({ since }) => since <= turn));

    // Charged whether remembered or not, so that the move never depends on what was asked before.
    const work = codes.length * cost;
    const inFull = work <= left;
    if (inFull) left -= work;
    let cell = 0;
    for (const { ranks } of codes) {
      const hand = (heldBy(turn, ranks, drawnAt) | known) & relevant;
      const byStyle = inFull ? likelihoods(hand) : roughLikelihoods(study, hand);
      for (let style = 0; style < styles; style++, cell++)
        products[cell] = (products[cell] ?? 0) * (byStyle[style] ?? 0);
    }
  }
  return weighted(codes, products);
}

function heldBy(turn: number, ranks: readonly number[], drawnAt: readonly number[]): number {
  let set = 0;
  for (let slot = 0; slot < ranks.length; slot++) if ((drawnAt[slot] ?? 0) <= turn) set |= 1 << (ranks[slot] ?? 0);
  return set;
}

function weighted(codes: readonly Code[], products: Float64Array): Reading {
  const byStyle = PRIORS.map(() => 0);
  let cell = 0;
  const weights = codes.map(({ weight }) => {
    let total = 0;
    for (let style = 0; style < PRIORS.length; style++) {
      const share = weight * (PRIORS[style] ?? 0) * (products[cell++] ?? 0);
      byStyle[style] = (byStyle[style] ?? 0) + share;
      total += share;
    }
    return total;
  });
  const total = sum(weights);
  const mean = (habit: keyof Habits): number => sum(STYLES.map((it, style) => it[habit] * at(byStyle, style))) / total;
  return {
    codes: codes.map(({ ranks, set }, index) => ({ ranks, set, weight: (weights[index] ?? 0) / total })),
    habits: {
      sharpness: mean('sharpness'),
      reads: mean('reads'),
      expertise: mean('expertise'),
      carelessness: mean('carelessness'),
    },
  };
}
