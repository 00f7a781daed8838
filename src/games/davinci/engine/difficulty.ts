import { nearestTo, type PuzzleLevel } from '../../../util/deduction.js';
import { at, sum } from '../../../util/lists.js';
import type { Random } from '../../../util/random.js';
import { type Cause, deduce } from './deduction.js';
import { FULL_TABLE, type Puzzle, puzzleOfSize, type TableSize } from './puzzle.js';
import type { Position } from './tiles.js';

export type GradedPuzzle = Puzzle & { readonly level: PuzzleLevel; readonly difficulty: number };

/** The work that the plainest deduction takes: each cause that it has to notice. Infinite if there is no deduction. */
export function difficultyOf(position: Position): number {
  const causes = deduce(position, 'hard')?.steps.flatMap((step) => step.causes);
  return causes ? sum(causes.map(effortOf)) : Infinity;
}

/** A cause that cannot be read off the table, and must be kept in mind from an earlier step, counts three times. */
function effortOf(cause: Cause): number {
  return cause.type === 'taken' || ('exact' in cause && !cause.exact) ? 3 : 1;
}

/** The table and the level whose puzzles most often have each difficulty. */
const STAGES: readonly { upTo: number; size: TableSize; level: PuzzleLevel }[] = [
  { upTo: 3, size: { rowLength: 4, hidden: [2, 1] }, level: 'easy' },
  { upTo: 5, size: { rowLength: 5, hidden: [2, 2] }, level: 'easy' },
  { upTo: 7, size: { rowLength: 6, hidden: [3, 1, 1] }, level: 'easy' },
  { upTo: 9, size: { rowLength: 6, hidden: [3, 2, 1] }, level: 'easy' },
  { upTo: 12, size: { rowLength: 7, hidden: [3, 2, 2] }, level: 'easy' },
  { upTo: 14, size: { rowLength: 7, hidden: [3, 3, 2] }, level: 'easy' },
  { upTo: 17, size: { rowLength: 7, hidden: [3, 3, 2] }, level: 'normal' },
  { upTo: 21, size: FULL_TABLE, level: 'normal' },
  { upTo: 30, size: FULL_TABLE, level: 'hard' },
  { upTo: 41, size: { rowLength: 7, hidden: [3, 4, 3] }, level: 'hard' },
];

/** A puzzle whose difficulty is close to the one asked for, or to the highest that can be made. */
export function puzzleOfDifficulty(wanted: number, random: Random): GradedPuzzle {
  const { size, level, upTo } = STAGES.find((stage) => wanted <= stage.upTo) ?? at(STAGES, -1);
  return nearestTo(Math.min(wanted, upTo), () => {
    const puzzle = puzzleOfSize(size, level, random);
    return { ...puzzle, level, difficulty: difficultyOf(puzzle.position) };
  });
}

/** A run begins with one hidden tile, and has reached the highest difficulty after 26 puzzles. */
export function difficultyInRun(solved: number): number {
  return 2 + Math.floor(1.5 * solved);
}
