import { expect, test } from 'vitest';
import { restore } from '../../src/games/davinci/engine/record.js';
import { hiddenPositions } from '../../src/games/davinci/engine/tiles.js';
import { viewOf } from '../../src/games/davinci/engine/view.js';
import { withGame } from '../../src/games/davinci/table/schema.js';
import { after, dealt, draw, guess, stop } from '../games/davinci/engine/helpers.js';
import { stake, toss } from '../games/davinci/engine/pairs-helpers.js';
import { wrappedRows } from '../support/browser.js';
import { newestTable, usePhone } from '../support/phone.js';

const { rig, page, last } = await usePhone();
const control = (id: string) => last().locator(`[data-control*=":${id}"]`).first();

async function setGame(game, turn: number) {
  await rig.bot.app.tables.amend(newestTable(rig), (table) => ({ ...table, state: withGame(table.state, game) }));
  await page.until(`turn ${turn}`);
}

/** The tiles of the last message, all of which must be on the screen with its buttons. Gives where the own row ends. */
async function inSight(name: string) {
  await page.screenshot(`tiles-${name}`);
  const channel = await page.page.locator('#scroller').boundingBox();
  const pictures = last().locator('.text img');
  const top = (await pictures.first().boundingBox()).y;
  const tools = await last().locator('.row').last().boundingBox();
  expect.soft(top, name).toBeGreaterThanOrEqual(channel.y);
  expect.soft(tools.y + tools.height, name).toBeLessThanOrEqual(channel.y + channel.height);
  expect(await last().evaluate(wrappedRows)).toEqual([]);
  return Math.round((await pictures.last().boundingBox()).y);
}

test.each(['fr', 'de', 'en-US'])('in %s, the own row stays in one place through a turn', async (locale) => {
  await page.speak('en-US');
  await page.command('/davinci solo');
  await page.until('Only you can see this');
  await setGame(dealt(['B1 B4 W7 W10', 'B2 W2 B3 W11'], 'B6 W0'), 1);
  await page.speak(locale);
  await page.press('My tiles');
  const places = [await inSight('draw')];
  await page.tap(control('draw:black'));
  for (const [name, id] of [
    ['pick', 'tile:1:0'],
    ['numbers', 'guess:1:0:2'],
    ['hit', 'tile:1:3'],
    ['more-numbers', 'guess:1:3:9'],
  ]) {
    places.push(await inSight(name));
    await page.tap(control(id));
  }
  expect(await last().innerText()).toMatch(/(A miss|Raté|Daneben)\. /);
  places.push(await inSight('miss'));
  expect(new Set(places).size).toBe(1);
});

test('two rows of 12 tiles share the screen with the controls', async () => {
  let game = dealt(['B1 B10 W10 W11', 'B2 W2 B3 B11']);
  // The opponent hides three more tiles. Every other guess is a miss, and those are listed under the row.
  for (const [index, color] of [...Array(7).fill('black'), ...Array(9).fill('white')].entries()) {
    const target = 1 - (index % 2);
    const row = viewOf(game, target).rows[target];
    const hidden = hiddenPositions(row);
    const position = hidden[index % Math.min(3, hidden.length)];
    const hits = target === 0 && hidden.length > 1;
    const face = hits ? row[position].face : (row[position].face + 1 + (index % 5)) % 12;
    game = after(game, draw(color), guess(target, position, face), ...(hits ? [stop] : []));
  }
  await setGame(game, 17);
  await page.press('My tiles');
  await page.until(/turn 17[\s\S]*Pick a tile/);
  await inSight('long-pick');
  await page.tap(control('tile:1:'));
  await inSight('long-numbers');
  await page.press('Hints', last());
  await page.screenshot('tiles-long-hints');
  await page.press('Guess this tile');
  await page.press('11', last());
  await page.until('Reveal one of your tiles');
  await inSight('long-reveal');
});

test('in pairs, the board has four rows of six, and a guess takes four taps with every row in sight', async () => {
  await page.goTo('games');
  await page.command('/davinci new pairs:true');
  for (const name of ['Bob', 'Carol', 'Dave', 'Alice']) {
    await page.be(name);
    if (name !== 'Alice') await page.press('Join');
  }
  await page.screenshot('tiles-pairs-lobby');
  await page.press('Start');
  const seat = newestTable(rig).state.seats.findIndex(({ name }) => name === 'Alice');
  const rows = ['B0 W1 B4 W5 B8 W9', 'W0 B2 W4 B6 W8 B10', 'B1 W2 B5 W6 B9 W10', 'B3 W3 B7 W7 B11 W11'];
  const record = { jokers: false, pairs: true, rows: rows.map((row) => row.split(' ')), pile: [], log: [] };
  const before = restore({ ...record, first: (seat + 3) % 4 });
  await setGame(after(before, toss(1), stake(0), guess(seat, 0, 9), toss(3)), 2);
  const ping = await page.until('@Alice, your turn');
  const taps = page.taps;
  await page.press('Play', ping);
  await page.until('Stake a tile');
  const places = [];
  for (const step of ['stake', 'tile', 'guess']) {
    places.push(await inSight(`pairs-${step}`));
    await page.tap(control(`${step}:`));
  }
  expect(page.taps - taps).toBe(4);
  expect(new Set(places).size).toBe(1);
  await page.screenshot('tiles-pairs-after');
  await page.be('Bob');
  const board = await page.until('Side 2');
  await page.screenshot('tiles-pairs-board', board);
  expect(await board.evaluate(wrappedRows)).toEqual([]);
});
