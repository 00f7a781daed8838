import { afterEach, describe, expect, test, vi } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/util/time.js';
import { Game } from '../support/game.js';
import { waitFor } from '../support/member.js';
import { travel } from '../support/play.js';
import { startRace } from '../support/race.js';
import { useStage } from '../support/stage.js';

const stage = useStage();
afterEach(() => vi.restoreAllMocks());

/** A game with a clock of one day, of which `left` remains. */
async function slowGame(left: number) {
  const game = await Game.davinci(stage);
  await stage.app.tables.amend(game.address, (table) => ({
    ...table,
    state: { ...(table.state as object), clock: DAY / SECOND },
    deadline: Date.now() + left,
    reminded: table.pingedFor,
  }));
  return game;
}

/** The time that is left once the clock has got time back, in whole minutes. */
async function minutesAfter(game: Game, interruption: () => unknown) {
  const before = await game.table();
  await interruption();
  const { deadline } = await game.until((table) => table.deadline !== before.deadline);
  return Math.round((deadline - Date.now()) / MINUTE);
}

describe('a clock gets back the time that was lost, and no more', () => {
  test('over restarts, however long the bot is down', async () => {
    const game = await slowGame(5 * HOUR);
    expect(await minutesAfter(game, () => stage.rig.restart())).toBe(300);
    expect(await minutesAfter(game, () => stage.rig.restart(() => travel(40 * DAY)))).toBe(300);
    await game.deadlineFrom(Date.now() + 299 * MINUTE);
    expect(await game.timeOuts()).toBe(0);
  });

  test('over a lost gateway session', async () => {
    const game = await slowGame(10 * MINUTE);
    expect(await minutesAfter(game, () => stage.faults.dropGateway({ resumable: false }))).toBe(10);
  });

  test('but leaves a minute in which to move', async () => {
    const game = await slowGame(20 * SECOND);
    await stage.rig.restart();
    const { deadline } = await game.deadlineFrom(Date.now() + 50 * SECOND);
    expect(deadline).toBeLessThanOrEqual(Date.now() + MINUTE);
  });

  test('while its board cannot be shown, also across a restart', async () => {
    const game = await slowGame(2 * HOUR);
    const server = stage.discord.world.serverOf(game.channel);
    stage.faults.removeBot(server);
    await stage.app.boards.verify(game.address);
    await game.until(({ timeLeft }) => timeLeft);
    await stage.rig.restart(() => travel(DAY));
    await stage.stalled(game);
    stage.faults.restoreServer(server);
    await game.press(await game.table(), 0, 'panel');
    const { deadline } = await game.until(({ timeLeft }) => timeLeft === undefined);
    expect(Math.round((deadline - Date.now()) / MINUTE)).toBe(120);
  });

  test('and nobody loses for idling at a board that went out of sight during a quiet restart', async () => {
    const game = await Game.davinci(stage);
    await stage.app.tables.amend(game.address, (table) => ({ ...table, deadline: null }));
    await stage.app.boards.flush(game.address);
    await stage.rig.restart(() => stage.faults.removeBot(stage.discord.world.serverOf(game.channel)));
    await stage.app.boards.flush(game.address);
    const { state } = await game.table();
    await stage.app.tables.amend(game.address, (table) => ({ ...table, movedAt: Date.now() - 4 * DAY }));
    await stage.stalled(game);
    expect(await game.table()).toMatchObject({ state, closed: null });
  });

  test('and so does the limit of a race', async () => {
    const { address, record } = await startRace(stage.rig, stage.rig.company('Ann', 'Ben'));
    const limit = Date.now() + 4 * MINUTE;
    await stage.app.tables.amend(address, (table) => ({ ...table, deadline: limit }));
    await stage.rig.restart(() => travel(HOUR));
    await waitFor(() => record().deadline !== limit);
    expect(Math.round((record().deadline - Date.now()) / MINUTE)).toBe(4);
  });
});

test('a game without a clock is not abandoned because the bot was down', async () => {
  const game = await Game.solo(stage);
  await stage.rig.restart(() => travel(30 * DAY));
  const { lostTime, closed } = await game.until((table) => table.lostTime || table.closed);
  expect([Math.round(lostTime / DAY), closed]).toEqual([30, null]);
  await game.playOut();
});
