import { at } from '../../../util/lists.js';
import { seededRandom } from '../../../util/random.js';
import { beliefOf } from './bots/belief.js';
import { expertMove, guessOptions } from './bots/expert.js';
import { estimatedGuesses, expertPairsMove } from './bots/pairs/expert.js';
import { worldsOf } from './bots/pairs/worlds.js';
import { guessMove, isGuessing } from './bots/simple.js';
import { NETWORKS } from './bots/weights.js';
import { type Guess, likeliest, possibleGuesses } from './odds.js';
import { isSameSpot } from './tiles.js';
import type { Move } from './view.js';
import { checkOnTurn, type View } from './view.js';

export interface Advice {
  move: Move;
  /** While guessing: the best guess with its exact odds, also when the move is to stop. */
  guess?: Guess;
  /** That guess's chance once the opponents' guesses are read too, which is often why it beats one with better odds. */
  estimate?: number;
}

/**
 * The expert's choice for the viewer, who must be on turn. Unlike the expert it never bluffs or keeps a certain tile
 * for later, so that it agrees with the hints and the review.
 */
export function advise(view: View): Advice {
  checkOnTurn(view);
  const random = seededRandom(0);
  if (!isGuessing(view)) return { move: (view.pairs ? expertPairsMove : expertMove)(view, random) };
  const guesses = possibleGuesses(view);
  const plainest = at(likeliest(guesses), 0);
  if (view.pairs && plainest.probability < 1) {
    const best = at(likeliest(estimatedGuesses(view, worldsOf(view))), 0);
    const guess = guesses.find((it) => isSameSpot(it, best) && it.face === best.face);
    return { move: guessMove(best), guess, estimate: best.probability };
  }
  const belief = plainest.probability < 1 ? beliefOf(view, random) : undefined;
  const options = belief?.worlds.length ? guessOptions(view, belief, NETWORKS, random) : [];
  const honest = options.filter(({ chance }) => chance !== 0);
  for (const { move, chance } of honest) {
    if (move.type !== 'guess') continue;
    const guess = guesses.find((it) => isSameSpot(it, move) && it.face === move.face);
    if (guess) return { move: at(honest, 0).move, guess, estimate: chance };
  }
  return { move: guessMove(plainest), guess: plainest, estimate: plainest.probability };
}
