import { advise, chooseMove } from '../../src/games/davinci/engine/index.js';
import type { Player } from './match.js';
import { greedy, varied } from './yardsticks.js';

export const PLAYERS = {
  easy: (view, random) => chooseMove(view, 'easy', random),
  normal: (view, random) => chooseMove(view, 'normal', random),
  expert: (view, random) => chooseMove(view, 'expert', random),
  coach: (view) => advise(view).move,
  greedy,
  varied,
} satisfies Record<string, Player>;
