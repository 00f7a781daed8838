import { isNumeric, plainWord, splitWord, type TextSpan, type Token, tokenize } from '../../../../util/typed-text.js';
import { LABEL_SPELLINGS, MARKUP, PUNCTUATION_SPELLINGS, TILE_SPELLINGS } from './vocabulary.js';

const SPELLINGS = { ...TILE_SPELLINGS, ...LABEL_SPELLINGS, ...PUNCTUATION_SPELLINGS };

/** `word` and `unknown` are a word and any other sign that the vocabulary lacks. */
export type Kind = keyof typeof SPELLINGS | 'number' | 'word' | 'unknown';

/** `text` is in the plain form in which the vocabulary is written. */
export type Sign = TextSpan & { readonly kind: Kind; readonly text: string };

const KINDS = new Map(
  // `Object.entries` forgets the type of the keys.
  Object.entries(SPELLINGS).flatMap(([kind, spellings]) => spellings.map((one) => [one, kind as Kind] as const)),
);
const TILE_WORDS = Object.values(TILE_SPELLINGS)
  .flat()
  .filter((spelling) => /^\p{L}+$/u.test(spelling));

/** Between two tokens: a code fence with its language, an arrow, a run of markup, dots or spaces, an escaped sign, or any one. */
const PIECE = /```[a-z]+|[-=]>|\|\||([*_~`.])\1*|[^\S\n\r\u2028\u2029]+|\\(?=[^\s\w])|./gsu;
const MEANS_NOTHING = /^(?:```[a-z]+|[\u20e3\p{Variation_Selector}\p{Cf}])$/u;

/** Every character of a text as part of a sign, but for Discord's markup and invisible characters. */
export function signsOf(text: string): Sign[] {
  const signs: Sign[] = [];
  let done = 0;
  for (const token of tokenize(text)) {
    signs.push(...signsBetween(text, done, token.start), ...signsOfToken(token));
    done = token.end;
  }
  return withoutMarkup(text, [...signs, ...signsBetween(text, done, text.length)]);
}

function signsOfToken(token: Token): Sign[] {
  const { start, end } = token;
  if (isNumeric(token)) return [{ kind: 'number', text: token.text, start, end }];
  const text = plainWord(token.text);
  if (token.kind !== 'word' || KINDS.has(text)) return [{ kind: KINDS.get(text) ?? 'unknown', text, start, end }];
  const parts = splitWord(
    text,
    TILE_WORDS.filter((word) => text.includes(word)),
  ) ?? [text];
  // Where the word was typed with more or fewer characters than it has now, each part has the place of the whole.
  const isAsTyped = text.length === end - start;
  let next = start;
  return parts.map((part) => {
    next += part.length;
    const kind = KINDS.get(part) ?? 'word';
    return isAsTyped ? { kind, text: part, start: next - part.length, end: next } : { kind, text: part, start, end };
  });
}

/** The tokenizer passes over punctuation and markup, which in a table may mean something. */
function signsBetween(text: string, from: number, to: number): Sign[] {
  if (from === to) return [];
  const signs: Sign[] = [];
  for (const { 0: typed, index } of text.slice(from, to).matchAll(PIECE)) {
    const [start, end] = [from + index, from + index + typed.length];
    const isEscape = typed === '\\' && /[^\s\w]/.test(text.charAt(end));
    const plain = typed.normalize('NFKC');
    if (typed.startsWith('```') || isEscape || MEANS_NOTHING.test(typed)) continue;
    signs.push({ kind: KINDS.get(plain) ?? (plain.trim() ? 'unknown' : 'space'), text: plain, start, end });
  }
  return signs;
}

/** Markup without a partner stays, so that `B* W*` keeps its asterisks and `B1 _ B4` its blank. */
function withoutMarkup(text: string, signs: readonly Sign[]): Sign[] {
  const paired = new Set<Sign>();
  const opened = new Map<string, Sign>();
  const isBlank = (index: number): boolean => text.charAt(index).trim() === '';
  signs.forEach((sign, index) => {
    const markup = MARKUP.find((one) => sign.text.startsWith(one));
    if (!markup) return;
    const opening = opened.get(markup);
    const standsAlone = markup !== '`' && isBlank(sign.start - 1) && isBlank(sign.end);
    if (standsAlone) return;
    if (opening) {
      paired.add(opening).add(sign);
      opened.delete(markup);
    } else if (sign.text !== '*' || opensItalics(signs, index)) opened.set(markup, sign);
  });
  return signs
    .filter((sign) => !paired.has(sign))
    .map((sign) => (sign.text === '||' ? { ...sign, kind: 'bar' } : sign));
}

/** One asterisk does so before a tile. After a colour, or before a colour alone, it is the tile's face. */
function opensItalics(signs: readonly Sign[], index: number): boolean {
  const [before, first, second] = [signs[index - 1], signs[index + 1], signs[index + 2]];
  const isApart = (sign: Sign | undefined): boolean => !sign || sign.kind in PUNCTUATION_SPELLINGS;
  const isColor = first?.kind === 'black' || first?.kind === 'white';
  return isApart(before) && !isApart(first) && !(isColor && first.text.length === 1 && isApart(second));
}
