import { expect, test } from 'vitest';
import { minuteOf } from '../../src/daily/reminder.js';
import { DAY, HOUR, MINUTE } from '../../src/util/time.js';
import { finishDaily, pass, toNoonOn } from '../support/daily.js';
import { driversOf } from '../support/member.js';
import { usePhone } from '../support/phone.js';

toNoonOn(1);
const { rig, page } = await usePhone({ seed: 1 });

test('a member finishes a daily on a phone, looks at earlier days, and is reminded the next evening', async () => {
  async function shot(name: string, text: string) {
    const message = await page.until(text);
    await page.screenshot(`streak-${name}`, message);
    expect(await message.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
    return message;
  }
  const [alice] = driversOf(rig.discord);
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
});
