import { at, sum } from '../../../util/lists.js';
import { isNumeric, placeOf, type TextSpan, type Token, tokenize } from '../../../util/typed-text.js';
import { ColorWords, colorOfEmoji, OWN_PEG } from './color-words.js';
import { senseOfPicture } from './reply-words.js';
import { type Code, checkRules, colorsOf, type Rules } from './rules.js';
import { unreadable } from './typed-faults.js';

export type CodeOptions = {
  /** The colours as the typist knows them. These settle a word that means different colours in different languages. */
  readonly names?: readonly string[];
};

/** Players count colours from 1, with 0 for the tenth. White and black have letters. */
export function digitOf(color: number): string {
  return '1234567890WK'.charAt(color);
}

export function formatCode(code: Code): string {
  return code.map(digitOf).join('');
}

/** A peg as typed, before the board is known: a word may still mean several colours, of which `own` is the typist's. */
export type TypedPeg = {
  readonly place: TextSpan;
  readonly isDigit: boolean;
  readonly colors: readonly number[];
  readonly word?: string;
  readonly own?: number;
};

type Spelling = TextSpan & { readonly kind: string; readonly text: string };

/** The pegs that a token or a sign spells, if it spells nothing else. If it could be a whole code, `length` is a code's. */
export function pegsIn(place: Spelling, words: ColorWords, length?: number): TypedPeg[] | undefined {
  const { kind, text } = place;
  if (kind === 'word') return words.colorsIn(text, length)?.map((word) => ({ place, isDigit: false, ...word }));
  if (kind === 'digits' || /^\d$/.test(text)) {
    return [...text].map((digit) => ({ place, isDigit: true, colors: [(Number(digit) + 9) % 10] }));
  }
  const color = colorOfEmoji(text);
  const isDigit = OWN_PEG.test(text) && text.startsWith('d');
  return color === undefined ? undefined : [{ place, isDigit, colors: [color] }];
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
  if (mayCountColors(pegs, rules.pegs)) unreadable(text, placeOfPegs(pegs), { type: 'counted-colors' });
  const code = colorsOn(colorsOf(rules), pegs, text);
  if (code.length !== rules.pegs) {
    unreadable(text, placeOfPegs(pegs), { type: 'code-length', pegs: rules.pegs, given: code.length });
  }
  if (!rules.repeats) checkNoRepeats(code, pegs, text);
  return code;
}

export function placeOfPegs(pegs: readonly TypedPeg[]): TextSpan {
  return placeOf(pegs.map(({ place }) => place));
}

/** Whether each digit could as well count the colour beside it, as in `2 red 2 blue` or `red 3 blue`. */
function mayCountColors(pegs: readonly TypedPeg[], length: number): boolean {
  const counts = pegs.filter(({ isDigit }) => isDigit).map(({ colors }) => at(colors, 0) + 1);
  const named = pegs.length - counts.length;
  const eachHasColorAt = (side: number): boolean =>
    pegs.every(({ isDigit }, index) => !isDigit || pegs[index + side]?.isDigit === false);
  if (counts.length === 0 || !(eachHasColorAt(1) || eachHasColorAt(-1))) return false;
  return counts.length === named || sum(counts) + named - counts.length === length;
}

/** A row copied from one of the bot's boards brings its number and its keys along. */
function withoutRowTrimmings(tokens: readonly Token[]): readonly Token[] {
  const isOwnPeg = ({ kind, text }: Token): boolean => kind === 'emoji' && OWN_PEG.test(text);
  const isKey = ({ kind, text }: Token): boolean => kind === 'emoji' && senseOfPicture(text)?.fixed !== undefined;
  const [first, last] = [tokens.findIndex(isOwnPeg), tokens.findLastIndex(isOwnPeg)];
  const after = tokens.slice(last + 1);
  const hasKeys = first >= 0 && after.some(isKey) && after.every((token) => isKey(token) || isNumeric(token));
  if (!hasKeys) return tokens;
  return tokens.slice(first === 1 && isNumeric(tokens[0]) ? 1 : 0, last + 1);
}

/** The colour of each peg in a set that has these. */
export function colorsOn(set: readonly number[], pegs: readonly TypedPeg[], text: string): Code {
  const code = pegs.map(({ place, colors: meant, word = '', own }) => {
    if (own !== undefined && set.includes(own)) return own;
    const colors = meant.filter((color) => set.includes(color));
    if (colors.length > 1) unreadable(text, place, { type: 'ambiguous-color', word, colors });
    return colors[0] ?? unreadable(text, place, { type: 'peg-not-on-board', color: at(meant, 0), colors: set.length });
  });
  return Object.freeze(code);
}

export function checkNoRepeats(code: Code, pegs: readonly TypedPeg[], text: string): void {
  const color = code.find((one, position) => code.indexOf(one) !== position);
  if (color !== undefined) unreadable(text, placeOfPegs(pegs), { type: 'repeated-peg', color });
}
