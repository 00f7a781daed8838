import { at } from '../../../../util/lists.js';
import { pick, type Random } from '../../../../util/random.js';
import { type Guess, likeliest, possibleGuesses } from '../odds.js';
import { faceDown, hiddenPositions, type Position, type SeenTile } from '../tiles.js';
import type { View } from '../view.js';
import { legalMoves, type Move } from '../view.js';

export function guessMove({ seat, position, face }: Omit<Guess, 'probability'>): Move {
  return { type: 'guess', seat, position, face };
}

export function isGuessing({ phase }: View): boolean {
  return phase === 'guess' || phase === 'again';
}

/**
 * A beginner: looks at one row at a time, names any number that fits any of its tiles, and goes on or stops on a
 * whim. It usually sees a tile that the row makes plain.
 */
export function easyMove(view: View, random: Random): Move {
  if (!isGuessing(view)) return pick(legalMoves(view), random);
  if (view.phase === 'again' && random() < 0.4) return { type: 'stop' };
  const targets = view.rows.flatMap((row, seat) => (seat !== view.seat && hiddenPositions(row).length ? [seat] : []));
  const target = pick(targets, random);
  // Now and then it forgets the tile it has just drawn.
  const { aside, ...forgetful }: Position = view;
  const rows = view.rows.map((row, seat) => (seat === target ? row : row.filter(({ face }) => face !== undefined)));
  const guesses = possibleGuesses({
    ...forgetful,
    rows,
    ...(aside && { aside: random() < 0.2 ? faceDown(aside) : aside }),
  });
  const plain = guesses.filter(({ probability }) => probability === 1);
  return guessMove(pick(plain.length > 0 && random() < 0.7 ? plain : guesses, random));
}

/**
 * A careful counter, who also supposes that nobody names a tile that they hold. It takes any guess with at least 60% of
 * the best odds, unless one is certain, and stops when the best is under 40%.
 */
export function normalMove(view: View, random: Random): Move {
  if (view.phase === 'draw') return drawByCount(view);
  if (!isGuessing(view)) return pick(legalMoves(view), random);
  const trusting = trustingGuesses(view);
  const guesses = trusting.length > 0 ? trusting : possibleGuesses(view);
  const best = at(likeliest(guesses), 0).probability;
  if (view.phase === 'again' && best < 0.4) return { type: 'stop' };
  const good = guesses.filter(({ probability }) => probability >= (best === 1 ? 1 : 0.6 * best));
  return guessMove(pick(good, random));
}

/** The odds if nobody has named a tile that they held. There are none if that cannot be so. */
export function trustingGuesses(view: View): Guess[] {
  return possibleGuesses({ ...view, rows: view.rows.map((_, seat) => withoutNamed(view, seat)) });
}

/** A row as if each face that its owner has named had been missed on the tiles of that colour that it then held. */
function withoutNamed({ rows, history }: View, seat: number): SeenTile[] {
  const named = history.flatMap((event) => (event.type === 'guess' && event.seat === seat ? [event] : []));
  return at(rows, seat).map((tile) => {
    const faces = named.filter(({ color, turn }) => color === tile.color && turn >= tile.since).map(({ face }) => face);
    return tile.face === undefined ? { ...tile, misses: [...tile.misses, ...faces] } : tile;
  });
}

/** Draws the colour that the opponents hide most of. */
export function drawByCount(view: View): Move {
  const hidden = view.rows.flat().filter(({ face }) => face === undefined);
  const blacks = hidden.filter(({ color }) => color === 'black').length;
  const black = view.pile.white === 0 || (view.pile.black > 0 && 2 * blacks >= hidden.length);
  return { type: 'draw', color: black ? 'black' : 'white' };
}
