import { describe, expect, test } from 'vitest';
import { calendarKind } from '../../src/daily/calendar.js';
import { streakKind } from '../../src/daily/streak.js';
import { carryStreaksOver } from '../../src/daily/streak-migration.js';
import { blankStanding, standingKind } from '../../src/standings/standing.js';
import { put } from '../../src/store/store.js';
import { DAY, dayAfter, HOUR, MINUTE } from '../../src/util/time.js';
import { finishDaily, pass, setOwnZone, setZone, toNoonOn } from '../support/daily.js';
import { textOf } from '../support/member.js';
import { useRig } from '../support/play.js';

const rig = useRig();
const solve = async (driver) => textOf(await finishDaily(rig(), driver, 1));
const says = async (driver, command) => textOf(await driver.command(command));

describe('a member’s one streak', () => {
  test('is extended once a day in any place, and outlasts a failure', async () => {
    toNoonOn(1);
    const [alice] = rig().company();
    const elsewhere = alice.in(rig().discord.addServer('Other').channel);
    expect(await solve(alice)).toContain('Streak: **1 day**');
    expect(await solve(elsewhere)).toContain('Streak: **1 day**');
    await pass(rig(), alice, DAY);
    expect(textOf(await finishDaily(rig(), alice, null))).toMatch(/Streak: \*\*1 day\*\*\n-# It ends/);
    const finish = await finishDaily(rig(), alice.inDm(), 2);
    expect(textOf(finish)).toContain('Streak: **2 days**');
    expect(textOf(await alice.inDm().press(finish, 'Share'))).toContain('2 days in a row');
    expect(await says(elsewhere, 'stats')).toContain('Streak: 2 (best 2)');
    await pass(rig(), alice, 2 * DAY);
    expect(await solve(alice)).toContain('Streak: **1 day**');
  });

  test('goes by their own zone: 15:00, 15:00 and 17:00 in Los Angeles are three days in a UTC chat', async () => {
    toNoonOn(1);
    const [alice] = rig().friends();
    await setOwnZone(alice, 'UTC-8');
    await pass(rig(), alice, 11 * HOUR);
    for (const hours of [24, 26]) {
      await solve(alice);
      await pass(rig(), alice, hours * HOUR);
    }
    expect(await solve(alice)).toContain('Streak: **3 days**');
  });

  test('starts in the zone of the first place, and a change breaks it nowhere and gives no second attempt', async () => {
    toNoonOn(1);
    const [alice] = rig().company();
    await setZone(alice, 'Seoul');
    await solve(alice);
    await solve(alice.inDm());
    expect(await says(alice.inDm(), 'settings')).toContain('Your time zone: **Asia');
    for (const zone of ['UTC+14', 'UTC-12', 'UTC+13']) {
      expect(textOf(await setOwnZone(alice, zone))).toContain('Streak: 1 ');
      for (const place of [alice, alice.inDm()]) expect(await says(place, 'mastermind daily')).toContain('Broken in 1');
    }
    // It is Wednesday at UTC+13, and the changes have left her little of Tuesday.
    await pass(rig(), alice, DAY + HOUR);
    expect(await solve(alice)).toContain('Streak: **2 days**');
    expect(textOf(await setOwnZone(alice, 'Atlantis'))).toContain('I know no time zone');
  });

  test('is saved by a success in the five minutes after their own midnight, and by no later one', async () => {
    toNoonOn(1);
    const [alice, bob] = rig().company();
    for (const player of [alice, bob]) await solve(player);
    await pass(rig(), alice, 36 * HOUR + MINUTE);
    expect(await solve(alice)).toMatch(/Streak: \*\*2 days\*\*\n-# It ends/);
    await pass(rig(), alice, 5 * MINUTE);
    expect(await solve(bob)).toContain('Streak: **1 day**');
  });

  test('is carried over from the longest that is alive, with the best of all', async () => {
    const today = toNoonOn(3);
    const { store } = rig().bot.app;
    const standing = (back, current) => ({
      ...blankStanding('Old'),
      dailies: { daily: { day: dayAfter(today, -back), score: 4, played: 40, streak: { current, best: current } } },
    });
    await store.commit([
      put(standingKind, '1:77', standing(0, 2)),
      put(standingKind, '2:77', standing(1, 6)),
      put(calendarKind, '2', { zone: 'Europe/Berlin', shortDays: [] }),
      put(standingKind, '3:77', standing(2, 30)),
    ]);
    await carryStreaksOver(store);
    const { value } = await store.load(streakKind, '77');
    expect(value).toMatchObject({ days: 6, best: 30, calendar: { zone: 'Europe/Berlin' } });
  });
});

test('anyone in a chat sets its zone, and its players who chose none follow', async () => {
  toNoonOn(1);
  const [alice, bob] = rig().friends();
  bob.member.hasApp = true;
  await setOwnZone(bob, 'UTC');
  await solve(alice);
  await solve(bob);
  const page = await bob.press(await bob.command('settings'), 'Time zone of this chat');
  const set = await bob.submitModal(await bob.press(page, 'Set the time zone'), 'Los Angeles');
  expect(textOf(set)).toContain('Los Angeles**');
  expect(await says(alice, 'settings')).toContain('Los Angeles**');
  expect(await says(bob, 'settings')).toContain('Your time zone: **UTC**');
  // It is Tuesday in UTC, and still Monday in the chat.
  await pass(rig(), alice, 13 * HOUR);
  expect(await says(alice, 'mastermind daily')).toContain('Broken in 1');
});
