import Libsql from 'libsql';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { range, sum } from '../../src/util/lists.js';
import { SECOND } from '../../src/util/time.js';
import { RULESETS } from '../../src/wiring/kinds.js';
import { Game, tallied } from '../support/game.js';
import { bundled } from '../support/kill/bundle.js';
import { GAME_KINDS } from '../support/kill/kinds.js';
import { Lane } from '../support/kill/lane.js';
import { type Build, compile } from '../support/process.js';
import { openVenue } from '../support/venue.js';

const KILLS = Number(process.env.KILLS ?? 200);
/** With fewer, some kind of game may not reach their end between kills. */
const ENOUGH_KILLS = 200;
/** Each has its own bot, store and share of the kinds. */
const LANES = 2;

let build: Build;
beforeAll(async () => {
  build = await bundled(await compile());
});
afterAll(() => build.remove());

test('a kill between the last move and the tally counts the game once', async () => {
  const venue = await openVenue(build);
  const first = await venue.start();
  const game = await Game.davinci(venue);
  const database = new Libsql(venue.file, { timeout: 10_000 });
  database.exec(`CREATE TRIGGER no_tally BEFORE INSERT ON keyv WHEN NEW.key LIKE 'standing:%'
    BEGIN SELECT RAISE(ABORT, 'not yet'); END`);
  await game.press(await game.table(), 1, 'leave');
  await first.end();
  database.exec('DROP TRIGGER no_tally');
  database.close();
  expect((await game.table()).untallied).toHaveLength(1);

  for (const _ of range(2)) {
    const bot = await venue.start();
    await game.settled();
    await bot.end();
    for (const member of game.players) expect(await tallied(venue.store, member)).toEqual({ results: 1, rounds: 0 });
  }
});

test('every type of table is played under kills', () => {
  const played = new Set(Object.values(GAME_KINDS).map(({ type }) => type));
  expect(played).toEqual(new Set(RULESETS.map(({ name }) => name)));
});

test(`games of every kind survive ${KILLS} kills`, { timeout: (KILLS + 30) * 10 * SECOND }, async () => {
  const lanes: Lane[] = [];
  for (const seed of range(LANES)) {
    const names = Object.keys(GAME_KINDS).filter((_, index) => index % LANES === seed);
    lanes.push(new Lane(await openVenue(build), names, seed));
  }
  const runs = lanes.map((lane) => lane.run(Math.ceil(KILLS / LANES)));
  // No lane may go on starting processes after the test has ended.
  await Promise.allSettled(runs);
  await Promise.all(runs);

  const total = (name: keyof Lane['met']) => sum(lanes.map(({ met }) => met[name]));
  const kinds = lanes.flatMap(({ underKills }) => [...underKills]);
  console.log(
    `${total('kills')} kills, ${sum(lanes.map(({ venue }) => venue.discord.counters.interactions))} presses,`,
    `${total('lateAnswers')} late answers. Left by a kill: ${total('botsToMove')} bots' turns,`,
    `${total('untallied')} tallies, ${total('clocks')} clocks. Games finished between kills/kills in mid-play:`,
    kinds.map(([name, { games, kills }]) => `${name} ${games}/${kills}`).join(', '),
  );
  expect(total('lateAnswers')).toBeLessThan(5 + KILLS / 10);
  if (KILLS < ENOUGH_KILLS) return;
  expect(kinds.filter(([, { games, kills }]) => games === 0 || kills === 0)).toEqual([]);
  for (const name of ['botsToMove', 'untallied', 'clocks'] as const) expect(total(name), name).toBeGreaterThan(0);
});
