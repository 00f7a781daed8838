import { afterAll, afterEach, expect, test } from 'vitest';
import { hiddenPositions } from '../../src/games/davinci/engine/tiles.js';
import { viewOf } from '../../src/games/davinci/engine/view.js';
import { withGame } from '../../src/games/davinci/table/schema.js';
import { startPlayground } from '../../src/playground/index.js';
import { after, dealt, draw, guess, stop } from '../games/davinci/engine/helpers.js';
import { startRig } from '../support/bot.js';
import { launchChromium, openPlayground, wrappedRows } from '../support/browser.js';
import { unexpectedRefusals } from '../support/play.js';

const browser = await launchChromium();
const playground = await startPlayground({ rateLimits: false });
const rig = await startRig({ discord: playground.discord, art: true, seed: 7 });
const page = await openPlayground(browser, playground.url, { height: 640 });
const last = () => page.messages.last();
const control = (id: string) => last().locator(`[data-control*=":${id}"]`).first();

afterEach(() => expect([...page.errors, ...unexpectedRefusals(rig), ...rig.errors()]).toEqual([]));
afterAll(async () => {
  await Promise.all([browser.close(), rig.close()]);
  await playground.close();
});

async function setGame(game, turn: number) {
  const { tables } = rig.bot.app;
  const newest = tables.repository.allLive().sort((a, b) => b.openedAt - a.openedAt)[0];
  await tables.amend(newest, (table) => ({ ...table, state: withGame(table.state, game) }));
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

test('the own row stays in one place through a turn', async () => {
  await page.command('/davinci solo');
  await page.until('Only you can see this');
  await setGame(dealt(['B1 B4 W7 W10', 'B2 W2 B3 W11'], 'B6 W0'), 1);
  await page.press('My tiles');
  const places = [await inSight('draw')];
  await page.press(/Draw black/, last());
  for (const [name, id] of [
    ['pick', 'tile:1:0'],
    ['numbers', 'guess:1:0:2'],
    ['hit', 'tile:1:3'],
    ['more-numbers', 'guess:1:3:9'],
  ]) {
    places.push(await inSight(name));
    await page.tap(control(id));
  }
  expect(await last().innerText()).toContain('A miss.');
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
