import { at } from '../lists.js';
import { seededRandom } from '../random.js';
import { guessMove, isGuessing, normalMove } from './bots/simple.js';
import type { Move } from './moves.js';
import { type Guess, likeliest, possibleGuesses } from './odds.js';
import { checkOnTurn, type View } from './view.js';

export interface Advice {
  move: Move;
  /** While guessing: the best guess with its exact odds, also when the move is to stop. */
  guess?: Guess;
}

export function advise(view: View): Advice {
  checkOnTurn(view);
  const move = normalMove(view, seededRandom(0));
  if (!isGuessing(view)) return { move };
  const guess = at(likeliest(possibleGuesses(view)), 0);
  return { move: move.type === 'stop' ? move : guessMove(guess), guess };
}
