import { expect, onTestFinished, test, vi } from 'vitest';
import { COSTLY_PER_MINUTE } from '../../src/app/throttle.js';
import { TABLES_PER_MEMBER, TABLES_PER_SERVER } from '../../src/tables/tables.js';
import { MINUTE } from '../../src/util/time.js';
import { Driver, textOf, waitFor } from '../support/member.js';
import { seatAll, useRig } from '../support/play.js';

const rig = useRig();

test('/board brings the board to the foot, and a game of one’s own to another channel', async () => {
  const [alice] = rig().company();
  const old = await alice.command('mastermind play');
  const board = await alice.command('board');
  expect(board).toMatchObject({ ephemeral: false, components: old.components });
  await waitFor(() => !alice.canSee(old));

  const there = alice.in(rig().discord.addChannel('other', { id: alice.channel.serverId }));
  await there.press(await there.command('board'), 'Keep it in my head');
  await alice.waitFor((it) => it.id === board.id && textOf(it).includes(`<#${there.channel.id}>`));
});

test.each(['hint', 'board', 'leave'])('/%s without a game says how to start one', async (command) => {
  expect(textOf(await rig().company()[0].command(command))).toContain('`/help`');
});

test('names stay text, and ping nobody', async () => {
  const people = rig().company('@everyone', '**[x](https://a.b)**', '\u202eשלום <@1>', '`||_');
  const table = await seatAll(rig(), people);
  await table.turn(0);
  const text = await table.text();
  expect(text).toContain('**@\u200beveryone**');
  expect(text).toContain(String.raw`**\*\*\[x\]\(https\:\/\/a\.b\)\*\***`);
  expect(text).toContain('**\u2068שלום \\<@\u200b1\\>\u2069**');
  expect(text).toContain('**\\`\\|\\|\\_**');
  expect((await table.ping()).pinged).toEqual([table.onTurn().id]);
});

test('a member has a limit of tables, also when they are opened at once, and leaving frees one', async () => {
  const [alice, bob] = rig().company();
  const answers = await Promise.all(
    Array.from({ length: TABLES_PER_MEMBER + 2 }, () => alice.command('mastermind play')),
  );
  expect(answers.filter(({ content }) => content.includes('already in 10 games'))).toHaveLength(2);
  const lobby = await bob.command('davinci new');
  expect(textOf(await alice.press(lobby, 'Join'))).toContain('already in 10 games');
  await alice.press(await alice.select(await alice.command('leave'), 'Choose a table', (_, index) => !index), 'Leave');
  expect(textOf(await alice.press(lobby, 'Join'))).toContain('Alice');
});

test('a server has a limit of tables', async () => {
  const [alice] = rig().company();
  const { discord } = rig();
  for (let opened = 0; opened < TABLES_PER_SERVER; opened += TABLES_PER_MEMBER) {
    const member = new Driver(discord, discord.addMember('Member'), alice.channel);
    await Promise.all(
      Array.from({ length: TABLES_PER_MEMBER }, () => member.command('mastermind play', { private: true })),
    );
  }
  expect(textOf(await alice.command('davinci solo'))).toContain('already has 500 tables');
});

test('costly requests have a limit a minute, which stops nobody else', async () => {
  const [alice, bob] = rig().company();
  const uptime = performance.now.bind(performance);
  let ahead = 2 * MINUTE;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => uptime() + ahead);
  onTestFinished(() => clock.mockRestore());
  for (let request = 0; request < COSTLY_PER_MINUTE; request++) await alice.command('leaderboard');
  expect(textOf(await alice.command('leaderboard'))).toMatch(/try again in \d+ seconds?/);
  expect(textOf(await bob.command('leaderboard'))).toContain('Leaderboard');
  ahead += MINUTE;
  expect(textOf(await alice.command('leaderboard'))).toContain('Leaderboard');
});
