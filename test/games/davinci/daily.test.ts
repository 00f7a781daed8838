import { expect, test, vi } from 'vitest';
import { GRACE } from '../../../src/daily/calendar.js';
import { puzzleOfDifficulty } from '../../../src/games/davinci/engine/difficulty.js';
import { difficultyOn } from '../../../src/games/davinci/table/daily.js';
import { stopwatch } from '../../../src/kit/words.js';
import { range } from '../../../src/util/lists.js';
import { seededRandom } from '../../../src/util/random.js';
import { DAY, dayAfter, HOUR, MINUTE, SECOND } from '../../../src/util/time.js';
import { finishDaily, pass, postWith, toNoonOn, turnPostOn } from '../../support/daily.js';
import { textOf } from '../../support/member.js';
import { action, labelsOf, tableOf, tallied, travel, useRig } from '../../support/play.js';
import { fillPuzzle } from '../../support/puzzles.js';

const rig = useRig();
const stateOf = async (driver, panel) => (await tableOf(rig(), driver, panel)).state;
const solverIn = async (driver) => textOf(await driver.command('davinci solve'));
const rankingOf = async (driver, period = 'today') =>
  textOf(await driver.command('leaderboard', { game: 'daily-tiles', period }));

async function check(driver, panel, how: 'right' | 'wrong') {
  await fillPuzzle(rig(), driver, panel, how);
  const checked = await driver.press(panel, 'Check');
  await tallied(rig());
  return checked;
}

test('a day is ranked by wrong checks and then by time, and earns points for the week', async () => {
  toNoonOn(1);
  const [alice, bob, carol] = rig().company();
  const slow = await alice.command('davinci daily');
  travel(90 * SECOND);
  const careless = await bob.command('davinci daily');
  await check(bob, careless, 'wrong');
  // The same answer is not held against anyone twice.
  expect(textOf(await bob.press(careless, 'Check'))).toContain('-# 1 wrong check\n');
  const { answers, cursor } = await stateOf(bob, careless);
  await bob.press(careless, action('number', answers[cursor]));
  expect(textOf(await bob.press(careless, 'Check'))).toContain('-# 1 wrong check\n');
  await check(bob, careless, 'right');
  const finish = await check(alice, slow, 'right');
  expect(textOf(finish)).toMatch(/Solved!\*\* 0 wrong checks · 1:\d\d.*Place so far: \*\*1\*\* of 2/s);
  expect(labelsOf(finish)).toContain('Daily code');
  await check(carol, await carol.command('davinci daily'), 'right');
  expect(await rankingOf(alice)).toMatch(/Carol.* 0 wrong checks · 0:\d\d\n.*Alice.* · 1:\d\d\n.*Bob.* 1 wrong check/);
  await finishDaily(rig(), bob, 5);
  expect(await rankingOf(alice, 'this-week')).toMatch(/Bob.*16 points.*\n.*12 points/);
});

test('a place keeps its puzzle across a restart with another maker, and another place has its own', async () => {
  toNoonOn(1);
  const [alice, bob] = rig().company();
  const [first, same] = await Promise.all(
    [alice, bob].map(async (it) => stateOf(it, await it.command('davinci daily'))),
  );
  expect(same.table).toBe(first.table);
  const [dan, erin] = rig().company();
  const other = await stateOf(dan, await dan.command('davinci daily'));
  expect(other.table).not.toBe(first.table);
  await rig().restart();
  const maker = vi.fn(async () => puzzleOfDifficulty(2, seededRandom(1)));
  vi.spyOn(rig().bot.app, 'runJobFor').mockReturnValue(maker);
  expect(await stateOf(alice, await alice.command('davinci daily'))).toEqual(first);
  expect((await stateOf(erin, await erin.command('davinci daily'))).table).toBe(other.table);
  expect(maker).not.toHaveBeenCalled();
});

test('Explain and the solver wait everywhere until it is solved, and Share tells only the result', async () => {
  toNoonOn(1);
  const [alice, bob] = rig().company();
  const panel = await alice.command('davinci daily');
  expect(labelsOf(panel)).not.toContain('Explain');
  expect(textOf(await alice.command('hint'))).toContain('The explanation waits');
  expect(await solverIn(alice.inDm())).toMatch(/has to wait.*Daily tiles/);
  await check(alice, panel, 'right');
  expect(await solverIn(alice.inDm())).not.toContain('has to wait');
  await alice.press(panel, 'Share');
  const post = await bob.waitFor('0 wrong checks');
  expect(textOf(post)).toMatch(/^\*\*Daily tiles · [\d-]+\*\*\nAlice · 0 wrong checks · 0:\d\d$/);
  await alice.press(panel, 'Share');
  expect(bob.messages().filter((it) => textOf(it).includes('0 wrong checks'))).toHaveLength(1);
  expect(labelsOf(await bob.press(post, 'Play today’s tiles'))).toContain('Check');
  expect(textOf(await alice.press(panel, 'Explain'))).toContain('Step 1 of');
});

test('Share tells of a streak from its second day', async () => {
  toNoonOn(1);
  const [alice, bob] = rig().company();
  await check(alice, await alice.command('davinci daily'), 'right');
  await pass(rig(), alice, DAY);
  await alice.press(await check(alice, await alice.command('davinci daily'), 'right'), 'Share');
  expect(textOf(await bob.waitFor('0 wrong checks'))).toMatch(/ · 0:\d\d\nStreak: \*\*2 days\*\*$/);
});

test('giving up uses the attempt, and shows the answer only when the day is over', async () => {
  toNoonOn(1);
  const [alice] = rig().company();
  const panel = await alice.command('davinci daily');
  const tilesOf = (message) => textOf(message).split('**Not solved.**')[0];
  const end = await alice.press(await alice.press(panel, 'Give up'), action('leave'));
  const again = await alice.command('davinci daily');
  expect(labelsOf(again)).not.toContain('Check');
  expect(textOf(await alice.press(again, 'Explain'))).toContain('The explanation waits');
  await tallied(rig());
  expect(await rankingOf(alice)).toContain('not solved');
  await pass(rig(), alice, DAY);
  const ranking = await alice.command('leaderboard', { game: 'daily-tiles', period: 'yesterday' });
  const revealed = await alice.press(ranking, 'My attempt');
  expect(tilesOf(revealed)).not.toBe(tilesOf(end));
  expect(textOf(await alice.press(revealed, 'Explain'))).toContain('Step 1 of');
});

test('after giving up, the solver waits until the day is over', async () => {
  toNoonOn(1);
  const [alice] = rig().company();
  await alice.command('davinci daily');
  await alice.press(await alice.command('leave'), /^(Leave|Give up)/);
  expect(await solverIn(alice.inDm())).toContain('You gave up a daily puzzle');
  await pass(rig(), alice, 12 * HOUR + GRACE);
  expect(await solverIn(alice.inDm())).not.toContain('has to wait');
});

test('an attempt counts during the grace after midnight, and is late after it', async () => {
  toNoonOn(1);
  const [alice, bob] = rig().company();
  travel(12 * HOUR - MINUTE);
  const [, late] = [await alice.command('davinci daily'), await bob.command('davinci daily')];
  await pass(rig(), alice, 2 * MINUTE);
  const resumed = await alice.command('davinci daily');
  expect(textOf(resumed)).toContain('your attempt still counts');
  await check(alice, resumed, 'right');
  expect(await solverIn(bob.inDm())).toContain('has to wait');
  await pass(rig(), alice, GRACE);
  expect(await solverIn(bob.inDm())).not.toContain('has to wait');
  expect(textOf(await check(bob, late, 'right'))).toContain('This attempt is late');
  const ranking = await rankingOf(alice, 'yesterday');
  expect([ranking.includes('Alice'), ranking.includes('Bob')]).toEqual([true, false]);
});

test('an earlier day is played with its own puzzle, with Explain and for no place', async () => {
  const monday = toNoonOn(1);
  const [alice, bob] = rig().company();
  const { table } = await stateOf(alice, await alice.command('davinci daily'));
  await pass(rig(), alice, 2 * DAY);
  const late = await bob.forge(await bob.command('help'), `daily-tiles:late:${monday}`);
  expect((await stateOf(bob, late)).table).toBe(table);
  expect(labelsOf(late)).toContain('Explain');
  await check(bob, late, 'right');
  expect(await rankingOf(bob, 'this-week')).not.toContain('Bob');
});

test('it stands in the daily post beside the code', async () => {
  toNoonOn(1);
  const [alice, bob] = rig().company();
  await turnPostOn(alice);
  await check(bob, await bob.open(await postWith(bob, 'Daily tiles'), 'Daily tiles'), 'right');
  await pass(rig(), alice, DAY);
  expect(textOf(await postWith(bob, 'Yesterday’s tiles'))).toMatch(/Yesterday’s tiles\n\*\*0 wrong checks\*\* · .*Bob/);
});

test('each day from Monday to Sunday is harder than the one before', () => {
  const week = range(7).map((days) => difficultyOn(dayAfter('2026-12-28', days)));
  expect(week).toEqual([...new Set(week)].sort((a, b) => a - b));
});

test('a time reads as on a stopwatch', () => {
  expect([999, 65_000, 3_599_999, 7_265_000].map(stopwatch)).toEqual(['0:00', '1:05', '59:59', '2:01:05']);
});
