import { at } from './lists.js';

/** The most that a Discord form holds. */
export const MAX_TEXT = 4000;

/** A stretch of the text as it was typed, in the units of `slice`. */
export type TextSpan = { readonly start: number; readonly end: number };

export type Token = TextSpan & {
  /**
   * `digits` is a run of them, which a reader may take apart. `number` is one sign for a whole number, such as ⑪ or
   * `:one:`. `emoji` is one that came as a name between colons. `symbol` is any other single sign.
   */
  readonly kind: 'digits' | 'number' | 'word' | 'emoji' | 'symbol';
  /** In lower case, plain width and ASCII digits. */
  readonly text: string;
  /** The spaces, punctuation and markup before it. */
  readonly gap: string;
};

export type TooLong = { readonly type: 'too-long'; readonly most: number };

/** A text that cannot be read. `fault` says why as data, so that it can be worded in any language. */
export class InputError<Fault = { readonly type: string }> extends RangeError {
  override readonly name = 'InputError';
  readonly place: TextSpan;

  constructor(
    readonly fault: Fault,
    { start, end }: TextSpan,
    text: string,
    cause: string,
  ) {
    const part = text.slice(start, end);
    super(
      part
        ? `Cannot read "${part.slice(0, 40)}" at character ${start + 1}: ${cause}`
        : `Cannot read the text: ${cause}`,
    );
    this.place = { start, end };
  }
}

const SIGN = /<a?:(\w+):\d+>|:([a-z]\w+)(?:~\d+)?:|./gisu;
/** Keycap marks, variation selectors and the like, which only dress up the sign before them. */
const DRESSING = /^(?:\u20e3|[\p{Variation_Selector}\p{Cf}])$/u;
/** Signs such as `?` and `!` are left out, since they may stand for something. */
const PUNCTUATION = /^(?:(?![?!*#%&@])[\s\p{P}|~`\\=>→⇒➡−])+$/u;
/**
 * The markup that is not punctuation anyway: stars in pairs, headings, starred lists and a code block's language. Where
 * pasted lines have become one, # is a heading only before a row's number, since it may be a key.
 */
const MARKUP = [
  /(?<=```)[a-z]+(?=\r?\n)/g,
  /(?<=^[ >]{0,4}-?)#{1,3}(?= )/gm,
  /(?<=\s-?)#{1,3}(?= [`\d])/g,
  /(?<=^[ >]{0,4})\*(?= +\S)/gm,
];
/** Stars before a separator open nothing: they may be keys, as in `1234 o*; 5678 o*`. */
const STARRED = /(\*{1,3})([^*\s,;/](?:[^*]*[^*\s])?|[,;/])\1/g;

const NUMBER_NAMES = 'zero one two three four five six seven eight nine keycap_ten'.split(' ');
/** From 0, the digits that Unicode neither classes as such nor reduces to them. */
const OTHER_DIGITS = ['〇一二三四五六七八九', '零一两', '零一兩', '⓿❶❷❸❹❺❻❼❽❾', '⓿➀➁➂➃➄➅➆➇➈', '⓿➊➋➌➍➎➏➐➑➒'];
const REGIONAL_A = 0x1f1e6;

/** Reduces a text to what it says, whatever its script of digits, case, width, punctuation and Discord markup. */
export function tokenize(text: string): Token[] {
  if (typeof text !== 'string') throw new TypeError(`The text must be a string, not ${typeof text}`);
  if (text.length > MAX_TEXT) {
    const place = { start: MAX_TEXT, end: text.length };
    throw new InputError<TooLong>(
      { type: 'too-long', most: MAX_TEXT },
      place,
      text,
      `the limit is ${MAX_TEXT} characters`,
    );
  }
  const tokens: Token[] = [];
  let gap = '';
  for (const { 0: typed, 1: custom, 2: named, index: start } of withoutMarkup(text).matchAll(SIGN)) {
    const end = start + typed.length;
    const name = custom ?? named;
    const last = gap === '' ? tokens.at(-1) : undefined;
    const sign = name ? emojiSign(name.toLowerCase()) : plainSign(typed);
    if (DRESSING.test(typed)) {
      if (last) tokens[tokens.length - 1] = { ...last, end };
    } else if (sign.kind === 'symbol' && PUNCTUATION.test(sign.text)) {
      gap += sign.text;
    } else {
      const continues = last?.kind === sign.kind && (sign.kind === 'digits' || sign.kind === 'word');
      if (continues) tokens[tokens.length - 1] = { ...last, text: last.text + sign.text, end };
      else tokens.push({ kind: sign.kind, text: sign.text, gap, start, end });
      gap = '';
    }
  }
  // Letters that were typed in parts are joined only now, since doing so after each would take quadratic time.
  return tokens.map((token) => (token.kind === 'word' ? { ...token, text: token.text.normalize() } : token));
}

/** Spaces take its place, so that every other character stays where it was. */
function withoutMarkup(text: string): string {
  const blank = (markup: string): string => ' '.repeat(markup.length);
  const unstarred = text.replace(STARRED, (_, stars: string, inner: string) => blank(stars) + inner + blank(stars));
  return MARKUP.reduce((rest, pattern) => rest.replace(pattern, blank), unstarred);
}

type Sign = Pick<Token, 'kind' | 'text'>;

function emojiSign(name: string): Sign {
  if (NUMBER_NAMES.includes(name)) return { kind: 'number', text: String(NUMBER_NAMES.indexOf(name)) };
  const letter = /^regional_indicator_([a-z])$/.exec(name)?.[1];
  return letter ? { kind: 'word', text: letter } : { kind: 'emoji', text: name };
}

function plainSign(typed: string): Sign {
  if (typed >= '0' && typed <= '9') return { kind: 'digits', text: typed };
  if (typed < '\x80') return { kind: /[a-z]/i.test(typed) ? 'word' : 'symbol', text: typed.toLowerCase() };
  const text = typed.normalize('NFKC').toLowerCase();
  const number = typed === '🔟' ? '10' : (/^\(?(\d+)[.)]?$/.exec(text)?.[1] ?? digitOf(text));
  if (number !== undefined) return { kind: number.length > 1 ? 'number' : 'digits', text: number };
  const letter = (typed.codePointAt(0) ?? 0) - REGIONAL_A;
  if (letter >= 0 && letter < 26) return { kind: 'word', text: (10 + letter).toString(36) };
  return { kind: /^[\p{L}\p{M}]+$/u.test(text) ? 'word' : 'symbol', text };
}

function digitOf(sign: string): string | undefined {
  const isDigit = (point: number): boolean => /\p{Nd}/u.test(String.fromCodePoint(point));
  const point = sign.codePointAt(0) ?? 0;
  if (!/^\p{Nd}$/u.test(sign)) {
    return OTHER_DIGITS.find((digits) => sign.length === 1 && digits.includes(sign))
      ?.indexOf(sign)
      .toString();
  }
  // Unicode keeps each script's digits together and in order from 0. Some scripts' sets adjoin.
  let before = 0;
  while (isDigit(point - before - 1)) before++;
  return String(before % 10);
}

export function isNumeric(token: Token | undefined): token is Token & { kind: 'digits' | 'number' } {
  return token?.kind === 'digits' || token?.kind === 'number';
}

const KATAKANA_TO_HIRAGANA = 0x60;

/** A word in lower case and hiragana, and without the accents of Latin letters, which people often leave out. */
export function plainWord(word: string): string {
  return word
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize()
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - KATAKANA_TO_HIRAGANA));
}

/** From the first of some tokens to the last. */
export function placeOf(tokens: readonly TextSpan[]): TextSpan {
  return { start: tokens[0]?.start ?? 0, end: tokens.at(-1)?.end ?? 0 };
}

/** Takes apart words that were typed without spaces, longest first. Undefined if something else is among them. */
export function splitWord(word: string, known: readonly string[]): string[] | undefined {
  const parts: string[] = [];
  for (let start = 0; start < word.length; start += at(parts, -1).length) {
    const [longest] = known.filter((part) => word.startsWith(part, start)).sort((a, b) => b.length - a.length);
    if (!longest) return undefined;
    parts.push(longest);
  }
  return parts;
}
