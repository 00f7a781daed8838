import { type Answer, type Answers, showPrivately } from '../kit/answers.js';
import { indexBelow, optional } from '../kit/arguments.js';
import { refuse } from '../kit/refusal.js';
import { parseCustomId, pressId, type Screen } from '../kit/screen.js';
import { nearestPage } from '../kit/table-screens.js';
import { finishedGamesOf } from '../tables/member-games.js';
import { isSolitary, waitsFor } from '../tables/progress.js';
import { isTableOf, type Table, tableKey } from '../tables/table.js';
import type { RequestContext, TableRequestContext } from './context.js';
import { distantAddress, distantId } from './distant-table.js';
import { dailyButtons, finishedPage, GAMES_A_PAGE, type ListedGame, nextGameLine, openPage } from './screens/games.js';

const FINISHED_LISTED = 50;
const aPage = optional(indexBelow(1000));

type Press = (parts: readonly string[]) => Answers | Promise<Answers>;

/** `games`, `games:open:PAGE`, `games:finished:PAGE` or `games:review:PAGE:TABLE`. `press` routes a custom id. */
export async function gamesPress(
  context: RequestContext,
  [name = 'open', page, table = '']: readonly string[],
  press: Press,
): Promise<Answers> {
  const number = aPage(page) ?? 1;
  if (name === 'open') return showOpenGames(context, number);
  if (name !== 'finished' && name !== 'review') refuse('unknown-control');
  const list = showPrivately(await finishedGames(context, number));
  if (name === 'finished') return list;
  const review = [await press(await reviewPress(context, table))].flat();
  // The list stays, so that the next game can be picked from it.
  return [list, ...review.map((one): Answer => (one.type === 'private' ? { ...one, placement: 'new-message' } : one))];
}

/** Those that wait for the member come first, by their deadlines, and then by how long they have waited. */
async function sortedOpenGames(context: RequestContext): Promise<{ table: Table; isWaiting: boolean }[]> {
  const { app, member } = context;
  const deadlineOf = ({ deadline }: Table): number => deadline ?? Number.MAX_SAFE_INTEGER;
  return (await app.memberTables.open(member.id))
    .map((table) => ({ table, isWaiting: waitsFor(app.tables.repository.rulesetOf(table), table, member.id) }))
    .sort(
      (a, b) =>
        Number(b.isWaiting) - Number(a.isWaiting) ||
        deadlineOf(a.table) - deadlineOf(b.table) ||
        a.table.movedAt - b.table.movedAt,
    );
}

export async function showOpenGames(context: RequestContext, asked = 1): Promise<Answer> {
  const all = await sortedOpenGames(context);
  const { shown, ...paging } = pageOf(all, asked);
  const games = shown.map(({ table, isWaiting }) => ({ ...listed(context, table), isWaiting }));
  const dailies = dailyButtons(context.app.dailies, context.reader, await context.today());
  return showPrivately(openPage(context.reader, games, paging, dailies));
}

async function finishedGames(context: RequestContext, asked: number): Promise<Screen> {
  const { app, member } = context;
  const { shown, ...paging } = pageOf(await finishedGamesOf(app.store, member.id, FINISHED_LISTED), asked);
  const games = (await app.memberTables.load(shown)).map((table) => listed(context, table));
  return finishedPage(context.reader, games, paging);
}

function pageOf<T>(all: readonly T[], asked: number): { shown: T[]; page: number; pages: number } {
  const pages = Math.ceil(all.length / GAMES_A_PAGE);
  const page = nearestPage(asked, pages);
  return { shown: all.slice((page - 1) * GAMES_A_PAGE, page * GAMES_A_PAGE), page, pages };
}

function listed({ app, member, reader }: RequestContext, table: Table): ListedGame {
  const { server, channel, board, deadline, timeLeft, results } = table;
  const sides = results?.at(-1) ?? [];
  const own = sides.find(({ members }) => members.includes(member.id));
  const isShared = sides.filter(({ place }) => place === 1).length > 1;
  return {
    id: distantId(table),
    label: app.screens.label(table, reader, member.id),
    where: { server, channel, board },
    // A clock that stands still has no deadline to show.
    deadline: timeLeft === undefined ? deadline : null,
    playedAt: table.playedAt ?? table.movedAt,
    outcome: own && (own.place > 1 ? 'lost' : isShared ? 'drawn' : 'won'),
  };
}

async function reviewPress(context: RequestContext, id: string): Promise<string[]> {
  const { app, member, server } = context;
  const [table = refuse('no-table')] = await app.memberTables.load([distantAddress(id) ?? refuse('unknown-control')]);
  const tableView = app.screens.tableView(table, member.id);
  const [action, ...args] = app.screens.typeOf(table).review?.(tableView) ?? ['panel'];
  return parseCustomId(pressId({ ...tableView, id: table.server === server ? table.id : id }, action, ...args));
}

export function waitsForMember(at: TableRequestContext): boolean {
  const table = at.app.tables.repository.live(at)?.value;
  const { ruleset } = at.type;
  return !!table && isTableOf(ruleset, table) && !ruleset.unlisted && waitsFor(ruleset, table, at.member.id);
}

/**
 * The most urgent game in which other people wait for the member. Each of its turns is offered once, so that a game
 * which they leave for later does not interrupt every move of a quick one.
 */
export async function offerNextGame(context: RequestContext): Promise<Answer[]> {
  const { app, member, reader } = context;
  // The move is saved, so its answer must not fail over this.
  const games = await sortedOpenGames(context).catch(() => []);
  const offerOf = (table: Table): string => `${member.id}:${tableKey(table)}:${table.movedAt}`;
  const next = games.find(
    ({ table, isWaiting }) =>
      isWaiting && !isSolitary(app.tables.repository.rulesetOf(table), table) && !app.offeredGames.has(offerOf(table)),
  );
  if (!next) return [];
  app.offeredGames.set(offerOf(next.table), true);
  return [showPrivately(nextGameLine(reader, listed(context, next.table)), 'new-message')];
}
