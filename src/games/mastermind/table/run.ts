import type { Ruleset } from '../../../kit/ruleset.js';
import { type Running, runRuleset, runSchema } from '../../../kit/runs.js';
import { type CodePuzzle, type PuzzleView, puzzleSchema, puzzleView } from './puzzle.js';

export type RunView = Running<PuzzleView>;

export const run: Ruleset<Running<CodePuzzle>, RunView> = runRuleset('mastermind', {
  format: 1,
  schema: puzzleSchema.extend({ run: runSchema }),
  view: (state) => ({ ...puzzleView(state), run: state.run }),
});
