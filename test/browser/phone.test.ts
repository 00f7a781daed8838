import { expect, test } from 'vitest';
import { driversOf } from '../support/member.js';
import { usePhone } from '../support/phone.js';
import { enterCode, secretOf, wrongFor } from '../support/play.js';

const { rig, page } = await usePhone();
const [alice, bob] = driversOf(rig.discord);

async function secondRoundOfMatch() {
  const board = await alice.command('mastermind play');
  await enterCode(alice, board, '12345');
  await alice.waitFor('Now it is your turn');
  await page.screenshot('phone-your-turn', await page.until('Now it is your turn'));
  return alice.press(board, 'New game: you guess');
}

async function firstRoundOfDuel() {
  const board = await alice.command('mastermind play', { opponent: bob });
  await bob.press(board, 'Accept');
  return enterCode(bob, board, '12345');
}

test.each([
  ['match', secondRoundOfMatch],
  ['duel', firstRoundOfDuel],
])('at guess 12 of a %s, the rows and the palette are on the screen together', async (name, start) => {
  const board = await start();
  const secret = await secretOf(rig, alice, board);
  for (let row = 0; row < 11; row++) await alice.command('mastermind guess', { code: wrongFor(secret, row) });
  await page.command('/board');
  const message = await page.until('Guess 12 of 12');
  await page.screenshot(`phone-guess-12-${name}`, message);
  const [firstRow, lastColor, screen] = await Promise.all(
    [message.locator('code').first(), message.locator('[data-control$=":peg:8"]'), page.page.locator('#scroller')].map(
      (it) => it.boundingBox(),
    ),
  );
  expect(lastColor.y + lastColor.height - firstRow.y).toBeLessThanOrEqual(screen.height);
  await alice.press(await alice.command('leave'), 'Leave');
});

test('the keyboard’s focus stays on a button that moves, and in a message that loses it', async () => {
  const focused = page.page.locator('[data-control]:focus');
  async function pressByKeyboard(button) {
    // Later than a double tap.
    await page.page.waitForTimeout(450);
    await button.press('Enter');
    await page.settled();
  }
  await page.command('/mastermind play mode:bot-guesses');
  await pressByKeyboard(page.button('Keep it in my head'));
  expect(await focused.count()).toBe(1);
  await pressByKeyboard(page.button('Enter result'));
  expect(await focused.allInnerTexts()).toEqual(['Enter result']);
  await pressByKeyboard(page.button('Correct my last reply'));
  expect(await page.messages.last().locator(focused).count()).toBe(1);
});
