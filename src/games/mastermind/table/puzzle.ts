import { z } from 'zod';
import type { Person } from '../../../kit/person.js';
import { stepped } from '../../../kit/private-table.js';
import { ended, newProgress, progressSchema, puzzleRuleset, unsolved } from '../../../kit/puzzles.js';
import type { Ruleset } from '../../../kit/ruleset.js';
import type { Board } from '../engine/likely-boards.js';
import type { Puzzle } from '../engine/puzzle.js';
import { type Code, fits } from '../engine/rules.js';
import { emptyDraft } from './rounds.js';
import { boardSchema, draftSchema, numbers, rowSchema } from './schema.js';

export const puzzleSchema = progressSchema.extend({
  ...draftSchema.shape,
  board: boardSchema,
  rows: z.array(rowSchema),
  code: numbers,
  /** The latest answer, if it was wrong. */
  wrong: numbers.nullable(),
});

export type CodePuzzle = z.infer<typeof puzzleSchema>;
/** The code shows once the puzzle has ended. */
export type PuzzleView = Omit<CodePuzzle, 'player' | 'step' | 'code'> & { code: Code | null };

export const puzzle: Ruleset<CodePuzzle, PuzzleView> = puzzleRuleset('mastermind', {
  format: 1,
  schema: puzzleSchema,
  view: puzzleView,
});

export function puzzleView({ player: _player, step: _step, code, ...rest }: CodePuzzle): PuzzleView {
  return { ...rest, code: rest.outcome ? code : null };
}

export function newPuzzle(player: Person, board: Board, { rows, code, level }: Puzzle): CodePuzzle {
  return { ...newProgress(player, level), board, rows, code, wrong: null, draft: emptyDraft(board.pegs), cursor: null };
}

export function answered(state: CodePuzzle, answer: Code): CodePuzzle {
  const cleared = { ...unsolved(state), draft: emptyDraft(answer.length), cursor: null };
  return state.rows.every((row) => fits(answer, row))
    ? ended({ ...cleared, wrong: null }, 'solved')
    : stepped({ ...cleared, wrong: answer });
}
