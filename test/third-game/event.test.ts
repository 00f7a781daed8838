import { expect, test } from 'vitest';
import { GAMES } from '../../src/games/index.js';
import { type EventGame, seatedLobby } from '../../src/kit/event-game.js';
import { peopleOf } from '../../src/kit/seats.js';
import { crowd, joinedEvent } from '../support/event.js';
import { useRig } from '../support/play.js';
import { nim } from './nim.js';
import { pairsTable } from './pairs.js';

/** Two players to a table. Three matches are gone before their partners would move. */
const event: EventGame = {
  ruleset: pairsTable.ruleset,
  format: { mostPlayers: 8, mostPerTable: 2, hasFinal: false, countsOpponents: false, inThreads: false },
  options: [],
  name: () => 'Nim',
  pointsRule: () => 'A win is a point.',
  alternative: () => ({ start: 'pairs', label: 'Play Nim' }),
  begin(players) {
    const lobby = seatedLobby(players);
    const bots = ['a', 'b'].map((id) => ({ type: 'bot', id, level: 'easy' }));
    const seats = [...lobby.seats, ...bots].map((seat, index) => ({ ...seat, side: index % 2 }));
    return { ...lobby, seats, left: 3, toMove: 0 };
  },
  scores: (heap) =>
    peopleOf(heap).map(({ side }) => ({ points: Number(side !== heap.toMove % 2), tieBreak: 0, hasLeft: false })),
};

const rig = useRig({ games: [...GAMES, { ...nim, event }] });

test('a game from outside src/ can have an event', async () => {
  const members = crowd(rig(), 2);
  const cup = await joinedEvent(rig(), members, { game: 'nim', rounds: 1 });
  await members[0].press(await cup.card('Nim · event'), 'Start');
  const [table] = await cup.tables(1);
  const [first, second] = peopleOf(table.state).map((seat) => members.find(({ id }) => id === seat.id));
  const board = await first.waitFor('///');
  expect(second.pings()).toHaveLength(1);
  await first.press(board, 'Take 1');
  await second.press(board, 'Take 2');
  await cup.card(`${second.name}\\*\\* is the champion`);
});
