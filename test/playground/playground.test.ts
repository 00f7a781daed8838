import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { startPlayground } from '../../src/playground/index.js';
import { driversOf, textOf } from '../support/member.js';
import { button, connect, PNG, row } from './test-bot.js';

async function start(options) {
  const playground = await startPlayground(options);
  onTestFinished(() => playground.close());
  return playground;
}

function scratchFile() {
  const folder = mkdtempSync(join(tmpdir(), 'playground-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, 'playground.json');
}

test('old buttons, emoji and ids outlive a restart', async () => {
  const dataFile = scratchFile();
  const before = await start({ dataFile });
  const first = await connect(before);
  const emoji = await first.application.emojis.create({ name: 'p1', attachment: PNG });
  const components = [row(button('go', { emoji: { id: emoji.id } }))];
  first.on('interactionCreate', (it) => it.reply({ components, flags: 64 }));
  const panel = await driversOf(before.discord)[0].command('ping');
  await first.destroy();
  await before.close();

  const after = await start({ dataFile });
  const second = await connect(after);
  second.on('interactionCreate', (it) => it.update({ content: `${it.user.id} ${it.guildId}`, components }));
  const [alice, bob] = driversOf(after.discord);
  expect(textOf(await alice.press(panel, 'go'))).toBe(`${before.discord.members[0].id} ${before.discord.server.id}`);
  expect(bob.canSee(panel)).toBe(false);
  expect((await fetch(`${after.url}emoji/${emoji.id}`)).headers.get('content-type')).toBe('image/png');
});

test('a data file from before Components V2 and locales opens', async () => {
  const dataFile = scratchFile();
  const before = await start({ dataFile });
  const client = await connect(before);
  await client.channels.cache.get(before.discord.channels[0].id).send({ content: 'Old' });
  await client.destroy();
  await before.close();
  const older = (key, value) => (['v2', 'notification', 'locale'].includes(key) ? undefined : value);
  writeFileSync(dataFile, JSON.stringify(JSON.parse(readFileSync(dataFile, 'utf8')), older));

  const [alice] = driversOf((await start({ dataFile })).discord);
  expect(alice.member.locale).toBe('en-US');
  expect(alice.lastMessage()).toMatchObject({ v2: false, notification: 'Old' });
});

test('a damaged data file is named and kept', async () => {
  const dataFile = scratchFile();
  writeFileSync(dataFile, '{"format":');
  await expect(startPlayground({ dataFile })).rejects.toThrow(`cannot read ${dataFile}`);
  expect(readFileSync(dataFile, 'utf8')).toBe('{"format":');
});

test('the page and the API refuse other origins and hosts', async () => {
  const { url, apiUrl } = await start();
  const status = async (address, headers) => (await once(get(address, { headers }), 'response'))[0].resume().statusCode;
  for (const address of [`${url}nothing`, `${apiUrl}/v10/nothing`]) {
    const open = (headers) => once(new WebSocket(address.replace('http', 'ws'), { headers }), 'open');
    const own = { origin: new URL(address).origin };
    expect(await status(address, own)).toBe(404);
    await open(own);
    for (const headers of [{ origin: 'https://other.invalid' }, { origin: 'null' }, { host: 'localhost.invalid' }]) {
      expect(await status(address, headers)).toBe(403);
      await expect(open(headers)).rejects.toThrow('403');
    }
  }
});
