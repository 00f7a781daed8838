import { describe, expect, test, vi } from 'vitest';
import { dailyMarkKind } from '../../src/daily/marks.js';
import { common } from '../../src/kit/translator.js';
import type { Channel } from '../../src/playground/discord/index.js';
import { changeDefaults } from '../../src/settings/settings.js';
import { at } from '../../src/util/lists.js';
import { MINUTE } from '../../src/util/time.js';
import { Game, pairOn, TABLE } from '../support/game.js';
import { Driver, textOf, waitFor } from '../support/member.js';
import { failure, READER } from '../support/screens.js';
import { CALLBACKS, useStage } from '../support/stage.js';

const stage = useStage();

const refusal = (name) => common(READER, `refusals.${name}`);
const serverOf = ({ channel }: Driver) => stage.discord.world.serverOf(channel) ?? expect.unreachable();
const tablesOf = (member: Driver) => stage.store.ids(TABLE, `${serverOf(member).id}:`);
const threadsOf = ({ channel }: Driver) => stage.discord.threads.filter(({ parentId }) => parentId === channel.id);
const THREADS = /^POST .*\/threads$/;

/** Two members of a new server, in a place that is made there. */
function pairIn(make: (member: Driver) => Channel): [Driver, Driver] {
  const [ann, ben] = pairOn(stage.discord);
  const place = make(ann);
  return [ann.in(place), ben.in(place)];
}

const voiceChat = (member: Driver) => stage.discord.addChannel('voice', serverOf(member), 'voice');
const thread = (member: Driver) => stage.discord.addThread('Thread', member.channel);
const privateThread = (member: Driver) => stage.discord.addPrivateThread('Private', member.channel);

const CLOSED: [string, (member: Driver) => Channel, RegExp][] = [
  ['a private thread without the bot', privateThread, /Mention me/],
  [
    'a voice chat without Connect',
    (member) => {
      const channel = voiceChat(member);
      stage.faults.takePermission(channel, 'Connect');
      return channel;
    },
    /\*\*Connect\*\* permission/,
  ],
];

test.for([
  ['a voice chat', voiceChat],
  ['a forum post', (one) => stage.discord.addThread('Post', stage.discord.addChannel('forum', serverOf(one), 'forum'))],
  ['a private thread with the bot', (one) => Object.assign(privateThread(one), { private: { hasBot: true } })],
] as const)('a game of two goes on in %s', async ([, make]) => {
  const game = await Game.davinci(stage, pairIn(make));
  const pings = game.pings().length;
  await game.playTurn();
  await game.settled();
  expect(game.pings()).toHaveLength(pings + 1);
});

describe.each(CLOSED)('in %s', (_name, make, cause) => {
  test('a game of two names the cause and does not start', async () => {
    const [ann, ben] = pairIn(make);
    expect(textOf(await ann.command('davinci new'))).toMatch(cause);
    expect(textOf(await ann.command('mastermind play', { opponent: ben }))).toMatch(cause);
    expect(await tablesOf(ann)).toEqual([]);
  });

  test('a game against a bot keeps its board up to date from the panel', async () => {
    const game = await Game.open(stage, 'davinci solo', { level: 'easy' }, pairIn(make));
    const panel = await at(game.players, 0).waitFor(({ ephemeral }) => ephemeral);
    expect(textOf(panel)).not.toMatch(/permission|cannot/);
    await at(game.players, 0).press(panel, /Draw/);
    stage.app.boards.redraw(game.address);
    await game.settled();
    await stage.app.boards.verify(game.address);
    expect(stage.app.boards.trouble(game.address)).toBeUndefined();
  });
});

test('a game whose board can be neither the answer nor a post is shown in private', async () => {
  const [ann] = pairIn(privateThread);
  stage.faults.fail(CALLBACKS, { status: 400 });
  const panel = await ann.command('mastermind play', { mode: 'i-guess' });
  expect(panel.ephemeral).toBe(true);
  expect(textOf(panel)).toContain(failure('ownBoard'));
});

describe('a locked thread', () => {
  test('starts no game, even for a moderator', async () => {
    const [{ channel }] = pairIn(thread);
    const moderator = new Driver(stage.discord, stage.discord.addMember('Mod', { managesServer: true }), channel);
    stage.faults.lockThread(channel, { archived: false });
    for (const command of ['davinci new', 'davinci solo', 'mastermind daily']) {
      expect(textOf(await moderator.command(command))).toBe(refusal('thread-locked'));
    }
    expect(await tablesOf(moderator)).toEqual([]);
  });

  test('stops the clock though the bot could edit there, also after a restart', async () => {
    const game = await Game.davinci(stage, pairIn(thread));
    stage.faults.givePermission(game.channel, 'ManageThreads');
    stage.faults.lockThread(game.channel, { archived: false });
    await stage.stalled(game);
    await stage.rig.restart();
    expect(await stage.stalled(game)).toBe('threadLocked');
    const since = await stage.runOut(game);
    stage.faults.reopenThread(game.channel);
    await game.deadlineFrom(since + MINUTE);
    expect(await game.timeOuts()).toBe(0);
  });
});

describe('AutoMod', () => {
  test('that blocks a first board is named, and no game is left', async () => {
    const [ann] = pairOn(stage.discord);
    serverOf(ann).blocked = 'Ann';
    for (const command of ['davinci new', 'davinci solo']) {
      expect(textOf(await ann.command(command))).toBe(refusal('auto-mod'));
    }
    await expect.poll(() => tablesOf(ann)).toEqual([]);
  });

  test('that blocks a board in mid-game is named, and the clock waits', async () => {
    const game = await Game.davinci(stage);
    serverOf(at(game.players, 0)).blocked = 'Ann';
    await stage.runOut(game);
    expect(await stage.stalled(game)).toBe('autoMod');
    expect(textOf(await at(game.players, 0).command('hint'))).toContain(failure('autoMod'));
    expect(await game.timeOuts()).toBe(0);
  });
});

describe('a command whose answer is too late', () => {
  /** Only Discord's clock moves, so the bot cannot tell by its own. */
  async function sendLate(member: Driver, command: string) {
    const { refusals } = stage.discord.counters;
    const sent = member.command(command);
    stage.faults.advanceClock(4000);
    await expect(sent).rejects.toThrow('did not respond');
    await waitFor(async () => stage.discord.counters.refusals > refusals && (await tablesOf(member)).length === 0);
  }

  test.for(['mastermind play', 'davinci new', 'davinci solo'])('leaves no game behind: /%s', async (command) => {
    const [ann] = pairOn(stage.discord);
    await sendLate(ann, command);
    expect(textOf(await ann.command('board'))).toBe(refusal('no-game-here'));
    expect(ann.messages()).toHaveLength(1);
  });

  test('does not cost the daily attempt, and leaves one that was begun', async () => {
    const [ann] = pairOn(stage.discord);
    const marks = await stage.store.ids(dailyMarkKind);
    // The command is replayed after the resume.
    stage.faults.dropGateway();
    await sendLate(ann, 'mastermind daily');
    expect(await stage.store.ids(dailyMarkKind)).toEqual(marks);
    await ann.command('mastermind daily');
    const again = ann.command('mastermind daily');
    stage.faults.advanceClock(4000);
    await expect(again).rejects.toThrow('did not respond');
    await ann.command('help');
    expect(await tablesOf(ann)).toHaveLength(1);
  });
});

describe('a move to a thread', () => {
  async function lobby(make = (member: Driver) => member.channel) {
    const game = await Game.open(stage, 'davinci new', {}, pairIn(make));
    return { game, ann: at(game.players, 0), ben: at(game.players, 1), board: at(game.boards(), 0) };
  }

  test.for([2, 4])('opens one thread after %i 502s of which Discord had accepted the first', async (times) => {
    const { game, ann, board } = await lobby();
    stage.faults.failAfterAccepting(THREADS);
    stage.faults.fail(THREADS, { times: times - 1, status: 502 });
    await ann.press(board, 'Move to a thread');
    // discord.js gives up after four tries.
    if (times === 4) await ann.press(board, 'Move to a thread');
    expect(threadsOf(ann).map(({ id }) => id)).toEqual([(await game.table()).channel]);
  });

  test('lets the others press while Discord is slow', async () => {
    const { game, ann, ben, board } = await lobby();
    let release = () => {};
    const slow = new Promise<void>((resolve) => (release = resolve));
    const { channels } = stage.app;
    const open = channels.openThread.bind(channels);
    const asking = vi.spyOn(channels, 'openThread').mockImplementationOnce((...all) => slow.then(() => open(...all)));
    const moving = ann.press(board, 'Move to a thread');
    await waitFor(() => asking.mock.calls.length > 0);
    expect(textOf(await ben.press(board, 'Join'))).toContain('Ben');
    release();
    await moving;
    await game.until(({ place }) => place === 'thread');
  });

  test('names a rate limit, a blocked name and a voice chat', async () => {
    const { ann, board } = await lobby();
    stage.faults.rateLimit(THREADS, { seconds: 239.5 });
    expect(textOf(await ann.press(board, 'Move to a thread'))).toContain('Try again in 240 seconds');
    serverOf(ann).blocked = 'Ann';
    expect(textOf(await ann.press(board, 'Move to a thread'))).toBe(refusal('thread-name-blocked'));
    const voice = await lobby(voiceChat);
    expect(textOf(await voice.ann.press(voice.board, 'Move to a thread'))).toBe(refusal('no-thread-here'));
  });

  test('by the server’s default pings in the thread, and is left out when Discord would wait', async () => {
    const [ann, ben] = pairOn(stage.discord);
    await changeDefaults(stage.store, serverOf(ann).id, { threads: true });
    await ann.command('mastermind play', { opponent: ben });
    const inThread = ben.in(await waitFor(() => threadsOf(ann)[0]));
    await waitFor(() => inThread.pings().length === 1);
    expect(ben.pings()).toEqual([]);

    stage.faults.rateLimit(THREADS, { seconds: 240 });
    await ann.command('mastermind play', { opponent: ben });
    await waitFor(() => ben.pings().length === 1);
    expect(threadsOf(ann)).toHaveLength(1);
  });
});

test('a board that may not be edited for its age holds up no other, in its channel or elsewhere', async () => {
  const elsewhere = await Game.davinci(stage);
  const players = pairOn(stage.discord);
  const [beside, old] = [await Game.solo(stage, {}, players), await Game.solo(stage, {}, players)];
  const oldBoard = new RegExp(`^PATCH /channels/.*/${(await old.table()).board?.message}`);
  const edited = new Set<string>();
  let stop = () => {};
  await stage.rig.restart(async () => {
    await stage.rig.lengthenStop();
    stage.faults.limitOldEdits(oldBoard, { times: Number.POSITIVE_INFINITY, seconds: 0.1 });
    stop = stage.discord.onMessage(({ id }) => edited.add(id));
  });
  await waitFor(() => edited.has(at(elsewhere.boards(), 0).id));
  await stage.app.boards.verify(beside.address);
  stop();
  expect([beside, old].map((game) => edited.has(at(game.boards(), 0).id))).toEqual([true, false]);
});
