import { beforeEach, expect, test } from 'vitest';
import { languages } from '../../src/kit/translator.js';
import { usePhone } from '../support/phone.js';

const { page, last } = await usePhone();
const control = (end: string) => last().locator(`[data-control$="${end}"]`);
const tap = (end: string) => page.tap(control(end));

beforeEach(() => page.speak('en-US'));

/** The card is on the screen from its first line, with the end of its message, and no label is cut. */
async function expectToFit(name: string) {
  if (/^(en|de)-/.test(name)) await page.screenshot(`first-${name}`, last());
  const [message, card, screen] = await Promise.all(
    [last(), last().locator('.container'), page.page.locator('#scroller')].map((it) => it.boundingBox()),
  );
  const cutOff = await last()
    .locator('button[data-control], button[data-control] *')
    .evaluateAll((parts) => parts.filter((it) => it.scrollWidth > it.clientWidth + 1).map((it) => it.textContent));
  expect.soft(cutOff, name).toEqual([]);
  expect.soft(message.y + message.height - card.y, name).toBeLessThanOrEqual(screen.height);
}

test.each(languages())('/help and its offers fit a phone in %s', async (language) => {
  await page.speak(language === 'es' ? 'es-ES' : language === 'en' ? 'en-US' : language);
  await page.command('/help');
  await expectToFit(`${language}-help`);
  for (const topic of ['learn', 'bot', 'friends', 'commands']) {
    await tap(`help:${topic}`);
    await expectToFit(`${language}-${topic}`);
    await tap('help');
  }
});

test.each(['en-US', 'de'])('the pages of both lessons fit a phone in %s', async (locale) => {
  await page.speak(locale);
  for (const [game, pages] of Object.entries({ mastermind: ['', ':1'], davinci: ['', ':1', ':2', ':3'] })) {
    await page.command('/help');
    await tap('help:learn');
    for (const [index, end] of pages.entries()) {
      await tap(`help:${game}${end}`);
      await expectToFit(`${locale.slice(0, 2)}-${game}-lesson-${index}`);
    }
  }
});

test('a tap on a command puts it in the box', async () => {
  await page.command('/help');
  await page.press('Commands');
  await last().getByRole('button', { name: '/mastermind race' }).click();
  expect(await page.page.locator('#line').inputValue()).toMatch(/^\/mastermind race/);
});

test('each page of the first game of Mastermind fits a phone', async () => {
  await page.command('/help');
  await page.press('Learn to play');
  await tap('start:mastermind:first-game');
  for (let color = 0; color < 4; color++) {
    await expectToFit(`en-mastermind-${color}`);
    for (const peg of [color, color, (color + 1) % 4]) await tap(`:peg:${peg}`);
    await tap(':submit');
  }
  await expectToFit('en-mastermind-hint');
  for (const end of [':hint', ':hint', ':submit']) await tap(end);
  await page.until('you broke the code');
  await expectToFit('en-mastermind-end');
});

test('each page of the first game of Da Vinci Code fits a phone', async () => {
  await page.command('/help');
  await page.press('Learn to play');
  await tap('start:davinci:first-game');
  const turn = (position: number, face: number) => [
    ':draw:black',
    `:tile:1:${position}`,
    `:guess:1:${position}:${face}`,
  ];
  for (const [index, end] of [...turn(1, 4), ':stop', ...turn(5, 10), ...turn(6, 11)].entries()) {
    await control(end).waitFor();
    await expectToFit(`en-davinci-${index}`);
    await tap(end);
  }
  await page.until('Try a whole game next');
  await expectToFit('en-davinci-end');
});
