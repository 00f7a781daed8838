import { setTimeout as sleep } from 'node:timers/promises';
import { InteractionType } from 'discord.js';
import { pino } from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { RateLimit } from '../../src/discord/rate-limit.js';
import { Router } from '../../src/discord/router.js';
import { line } from '../../src/kit/screen.js';
import { common } from '../../src/kit/translator.js';
import { range } from '../../src/util/lists.js';
import { MINUTE } from '../../src/util/time.js';
import { startRig } from '../support/bot.js';
import { textOf, waitFor } from '../support/member.js';
import { addressOf, seatAll } from '../support/play.js';
import { READER } from '../support/screens.js';

test('a board that waits for the global rate limit is drawn when its turn comes, so it never goes back', async () => {
  const rig = await startRig({ env: { DISCORD_RATE_LIMIT: '4' } });
  onTestFinished(() => rig.close());
  // Under so low a limit, the bot can be ready while its commands still wait to be registered.
  await rig.discord.botReady();
  const people = rig.company(...range(7).map(String));
  const boards = await Promise.all(people.map((one) => one.command('mastermind play', { mode: 'i-guess' })));
  const [last, board] = [people[5], boards[5]];
  const shown: string[] = [];
  rig.discord.onMessage((message) => message.id === board.id && shown.push(textOf(message)));
  for (const one of people) await one.command('mastermind guess', { code: '11111' });
  await last.forge(board, `mastermind:${addressOf(last, board).id}:1:peg:8`);
  await people[6].waitFor((it) => it.id === boards[6].id && textOf(it).includes('Guess 2'));
  const pegged = shown.map((text) => text.includes('💎🎯'));
  expect(pegged).toContain(true);
  expect(pegged.slice(pegged.indexOf(true))).not.toContain(false);
});

test('a board that a token reaches shows a move while its ping still waits for the global rate limit', async () => {
  const rig = await startRig();
  onTestFinished(() => rig.close());
  const table = await seatAll(rig, rig.company('Alice', 'Bob'));
  const panel = await table.readyToGuess();
  const { pingedFor } = table.record();
  const waiting: (() => void)[] = [];
  const congested = vi.spyOn(RateLimit.prototype, 'congested', 'get').mockReturnValue(true);
  const queue = vi.spyOn(RateLimit.prototype, 'queue').mockImplementation((_key, task) => void waiting.push(task));
  onTestFinished(() => void vi.restoreAllMocks());
  const before = rig.discord.counters.globalCalls;

  await table.guess(panel, false);
  const next = table.onTurn();
  await next.waitFor((it) => !it.ephemeral && textOf(it).includes(`**${next.name}** · to move`));
  expect([rig.discord.counters.globalCalls, table.record().pingedFor]).toEqual([before, pingedFor]);

  // A late ping gives time back when it is posted. Doing so at each draw would bring another draw, without end.
  const { boards, tables } = rig.bot.app;
  const delayed = vi.fn();
  boards.on('pingedLate', delayed);
  await tables.amend(table.address, (newest) => ({ ...newest, movedAt: Date.now() - MINUTE }));
  await boards.publishingAt(table.address).loop.running;
  expect(delayed).not.toHaveBeenCalled();

  for (const mock of [congested, queue]) mock.mockRestore();
  for (const admit of waiting) admit();
  expect((await table.ping()).pinged).toEqual([next.id]);
  await waitFor(() => delayed.mock.calls.length > 0);
});

test('at the global rate limit a ping goes before the boards that were waiting', async () => {
  const rig = await startRig();
  onTestFinished(() => rig.close());
  const table = await seatAll(rig, rig.company('Alice', 'Bob'));
  const panel = await table.readyToGuess();
  const people = rig.company(...range(3).map(String));
  const boards = await Promise.all(people.map((one) => one.command('mastermind play', { mode: 'i-guess' })));
  await rig.restart();
  for (const live of rig.bot.app.tables.repository.allLive()) await rig.bot.app.boards.flush(live);
  let makeRoom = () => {};
  const room = new Promise<void>((resolve) => (makeRoom = resolve));
  vi.spyOn(RateLimit.prototype, 'congested', 'get').mockReturnValue(true);
  vi.spyOn(RateLimit.prototype, 'free').mockImplementation(() => room.then(() => sleep(100)));
  const queue = vi.spyOn(RateLimit.prototype, 'queue');
  onTestFinished(() => void vi.restoreAllMocks());
  const edit = vi.spyOn(rig.bot.app.channels, 'edit');

  for (const one of people) await one.command('mastermind guess', { code: '11111' });
  await table.guess(panel, false);
  await waitFor(() => queue.mock.calls.some(([, , priority]) => priority === 'ping'));
  makeRoom();
  await waitFor(() => edit.mock.calls.length === 4);
  const edited = edit.mock.calls.map(([{ message }]) => message);
  expect(edited).toEqual([table.record().board.message, ...boards.map(({ id }) => id)]);
  expect((await table.ping()).pinged).toEqual([table.onTurn().id]);
});

test('past a thousand unanswered presses, the next is refused at once', async () => {
  const said: string[] = [];
  const rest = { post: async (_route, { body }) => said.push(body.data.content) };
  let release = () => {};
  const stuck = new Promise<void>((resolve) => (release = resolve));
  const handlers = {
    chosenLanguage: async () => undefined,
    press: ({ responder }) => stuck.then(() => responder.reply(line('done'))),
  };
  const router = new Router(rest, handlers, () => true, pino({ level: 'silent' }));
  const press = {
    type: InteractionType.MessageComponent,
    data: { custom_id: 'x' },
    user: {},
    channel: {},
    authorizing_integration_owners: {},
  };
  for (const id of range(1001)) router.receive({ ...press, id: String(id) });
  release();
  await router.stop();
  expect(said.filter((words) => words !== 'done')).toEqual([common(READER, 'refusals.busy')]);
  expect(said).toHaveLength(1001);
});
