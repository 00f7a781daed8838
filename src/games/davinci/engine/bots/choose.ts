import type { Random } from '../../../../util/random.js';
import { checkRandom } from '../checks.js';
import type { Move, View } from '../view.js';
import { checkOnTurn } from '../view.js';
import { expertMove } from './expert.js';
import { expertPairsMove } from './pairs/expert.js';
import { easyPairsMove, normalPairsMove } from './pairs/simple.js';
import { easyMove, normalMove } from './simple.js';

export const BOT_LEVELS = ['easy', 'normal', 'expert'] as const;
export type Level = (typeof BOT_LEVELS)[number];

/** A legal move for the viewer, who must be on turn. The same view and random numbers give the same move. */
export function chooseMove(view: View, level: Level, random: Random): Move {
  checkOnTurn(view);
  checkRandom(random);
  if (level === 'easy') return (view.pairs ? easyPairsMove : easyMove)(view, random);
  if (level === 'normal') return (view.pairs ? normalPairsMove : normalMove)(view, random);
  if (level === 'expert') return (view.pairs ? expertPairsMove : expertMove)(view, random);
  throw new RangeError(`The level is 'easy', 'normal' or 'expert', not ${level}`);
}
