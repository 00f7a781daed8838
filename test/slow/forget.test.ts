import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { exportStore, importStore } from '../../src/host/backup.js';
import { readSettings } from '../../src/host/settings.js';
import { forget } from '../../src/wiring/forget.js';
import { pathOf, restored, STORE_TYPES } from '../released/releases.js';
import { sqlitePlace, tempFolder } from '../store/fixtures.js';
import { startRig } from '../support/bot.js';
import { Game } from '../support/game.js';
import { waitFor } from '../support/member.js';
import { isFinished } from '../support/moves.js';
import { startRedis } from '../support/redis.js';

const SAMPLE = '1.1.0/store.jsonl';
/** In the sample she has settings, standings, a rank and a finished race. */
const ZOE = '1588051688210563074';

async function run(env: object, typed: string, said: string[] = []) {
  await forget(readSettings({ ...env }, tempFolder()), typed, (line) => said.push(line));
  return said.join('\n');
}

async function contentsOf(url: string, key?: string) {
  const file = join(tempFolder(), 'backup.jsonl');
  await exportStore(url, file, { key });
  return readFileSync(file, 'utf8').split('\n').slice(1, -2).join('\n');
}

describe.each(STORE_TYPES)('on %s, forget', (type) => {
  test('deletes one member from a store that no bot is using, and touches no other', async () => {
    const url = await restored(SAMPLE, type);
    // The first command migrates the sample, which rewrites other members' records too.
    await run({ STORE_URL: url }, '1588051688210560000');
    const before = (await contentsOf(url)).split('\n');
    expect(await run({ STORE_URL: url }, `<@${ZOE}>`)).toMatch(/^Deleted the data of 1588051688210563074\./);
    const after = await contentsOf(url);
    expect(after).not.toMatch(new RegExp(`${ZOE}|Zo\\\\u00eb`));
    const lost = before.filter((line) => !after.includes(line) && !line.includes('purge-due'));
    expect(lost.filter((line) => !line.includes(ZOE))).toEqual([]);
    expect(lost.length).toBeGreaterThan(4);
    if (type === 'SQLite') expect(readFileSync(url.replace('sqlite:', '')).includes(ZOE)).toBe(false);
    expect(await run({ STORE_URL: url }, ZOE)).toBe(`Nothing is stored about ${ZOE}.`);
  });

  test.each(['runs', 'is stopped', 'stops meanwhile'])('ends a duel in play while the bot %s', async (state) => {
    const redis = type === 'Redis' ? await startRedis({ persistent: false }) : undefined;
    const env = { STORE_URL: redis?.url ?? (await sqlitePlace()).url };
    const rig = await startRig({ env });
    onTestFinished(async () => {
      await rig.close();
      await redis?.close();
    });
    const players = rig.company('Zelda', 'Bob');
    const game = await Game.open(rig, 'mastermind play', { opponent: players[1] }, players);
    for (let move = 0; move < 3; move++) await game.move();
    const { id } = await game.table();
    const zelda = players[0].member.id;

    const said: string[] = [];
    if (state === 'is stopped') await rig.restart(() => run(env, zelda, said));
    else {
      const forgetting = run(env, zelda, said);
      await waitFor(() => said.length > 0);
      expect(said).toEqual([expect.stringContaining('The bot is running')]);
      // What the bot does by itself every few seconds.
      if (state === 'runs') await Promise.all([rig.bot.app.erasure.applyTombstones(), forgetting]);
      else await rig.restart(() => forgetting);
    }
    expect(said.at(-1)).toMatch(/^Deleted/);
    await new Game(rig, players, id).until((table) => isFinished(table) && table.untallied.length === 0);
    const contents = await contentsOf(env.STORE_URL);
    expect(contents).not.toMatch(new RegExp(`${zelda}|Zelda`));
    expect(contents).toContain('Bob');
    expect(rig.errors()).toEqual([]);
  });
});

test('forget works with a key, and makes no store where there is none', async () => {
  const { url, path } = await sqlitePlace();
  await expect(run({ STORE_URL: url }, ZOE)).rejects.toThrow('There is no store at');
  expect(existsSync(path)).toBe(false);
  await importStore(url, pathOf(SAMPLE), { key: 's3cret' });
  await expect(run({ STORE_URL: url }, ZOE)).rejects.toThrow('Set STORE_KEY');
  await run({ STORE_URL: url, STORE_KEY: 's3cret' }, ZOE);
  expect(await contentsOf(url, 's3cret')).not.toContain(ZOE);
});
