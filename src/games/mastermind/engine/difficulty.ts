import { nearestTo, type PuzzleLevel } from '../../../util/deduction.js';
import { at, sum } from '../../../util/lists.js';
import type { Random } from '../../../util/random.js';
import { explainRows } from './deduction.js';
import { makePuzzle, type Puzzle } from './puzzle.js';
import type { DeductionStep } from './reasons.js';
import type { Row, Rules } from './rules.js';

export type GradedPuzzle = Puzzle & { readonly rules: Rules; readonly difficulty: number };

/** The work that the plainest deduction takes, summed over its steps. Infinite if there is no deduction. */
function difficultyOf(rules: Rules, rows: readonly Row[]): number {
  const steps = explainRows(rules, rows)?.steps;
  return steps ? sum(steps.map(effortOf)) : Infinity;
}

/** A step that reads one clue counts once, and one that needs two rows three times. A supposition adds its own steps. */
function effortOf({ reason }: DeductionStep): number {
  if (reason.type === 'suppose') return 4 + sum(reason.steps.map(effortOf));
  return reason.type === 'compare' || reason.type === 'cover' ? 3 : 1;
}

/** The board and the level whose puzzles most often have each difficulty. */
const STAGES: readonly { upTo: number; pegs: number; colors: number; level: PuzzleLevel }[] = [
  { upTo: 4, pegs: 3, colors: 3, level: 'easy' },
  { upTo: 6, pegs: 3, colors: 4, level: 'easy' },
  { upTo: 8, pegs: 4, colors: 4, level: 'easy' },
  { upTo: 10, pegs: 4, colors: 6, level: 'easy' },
  { upTo: 14, pegs: 4, colors: 6, level: 'normal' },
  { upTo: 17, pegs: 5, colors: 6, level: 'normal' },
  { upTo: 23, pegs: 5, colors: 6, level: 'hard' },
  { upTo: 30, pegs: 5, colors: 9, level: 'hard' },
];

/** A puzzle whose difficulty is close to the one asked for, or to the highest that can be made. */
export function puzzleOfDifficulty(wanted: number, random: Random): GradedPuzzle {
  const { pegs, colors, level, upTo } = STAGES.find((stage) => wanted <= stage.upTo) ?? at(STAGES, -1);
  const rules = { pegs, colors, repeats: true };
  return nearestTo(Math.min(wanted, upTo), () => {
    const puzzle = makePuzzle(rules, level, random);
    return { ...puzzle, rules, difficulty: difficultyOf(rules, puzzle.rows) };
  });
}

/** A run begins with three pegs and three colours, and has reached the highest difficulty after 27 puzzles. */
export function difficultyInRun(solved: number): number {
  return 3 + solved;
}
