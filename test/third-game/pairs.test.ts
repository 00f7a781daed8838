import { expect, test } from 'vitest';
import { GAMES } from '../../src/games/index.js';
import { newLobby, start } from '../../src/kit/lobby/rules.js';
import { seatFor } from '../../src/kit/seats.js';
import { range } from '../../src/util/lists.js';
import { seededRandom } from '../../src/util/random.js';
import { textOf } from '../support/member.js';
import { labelsOf, tallied, useRig } from '../support/play.js';
import { peopleNamed } from '../support/screens.js';
import { nim } from './nim.js';

const rig = useRig({ games: [...GAMES, nim] });
const open = async (host) => host.forge(await host.command('help'), 'start:nim:pairs');

test('a game from outside src/ has a lobby, two sides, and a match that a side wins', async () => {
  const [alice, bob, carol, dave] = rig().company();
  const lobby = await open(alice);
  await alice.select(lobby, 'Single game or match', 'Match: first to 2 wins');
  for (const guest of [bob, carol]) await guest.press(lobby, 'Join');
  expect(textOf(await alice.press(lobby, 'Start'))).toContain('at least 4 players');
  expect(textOf(await dave.select(lobby, 'Choose your side', 'Side 1'))).toContain('no seat');
  await dave.press(lobby, 'Join');
  for (const one of [alice, bob]) await one.select(lobby, 'Choose your side', 'Side 2');
  expect(textOf(await carol.select(lobby, 'Choose your side', 'Side 2'))).toContain('That side is full');
  await carol.select(lobby, 'Choose your side', 'Side 1');
  expect(textOf(await alice.press(lobby, 'Start'))).toContain('Score: Carol and Dave **0** · Alice and Bob **0**');
  await carol.press(lobby, 'Take 2');
  expect(textOf(await alice.press(lobby, 'Take 1'))).toContain('Carol and Dave **0** · Alice and Bob **1**');

  const second = await dave.press(lobby, 'Next game');
  expect(textOf(second)).toContain('2. **Alice** · Side 2 · 1 win\n3. **Dave** (host) · Side 1 · 0 wins · ready');
  await bob.press(second, 'Leave');
  for (const one of [alice, carol]) await one.press(second, 'Ready');
  expect(textOf(alice.current(second))).toContain('Too few players are left');
  await rig().restart();
  await bob.press(second, 'Join');
  await carol.press(second, 'Take 2');
  const end = await alice.press(second, 'Take 1');
  expect([textOf(end), labelsOf(end)]).toEqual([
    expect.stringContaining('**Alice and Bob** win the match'),
    ['Rematch'],
  ]);
  await tallied(rig());
  expect(textOf(await bob.command('stats'))).toContain('2 games, 2 wins');
  expect(textOf(await dave.command('stats'))).toContain('2 games, 0 wins');
});

test('after a game, a bot makes room on its side, and the host can have all sides drawn again', async () => {
  const [alice, bob] = rig().company();
  const first = await open(alice);
  await bob.press(first, 'Join');
  for (const _ of range(2)) await alice.select(first, /Add a bot/, 'Add: Easy bot');
  await alice.select(first, 'Choose your side', 'Side 1');
  await bob.select(first, 'Choose your side', 'Side 2');
  await alice.press(first, 'Start');
  await alice.press(first, 'Take 2');
  await bob.press(first, 'Take 1');
  const lobby = await alice.press(first, 'Rematch');
  expect(textOf(await bob.select(lobby, 'Choose your side', 'Side 1'))).toContain(
    '**Bob** · Side 1 · 1 win\n3. **Easy bot** · 0 wins',
  );
  expect(textOf(await bob.select(lobby, 'Choose your side', /^Draw my side/))).toContain('**Bob** · 1 win');
  expect(textOf(await alice.select(lobby, /Add a bot/, /^Draw all sides/))).not.toContain('Side');
});

test('a draw keeps the sides that were chosen, and can pair a player with anyone else', () => {
  const people = peopleNamed(['A', 'B', 'C', 'D']);
  const seating = { least: 2, most: 4, sides: () => 2, stage: () => 'lobby', begin: (state) => state };
  const lobby = { ...newLobby(people[0]), seats: people.map(seatFor).with(0, { ...seatFor(people[0]), side: 1 }) };
  const draws = range(30).map((seed) => start(seating, lobby, seededRandom(seed)).seats);
  for (const seats of draws) {
    expect(seats.map(({ side }) => side)).toEqual([0, 1, 0, 1]);
    expect([seats[1].name, new Set(seats.map(({ name }) => name)).size]).toEqual(['A', 4]);
  }
  expect(new Set(draws.map((seats) => seats[3].name))).toEqual(new Set(['B', 'C', 'D']));
});
