import { plainWord, type TextSpan, type Token, tokenize } from '../../../util/typed-text.js';
import { colorOfEmoji } from './color-words.js';
import { ACCENTED_FILLER, senseOfPicture } from './reply-words.js';

/** The smallest part of a typed row that has a meaning. */
export type Sign = TextSpan & {
  /** A `picture` is an emoji, or any other sign that is neither a digit nor a letter. */
  readonly kind: 'digit' | 'word' | 'picture';
  /** A word is in the form that `plainWord` gives. */
  readonly text: string;
  /** What parts it from the sign before: nothing, a space, or the separators without their spaces. */
  readonly gap: string;
};

const SEPARATORS = String.raw`,;/:.|()[\]{}=>→⇒➡、。・،؛「」【】\n`;
const SPACE_OR_MARKUP = /\|\||[^\S\n]|[`\\~_"'“”‘’«»„*\p{Cf}]|\p{Variation_Selector}|\u20e3/gu;
/** Punctuation that some use for keys, such as `-` or `•`. */
const LOOSE_MARK = new RegExp(`[^ ${SEPARATORS}]`, 'gu');
const LOOSE_MARK_OR_DOT = new RegExp(`[^ ${SEPARATORS}]|\\.`, 'gu');
/** No full stop looks like this, so it shows that dots are keys. */
const DOT_AS_KEY = /[\s.]\.|…/;
/** After both counts of a reply, as in `1b2w…` or `1234 1 2...`, an ellipsis only trails off. */
const TRAILING_DOTS = /(?:\.{3}|…)(?<=(?:(?<!\d)\d ?\p{L}{1,12},? ?\d ?\p{L}{1,12}|\d{3}\D{1,3}\d\D\d)(?:\.{3}|…))/gu;
const LINE_BREAK = /[\n;؛/]/;

/**
 * Takes a text apart so that only spaces, markup and separators are left between its signs. `marks` are known to be
 * keys to this typist, and so are never punctuation.
 */
export function signsOf(typed: string, marks: readonly string[]): Sign[] {
  const text = withoutTrailingDots(typed);
  const tokens = tokenize(text);
  const loose = marks.includes('.') || DOT_AS_KEY.test(text) ? LOOSE_MARK_OR_DOT : LOOSE_MARK;
  // A last token without text carries the gap at the end. Any letter or # there is markup.
  const rest = text
    .slice(tokens.at(-1)?.end)
    .normalize('NFKC')
    .replace(/[a-z#]/g, ' ');
  const last: Token = { kind: 'symbol', text: '', gap: rest, start: text.length, end: text.length };
  const signs: Sign[] = [];
  let before = 0;
  for (const token of [...tokens, last]) {
    const gap = plainGap(token.gap);
    let from = 0;
    let place: TextSpan | undefined;
    for (const { 0: mark, index } of gap.matchAll(loose)) {
      // It ends a row's number, or a sentence.
      if (mark === '.' && index === 0 && signs.at(-1)?.kind === 'digit') continue;
      place ??= trimmed(text, before, token.start);
      signs.push({ kind: 'picture', text: mark, gap: shortGap(gap.slice(from, index)), ...place });
      from = index + mark.length;
    }
    if (token.text) addToken(signs, token, shortGap(gap.slice(from)));
    before = token.end;
  }
  return withoutPunctuation(signs, marks);
}

function withoutTrailingDots(text: string): string {
  // What is no text is left for `tokenize` to refuse.
  return typeof text === 'string' ? text.replace(TRAILING_DOTS, (dots) => ' '.repeat(dots.length)) : text;
}

function plainGap(gap: string): string {
  return gap
    .replace(/[\r\u2028\u2029]/g, '\n')
    .replace(SPACE_OR_MARKUP, ' ')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/(?<!-)-{1,2}>/g, '>');
}

function shortGap(gap: string): string {
  return gap && (gap.replaceAll(' ', '') || ' ');
}

function trimmed(text: string, start: number, end: number): TextSpan {
  const part = text.slice(start, end);
  const inner = part.replace(/^[\s,;]+/, '');
  return { start: end - inner.length, end: end - inner.length + inner.split(/[\n;]/, 1).join('').trimEnd().length };
}

function addToken(signs: Sign[], { kind, text, start, end }: Token, gap: string): void {
  if (kind === 'digits' || (kind === 'number' && text.length === 1)) {
    for (const digit of text) {
      signs.push({ kind: 'digit', text: digit, gap, start, end });
      gap = '';
    }
  } else if (kind === 'word') {
    signs.push({ kind, text: plainWord(text === ACCENTED_FILLER ? `${text}s` : text), gap, start, end });
  } else signs.push({ kind: 'picture', text, gap, start, end });
}

/**
 * Turns a dash or a bullet into a gap if it is nothing but punctuation throughout the text, as in `1-2-3-4 - 1 2`.
 * Where it counts keys even once, the grammar has to account for it everywhere.
 */
function withoutPunctuation(signs: readonly Sign[], marks: readonly string[]): Sign[] {
  const punctuation = new Set(['-', '•', '·'].filter((one) => !marks.includes(one)));
  for (const [index, { text }] of signs.entries()) {
    if (text === '+') punctuation.delete('-');
    if (punctuation.has(text) && ![isBullet, standsBetween, flanksSlash].some((is) => is(signs, index)))
      punctuation.delete(text);
  }
  const kept: Sign[] = [];
  let gap = '';
  for (const [index, sign] of signs.entries()) {
    if (punctuation.has(sign.text) || (isBullet(signs, index) && signs[index + 1]?.kind === 'digit')) {
      gap = `${sign.gap}${sign.text}`;
    } else {
      kept.push(gap ? { ...sign, gap: shortGap(gap + sign.gap) } : sign);
      gap = '';
    }
  }
  return kept;
}

function isBullet(signs: readonly Sign[], index: number): boolean {
  const [sign, next] = [signs[index], signs[index + 1]];
  if (!sign || !'-•·'.includes(sign.text) || next?.gap !== ' ') return false;
  // In a list every line has one, so the first line does.
  return sign.text === signs[0]?.text && (index === 0 || startsLine(sign)) && (sign.text === '-' || !isKeyLike(next));
}

/** Whether it has two neighbours on its line at the same distance, and is not one of a row of keys. */
function standsBetween(signs: readonly Sign[], index: number): boolean {
  const [before, sign, after] = [signs[index - 1], signs[index], signs[index + 1]];
  if (!before || !sign || !after || startsLine(sign) || startsLine(after)) return false;
  if ((sign.gap === '') !== (after.gap === '') || isKeyLike(before)) return false;
  return sign.text === '-' || !isKeyLike(after);
}

/** Whether it is one of the dashes of `1 2 -/- 5612`. Where each row has a bullet, the first of them may be a key. */
function flanksSlash(signs: readonly Sign[], index: number): boolean {
  return [index, index + 1].some((second) => {
    const [before, left, right, after] = [-2, -1, 0, 1].map((offset) => signs[second + offset]);
    const isPair = left?.text === '-' && right?.text === '-' && right.gap === '/';
    return isPair && signs[0]?.text !== '-' && !!before && !isKeyLike(before) && continuesLine(after);
  });
}

function isKeyLike({ kind, text }: Sign): boolean {
  if (kind !== 'picture') return false;
  return colorOfEmoji(text) === undefined || senseOfPicture(text)?.usual === 'white' || /[⚫⬛]/u.test(text);
}

/** New lines, `;` and `/` end a line. */
export function startsLine({ gap }: Sign): boolean {
  return LINE_BREAK.test(gap);
}

/** Whether there is such a sign, with nothing between it and the one before. */
export function isAttached(sign: Sign | undefined): boolean {
  return sign?.gap === '';
}

/** Whether there is such a sign, on the same line as the one before. */
export function continuesLine(sign: Sign | undefined): boolean {
  return sign !== undefined && !startsLine(sign);
}
