import { setTimeout as sleep } from 'node:timers/promises';
import { Routes } from 'discord.js';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { startPlayground } from '../../src/playground/index.js';
import {
  button,
  codeOf,
  connect,
  container,
  display,
  MODAL,
  next,
  PNG,
  row,
  section,
  v2,
} from '../playground/test-bot.js';
import { launchChromium, openPlayground } from '../support/browser.js';

const MENU = {
  type: 3,
  custom_id: 'menu',
  placeholder: 'Pick',
  options: ['One', 'Two', 'Three'].map((label) => ({ label, value: label, default: label === 'Two' })),
};
const buttons = (...labels) => row(...labels.map((label) => button(label)));
const boxesOf = (locator) => locator.evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));

/** Runs in the page: the controls of which a tap would miss some part of a 44 px square. */
function smallTargets(controls: Element[]): string[] {
  const missed = controls.filter((control) => {
    control.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    const { x, y, width, height } = control.getBoundingClientRect();
    const edges = [
      [-21, 0],
      [21, 0],
      [0, -21],
      [0, 21],
    ];
    const hits = edges.map(([dx, dy]) => document.elementFromPoint(x + width / 2 + dx, y + height / 2 + dy));
    return width < 44 || height < 44 || !hits.every((it) => control.contains(it));
  });
  return missed.map((it) => it.outerHTML);
}

describe('the page', () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());

  async function open(options = {}) {
    const playground = await startPlayground({ rateLimits: false });
    onTestFinished(() => playground.close());
    const client = await connect(playground);
    const view = await openPlayground(browser, playground.url, options);
    onTestFinished(() => view.page.close());

    /** Plays the bot's part in a member's action, and returns the interaction. */
    async function answer(action, respond) {
      const answered = next(client, 'interactionCreate').then(async (it) => [await respond(it), it][1]);
      return (await Promise.all([answered, action()]))[0];
    }
    const { discord } = playground;
    const post = (body) => client.rest.post(Routes.channelMessages(discord.channels[0].id), { body });
    return { discord, client, view, answer, post };
  }

  test('members type commands, press, select and fill in forms', async () => {
    const { discord, view, answer } = await open();
    const menu = { type: 3, custom_id: 'menu', placeholder: 'Pick', options: [{ label: 'One', value: '1' }] };
    const command = await answer(
      () => view.command('/game play mode:I guess pegs:4 private:true opponent:@bob'),
      (it) => it.reply({ content: 'Board', components: [row(button('Open')), row(menu)] }),
    );
    expect(command.options.data[0].options.map((it) => it.value)).toEqual(['i-guess', 4, true, discord.members[1].id]);

    await answer(
      () => view.select('Pick', 'One'),
      (it) => it.update(`Picked ${it.values}`),
    );
    expect(await view.messages.innerText()).toContain('Picked 1');

    await view.be('Bob');
    await answer(
      () => view.press('Open'),
      (it) => it.showModal(MODAL),
    );
    await answer(
      () => view.submitModal('12345'),
      (it) => it.reply({ content: `${it.member.displayName} set ${it.fields.getTextInputValue('code')}`, flags: 64 }),
    );
    expect(await view.messages.last().innerText()).toMatch(/Bob set 12345\s+Only you can see this/);
    await view.be('Alice');
    expect(await view.messages.count()).toBe(1);
    await view.be('Bob');
    await view.press('Dismiss message');
    await expect.poll(() => view.messages.count(), { timeout: 20_000 }).toBe(1);

    const line = view.page.getByRole('combobox', { name: 'Command' });
    await line.fill('/gue');
    await answer(
      () => line.press('Tab'),
      (it) => it.respond([{ name: 'Red blue', value: '1 2' }]),
    );
    await view.page.getByRole('option', { name: 'Red blue' }).click();
    expect(await line.inputValue()).toBe('/game guess code:1 2 ');

    await view.command('/game play pegs:9');
    expect(await view.page.getByRole('alert').innerText()).toBe('The option "pegs" takes at most 6.');

    await answer(
      () => view.press('Open'),
      (it) => {
        discord.faults.advanceClock(3001);
        return codeOf(it.update('Too late'));
      },
    );
    expect(await view.page.getByRole('alert').first().innerText()).toBe('This interaction failed');

    await line.fill('/game play ');
    await answer(
      () => view.page.getByRole('option', { name: 'Enter sends it' }).click(),
      (it) => it.deferReply(),
    );
    expect(await view.messages.nth(1).innerText()).toContain('Codebreaker is thinking');
    expect(view.errors).toEqual([]);
  });

  test('markdown is drawn, and no text becomes HTML', async () => {
    const { discord, client, view } = await open();
    const emoji = await client.application.emojis.create({ name: 'p1', attachment: PNG });
    const intruder = discord.addMember('<img src=x>');
    const content = [
      '## Round 1',
      `**bold** \\*plain\\* \`code\` <b>tag</b> <@${intruder.id}> <@${discord.members[0].id}> [x](javascript:alert(1))`,
      `> </game play:${emoji.id}> <t:${Math.round(Date.now() / 1000) + 7200}:R>`,
      '- first\n- second',
      `-# row 1️⃣ ${emoji}`,
    ].join('\n');
    await client.rest.post(Routes.channelMessages(discord.channels[0].id), { body: { content } });
    const message = view.messages.last();
    const texts = (selector) => message.locator(selector).allInnerTexts();

    expect(await message.innerText()).toContain('bold *plain* code <b>tag</b> @<img src=x> @Alice x');
    expect(await message.getAttribute('class')).toContain('mentioned');
    expect(await texts('.heading-2, strong, code, blockquote, li, small span.emoji')).toEqual([
      'Round 1',
      'bold',
      'code',
      '/game play in 2 hours',
      'first',
      'second',
      '1️⃣',
    ]);
    expect(await message.locator('a[href], i, .text b, img:not(.emoji)').count()).toBe(0);
    expect(await message.locator('img').evaluate((image) => image.decode().then(() => image.naturalWidth))).toBe(1);
    expect(view.errors).toEqual([]);
  });

  test.each([
    { theme: 'dark', width: 360 },
    { theme: 'light', width: 360 },
    { theme: 'dark', width: 1000 },
  ])('Components V2 are drawn at $width px in the $theme theme', async ({ theme, width }) => {
    const { discord, view, post } = await open({ theme, width, height: 640 });
    await post(
      v2(
        container(
          display(`# 🔴 One\n## 🔴 Two\n### 🔴 Three\n🔴 <@${discord.members[0].id}>\n-# 🔴 Small`),
          { type: 14 },
          section(button('Why?'), 'Beside a button', '-# and a second text'),
          row(...['A', 'B', 'C', 'D', 'W'].map((label) => button(label, { emoji: { name: '🔵' } }))),
          buttons('0', '9', '10', '11', 'WW'),
          buttons('Draw black', 'Draw white', 'Hints', 'Rules'),
        ),
      ),
    );
    const message = await view.until('Beside a button');
    await view.screenshot(`v2-${theme}-${width}`);
    const boxes = (selector) => boxesOf(message.locator(selector));
    const lines = async (nth) => new Set((await boxes(`.row >> nth=${nth} >> button`)).map((it) => it.top)).size;

    expect(await message.getAttribute('class')).toContain('mentioned');
    const accent = await message.locator('.container').evaluate((it) => getComputedStyle(it).borderLeftColor);
    expect(accent).toBe('rgb(255, 0, 0)');
    expect((await boxes('.display .emoji')).map((it) => Math.round(it.width * 2) / 2)).toEqual([33, 27.5, 22, 22, 18]);
    const [text, accessory] = await boxes('.section > *');
    expect(accessory.left).toBeGreaterThan(text.right);
    expect(accessory.right).toBe((await boxes('hr'))[0].right);
    expect([await lines(0), await lines(1), await lines(2)]).toEqual([1, 1, width === 360 ? 2 : 1]);
    if (width === 360) expect((await boxes('.display'))[0].width).toBe(256);
    await view.be('Bob');
    expect(await message.getAttribute('class')).not.toContain('mentioned');
    expect(view.errors).toEqual([]);
  });

  test('a plain message turns into V2 under a press, and a late private follow-up comes into view', async () => {
    const { view, answer, post } = await open({ height: 640 });
    await post({ content: 'Old', components: [buttons('Play')] });
    await post({ content: 'Chat\n'.repeat(60) });
    await answer(
      () => view.press('Play'),
      async (it) => {
        await it.deferUpdate();
        await sleep(500);
        await it.editReply({ ...v2(container(section(button('Play'), 'New'))), content: null, embeds: [] });
      },
    );
    expect(await view.messages.first().locator('.container').allInnerTexts()).toEqual(['New\nPlay']);
    await answer(
      () => view.press('Play'),
      (it) => it.update({}).then(() => it.followUp({ content: 'Panel', flags: 64 })),
    );
    const { y } = await (await view.until('Panel')).boundingBox();
    expect(y).toBeLessThan(640);
  });

  test('taps are spaced and counted, a double click is not, and a silent defer leaves the page at rest', async () => {
    const { discord, client, view, post } = await open();
    await post(v2(container(buttons('Go'), row(MENU))));
    const times = [];
    client.on('interactionCreate', (it) => {
      times.push(it.createdTimestamp);
      return times.length < 5 ? it.update({}) : it.deferUpdate();
    });
    await view.press('Go');
    await view.tap(view.button('Go'));
    await view.select('Pick', 'One');
    expect(view.taps).toBe(4);
    expect(Math.min(times[1] - times[0], times[2] - times[1])).toBeGreaterThanOrEqual(445);

    await view.button('Go').evaluate((it) => [it.click(), it.click()]);
    await view.page.locator('[role=log][aria-busy=false][data-deferred]').waitFor();
    expect(times[4] - times[3]).toBeLessThan(400);
    await view.settled();
    expect((await view.page.getByRole('alert').allInnerTexts()).join('')).toBe('');
    expect([...view.errors, ...discord.refusals]).toEqual([]);
  });

  test('the command box has the focus at load, and arrow keys work a menu', async () => {
    const { view, answer, post } = await open();
    const { keyboard } = view.page;
    await keyboard.type('hello');
    expect(await view.page.getByRole('combobox', { name: 'Command' }).inputValue()).toBe('hello');

    await post(v2(row(MENU)));
    await view.page.getByRole('combobox', { name: 'Pick' }).focus();
    const visited = [];
    for (const key of ['ArrowDown', 'ArrowDown', 'ArrowDown', 'ArrowUp', 'Home', 'End', 'ArrowUp']) {
      await keyboard.press(key);
      visited.push(await view.page.locator(':focus').innerText());
    }
    expect(visited).toEqual(['Two', 'Three', 'One', 'Three', 'One', 'Three', 'Two']);
    const pick = await answer(
      () => keyboard.press('Enter'),
      (it) => it.update({}),
    );
    expect(pick.values).toEqual(['Two']);
  });

  test.each(['dark', 'light'])('on a %s phone every control has 44 px to itself', async (theme) => {
    const { view, answer } = await open({ theme, height: 640 });
    const small = (selector) => view.page.locator(selector).evaluateAll(smallTargets);
    const rows = [buttons('1', '2', '3', '4', '5'), buttons('Draw black', 'Draw white', 'Form'), row(MENU)];
    const sections = ['Up', 'Down'].map((label) => section(button(label), 'Text'));
    for (const body of [{ components: rows }, v2(container(...sections, ...rows), buttons('Outside'))]) {
      await answer(
        () => view.command('/ping'),
        (it) => it.reply({ ...body, flags: (body.flags ?? 0) | 64 }),
      );
    }
    await view.screenshot(`targets-${theme}`);
    expect(await view.page.locator('article button').count()).toBe(23);
    expect(await small('button, input')).toEqual([]);
    expect((await view.page.locator('#scroller').boundingBox()).height).toBeGreaterThanOrEqual(548);

    await view.page.getByRole('combobox', { name: 'Command' }).fill('/');
    await view.page.locator('[role=option]').first().waitFor();
    expect(await small('[role=option]')).toEqual([]);
    await view.page.keyboard.press('Escape');
    await view.page.getByRole('combobox', { name: 'Pick' }).last().click();
    expect(await small('dialog button')).toEqual([]);
    await view.press('Cancel', view.page.getByRole('dialog'));
    await answer(
      () => view.press('Form'),
      (it) => it.showModal(MODAL),
    );
    expect(await small('dialog :is(button, input)')).toEqual([]);
  });
});
