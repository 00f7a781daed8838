import { actionsOn, anyStep, repeatable } from '../../../kit/actions.js';
import { type Answer, type Answers, showInPanel, showNewBoard, showPanel } from '../../../kit/answers.js';
import { anyText, indexBelow, oneOf, optional } from '../../../kit/arguments.js';
import type { ActionContext } from '../../../kit/contexts.js';
import type { TableType } from '../../../kit/game.js';
import { stepped } from '../../../kit/private-table.js';
import { lines } from '../../../kit/words.js';
import type { Board } from '../engine/likely-boards.js';
import { MEANINGS } from '../engine/reply-words.js';
import { ALL_COLORS, type Reply, ROWS } from '../engine/rules.js';
import { jobs } from '../jobs.js';
import { refuse } from '../messages/index.js';
import { solverReview, solverScreens, solverStep } from '../screens/solver.js';
import { rowForm, rowsForm, writtenRows } from '../screens/solver-text.js';
import { PEG_RANGE, showsDigits } from '../table/boards.js';
import { analysisOf, goesOn, newSolver, notesOf, solver, withAnswer, withTappedPeg } from '../table/solver.js';
import type { Solver, SolverView } from '../table/solver-schema.js';
import { knownOf } from '../table/solver-set.js';
import { guardSolver } from './solver-guard.js';
import { type SolverContext, update, withBoard, withNotes, withText } from './solver-search.js';
import { setActions } from './solver-set.js';

const action = actionsOn<Solver, SolverView>();
const keyCount = indexBelow(PEG_RANGE.most + 1);

const reply = action([keyCount, keyCount], (table, black, white) =>
  update(table, (view) => withReply(table, view, { black, white })),
);

export const solverTable: TableType<Solver, SolverView> = {
  ruleset: solver,
  screens: solverScreens,
  isTool: true,
  checkHint: () => {},
  actions: {
    ...setActions,
    hint: anyStep(action([], showPanel)),
    peg: repeatable(
      action([indexBelow(ALL_COLORS.length)], async (table, color) => {
        await table.moveAtStep((state) => withTappedPeg(state, color));
        return showPanel(table);
      }),
    ),
    undo: repeatable(action([], undo)),
    reply,
    'reply-high': reply,
    'ask-row': action([], async (table) => ({
      type: 'form',
      form: rowForm(await table.loadView(), await table.look()),
    })),
    row: action([anyText], (table, text) =>
      update(table, (view) => withText(table, view, lines(writtenRows(table.reader, view), text))),
    ),
    'ask-edit': action([], async (table) => ({
      type: 'form',
      form: rowsForm(await table.loadView(), await table.look()),
    })),
    edit: action([anyText], (table, text) => update(table, (view) => withText(table, view, text))),
    mark: action([oneOf(MEANINGS)], (table, meaning) =>
      update(table, (view) => withText(table, withAnswer(view, meaning), view.unread?.text ?? '')),
    ),
    reading: action([indexBelow(100)], (table, index) =>
      update(table, (view) => {
        const { unread } = view;
        const notes = (unread && 'readings' in unread && unread.readings[index]) || refuse('outdated');
        return withNotes(table, { ...view, tapped: [] }, notes);
      }),
    ),
    drop: action([], async (table) => {
      await table.moveAtStep((state) =>
        stepped({ ...state, analysis: analysisOf(state), unread: null, setDraft: null }),
      );
      return showPanel(table);
    }),
    review: anyStep(action([optional(indexBelow(ROWS))], review)),
    explain: anyStep(repeatable(action([indexBelow(100)], explain))),
  },
};

/** `given` is what the command's options say of the board. */
export async function startSolver(context: ActionContext, text: string, given: Partial<Board>): Promise<Answers> {
  context.countCostlyRequest();
  const view = await withText(context, newSolver(given), text);
  const table = await context.open(solverTable, {
    state: { ...view, player: context.member, step: 0 },
    private: true,
    isCounted: true,
  });
  return table ? showNewBoard(table) : [];
}

/** The reply is to the guess that was tapped, or else to the suggested one. */
function withReply(table: SolverContext, view: SolverView, keys: Reply): Promise<SolverView> {
  const analysis = analysisOf(view);
  const { board, rows, suggestion } = analysis;
  const guess = view.tapped.length > 0 ? view.tapped : suggestion?.guess;
  if (!guess || !goesOn(analysis)) refuse('outdated');
  if (keys.black + keys.white > board.pegs) refuse('unknown-control');
  if (guess.length < board.pegs) refuse('guess-incomplete', { pegs: board.pegs });
  const notes = { ...notesOf(view), rows: [...rows, { guess, ...keys }] };
  const rest = { ...view, tapped: [] };
  // Whoever begins by tapping has the board's colours before them, and has not objected.
  if (rows.length === 0)
    return withBoard(table, rest, { ...notes, named: !showsDigits(board) }, knownOf(board, 'colors'));
  return withNotes(table, rest, notes);
}

/** Takes back the last peg, or else the last reply, whose guess is then in hand again. */
async function undo(table: SolverContext): Promise<Answer> {
  const { view } = await table.loadView();
  const last = analysisOf(view).rows.at(-1);
  if (view.tapped.length > 0 || !last) {
    await table.moveAtStep((state) => ({ ...state, tapped: state.tapped.slice(0, -1) }));
    return showPanel(table);
  }
  const notes = notesOf(view);
  return update(table, () =>
    withNotes(table, { ...view, tapped: last.guess }, { ...notes, rows: notes.rows.slice(0, -1) }),
  );
}

async function review(table: SolverContext, page: number | undefined): Promise<Answer> {
  const tableView = await table.loadView();
  const analysis = analysisOf(tableView.view);
  if (analysis.known.left === 0 || analysis.assumed.length > 0) refuse('outdated');
  const { countedAsHint } = await guardSolver(table, analysis.board.pegs);
  table.countCostlyRequest();
  const reviewed = await table.runJob(jobs.reviewRows, analysis.board, analysis.rows);
  return showInPanel(table, (_newest, look) =>
    solverReview({ ...tableView, view: { ...tableView.view, countedAsHint } }, look, analysis, reviewed, page),
  );
}

/** It tells no more than the panel has shown, so it needs no guard. */
async function explain(table: SolverContext, step: number): Promise<Answer> {
  const tableView = await table.loadView();
  const analysis = analysisOf(tableView.view);
  if (!analysis.canExplain) refuse('outdated');
  const explanation = (await table.runJob(jobs.explainRows, analysis.board, analysis.rows)) ?? refuse('outdated');
  return showInPanel(table, (_newest, look) => solverStep(tableView, look, analysis, explanation, step));
}
