import { isChat } from '../discord/request.js';
import { type Answer, showPrivately } from '../kit/answers.js';
import { entryOf, flag, oneOf, type Parser } from '../kit/arguments.js';
import { CLOCKS, type Defaults, type MemberOption, type ServerOption } from '../kit/game.js';
import { hasChannelRoute } from '../kit/place-traits.js';
import { refuse } from '../kit/refusal.js';
import { OPTION_LIMIT, type Screen, withNotice } from '../kit/screen.js';
import { common, languages } from '../kit/translator.js';
import { changeDefaults, defaultsOf, type Preferences } from '../settings/settings.js';
import { closedAs, isOver } from '../tables/progress.js';
import type { Table } from '../tables/table.js';
import type { App } from './app.js';
import type { RequestContext } from './context.js';
import { offersDailyPost } from './daily-settings.js';
import { endQuestion, ownSettings, resetQuestion, serverSettings, UNCHOSEN } from './screens/settings.js';
import { streakSettingsOf } from './streak-settings.js';

const CHANGES: Record<string, Parser<Partial<Preferences>>> = {
  style: (value) => ({ style: oneOf(['emoji', 'text'] as const)(value) }),
  pings: (value) => ({ pings: flag(value) }),
  invitable: (value) => ({ invitable: flag(value) }),
  confirms: (value) => ({ confirms: flag(value) }),
  language: (value) => ({ language: chosenLanguage(value) }),
};

function chosenLanguage(value: string | undefined): string | undefined {
  return value === UNCHOSEN ? undefined : oneOf(languages())(value);
}

export async function settingsPress(context: RequestContext, [name, value]: readonly string[]): Promise<Answer> {
  const { app, request, server } = context;
  const { id } = request.member;
  const options = memberOptions(app);
  const option = options.find((one) => one.name === name);
  if (option) {
    const chosen = { ...(await app.members.load(id)).options, [option.name]: oneOf(option.values)(value) };
    await app.members.change(id, { options: chosen });
  } else if (name !== 'show') await app.members.change(id, entryOf(CHANGES, name)(value));
  const preferences = await app.members.load(id);
  const reader = { language: preferences.language ?? request.clientLanguage, lacksCommands: request.lacksCommands };
  const offers = { serverSettings: request.managesServer, chatZone: isChat(server) };
  return showPrivately(ownSettings(reader, preferences, options, await streakSettingsOf(context), offers));
}

export function memberOptions({ games }: App): MemberOption[] {
  return games.flatMap((game) => game.memberOptions ?? []);
}

const SERVER_PAGES: Record<string, (context: RequestContext, value: string | undefined) => Promise<Screen>> = {
  show: serverPage,
  'set-up': (context) => changeServer(context, { isSetUp: true }),
  clock: (context, seconds) => changeServer(context, { clock: oneOf(CLOCKS)(seconds) }),
  threads: (context, on) => changeServer(context, { threads: flag(on) }),
  async language(context, value) {
    const page = await changeServer(context, { language: chosenLanguage(value) });
    context.app.dailyPosts.refresh(context.server);
    return page;
  },
  async 'ask-end'(context, id) {
    const table = tableInPlay(context, id);
    return endQuestion(context.request, table.id, context.app.screens.label(table, context.request));
  },
  async end(context, id) {
    await context.app.tables.amend(tableInPlay(context, id), (table, ruleset) =>
      isOver(ruleset, table) ? refuse('table-over') : closedAs('ended', table, Date.now()),
    );
    return withNotice(await serverPage(context), common(context.request, 'server.ended'));
  },
  'ask-reset': async ({ request }) => resetQuestion(request),
  async reset(context) {
    context.countCostlyRequest();
    await context.app.erasure.resetStandings(context.server);
    context.app.dailyPosts.refresh(context.server);
    return withNotice(await serverPage(context), common(context.request, 'server.wasReset'));
  },
};

/** The permission is checked on every press, since it can be lost while the panel is open. */
export async function serverPress(context: RequestContext, [name, value]: readonly string[]): Promise<Answer> {
  if (!context.request.managesServer) refuse('not-manager');
  const option = serverOptions(context).find((one) => one.name === name);
  const page = option
    ? changeServer(context, { [option.name]: oneOf(option.values)(value) })
    : entryOf(SERVER_PAGES, name)(context, value);
  return showPrivately(await page);
}

function serverOptions({ app }: RequestContext): ServerOption[] {
  return app.games.flatMap((game) => game.serverOptions ?? []);
}

async function changeServer(context: RequestContext, change: Partial<Defaults>): Promise<Screen> {
  await changeDefaults(context.app.store, context.server, change);
  return serverPage(context);
}

async function serverPage(context: RequestContext): Promise<Screen> {
  const { app, request } = context;
  const here = (table: Table): number => Number(table.channel === request.where.channel);
  const tables = publicTables(context)
    .sort((a, b) => here(b) - here(a) || a.movedAt - b.movedAt)
    .slice(0, OPTION_LIMIT)
    .map((table) => ({ label: app.screens.label(table, request), idleFor: Date.now() - table.movedAt, id: table.id }));
  const defaults = await defaultsOf(app.store, context.server);
  return serverSettings(request, defaults, serverOptions(context), tables, {
    dailyPost: offersDailyPost(context),
    posting: hasChannelRoute(request.where),
  });
}

/** A private game is in nobody's way, and ending a daily would cost its player their one attempt. */
function publicTables({ app, server }: RequestContext): Table[] {
  return app.tables.inPlay(server).filter((table) => !table.private);
}

function tableInPlay(context: RequestContext, id: string | undefined): Table {
  return publicTables(context).find((table) => table.id === id) ?? refuse('table-over');
}
