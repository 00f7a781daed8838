import { at, range } from '../../../util/lists.js';
import { candidates } from './candidates.js';
import { frozen } from './frozen.js';
import { partSizes } from './kernel.js';
import { nextGuess } from './next-guess.js';
import { type CodeSet, colorAt, packOn } from './packed.js';
import { type Code, checkHistory, colorsOf, fits, type Row, type Rules } from './rules.js';

export type Certainties = {
  readonly left: number;
  readonly present: readonly { readonly color: number; readonly atLeast: number }[];
  readonly absent: readonly number[];
  readonly placed: readonly { readonly position: number; readonly color: number }[];
};

export type Suggestion = {
  readonly guess: Code;
  /** Whether it could be the code. */
  readonly possible: boolean;
  /** The most codes that a reply other than the win can leave. A solver that version 1.1.0 stored lacks it. */
  readonly mostLeft?: number;
};

/** What all the codes that fit have in common. When none fits, nothing is certain. */
export function certainties(rules: Rules, rows: readonly Row[]): Certainties {
  checkHistory(rules, rows);
  const codes = candidates(rules, rows);
  if (codes.length === 0) return frozen({ left: 0, present: [], absent: [], placed: [] });
  const first = at(codes, 0);
  // Packed codes have each colour's place in the palette.
  const places = range(rules.colors);
  const colorOf = (place: number): number => at(colorsOf(rules), place);
  return frozen({
    left: codes.length,
    present: places
      .map((place) => ({ color: colorOf(place), atLeast: fewest(rules, codes, place) }))
      .filter(({ atLeast }) => atLeast > 0),
    absent: places.filter((place) => codes.every((code) => pegsOf(rules, code, place) === 0)).map(colorOf),
    placed: range(rules.pegs)
      .filter((position) => codes.every((code) => colorAt(code, position) === colorAt(first, position)))
      .map((position) => ({ position, color: colorOf(colorAt(first, position)) })),
  });
}

function pegsOf(rules: Rules, code: number, color: number): number {
  let count = 0;
  for (let position = 0; position < rules.pegs; position++) if (colorAt(code, position) === color) count++;
  return count;
}

function fewest(rules: Rules, codes: CodeSet, color: number): number {
  let least = rules.pegs;
  for (const code of codes) {
    least = Math.min(least, pegsOf(rules, code, color));
    if (least === 0) break;
  }
  return least;
}

/** The expert's guess, and what can be said of it. It may search, so run it in a worker. */
export function suggestion(rules: Rules, rows: readonly Row[]): Suggestion | undefined {
  const guess = nextGuess(rules, rows);
  if (!guess) return undefined;
  const mostLeft = Math.max(0, ...partSizes(rules, candidates(rules, rows), packOn(rules, guess)));
  return frozen({ guess, possible: rows.every((row) => fits(guess, row)), mostLeft });
}
