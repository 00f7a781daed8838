import { expect, test } from 'vitest';
import { liveKind, tableKey } from '../../src/tables/table.js';
import { at } from '../../src/util/lists.js';
import { DAY, HOUR, MINUTE } from '../../src/util/time.js';
import { Game, showsStep } from '../support/game.js';
import { waitFor } from '../support/member.js';
import { editsIn, useStage } from '../support/stage.js';

const stage = useStage();

test('time runs out for a player who could have moved', async () => {
  const game = await Game.davinci(stage);
  const { pingedFor } = await game.table();
  await stage.runOut(game);
  await game.until((table) => table.pingedFor !== pingedFor);
  expect(await game.timeOuts()).toBe(1);
});

test.for(['time-out', 'expiry'])('the %s waits for proof that the gateway has not gone silent', async (task) => {
  const game = await Game.davinci(stage);
  const trail = await game.trail();
  const { heartbeats } = stage.discord.counters;
  const since = Date.now();
  stage.faults.silenceGateway();
  if (task === 'time-out') await stage.runOut(game);
  else await stage.app.tables.amend(game.address, (table) => ({ ...table, deadline: null, movedAt: since - 4 * DAY }));
  await waitFor(() => stage.discord.counters.heartbeats > heartbeats);
  stage.faults.dropGateway();
  const table = await game.until(({ deadline, lostTime }) => (deadline ? deadline >= since + MINUTE : lostTime));
  expect(table.closed).toBeNull();
  expect(await game.trail()).toEqual(trail);
});

test('a board that was deleted unnoticed comes back with time to move, not a time-out', async () => {
  const game = await Game.davinci(stage);
  const { board } = await game.table();
  const release = stage.block(game);
  const ranOut = stage.runOut(game);
  stage.faults.deleteMessage({ id: board?.message ?? '' });
  release();
  await game.deadlineFrom((await ranOut) + MINUTE);
  expect(await game.timeOuts()).toBe(0);
});

test('no time runs out after the bot was removed, and the clock goes on after its return', async () => {
  const game = await Game.davinci(stage);
  const server = stage.discord.world.serverOf(game.channel) ?? expect.unreachable();
  stage.faults.removeBot(server);
  const since = await stage.runOut(game);
  await stage.stalled(game);
  stage.faults.restoreServer(server);
  await game.press(await game.table(), 0, 'panel');
  await game.deadlineFrom(since + MINUTE);
  expect(await game.timeOuts()).toBe(0);
});

test('no time runs out while the server is unavailable', async () => {
  const [game, witness] = [await Game.davinci(stage), await Game.solo(stage)];
  const server = stage.discord.world.serverOf(game.channel) ?? expect.unreachable();
  stage.faults.makeUnavailable(server);
  // The gateway keeps its order, so the bot has heard of the outage once it has answered this.
  await witness.move();
  await stage.runOut(game);
  await witness.move();
  const since = Date.now();
  stage.faults.restoreServer(server);
  await game.deadlineFrom(since + MINUTE);
  expect(await game.timeOuts()).toBe(0);
});

test('a reminder that cannot be posted stops the clock', async () => {
  const game = await Game.davinci(stage);
  stage.faults.takePermission(game.channel, 'SendMessages');
  await stage.app.tables.amend(game.address, (table) => ({ ...table, deadline: Date.now() }));
  await stage.stalled(game);
  await stage.app.boards.verify(game.address);
  expect(stage.app.boards.trouble(game.address)).toBeDefined();

  const since = Date.now();
  stage.faults.givePermission(game.channel, 'SendMessages');
  await game.press(await game.table(), 0, 'panel');
  await game.deadlineFrom(since + MINUTE);
  expect(await game.timeOuts()).toBe(0);
});

test('a ping that comes long after the move gives its player the full time', async () => {
  const game = await Game.davinci(stage);
  const since = Date.now();
  const earlier = { pingedFor: null, movedAt: since - MINUTE, deadline: since + 2 * MINUTE };
  await stage.app.tables.amend(game.address, (table) => ({ ...table, ...earlier }));
  expect((await game.deadlineFrom(since + 3 * MINUTE)).pingedFor).not.toBeNull();
});

test('a finished table gets its last board before it retires, however long that was impossible', async () => {
  const game = await Game.solo(stage);
  const panel = await game.panel(await game.table(), 0);
  stage.faults.fail(editsIn(game), { times: Number.POSITIVE_INFINITY, status: 403 });
  await at(game.players, 0).forge(panel, `mastermind:${game.id}:0:leave`);
  await stage.stalled(game);

  stage.faults.clear();
  await stage.app.tables.amend(game.address, (table) => ({ ...table, movedAt: table.movedAt - 2 * HOUR }));
  await waitFor(async () => !(await stage.store.load(liveKind, tableKey(game.address))));
  const table = await game.table();
  expect(game.boards().map((board) => showsStep(stage.discord, board, table))).toEqual([true]);
});
