import { at, range } from '../../../util/lists.js';
import type { Code, Reply, Rules } from './rules.js';

/** A code in four bits a peg, first peg lowest. */
export type Packed = number;
/** Shared freely, so never written to. */
export type CodeSet = Uint32Array;

export function pack(code: Code): Packed {
  return code.reduce((packed, color, position) => packed | (color << (4 * position)), 0);
}

/** The search knows the colours of a palette by their places in it. */
export function packOn({ palette }: Rules, code: Code): Packed {
  return pack(palette ? code.map((color) => palette.indexOf(color)) : code);
}

export function colorAt(code: Packed, position: number): number {
  return (code >> (4 * position)) & 15;
}

export function unpack(rules: Rules, code: Packed): Code {
  const { pegs, palette } = rules;
  const places = range(pegs).map((position) => colorAt(code, position));
  return Object.freeze(palette ? places.map((place) => at(palette, place)) : places);
}

export function formatDigits(rules: Rules, code: Packed): string {
  return unpack(rules, code).join('');
}

export function parseDigits(digits: string): Packed {
  return pack([...digits].map(Number));
}

export function packReply({ black, white }: Reply): number {
  return black * 8 + white;
}

export function winReply(rules: Rules): number {
  return packReply({ black: rules.pegs, white: 0 });
}

/** A bit for each colour that none of the guesses has. Nothing known tells such colours apart. */
export function unplayedColors(rules: Rules, guesses: readonly Packed[], before = (1 << rules.colors) - 1): number {
  let unplayed = before;
  for (const guess of guesses) {
    for (let position = 0; position < rules.pegs; position++) unplayed &= ~(1 << colorAt(guess, position));
  }
  return unplayed;
}

export function strategyName({ pegs, colors, repeats }: Rules): string {
  return `${pegs}x${colors}${repeats ? '' : '-no-repeats'}`;
}
