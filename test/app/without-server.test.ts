import { afterEach, describe, expect, onTestFinished, test } from 'vitest';
import { common } from '../../src/kit/translator.js';
import type { Message } from '../../src/playground/discord/index.js';
import { DAY } from '../../src/util/time.js';
import { duel, pegIn } from '../support/duel.js';
import { Game, pairOn, TABLE } from '../support/game.js';
import { type Driver, textOf, waitFor } from '../support/member.js';
import { boardAt, enterCode, labelsOf, publicMessages, seatAll, secretOf, sweepIn, useRig } from '../support/play.js';
import { READER } from '../support/screens.js';

// useRig fails a test on any call that Discord refuses: by the channel, with a dead token, or a sixth follow-up.
const rig = useRig({ art: true });
afterEach(() => expect(rig().discord.counters.expiredTokens).toBe(0));

const idsOf = (messages: Message[]) => messages.map(({ id }) => id);

function inServer(options: object): Driver[] {
  const { channel } = rig().discord.addServer('Other', options);
  return rig()
    .friends('Alice', 'Bob')
    .map((one) => one.in(channel));
}

describe.each([
  ['a group DM', () => rig().friends()],
  ['a DM between two people', () => rig().friends('Alice', 'Bob')],
  ['a server without the application', () => inServer({ withoutBot: true })],
  ['a server with only its commands', () => inServer({ commandsOnly: true })],
])('in %s', (_name, make) => {
  test('a duel is played by buttons, without a clock, and counts for that place', async () => {
    const [alice, bob] = make();
    const { first, address, ping } = await duel([alice, bob]);
    expect(textOf(first)).toContain(common(READER, 'clock.external'));
    expect(textOf(first)).not.toContain('1 minute');
    await alice.press(ping, 'Play');
    await pegIn(alice, ping, [0, 1, 2, 3]);
    await enterCode(alice, ping, '2345');
    const last = await bob.press(await waitFor(() => bob.pings()[0]), 'Play');
    expect(textOf(last)).not.toContain('clock');
    await pegIn(bob, last, [0, 0, 0, 0]);
    await pegIn(bob, last, [1, 2, 3, 4]);
    await bob.waitFor('the duel is over');
    expect(publicMessages(alice).map(({ id }) => id === last.id)).toEqual([true, false]);
    await new Game(rig(), [alice, bob], address.id).settled();
    expect(textOf(await alice.command('leaderboard'))).toMatch(/Alice.*\n.*Bob/);
    expect(textOf(await alice.inDm().command('stats'))).toContain('no results here');
  });

  test('a friend without the app takes an open duel, and plays the daily code from a shared result', async () => {
    const [alice, bob] = make();
    const challenge = await alice.command('mastermind play', { open: true });
    expect(textOf(await bob.press(challenge, 'Accept'))).toContain('**Bob**, enter 5 pegs');
    const result = await alice.press(await alice.press(await alice.command('mastermind daily'), 'Give up'), 'Leave');
    const own = await bob.press(await alice.press(result, 'Share'), 'Play today’s code');
    expect(own.ephemeral).toBe(true);
    expect(await secretOf(rig(), bob, own)).toEqual(await secretOf(rig(), alice, result));
  });

  test('no setting is offered that needs the bot to post', async () => {
    const [alice] = make();
    alice.member.managesServer = true;
    const own = await alice.command('settings');
    const isServer = Boolean(alice.channel.serverId);
    expect(labelsOf(own).includes('Server settings')).toBe(isServer);
    const refusal = await alice.forge(own, 'daily-settings:channel', [alice.channel.id]);
    expect(textOf(refusal)).toBe(common(READER, isServer ? 'refusals.no-daily-post' : 'refusals.not-manager'));
    if (!isServer) return;
    const page = await alice.press(own, 'Server settings');
    expect(textOf(page)).toContain(common(READER, 'server.external'));
    expect(JSON.stringify(page)).not.toMatch(/daily-settings|server:clock|server:threads/);
  });
});

test('Da Vinci Code pings each turn, keeps one board, and shows tiles only in private', async () => {
  const [alice, bob] = rig().friends();
  const lobby = await alice.command('davinci new');
  expect(textOf(lobby)).toContain(common(READER, 'clock.external'));
  expect(JSON.stringify(lobby)).not.toMatch(/set-clock|thread/);
  const leaks: Message[] = [];
  const secretTile = /<:[st][\dabj]\w\w:/;
  const leaking = (it: Message) => !it.ephemeral && secretTile.test(textOf(it)) && !textOf(it).includes('wins');
  onTestFinished(rig().discord.onMessage((it) => leaking(it) && leaks.push(it)));
  const table = await seatAll(rig(), [alice, bob]);
  await table.turn(0);
  while (table.view().phase !== 'over') {
    const player = table.onTurn();
    const ping = await table.ping();
    expect(ping.pinged).toEqual([player.id]);
    const panel = await player.open(ping, /^(Draw|Play)/);
    expect(textOf(panel)).toMatch(secretTile);
    await table.guess(panel, true);
    if (table.view().phase !== 'over') await player.press(panel, /^Stop/);
    if (table.view().turn > 4)
      await player.forge(panel, `davinci:${table.address.id}:${table.record().state.record.log.length}:leave`);
  }
  const left = [lobby, await table.board(), await table.ping()];
  expect(idsOf(publicMessages(alice))).toEqual(idsOf(left));
  expect(leaks).toEqual([]);
});

test('a duel’s code is shown to its maker alone, though any press in a chat redraws the board', async () => {
  const [alice, bob, carol] = rig().friends();
  const { address, ping } = await duel([alice, bob]);
  const board = await boardAt(rig(), alice, address);
  const own = await bob.open(board, 'My code');
  const [, code] = /Your code is ((?:<:\w+:\d+>)+)/.exec(textOf(own));
  for (const other of [alice, carol]) expect(textOf(await other.open(board, 'My code'))).not.toContain(code);
  await carol.press(await carol.open(board, 'Menu'), 'Plain text');
  await alice.press(ping, 'Play');
  expect([alice, carol].flatMap((one) => one.messages().map(textOf)).join()).not.toContain(code);
});

test('a full lobby leads a friend without the app to another table', async () => {
  const [alice, ...others] = rig().friends('Alice', 'Bob', 'Carol', 'Dave', 'Eve', 'Finn');
  const lobby = await alice.command('davinci new', { jokers: true });
  for (const guest of others.slice(0, 3)) await guest.press(lobby, 'Join');
  for (const guest of others.slice(3)) await guest.press(lobby, 'Join another table');
  await alice.waitFor(/Eve\*\* \(host\)\n2\. \*\*Finn.*Jokers: \*\*on/s);
  expect(publicMessages(alice)).toHaveLength(2);
});

test('a friend without the app reaches the rules, settings, leaving and privacy by buttons', async () => {
  const [alice, bob, carol] = rig().friends();
  await expect(bob.command('help')).rejects.toThrow();
  const table = await seatAll(rig(), [alice, bob, carol]);
  const menuOf = async (one: Driver) => one.open(await table.board(), 'Menu');
  expect(textOf(await menuOf(bob))).toContain('integration_type=1');
  expect(textOf(await bob.press(await menuOf(bob), 'How to play'))).toContain('Da Vinci');
  expect(textOf(await bob.press(await menuOf(bob), 'Leaderboard'))).toContain('Leaderboard');
  const settings = await bob.press(await menuOf(bob), 'Settings');
  expect(textOf(await bob.press(settings, 'Turn pings off'))).toContain('Pings: **off**');
  const lower = await bob.press(await menuOf(bob), 'Repost board');
  expect((await waitFor(() => table.record().board.message === lower.id && lower)).ephemeral).toBe(false);

  await carol.press(await carol.press(await menuOf(carol), 'Leave the game'), 'Leave');
  expect(table.view().out).toEqual([2]);
  expect(labelsOf(await menuOf(carol))).not.toContain('Leave the game');

  const privacy = await bob.press(await menuOf(bob), 'Privacy');
  expect(textOf(privacy)).toContain('1 table');
  await bob.press(await bob.press(privacy, 'Delete my data'), 'Delete everything');
  await alice.waitFor((it) => it.v2 && !it.ephemeral && /Alice.*wins/.test(textOf(it)));
  await table.ping();
  expect(JSON.stringify(table.record())).not.toMatch(new RegExp(`${bob.id}|Bob`));
  expect(textOf(bob.current(privacy))).toContain('Your data is deleted');
});

test('/privacy finds a chat from elsewhere, and its data goes a year after its last use', async () => {
  const [[alice, bob], [other]] = [rig().friends(), rig().friends()];
  const { board } = await (await Game.solo(rig(), {}, [alice, bob])).settled();
  await Game.solo(rig(), {}, [other]);
  await Game.solo(rig(), {}, [alice.inDm()]);
  expect(textOf(await alice.inDm().command('privacy'))).toContain('in 1 other');
  const stored = async (one: Driver) => (await rig().store.ids(TABLE, `${one.server}:`)).length;
  await sweepIn(rig(), 0);
  await other.command('help');
  await sweepIn(rig(), 364 * DAY);
  expect(await stored(alice)).toBe(1);
  await sweepIn(rig(), 366 * DAY);
  expect([await stored(alice), await stored(other), await stored(alice.inDm())]).toEqual([0, 1, 1]);
  expect(textOf(await alice.inDm().command('privacy'))).not.toContain('in 1 other');
  const menu = await bob.open(
    bob.messages().find(({ id }) => id === board.message),
    'Menu',
  );
  expect(labelsOf(menu)).toContain('Privacy');
});

describe('where Discord makes a member’s answers private', () => {
  function restricted(side: number) {
    const people = inServer({ withoutBot: true });
    people[side].member.noExternalApps = true;
    return people;
  }

  test('a game of two names the cause and does not start', async () => {
    const [alice, bob] = restricted(0);
    for (const [name, options] of [['davinci new'], ['mastermind play', { opponent: bob }]] as const) {
      await alice.command(name, options);
      await waitFor(() => textOf(alice.lastMessage()) === common(READER, 'refusals.answers-hidden'));
    }
    expect(await rig().store.ids(TABLE, `${alice.server}:`)).toEqual([]);
    expect([alice.messages().length, bob.messages().length]).toEqual([2, 0]);
  });

  test('a game of their own goes on in one private message', async () => {
    const [alice] = restricted(0);
    await alice.command('davinci solo', { level: 'easy' });
    const panel = await alice.waitFor('(you)');
    expect(labelsOf(await alice.press(panel, /^Draw/))).toContain('Hints');
    expect(idsOf(alice.messages())).toEqual([panel.id]);
  });

  test('their opponent is pinged through another token', async () => {
    const [alice, bob] = restricted(1);
    const { ping } = await duel([alice, bob]);
    expect(ping.ephemeral).toBe(false);
    expect(bob.messages().filter((it) => it.ephemeral && textOf(it).includes('your move'))).toEqual([]);
  });
});

test('a game whose server removes the bot goes on without a clock, through a member who has the app', async () => {
  const [ann, ben] = pairOn(rig().discord);
  const game = await Game.davinci(rig(), [ann, ben]);
  ann.member.hasApp = true;
  rig().discord.faults.removeBot(rig().discord.world.serverOf(ann.channel));
  const board = await ann.command('board');
  expect((await game.until((table) => table.board.message === board.id)).deadline).toBeNull();
  const pings = game.pings().length;
  await game.playTurn();
  await game.settled();
  expect(game.pings()).toHaveLength(pings + 1);
});
