import { describe, expect, test } from 'vitest';
import { DAY, dayAfter, dayOf, HOUR, MINUTE, SECOND } from '../../src/util/time.js';
import {
  dailyPostsOf,
  dailySettings,
  drawnCodeOf,
  finishDaily,
  pass,
  postWith,
  setZone,
  toNoonOn,
  turnPostOn,
} from '../support/daily.js';
import { buttonsOf, textOf } from '../support/member.js';
import { breakIn, labelsOf, publicMessages, tallied, useRig } from '../support/play.js';

const rig = useRig();
const yesterdayOf = async (driver) => textOf(await driver.command('leaderboard', { period: 'yesterday' }));

/** Alice has a streak of one day and an open attempt, and Bob has given up. It is 20 seconds past midnight. */
async function pastMidnight() {
  toNoonOn(2);
  const [alice, bob] = rig().company();
  await finishDaily(rig(), alice, 3);
  await pass(rig(), alice, DAY);
  await turnPostOn(alice);
  const givenUp = await finishDaily(rig(), bob, null);
  const board = await alice.command('mastermind daily');
  await pass(rig(), alice, DAY - (Date.now() % DAY) + 20 * SECOND);
  return { alice, bob, givenUp, board, code: await drawnCodeOf(rig(), alice, board) };
}

describe('an attempt that is open at midnight', () => {
  test('counts if it is finished within five minutes, and the post and the code wait for it', async () => {
    const { alice, bob, givenUp, code } = await pastMidnight();
    await rig().restart();
    expect(textOf(await setZone(alice, 'UTC-1'))).toContain('post waits');
    await bob.command('mastermind daily');
    await bob.waitFor('Guess 1 of 12');
    expect(await yesterdayOf(bob)).toContain('still finishing');
    await bob.forge(await bob.command('help'), buttonsOf(givenUp)[0].custom_id.replace('share', 'review:0'));
    await bob.forge(await bob.command('help'), `daily:attempt:${dayOf(Date.now() - DAY)}`);
    expect(bob.messages().map(textOf).join()).not.toContain(code);
    expect(dailyPostsOf(alice)).toHaveLength(1);
    expect(textOf(await alice.command('stats'))).toContain('Streak: 1');

    const board = await alice.command('mastermind daily');
    expect(textOf(board)).toContain('still counts');
    expect(textOf(await breakIn(rig(), alice, board, 1))).not.toContain('late');
    await postWith(alice, new RegExp(`${code}\n.*1 guess.*Alice`));
    expect(await yesterdayOf(bob)).toMatch(new RegExp(`Alice.*1 guess[\\s\\S]*${code}`));
    expect(textOf(await alice.command('stats'))).toContain('Streak: 2');
  });

  test('is late after that: it sets no record, extends no streak, and says so', async () => {
    const { alice, code } = await pastMidnight();
    await pass(rig(), alice, 4 * MINUTE);
    expect(dailyPostsOf(alice)).toHaveLength(1);
    await pass(rig(), alice, MINUTE);
    await postWith(alice, code);
    const before = textOf(await alice.command('stats'));
    expect(before).toMatch(/Streak: 0 \(best 1\)[\s\S]*3\.00/);

    const board = await alice.command('mastermind daily');
    expect(textOf(board)).toContain('is late');
    expect(textOf(await alice.press(board, 'Give up'))).not.toContain('streak');
    const result = await breakIn(rig(), alice, board, 1);
    await tallied(rig());
    expect(textOf(result)).toMatch(/is late[\s\S]*Broken in 1/);
    expect(textOf(await alice.press(result, 'Share'))).toMatch(/broke it in \*\*1[\s\S]*is late/);
    expect(textOf(await alice.command('stats'))).toBe(before);
    expect(await yesterdayOf(alice)).not.toContain('Alice');
  });

  test('takes no place if it is given up late', async () => {
    const { alice } = await pastMidnight();
    await pass(rig(), alice, HOUR);
    expect(textOf(await alice.press(await alice.command('leave'), 'Leave'))).toContain('is late');
    await tallied(rig());
    expect(await yesterdayOf(alice)).not.toContain('Alice');
  });

  test('does not make a result of the day before late', async () => {
    const { alice, bob } = await pastMidnight();
    await pass(rig(), alice, HOUR);
    const attempt = await bob.press(await bob.command('leaderboard', { period: 'yesterday' }), 'My attempt');
    expect(textOf(await bob.press(attempt, 'Share'))).not.toContain('late');
  });
});

describe('a new zone, where nobody has played', () => {
  test.each([
    ['Asia/Seoul', 0, 3],
    ['UTC+14', 1, 22],
    ['UTC-12', -1, 1],
  ])('holds at once, and the first midnight has a post: %s', async (zone, days, hoursLeft) => {
    const day = toNoonOn(2);
    const [alice] = rig().company();
    await pass(rig(), alice, days < 0 ? -HOUR : 0);
    await turnPostOn(alice);
    const shownBefore = textOf(dailyPostsOf(alice)[0]);
    await setZone(alice, zone);
    const newestDay = () => buttonsOf(dailyPostsOf(alice).at(-1))[0].custom_id.split(':')[2];
    expect(newestDay()).toBe(dayAfter(day, days));
    const result = await finishDaily(rig(), alice, 1);
    // A date that comes a second time must not have the code that was shown as yesterday's.
    expect(shownBefore).not.toContain(await drawnCodeOf(rig(), alice, result));
    await pass(rig(), alice, hoursLeft * HOUR + MINUTE);
    expect(newestDay()).toBe(dayAfter(day, days + 1));
    expect(textOf(dailyPostsOf(alice).at(-1))).toContain(await drawnCodeOf(rig(), alice, result));
  });

  test('waits for the day’s end as soon as one attempt is open', async () => {
    const day = toNoonOn(2);
    const [alice] = rig().company();
    expect(textOf(await dailySettings(alice))).toContain('holds at once');
    await alice.command('mastermind daily');
    expect(textOf(await setZone(alice, 'UTC+14'))).toContain('never ends it sooner');
    expect(textOf(await alice.command('leaderboard', { period: 'today' }))).toContain(day);
  });
});

test.each(['stands', 'was deleted'])('turning the post on again sends today’s, if the first %s', async (first) => {
  toNoonOn(2);
  const [alice] = rig().company();
  const page = await turnPostOn(alice);
  const [old] = dailyPostsOf(alice);
  await alice.press(page, 'Turn off');
  if (first === 'was deleted') rig().discord.faults.deleteMessage(old);
  await alice.selectChannel(page, alice.channel);
  await rig().restart();
  await pass(rig(), alice, 0);
  expect(dailyPostsOf(alice).map(({ id }) => id === old.id)).toEqual([false]);
  expect(
    rig()
      .discord.refusals.splice(0)
      .filter(({ code }) => code !== 10_008),
  ).toEqual([]);
});

describe('Share', () => {
  test('posts once, also after a restart and from another panel', async () => {
    toNoonOn(2);
    const [alice] = rig().company();
    const result = await finishDaily(rig(), alice, 1);
    await alice.doubleTap(result, 'Share', undefined, 500);
    await rig().restart();
    await alice.pressOutdated(result, 'Share');
    expect(labelsOf(await alice.command('mastermind daily'))).toContain('Shared');
    expect(publicMessages(alice)).toHaveLength(1);
  });

  test('can be pressed again if Discord did not post it', async () => {
    toNoonOn(2);
    const [alice] = rig().company();
    const result = await finishDaily(rig(), alice, 1);
    const server = rig().discord.world.serverOf(alice.channel);
    server.blocked = 'Alice';
    await alice.press(result, 'Share');
    expect(publicMessages(alice)).toEqual([]);
    expect(rig().discord.refusals.splice(0)).not.toEqual([]);
    server.blocked = undefined;
    await alice.press(result, 'Share');
    expect(publicMessages(alice)).toHaveLength(1);
  });
});
