import { installLink } from '../discord/permissions.js';
import {
  type Answer,
  type Answers,
  type Placement,
  showInPanel,
  showNewBoard,
  showPage,
  showPanel,
  showPrivately,
  showReadably,
} from '../kit/answers.js';
import type { TableContext } from '../kit/contexts.js';
import { escaped, hasPerson } from '../kit/person.js';
import { Refusal, refuse } from '../kit/refusal.js';
import type { TableView } from '../kit/ruleset.js';
import { line, withNotice } from '../kit/screen.js';
import { common, type Reader, type Values } from '../kit/translator.js';
import { awaitedAt, isOver, isSimultaneous, isSolitary } from '../tables/progress.js';
import type { Table, Whereabouts } from '../tables/table.js';
import type { App } from './app.js';
import { findTable, type TableRequestContext } from './context.js';
import { needsReadablePanel } from './own-board.js';
import { requirePosting, requireUnlocked } from './places.js';
import { tableMenu } from './screens/table-menu.js';
import { leaveQuestion, textCopy } from './screens/tables.js';

/** The actions that every type of table has. */
export const TABLE_ACTIONS: Record<string, (table: TableRequestContext) => Answers | Promise<Answers>> = {
  board: showReadably,
  panel: showPanel,
  text: (table) =>
    showPage(
      table,
      (tableView, look) =>
        textCopy(
          look,
          tableView,
          table.type.screens.panel(tableView, {
            language: look.language,
            lacksCommands: look.lacksCommands,
            style: 'text',
          }),
        ),
      'in-place',
    ),
  fetch: fetchBoard,
  menu,
  'ask-leave': (table) => askToLeave(table, 'new-message'),
  async stay(table) {
    await requireInPlay(table);
    return showPage(
      table,
      (tableView, look) => line(common(look, 'leave.stayed', namedIn(table, tableView, look))),
      'in-place',
    );
  },
  async leave(table) {
    // Named as it was left: the bots may play on.
    const left = await table.loadView();
    try {
      await table.moveAtStep((state) => table.type.ruleset.leave(state, table.member.id, table.random));
    } catch (error) {
      // Leaving may cost more by now than the question said.
      if (!(error instanceof Refusal && error.reason === 'outdated')) throw error;
      await requireInPlay(table);
      return askToLeave(table, 'in-place', common(table.request, 'leave.askedAgain'));
    }
    // A private game has no board that would show how it ended.
    if (left.private) return showPanel(table);
    return showInPanel(table, (_, look) => line(common(look, 'leave.left', namedIn(table, left, look))));
  },
};

async function requireInPlay(context: TableRequestContext): Promise<void> {
  if (isOver(context.type.ruleset, await findTable(context, context))) refuse('table-over');
}

function namedIn({ type }: TableContext, tableView: TableView, reader: Reader): Values {
  return { game: escaped(type.screens.label(tableView, reader)) };
}

/** Settings and privacy stay within reach after the table is deleted. */
async function menu(table: TableRequestContext): Promise<Answer> {
  const { app, member, request, type } = table;
  const offer = {
    game: app.games.find(({ tables }) => tables.includes(type))?.name,
    installLink: request.installer && request.installer !== member.id ? installLink(request.application) : undefined,
  };
  if (!(await table.exists())) return showPrivately(tableMenu(request, offer));
  const awaited = hasPerson(awaitedAt(type.ruleset, await findTable(table, table)), member.id);
  return showPage(table, (tableView, look) =>
    tableMenu(look, { ...offer, table: { tableView, label: type.screens.label(tableView, look), isAwaited: awaited } }),
  );
}

async function askToLeave(table: TableRequestContext, placement: Placement, notice?: string): Promise<Answer> {
  const record = await findTable(table, table);
  if (isOver(table.type.ruleset, record)) refuse('outdated');
  const { channel } = record;
  const elsewhere = channel === table.request.where.channel ? undefined : channel;
  return showPage(
    table,
    (tableView, look) => withNotice(leaveQuestion(look, table.type.screens, tableView, elsewhere), notice),
    placement,
  );
}

async function fetchBoard(context: TableRequestContext): Promise<Answers> {
  const { app, member, request } = context;
  const table = app.tables.repository.live(context)?.value ?? refuse('table-over');
  if (!hasPerson(app.tables.repository.namedAt(table), member.id)) refuse('not-seated');
  const moves = table.channel !== request.where.channel;
  if (moves && !(await isMovable(app, table))) refuse('elsewhere', { channel: `<#${table.channel}>` });
  const home = moves && !table.private ? await homeFor(context, table) : undefined;
  if (home) {
    context.countCostlyRequest();
    await app.tables.amend(table, (newest) => ({ ...newest, ...home }));
    return showNewBoard(context);
  }
  requireUnlocked(request);
  if (moves && !isSolitary(app.tables.repository.rulesetOf(table), table)) await requirePosting(context);
  context.countCostlyRequest();
  if (moves) await app.tables.amend(table, (newest) => ({ ...newest, ...request.where }));
  const { ruleset } = context.type;
  // Where everyone moves at once, a player's own board is their panel.
  const movesAtOnce = isSimultaneous(ruleset, table) && hasPerson(ruleset.playing(table.state), member.id);
  const hasOwnBoard = movesAtOnce || (await needsReadablePanel(context, table));
  return hasOwnBoard ? [showNewBoard(context), showPanel(context, 'new-message')] : showNewBoard(context);
}

/** A board goes to the games channel instead of here, unless its player could not go on there. */
async function homeFor(context: TableRequestContext, table: Table): Promise<Whereabouts | undefined> {
  const { boards } = context.app;
  const home = await context.gamesChannel();
  if (!home || home.hiddenFrom) return undefined;
  if (table.channel !== home.where.channel) return home.where;
  await boards.verify(table);
  return boards.isStalled(table) ? undefined : home.where;
}

/** A table follows its player to another channel only if that takes it from nobody. */
async function isMovable({ tables, boards }: App, table: Table): Promise<boolean> {
  if (isSolitary(tables.repository.rulesetOf(table), table)) return true;
  await boards.verify(table);
  return boards.isStalled(table);
}
