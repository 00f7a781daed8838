import { expect, test } from 'vitest';
import { rankKind } from '../../src/standings/ladders.js';
import { standingKind } from '../../src/standings/standing.js';
import { drop, put } from '../../src/store/store.js';
import { DAY, dayOf, HOUR, monthAfter, monthOf } from '../../src/util/time.js';
import { migratedKind } from '../../src/wiring/migrations.js';
import { dailyPostsOf, finishDaily, pass, postWith, setZone, turnPostOn } from '../support/daily.js';
import { textOf, waitFor } from '../support/member.js';
import { digits, tallied, travel, useRig, wrongFor } from '../support/play.js';

const rig = useRig();

/** Goes to noon UTC, so many days before the first of a later month. */
function toEndOfMonth(days: number) {
  travel(Date.parse(monthAfter(monthOf(dayOf(Date.now())), 2)) - days * DAY + DAY / 2 - Date.now());
}

const page = async (driver, game) => textOf(await driver.command('leaderboard', { game }));
const manage = async (manager, id) => manager.forge(await manager.command('settings'), id);
const seasonRanks = (driver) => rig().bot.app.store.ids(rankKind, `${driver.server}:season-`);

test('a season adds up a month’s dailies, and the next month’s first post has its podium', async () => {
  toEndOfMonth(2);
  const [alice, bob, carol, dave] = rig().company();
  expect(await page(alice, 'season')).toContain('Nobody has earned a point');
  await turnPostOn(alice);
  await finishDaily(rig(), alice, 1);
  await finishDaily(rig(), bob, 2);
  await finishDaily(rig(), dave, null);
  await pass(rig(), alice, DAY);
  await finishDaily(rig(), bob, 1);
  await finishDaily(rig(), carol, 1);
  const table = /`1` \*\*Bob\*\* · 23 points\n`2` \*\*Alice\*\* \(you\) · 12 points\n`2` \*\*Carol.*3 players/s;
  expect(await page(alice, 'season')).toMatch(table);
  expect(await page(alice, 'champions')).toContain('No champion yet');

  await pass(rig(), alice, DAY);
  await postWith(alice, '🥇 **Bob** · 23 points\n🥈 **Alice** · 12 points\n🥈 **Carol** · 12 points\n');
  await pass(rig(), alice, DAY);
  expect(dailyPostsOf(alice).map((post) => textOf(post).includes('podium'))).toEqual([false, false, true, false]);
  const season = await alice.press(await alice.command('leaderboard'), 'Season');
  expect(textOf(season)).toContain('Nobody has earned a point');
  expect(textOf(await alice.select(season, 'Month', (_, index) => index === 1))).toMatch(table);
  expect(textOf(await alice.press(season, 'Champions'))).toMatch(/Seasons\*\*\n\w+ \d{4} · \*\*Bob\*\*$/);
});

test('a season follows the server’s time zone, outlasts the days’ rankings, and can have two champions', async () => {
  toEndOfMonth(1);
  const [alice, bob, carol] = rig().company();
  await setZone(alice, 'UTC+9');
  await turnPostOn(alice);
  await finishDaily(rig(), alice, 1);
  await finishDaily(rig(), bob, 1);
  // The bot is down on the first of the month, which begins at 15:00 UTC.
  await rig().restart(() => travel(DAY + 4 * HOUR));
  await postWith(alice, '🥇 **Alice** · 12 points\n🥇 **Bob**');
  await finishDaily(rig(), carol, 2);
  await pass(rig(), alice, 20 * DAY);
  expect(textOf(await alice.command('leaderboard'))).toMatch(/Season.*\n`1` \*\*Carol\*\* · 11 points\n\n/);
  expect(await page(alice, 'champions')).toContain('**Alice** and **Bob**');
});

test('a season loses a removed result, a removed member, a member who deletes their data, and all in a reset', async () => {
  toEndOfMonth(2);
  const [alice, bob, carol, dave] = rig().company();
  for (const one of [alice, bob, carol, dave]) await finishDaily(rig(), one, 1);
  await pass(rig(), alice, DAY);
  const day = dayOf(Date.now());
  await finishDaily(rig(), bob, 2);
  await pass(rig(), alice, DAY);
  expect(await page(alice, 'champions')).toMatch(/ · \*\*Bob\*\*$/);
  await manage(alice, `standings-settings:remove-day:${bob.id}:${day}:daily`);
  expect(await page(alice, 'champions')).toContain('**Alice**, **Bob**, **Carol** and 1 other');
  await manage(alice, `standings-settings:remove:${bob.id}`);
  await manage(carol, 'privacy:delete');
  expect(await page(alice, 'champions')).toMatch(/ · \*\*Alice\*\* and \*\*Dave\*\*$/);
  expect(await seasonRanks(alice)).toHaveLength(2);
  await manage(alice, 'server:reset');
  expect(await seasonRanks(alice)).toEqual([]);
});

/** One race, which the first player wins, the second comes second in, and so on. `leaver` gives up. */
async function playEvent(players, leaver?) {
  const [organiser] = players;
  const card = await organiser.command('event', { game: 'mastermind', rounds: 1 });
  for (const player of [...players, ...(leaver ? [leaver] : [])]) await player.press(card, 'Join');
  await organiser.press(card, 'Start');
  const race = await waitFor(() =>
    rig()
      .bot.app.tables.inPlay(organiser.server)
      .find(({ parent }) => parent),
  );
  await leaver?.forge(card, `${race.game}:${race.id}:race:leave`);
  for (const [index, player] of players.entries()) {
    if (index > 0) await player.command('mastermind guess', { code: wrongFor(race.state.secret) });
    await player.command('mastermind guess', { code: digits(race.state.secret) });
  }
  await waitFor(() => rig().bot.app.tables.inPlay(organiser.server).length === 0);
  await tallied(rig());
}

test('an event of four earns points for the season, and one of any size has a past champion', async () => {
  toEndOfMonth(5);
  const [alice, bob, carol, dave, eve] = rig().company('Alice', 'Bob', 'Carol', 'Dave', 'Eve');
  await playEvent([dave, carol, bob]);
  expect(await page(eve, 'season')).toContain('Nobody has earned a point');
  await pass(rig(), alice, DAY);
  await finishDaily(rig(), bob, 1);
  await playEvent([alice, bob, carol, dave], eve);
  expect(await page(eve, 'season')).toMatch(
    /Bob.* 24 points\n.*Alice.* 20 points\n.*Carol.* 8 points\n.*Dave.* 4 points\n\n/,
  );
  expect(await page(eve, 'champions')).toMatch(
    /Events.*\n.*Alice.*\n.*Mastermind.* 5 players\n.*Dave.*\n.* 3 players$/,
  );
  await manage(alice, `standings-settings:remove:${dave.id}`);
  expect(await page(eve, 'champions')).not.toContain('Dave');
});

test('results from before there were seasons start the first one, once', async () => {
  toEndOfMonth(5);
  const [alice, bob] = rig().company();
  await finishDaily(rig(), alice, 2);
  await finishDaily(rig(), bob, 1);
  const { store } = rig().bot.app;
  const id = `${alice.server}:${alice.id}`;
  const { seasons, ...older } = (await store.load(standingKind, id)).value;
  const rank = (await seasonRanks(alice)).find((one) => one.endsWith(alice.id));
  await store.commit([put(standingKind, id, older), drop(rankKind, rank), drop(migratedKind, 'seasons')]);
  await rig().restart();
  expect(await page(bob, 'season')).toMatch(/Bob.* · 12 points\n`2` \*\*Alice\*\* · 11 points/);
});
