import { type Answer, showPanel } from '../../../kit/answers.js';
import type { ActionContext, TableContext } from '../../../kit/contexts.js';
import { stepped } from '../../../kit/private-table.js';
import { keptText } from '../../../kit/typed-input.js';
import { at } from '../../../util/lists.js';
import { type Board, boardsFor } from '../engine/likely-boards.js';
import { type Notes, pegCountsFor } from '../engine/notes.js';
import { jobs } from '../jobs.js';
import { colorNames } from '../screens/pegs.js';
import { boardId } from '../table/boards.js';
import { assumedColors, readingOptions, withAnalysis } from '../table/solver.js';
import type { Solver, SolverView } from '../table/solver-schema.js';
import { guardSolver } from './solver-guard.js';

// Every change of a solver's rows or board ends here, in a new analysis.

export type SolverContext = TableContext<Solver, SolverView>;

/** The search runs outside the table's queue. A press that has gone stale by then changes nothing. */
export async function update(
  table: SolverContext,
  change: (view: SolverView) => SolverView | Promise<SolverView>,
): Promise<Answer> {
  table.countCostlyRequest();
  const changed = await change((await table.loadView()).view);
  await table.moveAtStep((state) => stepped({ ...state, ...changed }));
  return showPanel(table);
}

/** Takes the text for all the rows, or keeps it with its fault or its question. */
export async function withText(context: ActionContext, view: SolverView, text: string): Promise<SolverView> {
  const options = readingOptions(view, colorNames(context.reader));
  const unread = { text: keptText(text), ...(await context.runJob(jobs.notesOrFault, text, view.given, options)) };
  const isClear = 'readings' in unread && unread.readings.length === 1;
  return isClear ? withNotes(context, { ...view, tapped: [] }, at(unread.readings, 0)) : { ...view, unread };
}

/** Infers the board from the notes afresh, and notes if that has changed it. */
export async function withNotes(context: ActionContext, view: SolverView, notes: Notes): Promise<SolverView> {
  const changed = await analysed(context, view, notes, boardsFor(notes, view.given));
  const [before, after] = [view.analysis?.board, changed.analysis?.board];
  return before && after && boardId(before) !== boardId(after) ? { ...changed, formerBoard: before } : changed;
}

/** `known` is what the player has now said of the board. */
export function withBoard(
  context: ActionContext,
  view: SolverView,
  notes: Notes,
  known: Partial<Board>,
): Promise<SolverView> {
  const given = { ...view.given, palette: undefined, ...known };
  const sized = { ...notes, pegs: known.pegs ?? notes.pegs };
  return analysed(context, { ...view, given }, sized, boardsFor(sized, given));
}

async function analysed(
  context: ActionContext,
  view: SolverView,
  notes: Notes,
  boards: readonly Board[],
): Promise<SolverView> {
  const { given } = view;
  const board = at(boards, 0);
  const { countedAsHint } = await guardSolver(context, board.pegs);
  const otherLengths = notes.rows.length > 0 ? [] : pegCountsFor(given).filter((pegs) => pegs !== notes.pegs);
  const all = [...boards, ...otherLengths.flatMap((pegs) => boardsFor({ ...notes, pegs }, given))];
  const analysis = await context.runJob(jobs.analyse, all, notes.rows, assumedColors(notes, board, given));
  return withAnalysis({ ...view, named: notes.named, countedAsHint }, analysis);
}
