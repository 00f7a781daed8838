import { expect, test } from 'vitest';
import { DAY } from '../../src/util/time.js';
import { finishDaily, pass, toNoonOn } from '../support/daily.js';
import { Driver, driversOf } from '../support/member.js';
import { usePhone } from '../support/phone.js';

toNoonOn(6);
const { rig, page, last } = await usePhone({ seed: 1 });

test('a manager sets up the daily post on a phone, and a member plays from it over a weekend', async () => {
  const { discord } = rig;
  async function shot(name: string, message = last()) {
    await page.screenshot(`daily-${name}`, message);
    expect(await message.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  }
  const nextDay = async () => {
    await pass(rig, bob, DAY);
    await page.page.clock.setSystemTime(Date.now());
  };
  const [, bob, carol, dave] = driversOf(discord);
  const longest = new Driver(discord, discord.addMember('Wolfeschlegelsteinhausenbergerdo'));
  await page.page.clock.setSystemTime(Date.now());

  await page.command('/settings');
  await page.press('Server settings');
  await shot('server-settings');
  await page.press('Channels and time zone');
  await shot('settings-off');
  await page.press('Set the time zone');
  await page.screenshot('daily-zone-form');
  await page.submitModal('BST');
  await shot('zone-question');
  await page.select('Choose a time zone', 'London');
  await page.select('Channel for the daily post', 'general');
  await shot('settings-on', await page.until('Daily post: on, in #general'));
  await shot('first-post', await page.until('start the server’s streak'));

  for (const [player, guesses] of [
    [bob, 4],
    [carol, 5],
    [longest, 5],
  ] as const)
    await finishDaily(rig, player, guesses);
  await nextDay();
  for (const [player, guesses] of [
    [carol, 4],
    [bob, 6],
    [dave, 6],
    [longest, 7],
  ] as const)
    await finishDaily(rig, player, guesses);
  await page.until('Dave');
  page.taps = 0;
  await page.press('Daily code');
  await page.until('Guess 1 of 12');
  expect(page.taps).toBe(1);
  await page.command('/mastermind guess 11234');
  await page.press('Give up');
  await page.press('Leave');
  await shot('withheld', await page.until('come when the day ends'));

  await nextDay();
  await finishDaily(rig, dave, 5);
  await shot('monday', await page.until(/Carol wins the week[\s\S]*Server streak: 3 days/));
  await page.press('Daily code');
  await shot('missed', await page.until('The code was'));
  await page.command('/leaderboard period:last-week');
  await shot('week');
  await page.select('Day or week', 'Yesterday');
  await shot('yesterday', await page.until(/Alice \(you\)/));
  await page.press('My attempt');
  await page.press('Review');
  await page.until('Skill');

  await nextDay();
  await page.command('/mastermind daily');
  await shot('late', await page.until('This attempt is late'));
  await page.command('/settings');
  await page.press('Server settings');
  await page.press('Edit the standings');
  await shot('members');
  await page.select('Choose a member', 'Dave');
  await shot('member');
  await page.select('Remove a daily result', '5 guesses');
  await shot('remove-result');
  await page.press('Remove');
  await page.until('is removed');
});
