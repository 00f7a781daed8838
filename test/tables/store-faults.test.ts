import Libsql from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { tableKey } from '../../src/tables/table.js';
import { at, range } from '../../src/util/lists.js';
import { Game } from '../support/game.js';
import { textOf } from '../support/member.js';
import { failure } from '../support/screens.js';
import { useStage } from '../support/stage.js';

const stage = useStage();

/** Another program at the bot's file. */
function intruder() {
  const database = new Libsql(stage.rig.storeFile, { timeout: 10_000 });
  onTestFinished(() => void database.close());
  return database;
}

test('a locked file: five quick taps are each told in time, and the clock gets its time back', async () => {
  const [solo, game] = [await Game.solo(stage), await Game.davinci(stage)];
  const [table, before, trail] = [await solo.table(), await game.table(), await game.trail()];
  const database = intruder();
  database.exec('BEGIN IMMEDIATE');
  const answers = await Promise.all([...range(5).map(() => solo.press(table, 0, 'peg:1')), game.move()]);
  expect(answers.map(textOf)).toEqual(Array(6).fill(failure('unconfirmed')));
  expect(answers.every(({ ephemeral }) => ephemeral)).toBe(true);

  database.exec('ROLLBACK');
  await solo.press(table, 0, 'peg:2');
  expect(await solo.trail()).toEqual(['peg:2']);
  await game.timeBack(before);
  expect(await game.trail()).toEqual(trail);
});

test('a damaged and a newer record are kept and logged, and affect only their own tables', async () => {
  const [damaged, newer, sound] = [await Game.davinci(stage), await Game.davinci(stage), await Game.davinci(stage)];
  const cases = [
    { game: damaged, table: await damaged.table(), text: '{"revision":9,"format":1,"val', words: failure('damaged') },
    { game: newer, table: await newer.table(), text: '{"revision":9,"format":99,"value":{}}', words: failure('newer') },
  ];
  const database = intruder();
  const keyAt = (game: Game) => `table:${tableKey(game.address)}`;
  await stage.rig.restart(() => {
    for (const { game, text } of cases)
      database.prepare('UPDATE keyv SET value = ? WHERE key = ?').run(text, keyAt(game));
  });

  await sound.playTurn();
  await sound.settled();
  for (const { game, table, text, words } of cases) {
    expect(JSON.stringify(stage.rig.errors())).toContain(keyAt(game));
    expect(textOf(await game.press(table, 0, 'leave'))).toBe(words);
    await Game.solo(stage, {}, [at(game.players, 0), at(game.players, 1)]);
    expect(database.prepare('SELECT value FROM keyv WHERE key = ?').all(keyAt(game))).toEqual([{ value: text }]);
  }
});

test('a record that is damaged under a running game is not written over', async () => {
  const game = await Game.solo(stage);
  const table = await game.table();
  const key = `table:${tableKey(game.address)}`;
  const database = intruder();
  database.prepare("UPDATE keyv SET value = 'rubble' WHERE key = ?").run(key);
  for (const _ of range(2)) expect(textOf(await game.press(table, 0, 'peg:1'))).toBe(failure('damaged'));
  expect(database.prepare('SELECT value FROM keyv WHERE key = ?').all(key)).toEqual([{ value: 'rubble' }]);
});

test('after a fail-over that loses a confirmed write, the next move counts, and so does the lost one', async () => {
  const game = await Game.solo(stage);
  const table = await game.table();
  const key = `table:${tableKey(game.address)}`;
  const database = intruder();
  const [{ value }] = database.prepare('SELECT value FROM keyv WHERE key = ?').all(key);
  await game.press(table, 0, 'peg:1');
  database.prepare('UPDATE keyv SET value = ? WHERE key = ?').run(value, key);
  for (const peg of ['peg:2', 'peg:3']) expect((await game.press(table, 0, peg)).ephemeral).toBe(false);
  expect(await game.trail()).toEqual(['peg:1', 'peg:2', 'peg:3']);
});
