import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, constants, existsSync, openSync, readFileSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { put } from '../../src/store/store.js';
import { eventually, redisPlace } from '../store/fixtures.js';
import { note } from '../store/kinds.js';
import { Game } from '../support/game.js';
import { freePort, hasRedis } from '../support/redis.js';
import { openVenue, useBuild } from '../support/venue.js';

const build = useBuild();

/** A pipe that is full, and that nobody reads. */
function stalledPipe(folder: string) {
  const path = join(folder, 'pipe');
  execFileSync('mkfifo', [path]);
  const pipe = openSync(path, constants.O_RDWR | constants.O_NONBLOCK);
  expect(() => {
    for (;;) writeSync(pipe, Buffer.alloc(4096));
  }).toThrow('EAGAIN');
  return pipe;
}

const outputs = { 'a full disk': () => openSync('/dev/full', 'w'), 'a stalled pipe': stalledPipe };

test.skipIf(!existsSync('/dev/full')).for([
  ['a full disk', 'production', 'pipe'],
  ['a full disk', 'development', 'same'],
  ['a stalled pipe', 'production', 'same'],
] as const)('with its log on %s (%s) the bot plays, and stops when told', async ([kind, NODE_ENV, errors]) => {
  const venue = await openVenue(build);
  const { token, apiUrl } = venue.discord;
  const [output, port] = [outputs[kind](venue.folder), await freePort()];
  const env = { DISCORD_TOKEN: token, DISCORD_API_URL: apiUrl, STORE_URL: `sqlite:${venue.file}`, NODE_ENV };
  const bot = spawn(process.execPath, [build.main], {
    cwd: venue.folder,
    env: { ...env, MONITOR_PORT: String(port), DISCORD_RATE_LIMIT: '100000' },
    stdio: ['ignore', output, errors === 'same' ? output : 'pipe'],
  });
  onTestFinished(() => {
    bot.kill('SIGKILL');
    closeSync(output);
  });
  let stderr = '';
  bot.stderr?.on('data', (text) => (stderr += text));
  const closed = once(bot, 'close');
  await eventually(async () => expect((await fetch(`http://127.0.0.1:${port}/health`)).status).toBe(200));
  await (await Game.solo(venue)).move();
  bot.kill('SIGTERM');
  await eventually(() => expect(bot.exitCode).toBe(0));
  await closed;
  if (errors === 'pipe') expect(stderr).toMatch(/^The log cannot be written.*ENOSPC.*\n$/);
});

test.skipIf(!hasRedis)('/health fails while Redis takes no writes, and its check stores nothing', async () => {
  const redis = await redisPlace();
  const bot = await (await openVenue(build, { storeUrl: redis.url })).start({ MONITOR_PORT: '0' });
  const [url] = await bot.says(/http:\S+\/health/);
  const health = async () => (await fetch(url)).json();
  const stored = await redis.command('ZCARD', 'codebreaker:keys');
  for (const [fail, recover] of [
    ['CONFIG SET maxmemory 1', 'CONFIG SET maxmemory 0'],
    [`REPLICAOF 127.0.0.1 ${await freePort()}`, 'REPLICAOF NO ONE'],
  ]) {
    await redis.command(...fail.split(' '));
    expect(await health()).toEqual({ discord: true, store: false });
    await redis.command(...recover.split(' '));
    await eventually(async () => expect(await health()).toEqual({ discord: true, store: true }));
  }
  expect(await redis.command('ZCARD', 'codebreaker:keys')).toBe(stored);
});

test('the bot says so when it starts on a file of zero bytes', async () => {
  const venue = await openVenue(build);
  const path = join(venue.folder, 'cut.sqlite');
  writeFileSync(path, '');
  const bot = await venue.start({ STORE_URL: `sqlite:${path}` });
  expect(bot.logs().filter(({ level }) => level === 'warn')).toMatchObject([{ msg: expect.stringContaining('zero') }]);
});

test.for(['"$@" import', '"$@" import -', '"$@" import /dev/stdin'])('a backup can be piped to %s', async (command) => {
  const { store, folder, file } = await openVenue(build);
  await store.commit([put(note, '1', 'Zoë')]);
  const pipeline = `STORE_URL="sqlite:$FROM" "$@" export | ${command} && "$@" export copy.jsonl`;
  const args = ['-c', pipeline, 'sh', process.execPath, build.main];
  const { status, stderr } = spawnSync('/bin/sh', args, { cwd: folder, env: { FROM: file }, encoding: 'utf8' });
  expect([status, stderr]).toEqual([0, expect.stringContaining('Imported 1 records.')]);
  expect(readFileSync(join(folder, 'copy.jsonl'), 'utf8')).toContain('Zo\\u00eb');
});

test.skipIf(!existsSync('/dev/full'))('an export to a full disk fails in one line', async () => {
  const { folder, file } = await openVenue(build);
  const args = ['-c', '"$@" export > /dev/full', 'sh', process.execPath, build.main];
  const { status, stderr } = spawnSync('/bin/sh', args, { cwd: folder, env: { STORE_URL: `sqlite:${file}` } });
  expect([status, String(stderr)]).toEqual([1, expect.stringMatching(/^The export failed.*ENOSPC.*\n$/)]);
});
