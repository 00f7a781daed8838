import { expect, test, vi } from 'vitest';
import { wrappedRows } from '../support/browser.js';
import { newestTable, usePhone } from '../support/phone.js';
import { digits, tallied } from '../support/play.js';

const { rig, page, last } = await usePhone();
vi.spyOn(rig.bot.app.throttle, 'count').mockImplementation(() => {});

const newest = () => newestTable(rig).state;

/** The message with that text has no wrapped row, and a picture of it is saved. */
async function shown(name: string, text: string | RegExp, hasRows = true) {
  const message = await page.until(text);
  await page.screenshot(`solve-${name}`, message);
  if (hasRows) expect(await message.evaluate(wrappedRows)).toEqual([]);
}

test('the Mastermind solver accompanies a game, through a slip', async () => {
  await page.command('/mastermind solve rows:1122 1b; 1344 1w');
  await shown('rows', /codes fit/);
  await page.press('Add a row');
  await page.submitModal('352 1b2w');
  await shown('unread', 'I could not read these rows', false);
  await page.press('Correct it');
  await page.screenshot('solve-rows-form');
  await page.submitModal('1122 1b\n1344 1w\n3526 1b2w\n1462 3b');
  await shown('no-fit', 'No code fits');
  await page.press('Edit');
  await page.submitModal('1122 1b\n1344 1w\n3526 1b2w');
  await shown('few', '7 codes fit', false);
  await page.select('Played that? Pick its reply', '2 black, 1 white');
  await shown('found', '1 code fits', false);
  await page.press('Review');
  await shown('review', 'Skill', false);
  expect(await page.messages.count()).toBe(1);

  await page.command('/mastermind solve rows:1122 1B');
  await shown('lone-b', 'What does “B” mean?', false);
  await page.command('/mastermind solve rows:1234 1A2B, 5678 0A1B');
  await shown('digits', '108 codes fit');
});

test('the Mastermind solver follows a set with white and black by taps, and asks where it is unsure', async () => {
  const tapPegs = async (...ids: string[]) => {
    for (const id of ids) await page.tap(last().locator(`button:has(img[alt^=":${id}"])`));
  };
  const onScreen = async (name: string, text: string | RegExp) => {
    await page.until(text);
    await page.screenshot(`solve-${name}`);
  };
  await page.command('/mastermind solve');
  await onScreen('taps-empty', 'Tap the colours');
  await page.press('My set');
  await tapPegs('p4', 'p5', 'pa', 'pb');
  await onScreen('taps-set', 'Colours (6)');
  await page.press('Done');
  await tapPegs('pa', 'pb', 'p2', 'p2');
  await page.select('Pick the reply to your guess', '1 black, 1 white');
  await tapPegs('pb', 'p0');
  await onScreen('taps-row', '230 codes fit');

  await page.command('/mastermind solve rows:red green blue yellow 1 0');
  await onScreen('ask-set', 'Is the rest of your set');
  await page.command('/mastermind solve rows:🔴🟢🔵🟡🔴⚪');
  await onScreen('ask-reading', 'more than one way');
  await page.command('/mastermind solve rows:1234 XOO; 1356 OO');
  await onScreen('ask-mark', 'What does “X” mean?');
});

test('the Da Vinci solver gives the odds, and takes an edit', async () => {
  await page.command('/davinci solve table:B1 B4 W7 W10 +B6 / B? W? B? W?');
  await shown('table', '312 ways');
  await page.press(/A$/);
  await shown('tile', 'you hold it');
  await page.press('Back');
  await page.select('An opponent’s possible rows', 'Opponent');
  await shown('codes', '312 possible rows');
  await page.press('Back');
  await page.press('Edit the table');
  await page.screenshot('solve-table-form');
  await page.submitModal('B1 B4 W7 W10\nB? W9 B5 W?');
  await shown('table-unread', 'out of order', false);
  await page.press('Correct it');
  await page.submitModal('B1 B4 B6! W7 W10\nB?-0 W3 B? WJ W?\nW? B? B9 W? B?');
  await shown('jokers', 'every order of drawing');
  await page.press('What they know about me');
  await shown('exposure', 'What they know about you');
  await page.command('/davinci solve table:B0 W5 / B? W0 +W?');
  await shown('table-no-fit', 'No tiles fit');
  await page.command('/davinci solve');
  await shown('table-empty', 'Your row first', false);
  await page.command('/mastermind solve');
  await shown('empty', '1,296 codes fit', false);
});

test('a Mastermind puzzle is answered wrongly, explained and solved', async () => {
  await page.command('/mastermind puzzle level:hard');
  await shown('puzzle', 'Exactly one code fits');
  const { code, rows } = newest();
  await page.command(`/mastermind guess code:${digits(rows[0].guess)}`);
  await shown('puzzle-wrong', 'does not fit row 1');
  await page.press('Explain');
  await shown('step-first', 'Step 1 of');
  while (!(await last().innerText()).includes('Suppose')) await page.press('Next');
  await shown('step-suppose', 'Suppose');
  while (await page.button('Next', last()).count()) await page.press('Next');
  await shown('step-last', 'So the code is');
  await page.press('Back');
  for (const color of code)
    await page.tap(
      last()
        .locator('.row')
        .nth(1 + Math.floor(color / 3))
        .getByRole('button')
        .nth(color % 3),
    );
  await page.press('Submit');
  await shown('puzzle-solved', 'Solved');
});

test('a Da Vinci puzzle takes a tap for each tile, and one to check', async () => {
  await page.command('/davinci puzzle level:hard');
  await shown('tile-puzzle', 'Which number');
  await page.screenshot('solve-tile-puzzle-screen');
  const channel = await page.page.locator('#scroller').boundingBox();
  const firstTile = await last().locator('.container img').first().boundingBox();
  expect(firstTile.y, 'all rows are on the screen with the numbers').toBeGreaterThanOrEqual(channel.y);
  const { solution } = newest();
  const before = page.taps;
  for (const number of solution.with(0, (solution[0] + 1) % 12)) await page.press(String(number));
  await page.press('Check');
  expect(page.taps - before).toBe(7);
  await shown('tile-puzzle-wrong', 'cannot');
  await page.tap(
    last()
      .getByRole('button', { name: /^[A-G]: / })
      .first(),
  );
  await page.press(String(solution[0]));
  await page.press('Check');
  await shown('tile-puzzle-solved', 'Solved!');
  await page.press('Explain');
  for (let step = 0; step < 4; step++) await page.press('Next');
  await shown('tile-step', 'Step 5 of');
  await tallied(rig);
  await page.command('/stats');
  await shown('stats', 'Da Vinci puzzles', false);
});

test('Number Baseball has strikes and balls, or the notation that its player chose', async () => {
  await page.command('/mastermind play mode:i-guess board:number-baseball private:True');
  const [a, b, c] = newest().rounds[0].secret;
  await page.command(`/mastermind guess code:${digits([a, c, b])}`);
  await shown('baseball', '1S 2B');
  await page.press('Hint');
  await page.press('List the codes');
  await shown('hint-codes', '3 codes', false);
  await page.command('/settings');
  await page.tap(last().getByRole('combobox', { name: 'Replies on boards of digits' }));
  await page.page.getByRole('dialog').getByRole('option', { name: '1A2B' }).click();
  await shown('settings', 'digits: 1A2B', false);
  await page.command('/board');
  await shown('baseball-1a2b', /Number Baseball.*1A2B/s);
});
