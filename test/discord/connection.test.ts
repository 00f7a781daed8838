import { Routes } from 'discord.js';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { COSTLY_PER_MINUTE, Throttle } from '../../src/app/throttle.js';
import { Rest } from '../../src/discord/rest.js';
import { startLocalDiscord } from '../../src/playground/discord/index.js';
import { standingKind } from '../../src/standings/standing.js';
import { at, range } from '../../src/util/lists.js';
import { DAY, HOUR, MINUTE } from '../../src/util/time.js';
import { Game, pairOn } from '../support/game.js';
import { Driver, waitFor } from '../support/member.js';
import { sweepIn } from '../support/play.js';
import { useStage } from '../support/stage.js';

const stage = useStage();

/** Sets the wall clock of this process, for the rest of the test. The function returned sets it again. */
function wallClock() {
  const real = Date.now;
  let offset = 0;
  const spy = vi.spyOn(Date, 'now').mockImplementation(() => real() + offset);
  onTestFinished(() => spy.mockRestore());
  return (step: number) => {
    offset += step;
    stage.faults.advanceClock(-step);
  };
}

test.for([
  { entitlements: undefined },
  { authorizing_integration_owners: null },
  { type: 99 },
  { data: null },
  { member: {} },
  { locale: 7 },
])('an interaction with %o does not end the process', async (changes) => {
  const [ann] = pairOn(stage.discord);
  stage.faults.deliverNextChanged(changes);
  stage.discord.act(ann, ann.channel, { kind: 'command', name: 'help', options: {} });
  expect(await ann.command('help')).toMatchObject({ kind: 'message' });
});

describe('the slash commands', () => {
  const PUT = /^PUT .*commands$/;
  const puts = () => stage.discord.counters.byRoute['PUT /applications/:application/commands'];
  const registered = () => stage.discord.world.commands.get('global') ?? [];

  test('are not sent again while they are the same', async () => {
    await stage.rig.restart();
    expect(puts()).toBe(1);
  });

  test.for([
    ['fail', /Discord refused the slash commands/],
    ['rateLimit', /The slash commands wait/],
  ] as const)('that are there already serve when registration meets a %s', async ([fault, words]) => {
    at(registered(), 0).description = 'As it was before';
    stage.faults[fault](PUT, { status: 400, code: 30_034, seconds: 3600 });
    await stage.rig.restart();
    expect(stage.rig.logs.map(({ msg }) => msg)).toContainEqual(expect.stringMatching(words));
    expect(await pairOn(stage.discord)[0].command('help')).toMatchObject({ kind: 'message' });
  });

  test('are sent when one has changed', async () => {
    at(registered(), 0).description = 'As it was before';
    await stage.rig.restart();
    expect(at(registered(), 0).description).not.toBe('As it was before');
  });
});

test('a server that has only the commands keeps its standings while it plays', async () => {
  const { server, channel } = stage.discord.addServer('Commands only', { commandsOnly: true });
  const ann = new Driver(stage.discord, stage.discord.addMember('Ann'), channel);
  const game = await Game.solo(stage, {}, [ann, ann]);
  await game.playOut();
  const sweepAfter = async (days: number) => {
    await sweepIn(stage.rig, days * DAY);
    return stage.store.ids(standingKind, server.id);
  };
  await sweepAfter(0);
  await ann.command('help');
  await stage.rig.restart();
  expect(await sweepAfter(366)).toHaveLength(1);
  await ann.command('help');
  expect(await sweepAfter(732)).toHaveLength(1);
  expect(await sweepAfter(1098)).toEqual([]);
});

describe('a clock that is set back', () => {
  test('holds up no call, not even one that is waiting for a rate limit', async () => {
    const discord = await startLocalDiscord({ rateLimits: false });
    onTestFinished(() => discord.close());
    const rest = new Rest({ api: discord.apiUrl, globalRequestsPerSecond: 2 }).setToken(discord.token);
    const step = wallClock();
    const calls = range(4).map(() => rest.get(Routes.currentApplication()));
    await Promise.all(calls.slice(0, 2));
    step(-HOUR);
    expect(await Promise.all(calls)).toHaveLength(4);
  });

  test('does not lengthen the wait of a member who was too fast', () => {
    const throttle = new Throttle();
    for (const _ of range(COSTLY_PER_MINUTE)) throttle.count('Ann');
    wallClock()(-HOUR);
    expect(() => throttle.count('Ann')).toThrow(
      expect.toSatisfy((refusal) => /in (60|5\d) seconds/.test(refusal.explain({ language: 'en' }))),
    );
  });

  test('gives a turn its usual time, and so does setting it forward again', async () => {
    const game = await Game.davinci(stage);
    const step = wallClock();
    for (const by of [-HOUR, HOUR]) {
      step(by);
      await game.press(await game.table(), 0, 'panel');
      await stage.app.tables.amend(game.address, (table) => table);
      await waitFor(async () => Math.abs(((await game.table()).deadline ?? 0) - Date.now() - 3 * MINUTE) < MINUTE);
    }
    expect(await game.timeOuts()).toBe(0);
  });
});
