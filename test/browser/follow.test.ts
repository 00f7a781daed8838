import { expect, test } from 'vitest';
import { wrappedRows } from '../support/browser.js';
import { usePhone } from '../support/phone.js';

const { page, last } = await usePhone();

/** The message with that text has no wrapped row of tiles, and a picture of the phone's screen is saved. */
async function shown(name: string, text: string | RegExp) {
  const message = await page.until(text);
  await page.screenshot(`follow-${name}`);
  if ((await message.locator('.container img').count()) > 0) expect(await message.evaluate(wrappedRows)).toEqual([]);
}

async function tap(...names: (string | RegExp)[]) {
  for (const name of names) await page.press(name, last());
}

/** The black pad stands above the white one. */
function tapTile(color: 'black' | 'white', number: number) {
  return page.tap(
    last()
      .getByRole('button', { name: String(number), exact: true })
      .nth(color === 'black' ? 0 : 1),
  );
}

test('a real Da Vinci table is followed by taps alone', async () => {
  await page.command('/davinci solve');
  await shown('start', 'Follow a game by taps');
  await tap('2');
  await tapTile('black', 1);
  await tapTile('white', 10);
  await shown('own-tiles', 'tile 3 of 4');
  await tapTile('black', 4);
  await tapTile('white', 7);
  await tap(/Black/, /White/, /Black/);
  await shown('colors', 'tile 4 of 4');
  await tap(/White/);
  await shown('dealt', '384 ways');
  const channel = await page.page.locator('#scroller').boundingBox();
  const firstTile = await last().locator('.container img').first().boundingBox();
  expect(firstTile.y, 'both rows are on the screen with the buttons').toBeGreaterThanOrEqual(channel.y);
  await tap('More');
  await shown('more', 'What they know about me');
  await tap('Back', 'I drew');
  await shown('draw', 'Which tile did you draw?');
  await tapTile('black', 6);
  await shown('drawn', '312 ways');
  await tap('Hit', 'A');
  await shown('hit', 'Which number does it show?');
  await tap('0', 'Placed', 'They drew');
  await shown('their-draw', 'Which colour was drawn?');
  await tap(/White/, 'Miss');
  await shown('miss', 'Which tile was missed?');
  await tap('B', '3', '5');
  await shown('place', 'joined this row open');
  await tap('Before C', 'Undo');
  await shown('undone', 'The miss lays the drawn tile open');
});

test('a table in doubt is asked about, and an onlooker’s is explained', async () => {
  await page.command('/davinci solve table:B1 B4 W7 W10 / B? W-3 B? W?');
  await shown('question', 'Which table do you mean?');
  await tap('This one (2)');
  await page.until('327 ways');
  await page.command('/davinci solve table:B9 W? B10 / W10 B? W?');
  await shown('onlooker', '1 way');
  await tap('Explain', 'Next');
  await shown('explain', 'Step 2 of 3');
});
