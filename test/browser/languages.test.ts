import { describe, expect, test } from 'vitest';
import { t as tileWords } from '../../src/games/davinci/messages/index.js';
import { t as codeWords } from '../../src/games/mastermind/messages/index.js';
import { common } from '../../src/kit/translator.js';
import { usePhone } from '../support/phone.js';

const { page, last } = await usePhone();
const tap = (control: string) => page.tap(page.messages.locator(`[data-control*="${control}"]`).last());

describe.each([
  ['ko', 'Alice', '빨강 파랑 초록 노랑 보라'],
  ['de', 'Bob', 'rot blau grün gelb lila'],
])('on a phone in %s', (language, member, code) => {
  const reader = { language };

  /** Takes a picture, and checks that no button's label is cut off. */
  async function look(name: string) {
    await page.screenshot(`${language}-${name}`, last());
    const cutOff = await last()
      .locator('button[data-control]:not(.select), button[data-control]:not(.select) *')
      .evaluateAll((parts) => parts.filter((it) => it.scrollWidth > it.clientWidth + 1).map((it) => it.textContent));
    expect(cutOff).toEqual([]);
  }

  test('the commands, the help and the settings follow the client', async () => {
    await page.be(member);
    await page.speak(language);
    await page.page.locator('#line').fill('/davinci');
    await page.page.getByText(tileWords(reader, 'command.solo.about')).waitFor();
    await page.screenshot(`${language}-commands`);
    await page.command('/help');
    expect(await last().innerText()).toContain(common(reader, 'help.intro'));
    await look('help');
    await page.command('/settings');
    await look('settings');
  });

  test('Mastermind takes typed colours', async () => {
    await page.command('/mastermind play mode:bot-guesses');
    await tap(':in-head');
    await page.until(codeWords(reader, 'replying.enter'));
    await look('replying');
    await page.command('/mastermind play mode:i-guess private:true');
    await page.command(`/mastermind guess ${code}`);
    expect(await last().innerText()).toContain(codeWords(reader, 'guessing.heading', { row: 2, rows: 12 }));
    await look('guessing');
    await tap(':hint');
    await look('hint');
  });

  test('a turn of Da Vinci Code keeps both rows in sight', async () => {
    await page.command('/davinci new');
    await look('lobby');
    await page.command('/davinci solo level:easy');
    await page.until(tileWords(reader, 'move.draw.black'));
    await look('table');
    await tap(':draw:black');
    await look('tiles');
    await tap(':tile:');
    expect(await last().innerText()).toContain(tileWords(reader, 'turn.chooseNumber'));
    await look('numbers');
    const [message, screen] = await Promise.all([last(), page.page.locator('#scroller')].map((it) => it.boundingBox()));
    const firstRow = await last().locator('.container img').first().boundingBox();
    expect(message.y + message.height - firstRow.y).toBeLessThanOrEqual(screen.height);
  });
});
