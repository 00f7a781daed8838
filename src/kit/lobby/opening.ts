import { isDeepStrictEqual } from 'node:util';
import { idAfter } from '../actions.js';
import { type Answer, type Answers, showInPanel, showNewBoard, showPage, showPanel } from '../answers.js';
import type { ActionContext, Opening, TableContext } from '../contexts.js';
import type { TableType } from '../game.js';
import { isForgotten, type Person } from '../person.js';
import { Refusal, refuse } from '../refusal.js';
import { line, type Screen } from '../screen.js';
import { peopleOf } from '../seats.js';
import { isMatchUnderWay } from '../series.js';
import { common, type Reader } from '../translator.js';
import { join, newLobby, nextLobby, start } from './rules.js';
import { noSeatPage } from './screens.js';
import type { Lobby, LobbyView, Seating } from './state.js';

// How a member gets to a table: a new one, the one for whom a full lobby has no seat, or a rematch.

/** What the lobby's actions need to know of a game. */
export interface LobbyGame<State extends Lobby, View extends LobbyView, Options = unknown> {
  readonly seating: Seating<State>;
  /** Who may open a rematch. If only the players may, the rematch of one person and bots needs no lobby. */
  readonly rematchBy: 'players' | 'anyone';
  /** The lobby offers matches to a number of wins. */
  readonly hasMatches?: boolean;
  /** What another table or a rematch takes over. */
  optionsOf(view: View): Options;
  /** `last` is the game before, if this is a rematch. */
  newState(lobby: Lobby, options: Options, last?: View): State;
  threadName(reader: Reader, host: Person): string;
  /** Whether the member whose press began the game gets their panel at once. A ping would bury it. */
  opensPanel(view: View): boolean;
}

/** Refusals after which the member is offered another table. */
const NO_SEAT = ['table-full', 'seats-held', 'removed', 'match-under-way'];

/** Shows a new lobby, or a game that has begun already with its panel. Undefined if the table exists. */
export async function openTable<State extends Lobby, View extends LobbyView>(
  game: LobbyGame<State, View>,
  context: ActionContext,
  type: TableType<State, View>,
  opening: Opening<State>,
): Promise<Answer[] | undefined> {
  const isLobby = game.seating.stage(opening.state) === 'lobby';
  const thread = isLobby ? game.threadName(await context.publicLook(), context.member) : undefined;
  const table = await context.open(type, { ...opening, thread });
  return table && (isLobby ? [showNewBoard(table)] : [showNewBoard(table), showPanel(table, 'new-message')]);
}

/** Undefined once the member is seated. Otherwise the page that says why they are not. */
export async function takeSeat<State extends Lobby, View extends LobbyView>(
  { seating }: LobbyGame<State, View>,
  table: TableContext<State, View>,
): Promise<Answer | undefined> {
  try {
    await table.changeAtAnyStep((state) => join(seating, state, table.member, table.random));
    return undefined;
  } catch (error) {
    if (!(error instanceof Refusal && NO_SEAT.includes(error.reason))) throw error;
    return showPage(table, (tableView, look) => noSeatPage(tableView, look, error.explain(look)));
  }
}

/** Whoever asks first opens a lobby with the same options, and the next ones join it until that is full too. */
export async function anotherTable<State extends Lobby, View extends LobbyView>(
  game: LobbyGame<State, View>,
  full: TableContext<State, View>,
): Promise<Answers> {
  const { view: first } = await full.loadView();
  if (first.seat !== null && first.stage !== 'over') refuse('already-seated');
  await full.checkCompany([]);
  const [options, { wins }] = [game.optionsOf(first), first.series];
  const state = game.newState(newLobby(full.member, [], wins), options);
  const seated = (): Screen => line(common(full.reader, 'lobby.joinedAnother'));
  for (let id = idAfter(full.id, 'overflow'); ; id = idAfter(id, 'overflow')) {
    const next = full.at(full.type, id);
    const opened = !(await next.exists()) && (await openTable(game, full, full.type, { state, id }));
    if (opened) return [...opened, showPage(full, seated)];
    const { closed, view } = await next.loadView();
    const isSame = isDeepStrictEqual(game.optionsOf(view), options) && view.series.wins === wins;
    const isOpen = !closed && view.stage === 'lobby' && view.host !== null;
    if (isOpen && (view.seat !== null || (isSame && !(await takeSeat(game, next)))))
      return showPage(full, seated, 'in-place');
  }
}

/** Whoever asks first opens the next table, and for the others the same press says that they are ready. */
export async function rematch<State extends Lobby, View extends LobbyView>(
  game: LobbyGame<State, View>,
  old: TableContext<State, View>,
): Promise<Answers> {
  const { view: finished } = await old.loadView();
  if (finished.stage !== 'over') refuse('not-finished');
  if (finished.seat === null && game.rematchBy === 'players') refuse('not-seated');
  const { next, last } = await endOfSeries(old, finished);
  if (!(await next.exists())) {
    const opening = { state: await rematchState(game, old, last), id: next.id, follows: old.id };
    const opened = await openTable(game, old, old.type, opening);
    if (opened) return opened;
  }
  const { view } = await next.loadView();
  if (view.stage !== 'lobby' && view.seat === null) refuse('rematch-begun');
  const isWanted = view.stage === 'lobby' && (view.seat === null || view.unready.includes(old.member.id));
  const refused = isWanted && (await takeSeat(game, next));
  if (refused) return refused;
  if ((await next.loadView()).view.stage !== 'lobby') return showPanel(next, 'new-message');
  return showInPanel(next, (_tableView, look) => line(common(look, 'lobby.joinedRematch')));
}

async function rematchState<State extends Lobby, View extends LobbyView>(
  game: LobbyGame<State, View>,
  context: ActionContext,
  last: View,
): Promise<State> {
  const { member, random } = context;
  const isForPlayers = game.rematchBy === 'players' || isMatchUnderWay(last.series);
  if (last.seat === null && isForPlayers) refuse('not-seated');
  const others = peopleOf(last).filter(({ id }) => id !== member.id);
  const skipsLobby = isForPlayers && others.length === 0;
  if (!skipsLobby) await context.checkCompany([]);
  const willing = await Promise.all(others.map((one) => !isForgotten(one) && context.takesInvitations(one)));
  const unwilling = others.filter((_, index) => !willing[index]).map(({ id }) => id);
  const lobby = game.newState(nextLobby(last, member.id, unwilling), game.optionsOf(last), last);
  const state = join(game.seating, lobby, member, random);
  return skipsLobby && game.seating.stage(state) === 'lobby' ? start(game.seating, state, random) : state;
}

/** The first later table that is not there yet or still goes on, and the last finished game before it. */
async function endOfSeries<State, View extends LobbyView>(
  table: TableContext<State, View>,
  last: View,
): Promise<{ next: TableContext<State, View>; last: View }> {
  const next = table.at(table.type, idAfter(table.id, 'next'));
  if (!(await next.exists())) return { next, last };
  const { closed, view } = await next.loadView();
  if (view.stage === 'over') return endOfSeries(next, view);
  return closed || view.host === null ? endOfSeries(next, last) : { next, last };
}
