import { Routes } from 'discord.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Rest } from '../../src/discord/rest.js';
import { startLocalDiscord } from '../../src/playground/discord/index.js';
import { range } from '../../src/util/lists.js';
import { startRig } from '../support/bot.js';
import { Game } from '../support/game.js';
import { waitFor } from '../support/member.js';
import { useStage } from '../support/stage.js';

const stage = useStage();
const blockLines = () => stage.rig.errors().filter(({ msg }) => /IP address/.test(msg));
const isLifted = () => stage.rig.logs.some(({ msg }) => /from this address again/.test(msg));

test.for([
  ['Discord', 'blockAddress', /Discord has blocked.*shared host/],
  ['Cloudflare', 'blockAtCloudflare', /Cloudflare.*VPN or proxy/],
] as const)('a start that %s blocks says why, backs off, and goes on once it may', async ([, fault, words]) => {
  let before = 0;
  const restarted = stage.rig.restart(() => {
    stage.rig.logs.length = 0;
    stage.faults[fault]();
    before = stage.discord.counters.requests;
  });
  await waitFor(() => before && blockLines().length === 2);
  expect(blockLines()).toMatchObject(
    [1000, 2000].map((retryInMs) => ({ retryInMs, msg: expect.stringMatching(words) })),
  );
  expect(stage.discord.counters.requests - before).toBe(2);
  stage.faults.clear();
  await restarted;
  expect(isLifted()).toBe(true);
});

test('while the address is blocked presses cause no calls and no clock runs, and then the boards catch up', async () => {
  const [game, solo] = [await Game.davinci(stage), await Game.solo(stage)];
  const [player, board] = [solo.players[0], solo.boards()[0]];
  const press = () => {
    const customId = `mastermind:${solo.id}:0:peg:2`;
    stage.discord.act(player, player.channel, { kind: 'component', messageId: board.id, customId });
  };
  const { deadline } = await game.table();
  stage.rig.logs.length = 0;
  stage.faults.blockAddress();
  press();
  await waitFor(() => blockLines().length > 0);
  const before = stage.discord.counters.requests;
  for (const _ of range(30)) press();
  await waitFor(() => blockLines().length === 3);
  expect(stage.discord.counters.requests - before).toBe(2);
  stage.faults.clear();
  await waitFor(isLifted);
  await waitFor(async () => (await game.table()).deadline >= deadline + 6000);
  await waitFor(() => JSON.stringify(player.current(board).components) !== JSON.stringify(board.components));
  expect(await player.command('help')).toMatchObject({ kind: 'message' });
});

test('a block of a day is asked about every five minutes, ends no turn, and fails /health', async () => {
  const rig = await startRig({ env: { MONITOR_PORT: '0' } });
  onTestFinished(() => rig.close());
  const { discord, bot } = rig;
  const game = await Game.davinci({ discord, store: bot.app.store });
  discord.faults.blockAddress({ seconds: 86_400 });
  await bot.app.tables.amend(game.address, (table) => ({ ...table, deadline: Date.now(), reminded: table.pingedFor }));
  await waitFor(() => rig.errors().length === 2);
  expect(rig.errors()[1]).toMatchObject({ retryInMs: 300_000, msg: expect.stringContaining('another 24 hours') });
  expect(await game.timeOuts()).toBe(0);
  const [url] = /http:\S+health/.exec(rig.said.join(' '));
  expect(await (await fetch(url)).json()).toEqual({ discord: false, store: true });
});

test('a rate limit that names no time is retried with a back-off', async () => {
  const discord = await startLocalDiscord();
  onTestFinished(() => discord.close());
  discord.faults.fail(/@me/, { times: 2, status: 429 });
  const onWait = vi.fn();
  await new Rest({ api: discord.apiUrl }).setToken(discord.token).get(Routes.currentApplication(), { onWait });
  expect(onWait.mock.calls).toEqual([[1000], [2000]]);
});

test('a process whose identify comes too soon after another’s connects at a later try', async () => {
  const discord = await startLocalDiscord();
  onTestFinished(() => discord.close());
  const shards = [0, 1].map((id) => startRig({ discord, env: { SHARD_COUNT: '2', SHARD_IDS: String(id) } }));
  for (const rig of await Promise.all(shards)) await rig.close();
  expect(discord.counters.identifies).toBeGreaterThan(2);
});
