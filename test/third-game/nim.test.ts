import { describe, expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.js';
import { GAMES } from '../../src/games/index.js';
import { parseRecord } from '../../src/store/record.js';
import { put } from '../../src/store/store.js';
import { tableKind } from '../../src/tables/table-kind.js';
import { textOf } from '../support/member.js';
import { addressOf, tableOf, tallied, useRig } from '../support/play.js';
import { nim, nimCommand } from './nim.js';

const rig = useRig({ art: true, games: [...GAMES, nim], commands: [...COMMANDS, nimCommand] });

test('a game from outside src/ is taught, drawn with its picture, played by a worker, and counted', async () => {
  const [alice] = rig().company();
  expect(textOf(await alice.command('leaderboard', { game: 'nim' }))).toContain('Nobody has played Nim yet');
  const help = await alice.command('help');
  expect(textOf(await alice.press(help, 'Commands'))).toContain('</nim:');
  expect(textOf(await alice.forge(help, 'help:nim'))).toContain('Whoever takes the last one wins');
  await alice.press(await alice.press(help, 'Back'), 'Learn to play');

  const board = await alice.press(help, 'Play Nim');
  const matches = () => textOf(alice.current(board)).match(/<:nm\w\w:\d+>/g).length;
  expect(matches()).toBe(7);
  expect(textOf(await alice.command('hint'))).toBe('Take 1.');
  await alice.press(board, 'Take 1');
  await rig().restart();
  await alice.press(board, 'Take 2');
  expect(textOf(await alice.press(board, 'Take 2'))).toContain('You took the last match');

  await tallied(rig());
  expect(textOf(await alice.command('stats'))).toMatch(/Nim.*\n1 game, 1 win\nExpert bot: 1 won/);
  expect(textOf(await alice.command('leaderboard'))).toMatch(/Nim[\s\S]*\*\*Alice\*\*.* · 1 game/);
});

test('it has its own command and refusals, and the commands of every table', async () => {
  const [alice] = rig().company();
  const board = await alice.command('nim');
  const { id } = addressOf(alice, board);
  await rig().bot.app.tables.amend(addressOf(alice, board), (it) => ({ ...it, state: { ...it.state, left: 1 } }));
  expect(textOf(await alice.forge(board, `nim:${id}:1:take:2`))).toBe('There are not that many matches left.');
  await alice.press(await alice.command('leave'), 'Leave');
  await alice.waitFor('The bot took the last match');
});

describe('each type of table has its own format', () => {
  const without = tableKind(GAMES.flatMap(({ tables }) => tables.map(({ ruleset }) => ruleset)));
  const read = (kind, value) => parseRecord(kind, 'table:1:1', JSON.stringify({ revision: 1, format: 2, value }));
  async function stored(command) {
    const [alice] = rig().company();
    return tableOf(rig(), alice, await alice.command(command));
  }

  test('so one game migrates while the others stay as they are', async () => {
    const { kind } = rig().bot.app.tables.repository;
    const [heap, match] = [await stored('nim'), await stored('mastermind play')];
    expect([heap, match].map((table) => JSON.parse(put(kind, '1:1', table).text).value.stateFormat)).toEqual([
      2,
      match.stateFormat,
    ]);
    const { left, ...rest } = heap.state;
    expect(read(kind, { ...heap, stateFormat: 1, state: { ...rest, matches: left } }).value).toEqual(heap);
    expect(() => read(kind, { ...match, stateFormat: match.stateFormat + 1 })).toThrow('is from a newer version');
  });

  test('so a later game or mode is newer, not damaged', async () => {
    const [heap, match] = [await stored('nim'), await stored('mastermind play')];
    expect(() => read(without, heap)).toThrow('is from a newer version');
    expect(() => read(without, { ...match, state: { mode: 'relay' } })).toThrow('is from a newer version');
  });

  test('so a damaged table names its field', async () => {
    const [match, lobby] = [await stored('mastermind play'), await stored('davinci new')];
    const damaged = (table, state) => () => read(without, { ...table, state: { ...table.state, ...state } });
    expect(damaged(match, { step: 'x' })).toThrow('is damaged: invalid_type at value.state.step');
    expect(damaged(lobby, { seats: 7 })).toThrow('is damaged: invalid_type at value.state.seats');
    expect(() => read(without, { ...match, game: undefined })).toThrow('is damaged: invalid_type at value.game');
  });
});
