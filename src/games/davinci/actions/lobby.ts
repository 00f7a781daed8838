import { type Action, actionsOn, nextInSeries } from '../../../kit/actions.js';
import {
  type Answer,
  type Answers,
  showInPanel,
  showNewBoard,
  showPage,
  showPanel,
  showTable,
} from '../../../kit/answers.js';
import { anyText, flag, oneOf } from '../../../kit/arguments.js';
import type { ActionContext, TableContext } from '../../../kit/contexts.js';
import type { TableType } from '../../../kit/game.js';
import { CLOCKS } from '../../../kit/game.js';
import { hasPerson, isForgotten } from '../../../kit/person.js';
import { Refusal } from '../../../kit/refusal.js';
import { line, type Screen } from '../../../kit/screen.js';
import { BOT_LEVELS } from '../engine/bots/choose.js';
import { refuse, t } from '../messages/index.js';
import { noSeat, threadName } from '../screens/lobby.js';
import {
  addBot,
  asHost,
  join,
  leaveLobby,
  newLobby,
  overflowId,
  peopleOf,
  rematchOf,
  removeSeat,
  start,
} from '../table/lobby.js';
import type { DaVinciState } from '../table/schema.js';
import { HINT_LEVELS } from '../table/schema.js';
import type { DaVinciView } from '../table/view.js';

type Context = TableContext<DaVinciState, DaVinciView>;

const action = actionsOn<DaVinciState, DaVinciView>();
const NO_FREE_SEAT = ['table-full', 'seats-held'];

// No press in a lobby goes stale: each says what it wants, whatever has changed since.

async function byAnyone(table: Context, rule: (lobby: DaVinciState) => DaVinciState): Promise<Answer> {
  await table.changeAtAnyStep(rule);
  return showTable(table);
}

function byHost(table: Context, rule: (lobby: DaVinciState) => DaVinciState): Promise<Answer> {
  return byAnyone(table, (lobby) => rule(asHost(lobby, table.member.id)));
}

export const lobbyActions: Record<string, Action<DaVinciState, DaVinciView>> = {
  join: action([], async (table) =>
    (await takeSeat(table, NO_FREE_SEAT)) ? showTable(table) : showPage(table, noSeat),
  ),
  'another-table': action([], anotherTable),
  unseat: action([], (table) => byAnyone(table, (lobby) => leaveLobby(lobby, table.member.id))),
  seats: action([oneOf(['add', 'remove']), anyText], (table, what, which) =>
    byHost(table, (lobby) => (what === 'add' ? addBot(lobby, oneOf(BOT_LEVELS)(which)) : removeSeat(lobby, which))),
  ),
  'set-hints': action([oneOf(HINT_LEVELS)], (table, hints) => byHost(table, (lobby) => ({ ...lobby, hints }))),
  'set-clock': action([oneOf(CLOCKS)], (table, clock) => byHost(table, (lobby) => ({ ...lobby, clock }))),
  'set-jokers': action([flag], (table, jokers) => byHost(table, (lobby) => ({ ...lobby, jokers }))),

  start: action([], async (table) => {
    const board = await byHost(table, (lobby) => start(lobby, table.random));
    const { game } = (await table.loadView()).view;
    // Anyone else's turn comes with a ping, which would bury the panel.
    return game?.seat === game?.toMove ? [board, showPanel(table)] : board;
  }),

  thread: action([], async (table) => {
    await table.moveToThread(threadName(await table.publicLook(), table.member), (lobby) =>
      asHost(lobby, table.member.id),
    );
    return showTable(table);
  }),
};

/** False if the seat is refused for one of these reasons. */
async function takeSeat(table: Context, reasons: readonly string[]): Promise<boolean> {
  try {
    await table.changeAtAnyStep((lobby) => join(lobby, table.member));
    return true;
  } catch (error) {
    if (error instanceof Refusal && reasons.includes(error.reason)) return false;
    throw error;
  }
}

/** Whoever asks first opens a lobby with the same options, and the next ones join it until that is full too. */
async function anotherTable(full: Context): Promise<Answers> {
  const { member, type } = full;
  const { jokers, hints, clock, seat, finished } = (await full.loadView()).view;
  if (seat !== null && !finished) refuse('already-seated');
  await full.checkCompany([]);
  const thread = threadName(await full.publicLook(), member);
  const state = newLobby(member, [], [], { jokers, hints, clock });
  const seated = (): Screen => line(t(full.reader, 'lobby.joinedAnother'));
  for (let id = overflowId(full.id); ; id = overflowId(id)) {
    const next = full.at(type, id);
    if (!(await next.exists()) && (await full.open(type, { state, id, thread })))
      return [showNewBoard(next), showPage(full, seated)];
    const { closed, view } = await next.loadView();
    const isSame = view.jokers === jokers && view.hints === hints && view.clock === clock;
    const isOpen = !closed && !view.game && view.host !== null;
    if (isOpen && (view.seat !== null || (isSame && (await takeSeat(next, [...NO_FREE_SEAT, 'removed'])))))
      return showPage(full, seated, 'in-place');
  }
}

/** Whoever asks first opens the rematch, and the others join it. */
export async function rematch(old: Context): Promise<Answers> {
  const { member, type } = old;
  const { view } = await old.loadView();
  if (!view.finished) refuse('not-finished');
  if (!hasPerson(peopleOf(view), member.id)) refuse('not-seated');
  const next = await nextOpen(old);
  const others = peopleOf(view).filter((person) => person.id !== member.id);
  if (others.length === 0)
    return (await startAtOnce(old, type, rematchOf(view, member, []), next.id)) ?? showPanel(next, 'new-message');
  await old.checkCompany([]);
  const willing = await Promise.all(others.map((person) => !isForgotten(person) && old.takesInvitations(person)));
  const invited = others.filter((_, index) => willing[index]);
  const thread = threadName(await old.publicLook(), member);
  if (await old.open(type, { state: rematchOf(view, member, invited), id: next.id, thread })) return showNewBoard(next);
  const joined = await next.loadView();
  if (joined.view.game) return joined.view.seat === null ? refuse('rematch-begun') : showPanel(next, 'new-message');
  if (joined.view.seat === null) await next.changeAtAnyStep((lobby) => join(lobby, member));
  return showInPanel(next, (_tableView, look) => line(t(look, 'lobby.joinedRematch')));
}

/** The first later table of the series that is not there yet or still goes on. One that has emptied or ended is passed over. */
async function nextOpen(table: Context): Promise<Context> {
  const next = table.at(table.type, nextInSeries(table.id));
  if (!(await next.exists())) return next;
  const { closed, view } = await next.loadView();
  return closed || view.finished || view.host === null ? nextOpen(next) : next;
}

/** Undefined if the table exists. */
export async function startAtOnce(
  context: ActionContext,
  type: TableType<DaVinciState, DaVinciView>,
  lobby: DaVinciState,
  id?: string,
): Promise<Answers | undefined> {
  const table = await context.open(type, { state: start(lobby, context.random), id });
  return table && [showNewBoard(table), showPanel(table, 'new-message')];
}
