import { expect, test } from 'vitest';
import { HOUR } from '../../src/util/time.js';
import { usePhone } from '../support/phone.js';
import { travel } from '../support/play.js';

const { rig, page, last } = await usePhone();
const shot = (name: string) => page.screenshot(`group-dm-${name}`);

test('a friend without the app plays Da Vinci Code in a group DM, across a restart, and leaves', async () => {
  await page.goTo('Friends');
  await page.command('/davinci new');
  expect(await last().innerText()).toContain('No clock or reminders');
  await page.be('Bob');
  expect(await page.page.locator('#line').getAttribute('placeholder')).toContain('buttons only');
  await shot('lobby');
  await page.press('Join');
  await page.be('Alice');
  await page.press('Start');

  const { seats, game } = rig.bot.app.screens.tableView(rig.bot.app.tables.repository.allLive()[0]).view;
  for (const seat of [game.toMove, 1 - game.toMove]) {
    await page.be(seats[seat].name);
    const before = page.taps;
    await page.press(/Draw black/);
    await rig.restart();
    await page.tap(last().locator('[data-control*=":tile:"]').first());
    await page.tap(page.messages.locator('[data-control*=":guess:"][data-control$=":11"]').last());
    expect(page.taps - before).toBe(3);
    await page.be(seats[1 - seat].name);
    await page.until(`${seats[1 - seat].name}, your turn`);
    await shot(`turn-${seat}`);
  }

  await page.be('Bob');
  await page.press('Menu');
  await shot('menu');
  await page.press('Leave the game');
  await page.press('Leave');
  await page.until('Alice wins');
  await shot('end');
});

test('the same friend answers a duel by buttons', async () => {
  await page.be('Alice');
  await page.command('/mastermind play opponent:@Bob');
  await page.be('Bob');
  await page.until('challenges');
  await shot('challenge');
  await page.press('Accept');
  await page.press('Enter my code');
  await page.submitModal('12345');
  await page.be('Alice');
  await page.until('your move');
  await page.press('Play');
  for (const color of [0, 1, 2, 4, 3]) await page.tap(last().locator(`[data-control$=":peg:${color}"]`));
  await page.press('Submit');
  expect(await last().innerText()).toContain('Guess 2 of 12');
  await shot('duel');
});

test('the same friend races by buttons, and a press after the limit brings the results', async () => {
  await page.be('Alice');
  await page.command('/mastermind race board:classic');
  await page.be('Bob');
  await page.press('Join');
  await page.until('The race ends with the first press after its limit');
  await shot('race-lobby');
  await page.be('Alice');
  await page.press('Start');
  await page.be('Bob');
  await page.press('Play', await page.until('the race is on'));
  const { secret } = rig.bot.app.tables.repository.allLive().find(({ game }) => game === 'mastermind-race').state;
  for (const color of secret) await page.tap(last().locator(`[data-control$=":peg:${color}"]`));
  await page.press('Submit');
  await page.until('The places come');
  await shot('race-waiting');

  await rig.restart(() => travel(HOUR));
  await page.press('Racers');
  await page.until(/the race is over.*Bob wins in 1 guess/s);
  await shot('race-end');
});
