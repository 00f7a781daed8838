import { describe, expect, test } from 'vitest';
import { renderScreen } from '../../src/discord/render.js';
import { textsOf } from '../../src/playground/discord/components.js';
import { at } from '../../src/util/lists.js';
import { MINUTE } from '../../src/util/time.js';
import { Game, pairOn } from '../support/game.js';
import { Driver, textOf, waitFor } from '../support/member.js';
import { failure } from '../support/screens.js';
import { CALLBACKS, editsIn, postsIn, useStage } from '../support/stage.js';

const stage = useStage();

/** Waits until the public board shows what a press on it would draw. */
async function upToDate(game: Game) {
  const drawn = textsOf(renderScreen(await stage.app.screens.board(await game.table()))).join('\n');
  await expect.poll(() => game.boards().map(textOf), { timeout: 20_000 }).toEqual([drawn]);
}

async function davinciInThread() {
  const [ann, ben] = pairOn(stage.discord);
  const thread = stage.discord.addThread('Table', ann.channel);
  const game = await Game.davinci(stage, [ann.in(thread), ben.in(thread)]);
  return { game, thread, ann, ben };
}

describe('failed requests', () => {
  test('429s on answers, posts and edits only delay them', async () => {
    const game = await Game.davinci(stage);
    const pings = game.pings().length;
    for (const requests of [CALLBACKS, postsIn(game), editsIn(game)]) {
      stage.faults.rateLimit(requests, { seconds: 0.02, global: requests !== CALLBACKS });
    }
    await game.playTurn();
    await game.settled();
    await upToDate(game);
    expect(game.pings()).toHaveLength(pings + 1);
  });

  test.for([1, 4])('%i 502s after Discord has accepted a ping give one ping', async (times) => {
    const game = await Game.davinci(stage);
    const pings = game.pings().length;
    stage.faults.failAfterAccepting(postsIn(game), { times });
    await game.playTurn();
    await game.settled();
    await upToDate(game);
    expect(game.pings()).toHaveLength(pings + 1);
  });

  test('a 502 after Discord has accepted an answer gives one board and one move', async () => {
    stage.faults.failAfterAccepting(CALLBACKS);
    const game = await Game.solo(stage);
    stage.faults.failAfterAccepting(CALLBACKS);
    await game.move();
    await stage.app.boards.verify(game.address);
    expect(at(game.players, 0).messages()).toHaveLength(1);
    expect(await game.trail()).toHaveLength(1);
  });

  test('an answer that Discord refuses is followed by one in words', async () => {
    const game = await Game.solo(stage);
    stage.faults.fail(CALLBACKS, { status: 400, code: 50_035 });
    expect(textOf(await game.press(await game.table(), 0, 'peg:1'))).toBe(failure('unexpected'));
  });
});

describe('interactions', () => {
  test('one that is delivered twice counts once', async () => {
    stage.faults.deliverNextTwice();
    const game = await Game.solo(stage);
    stage.faults.deliverNextTwice();
    await game.move();
    await game.move();
    expect(await game.trail()).toHaveLength(2);
    expect(game.boards()).toHaveLength(1);
  });

  test('a move that comes too late to be answered still reaches the board', async () => {
    const game = await Game.solo(stage);
    const release = stage.block(game);
    const pressed = game.press(await game.table(), 0, 'peg:2');
    stage.faults.advanceClock(4000);
    release();
    await expect(pressed).rejects.toThrow('did not respond');
    expect(await game.trail()).toEqual(['peg:2']);
    await upToDate(game);
  });

  test('a token that expires after the defer costs no redraw, and old panels go on working', async () => {
    const game = await Game.solo(stage);
    const ann = at(game.players, 0);
    const table = await game.table();
    const panel = await game.panel(table, 0);
    const release = stage.block(game);
    const press = { kind: 'component', messageId: at(game.boards(), 0).id, forged: true } as const;
    const { acknowledged } = stage.discord.act(ann, ann.channel, {
      ...press,
      customId: `mastermind:${game.id}:0:peg:2`,
    });
    expect(await acknowledged).toBe(true);
    stage.faults.advanceClock(16 * MINUTE);
    release();
    await waitFor(() => stage.discord.refusals.at(-1)?.code === 50_027);
    await upToDate(game);

    expect((await ann.forge(panel, `mastermind:${game.id}:0:peg:3`)).id).toBe(panel.id);
    expect(await game.trail()).toEqual(['peg:2', 'peg:3']);
  });

  test('an edit that lands on top of a newer answer is drawn over', async () => {
    const game = await Game.solo(stage);
    const ann = at(game.players, 0);
    const panel = await game.panel(await game.table(), 0);
    stage.faults.slow(editsIn(game), 150);
    await ann.forge(panel, `mastermind:${game.id}:0:peg:1`);
    // Discord takes this answer before the edit, and the bot hears of it only afterwards.
    stage.faults.failAfterAccepting(CALLBACKS);
    stage.faults.slow(CALLBACKS, 300);
    const edits = () => stage.discord.counters.byRoute['PATCH /webhooks/:application/:token/messages/:message'] ?? 0;
    const before = edits();
    await game.press(await game.table(), 0, 'peg:2');
    await waitFor(() => edits() > before);
    await upToDate(game);
  });

  test('a slow request at a table does not keep its next ping back', async () => {
    const game = await Game.davinci(stage);
    const release = stage.app.boards.hold(game.address);
    const pings = game.pings().length;
    await game.playTurn();
    await game.settled();
    expect(game.pings()).toHaveLength(pings + 1);
    release();
  });

  test('a press made while the gateway is down counts after the resume', async () => {
    const game = await Game.solo(stage);
    const { identifies, resumes } = stage.discord.counters;
    stage.faults.dropGateway();
    await game.move();
    expect(await game.trail()).toHaveLength(1);
    expect(stage.discord.counters).toMatchObject({ identifies, resumes: resumes + 1 });
  });
});

describe('boards and channels', () => {
  test('a deleted board is posted again at the next move', async () => {
    const game = await Game.davinci(stage);
    const { board } = await game.table();
    const pings = game.pings().length;
    for (const side of [0, 1]) await game.panel(await game.table(), side);
    stage.faults.deleteMessage(at(game.boards(), -1));
    await game.move();
    expect((await game.until((table) => table.board.message !== board.message)).board).not.toEqual(board);
    await upToDate(game);
    expect(game.pings()).toHaveLength(pings);
  });

  test('/board in another channel recovers a game whose channel was deleted', async () => {
    const game = await Game.davinci(stage);
    const trail = await game.trail();
    const other = stage.discord.addChannel('other', stage.discord.world.serverOf(game.channel));
    const moved = game.players.map(({ member }) => new Driver(stage.discord, member, other));
    expect(textOf(await at(moved, 0).command('board'))).toContain(`<#${game.channel.id}>`);

    stage.faults.deleteChannel(game.channel);
    await stage.stalled(game);
    const before = await game.table();
    game.players = moved;
    await at(moved, 0).command('board');
    await game.timeBack(before);
    expect(await game.trail()).toEqual(trail);
    await game.playTurn();
    await game.settled();
  });

  test('a move in an archived thread opens it with a new board', async () => {
    const { game, thread } = await davinciInThread();
    stage.faults.archiveThread(thread);
    await game.move();
    await game.settled();
    expect(thread.archived).toBe(false);
  });

  test('a game in a locked thread says so, waits, and moves on /board', async () => {
    const { game, thread, ann, ben } = await davinciInThread();
    stage.faults.lockThread(thread);
    await stage.stalled(game);
    expect(textOf(await game.press(await game.table(), 0, 'panel'))).toContain(failure('threadLocked'));
    const since = await stage.runOut(game);

    game.players = [ann, ben];
    await ben.command('board');
    expect(await game.deadlineFrom(since + MINUTE)).toMatchObject({ channel: ann.channel.id, place: 'channel' });
    expect(await game.timeOuts()).toBe(0);
  });

  test.for([
    ['ViewChannel', 'View Channel'],
    ['SendMessages', 'Send Messages'],
  ] as const)('without %s the player is told, and the clock waits until it is back', async ([permission, words]) => {
    const game = await Game.davinci(stage);
    const pings = game.pings().length;
    stage.faults.takePermission(game.channel, permission);
    await game.playTurn();
    await waitFor(() =>
      game.players.some((one) => one.messages().some((it) => it.ephemeral && textOf(it).includes(words))),
    );
    await stage.stalled(game);
    // Otherwise only a minute might be left afterwards, and a reminder would follow the ping.
    await game.until(({ timeLeft }) => timeLeft);
    await stage.runOut(game);
    await stage.app.boards.verify(game.address);

    const since = Date.now();
    stage.faults.givePermission(game.channel, permission);
    await game.press(await game.table(), 0, 'panel');
    await game.settled();
    await game.deadlineFrom(since + MINUTE);
    expect(await game.timeOuts()).toBe(0);
    expect(game.pings()).toHaveLength(pings + 1);
  });
});
