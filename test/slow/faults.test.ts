import { execFileSync, spawnSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { at, range } from '../../src/util/lists.js';
import { SECOND } from '../../src/util/time.js';
import { Game } from '../support/game.js';
import { textOf, waitFor } from '../support/member.js';
import type { BotProcess } from '../support/process.js';
import { hasRedis, startRedis } from '../support/redis.js';
import { failure } from '../support/screens.js';
import { CALLBACKS, postsIn } from '../support/stage.js';
import { openVenue, useBuild, type Venue } from '../support/venue.js';

const hasPrlimit = spawnSync('prlimit', ['--version']).status === 0;

const build = useBuild();

const warnings = (bot: BotProcess, msg: string) => bot.logs().filter((line) => line.msg === msg);

/** A running game whose clock has `seconds` to go, and one with the usual clock. */
async function hurriedGame(venue: Venue, seconds: number) {
  const first = await venue.start();
  const [game, unhurried] = [await Game.davinci(venue), await Game.davinci(venue)];
  await first.end('SIGTERM');
  await game.setClock(seconds);
  const since = Date.now();
  const bot = await venue.start();
  const { deadline } = await game.deadlineFrom(since + seconds * SECOND);
  return { bot, game, unhurried, deadline: deadline ?? 0 };
}

describe('stopping', () => {
  test('SIGTERM finishes the move and the ping in hand, turns later presses away, and exits with 0', async () => {
    const venue = await openVenue(build);
    const bot = await venue.start();
    const [game, other] = [await Game.davinci(venue), await Game.solo(venue)];
    const pings = game.pings().length;
    venue.discord.faults.slow(postsIn(game), 3 * SECOND);
    await game.playTurn();
    const [table, otherTable] = [await game.table(), await other.table()];
    venue.discord.faults.slow(CALLBACKS, SECOND);
    const inHand = other.press(otherTable, 0, 'peg:1');
    await other.until(({ interactions }) => interactions.length > 0);

    bot.signal('SIGTERM');
    await waitFor(async () => textOf(await other.press(otherTable, 0, 'panel')) === failure('stopping'));
    expect((await inHand).id).toBe(otherTable.board?.message);
    expect(await bot.exited).toBe(0);
    expect(game.pings()).toHaveLength(pings + 1);
    expect((await game.table()).pingedFor).not.toBe(table.pingedFor);
    expect(bot.logs().filter(({ level }) => level !== 'info')).toEqual([]);
  });

  test('SIGTERM ends a start that Discord leaves hanging', async () => {
    const { discord, spawn } = await openVenue(build);
    discord.faults.slow(/^GET \/applications/, 600 * SECOND, { times: Number.POSITIVE_INFINITY });
    const bot = spawn();
    await waitFor(() => discord.counters.globalCalls > 0);
    bot.signal('SIGTERM');
    await waitFor(() => !bot.running);
    expect(await bot.exited).toBe(0);
    expect(bot.output()).not.toContain('ready');
  });

  test('a process that was frozen past a deadline gives the time back', async () => {
    const { bot, game, deadline } = await hurriedGame(await openVenue(build), 9);
    bot.signal('SIGSTOP');
    await sleep(deadline + 11 * SECOND - Date.now());
    const since = Date.now();
    bot.signal('SIGCONT');
    await game.deadlineFrom(since + 9 * SECOND);
    expect(await game.timeOuts()).toBe(0);
  });
});

describe('Discord', () => {
  test('a start during an outage backs off, and spends one identify', async () => {
    const venue = await openVenue(build);
    venue.discord.faults.startOutage();
    const bot = venue.spawn();
    await waitFor(() => warnings(bot, 'Discord cannot be reached').length >= 2);
    venue.discord.faults.endOutage();
    await bot.ready();
    expect(warnings(bot, 'Discord cannot be reached').slice(0, 2)).toMatchObject([
      { retryInMs: 1000 },
      { retryInMs: 2000 },
    ]);
    expect(venue.discord.counters.identifies).toBe(1);
  });

  test.for(['REST', 'the gateway'])('a start waits when %s fails at the login itself', async (part) => {
    const venue = await openVenue(build);
    const { faults, counters } = venue.discord;
    // The outage begins with the last request before that step.
    const isLast = (line: string) => line === (part === 'REST' ? 'GET /gateway/bot' : 'GET /applications/@me');
    const take = faults.take.bind(faults);
    faults.take = (line) => {
      const fault = take(line);
      if (isLast(line)) faults.startOutage();
      return fault;
    };
    const bot = venue.spawn();
    await bot.says(part === 'REST' ? /Discord cannot be reached/ : /The gateway cannot be reached/);
    faults.take = take;
    faults.endOutage();
    await bot.ready();
    await venue.discord.botReady();
    await (await Game.solo(venue)).move();
    expect(counters.identifies).toBe(1);
    expect(await bot.end('SIGTERM')).toBe(0);
  });

  test.for([true, false])(
    'no time runs out in an outage, and clocks get it back (resumable: %s)',
    async (resumable) => {
      const venue = await openVenue(build);
      const { faults, counters } = venue.discord;
      const { bot, game, unhurried, deadline } = await hurriedGame(venue, 9);
      const [{ identifies }, before] = [counters, await unhurried.table()];
      faults.startOutage({ resumable });
      await sleep(Math.max(4 * SECOND, deadline + SECOND - Date.now()));
      const since = Date.now();
      faults.endOutage();
      await game.deadlineFrom(since + 9 * SECOND);
      expect(await game.timeOuts()).toBe(0);
      await unhurried.timeBack(before, 4 * SECOND);
      await unhurried.playTurn();
      await unhurried.settled();
      expect(counters.identifies).toBe(identifies + Number(!resumable));
      expect(warnings(bot, 'The gateway cannot be reached')).toHaveLength(1);
    },
  );

  test('a game goes on after a gateway that cannot be resumed', async () => {
    const venue = await openVenue(build);
    await venue.start();
    const game = await Game.davinci(venue);
    const before = await game.table();
    venue.discord.faults.dropGateway({ resumable: false });
    await game.timeBack(before);
    await game.playOut();
    expect(venue.discord.counters).toMatchObject({ identifies: 2, resumes: 0 });
  });

  test('a gateway that goes silent before a deadline costs nobody their turn, and is replaced', async () => {
    const venue = await openVenue(build);
    const { faults, counters } = venue.discord;
    const { game, unhurried } = await hurriedGame(venue, 6);
    const { identifies } = counters;
    const [since, before] = [Date.now(), await unhurried.table()];
    faults.silenceGateway();
    await waitFor(() => counters.resumes === 1);
    await unhurried.timeBack(before, 6 * SECOND);
    await game.deadlineFrom(since + 6 * SECOND);
    expect(await game.timeOuts()).toBe(0);
    await unhurried.playTurn();
    expect(counters.identifies).toBe(identifies);
  });

  test('/health tells of a silent gateway with no game running, and of its return at the main address', async () => {
    const venue = await openVenue(build);
    const { faults, counters } = venue.discord;
    const bot = await venue.start({ MONITOR_PORT: '0' });
    const [url] = await bot.says(/http:\S+\/health/);
    const health = async () => (await fetch(url)).status;
    faults.failResumeAddress();
    faults.silenceGateway();
    await expect.poll(health, { timeout: 30 * SECOND }).toBe(503);
    await expect.poll(health, { timeout: 30 * SECOND }).toBe(200);
    await (await Game.solo(venue)).move();
    // The first connection, two tries at the resume address, and one at the main address.
    expect(counters).toMatchObject({ connections: 4, identifies: 1, resumes: 1 });
  });

  test('a whole game under real rate limits ends with one board and loses no answer', async () => {
    const venue = await openVenue(build, { rateLimits: true });
    await venue.start();
    const game = await Game.davinci(venue);
    await game.playOut();
    await waitFor(() => game.boards().length === 1);
    expect(venue.discord.counters.unanswered).toBe(0);
  });
});

describe('the store', () => {
  /** Five quick taps and a move at another table are told so within Discord's deadline; afterwards both go on. */
  async function rideOut(venue: Venue, fail: () => unknown, recover: () => unknown) {
    const [solo, game] = [await Game.solo(venue), await Game.davinci(venue)];
    const [soloTable, table] = [await solo.table(), await game.table()];
    const side = game.players.findIndex(({ id }) => at(game.pings(), -1).pinged.includes(id));
    await fail();
    const taps = range(5).map(() => solo.press(soloTable, 0, 'peg:1'));
    const answers = await Promise.all([...taps, game.press(table, side, 'draw:black')]);
    expect(answers.map(textOf)).toEqual(Array(6).fill(failure('unconfirmed')));
    expect(venue.discord.counters.unanswered).toBe(0);

    await recover();
    await waitFor(() => game.table().catch(() => undefined));
    await game.timeBack(table);
    // The one write that was under way may have landed. The taps behind it have not.
    expect((await solo.trail()).length).toBeLessThan(2);
    await Promise.all([solo.playOut(), game.playOut()]);
  }

  test.skipIf(!hasPrlimit)('a full disk under SQLite', async () => {
    const venue = await openVenue(build);
    const bot = await venue.start();
    const limit = (bytes: string) => execFileSync('prlimit', [`--pid=${bot.pid}`, `--fsize=${bytes}:`]);
    await rideOut(
      venue,
      () => limit('0'),
      () => limit('unlimited'),
    );
  });

  test.skipIf(!hasRedis).for(['down', 'frozen', 'full'] as const)('Redis %s', async (fault) => {
    const password = 'hunter2-hunter2';
    const redis = await startRedis({ password });
    onTestFinished(() => redis.close());
    const venue = await openVenue(build, { storeUrl: redis.url });
    const bot = await venue.start({ LOG_LEVEL: 'trace' });
    const memory = (bytes: string) => () => redis.command('CONFIG', 'SET', 'maxmemory', bytes);
    const ways = {
      down: [redis.stop, redis.start],
      frozen: [redis.freeze, redis.thaw],
      full: [memory('1'), memory('0')],
    };
    await rideOut(venue, at(ways[fault], 0), at(ways[fault], 1));
    expect(await bot.end('SIGTERM')).toBe(0);
    expect(bot.output()).not.toContain(password);
  });
});

test('failed answers and posts put no token and nothing of a private message in the log', async () => {
  const venue = await openVenue(build);
  const { discord } = venue;
  const bot = await venue.start({ LOG_LEVEL: 'trace', NODE_ENV: 'production' });
  const [game, solo] = [await Game.davinci(venue), await Game.solo(venue)];
  const tokens = new Set<string>();
  const take = discord.faults.take.bind(discord.faults);
  discord.faults.take = (line) => {
    tokens.add(/^POST \/interactions\/\d+\/([^/]+)/.exec(line)?.[1] ?? discord.token);
    return take(line);
  };
  const table = await game.table();
  const panel = await game.panel(table, 0);
  for (const status of [400, 502]) {
    discord.faults.fail(CALLBACKS, { status, times: Number.POSITIVE_INFINITY });
    await expect(game.press(table, 0, 'panel')).rejects.toThrow();
    discord.faults.clear();
  }
  discord.faults.fail(postsIn(game), { status: 403 });
  await game.playTurn();
  await game.settled();
  await solo.move();
  expect(await bot.end('SIGTERM')).toBe(0);

  const statuses = warnings(bot, 'An answer did not reach Discord').map(({ err }) => err.status);
  expect(statuses).toEqual(expect.arrayContaining([400, 502]));
  expect(bot.logs()).toHaveLength(bot.output().trimEnd().split('\n').length);
  const lines = textOf(panel)
    .split('\n')
    .filter((line) => line.length > 12);
  for (const secret of [discord.token, ...tokens, ...lines]) {
    expect(bot.output()).not.toContain(JSON.stringify(secret).slice(1, -1));
  }
  // A stored tile, an emoji or any part of a message.
  expect(bot.output()).not.toMatch(/"[BW]\d+\\?"|<:\w+:\d+>|embeds|custom_id/);
});
