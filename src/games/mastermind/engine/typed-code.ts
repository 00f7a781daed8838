import { at } from '../../../util/lists.js';
import {
  InputError,
  isNumeric,
  type Place,
  placeOf,
  plainWord,
  splitWord,
  type Token,
  type TooLong,
  tokenize,
} from '../../../util/typed-text.js';
import { COMPOUNDS, ColorWords, NAMES } from './color-words.js';
import { type Code, checkRules, type Rules } from './rules.js';

/** Why a code or some rows cannot be read. Colours count from 0. */
export type Fault =
  | TooLong
  | { readonly type: 'unknown-peg' }
  | { readonly type: 'peg-not-on-board'; readonly color: number; readonly colors: number }
  | { readonly type: 'ambiguous-color'; readonly word: string; readonly colors: readonly number[] }
  | { readonly type: 'repeated-peg'; readonly color: number }
  | { readonly type: 'code-length'; readonly pegs: number; readonly given: number }
  | { readonly type: 'no-reply' }
  | { readonly type: 'unknown-reply' }
  | { readonly type: 'too-many-keys'; readonly pegs: number; readonly given: number }
  | { readonly type: 'lone-b' }
  | { readonly type: 'too-many-rows'; readonly most: number };

/** By colour, the emoji that stand for it, as signs and by Discord's names. */
const SPELLINGS = [
  '🔵 🟦 💙 🔷 large_blue_circle large_blue_diamond',
  '🟩 🟢 💚',
  '❤ 🔴 🟥 heart',
  '⭐ 🟡 🟨 💛 star',
  '🍇 🟣 🟪 💜 grapes',
  '🔶 🟠 🟧 🧡 large_orange_diamond',
  '🌸 🩷 cherry_blossom',
  '🐻 🟤 🟫 🤎 bear',
  '💎 🩵 gem light_blue_heart',
  '🐘 🩶 elephant gray_heart',
];

const COLOR_OF_EMOJI = new Map(
  NAMES.flatMap((name, color) =>
    [...at(SPELLINGS, color).split(' '), `${name}_circle`, `${name}_square`, `${name}_heart`].map(
      (spelling) => [spelling, color] as const,
    ),
  ),
);

export type CodeOptions = {
  /** The colours as the typist knows them. These settle a word that means different colours in different languages. */
  readonly names?: readonly string[];
};

/** The names of the bot's own pegs and digits: a letter, the colour, and two characters of version. */
const OWN_PEG = /^[pd](\d)[a-z\d]{2}$/;

/** Players count colours from 1, with 0 for the tenth. */
export function digitOf(color: number): string {
  return String((color + 1) % 10);
}

export function formatCode(code: Code): string {
  return code.map(digitOf).join('');
}

/** A peg as typed, before the board is known: a word may still mean several colours, of which `own` is the typist's. */
export type TypedPeg = {
  readonly token: Token;
  readonly colors: readonly number[];
  readonly word?: string;
  readonly own?: number;
};

/** The pegs that a token spells, if it spells nothing else. Where it could be a whole code, `length` is a code's. */
export function pegsIn(token: Token, words: ColorWords, length?: number): TypedPeg[] | undefined {
  const { kind, text } = token;
  if (kind === 'number' && text.length > 1) return undefined;
  if (isNumeric(token)) return [...text].map((digit) => ({ token, colors: [(Number(digit) + 9) % 10] }));
  if (kind === 'word') {
    const [usual, apart] = [words.all, words.all.filter((word) => !COMPOUNDS.test(word))].map((known) =>
      splitWord(plainWord(text), known),
    );
    return (apart?.length === length ? apart : usual)?.map((word) => ({ token, word, ...words.meaningOf(word) }));
  }
  const color = OWN_PEG.exec(text)?.[1] ?? COLOR_OF_EMOJI.get(text);
  return color === undefined ? undefined : [{ token, colors: [Number(color)] }];
}

/** Reads digits, colour names, English initials and emoji, with or without separators. */
export function parseCode(text: string, rules: Rules, { names }: CodeOptions = {}): Code {
  checkRules(rules);
  const words = new ColorWords(names);
  const pegs = withoutRowTrimmings(tokenize(text)).flatMap(
    (token, _, all) =>
      pegsIn(token, words, all.length === 1 ? rules.pegs : undefined) ??
      unreadable(text, token, { type: 'unknown-peg' }),
  );
  return codeOn(rules, pegs, text);
}

export function isOwnPeg({ text }: Token): boolean {
  return OWN_PEG.test(text);
}

/** A row copied from one of the bot's boards brings its number and its keys along. */
function withoutRowTrimmings(tokens: readonly Token[]): readonly Token[] {
  const [first, last] = [tokens.findIndex(isOwnPeg), tokens.findLastIndex(isOwnPeg)];
  const isKey = ({ kind, text }: Token): boolean => kind === 'emoji' && /^k[bwh]..$/.test(text);
  const after = tokens.slice(last + 1);
  const hasKeys = first >= 0 && after.some(isKey) && after.every((token) => isKey(token) || isNumeric(token));
  if (!hasKeys) return tokens;
  return tokens.slice(first === 1 && isNumeric(tokens[0]) ? 1 : 0, last + 1);
}

export function codeOn(rules: Rules, pegs: readonly TypedPeg[], text: string): Code {
  const code = pegs.map(({ token, colors: meant, word = token.text, own }) => {
    if (own !== undefined && own < rules.colors) return own;
    const colors = meant.filter((color) => color < rules.colors);
    if (colors.length > 1) unreadable(text, token, { type: 'ambiguous-color', word, colors });
    return (
      colors[0] ?? unreadable(text, token, { type: 'peg-not-on-board', color: at(meant, 0), colors: rules.colors })
    );
  });
  const place = placeOf(pegs.map(({ token }) => token));
  if (code.length !== rules.pegs)
    unreadable(text, place, { type: 'code-length', pegs: rules.pegs, given: code.length });
  const color = rules.repeats ? undefined : code.find((one, position) => code.indexOf(one) !== position);
  return color === undefined ? Object.freeze(code) : unreadable(text, place, { type: 'repeated-peg', color });
}

export function unreadable(text: string, place: Place, fault: Exclude<Fault, TooLong>): never {
  throw new InputError<Fault>(fault, place, text, causeOf(fault));
}

function causeOf(fault: Exclude<Fault, TooLong>): string {
  switch (fault.type) {
    case 'unknown-peg':
      return 'a peg is a digit, a color or its emoji';
    case 'peg-not-on-board':
      return `${digitOf(fault.color)} (${NAMES[fault.color]}) is not among the ${fault.colors} colors of this board`;
    case 'ambiguous-color':
      return `"${fault.word}" could be ${fault.colors.map((color) => NAMES[color]).join(' or ')}`;
    case 'repeated-peg':
      return `${digitOf(fault.color)} is repeated on a board without repeats`;
    case 'code-length':
      return `a code has ${fault.pegs} pegs, not ${fault.given}`;
    case 'no-reply':
      return 'the guess has no reply; write 0 0 for no keys';
    case 'unknown-reply':
      return 'a reply is written like 1 2, 1b2w or 1A2B';
    case 'too-many-keys':
      return `a reply has at most ${fault.pegs} keys, not ${fault.given}`;
    case 'lone-b':
      return 'B could be black or white here; give both counts, as in 1b0w or 0A1B';
    case 'too-many-rows':
      return `the limit is ${fault.most} rows`;
  }
}
