import { expect, onTestFinished, test, vi } from 'vitest';
import { shownBoardsKind } from '../../src/discord/shown-boards.js';
import { relativeTime } from '../../src/kit/words.js';
import { SECOND } from '../../src/util/time.js';
import { startRig } from '../support/bot.js';
import { postWith, turnPostOn } from '../support/daily.js';
import { textOf, waitFor } from '../support/member.js';
import { addressOf, seatAll, setDeadline, travel } from '../support/play.js';

/** A solo board, a lobby and a game with a running clock. */
async function threeTables() {
  const rig = await startRig();
  onTestFinished(() => rig.close());
  const [ann, ben, cem, dee] = rig.company();
  const solo = await cem.command('mastermind play', { mode: 'i-guess' });
  await cem.command('mastermind guess', { code: '12345' });
  const lobby = await dee.command('davinci new');
  const game = await seatAll(rig, [ann, ben]);
  await game.turn(0);
  await game.ping();
  const board = await game.board();

  /** Gives the ids of the messages that the next process has posted or edited once it is up to date. */
  async function restart(meanwhile?) {
    const changed = new Set();
    const { deadline } = game.record();
    await rig.restart(async () => {
      await meanwhile?.();
      rig.discord.onMessage(({ id }) => changed.add(id));
    });
    const { boards, dailyPosts, tables } = rig.bot.app;
    await waitFor(() => game.record().deadline > deadline);
    for (const table of tables.repository.allLive()) await boards.flush(table);
    await dailyPosts.flush(game.address.server);
    return new Set(changed);
  }
  return { rig, ann, cem, solo, lobby, game, board, restart };
}

test('a clean restart edits no board, also where a clock gets its seconds back, and nor does the next', async () => {
  const { rig, game, restart } = await threeTables();
  expect(await restart()).toEqual(new Set());
  expect(await restart()).toEqual(new Set());
  expect(await rig.bot.app.store.ids(shownBoardsKind)).toEqual([]);

  await game.guess(await game.readyToGuess(), false);
  const next = game.onTurn();
  await next.waitFor((it) => !it.ephemeral && textOf(it).includes(`**${next.name}** · to move`));
});

test('the reminder brings the board the deadline that the restart had moved', async () => {
  const { rig, game, restart } = await threeTables();
  onTestFinished(() => void vi.restoreAllMocks());
  const before = relativeTime(game.record().deadline);
  expect(await restart(() => travel(5 * SECOND))).toEqual(new Set());
  expect(textOf(await game.board())).toContain(before);

  rig.bot.app.boards.remind(game.address);
  await rig.bot.app.boards.flush(game.address);
  expect(textOf(await game.board())).not.toContain(before);
  expect(textOf(await game.board())).toContain(relativeTime(game.record().deadline));
});

test('a clean restart leaves the daily post as it is', async () => {
  const { rig, ann, restart } = await threeTables();
  await turnPostOn(ann);
  const post = await postWith(ann, 'streak');
  expect(await restart()).toEqual(new Set());
  expect(rig.bot.app.dailyPosts.handOver()).toHaveProperty(post.id);
});

test('a board is edited if this process would draw it otherwise', async () => {
  const { rig, cem, solo, restart } = await threeTables();
  await rig.bot.app.members.change(cem.id, { style: 'text' });
  expect(await restart()).toEqual(new Set([solo.id]));
});

test('a board whose edit had failed is edited', async () => {
  const { rig, cem, solo, restart } = await threeTables();
  await restart();
  vi.spyOn(rig.bot.app.channels, 'edit').mockRejectedValueOnce(new Error('No answer'));
  await rig.bot.app.boards.verify(addressOf(cem, solo));
  expect(await restart()).toEqual(new Set([solo.id]));
});

test('a board whose deadline would pass before any reminder redraws it shows the new deadline at once', async () => {
  const { rig, game, board, restart } = await threeTables();
  await setDeadline(rig, game.address, Date.now() + 50 * SECOND);
  await waitFor(() => game.record().reminded);
  await rig.bot.app.boards.flush(game.address);
  expect(await restart()).toContain(board.id);
  expect(textOf(await game.board())).toContain(relativeTime(game.record().deadline));
});

test('after a stop of over an hour every board is drawn again', async () => {
  const { rig, solo, lobby, board, restart } = await threeTables();
  expect(await restart(rig.lengthenStop)).toEqual(new Set([solo.id, lobby.id, board.id]));
});
