import type { PuzzleLevel } from '../../../util/deduction.js';
import type { Code } from './rules.js';

// The terms in which a deduction is told: what is known, and why.

/** That a peg has a colour, or that the code has a colour at least `times` times. Pegs and colours count from 0. */
type Statement =
  | { readonly type: 'peg'; readonly position: number; readonly color: number }
  | { readonly type: 'color'; readonly color: number; readonly times: number };
export type Fact = Statement & { readonly holds: boolean };

/** What says how many of some statements are true. Rows count from 0. */
export type Clue =
  /** A row's black keys, or all its keys. */
  | { readonly type: 'blacks' | 'keys'; readonly row: number }
  /** A peg has one colour. */
  | { readonly type: 'peg'; readonly position: number }
  /** The colours add up to the number of pegs. */
  | { readonly type: 'length' }
  /** A colour is in the code as often as pegs have it. */
  | { readonly type: 'color'; readonly color: number };

/** In a reason and in a conflict, `given` has the facts from earlier steps that it rests on. */
export type Reason =
  /** `used-up`: the facts in `given` meet the clue, so nothing else can. `needed`: it takes all that is still possible. */
  | { readonly type: 'used-up' | 'needed'; readonly clue: Clue; readonly given: readonly Fact[] }
  /** The first row has `more` keys of this kind than the second, which their differing pegs can explain in one way. */
  | {
      readonly type: 'compare';
      readonly of: 'blacks' | 'keys';
      readonly rows: readonly [number, number];
      readonly more: number;
      /** For each row, the pegs that the other lacks. Those that hold earn a key in that one way. */
      readonly differing: readonly [readonly Fact[], readonly Fact[]];
      readonly given: readonly Fact[];
    }
  /** Two rows that share no possible colour have as many keys as the code has pegs. */
  | { readonly type: 'cover'; readonly rows: readonly [number, number]; readonly given: readonly Fact[] }
  /** Were `supposed` so, `steps` would follow, and then too many or too few things would meet a clue. */
  | {
      readonly type: 'suppose';
      readonly supposed: Fact;
      readonly steps: readonly DeductionStep[];
      readonly conflict: Conflict;
    };

export type Conflict = { readonly clue: Clue; readonly excess: boolean; readonly given: readonly Fact[] };
export type DeductionStep = { readonly reason: Reason; readonly facts: readonly Fact[] };
export type Explanation = {
  readonly level: PuzzleLevel;
  readonly steps: readonly DeductionStep[];
  readonly code: Code;
};

/** The facts that no other of them implies. */
export function strongest(facts: readonly Fact[]): Fact[] {
  return facts.filter((fact) => !facts.some((other) => implies(other, fact)));
}

/** Being there twice is being there, and not being there is not being there twice. */
function implies(strong: Fact, weak: Fact): boolean {
  if (strong.type !== 'color' || weak.type !== 'color') return false;
  const isStronger = strong.holds ? strong.times > weak.times : strong.times < weak.times;
  return strong.color === weak.color && strong.holds === weak.holds && isStronger;
}
