import { expect, onTestFinished, test, vi } from 'vitest';
import { Connection } from '../../src/discord/connection.js';
import { connectGateway } from '../support/gateway.js';
import { waitFor } from '../support/member.js';

test('a new session tells which servers removed the bot meanwhile, and an unavailable one has not', async () => {
  const { discord, gateway, losses, skip } = await connectGateway();
  const [stays, leaves, isOut] = ['Stays', 'Leaves', 'Is out'].map((name) => discord.addServer(name).server);
  await waitFor(() => gateway.hasBot(isOut.id));
  discord.faults.startOutage({ resumable: false });
  discord.faults.removeBot(leaves);
  discord.faults.makeUnavailable(isOut);
  await waitFor(() => !gateway.reaches(stays.id));
  expect(gateway.hasBot(leaves.id)).toBe(true);
  skip(60_000);
  discord.faults.endOutage();
  await waitFor(() => gateway.reaches(stays.id));

  expect([stays, leaves, isOut].map(({ id }) => gateway.hasBot(id))).toEqual([true, false, true]);
  expect(gateway.reaches(isOut.id)).toBe(false);
  expect(losses(stays)).toEqual([60]);
  skip(30_000);
  discord.faults.restoreServer(isOut);
  await waitFor(() => gateway.reaches(isOut.id));
  expect(losses(isOut)).toEqual([60, 30]);
});

test('a server’s own outage is counted once, also if the shard is down during it', async () => {
  const { discord, gateway, losses, skip } = await connectGateway();
  const { server: other } = discord.addServer('Other');
  discord.faults.makeUnavailable(discord.server);
  await waitFor(() => !gateway.reaches(discord.server.id));
  skip(100_000);
  discord.faults.startOutage();
  await waitFor(() => !gateway.reaches(other.id));
  skip(20_000);
  discord.faults.endOutage();
  await waitFor(() => gateway.reaches(other.id));
  discord.faults.restoreServer(discord.server);
  await waitFor(() => gateway.reaches(discord.server.id));
  expect([losses(discord.server), losses(other)]).toEqual([[120], [20]]);
});

test('a health check sends a heartbeat only over a connection that has been silent', async () => {
  const { discord, gateway, skip } = await connectGateway();
  expect(await gateway.isHealthy()).toBe(true);
  const { heartbeats } = discord.counters;
  skip(11_000);
  expect([await gateway.isHealthy(), await gateway.isHealthy()]).toEqual([true, true]);
  expect(discord.counters.heartbeats).toBe(heartbeats + 1);
});

test('a silent connection is probed after 10 s while a clock runs, and otherwise only after 45 s', async () => {
  const timers = vi.spyOn(globalThis, 'setTimeout');
  onTestFinished(() => timers.mockRestore());
  const { discord, gateway, skip } = await connectGateway();
  const [onSilence] = timers.mock.calls.findLast(([, wait]) => wait === 10_000);
  const probe = vi.spyOn(Connection.prototype, 'confirm').mockResolvedValue(true);
  onTestFinished(() => probe.mockRestore());
  const probesAfter = (silence: number) => {
    probe.mockClear();
    skip(silence);
    onSilence();
    return probe.mock.calls.length;
  };

  expect([probesAfter(10_000), probesAfter(10_000)]).toEqual([0, 0]);
  gateway.hasClock = (among) => among(discord.server.id);
  expect(probesAfter(10_000)).toBe(1);
  gateway.hasClock = () => false;
  expect(probesAfter(20_000)).toBe(1);
});

test('the policies name the owner of the application, or of its team', async () => {
  const { discord, ask } = await connectGateway();
  const [alice, bob] = discord.members;
  const { privacy_policy_url: privacy, terms_of_service_url: terms } = discord.world.application;
  expect((await ask()).policies).toEqual({ privacy, terms, host: alice.id });
  const team = { id: '5', owner_user_id: bob.id };
  Object.assign(discord.world.application, { team, privacy_policy_url: null, terms_of_service_url: undefined });
  expect((await ask()).policies).toEqual({ host: bob.id });
});
