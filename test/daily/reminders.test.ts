import { expect, test } from 'vitest';
import { calendarKind } from '../../src/daily/calendar.js';
import { minuteOf, reminderKind, SPREAD_MINUTES } from '../../src/daily/reminder.js';
import { streakKind } from '../../src/daily/streak.js';
import { Reminders } from '../../src/discord/reminders.js';
import { snowflakeAt } from '../../src/playground/discord/world.js';
import { range } from '../../src/util/lists.js';
import { DAY, HOUR, MINUTE } from '../../src/util/time.js';
import { finishDaily, setOwnZone, streakSettings, toNoonOn } from '../support/daily.js';
import { textOf, waitFor } from '../support/member.js';
import { labelsOf, publicMessages, travel, useRig } from '../support/play.js';

const rig = useRig();
const dmsOf = (driver) => publicMessages(driver.inDm());
const settingsOf = async (driver) => textOf(await driver.command('settings'));
const remindAt = async (driver, time) => driver.select(await streakSettings(driver), 'Remind me at…', time);

/** Goes forward to the member's minute after the next such hour in UTC. */
async function goTo(driver, hour: number) {
  await rig().bot.app.privateMessages.idle();
  travel((hour * HOUR + minuteOf(driver.id) * MINUTE - (Date.now() % DAY) + DAY) % DAY);
}

async function remindersAt(driver, hour: number) {
  await goTo(driver, hour);
  await rig().bot.reminders.sendDue();
  return dmsOf(driver).length;
}

test('one DM comes at the member’s hour, only on a day without play, with Play and Stop', async () => {
  toNoonOn(1);
  const [alice, bob] = rig().company();
  await setOwnZone(alice, 'UTC+2');
  await finishDaily(rig(), bob, 1);
  const page = await alice.press(await finishDaily(rig(), alice, 1), 'Remind me');
  expect(textOf(await alice.select(page, 'Remind me at…', '18:00'))).toContain('around 18:00');
  expect([await remindersAt(alice, 16), await remindersAt(alice, 15), await remindersAt(alice, 16)]).toEqual([0, 0, 1]);
  await rig().restart();
  expect([await remindersAt(alice, 17), await remindersAt(bob, 18)]).toEqual([1, 0]);

  const [dm, inDm] = [dmsOf(alice)[0], alice.inDm()];
  expect(dm.content).toContain('keep your streak of 1 day');
  expect(textOf(await inDm.press(dm, labelsOf(dm)[0]))).toContain('Guess 1 of 12');
  expect(textOf(await inDm.press(dm, 'Stop reminders'))).toContain('reminder: **off**');
  expect(await remindersAt(alice, 16)).toBe(1);
});

test('they pause after three that were ignored, and return with the next game', async () => {
  toNoonOn(1);
  const [alice] = rig().company();
  await remindAt(alice, '18:00');
  const sent = [];
  for (const _day of range(4)) {
    sent.push(await remindersAt(alice, 18));
    await goTo(alice, 3);
  }
  expect(sent).toEqual([1, 2, 3, 3]);
  expect(dmsOf(alice).map(({ content }) => content.includes('pause'))).toEqual([false, false, true]);
  expect(await settingsOf(alice)).toContain('**paused**');
  await finishDaily(rig(), alice, null);
  await goTo(alice, 23);
  expect(await remindersAt(alice, 18)).toBe(4);
});

test('a refused DM turns them off, which the settings say, and is not tried again', async () => {
  toNoonOn(1);
  const [alice] = rig().company();
  await remindAt(alice, '18:00');
  alice.member.refusesDms = true;
  for (const hour of [18, 3, 18]) await remindersAt(alice, hour);
  expect(rig().discord.refusals.splice(0)).toMatchObject([{ code: 50007 }]);
  expect(await settingsOf(alice)).toContain('Discord refused my DM');
  alice.member.refusesDms = false;
  await remindAt(alice, '19:00');
  expect(await remindersAt(alice, 19)).toBe(1);
});

test.each([
  ['before', 'UTC'],
  ['after', 'UTC'],
  ['before', 'UTC+2'],
])('a process that is killed %s its post leaves exactly one DM, in the zone %s', async (moment, zone) => {
  toNoonOn(1);
  const [alice] = rig().company();
  if (zone !== 'UTC') {
    // Once a daily has been played, a new zone begins only with the next day.
    await finishDaily(rig(), alice, 1);
    travel(DAY);
    await setOwnZone(alice, zone);
  }
  await remindAt(alice, zone === 'UTC' ? '18:00' : '20:00');
  await goTo(alice, 18);
  const { app } = rig().bot;
  let isKilled = false;
  // The call for her never returns. It has a nonce of its own, since Discord forgets those within minutes.
  async function post(channel, body) {
    if (channel !== alice.inDm().channel.id) return;
    if (moment === 'after') await app.channels.post(channel, body, alice.id);
    isKilled = true;
    await new Promise(() => {});
  }
  const services = { ...app, channels: { post } };
  await new Reminders(services, () => false, console).sendDue();
  expect(isKilled).toBe(false);
  void new Reminders(services, () => true, console).sendDue();
  await waitFor(() => isKilled);
  expect(await remindersAt(alice, 19)).toBe(1);
  expect((await app.store.load(reminderKind, alice.id)).value.unanswered).toBe(1);
});

test('one that an outage held up follows within two hours, and an hour that has passed waits for tomorrow', async () => {
  toNoonOn(1);
  const [alice, bob] = rig().company();
  await remindAt(alice, '13:00');
  await goTo(bob, 14);
  await remindAt(bob, '13:00');
  for (const _minute of range(SPREAD_MINUTES)) {
    await rig().bot.reminders.sendDue();
    travel(MINUTE);
  }
  expect([dmsOf(alice).length, dmsOf(bob).length]).toEqual([1, 0]);
});

test('the members of one hour are spread over its first quarter', () => {
  const minutes = range(150).map((index) => minuteOf(String(snowflakeAt(16e11 + index * 7919))));
  expect(new Set(minutes).size).toBe(SPREAD_MINUTES);
});

test('/privacy shows the zone and the reminder, and deletes them', async () => {
  toNoonOn(1);
  const [alice] = rig().company();
  await setOwnZone(alice, 'Seoul');
  await remindAt(alice, '08:00');
  const { store } = rig().bot.app;
  const stored = async () =>
    [
      await store.load(streakKind, alice.id),
      await store.load(reminderKind, alice.id),
      await store.load(calendarKind, `dm${alice.id}`),
    ].map(Boolean);
  expect(await stored()).toEqual([true, true, true]);
  const page = await alice.command('privacy');
  expect(textOf(page)).toMatch(/Seoul.*around 08:00/s);
  await alice.press(await alice.press(page, 'Delete my data'), 'Delete everything');
  expect(await stored()).toEqual([false, false, false]);
  expect(await remindersAt(alice, 23)).toBe(0);
});
