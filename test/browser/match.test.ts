import { afterAll, expect, test } from 'vitest';
import { startPlayground } from '../../src/playground/index.js';
import { startRig } from '../support/bot.js';
import { launchChromium, openPlayground } from '../support/browser.js';
import { unexpectedRefusals } from '../support/play.js';

const browser = await launchChromium();
const playground = await startPlayground({ rateLimits: false });
const rig = await startRig({ discord: playground.discord, art: true, seed: 7 });
const page = await openPlayground(browser, playground.url, { height: 640 });

afterAll(async () => {
  await browser.close();
  await rig.close();
  await playground.close();
});

async function shoot(name: string, words: string | RegExp) {
  await page.until(words);
  await page.screenshot(`match-${name}`);
}

async function resign() {
  for (const label of ['Menu', 'Leave the game', 'Leave']) await page.press(label);
}

test('a friend without the app plays a match in a group DM, on a phone', async () => {
  await page.goTo('Friends');
  await page.command('/davinci new wins:2');
  await page.be('Bob');
  await page.press('Join');
  await shoot('lobby', 'first to 2 wins');
  await page.be('Alice');
  await page.press('Start');
  await page.be('Bob');
  await shoot('board', 'Score: Alice 0 · Bob 0');
  await resign();
  await shoot('between', 'Score: Alice 1 · Bob 0');
  await page.be('Alice');
  await page.press('Next game');
  await page.be('Bob');
  await shoot('ready', 'you have a seat in the next game');
  await page.press('Ready');
  await page.until(/turn 1.*Game 2 · first to 2 wins/is);
  await resign();
  await shoot('won', 'Alice wins the match');
  expect([...page.errors, ...unexpectedRefusals(rig), ...rig.errors()]).toEqual([]);
});
