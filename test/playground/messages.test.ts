import { Routes } from 'discord.js';
import { expect, test } from 'vitest';
import { range } from '../../src/util/lists.js';
import { button, COMMANDS, codeOf, PNG, row, stage } from './test-bot.js';

const x = (length) => 'x'.repeat(length);
const buttons = (count, prefix = '') => range(count).map((i) => button(`${prefix}${i}`));
const menu = (count, more = {}) => {
  const options = range(count).map((i) => ({ label: `${i}`, value: `${i}`, ...more }));
  return { type: 3, custom_id: 'menu', options };
};
const holding = (...controls) => ({ components: [row(...controls)] });

test('each size limit takes its maximum and refuses one more', async () => {
  const { post } = await stage();
  const limits = [
    [2000, (n) => ({ content: x(n) })],
    [5, (n) => ({ components: range(n).map((i) => row(...buttons(5, `${i}:`))) })],
    [5, (n) => holding(...buttons(n))],
    [100, (n) => holding(button(x(n), { label: 'x' }))],
    [80, (n) => holding(button('x', { label: x(n) }))],
    [25, (n) => holding(menu(n))],
    [100, (n) => holding(menu(1, { description: x(n) }))],
    [150, (n) => holding({ ...menu(1), placeholder: x(n) })],
    [25, (n) => ({ content: 'x', nonce: x(n) })],
  ];
  for (const [most, make] of limits) {
    const codes = [await codeOf(post(make(most))), await codeOf(post(make(most + 1)))];
    expect(codes, String(make)).toEqual(['accepted', 50035]);
  }
});

test('a malformed message is refused, and the refusal is recorded', async () => {
  const { discord, alice, post } = await stage();
  const malformed = [
    { components: [row(button('same')), row(button('same'))] },
    holding(menu(1), button('beside')),
    holding(menu(2, { value: 'same' })),
    holding(menu(2, { default: true })),
    holding(menu(0)),
    holding(),
    holding(button('blank', { label: undefined })),
    holding(button('link', { style: 5 })),
    holding(button('art', { emoji: { id: '1234567890123456789' } })),
    holding(button('sign', { emoji: { name: '←' } })),
    holding(menu(1, { emoji: { name: '🔴🔵' } })),
    { content: 'x', allowed_mentions: { parse: ['users'], users: [alice.id] } },
  ];
  for (const body of malformed) expect(await codeOf(post(body)), JSON.stringify(body)).toBe(50035);
  expect(await codeOf(post({ content: ' ' }))).toBe(50006);
  expect(discord.refusals).toHaveLength(malformed.length + 1);
  expect(discord.refusals[0].message).toContain('custom_id must be unique');
  expect(alice.messages()).toEqual([]);
});

test('only allowed mentions in the content of a new message ping', async () => {
  const { alice, bob, post, edit, receive } = await stage();
  const content = `<@${alice.id}> <@${bob.id}> @everyone`;
  const pinged = async (body) => (await post(body)).pinged;
  expect(await pinged({ content, allowed_mentions: { users: [alice.id] } })).toEqual([alice.id]);
  expect(await pinged({ content, allowed_mentions: { parse: [] } })).toEqual([]);
  await edit(alice.lastMessage(), { content });
  expect([alice.pings().length, bob.pings().length]).toEqual([1, 0]);
  expect(await pinged({ content })).toEqual([alice.id, bob.id, 'everyone']);
  const [it, answer] = await receive();
  await it.reply(content);
  expect((await answer).pinged).toEqual([alice.id, bob.id]);
});

test('application emoji can be listed, used and deleted', async () => {
  const { client, post } = await stage();
  const { emojis } = client.application;
  const peg = await emojis.create({ name: 'p1', attachment: PNG });
  const body = holding(...[{ id: peg.id }, { name: '1️⃣' }, { name: '⬅' }].map((emoji, i) => button(`${i}`, { emoji })));
  expect(await codeOf(post(body))).toBe('accepted');
  expect(await codeOf(emojis.create({ name: 'p1', attachment: PNG }))).toBe(50035);
  expect(await codeOf(emojis.create({ name: 'big', attachment: Buffer.alloc(256 * 1024 + 1) }))).toBe(50035);
  expect((await emojis.fetch()).map((it) => it.name)).toEqual(['p1']);
  await peg.delete();
  expect(await codeOf(post(body))).toBe(50035);
  expect(await codeOf(peg.delete())).toBe(10014);
});

test("commands are validated and keep their ids; a server's are not offered in DMs", async () => {
  const { discord, client, alice, receive } = await stage();
  const put = (body) => client.rest.put(Routes.applicationCommands(client.application.id), { body });
  const command = (...options) => ({ name: 'c', description: 'd', options });
  const option = (name, more = {}) => ({ type: 3, name, description: 'd', ...more });
  const invalid = [
    [{ name: 'Upper', description: 'd' }],
    [{ name: 'c', description: x(101) }],
    [command(), command()],
    [command(option('a'), option('a'))],
    [command(option('a'), option('b', { required: true }))],
    [command(option('a'), option('sub', { type: 1 }))],
    [command(option('a', { autocomplete: true, choices: [{ name: 'n', value: 'v' }] }))],
    [command(option('a', { choices: [{ name: 'n', value: 1 }] }))],
    [command(...['a', 'b'].map((name) => option(name, { choices: Array(25).fill({ name: x(99), value: x(99) }) })))],
  ];
  for (const body of invalid) expect(await codeOf(put(body)), JSON.stringify(body)).toBe(50035);
  const ids = async () => (await put(COMMANDS)).map((it) => it.id);
  expect(await ids()).toEqual(await ids());

  await client.application.commands.set([command()], discord.server.id);
  const [it] = await receive(() => alice.command('c'));
  expect(it.commandGuildId).toBe(discord.server.id);
  await expect(alice.inDm().command('c')).rejects.toThrow('no command');
});

test('channel routes need their permissions, and interactions report them', async () => {
  const { discord, faults, client, general, post, edit, receive } = await stage();
  const open = () => client.channels.cache.get(general.id).threads.create({ name: 'Table' });
  const { id } = await open();
  const thread = discord.threads.find((it) => it.id === id);
  const board = await post({ content: 'Board' });
  const attempts = async () => [
    await codeOf(post({ content: 'x' })),
    await codeOf(post({ content: 'x' }, thread)),
    await codeOf(edit(board, { content: 'x' })),
    await codeOf(open()),
  ];
  const ok = 'accepted';
  const expected = {
    SendMessages: [50013, ok, ok, ok],
    SendMessagesInThreads: [ok, 50013, ok, ok],
    CreatePublicThreads: [ok, ok, ok, 50013],
    ViewChannel: Array(4).fill(50001),
  };
  for (const [permission, codes] of Object.entries(expected)) {
    faults.takePermission(general, permission);
    expect(await attempts(), permission).toEqual(codes);
    const [it] = await receive();
    expect(it.appPermissions.has(permission)).toBe(false);
    await it.reply('An answer needs none');
    faults.givePermission(general, permission);
  }
});

test('rate limits hold per channel and globally, but not for interactions', async () => {
  const { discord, faults, general, receive } = await stage({ rateLimits: true });
  const headers = { authorization: `Bot ${discord.token}` };
  const post = ({ id }) =>
    fetch(`${discord.apiUrl}/v10/channels/${id}/messages`, { method: 'POST', headers, body: '{"content":"x"}' });
  const [it] = await receive();
  await it.reply('Hi');
  // Discord's clock stands still, so that a slow machine cannot outwait a limit.
  const now = Date.now() + 60_000;
  discord.world.now = () => now + discord.world.clockOffset;
  const before = discord.counters.globalCalls;

  const left = [];
  for (const _ of range(6)) {
    const { status, headers } = await post(general);
    left.push(`${status} ${headers.get('x-ratelimit-remaining')}`);
  }
  expect(left).toEqual(['200 4', '200 3', '200 2', '200 1', '200 0', '429 0']);
  for (const i of range(44)) expect((await post(discord.addChannel(`c${i}`))).status).toBe(200);
  expect(await (await post(discord.channels[1])).json()).toMatchObject({ global: true, retry_after: 1 });
  expect(await codeOf(it.editReply('Exempt'))).toBe('accepted');
  expect(discord.counters.globalCalls - before).toBe(51);
  faults.advanceClock(5000);
  expect((await post(general)).status).toBe(200);
});
