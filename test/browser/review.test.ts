import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { withGame } from '../../src/games/davinci/table/schema.js';
import { startPlayground } from '../../src/playground/index.js';
import { messyGame } from '../games/davinci/engine/helpers.js';
import { startRig } from '../support/bot.js';
import { launchChromium, openPlayground } from '../support/browser.js';
import { unexpectedRefusals } from '../support/play.js';

const browser = await launchChromium();
const playground = await startPlayground({ rateLimits: false });
const rig = await startRig({ discord: playground.discord, art: true, seed: 7 });
const page = await openPlayground(browser, playground.url, { height: 640 });
vi.spyOn(rig.bot.app.throttle, 'count').mockImplementation(() => {});

afterEach(() => expect([...page.errors, ...unexpectedRefusals(rig), ...rig.errors()]).toEqual([]));
afterAll(async () => {
  await Promise.all([browser.close(), rig.close()]);
  await playground.close();
});

async function shown(name: string, text: string | RegExp) {
  const message = await page.until(text);
  await page.screenshot(`review-${name}`, message);
  expect((await message.boundingBox()).height).toBeLessThan(640);
}

test('a lost game of Da Vinci Code is reviewed, replayed and tried again on a phone', async () => {
  await page.command('/davinci solo');
  await page.until('Only you can see this');
  const { tables } = rig.bot.app;
  const game = messyGame(6, 2, false).at(-1);
  await tables.amend(tables.repository.allLive()[0], (table) => ({ ...table, state: withGame(table.state, game) }));
  await page.until('Rematch');
  await page.press('Review');
  await shown('mistakes', 'The costliest decisions');
  await page.press('Try again: 1');
  await shown('practice', 'dealt again');
  await page.press('Hints');
  await page.press('Advice');
  await page.press(/^(Guess|Stop|Reveal)/);
  await shown('verdict', 'That was a good decision');
  await page.press('Replay');
  await shown('replay', 'Go to a turn');
});
