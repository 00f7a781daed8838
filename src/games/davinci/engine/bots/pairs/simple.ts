import { at, range } from '../../../../../util/lists.js';
import { pick, type Random } from '../../../../../util/random.js';
import { type Guess, likeliest, possibleGuesses } from '../../odds.js';
import { areOpponents } from '../../sides.js';
import { hiddenPositions } from '../../tiles.js';
import { legalMoves, type Move, type View } from '../../view.js';
import { guessMove, isGuessing } from '../simple.js';

// With all tiles dealt, exact counting ends a game before everyone has moved. So these two overlook what people do.

const NOTICED_BY_EASY = 0.5;
const NOTICED_BY_NORMAL = 0.7;

/** A beginner: names any number that seems to fit, usually sees a tile that the row makes plain, and stops on a whim. */
export function easyPairsMove(view: View, random: Random): Move {
  if (!isGuessing(view)) return pick(legalMoves(view), random);
  if (view.phase === 'again' && random() < 0.4) return { type: 'stop' };
  const guesses = guessesInOneRow(view, NOTICED_BY_EASY, random);
  const plain = guesses.filter(({ probability }) => probability === 1);
  return guessMove(pick(plain.length > 0 && random() < 0.8 ? plain : guesses, random));
}

/** Takes a tile that seems certain, else any guess with at least 60% of the best odds, and stops when the best is under 60%. */
export function normalPairsMove(view: View, random: Random): Move {
  if (!isGuessing(view)) return pick(legalMoves(view), random);
  const guesses = guessesInOneRow(view, NOTICED_BY_NORMAL, random);
  const best = at(likeliest(guesses), 0).probability;
  if (view.phase === 'again' && best < 0.6) return { type: 'stop' };
  const good = guesses.filter(({ probability }) => probability >= (best === 1 ? 1 : 0.6 * best));
  return guessMove(pick(good, random));
}

/**
 * The odds as they seem to a player who looks at the row of one opponent, at their own, and at what their partner has
 * tossed. They notice only a share of the open tiles in the other two rows, and never ask what the hidden ones need.
 */
function guessesInOneRow(view: View, noticed: number, random: Random): Guess[] {
  const targets = range(view.rows.length).filter(
    (seat) => areOpponents(view, view.seat, seat) && hiddenPositions(at(view.rows, seat)).length > 0,
  );
  const target = pick(targets, random);
  const rows = view.rows.map((row, seat) =>
    seat === target || seat === view.seat
      ? row
      : row.filter(({ face, open }) => (open ? random() < noticed : face !== undefined)),
  );
  return possibleGuesses({ ...view, rows });
}
