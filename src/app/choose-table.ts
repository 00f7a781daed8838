import type { Answers } from '../kit/answers.js';
import type { TableType } from '../kit/game.js';
import { hasPerson } from '../kit/person.js';
import { Refusal, refuse } from '../kit/refusal.js';
import type { TableView } from '../kit/ruleset.js';
import { OPTION_LIMIT, parseCustomId, pressId } from '../kit/screen.js';
import { awaitedAt, duePingAt, isOver, RETIRE_AFTER, touchedAt } from '../tables/progress.js';
import type { Table } from '../tables/table.js';
import type { RequestContext } from './context.js';
import { namingGame, pressChosen } from './presses.js';
import { refusedWithOthers, whichTable } from './screens/tables.js';

/** The press that a command stands for at one table, as its member sees it. It refuses if the table would. */
export type PressAt<View = unknown> = (
  tableView: TableView<View>,
  table: Table,
) => [action: string, ...args: (string | number)[]];

export function isAwaited({ app, member }: RequestContext, table: Table): boolean {
  return hasPerson(awaitedAt(app.tables.repository.rulesetOf(table), table), member.id);
}

/** A game that went from a channel to a thread is still one of that channel. */
export function belongsTo({ channel, signpost }: Table, asked: string): boolean {
  return channel === asked || signpost?.channel === asked;
}

/** The member's games and invitations in this channel, and games that have just ended for them. Last touched first. */
export function tablesHere(context: RequestContext): Table[] {
  const { app, member, request, server } = context;
  const hasJustEnded = (table: Table): boolean => {
    const ruleset = app.tables.repository.rulesetOf(table);
    const endedAt = isOver(ruleset, table) ? table.movedAt : touchedAt(table, member.id);
    return hasPerson(ruleset.people(table.state), member.id) && Date.now() - endedAt < RETIRE_AFTER;
  };
  const here = app.tables.repository.liveIn(server).filter((table) => belongsTo(table, request.where.channel));
  return lastTouchedFirst(
    context,
    here.filter((table) => isAwaited(context, table) || hasJustEnded(table)),
  );
}

/** The same, and if none of them is in play, those elsewhere in the server, where a channel may have been deleted. */
export function tablesNear(context: RequestContext): Table[] {
  const here = tablesHere(context);
  if (here.some((table) => isAwaited(context, table))) return here;
  const elsewhere = context.app.tables.repository.liveIn(context.server).filter((table) => isAwaited(context, table));
  return [...here, ...lastTouchedFirst(context, elsewhere)];
}

/** A press on Rematch can touch the old table and the new in one millisecond, so the newer wins a tie. */
export function lastTouchedFirst({ member }: RequestContext, tables: Table[]): Table[] {
  const touched = (table: Table): number => touchedAt(table, member.id);
  return tables.sort((a, b) => touched(b) - touched(a) || b.openedAt - a.openedAt);
}

/** What a command stands for at one type of table. */
export type Meaning = { type: TableType; pressAt: PressAt };

export function meaningAt<State, View>(type: TableType<State, View>, pressAt: PressAt<View>): Meaning {
  // It is asked only about tables of this type, so each view is of its kind.
  return { type, pressAt: pressAt as PressAt };
}

/** A command for some types of table. */
export function commandAt(context: RequestContext, ...meanings: Meaning[]): Promise<Answers> {
  const meaningOf = (table: Table): Meaning | undefined =>
    meanings.find(({ type }) => type.ruleset.name === table.game);
  const tables = tablesHere(context).filter(meaningOf);
  return commandAmong(
    context,
    tables,
    (tableView, table) => meaningOf(table)?.pressAt(tableView, table) ?? refuse('no-game-here'),
  );
}

/**
 * Turns a command into a press at the first of the tables. It never goes to another by elimination: if the first
 * refuses it, the others that would take it are offered, and if the first and another would both take it, it asks.
 * It also asks if another table has pinged the member since they touched the first, and refuses the command.
 */
export async function commandAmong(
  context: RequestContext,
  tables: readonly Table[],
  pressAt: PressAt,
): Promise<Answers> {
  const { app, member, request } = context;
  const [meant = refuse('no-game-here'), ...others] = tables.slice(0, OPTION_LIMIT).map((table) => {
    const tableView = app.screens.tableView(table, member.id);
    const { label, detail } = app.screens.typeOf(table).screens;
    const choice = {
      table,
      label: label(tableView, request),
      detail: detail?.(tableView, request),
      idleFor: Date.now() - table.movedAt,
    };
    try {
      return { ...choice, id: pressId(tableView, ...pressAt(tableView, table)) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { ...choice, refusal: error };
    }
  });
  const willing = others.filter((other) => 'id' in other);
  if ('refusal' in meant) {
    const refusal = namingGame(meant.label, meant.refusal);
    if (willing.length === 0) throw refusal;
    return { type: 'question', screen: refusedWithOthers(request, refusal.explain(request), willing) };
  }
  if (willing.length > 0) return { type: 'question', screen: whichTable(request, [meant, ...willing]) };
  const pinging = others.find(({ table }) => hasPingedSince(context, table, touchedAt(meant.table, member.id)));
  if (!pinging || !('refusal' in pinging)) return pressChosen(context, parseCustomId(meant.id));
  const refusal = namingGame(pinging.label, pinging.refusal).explain(request);
  return { type: 'question', screen: refusedWithOthers(request, refusal, [meant]) };
}

/** A ping is not stored as a touch, since a touch after a ping counts as its answer. */
function hasPingedSince(context: RequestContext, table: Table, time: number): boolean {
  const due = duePingAt(context.app.tables.repository.rulesetOf(table), table);
  const isForMember = isAwaited(context, table) && hasPerson(due?.people ?? [], context.member.id);
  return isForMember && (table.ping?.movedAt ?? 0) > time;
}
