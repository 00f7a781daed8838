import {
  type ActionContext,
  type Answer,
  type Answers,
  actionsOn,
  anyStep,
  anyText,
  indexBelow,
  oneOf,
  optional,
  showInPanel,
  showNewBoard,
  showPanel,
  type TableContext,
} from '../../../kit/actions.js';
import type { TableType } from '../../../kit/game.js';
import { stepped } from '../../../kit/private-table.js';
import { attempt, keptText } from '../../../kit/typed-input.js';
import { lines } from '../../../kit/words.js';
import { at } from '../../../util/lists.js';
import { InputError } from '../../../util/typed-text.js';
import type { Analysis } from '../engine/analysis.js';
import type { Board } from '../engine/likely-boards.js';
import { ROWS } from '../engine/rules.js';
import type { KeyColor } from '../engine/typed-reply.js';
import { formatRows } from '../engine/typed-rows.js';
import { jobs } from '../jobs.js';
import { refuse } from '../messages/index.js';
import { colorNames } from '../screens/pegs.js';
import { rowForm, rowsForm, solverReview, solverScreens } from '../screens/solver.js';
import { boardId, PEG_RANGE } from '../table/boards.js';
import { beforeTyping, readingsOf, type Solver, type SolverView, solver } from '../table/solver.js';
import { guardSolver } from './solver-guard.js';

type Context = TableContext<Solver, SolverView>;

const action = actionsOn<Solver, SolverView>();
const keyCount = indexBelow(PEG_RANGE.most + 1);

/** The reply that the suggested guess got. */
const reply = action([keyCount, keyCount], (table, black, white) =>
  update(table, (view) => {
    const { board, rows, suggestion } = analysed(view);
    if (!suggestion || black + white > board.pegs) refuse('unknown-control');
    return read(table, view, formatRows([...rows, { guess: suggestion.guess, black, white }], board));
  }),
);

export const solverTable: TableType<Solver, SolverView> = {
  ruleset: solver,
  screens: solverScreens,
  isTool: true,
  checkHint: () => {},
  actions: {
    hint: anyStep(action([], showPanel)),
    reply,
    'reply-high': reply,
    'ask-row': action([], async (table) => {
      const seen = await table.see();
      return { type: 'form', form: rowForm(seen, await table.look(), analysed(seen.view)) };
    }),
    row: action([anyText], (table, text) =>
      update(table, (view) => {
        const { board, rows } = analysed(view);
        return readTyped(table, view, lines(formatRows(rows, board), text));
      }),
    ),
    'ask-edit': action([], async (table) => {
      return { type: 'form', form: rowsForm(await table.see(), await table.look()) };
    }),
    edit: action([anyText], (table, text) => update(table, (view) => readTyped(table, view, text))),
    'lone-b': action([oneOf<KeyColor>(['black', 'white'])], (table, meaning) =>
      update(table, (view) => readTyped(table, view, view.unread ?? refuse('outdated'), meaning)),
    ),
    drop: action([], (table) => update(table, async (view) => ({ ...view, analysis: analysed(view), unread: null }))),
    'use-board': action([anyText], (table, id) =>
      update(table, (view) => {
        const analysis = analysed(view);
        const { board } = analysis.others.find((other) => boardId(other.board) === id) ?? refuse('outdated');
        return read(table, { ...view, analysis: { ...analysis, board } }, formatRows(analysis.rows, analysis.board));
      }),
    ),
    review: anyStep(action([optional(indexBelow(ROWS))], review)),
  },
};

/** `given` is what the command's options say of the board. */
export async function startSolver(context: ActionContext, text: string, given: Partial<Board>): Promise<Answers> {
  context.charge();
  const view = await read(context, { given, analysis: null, unread: null }, text);
  const table = await context.open(solverTable, {
    state: { ...view, player: context.member, step: 0 },
    private: true,
    charged: true,
  });
  return table ? showNewBoard(table) : [];
}

async function read(context: ActionContext, view: SolverView, text: string, loneB?: KeyColor): Promise<SolverView> {
  const readings = attempt(() => readingsOf(view, text, { loneB, names: colorNames(context.reader) }));
  if (readings instanceof InputError) return { ...view, unread: keptText(text) };
  await guardSolver(context, at(readings, 0).board.pegs);
  return { ...view, analysis: await context.runJob(jobs.analyse, readings), unread: null };
}

async function readTyped(table: Context, view: SolverView, text: string, loneB?: KeyColor): Promise<SolverView> {
  const { analysis, unread } = await read(table, beforeTyping(view), text, loneB);
  return { ...view, analysis: analysis ?? view.analysis, unread };
}

/** The search runs outside the table's queue. A press that has gone stale by then changes nothing. */
async function update(table: Context, change: (view: SolverView) => Promise<SolverView>): Promise<Answer> {
  table.charge();
  const changed = await change((await table.see()).view);
  await table.move((state) => stepped({ ...state, ...changed }));
  return showPanel(table);
}

async function review(table: Context, page: number | undefined): Promise<Answer> {
  const seen = await table.see();
  const analysis = analysed(seen.view);
  if (analysis.known.left === 0) refuse('outdated');
  await guardSolver(table, analysis.board.pegs);
  table.charge();
  const reviewed = await table.runJob(jobs.reviewRows, analysis.board, analysis.rows);
  return showInPanel(table, (_newest, look) => solverReview(seen, look, analysis, reviewed, page));
}

function analysed({ analysis }: SolverView): Analysis {
  return analysis ?? refuse('outdated');
}
