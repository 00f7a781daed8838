import { guessMove, isGuessing } from '../../src/games/davinci/engine/bots/simple.js';
import { legalMoves, type Move, type Random, type View } from '../../src/games/davinci/engine/index.js';
import { likeliest, possibleGuesses } from '../../src/games/davinci/engine/odds.js';
import { at } from '../../src/util/lists.js';
import { pick } from '../../src/util/random.js';

/** Exact odds, the likeliest guess, never a stop. Ties and all other moves are picked at random. */
export function greedy(view: View, random: Random): Move {
  if (!isGuessing(view)) return pick(legalMoves(view), random);
  return guessMove(pick(likeliest(possibleGuesses(view)), random));
}

/** Any guess with at least three quarters of the best odds, and a stop on the toss of a coin when those are under 50%. */
export function varied(view: View, random: Random): Move {
  if (!isGuessing(view)) return pick(legalMoves(view), random);
  const guesses = possibleGuesses(view);
  const best = at(likeliest(guesses), 0).probability;
  if (view.phase === 'again' && best < 0.5 && random() < 0.5) return { type: 'stop' };
  const good = guesses.filter(({ probability }) => probability >= 0.75 * best);
  return guessMove(pick(good, random));
}
