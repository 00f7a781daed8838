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

/** Greedy, but after a hit it stops unless a tile is certain. */
export function cautious(view: View, random: Random): Move {
  const stops = view.phase === 'again' && at(likeliest(possibleGuesses(view)), 0).probability < 1;
  return stops ? { type: 'stop' } : greedy(view, random);
}

/** Greedy, but in 3 of 10 turns whose best first guess is under 50% it names a hidden tile of its own. */
export function bluffer(view: View, random: Random): Move {
  if (view.phase !== 'guess' || at(likeliest(possibleGuesses(view)), 0).probability >= 0.5 || random() >= 0.3) {
    return greedy(view, random);
  }
  const bluffs = believableBluffs(view);
  return bluffs.length > 0 ? pick(bluffs, random) : greedy(view, random);
}

/** Guesses that name one of the viewer's hidden tiles at a place where, for all an onlooker knows, it could be. */
function believableBluffs(view: View): Move[] {
  const own = at(view.rows, view.toMove).filter(({ open }) => !open);
  const rows = view.rows.with(
    view.toMove,
    at(view.rows, view.toMove).filter(({ open }) => open),
  );
  return possibleGuesses({ seat: view.seat, jokers: view.jokers, rows })
    .filter(({ seat, position, face }) => {
      const { color } = at(at(view.rows, seat), position);
      return own.some((tile) => tile.color === color && tile.face === face);
    })
    .map(guessMove);
}
