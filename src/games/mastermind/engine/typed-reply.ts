import { at, range, sum } from '../../../util/lists.js';
import { memoized } from '../../../util/memoized.js';
import { placeOf, type TextSpan } from '../../../util/typed-text.js';
import {
  BEFORE_REPLY,
  BEFORE_ROW_NUMBER,
  COUNT_OF_WORD,
  FILLERS,
  MINUS,
  NO_KEYS,
  type Notation,
  PLUS,
  SENSE_OF_KEY_WORD,
  type Sense,
  senseOfLabel,
  senseOfPicture,
} from './reply-words.js';
import type { RowText, TypedGuess } from './typed-guess.js';
import { continuesLine, isAttached, type Sign, startsLine } from './typed-signs.js';

// The grammar of the second half of a row. What the marks mean is settled later, with the whole text in view.

/** So many of one mark. A mark that is not in the vocabulary has no `sense`. */
export type Term = { readonly count: number; readonly mark: string; readonly place: TextSpan; readonly sense?: Sense };

export type TypedReply = {
  /** `pair` is `1 2`, `labels` is `1b 2w` or `+1 -2`, `keys` is `●○○` or `Pico Pico`, and `none` is `nothing`. */
  readonly form: 'pair' | 'lone' | 'labels' | 'keys' | 'none';
  readonly terms: readonly Term[];
  readonly notation?: Notation;
  readonly place: TextSpan;
  /** The indices of its first sign, and of the sign after it. */
  readonly start: number;
  readonly end: number;
};

type Part = { readonly terms: readonly Term[]; readonly end: number; readonly notation?: Notation };

/** The mark of a count that stands alone. */
export const LONE_COUNT = 'lone count';

/** A reply with more keys than pegs is still read up to here, so that it can be refused for that. */
const MOST_KEYS = 12;
const MOST_TERMS = 3;
const MOST_LABEL_WORDS = 12;

/** By text and then by sign. The same sign follows the guesses of many splits. */
const READ = new WeakMap<RowText, (start: number) => TypedReply[]>();

function repliesIn(source: RowText): (start: number) => TypedReply[] {
  const read = READ.get(source) ?? memoized((start: number) => repliesAt(source, start));
  READ.set(source, read);
  return read;
}

/** Every reply that can follow the guess. */
export function repliesAfter(source: RowText, guess: TypedGuess): TypedReply[] {
  const { signs } = source;
  const [first, second] = [signs[guess.end], signs[guess.end + 1]];
  const isDash = first?.text === '-' && first.gap !== '' && continuesLine(second) && !isAttached(second);
  const starts = isDash || BEFORE_REPLY.has(first?.text ?? '') ? [guess.end + 1, guess.end] : [guess.end];
  return starts.flatMap(repliesIn(source)).filter((reply) => isApartFrom(source, guess, reply));
}

function repliesAt(source: RowText, start: number): TypedReply[] {
  const forms = [
    ['pair', pairAt(source.signs, start)],
    ['lone', loneCountAt(source.signs, start)],
    ['labels', [...labelledAt(source, start, countThenLabel), ...labelledAt(source, start, labelThenCount)]],
    ['none', noKeysAt(source.signs, start)],
    ['keys', keysAt(source.signs, start)],
  ] as const;
  return forms.flatMap(([form, parts]) =>
    parts.map(({ terms, end, notation = terms.find(({ sense }) => sense?.notation)?.sense?.notation }) => {
      return { form, terms, notation, place: placeOf(source.signs.slice(start, end)), start, end };
    }),
  );
}

/** Whether the reply takes nothing that is written as a part of the guess. */
function isApartFrom(source: RowText, guess: TypedGuess, { form, terms, start, end }: TypedReply): boolean {
  const { signs } = source;
  const [last, first] = [at(signs, start - 1), at(signs, start)];
  const gaps = signs.slice(start + 1, end).map(({ gap }) => gap);
  const mayBePeg = first.kind === last.kind && source.pegsAt(start) !== undefined;
  if (isAttached(first)) {
    // In `12341A2B` the fifth digit is a count.
    if (first.kind === 'digit' && mayBePeg) return form === 'labels' && signs[start + 1]?.kind === 'word' && !gaps[0];
    if (mayBePeg && terms.some(({ sense }) => !sense)) return false;
    return form === 'keys' ? gaps.join('') === '' : first.text !== '-' && !(mayBePeg && gaps[0]);
  }
  // A reply may stand on the line below, but not after a sign that ends the row.
  if (startsLine(first) && !first.gap.includes('\n') && form !== 'pair') return false;
  // The `1,2` of `1 2 3 4 1,2` belongs together.
  if (form === 'lone' && mayBePeg && guess.gap === ' ' && first.gap === ',' && first.start === last.end + 1)
    return false;
  if (!mayBePeg || first.gap !== guess.gap) return true;
  // After `1 2 3 4` or `r g b y`, one more of the same may as well be a peg too many.
  if (form === 'lone' || (form === 'keys' && first.kind === 'word' && terms.length === 1)) return false;
  const [within] = gaps;
  if (form === 'pair') return [guess.gap, '', '/', '-'].includes(within ?? '') || (guess.gap === ' ' && within === ',');
  return (form === 'keys' ? gaps : gaps.slice(0, 1)).every(
    (gap) => [guess.gap, '', ' '].includes(gap) || (form === 'labels' && gap === ':'),
  );
}

function digitAt(signs: readonly Sign[], index: number): number | undefined {
  return signs[index]?.kind === 'digit' ? Number(signs[index].text) : undefined;
}

function pairAt(signs: readonly Sign[], start: number): Part[] {
  const [black, white, second] = [digitAt(signs, start), digitAt(signs, start + 1), signs[start + 1]];
  if (black === undefined || white === undefined || !/^[^\n;]?$/.test(second?.gap ?? '')) return [];
  const place = placeOf(signs.slice(start, start + 2));
  const terms = (['black', 'white'] as const).map((fixed, index) => {
    return { count: index === 0 ? black : white, mark: fixed, place, sense: { fixed } };
  });
  return [{ terms, end: start + 2, notation: 'counts' }];
}

function loneCountAt(signs: readonly Sign[], start: number): Part[] {
  const count = digitAt(signs, start);
  if (count === undefined) return [];
  return [
    { terms: [{ count, mark: LONE_COUNT, place: at(signs, start), sense: {} }], end: start + 1, notation: 'counts' },
  ];
}

type TermReader = (source: RowText, start: number) => Part[];

/** Counts with their labels, all in the same order. */
function labelledAt(source: RowText, start: number, read: TermReader): Part[] {
  const found: Part[] = [];
  let latest = read(source, start);
  for (let terms = 1; latest.length > 0; terms++) {
    found.push(...latest);
    if (terms === MOST_TERMS) break;
    latest = latest.flatMap((before) => {
      const next = source.signs[before.end];
      const after = continuesLine(next) || next?.gap === '/' ? read(source, before.end) : [];
      return after.map((part) => ({ terms: [...before.terms, ...part.terms], end: part.end }));
    });
  }
  return read === countThenLabel ? [...found, ...found.flatMap((part) => withBareSecond(source.signs, part))] : found;
}

/** In `1A2` the second count has no label, and is of the other kind. */
function withBareSecond(signs: readonly Sign[], { terms: [term, more], end }: Part): Part[] {
  const [count, label] = [digitAt(signs, end), signs[end - 1]];
  const isTight = isAttached(signs[end]) && isAttached(label) && label?.kind === 'word';
  if (count === undefined || more || !isTight || term?.sense?.fixed !== 'black') return [];
  return [{ terms: [term, { count, mark: 'white', place: at(signs, end), sense: { fixed: 'white' } }], end: end + 1 }];
}

function countThenLabel(source: RowText, start: number): Part[] {
  const { signs } = source;
  const count = digitAt(signs, start) ?? COUNT_OF_WORD.get(signs[start]?.text ?? '');
  const label = signs[start + 1];
  if (count === undefined || !label || !(isAttached(label) || (label.gap === ' ' && !isPlusOrMinus(label)))) return [];
  return labelsAt(source, start + 1).map(({ end, ...rest }) => ({ terms: [{ count, ...rest }], end }));
}

function labelThenCount(source: RowText, start: number): Part[] {
  const { signs } = source;
  return labelsAt(source, start).flatMap(({ end, ...rest }) => {
    const count = digitAt(signs, end);
    const isNear = isPlusOrMinus(at(signs, start)) ? isAttached(signs[end]) : continuesLine(signs[end]);
    return count !== undefined && isNear ? [{ terms: [{ count, ...rest }], end: end + 1 }] : [];
  });
}

function isPlusOrMinus({ text }: Sign): boolean {
  return [PLUS, MINUS].some((sense) => sense === senseOfPicture(text));
}

type Label = Omit<Term, 'count'> & { readonly end: number };

/** One picture, or each known phrase that begins here, or else all the words up to the next guess. */
function labelsAt(source: RowText, start: number): Label[] {
  const sign = source.signs[start];
  if (sign?.kind === 'picture')
    return [{ mark: sign.text, sense: senseOfPicture(sign.text), place: sign, end: start + 1 }];
  const phrases = phrasesAt(source.signs, start).map((phrase) => ({ ...phrase, sense: senseOfLabel(phrase.mark) }));
  const known = phrases.filter(({ sense }) => sense);
  if (known.length > 0) return known;
  const beginsRow = ({ end }: Label): boolean =>
    (source.pegsAt(end) !== undefined && !FILLERS.has(at(source.signs, end).text)) ||
    BEFORE_ROW_NUMBER.has(source.signs[end]?.text ?? '');
  const unknown = phrases.find(beginsRow) ?? phrases.at(-1);
  return unknown ? [unknown] : [];
}

/** The first word, the first two, and so on. Fillers are left out of the `mark`, unless it has nothing else. */
function phrasesAt(signs: readonly Sign[], start: number): Label[] {
  const words: Sign[] = [];
  for (const sign of signs.slice(start, start + MOST_LABEL_WORDS)) {
    if (sign.kind !== 'word' || COUNT_OF_WORD.has(sign.text) || (words.length > 0 && !continuesLine(sign))) break;
    words.push(sign);
  }
  return range(words.length).map((last) => {
    const phrase = words.slice(0, last + 1);
    const telling = phrase.filter(({ text }) => !FILLERS.has(text));
    const shown = telling.length > 0 ? telling : phrase;
    return { mark: shown.map(({ text }) => text).join('_'), place: placeOf(shown), end: start + last + 1 };
  });
}

function noKeysAt(signs: readonly Sign[], start: number): Part[] {
  return phrasesAt(signs, start).flatMap(({ mark, end }) =>
    NO_KEYS.has(mark) ? [{ terms: [], end, notation: NO_KEYS.get(mark) }] : [],
  );
}

/** A mark for each key: the first of them, the first two, and so on. */
function keysAt(signs: readonly Sign[], start: number): Part[] {
  const parts: Part[] = [];
  let terms: Term[] = [];
  for (let end = start + 1; end <= signs.length && terms.length < MOST_KEYS; end++) {
    const sign = at(signs, end - 1);
    const keys = keysIn(sign);
    if (!keys || (end > start + 1 && !continuesLine(sign))) break;
    terms = [...terms, ...keys];
    parts.push({ terms, end });
  }
  return parts;
}

function keysIn(sign: Sign): Term[] | undefined {
  const { kind, text } = sign;
  const one = (mark: string, sense: Sense | undefined): Term => ({ count: 1, mark, place: sign, sense });
  if (kind === 'picture') return [one(text, senseOfPicture(text))];
  if (kind === 'digit' || COUNT_OF_WORD.has(text) || BEFORE_ROW_NUMBER.has(text) || NO_KEYS.has(text)) return undefined;
  if (senseOfKey(text) || text.length > MOST_KEYS || new Set(text).size > 2) return [one(text, senseOfKey(text))];
  // A word of one or two different letters, such as `XXO`, is a key for each.
  return [...text].map((letter) => one(letter, senseOfKey(letter)));
}

/** The A of `1A` is a label only after a count. */
function senseOfKey(word: string): Sense | undefined {
  return SENSE_OF_KEY_WORD.get(word) ?? (/^[a-z]$/.test(word) ? undefined : senseOfLabel(word));
}

export function keyCount({ terms }: TypedReply): number {
  return sum(terms.map(({ count }) => count));
}
