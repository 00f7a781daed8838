import { ContainerBuilder } from 'discord.js';
import { expect, test } from 'vitest';
import { componentsOf } from '../../src/playground/discord/index.js';
import { range } from '../../src/util/lists.js';
import { buttonsOf, labelOf, selectsOf, textOf } from '../support/member.js';
import { button, codeOf, container, display, row, section, stage, V2, v2 } from './test-bot.js';

const x = (length) => 'x'.repeat(length);
const OLD = { content: 'Old', components: [row(button('go'))] };
const NEW = v2(container(display('New'), row(button('go'))));

test('a V2 message is read in order, and its nested controls work', async () => {
  const { discord, alice, post, receive } = await stage();
  const menu = { type: 3, custom_id: 'menu', placeholder: 'Pick', options: [{ label: 'One', value: '1' }] };
  const inner = container(section(button('side'), 'Two', 'Three'), { type: 14 }, row(button('in')), row(menu));
  const board = await post(v2(display('One'), new ContainerBuilder(inner).toJSON(), row(button('out'))));
  expect(board.v2).toBe(true);
  expect(componentsOf(board).map((it) => it.type)).toEqual([10, 17, 9, 10, 10, 2, 14, 1, 2, 1, 3, 1, 2]);
  expect(textOf(board)).toBe('One\nTwo\nThree');
  expect(buttonsOf(board).map(labelOf)).toEqual(['side', 'in', 'out']);
  expect(selectsOf(board)).toHaveLength(1);

  const [pick] = await receive(() => alice.select(board, 'Pick', 'One'));
  expect([pick.values, pick.message.flags.bitfield]).toEqual([['1'], V2]);
  const [press, answer] = await receive(() => alice.press(board, 'side'));
  expect(press.component.label).toBe('side');
  await press.update(NEW);
  expect(textOf(await answer)).toBe('New');
  expect(discord.refusals).toEqual([]);
});

test('each V2 limit takes its maximum and refuses one more', async () => {
  const { post } = await stage();
  const limits = [
    [40, (n) => v2(...range(n).map(() => display('x')))],
    [20, (n) => v2(...range(n).map((i) => row(button(`${i}`))))],
    [40, (n) => v2(container(section(button('a'), 'x'), row(button('b')), ...Array(n - 6).fill({ type: 14 })))],
    [4000, (n) => v2(display(x(1000)), container(display(x(1000)), section(button('a'), x(n - 2000))))],
    [3, (n) => v2(section(button('a'), ...Array(n).fill('x')))],
    [5, (n) => v2(container(row(...range(n).map((i) => button(`${i}`)))))],
    [0xffffff, (n) => v2({ ...container(display('x')), accent_color: n })],
    [2, (n) => v2(display('x'), { type: 14, spacing: n })],
  ];
  for (const [most, make] of limits) {
    const codes = [await codeOf(post(make(most))), await codeOf(post(make(most + 1)))];
    expect(codes, String(make)).toEqual(['accepted', 50035]);
  }
});

test('a malformed V2 message is refused', async () => {
  const { post } = await stage();
  const malformed = [
    { components: [display('No flag')] },
    { components: NEW.components },
    { ...NEW, content: 'x' },
    { ...NEW, embeds: [{ title: 'Board' }] },
    v2(container(container(display('x')))),
    v2(container()),
    v2(container(button('loose'))),
    v2(display(' ')),
    v2(section(button('a'))),
    v2(section(undefined, 'x')),
    v2(container(section(button('same'), 'x')), row(button('same'))),
    v2(container(section(button('a', { emoji: { name: '←' } }), 'x'))),
    v2(container(row(button('a', { emoji: { id: '1234567890123456789' } })))),
  ];
  for (const body of malformed) expect(await codeOf(post(body)), JSON.stringify(body)).toBe(50035);
  expect(await codeOf(post(v2()))).toBe(50006);
});

test.each(['channel', 'token', 'callback'])('an old message becomes V2 for good by the %s route', async (route) => {
  const { alice, post, edit, receive } = await stage();
  const board = await post(OLD);
  async function change(body) {
    if (route === 'channel') return edit(board, body);
    const [it] = await receive(() => alice.press(board, 'go'));
    return route === 'callback' ? it.update(body) : it.deferUpdate().then(() => it.editReply(body));
  }
  for (const left of [{}, { embeds: [] }]) {
    expect(await codeOf(change({ ...NEW, ...left })), JSON.stringify(left)).toBe(50035);
  }
  expect(await codeOf(edit(board, { ...NEW, content: null, embeds: null }))).toBe(50035);
  expect(alice.current(board)).toEqual(board);

  await change({ ...NEW, content: null, embeds: [] });
  expect(alice.current(board)).toMatchObject({ v2: true, content: '', notification: 'Old' });
  for (const body of [OLD, { content: 'x' }, { flags: 0, components: OLD.components }]) {
    expect(await codeOf(change(body)), JSON.stringify(body)).toBe(50035);
  }
  await change({ components: [display('Later')] });
  expect(textOf(alice.current(board))).toBe('Later');
});

test('a defer takes no V2 flag, and the edit after it does', async () => {
  const { receive } = await stage();
  const [it, answer] = await receive();
  expect(await codeOf(it.deferReply({ flags: V2 | 64 }))).toBe(50035);
  await it.deferReply({ flags: 64 });
  expect((await it.editReply(NEW)).flags.bitfield).toBe(V2 | 64);
  expect(await answer).toMatchObject({ v2: true, ephemeral: true });
});

test('a mention in V2 text pings, with no text in the notification', async () => {
  const { alice, bob, post } = await stage();
  const content = `<@${alice.id}> <@${bob.id}>`;
  const allowed_mentions = { users: [alice.id] };
  const textless = await post({ ...v2(container(section(button('a'), content))), allowed_mentions });
  expect(textless).toMatchObject({ pinged: [alice.id], notification: '' });
  expect(await post({ content, allowed_mentions })).toMatchObject({ pinged: [alice.id], notification: content });
});

test('a V2 message within its 4,000 characters fails with a 500 above 10,170 bytes', async () => {
  const { post } = await stage({ rateLimits: false });
  const ofBytes = (bytes) => v2(display('語'.repeat(3300)), display(x(bytes - 9900 - 2 * 12)));
  expect((await post(ofBytes(10_170))).v2).toBe(true);
  expect(await codeOf(post(ofBytes(10_171)))).toBe(500);
});
