import {
  type ActionContext,
  type Answer,
  type Answers,
  actionsOn,
  anyStep,
  anyText,
  flag,
  indexBelow,
  showInPanel,
  showNewBoard,
  showPanel,
  type TableContext,
} from '../../../kit/actions.js';
import type { TableType } from '../../../kit/game.js';
import { stepped } from '../../../kit/private-table.js';
import type { Position } from '../engine/tiles.js';
import { MAX_ROW } from '../engine/typed-table.js';
import { jobs } from '../jobs.js';
import { refuse } from '../messages/index.js';
import { codesListed } from '../screens/hints.js';
import {
  type SeenSolver,
  solverCodesPage,
  solverExposurePage,
  solverScreens,
  solverTilePage,
  tableForm,
} from '../screens/solver.js';
import { MAX_SEATS } from '../table/lobby.js';
import { type Solver, type SolverView, solver, withJokers, withText } from '../table/solver.js';
import { guardSolver } from './solver-guard.js';

type Context = TableContext<Solver, SolverView>;

const action = actionsOn<Solver, SolverView>();
const aSeat = indexBelow(MAX_SEATS);

export const solverTable: TableType<Solver, SolverView> = {
  ruleset: solver,
  screens: solverScreens,
  isTool: true,
  checkHint: () => {},
  actions: {
    hint: anyStep(action([], showPanel)),
    'ask-edit': action([], async (table) => {
      await guardSolver(table);
      return { type: 'form', form: tableForm(await table.see(), await table.look()) };
    }),
    edit: action([anyText], (table, text) => update(table, (state) => withText(state, text))),
    jokers: action([flag], (table, on) => update(table, (state) => withJokers(state, on))),
    drop: action([], (table) => update(table, (state) => ({ ...state, unread: null }))),
    tile: action([aSeat, indexBelow(MAX_ROW)], async (table, seat, position) => {
      const [seen, game] = await asPressed(table);
      return showInPanel(table, (_newest, look) => solverTilePage(seen, look, game, { seat, position }));
    }),
    codes: action([aSeat], async (table, seat) => {
      const [seen, game] = await asPressed(table);
      if (seat >= game.rows.length) refuse('unknown-control');
      table.charge();
      const codes = await table.runJob(jobs.possibleCodes, game, seat, codesListed(await table.look()));
      return showInPanel(table, (_newest, look) => solverCodesPage(seen, look, game, seat, codes));
    }),
    exposure: action([], async (table) => {
      const [seen, game] = await asPressed(table);
      return showInPanel(table, (_newest, look) => solverExposurePage(seen, look, game));
    }),
  },
};

export async function startSolver(context: ActionContext, text: string, jokers: boolean | null): Promise<Answers> {
  await guardSolver(context);
  const state = withText({ player: context.member, step: 0, jokers, table: null, unread: null }, text);
  const table = await context.open(solverTable, { state, private: true });
  return table ? showNewBoard(table) : [];
}

async function update(table: Context, change: (state: Solver) => Solver): Promise<Answer> {
  await guardSolver(table);
  table.charge();
  await table.move((state) => stepped(change(state)));
  return showPanel(table);
}

/** The position that the pressed control was drawn for. After an edit its letters may mean other tiles. */
async function asPressed(table: Context): Promise<[SeenSolver, Position]> {
  await guardSolver(table);
  await table.move((state) => state);
  const seen = await table.see();
  return [seen, seen.view.position ?? refuse('outdated')];
}
