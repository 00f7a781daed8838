import { test } from 'vitest';
import { usePhone } from '../support/phone.js';

const { page } = await usePhone();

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
});
