import { type Board, colorsIn } from '../engine/likely-boards.js';
import { ALL_COLORS, colorsOf, hasRepeats } from '../engine/rules.js';
import { refuse } from '../messages/index.js';
import { checkMeasures, showsDigits } from './boards.js';
import { analysisOf } from './solver.js';
import type { SetDraft, SolverView } from './solver-schema.js';

// The page "My set", on which a player describes the board that they play on.

export function draftOfSet(view: SolverView): SetDraft {
  const { board } = analysisOf(view);
  const repeats = board.repeats ? 'anywhere' : board.guessRepeats ? 'guesses' : 'nowhere';
  return { pegs: board.pegs, palette: colorsOf(board), digits: showsDigits(board), repeats };
}

export function withColorToggled(draft: SetDraft, color: number): SetDraft {
  return { ...draft, palette: ALL_COLORS.filter((one) => draft.palette.includes(one) !== (one === color)) };
}

/** The board that a draft describes, which must have room for the rows so far. */
export function boardOfSet(view: SolverView, { pegs, palette, digits, repeats }: SetDraft): Partial<Board> {
  const measures = { pegs, colors: palette.length, repeats: repeats === 'anywhere' };
  checkMeasures(measures);
  const misfit = analysisOf(view).rows.findIndex(
    (row) =>
      row.guess.length !== pegs ||
      !colorsIn([row]).every((color) => palette.includes(color)) ||
      (repeats === 'nowhere' && hasRepeats(row.guess)),
  );
  if (misfit >= 0) refuse('row-not-in-set', { row: misfit + 1 });
  return { ...measures, palette, digits, guessRepeats: repeats !== 'nowhere' };
}

/** What is known once the player has taken a board for theirs. With `colors` they have also agreed to its colours. */
export function knownOf(board: Board, agreed: 'size' | 'colors'): Partial<Board> {
  const { pegs, colors, repeats, digits } = board;
  return { pegs, colors, repeats, digits, ...((agreed === 'colors' || digits) && { palette: colorsOf(board) }) };
}
