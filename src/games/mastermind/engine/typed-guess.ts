import { at } from '../../../util/lists.js';
import { ColorWords, isWhiteOrBlack, OWN_PEG } from './color-words.js';
import { AFTER_ROW_NUMBER, BEFORE_ROW_NUMBER } from './reply-words.js';
import { pegsIn, type TypedPeg } from './typed-code.js';
import { continuesLine, isAttached, type Sign, signsOf, startsLine } from './typed-signs.js';

// The grammar of the first half of a row: its number, and its guess.

/** A text that is being read as rows. It keeps the pegs of each sign, since a sign is tried in many roles. */
export class RowText {
  readonly signs: readonly Sign[];
  private readonly words: ColorWords;
  private readonly pegs = new Map<number, TypedPeg[] | undefined>();

  constructor(
    readonly text: string,
    names: readonly string[] | undefined,
    marks: readonly string[],
  ) {
    this.signs = signsOf(text, marks);
    this.words = new ColorWords(names);
  }

  /** The pegs that the sign spells. If it could be a whole guess, `length` is a guess's. */
  pegsAt(index: number, length?: number): TypedPeg[] | undefined {
    const sign = this.signs[index];
    // "Row" also spells red, orange, white.
    if (!sign || BEFORE_ROW_NUMBER.has(sign.text)) return undefined;
    if (!this.pegs.has(index)) this.pegs.set(index, pegsIn(sign, this.words));
    const pegs = this.pegs.get(index);
    // Only a word of several colours, such as 蓝绿粉红, can depend on the length.
    return pegs && length && sign.kind === 'word' && pegs.length > 1 ? pegsIn(sign, this.words, length) : pegs;
  }
}

/** What parts a row's number from its guess. */
export const SETS_OFF = /[.):\]]/;

/** Where a row's guess may begin, and whether the row's number stands before that. */
export type RowStart = { readonly index: number; readonly isNumbered: boolean };

/** Every way to take the signs from `index` as the label of the row that has this `number`, or as no label. */
export function rowStartsAt(source: RowText, index: number, number: number): RowStart[] {
  const { signs } = source;
  let from = index;
  while (from < index + 2 && BEFORE_ROW_NUMBER.has(signs[from]?.text ?? '')) from++;
  let end = from;
  while (end < from + 3 && signs[end]?.kind === 'digit' && (end === from || isAttached(signs[end]))) end++;
  const typed = signs.slice(from, end).reduce((digits, { text }) => digits + text, '');
  const hasSuffix = AFTER_ROW_NUMBER.has(signs[end]?.text ?? '');
  const [first, second] = [signs[end], signs[end + 1]];
  const plain = signs[from - 1]?.text === '#' && from > index ? [] : [{ index: from, isNumbered: false }];
  if (!typed || !first || (isAttached(first) && first.kind === 'digit')) return plain;
  if (hasSuffix) return [{ index: end + 1, isNumbered: true }];

  const isSetOff = SETS_OFF.test(first.gap) && first.gap !== second?.gap;
  const isInOnePiece = isAttached(second) || (source.pegsAt(end)?.length ?? 0) > 1;
  const standsAlone = continuesLine(first) && !(isAttached(first) && first.kind === 'word');
  const beginsLine = index === 0 || !continuesLine(signs[index]);
  // A row that was copied from one of the bot's boards keeps the number that it had there.
  const isCertain = from > index || OWN_PEG.test(first.text) || (isSetOff && isInOnePiece && beginsLine);
  const isInOrder = Number(typed) === number && (isSetOff || (standsAlone && (isInOnePiece || first.kind !== 'digit')));
  const mayNumber = typed.length < 3 ? isCertain || isInOrder : isInOrder && isSetOff;
  return mayNumber ? [...plain, { index: end, isNumbered: true }] : plain;
}

export type TypedGuess = {
  readonly pegs: readonly TypedPeg[];
  /** The index of the sign after it. */
  readonly end: number;
  /** What parts its pegs, which is nothing for a guess in one piece. */
  readonly gap: string;
  /** Whether it mixes digits and letters. */
  readonly isMixed: boolean;
};

/** The pegs from `index` on, up to `most`, that are written in one piece or all parted in the same way. */
export function pegsFrom(source: RowText, index: number, most: number): TypedGuess {
  const { signs } = source;
  const pegs = [...(source.pegsAt(index, most) ?? [])];
  const gap = pegs.length === 1 ? (signs[index + 1]?.gap ?? '') : '';
  let end = pegs.length > 0 ? index + 1 : index;
  for (; pegs.length > 0 && pegs.length < most && continuesGuess(source, end, gap); end++) {
    pegs.push(...(source.pegsAt(end) ?? []));
  }
  const isMixed = signs.slice(index, end).some(({ kind }) => kind !== signs[index]?.kind);
  return { pegs, end, gap, isMixed };
}

function continuesGuess(source: RowText, index: number, gap: string): boolean {
  const [before, sign, after] = [at(source.signs, index - 1), source.signs[index], source.signs[index + 1]];
  const pegs = source.pegsAt(index);
  if (!sign || !pegs || sign.gap !== gap || startsLine(sign)) return false;
  if (gap === '') return sign.kind === before.kind || mayTouch(source, index);
  // In `1 2 3 4●○` the keys touch the last peg. Anything else that touches a sign makes it a part of the reply.
  const touchesKeys = after?.kind === 'picture' && !source.pegsAt(index + 1);
  return sign.kind === before.kind && pegs.length === 1 && (!isAttached(after) || touchesKeys);
}

/** Digits, words and emoji do not mix, so that no count or key is taken for a peg. W and K have no digits: `12WK`. */
function mayTouch(source: RowText, index: number): boolean {
  return [index - 1, index].every((one) => {
    const { kind } = at(source.signs, one);
    const isLetters = kind === 'word' && source.pegsAt(one)?.every(({ colors }) => colors.every(isWhiteOrBlack));
    return kind === 'digit' || isLetters;
  });
}

/** The guess of exactly so many pegs that begins at `index`. */
export function guessAt(source: RowText, index: number, length: number): TypedGuess | undefined {
  const guess = pegsFrom(source, index, length);
  return guess.pegs.length === length ? guess : undefined;
}
