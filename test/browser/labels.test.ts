import { Locale } from 'discord.js';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { languageFor, languages } from '../../src/kit/translator.js';
import { startPlayground } from '../../src/playground/index.js';
import { launchChromium, openPlayground } from '../support/browser.js';
import { linesOfDailyPosts, linesOfEveryGame } from '../support/every-screen.js';
import { action, controlsOf, useRig } from '../support/play.js';

// The screens are collected without a browser, and their labels then measured in one page.

const rig = useRig();
const browser = await launchChromium();
const playground = await startPlayground({ rateLimits: false });
const { page } = await openPlayground(browser, playground.url, { height: 640 });

afterAll(async () => {
  await browser.close();
  await playground.close();
});

type Label = { on: 'button' | 'menu' | 'option'; text: string; hasEmoji: boolean };

/** Runs in the page, and draws each label as the page does: in a card, or in the dialog of a menu. */
function cutAmong(labels: Label[]): string[] {
  const [message, dialog] = [document.createElement('article'), document.createElement('dialog')];
  message.className = 'message';
  message.innerHTML = '<div class="container"></div>';
  document.querySelector('#messages').append(message);
  document.body.append(dialog);
  dialog.showModal();
  const drawn = labels.map(({ on, text, hasEmoji }) => {
    const content = `${hasEmoji ? '<span class="emoji">⬛</span>' : ''}<span class="label"></span>`;
    const parent = on === 'option' ? dialog : message.firstElementChild;
    const html = {
      button: `<div class="row"><button class="button">${content}</button></div>`,
      menu: `<div class="row"><button class="select">${content}</button></div>`,
      option: `<button role="option"><span class="choice">${content}</span></button>`,
    };
    parent.insertAdjacentHTML('beforeend', html[on]);
    return Object.assign(parent.lastElementChild.querySelector('.label'), { textContent: text });
  });
  const cut = labels.filter((_, index) => drawn[index].scrollWidth > drawn[index].clientWidth);
  message.remove();
  dialog.remove();
  return cut.map(({ on, text }) => `${on}: ${text}`);
}

/** Their entries name a game's players, however long that gets, so they begin with what tells the games apart. */
const MENUS_OF_GAMES = /(^|~)(which|server:ask-end|games:review)/;

function labelsIn(message): Label[] {
  const label = (on, { label, emoji }) => (label ? [{ on, text: label, hasEmoji: !!emoji }] : []);
  return controlsOf(message).flatMap((control) => {
    if (!('options' in control)) return label('button', control);
    const chosen = control.options.find((option) => option.default) ?? { label: control.placeholder };
    const options = MENUS_OF_GAMES.test(control.custom_id) ? [] : control.options;
    return [...label('menu', chosen), ...options.flatMap((option) => label('option', option))];
  });
}

async function showRarerScreens(locale: string) {
  const [alice] = rig().company();
  alice.member.locale = locale;
  await alice.press(await alice.command('mastermind play', { pegs: 6, colors: 3 }), action('in-head'));
  await alice.press(await alice.command('mastermind solve', { rows: '112233 1 1' }), action('peg', 0));
  for (let made = 0; made < 4; made++) await alice.command('mastermind puzzle', { level: 'easy' });
}

test('a label that is too long is found', async () => {
  const labels = ['button', 'menu', 'option'].flatMap((on) =>
    ['word', 'word '.repeat(12)].map((text) => ({ on, text })),
  );
  expect(await page.evaluate(cutAmong, labels)).toHaveLength(3);
});

test.each(languages())('no label is cut at 360 px in %s', { timeout: 300_000 }, async (language) => {
  const locale = Object.values(Locale).find((one) => languageFor(one) === language);
  const labels = new Map<string, Label>();
  onTestFinished(
    rig().discord.onMessage((message) => {
      for (const label of labelsIn(message)) labels.set(JSON.stringify(label), label);
    }),
  );
  // Plain text has the labels of the other styles, and words in place of their pictures.
  await linesOfEveryGame(rig(), locale, 'text', 'company');
  await showRarerScreens(locale);
  await linesOfDailyPosts(rig(), locale);
  expect(labels.size).toBeGreaterThan(200);
  expect(await page.evaluate(cutAmong, [...labels.values()])).toEqual([]);
});
