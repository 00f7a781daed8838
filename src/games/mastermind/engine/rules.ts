import { at, range } from '../../../util/lists.js';
import { below, type Random, shuffled } from '../../../util/random.js';

export type Rules = {
  readonly pegs: number;
  readonly colors: number;
  readonly repeats: boolean;
  /** A guess may repeat a colour although the code may not. */
  readonly guessRepeats?: boolean;
  /** Which colours the set has, in rising order, where they are not the first ones. */
  readonly palette?: readonly number[];
};
/** Colours from 0. */
export type Code = readonly number[];
export type Reply = { readonly black: number; readonly white: number };
export type Row = Reply & { readonly guess: Code };

export const ROWS = 12;
export const LIMITS = { minPegs: 2, maxPegs: 6, minColors: 2, maxColors: 10 } as const;

/** Only a palette has these two colours. */
export const WHITE = 10;
export const BLACK = 11;
export const ALL_COLORS: readonly number[] = range(BLACK + 1);

export function colorsOf({ colors, palette }: Pick<Rules, 'colors' | 'palette'>): readonly number[] {
  return palette ?? ALL_COLORS.slice(0, colors);
}

export function guessesMayRepeat({ repeats, guessRepeats }: Rules): boolean {
  return repeats || guessRepeats === true;
}

export function hasRepeats(code: Code): boolean {
  return new Set(code).size < code.length;
}

export function score(secret: Code, guess: Code): Reply {
  checkPegs(secret, 'The secret', ALL_COLORS);
  checkPegs(guess, 'The guess', ALL_COLORS);
  if (secret.length !== guess.length) {
    throw new RangeError(`The secret has ${secret.length} pegs, but the guess has ${guess.length}`);
  }
  const unmatched = new Array<number>(ALL_COLORS.length).fill(0);
  for (const color of secret) unmatched[color] = (unmatched[color] ?? 0) + 1;
  let black = 0;
  let keys = 0;
  guess.forEach((color, position) => {
    if (color === secret[position]) black++;
    const left = unmatched[color] ?? 0;
    if (left > 0) keys++;
    unmatched[color] = left - 1;
  });
  return Object.freeze({ black, white: keys - black });
}

/** Whether the row would have got its reply, had this been the code. */
export function fits(code: Code, row: Row): boolean {
  const { black, white } = score(code, row.guess);
  return black === row.black && white === row.white;
}

export function codeCount(rules: Rules): number {
  checkRules(rules);
  return range(rules.pegs).reduce((count, peg) => count * (rules.repeats ? rules.colors : rules.colors - peg), 1);
}

export function randomCode(rules: Rules, random: Random): Code {
  checkRules(rules);
  const colors = colorsOf(rules);
  return Object.freeze(
    rules.repeats
      ? range(rules.pegs).map(() => at(colors, below(colors.length, random)))
      : shuffled(colors, random).slice(0, rules.pegs),
  );
}

/** The replies that some guess gets from some code on this board, by black and then white. The last is the win. */
export function possibleReplies(rules: Rules): Reply[] {
  checkRules(rules);
  return range(rules.pegs + 1)
    .flatMap((black) => range(rules.pegs - black + 1).map((white) => Object.freeze({ black, white })))
    .filter((reply) => canOccur(rules, reply));
}

function canOccur(rules: Rules, { black, white }: Reply): boolean {
  const { pegs, colors } = rules;
  if (black === pegs - 1 && white === 1) return false;
  // Each peg without a key needs a colour that the code lacks.
  if (!guessesMayRepeat(rules)) return pegs - black - white <= colors - pegs;
  // With two colours, misplaced pegs come in pairs.
  return colors > 2 || white % 2 === 0;
}

export function checkRules(rules: Rules): void {
  if (typeof rules !== 'object' || rules === null) {
    throw new TypeError(`The rules must be { pegs, colors, repeats }, not ${describe(rules)}`);
  }
  checkWhole(rules.pegs, 'pegs', LIMITS.minPegs, LIMITS.maxPegs);
  checkWhole(rules.colors, 'colors', LIMITS.minColors, LIMITS.maxColors);
  if (typeof rules.repeats !== 'boolean') {
    throw new TypeError(`repeats must be true or false, not ${describe(rules.repeats)}`);
  }
  if (!rules.repeats && rules.colors < rules.pegs) {
    throw new RangeError(`Without repeats, ${rules.pegs} pegs need at least ${rules.pegs} colors, not ${rules.colors}`);
  }
  if (rules.palette !== undefined) checkPalette(rules.palette, rules.colors);
}

function checkPalette(palette: readonly number[], colors: number): void {
  checkPegs(palette, 'The palette', ALL_COLORS);
  if (palette.length !== colors || palette.some((color, index) => index > 0 && color <= at(palette, index - 1))) {
    throw new RangeError(`The palette must list ${colors} colors in rising order, not ${palette.join(', ')}`);
  }
}

export function checkCode(rules: Rules, code: Code, name: string): void {
  checkPegs(code, name, colorsOf(rules));
  if (code.length !== rules.pegs) throw new RangeError(`${name} must have ${rules.pegs} pegs, not ${code.length}`);
  if (!rules.repeats && hasRepeats(code)) {
    throw new RangeError(`${name} repeats a color on a board without repeats`);
  }
}

export function checkGuess(rules: Rules, guess: Code, name: string): void {
  checkCode(rules.guessRepeats ? { ...rules, repeats: true } : rules, guess, name);
}

/** A reply that is well formed but cannot occur passes: that is a contradiction, which no code fits. */
export function checkHistory(rules: Rules, rows: readonly Row[]): void {
  checkRules(rules);
  checkList(rows, 'The rows');
  for (const [index, row] of rows.entries()) {
    if (typeof row !== 'object' || row === null) {
      throw new TypeError(`Row ${index} must be { guess, black, white }, not ${describe(row)}`);
    }
    checkGuess(rules, row.guess, `The guess of row ${index}`);
    checkWhole(row.black, `black in row ${index}`, 0, rules.pegs);
    checkWhole(row.white, `white in row ${index}`, 0, rules.pegs);
    const keys = row.black + row.white;
    if (keys > rules.pegs) throw new RangeError(`Row ${index} has ${keys} keys for ${rules.pegs} pegs`);
  }
}

export function checkList(list: readonly unknown[], name: string): void {
  if (!Array.isArray(list)) throw new TypeError(`${name} must be an array, not ${describe(list)}`);
}

function checkPegs(code: Code, name: string, colors: readonly number[]): void {
  checkList(code, name);
  if (code.length === 0) throw new RangeError(`${name} has no pegs`);
  for (const color of code) {
    if (colors.includes(color)) continue;
    const last = colors.length - 1;
    const allowed = colors[last] === last ? `colors run from 0 to ${last}` : `the palette is ${colors.join(', ')}`;
    throw new RangeError(`${name} has the color ${describe(color)}, but ${allowed}`);
  }
}

function checkWhole(value: number, name: string, min: number, max: number): void {
  if (!Number.isInteger(value) || value < min || value > max) {
    throw new RangeError(`${name} must be a whole number from ${min} to ${max}, not ${describe(value)}`);
  }
}

function describe(value: unknown): string {
  return typeof value === 'string' ? `"${value}"` : String(value);
}
