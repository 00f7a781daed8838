import { privateRuleset } from '../../../kit/private-table.js';
import type { Ruleset } from '../../../kit/ruleset.js';
import { keptText } from '../../../kit/typed-input.js';
import type { Analysis } from '../engine/analysis.js';
import { type Board, boardsFor, colorsIn } from '../engine/likely-boards.js';
import { type Notes, notesOrFault } from '../engine/notes.js';
import { B, type Meaning } from '../engine/reply-words.js';
import { colorsOf, guessesMayRepeat, ROWS } from '../engine/rules.js';
import { digitOf } from '../engine/typed-code.js';
import type { RowOptions } from '../engine/typed-rows.js';
import { refuse } from '../messages/index.js';
import { boardId } from './boards.js';
import { format1Schema, type Solver, type SolverView, solverSchema, type Unread } from './solver-schema.js';

export const solver: Ruleset<Solver, SolverView> = {
  ...privateRuleset({
    name: 'mastermind-solver',
    format: 2,
    schema: solverSchema,
    view: ({ player: _player, step: _step, ...view }) => view,
  }),
  migrations: { 1: fromFormat1 },
};

/** Far more than any one notation has. */
const MOST_MARKS = 20;

export function newSolver(given: Partial<Board>): SolverView {
  return {
    given,
    marks: [],
    named: false,
    analysis: null,
    formerBoard: null,
    tapped: [],
    unread: null,
    setDraft: null,
  };
}

function fromFormat1(old: unknown): Solver {
  const { player, step, given, analysis, unread } = format1Schema.parse(old);
  const view = { ...newSolver(given), analysis: analysis && { ...analysis, assumed: [], needsSet: false } };
  // Format 1 did not note that its player had chosen a board, which shows only in its not being the likeliest.
  if (view.analysis) {
    const { pegs, colors, repeats, digits } = view.analysis.board;
    const [likeliest] = boardsFor(notesOf(view), given);
    if (likeliest && boardId(likeliest) !== boardId(view.analysis.board))
      view.given = { pegs, colors, repeats, digits };
  }
  return { ...view, unread: unread === null ? null : readText(view, unread), player, step };
}

/** `names` are the colours in the typist's language. */
export function readingOptions({ marks }: SolverView, names?: readonly string[]): RowOptions {
  return { names, marks: Object.fromEntries(marks.map(({ mark, meaning }) => [mark, meaning])), maxRows: ROWS };
}

/** Reads on this thread, for the migration and the samples. What a member types is read in a worker instead. */
export function readText(view: SolverView, text: string): Unread {
  return { text: keptText(text), ...notesOrFault(text, view.given, readingOptions(view)) };
}

/** The mark that the text waits to have explained, if that is what it waits for. */
export function markInQuestion(unread: Unread | null): string | undefined {
  if (!unread || !('fault' in unread)) return undefined;
  if (unread.fault.type === 'lone-b') return B;
  return unread.fault.type === 'unknown-mark' ? unread.fault.mark : undefined;
}

export function withAnswer(view: SolverView, meaning: Meaning): SolverView {
  const mark = markInQuestion(view.unread) ?? refuse('outdated');
  return { ...view, marks: [...view.marks, { mark, meaning }].slice(-MOST_MARKS) };
}

export function analysisOf({ analysis }: SolverView): Analysis {
  return analysis ?? refuse('outdated');
}

export function notesOf(view: SolverView): Notes {
  const { board, rows } = analysisOf(view);
  return { pegs: board.pegs, rows, named: view.named, notation: board.notation };
}

/** The board's colours that neither the rows nor the player have named. */
export function assumedColors({ named, rows }: Notes, board: Board, given: Partial<Board>): number[] {
  if (!named || rows.length === 0 || board.digits || given.palette) return [];
  const used = colorsIn(rows);
  return colorsOf(board).filter((color) => !used.includes(color));
}

/** The view with the analysis of new rows. What was tapped stays if the board still has it. */
export function withAnalysis(view: SolverView, analysis: Analysis): SolverView {
  const { board } = analysis;
  const keepsTapped = view.tapped.length <= board.pegs && view.tapped.every((color) => colorsOf(board).includes(color));
  return { ...view, analysis, formerBoard: null, tapped: keepsTapped ? view.tapped : [], unread: null, setDraft: null };
}

/** Whether another row can follow. */
export function goesOn({ board, rows, known }: Analysis): boolean {
  return known.left > 0 && rows.length < ROWS && rows.every(({ black }) => black < board.pegs);
}

export function withTappedPeg<View extends SolverView>(view: View, color: number): View {
  const { board } = analysisOf(view);
  if (!colorsOf(board).includes(color)) refuse('unknown-control');
  if (view.tapped.length === board.pegs) refuse('guess-full');
  // Whether guesses may repeat is inferred from the rows, unless the player has said it.
  if (view.tapped.includes(color) && !guessesMayRepeat(board) && view.given.guessRepeats === false) {
    refuse('repeated-peg', { digit: digitOf(color) });
  }
  return { ...view, tapped: [...view.tapped, color] };
}
