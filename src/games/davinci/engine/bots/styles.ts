import { at } from '../../../../util/lists.js';
import { MIXES } from './mixes.js';
import { type Explanation, ODDS, SITUATIONS } from './ways.js';

/** How a player seems to play. Each is a chance. */
export interface Habits {
  /** That the player takes the likeliest guess, or nearly. */
  readonly sharpness: number;
  /** That the player draws conclusions from the guesses of others. */
  readonly reads: number;
  /** That the player is an expert, who also keeps certain tiles and plans its bluffs. */
  readonly expertise: number;
  /** That the player makes little use of its own tiles or of the odds. */
  readonly carelessness: number;
}

interface Style extends Habits {
  readonly name: string;
  readonly prior: number;
  readonly odds: (typeof ODDS)[number];
}

/** The kinds of player that the expert expects. Each may blunder, so no guess can mislead it for good. */
// biome-ignore format: a table
export const STYLES = [
  { name: 'greedy', prior: 0.14, odds: 'exact', sharpness: 1, reads: 0, expertise: 0, carelessness: 0 },
  { name: 'sharp', prior: 0.08, odds: 'exact', sharpness: 0.7, reads: 0, expertise: 0, carelessness: 0 },
  { name: 'noisy', prior: 0.07, odds: 'exact', sharpness: 0, reads: 0, expertise: 0, carelessness: 0.5 },
  { name: 'sharpTrusting', prior: 0.12, odds: 'trusting', sharpness: 1, reads: 1, expertise: 0, carelessness: 0 },
  { name: 'noisyTrusting', prior: 0.12, odds: 'trusting', sharpness: 0, reads: 1, expertise: 0, carelessness: 0.5 },
  { name: 'reader', prior: 0.11, odds: 'reading', sharpness: 1, reads: 1, expertise: 0, carelessness: 0 },
  { name: 'onlooker', prior: 0.11, odds: 'onlooker', sharpness: 0, reads: 0, expertise: 0, carelessness: 1 },
  { name: 'expert', prior: 0.25, odds: 'reading', sharpness: 0, reads: 1, expertise: 1, carelessness: 0 },
] as const satisfies readonly Style[];

export type StyleName = (typeof STYLES)[number]['name'];

const SHARES = Float64Array.from(MIXES.flat(2));
const ODDS_BY_STYLE = STYLES.map(({ odds }) => ODDS.indexOf(odds));

/** How likely each style makes a guess. */
export function likelihoodsOf({ situation, ways }: Explanation): number[] {
  const shares = SHARES;
  const likelihoods: number[] = [];
  for (const odds of ODDS_BY_STYLE) {
    const chances = at(ways, odds);
    const first = (likelihoods.length * SITUATIONS + situation) * chances.length;
    let likelihood = 0;
    for (let way = 0; way < chances.length; way++) likelihood += (shares[first + way] ?? 0) * (chances[way] ?? 0);
    likelihoods.push(likelihood);
  }
  return likelihoods;
}
