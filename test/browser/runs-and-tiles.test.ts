import { expect, test } from 'vitest';
import { DAY } from '../../src/util/time.js';
import { wrappedRows } from '../support/browser.js';
import { finishDaily, pass, toNoonOn, turnPostOn } from '../support/daily.js';
import { driversOf } from '../support/member.js';
import { usePhone } from '../support/phone.js';
import { action, tallied } from '../support/play.js';
import { fillPuzzle } from '../support/puzzles.js';

toNoonOn(6);
const { rig, page } = await usePhone();
const [alice, bob, carol] = driversOf(rig.discord);

async function shown(name: string, text: string | RegExp) {
  const message = await page.until(text);
  await page.screenshot(name);
  expect(await message.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  return message;
}

async function shownWithRows(name: string, text: string | RegExp) {
  expect(await (await shown(name, text)).evaluate(wrappedRows)).toEqual([]);
}

async function answer(driver, panel, how: 'right' | 'wrong') {
  await fillPuzzle(rig, driver, panel, how);
  await driver.press(panel, (it) => action('check')(it) || action('submit')(it));
  await tallied(rig);
}

test.each(['davinci', 'mastermind'])('a run of %s fits a phone', async (game) => {
  const panel = await alice.command(`${game} puzzle`, { run: true });
  await shownWithRows(`run-${game}-first`, 'One wrong answer');
  for (let solved = 0; solved < 3; solved++) await answer(alice, panel, 'right');
  await shownWithRows(`run-${game}-next`, /Right![\s\S]*3 solved/);
  await answer(alice, panel, 'wrong');
  await shownWithRows(
    `run-${game}-over`,
    new RegExp(`${game === 'davinci' ? 'cannot be' : 'does not fit'}[^]*The run is over`),
  );
  await alice.press(panel, 'Ranking');
  await shown(`run-${game}-ranking`, 'longest run');
});

test('the post with both dailies, and Sunday’s tiles, fit a phone', async () => {
  await turnPostOn(alice);
  for (const day of ['Saturday', 'Sunday']) {
    await finishDaily(rig, bob, 5);
    await finishDaily(rig, carol, 6);
    await answer(bob, await bob.command('davinci daily'), 'right');
    await pass(rig, bob, day === 'Saturday' ? DAY : 0);
  }
  await page.page.clock.setSystemTime(Date.now());
  await shown('tiles-post', /Daily tiles · Sun[\s\S]*Bob/);
  const panel = await alice.command('davinci daily');
  expect((await (await shown('tiles-first', 'Which number is')).boundingBox()).height).toBeLessThan(640);
  await answer(alice, panel, 'wrong');
  await shownWithRows('tiles-wrong', '1 wrong check');
  await answer(alice, panel, 'right');
  await shownWithRows('tiles-solved', 'Solved!');
});
