import { expect, test } from 'vitest';
import { DAY, dayOf, monthAfter, monthOf } from '../../src/util/time.js';
import { finishDaily, pass } from '../support/daily.js';
import { driversOf } from '../support/member.js';
import { usePhone } from '../support/phone.js';
import { travel } from '../support/play.js';

travel(Date.parse(monthAfter(monthOf(dayOf(Date.now())), 2)) - DAY / 2 - Date.now());
const { rig, page } = await usePhone({ seed: 1 });

test('a manager sets up a server on a phone, and sees a season end', async () => {
  const { discord } = rig;
  discord.addChannel('games');
  await page.page.reload();
  await page.settled();
  async function shot(name: string, text: string, tallest = 640) {
    const message = await page.until(text);
    await page.screenshot(`seasons-${name}`, message);
    expect(await message.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
    expect((await message.boundingBox()).height).toBeLessThan(tallest);
  }
  await page.page.clock.setSystemTime(Date.now());

  await page.command('/help');
  await shot('help', 'Set up');
  await page.press('Set up');
  await shot('set-up', 'Games channel: none');
  await page.select('Games channel', 'games');
  await page.select('Channel for the daily post', 'general');
  await shot('set-up-chosen', 'Daily post: on');
  await page.command('/davinci new');
  await shot('link', 'Your game is in #games');

  const people = driversOf(discord);
  for (const [index, player] of people.entries()) await finishDaily(rig, player, index + 2);
  await page.command('/leaderboard');
  await shot('ladder', 'Leaderboard');
  await page.press('Season');
  await shot('season', 'calendar month');
  await pass(rig, people[0], DAY);
  await page.page.clock.setSystemTime(Date.now());
  // The post is read from its foot, where today's games are.
  await shot('podium', 'The podium of', 2 * 640);
  await page.command('/leaderboard game:champions');
  await shot('champions', 'Seasons');
  await page.press('Share');
  await shot('shared', 'Shared');
});
