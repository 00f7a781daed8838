import { type Action, actionsOn, anyStep, repeatable } from '../../../kit/actions.js';
import { type Answer, type Answers, showInPanel, showNewBoard, showPanel } from '../../../kit/answers.js';
import { anyText, flag, indexBelow } from '../../../kit/arguments.js';
import type { ActionContext, TableContext } from '../../../kit/contexts.js';
import type { TableType } from '../../../kit/game.js';
import { stepped } from '../../../kit/private-table.js';
import { MAX_ROW } from '../engine/deal.js';
import { type TileOdds, tileOdds } from '../engine/odds.js';
import type { Position } from '../engine/tiles.js';
import { jobs } from '../jobs.js';
import { refuse } from '../messages/index.js';
import { codesListed } from '../screens/hints.js';
import { notePage } from '../screens/solver/notes.js';
import { solutionPage, solverCodesPage, solverExposurePage, solverTilePage } from '../screens/solver/pages.js';
import { isSlowToCount, morePage, oddsPanel, solverScreens } from '../screens/solver/panel.js';
import type { SolverTableView } from '../screens/solver/rows.js';
import { tableForm } from '../screens/solver/typing.js';
import { MAX_SEATS } from '../table/lobby.js';
import {
  newSolver,
  type SolverView,
  solver,
  undone,
  withJokers,
  withNote,
  withReading,
  withText,
} from '../table/solver.js';
import type { Solver } from '../table/solver-schema.js';
import { guardSolver } from './solver-guard.js';

type Context = TableContext<Solver, SolverView>;

const action = actionsOn<Solver, SolverView>();
const aSeat = indexBelow(MAX_SEATS);

/** Its arguments are the first values of a note. It asks for the next one, or makes the note if it needs no more. */
const note: Action<Solver, SolverView> = {
  async run(table, begun) {
    await guardSolver(table);
    let isMade = false;
    await table.moveAtStep((state) => {
      const next = withNote(state, begun);
      isMade = next !== state;
      return next;
    });
    if (isMade) return showSolver(table);
    return showInPanel(
      table,
      (tableView, look) => notePage(tableView, look, begun) ?? solverScreens.panel(tableView, look),
    );
  },
};

export const solverTable: TableType<Solver, SolverView> = {
  ruleset: solver,
  screens: solverScreens,
  isTool: true,
  checkHint: () => {},
  actions: {
    hint: anyStep(
      action([], async (table) => {
        await guardSolver(table);
        return showSolver(table);
      }),
    ),
    note,
    deal: repeatable(note),
    undo: action([], (table) => update(table, undone)),
    more: action([], async (table) => {
      const [tableView, game] = await asPressed(table);
      return showInPanel(table, (_newest, look) => morePage(tableView, look, game));
    }),
    'ask-edit': action([], async (table) => {
      await guardSolver(table);
      return { type: 'form', form: tableForm(await table.loadView(), await table.look()) };
    }),
    edit: action([anyText], (table, text) => readText(table, (state) => withText(state, text))),
    jokers: action([flag], (table, on) => readText(table, (state) => withJokers(state, on))),
    reading: action([indexBelow(100)], (table, index) => update(table, (state) => withReading(state, index))),
    drop: action([], (table) => update(table, (state) => ({ ...state, unread: null }))),
    tile: action([aSeat, indexBelow(MAX_ROW)], async (table, seat, position) => {
      const [tableView, game] = await asPressed(table);
      const tile = game.rows[seat]?.[position];
      if (!tile || tile.face !== undefined) refuse('outdated');
      const odds = await oddsOf(table, game);
      const ruledOut = await table.runJob(jobs.whyNot, game, seat, position);
      return showInPanel(table, (_newest, look) =>
        solverTilePage(tableView, look, game, { seat, position }, odds, ruledOut),
      );
    }),
    codes: action([aSeat], async (table, seat) => {
      const [tableView, game] = await asPressed(table);
      if (seat >= game.rows.length) refuse('unknown-control');
      table.countCostlyRequest();
      const codes = await table.runJob(jobs.possibleCodes, game, seat, codesListed(await table.look()));
      return showInPanel(table, (_newest, look) => solverCodesPage(tableView, look, game, seat, codes));
    }),
    exposure: action([], async (table) => {
      const [tableView, game] = await asPressed(table);
      const exposed = await table.runJob(jobs.exposure, game);
      return showInPanel(table, (_newest, look) => solverExposurePage(tableView, look, game, exposed));
    }),
    explain: repeatable(
      action([indexBelow(1000)], async (table, step) => {
        const [tableView, game] = await asPressed(table);
        const solution = (await table.runJob(jobs.explainSolution, game)) ?? refuse('outdated');
        return showInPanel(table, (_newest, look) => solutionPage(tableView, look, game, solution, step));
      }),
    ),
  },
};

export async function startSolver(context: ActionContext, text: string, jokers: boolean | null): Promise<Answers> {
  await guardSolver(context);
  const state = withText(newSolver(context.member, jokers), text);
  const table = await context.open(solverTable, { state, private: true });
  return table ? showNewBoard(table) : [];
}

async function update(table: Context, change: (state: Solver) => Solver): Promise<Answer> {
  await guardSolver(table);
  await table.moveAtStep((state) => stepped(change(state)));
  return showSolver(table);
}

/** Reading a text counts as a costly request. A tap does not, or a brisk game would be cut short. */
function readText(table: Context, change: (state: Solver) => Solver): Promise<Answer> {
  table.countCostlyRequest();
  return update(table, change);
}

/** The panel, with the odds from a worker where the panel would not count them itself. */
async function showSolver(table: Context): Promise<Answer> {
  const tableView = await table.loadView();
  const { position, dealing, penalty, unread } = tableView.view;
  if (!position || dealing !== undefined || penalty || unread || !isSlowToCount(position)) return showPanel(table);
  const odds = await oddsOf(table, position);
  return showInPanel(table, (_newest, look) => oddsPanel(tableView, look, position, odds));
}

async function oddsOf(table: Context, position: Position): Promise<TileOdds> {
  return isSlowToCount(position) ? table.runJob(jobs.tileOdds, position) : tileOdds(position);
}

/** The position that the pressed control was drawn for. After a change its letters may mean other tiles. */
async function asPressed(table: Context): Promise<[SolverTableView, Position]> {
  await guardSolver(table);
  await table.moveAtStep((state) => state);
  const tableView = await table.loadView();
  const { position, dealing } = tableView.view;
  return [tableView, (dealing === undefined && position) || refuse('outdated')];
}
