import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { shardOf } from '../../src/discord/request.js';
import { openStore } from '../../src/store/open.js';
import { leasesKey } from '../../src/store/redis/keys.js';
import { at, range } from '../../src/util/lists.js';
import { SECOND } from '../../src/util/time.js';
import { Game, pairOn, tallied } from '../support/game.js';
import { textOf, waitFor } from '../support/member.js';
import { hasRedis, startRedis } from '../support/redis.js';
import { openVenue, useBuild, type Venue } from '../support/venue.js';

const build = useBuild();

const shard = (id: number, count: number) => ({ SHARD_IDS: String(id), SHARD_COUNT: String(count) });
const shardAt = (game: Game, count: number) => shardOf(game.address.server, count);

async function redisUrl() {
  const redis = await startRedis();
  onTestFinished(() => redis.close());
  return redis.url;
}

/** A game in each of `count` new servers, which fall on successive shards. */
async function gamesOn(venue: Venue, count: number) {
  const games: Game[] = [];
  for (const _ of range(count)) games.push(await Game.davinci(venue));
  return games;
}

test('on SQLite a second process is refused in words, and a successor starts without waiting', async () => {
  const venue = await openVenue(build);
  const first = await venue.start();
  const game = await Game.davinci(venue);
  const second = venue.spawn();
  expect(await second.exited).toBe(1);
  expect(second.stderr).toMatch(/^The store .* is in use by another Codebreaker process\..*\n$/);
  expect(venue.discord.counters.identifies).toBe(1);
  await game.playTurn();

  await first.end();
  expect((await venue.start()).output()).not.toContain('Waiting');
  await game.playOut();
});

describe.skipIf(!hasRedis)('on Redis', () => {
  test('two processes each serve their own servers, and run only their clocks', async () => {
    const venue = await openVenue(build, { storeUrl: await redisUrl() });
    const bots = await Promise.all([venue.start(shard(0, 2)), venue.start(shard(1, 2))]);
    const games = (await gamesOn(venue, 2)).sort((a, b) => shardAt(a, 2) - shardAt(b, 2));
    const [own, foreign] = [at(games, 0), at(games, 1)];
    expect(await Promise.all(bots.map((bot) => bot.end('SIGTERM')))).toEqual([0, 0]);

    await own.setClock(1);
    await foreign.setClock(1);
    const untouched = await foreign.table();
    await venue.start(shard(0, 2));
    await waitFor(async () => (await own.timeOuts()) >= 2);
    expect(await foreign.table()).toEqual(untouched);

    await venue.start(shard(1, 2));
    await waitFor(async () => (await foreign.timeOuts()) > 0);
    expect(venue.processes.flatMap((bot) => bot.logs()).filter(({ level }) => level !== 'info')).toEqual([]);
  });

  test('the solver knows of a game in the other process’s server', async () => {
    const venue = await openVenue(build, { storeUrl: await redisUrl() });
    await Promise.all([venue.start(shard(0, 2)), venue.start(shard(1, 2))]);
    // A DM with the bot belongs to shard 0.
    const game = at(
      [await Game.solo(venue), await Game.solo(venue)].filter((one) => shardAt(one, 2) === 1),
      0,
    );
    const ann = at(game.players, 0);
    const solve = async (rows: string) => textOf(await ann.inDm().command('mastermind solve', { rows }));
    expect(await solve('1234 1 2')).toContain('132 codes fit');
    await game.press(await game.table(), 0, 'peg:1');
    expect((await game.table()).state.rounds[0]).toMatchObject({ hinted: true, draft: [1, null, null, null] });
    await ann.command('mastermind daily');
    expect(await solve('12345 1 2')).toMatch(/has to wait.*Daily code/);
  });

  test("a member's deletion reaches the other process's servers", async () => {
    const venue = await openVenue(build, { storeUrl: await redisUrl() });
    await Promise.all([venue.start(shard(0, 2)), venue.start(shard(1, 2))]);
    const [ann, ben] = pairOn(venue.discord);
    const { channel } = venue.discord.addServer('Other');
    const abroad = await Game.davinci(venue, [ann.in(channel), ben.in(channel)]);
    const home = await Game.davinci(venue, [ann, ben]);
    expect(shardAt(abroad, 2)).not.toBe(shardAt(home, 2));

    await ann.forge(await ann.command('privacy'), 'privacy:delete');
    for (const game of [home, abroad]) {
      await expect.poll(async () => JSON.stringify(await game.table()), { timeout: 60_000 }).not.toContain(ann.id);
      await game.settled();
      expect(await tallied(venue.store, at(game.players, 0))).toEqual({ results: 0, rounds: 0 });
      expect(await tallied(venue.store, at(game.players, 1))).toEqual({ results: 1, rounds: 0 });
    }
  });

  test('a new shard count waits for the old one, and then every game goes on', async () => {
    const venue = await openVenue(build, { storeUrl: await redisUrl() });
    const old = await Promise.all([venue.start(shard(0, 2)), venue.start(shard(1, 2))]);
    const games = await gamesOn(venue, 6);
    const next = [venue.spawn({ SHARD_IDS: '0,2', SHARD_COUNT: '3' }), venue.spawn(shard(1, 3))];
    for (const bot of next) await bot.says(/Waiting for the process that serves shard . of 2 to stop, because/);
    await at(games, 0).playTurn();

    const before = await Promise.all(games.map((game) => game.table()));
    for (const bot of old) expect(await bot.end('SIGTERM')).toBe(0);
    for (const bot of next) await bot.ready();
    for (const [index, game] of games.entries()) {
      await game.timeBack(at(before, index));
      await game.playOut();
      expect(await tallied(venue.store, at(game.players, 0))).toEqual({ results: 1, rounds: 0 });
    }
  });

  test('a second process waits in words, and takes over when the 10 s lease of a crashed one ends', async () => {
    const redis = await startRedis();
    onTestFinished(() => redis.close());
    const venue = await openVenue(build, { storeUrl: redis.url });
    const first = await venue.start();
    const game = await Game.davinci(venue);
    const second = venue.spawn();
    await second.says(/Waiting for the process that serves shard 0 of 1 to stop/);
    await game.playTurn();
    expect(venue.discord.counters.identifies).toBe(1);

    await first.end();
    const before = await game.table();
    // The wait is what is left of the lease, by Redis's own clock.
    const [lease] = await redis.command('HVALS', leasesKey);
    const [seconds] = await redis.command('TIME');
    expect(Number(lease?.split(' ')[1] ?? 0) - seconds * SECOND).toBeLessThanOrEqual(11 * SECOND);
    await second.ready();
    await game.timeBack(before);
    await game.playOut();
  });

  test('a process that wakes after it was taken over stops in words, and changes nothing', async () => {
    const venue = await openVenue(build, { storeUrl: await redisUrl() });
    const first = await venue.start();
    const game = await Game.solo(venue);
    await game.move();
    first.signal('SIGSTOP');
    await venue.start();
    // The frozen process is still on the gateway, so these presses are waiting for it too.
    for (const _ of range(2)) await game.move();
    const [table, board] = [await game.table(), game.boards()];

    first.signal('SIGCONT');
    expect(await first.exited).toBe(1);
    expect(first.stderr).toMatch(/^Another process has taken over.*\n$/);
    expect(await game.table()).toEqual(table);
    expect(game.boards().map(textOf)).toEqual(board.map(textOf));
    await game.playOut();
  });
});

test('export and import move a running game to another store, and on again', async () => {
  const venue = await openVenue(build);
  let bot = await venue.start();
  let from = `sqlite:${venue.file}`;
  let game = await Game.davinci(venue);
  const backup = join(venue.folder, 'backup.jsonl');
  const run = (STORE_URL: string, ...args: string[]) => venue.spawn({ STORE_URL }, args).exited;

  for (const to of [...(hasRedis ? [await redisUrl()] : []), `sqlite:${join(venue.folder, 'other.sqlite')}`]) {
    const trail = await game.trail();
    expect(await run(from, 'export', backup)).toBe(0);
    expect(await run(from, 'import', backup)).toBe(1);
    await bot.end('SIGTERM');
    expect(await run(to, 'import', backup)).toBe(0);
    bot = await venue.start({ STORE_URL: to });
    const store = await openStore(to);
    onTestFinished(() => store.close());
    game = new Game({ discord: venue.discord, store }, game.players, game.id);
    expect(await game.trail()).toEqual(trail);
    await game.playTurn();
    await game.settled();
    from = to;
  }
  await game.playOut();
});
