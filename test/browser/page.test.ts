import { Routes } from 'discord.js';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { startPlayground } from '../../src/playground/index.js';
import { button, codeOf, connect, MODAL, next, PNG, row } from '../playground/test-bot.js';
import { launchChromium, openPlayground } from '../support/browser.js';

describe('the page', () => {
  let browser: Browser;
  beforeAll(async () => {
    await import('../../scripts/build-page.js');
    browser = await launchChromium();
  });
  afterAll(() => browser?.close());

  async function open() {
    const playground = await startPlayground({ rateLimits: false });
    onTestFinished(() => playground.close());
    const client = await connect(playground);
    const view = await openPlayground(browser, playground.url);
    onTestFinished(() => view.page.close());

    /** Plays the bot's part in a member's action, and returns the interaction. */
    async function answer(action, respond) {
      const answered = next(client, 'interactionCreate').then(async (it) => [await respond(it), it][1]);
      return (await Promise.all([answered, action()]))[0];
    }
    return { discord: playground.discord, client, view, answer };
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
    const embeds = [{ title: '<i>Board</i>', color: 0xff0000, description: '🔴'.repeat(13) }];
    await client.rest.post(Routes.channelMessages(discord.channels[0].id), { body: { content, embeds } });
    const message = view.messages.last();
    const texts = (selector) => message.locator(selector).allInnerTexts();

    expect(await message.innerText()).toContain('bold *plain* code <b>tag</b> @<img src=x> @Alice x');
    expect(await message.getAttribute('class')).toContain('mentioned');
    expect(await texts('.heading-2, strong, code, blockquote, li, small span.emoji, .title')).toEqual([
      'Round 1',
      'bold',
      'code',
      '/game play in 2 hours',
      'first',
      'second',
      '1️⃣',
      '<i>Board</i>',
    ]);
    expect(await message.locator('a[href], i, .text b, img:not(.emoji)').count()).toBe(0);
    expect(await message.locator('img').evaluate((image) => image.decode().then(() => image.naturalWidth))).toBe(1);
    expect((await message.locator('.embed .text').boundingBox()).width).toBe(256);
    expect((await message.locator('.embed .emoji').first().boundingBox()).width).toBeCloseTo(14 * 1.375, 1);
    expect(view.errors).toEqual([]);
  });
});
