import { z } from 'zod';
import { actionsOn } from '../../src/kit/actions.js';
import { type Answers, showTable } from '../../src/kit/answers.js';
import { oneOf } from '../../src/kit/arguments.js';
import type { ActionContext } from '../../src/kit/contexts.js';
import type { TableType } from '../../src/kit/game.js';
import { lobbyActions } from '../../src/kit/lobby/actions.js';
import { type LobbyGame, openTable } from '../../src/kit/lobby/opening.js';
import { leaveLobby, newLobby } from '../../src/kit/lobby/rules.js';
import { rematchButton, scoreLines } from '../../src/kit/lobby/score.js';
import { earlyLeaveWarning, lobbyPingMessage, lobbyScreen, winsMenu } from '../../src/kit/lobby/screens.js';
import {
  asReady,
  type LobbyView,
  lobbyPing,
  lobbyRules,
  lobbySchema,
  lobbyView,
  readyPeople,
  type Seating,
} from '../../src/kit/lobby/state.js';
import type { Look } from '../../src/kit/look.js';
import { escaped } from '../../src/kit/person.js';
import { refuse } from '../../src/kit/refusal.js';
import type { TableView } from '../../src/kit/ruleset.js';
import { button, buttonRows, line, pressId, type Screen } from '../../src/kit/screen.js';
import { labelOfSeat, peopleOf, seatOf } from '../../src/kit/seats.js';
import { loadMessages } from '../../src/kit/translator.js';
import type en from './messages/en.json';

// Nim for two sides of two, with the kit's lobby and series.

const t = loadMessages<typeof en>('nim', new URL('messages/', import.meta.url));

/** `left` is null in the lobby. At the end, the side of the seat `toMove` has lost. */
const schema = lobbySchema.extend({ left: z.int().nullable(), toMove: z.int() });
type Heap = z.infer<typeof schema>;
type View = LobbyView & Pick<Heap, 'left'>;

const hasWon = (heap: Heap, side: number | undefined) => side !== heap.seats[heap.toMove].side;
const taken = (heap: Heap, count: number): Heap => ({
  ...heap,
  left: Math.max(0, heap.left - count),
  toMove: (heap.toMove + 1) % 4,
});

const seating: Seating<Heap> = {
  least: 4,
  most: 4,
  sides: () => 2,
  botId: (seats) => ['a', 'b', 'c'].find((id) => seats.every((seat) => seat.id !== id)),
  stage: ({ left }) => (left === null ? 'lobby' : left > 0 ? 'playing' : 'over'),
  begin: (heap) => ({ ...heap, left: 3 }),
  points: (heap) => (heap.left === 0 ? heap.seats.map(({ side }) => Number(hasWon(heap, side))) : null),
};

const game: LobbyGame<Heap, View> = {
  seating,
  rematchBy: 'players',
  hasMatches: true,
  optionsOf: () => null,
  newState: (lobby) => ({ ...lobby, left: null, toMove: 0 }),
  threadName: (reader) => t(reader, 'name'),
  opensPanel: () => false,
};

function board(tableView: TableView<View>, look: Look): Screen {
  const { view } = tableView;
  if (view.stage === 'lobby') {
    const words = { title: t(look, 'name'), aim: t(look, 'rules') };
    return lobbyScreen(tableView, look, { ...words, bots: ['easy'], options: [], controls: winsMenu(tableView, look) });
  }
  const takes = [1, 2].map((number) => button(pressId(tableView, 'take', number), t(look, 'take', { number })));
  return line(
    t(look, 'name'),
    '/'.repeat(view.left),
    scoreLines(look, view, (seat) => escaped(labelOfSeat(look, view.seats[seat]))),
    view.stage === 'over' ? buttonRows(rematchButton(tableView, look)) : buttonRows(...takes),
  );
}

export const pairsTable: TableType<Heap, View> = {
  ruleset: {
    name: 'nim-pairs',
    format: 1,
    schema,
    view: (heap, member) => ({ ...lobbyView(seating, heap, member), left: heap.left }),
    people: peopleOf,
    playing: (heap) => (heap.left === null ? readyPeople(heap) : heap.left > 0 ? peopleOf(heap) : []),
    step: ({ left }) => String(left),
    leave: (heap, member) =>
      heap.left === null ? leaveLobby(seating, heap, member) : { ...heap, left: 0, toMove: seatOf(heap, member) },
    ping: (heap) => (heap.left === null ? lobbyPing(heap) : null),
    lobby: lobbyRules(seating),
    bots: {
      areToMove: ({ left, seats, toMove }) => left > 0 && seats[toMove].type === 'bot',
      play: async (heap) => taken(heap, 1),
    },
    credits(before, after) {
      const sides = [0, 1].map((side) => ({
        people: peopleOf({ seats: after.seats.filter((seat) => seat.side === side) }),
        place: after.left === 0 && hasWon(after, side) ? 1 : 2,
      }));
      const ended = before.left > 0 && after.left === 0;
      return ended ? [{ type: 'result', ladder: 'nim', against: 'people', rated: true, sides }] : [];
    },
  },
  screens: {
    board,
    panel: board,
    label: (_tableView, reader) => t(reader, 'name'),
    leaveWarning: ({ view }, reader) => earlyLeaveWarning(reader, view) ?? t(reader, 'leaving'),
    ping: (tableView, look, mentions) => lobbyPingMessage(tableView, look, mentions, t(look, 'name')),
  },
  checkHint: () => refuse('hints-off'),
  actions: {
    ...lobbyActions(game),
    take: actionsOn<Heap, View>()([oneOf([1, 2])], async (table, count) => {
      const { id } = table.member;
      await table.moveAtStep((heap) =>
        seatOf(heap, id) === heap.toMove ? taken(asReady(heap, id), count) : refuse('not-your-turn'),
      );
      return showTable(table);
    }),
  },
};

export async function startPairs(context: ActionContext): Promise<Answers> {
  await context.checkCompany([]);
  return (await openTable(game, context, pairsTable, { state: game.newState(newLobby(context.member), null) })) ?? [];
}
