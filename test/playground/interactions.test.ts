import { Routes } from 'discord.js';
import { expect, test } from 'vitest';
import { Driver, textOf } from '../support/member.js';
import { button, codeOf, MODAL, row, stage } from './test-bot.js';

const EPHEMERAL = 64;
const callback = (client, { id, token }, body) =>
  codeOf(client.rest.post(Routes.interactionCallback(id, token), { body, auth: false }));

test('a command carries its options, its member and the permissions', async () => {
  const { discord, alice, receive } = await stage();
  const guest = discord.addMember('@everyone **x**');
  const options = { mode: 'i-guess', pegs: 4, private: true, opponent: guest };
  const [it, answer] = await receive(() => alice.command('game play', options));
  expect(it.options.getSubcommand()).toBe('play');
  expect(it.options.getString('mode')).toBe('i-guess');
  expect(it.options.getInteger('pegs')).toBe(4);
  expect(it.options.getBoolean('private')).toBe(true);
  expect(it.options.getMember('opponent').displayName).toBe('@everyone **x**');
  expect(it.member.nickname).toBe('Alice');
  expect(it.memberPermissions.has('ManageGuild')).toBe(true);
  expect(it.appPermissions.has('EmbedLinks')).toBe(true);
  for (const id of [it.id, it.user.id, it.channelId, it.guildId]) expect(id).toMatch(/^\d{19}$/);

  const response = await it.reply({ content: 'Hi', withResponse: true });
  expect(response.resource.message.id).toBe((await answer).id);
  expect(textOf(await answer)).toBe('Hi');
  expect(discord.refusals).toEqual([]);
});

test('a DM has a user and no server, and belongs to one member', async () => {
  const { discord, alice, bob, receive } = await stage();
  const [it] = await receive(() => alice.inDm().command('ping'));
  expect([it.guildId, it.member, it.user.displayName, it.context]).toEqual([null, null, 'Alice', 1]);
  await it.reply('Hi');
  await expect(new Driver(discord, bob.member, alice.inDm().channel).command('ping')).rejects.toThrow(
    'no such channel',
  );
});

test('a member cannot send what the client would not', async () => {
  const { discord, alice, bob, post } = await stage();
  const board = await post({ components: [row(button('off', { disabled: true }))] });
  await expect(alice.command('pong')).rejects.toThrow('no command');
  await expect(alice.command('game')).rejects.toThrow('no command');
  await expect(bob.command('admin')).rejects.toThrow('no command');
  await expect(alice.inDm().command('admin')).rejects.toThrow('no command');
  await expect(alice.command('game guess')).rejects.toThrow('required');
  await expect(alice.command('game play', { colour: 1 })).rejects.toThrow('no option');
  await expect(alice.command('game play', { mode: 'other' })).rejects.toThrow('one of');
  await expect(alice.command('game play', { pegs: 7 })).rejects.toThrow('at most 6');
  await expect(alice.command('game play', { opponent: '1' })).rejects.toThrow('a member');
  await expect(alice.autocomplete('game play', 'mode')).rejects.toThrow('no autocomplete');
  await expect(alice.press(board, 'off')).rejects.toThrow('disabled');
  await expect(alice.press(board, 'on')).rejects.toThrow('missing');
  await expect(alice.send({ kind: 'component', messageId: board.id, customId: 'off' })).rejects.toThrow('disabled');
  expect(discord.counters.interactions).toBe(0);
});

test('buttons, menus, modals and autocomplete make the round trip', async () => {
  const { discord, alice, receive, post } = await stage();
  const menu = { type: 3, custom_id: 'menu', placeholder: 'Pick', options: [{ label: 'One', value: '1' }] };
  const board = await post({ content: 'Board', components: [row(button('open')), row(menu)] });

  const [pick, picked] = await receive(() => alice.select(board, 'Pick', 'One'));
  await pick.update(`Picked ${pick.values}`);
  expect(await picked).toMatchObject({ id: board.id, content: 'Picked 1', components: board.components });

  const [press, opened] = await receive(() => alice.press(board, /^op/));
  await press.showModal(MODAL);
  const modal = await opened;
  await expect(alice.submitModal(modal, '123456')).rejects.toThrow('1 to 5 characters');
  const [submit, submitted] = await receive(() => alice.submitModal(modal, { Code: '12345' }));
  await submit.update({ content: submit.fields.getTextInputValue('code'), components: [] });
  expect(await submitted).toMatchObject({ id: board.id, content: '12345', components: [] });

  const [outdated] = await receive(() => alice.pressOutdated(board, 'open'));
  expect([outdated.customId, outdated.message.content]).toEqual(['open', '12345']);
  await outdated.update('Redrawn');

  const [typing, choices] = await receive(() => alice.autocomplete('game guess', 'code', '12'));
  await typing.respond([{ name: `${typing.options.getFocused()}3`, value: '123' }]);
  expect(await choices).toEqual([{ name: '123', value: '123' }]);
  expect(discord.refusals).toEqual([]);
});

test('an interaction takes one callback, of a type that suits it', async () => {
  const { client, alice, receive } = await stage();
  const [command, opened] = await receive();
  expect(await codeOf(command.webhook.send('Too early'))).toBe(10015);
  for (const type of [1, 6, 7, 8, 10]) expect(await callback(client, command, { type })).toBe(50035);
  expect(await callback(client, command, { type: 5, data: { flags: 4 } })).toBe(50035);
  expect(await callback(client, command, { type: 9, data: { ...MODAL, title: 'x'.repeat(46) } })).toBe(50035);
  expect(await callback(client, command, { type: 9, data: MODAL })).toBe('accepted');
  expect(await callback(client, command, { type: 5 })).toBe(40060);

  const [submit] = await receive(async () => alice.submitModal(await opened, '1'));
  expect(await callback(client, submit, { type: 9, data: MODAL })).toBe(50035);
  expect(await callback(client, submit, { type: 6 })).toBe(50035);
  await submit.reply('Done');

  const [typing] = await receive(() => alice.autocomplete('game guess', 'code'));
  expect(await callback(client, typing, { type: 4, data: { content: 'No' } })).toBe(50035);
  expect(await codeOf(typing.respond(Array(26).fill({ name: 'a', value: 'a' })))).toBe(50035);
  await typing.respond([]);
});

test('the first answer is due in 3 s, and the token lasts 15 minutes', async () => {
  const { discord, faults, receive, edit } = await stage();
  const [late, failed] = await receive();
  faults.advanceClock(3001);
  expect(await codeOf(late.reply('Late'))).toBe(10062);
  await expect(failed).rejects.toThrow('did not respond');
  expect(discord.counters.unanswered).toBe(1);

  const [it, answer] = await receive();
  await it.reply('In time');
  faults.advanceClock(14 * 60_000);
  expect(await codeOf(it.editReply('Still'))).toBe('accepted');
  faults.advanceClock(60_001);
  expect(await codeOf(it.editReply('Expired'))).toBe(50027);
  expect(await codeOf(edit(await answer, { content: 'By the channel' }))).toBe('accepted');
  expect(discord.refusals.map(({ status, code }) => [status, code])).toEqual([
    [404, 10062],
    [401, 50027],
  ]);
});

test('an ephemeral message is for its recipient, and only a token reaches it', async () => {
  const { alice, bob, receive, edit } = await stage();
  const [it, answer] = await receive();
  await it.deferReply({ flags: EPHEMERAL });
  expect(alice.lastMessage().loading).toBe(true);
  await it.editReply({ content: 'Secret', components: [row(button('go'))] });
  const secret = await answer;
  expect(secret).toMatchObject({ content: 'Secret', ephemeral: true, loading: false });
  expect([alice.canSee(secret), bob.canSee(secret)]).toEqual([true, false]);
  await expect(bob.forge(secret, 'go')).rejects.toThrow('cannot see');
  expect(await codeOf(edit(secret, { content: 'No' }))).toBe(10008);

  const [press, deleted] = await receive(() => alice.press(secret, 'go'));
  expect(press.message.flags.has('Ephemeral')).toBe(true);
  await press.deferUpdate();
  expect((await press.fetchReply()).content).toBe('Secret');
  await press.deleteReply();
  expect(await deleted).toBeUndefined();
  expect(alice.messages()).toEqual([]);
});

test("a member's locale comes with each interaction", async () => {
  const { discord, alice, receive } = await stage();
  const guest = new Driver(discord, discord.addMember('Minji', { locale: 'ko' }));
  const localeOf = async (driver) => (await receive(() => driver.command('ping')))[0].locale;
  expect([await localeOf(alice), await localeOf(guest)]).toEqual(['en-US', 'ko']);
  guest.member.locale = 'fr';
  expect(await localeOf(guest)).toBe('fr');
});

test.each([
  ['deferUpdate', 0],
  ['deferUpdate', EPHEMERAL],
  ['update', 0],
  ['update', EPHEMERAL],
])(
  'after %s the token reaches the pressed message (flags %i) and its follow-ups for 15 minutes',
  async (how, flags) => {
    const { discord, faults, alice, receive } = await stage();
    async function pressAndFollowUp() {
      const [command, answer] = await receive();
      await command.reply({ content: 'Board', components: [row(button('go'))], flags });
      const [press] = await receive(async () => alice.press(await answer, 'go'));
      await press[how]({ content: 'Board' });
      return [press, await press.followUp({ content: 'Panel', flags: EPHEMERAL })];
    }
    const { globalCalls } = discord.counters;
    const [live, panel] = await pressAndFollowUp();
    const [expiring, stuck] = await pressAndFollowUp();
    expect([panel.content, panel.flags.has('Ephemeral')]).toEqual(['Panel', true]);

    faults.advanceClock(14 * 60_000);
    await live.editReply('New board');
    await live.editReply({ message: panel.id, content: 'New panel' });
    expect(alice.messages().map(textOf)).toEqual(['New board', 'New panel', 'Board', 'Panel']);
    expect(await codeOf(live.deleteReply(stuck.id))).toBe(10008);
    await live.deleteReply();
    await live.deleteReply(panel.id);
    expect(discord.counters.expiredTokens).toBe(0);

    faults.advanceClock(60_001);
    expect([await codeOf(expiring.editReply('x')), await codeOf(expiring.deleteReply(stuck.id))]).toEqual([
      50027, 50027,
    ]);
    expect(alice.messages().map(textOf)).toEqual(['Board', 'Panel']);
    expect(discord.counters).toMatchObject({ expiredTokens: 2, globalCalls });
  },
);

test('the first follow-up after a public defer is public, whatever its flag', async () => {
  const { alice, bob, receive } = await stage();
  const [it] = await receive();
  await it.deferReply();
  await it.followUp({ content: 'Leaked', flags: EPHEMERAL });
  await it.followUp({ content: 'Kept', flags: EPHEMERAL });
  expect(bob.messages().map(textOf)).toEqual(['Leaked']);
  expect(alice.messages().map(textOf)).toEqual(['Leaked', 'Kept']);
});
