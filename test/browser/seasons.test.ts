import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { startPlayground } from '../../src/playground/index.js';
import { DAY, dayOf, monthAfter, monthOf } from '../../src/util/time.js';
import { startRig } from '../support/bot.js';
import { launchChromium, openPlayground } from '../support/browser.js';
import { finishDaily, pass } from '../support/daily.js';
import { driversOf } from '../support/member.js';
import { travel } from '../support/play.js';

const browser = await launchChromium();
afterAll(() => browser.close());

test('a manager sets up a server on a phone, and sees a season end', async () => {
  travel(Date.parse(monthAfter(monthOf(dayOf(Date.now())), 2)) - DAY / 2 - Date.now());
  const playground = await startPlayground({ rateLimits: false });
  const { discord } = playground;
  discord.addChannel('games');
  const rig = await startRig({ discord, art: true });
  const page = await openPlayground(browser, playground.url, { height: 640 });
  onTestFinished(async () => {
    await page.page.close();
    await rig.close();
    await playground.close();
    vi.restoreAllMocks();
  });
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
