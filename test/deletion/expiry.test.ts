import { expect, onTestFinished, test, vi } from 'vitest';
import { exportStore, importStore } from '../../src/host/backup.js';
import { standingKind } from '../../src/standings/standing.js';
import { RETIRE_AFTER } from '../../src/tables/progress.js';
import { presenceKind } from '../../src/tables/table.js';
import { range } from '../../src/util/lists.js';
import { DAY, HOUR } from '../../src/util/time.js';
import { type Rig, startRig } from '../support/bot.js';
import { Game } from '../support/game.js';
import { type Driver, waitFor } from '../support/member.js';
import { breakIn, sweepIn, tallied, travel, useRig } from '../support/play.js';

const rig = useRig();
const hasStanding = async (one: Driver, at: Rig = rig()) =>
  (await at.bot.app.store.ids(standingKind, `${one.server}:`)).length > 0;
const deletions = () => rig().logs.filter(({ msg }) => msg.startsWith('Deleted the data'));

async function withStanding(member: Driver) {
  await breakIn(rig(), member, await member.command('mastermind play', { mode: 'i-guess', board: 'classic' }), 1);
  await tallied(rig());
  return member;
}

test('downtime, a wrong clock and an old backup delete nothing', async () => {
  const [friend, removed] = [await withStanding(rig().friends()[0]), await withStanding(rig().company()[0])];
  const { tables } = rig().bot.app;
  const [finished] = tables.repository.liveIn(friend.server);
  await tables.amend(finished, (table) => ({ ...table, movedAt: table.movedAt - RETIRE_AFTER }));
  await waitFor(() => !tables.repository.live(finished));
  const keptBy = async (at: Rig) => {
    await at.bot.housekeeping.sweep(await at.bot.runningTime.save());
    const table = await at.bot.app.tables.find(finished);
    return [await hasStanding(friend, at), await hasStanding(removed, at), table !== undefined];
  };
  await keptBy(rig());
  rig().discord.faults.removeBot(rig().discord.world.serverOf(removed.channel));
  await friend.command('help');
  await keptBy(rig());
  await keptBy(rig());
  const [backup, storeUrl] = [`${rig().storeFile}.backup`, `sqlite:${rig().storeFile}.restored`];
  await exportStore(`sqlite:${rig().storeFile}`, backup);

  await rig().restart(() => travel(400 * DAY));
  expect(await keptBy(rig())).toEqual([true, true, true]);

  await importStore(storeUrl, backup);
  const restored = await startRig({ env: { STORE_URL: storeUrl } });
  onTestFinished(() => restored.close());
  expect(await keptBy(restored)).toEqual([true, true, true]);

  vi.restoreAllMocks();
  await rig().restart();
  expect([...(await keptBy(rig())), deletions()]).toEqual([true, true, true, []]);
  rig().discord.refusals.length = 0;
});

test('a server that removes the bot during a lost session goes after 30 days, and the log says so', async () => {
  const member = await withStanding(rig().company()[0]);
  const { faults, world, counters } = rig().discord;
  const { identifies } = counters;
  faults.dropGateway({ resumable: false });
  faults.removeBot(world.serverOf(member.channel));
  await waitFor(() => counters.identifies > identifies);
  await rig().discord.botReady();
  await rig().company()[0].command('help');
  await sweepIn(rig(), 0);
  await sweepIn(rig(), 29 * DAY);
  expect(await hasStanding(member)).toBe(true);
  await sweepIn(rig(), 30 * DAY);
  expect(await hasStanding(member)).toBe(false);
  expect(deletions()).toContainEqual(
    expect.objectContaining({ server: member.server, msg: expect.stringMatching(/removed the bot.*30 days/) }),
  );
  rig().discord.refusals.length = 0;
});

test('many chats go after a year, with one list of the presences and one purge for them all', async () => {
  const friends = await Promise.all(range(5).map(() => withStanding(rig().friends()[0])));
  await sweepIn(rig(), 0);
  await sweepIn(rig(), 364 * DAY);
  for (const friend of friends) expect(await hasStanding(friend)).toBe(true);
  const { store } = rig().bot.app;
  const [purge, ids] = [vi.spyOn(store, 'purge'), vi.spyOn(store, 'ids')];
  await sweepIn(rig(), 365 * DAY);
  expect([purge.mock.calls.length, ids.mock.calls.filter(([kind]) => kind === presenceKind).length]).toEqual([1, 1]);
  for (const friend of friends) expect(await hasStanding(friend)).toBe(false);
  expect(deletions().map(({ server }) => server)).toEqual(expect.arrayContaining(friends.map(({ server }) => server)));
});

test('an abandoned table goes 90 days after its last move, not 90 days after it was closed', async () => {
  const [alice, bob] = rig().friends();
  const { address } = await Game.solo(rig(), {}, [alice, bob]);
  const { tables } = rig().bot.app;
  const earlier = (by: number) => tables.amend(address, (table) => ({ ...table, movedAt: table.movedAt - by }));
  await earlier(14 * DAY + HOUR);
  await waitFor(async () => (await tables.find(address)).closed);
  await earlier(RETIRE_AFTER);
  await waitFor(() => !tables.repository.live(address));
  // Tables go by whole days.
  await sweepIn(rig(), 75 * DAY);
  expect(await tables.find(address)).toBeDefined();
  await sweepIn(rig(), 77 * DAY);
  expect(await tables.find(address)).toBeUndefined();
});
