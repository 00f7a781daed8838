import { at } from '../../../util/lists.js';
import { placeOf, type TextSpan } from '../../../util/typed-text.js';
import type { RowSplitter } from './row-splits.js';
import { LIMITS } from './rules.js';
import { placeOfPegs } from './typed-code.js';
import { unreadable } from './typed-faults.js';
import { pegsFrom, type RowText, rowStartsAt, type TypedGuess } from './typed-guess.js';
import { keyCount, repliesAfter } from './typed-reply.js';
import { continuesLine, isAttached, type Sign } from './typed-signs.js';

/** More than any guess has, so that one which is too long is measured whole. */
const MOST_MEASURED = 4000;

/**
 * Says why a text has no split, from the attempt that read the furthest. There is one attempt for each number of pegs
 * that the board may have, likeliest first.
 */
export function refuseRows(source: RowText, attempts: readonly RowSplitter[]): never {
  const { text, signs } = source;
  // Digits that stand apart may as well be a shorter guess with its counts.
  const blank = attempts
    .flatMap(({ withoutReply }) => withoutReply ?? [])
    .find(({ pegs: [first, second] }) => !first?.isDigit || first.place.start === second?.place.start);
  if (blank) unreadable(text, placeOfPegs(blank.pegs), { type: 'no-reply' });

  const reach = ({ furthest, overfull }: RowSplitter): number => Math.max(furthest.index, overfull?.end ?? 0);
  const { furthest, overfull, options } = attempts.reduce((best, one) => (reach(one) > reach(best) ? one : best));
  if (overfull && overfull.end >= furthest.index) {
    unreadable(text, overfull.place, { type: 'too-many-keys', pegs: options.pegs, given: keyCount(overfull) });
  }

  const mistyped = mistypedLastPeg(source, attempts);
  if (mistyped) unreadable(text, mistyped, { type: 'unknown-peg' });

  const start = rowStartsAt(source, furthest.index, furthest.rows + 1).at(-1)?.index ?? furthest.index;
  const guess = guessAsWritten(source, start, options.pegs);
  const given = guess.pegs.length;
  if (furthest.rows > 0 && continuesLine(signs[furthest.index]) && given < Math.min(3, options.pegs)) {
    const from = furthest.reply?.start ?? furthest.index;
    unreadable(text, placeOf([at(signs, from), restOfPiece(source, furthest.index)]), { type: 'unknown-reply' });
  }
  if (given === 0) unreadable(text, signs[start] ?? at(signs, -1), { type: 'unknown-peg' });
  const place = placeOfPegs(guess.pegs);
  if (furthest.rows === options.maxRows) unreadable(text, place, { type: 'too-many-rows', most: options.maxRows });

  const lengths = furthest.rows > 0 ? [options.pegs] : attempts.map((attempt) => attempt.options.pegs);
  const next = signs[guess.end];
  if (lengths.includes(given)) {
    if (!continuesLine(next)) unreadable(text, place, { type: 'no-reply' });
    unreadable(text, restOfLine(source, guess.end), { type: 'unknown-reply' });
  }
  if (given < Math.min(...lengths) && next && continuesLine(next)) {
    const more = pegsFrom(source, guess.end, MOST_MEASURED);
    const hasReply = repliesAfter(source, guess).some(
      ({ terms, end }) => terms.every(({ sense }) => sense) && !continuesLine(signs[end]),
    );
    if (more.pegs.length === 0 && (next.gap === guess.gap || given === 1) && !hasReply) {
      unreadable(text, next, { type: 'unknown-peg' });
    }
    if (more.pegs.length > 0 && !hasReply) {
      unreadable(text, placeOfPegs([...guess.pegs, ...more.pegs]), { type: 'uneven-guess' });
    }
  }
  if (lengths.length === 1) unreadable(text, place, { type: 'code-length', pegs: options.pegs, given });
  return unreadable(text, place, { type: 'guess-length', least: Math.min(...lengths), most: LIMITS.maxPegs, given });
}

/** The word that ends the first guess, if it stands like the names before it and a reply follows it. */
function mistypedLastPeg(source: RowText, attempts: readonly RowSplitter[]): Sign | undefined {
  const guess = pegsFrom(source, rowStartsAt(source, 0, 1).at(-1)?.index ?? 0, MOST_MEASURED);
  const [last, next] = [source.signs[guess.end - 1], source.signs[guess.end]];
  const isLikeTheOthers = last?.kind === 'word' && next?.kind === 'word' && next.gap === guess.gap;
  const stopsThere = attempts.every(({ furthest }) => furthest.index <= guess.end);
  const mayBeLonger = attempts.some(({ options }) => options.pegs === guess.pegs.length + 1);
  const hasReply = isLikeTheOthers && repliesAfter(source, { ...guess, end: guess.end + 1 }).length > 0;
  return stopsThere && mayBeLonger && hasReply ? next : undefined;
}

/** Digits that stand apart run on into their reply, so no more of them are taken than a guess has. */
function guessAsWritten(source: RowText, start: number, pegs: number): TypedGuess {
  const guess = pegsFrom(source, start, MOST_MEASURED);
  return guess.gap !== '' && guess.pegs.some(({ isDigit }) => isDigit) ? pegsFrom(source, start, pegs) : guess;
}

function restOfPiece({ signs }: RowText, start: number): TextSpan {
  let end = start + 1;
  while (isAttached(signs[end])) end++;
  return placeOf(signs.slice(start, end));
}

function restOfLine({ signs }: RowText, start: number): TextSpan {
  let end = start + 1;
  while (continuesLine(signs[end])) end++;
  return placeOf(signs.slice(start, end));
}
