import type { Ruleset } from '../../../kit/ruleset.js';
import { type Running, runRuleset, runSchema } from '../../../kit/runs.js';
import { type PuzzleView, puzzleSchema, puzzleView, type TilePuzzle } from './puzzle.js';

/** `asAnswered` keeps the player's numbers once the run is over, to say what was wrong with them. */
export type RunView = Running<PuzzleView> & { asAnswered: PuzzleView };

export const run: Ruleset<Running<TilePuzzle>, RunView> = runRuleset('davinci', {
  format: 1,
  schema: puzzleSchema.extend({ run: runSchema }),
  view: (state) => ({ ...puzzleView(state), run: state.run, asAnswered: puzzleView({ ...state, outcome: null }) }),
});
