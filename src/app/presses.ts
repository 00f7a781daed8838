import type { Answers } from '../kit/answers.js';
import { entryOf } from '../kit/arguments.js';
import type { TableType } from '../kit/game.js';
import { escaped } from '../kit/person.js';
import { hasChannelRoute } from '../kit/place-traits.js';
import { Refusal, refuse } from '../kit/refusal.js';
import { withNotice } from '../kit/screen.js';
import { common } from '../kit/translator.js';
import { noticeFor } from './answers.js';
import type { RequestContext, TableRequestContext } from './context.js';
import { dailySettingsPress } from './daily-settings.js';
import { DistantTable, distantAddress } from './distant-table.js';
import { schedulePress } from './events.js';
import { gamesPress, offerNextGame, waitsForMember } from './games.js';
import { showHelp } from './help.js';
import { dailyPress, leaderboardPress } from './leaderboard.js';
import { noteBotRemoval } from './places.js';
import { privacyPress } from './privacy.js';
import { serverPress, settingsPress } from './settings.js';
import { standingsSettingsPress } from './standings-settings.js';
import { statsPress } from './stats.js';
import { streakSettingsPress } from './streak-settings.js';
import { TABLE_ACTIONS } from './table-actions.js';

/** Handles a press. `args` are the parts of its custom id after the first. */
type Press = (context: RequestContext, args: readonly string[]) => Answers | Promise<Answers>;

/** By the first part of a custom id. Any other names a type of table or a daily. */
export const ROUTES: Record<string, Press> = {
  which: pressChosen,
  help: (context, [topic, page]) => showHelp(context, topic, page),
  start: (context, [game, name]) =>
    entryOf(context.app.games.find((one) => one.name === game)?.starts ?? {}, name)(context),
  leaderboard: leaderboardPress,
  games: (context, args) => gamesPress(context, args, (parts) => routed(context, parts)),
  stats: statsPress,
  'daily-settings': dailySettingsPress,
  'standings-settings': standingsSettingsPress,
  settings: settingsPress,
  streak: streakSettingsPress,
  server: serverPress,
  privacy: privacyPress,
  'schedule-event': schedulePress,
};

export function press(context: RequestContext, parts: readonly string[]): Promise<Answers> {
  const [route, , , action = ''] = parts;
  const repeats = typeNamed(context, route)?.actions[action]?.repeatable === true;
  return context.app.doubleTaps.guard(context.request, repeats, () => routed(context, parts));
}

/** The press that a command stands for. No message says which game it is for, so a refusal does. */
export async function pressChosen(context: RequestContext, parts: readonly string[]): Promise<Answers> {
  const { app, member, request, server } = context;
  try {
    return await routed(context, parts);
  } catch (error) {
    const table = app.tables.repository.live({ server, id: parts[1] ?? '' })?.value;
    throw error instanceof Refusal && table && error.reason !== 'not-seated'
      ? namingGame(app.screens.label(table, request, member.id), error)
      : error;
  }
}

export function namingGame(label: string, refusal: Refusal): Refusal {
  return new Refusal(refusal.reason, (reader) =>
    common(reader, 'table.named', { game: escaped(label), words: refusal.explain(reader) }),
  );
}

function typeNamed({ app }: RequestContext, name: string | undefined): TableType | undefined {
  return app.screens.types.find(({ ruleset }) => ruleset.name === name);
}

function routed(context: RequestContext, [route, ...args]: readonly string[]): Answers | Promise<Answers> {
  const type = typeNamed(context, route);
  return type ? pressAtTable(context, type, args) : pressElsewhere(context, route, args);
}

/** By the first part of a custom id, the page that a control leads to if this version does not know it. */
const HOME_PAGES: Record<string, string[]> = {
  settings: ['settings', 'show'],
  streak: ['streak', 'show'],
  server: ['server', 'show'],
  'daily-settings': ['server', 'show'],
  'standings-settings': ['server', 'show'],
  privacy: ['privacy', 'show'],
  games: ['games'],
};

async function pressElsewhere(context: RequestContext, route = '', args: readonly string[]): Promise<Answers> {
  try {
    const daily = context.app.dailies.find(({ id }) => id === route);
    return await (daily ? dailyPress(context, daily, args) : entryOf(ROUTES, route)(context, args));
  } catch (error) {
    if (!(error instanceof Refusal && error.reason === 'unknown-control')) throw error;
    const [home, ...page] = Object.hasOwn(HOME_PAGES, route) ? entryOf(HOME_PAGES, route) : ['help'];
    const notice = error.explain(context.request);
    return [await entryOf(ROUTES, home)(context, page)]
      .flat()
      .map((one) =>
        one.type === 'private' ? { ...one, draw: async () => withNotice(await one.draw(), notice) } : one,
      );
  }
}

/** Routes `table:step:action:arguments` to an action of the table's type, or to one that every table has. */
async function pressAtTable(
  context: RequestContext,
  type: TableType,
  [id = '', step, name = '', ...args]: readonly string[],
): Promise<Answers> {
  const distant = distantAddress(id);
  if (distant) return pressAtDistantTable(await DistantTable.at(context, type, distant, step ?? ''), name, args);
  if (!/^[\w-]{1,40}$/.test(id)) refuse('unknown-control');
  const table = context.at(type, id, step);
  const pressedAt = Date.now();
  // Asked first, since any other press must reach the table's queue without waiting, to keep its order.
  if (context.app.scheduler.isOverdue(table)) await context.app.scheduler.endIfOverdue(table);
  try {
    const noting = noteBotRemoval(context, table);
    if (noting) await noting;
    const wasAwaited = waitsForMember(table);
    const answers = await runAction(table, name, args);
    return wasAwaited && !waitsForMember(table) ? [answers, await offerNextGame(context)].flat() : answers;
  } catch (error) {
    const { request } = context;
    // Without a channel route the board may have changed while no token reached it, so even a refused press redraws it.
    // A menu keeps a refused pick selected until its board is redrawn.
    const needsRedraw = !hasChannelRoute(request.where) || request.responder.leavesSelection;
    const redraws = error instanceof Refusal && needsRedraw && request.source?.private === false;
    return { type: 'table', table, notice: redraws ? error.explain(request) : noticeFor(request, error) };
  } finally {
    await context.app.tables.touch(table, context.member.id, pressedAt);
  }
}

function runAction(table: TableRequestContext, name: string, args: readonly string[]): Answers | Promise<Answers> {
  return Object.hasOwn(TABLE_ACTIONS, name)
    ? entryOf(TABLE_ACTIONS, name)(table)
    : entryOf(table.type.actions, name).run(table, args);
}

/** `fetch` would bring the table here, and is the one action that changes a table other than through its context. */
function pressAtDistantTable(table: DistantTable, name: string, args: readonly string[]): Answers | Promise<Answers> {
  return name === 'fetch' ? refuse('played-elsewhere') : runAction(table, name, args);
}
