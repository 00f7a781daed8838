import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { standingsOf } from '../../src/events/standings.js';
import { eventChampionIds } from '../../src/standings/event-places.js';
import { standingKind } from '../../src/standings/standing.js';
import { StoreUnavailableError } from '../../src/store/errors.js';
import { startRig } from '../support/bot.js';
import { crowd, eventOn, playOut } from '../support/event.js';

/** What each start writes anew, and what therefore must not end a life. */
const CLOCK_FIELDS = ['revision', 'deadline', 'reminded', 'lostTime', 'timeLeft'];

test('a weekly event whose bot dies after every write seats each round once, and has one champion', async () => {
  const rig = await startRig();
  const [olga, ...players] = crowd(rig, 5);
  const asked = { game: 'davinci', rounds: 1, start: 'in 2 hours', weekly: true };
  const card = await olga.press(await olga.command('event', asked), 'Schedule it');
  for (const player of players) await player.press(card, 'Join');
  await olga.press(card, 'Start');
  const event = eventOn(rig, olga, card);
  for (const player of players.slice(1)) await player.press(card, 'I am here');

  // A store takes no more writes once one has changed a table, and that one is never confirmed.
  const [dead, written, deals] = [new WeakSet(), new Map<string, string>(), new Map<string, Set<string>>()];
  const prototype = Object.getPrototypeOf(rig.bot.app.store);
  const { commit } = prototype;
  const cut = vi.spyOn(prototype, 'commit').mockImplementation(async function (writes) {
    if (dead.has(this)) throw new StoreUnavailableError('killed');
    const table = writes.find(({ key, text }) => key.startsWith('table:') && text);
    const lasting =
      table && JSON.stringify(JSON.parse(table.text), (key, it) => (CLOCK_FIELDS.includes(key) ? undefined : it));
    if (!table || written.get(table.key) === lasting) return commit.call(this, writes);
    dead.add(this);
    await commit.call(this, writes);
    written.set(table.key, lasting);
    const { log, ...deal } = JSON.parse(table.text).value.state.record ?? {};
    if (log) deals.set(table.key, new Set(deals.get(table.key)).add(JSON.stringify(deal)));
    throw new StoreUnavailableError('killed');
  });
  await players[0].press(card, 'I am here');

  let [kills, quiet] = [0, 0];
  while (quiet < 50) {
    await sleep(20);
    if (dead.has(rig.bot.app.store)) {
      [kills, quiet] = [kills + 1, 0];
      await rig.restart();
      continue;
    }
    const { stage } = (await event.record()).state;
    const table = rig.bot.app.tables.inPlay(olga.server).find(({ parent, ping }) => parent && ping);
    if (stage === 'over') quiet++;
    // The break is cut short by a press, since each restart gives its minute back.
    else if (stage === 'break')
      await olga.forge(olga.lastMessage(), `event:${event.address.id}::start:break1`).catch(() => {});
    else if (table) await playOut(rig, table).catch(() => {});
  }
  cut.mockRestore();

  const { store, tables } = rig.bot.app;
  const { state } = await event.record();
  expect(kills).toBeGreaterThan(25);
  expect([...deals.values()].map(({ size }) => size)).toEqual([1, 1, 1]);
  expect(
    standingsOf(state)
      .map(({ points }) => points)
      .sort(),
  ).toEqual([0, 0, 3, 6, 6]);
  expect(await eventChampionIds(store, olga.server)).toEqual([expect.stringContaining(state.ranking[0])]);
  const results = await Promise.all(
    players.map(async ({ id }) => (await store.load(standingKind, `${olga.server}:${id}`)).value.results),
  );
  const total = (ladder: string, outcome: string) => results.reduce((all, one) => all + one[ladder].people[outcome], 0);
  expect([total('event', 'won'), total('event', 'lost'), total('davinci', 'won'), total('davinci', 'lost')]).toEqual([
    1, 4, 3, 6,
  ]);
  expect(tables.inPlay(olga.server).map(({ state }) => state.stage)).toEqual(['open']);
  await rig.close();
}, 180_000);
