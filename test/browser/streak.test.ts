import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import { minuteOf } from '../../src/daily/reminder.js';
import { startPlayground } from '../../src/playground/index.js';
import { DAY, HOUR, MINUTE } from '../../src/util/time.js';
import { startRig } from '../support/bot.js';
import { launchChromium, openPlayground } from '../support/browser.js';
import { finishDaily, pass, toNoonOn } from '../support/daily.js';
import { driversOf } from '../support/member.js';
import { unexpectedRefusals } from '../support/play.js';

const browser = await launchChromium();
afterAll(() => browser.close());

test('a member finishes a daily on a phone, looks at earlier days, and is reminded the next evening', async () => {
  toNoonOn(1);
  const playground = await startPlayground({ rateLimits: false });
  const rig = await startRig({ discord: playground.discord, art: true });
  const page = await openPlayground(browser, playground.url, { height: 640 });
  onTestFinished(async () => {
    await page.page.close();
    await rig.close();
    await playground.close();
    vi.restoreAllMocks();
  });
  async function shot(name: string, text: string) {
    const message = await page.until(text);
    await page.screenshot(`streak-${name}`, message);
    expect(await message.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
    return message;
  }
  const [alice] = driversOf(playground.discord);
  await page.page.clock.setSystemTime(Date.now());

  await finishDaily(rig, alice, 6);
  const finish = page.messages.filter({ hasText: 'Place so far' });
  await shot('finish', 'Place so far');
  await page.press('Earlier days', finish);
  await shot('earlier-days', 'no rank, streak or record');
  await page.press('Remind me', finish);
  await page.select('Remind me at…', '18:00');
  await shot('reminder', 'around 18:00');
  await page.press('Settings');
  await shot('settings', 'Your time zone');

  await pass(rig, alice, DAY + 6 * HOUR + minuteOf(alice.id) * MINUTE - (Date.now() % HOUR));
  await rig.bot.reminders.sendDue();
  await alice.inDm().waitFor('keep your streak');
  expect(unexpectedRefusals(rig)).toEqual([]);
});
