import { describe, expect, test } from 'vitest';
import { podiumOf } from '../../src/events/rounds.js';
import { standingsOf } from '../../src/events/standings.js';
import { eventChampionIds, eventPlaceKind } from '../../src/standings/event-places.js';
import { closedAs } from '../../src/tables/progress.js';
import { DAY, HOUR, MINUTE } from '../../src/util/time.js';
import { crowd, eventOn, joinedEvent, playOut } from '../support/event.js';
import { textOf, waitFor } from '../support/member.js';
import { digits, publicMessages, travel, useRig, wrongFor } from '../support/play.js';

const rig = useRig();

async function started(players: number, options = {}) {
  const members = crowd(rig(), players);
  const event = await joinedEvent(rig(), members, options);
  const [olga] = members;
  await olga.press(await event.card(), 'Start');
  const byId = (id: string) => members.find((member) => member.id === id);
  return { event, members, olga, byId };
}

const channelOf = ({ channel }) => rig().discord.world.channels.get(channel);
const points = (state) => standingsOf(state).map((row) => row.points);

test('seven players get threads, two rounds and a final, and one champion', async () => {
  const { event, members, olga, byId } = await started(7, { rounds: 2 });
  const first = await event.tables(1);
  expect(first.map(({ state }) => [state.seats.length, state.hints, state.clock]).sort()).toEqual([
    [3, 'off', 60],
    [4, 'off', 60],
  ]);
  for (const table of first)
    for (const { id } of table.state.seats) await waitFor(() => byId(id).in(channelOf(table)).pings().length === 1);
  expect(textOf(await members[1].command('games'))).toMatch(new RegExp(first.map(({ channel }) => channel).join('|')));
  for (const table of first) await playOut(rig(), table);
  expect(points(await event.until(({ stage }) => stage === 'break'))).toEqual([6, 6, 4, 3, 2, 0, 0]);
  expect((await event.record()).deadline - Date.now()).toBeGreaterThan(MINUTE / 2);

  await event.passTime();
  const second = await event.tables(2);
  expect(second.map(({ channel }) => channel)).toEqual(first.map(({ channel }) => channel));
  for (const table of second) await playOut(rig(), table);
  const leaders = standingsOf(await event.until(({ stage }) => stage === 'break')).slice(0, 4);
  await event.passTime();
  const [final, none] = await event.tables(3);
  expect([final.state.seats.map(({ id }) => id).sort(), none]).toEqual([leaders.map(({ id }) => id).sort(), undefined]);
  await playOut(rig(), final);

  const champion = byId(final.state.seats[final.state.record.first].id);
  await event.card(`🏆 \\*\\*${champion.name}\\*\\* is the champion`);
  await waitFor(() => champion.pings().length === 1);
  expect(publicMessages(olga)).toHaveLength(2);
  const { store } = rig().bot.app;
  await waitFor(async () => (await store.ids(eventPlaceKind, olga.server)).length === 7);
  expect(await eventChampionIds(store, olga.server)).toEqual([expect.stringMatching(`:1:${champion.id}$`)]);
  expect(textOf(await champion.command('stats'))).toContain('**Events**\n1 played, 1 won');
});

test('a race is a round: who gives up sits out, and who joins late is seated next', async () => {
  const [olga, ann, ben, cat, dan] = crowd(rig(), 4);
  const event = await joinedEvent(rig(), [olga, ann, ben, cat], { game: 'mastermind', rounds: 2 });
  await olga.press(await event.card(), 'Start');
  const [{ state }] = await event.tables(1);
  await dan.press(await event.card(), 'Join');
  await ann.command('mastermind guess', { code: wrongFor(state.secret) });
  for (const racer of [ann, ben]) await racer.command('mastermind guess', { code: digits(state.secret) });
  const [race] = await event.tables(1);
  await cat.forge(await event.card(), `${race.game}:${race.id}:race:leave`);
  await event.card(/P2 · 3 points\n.*P1 · 2 points\n.*P3 · 0 points · sits out\n.*P4 · 0 points/);
  await olga.press(await event.card(), 'Start');
  expect((await event.tables(2))[0].state.seats.map(({ name }) => name).sort()).toEqual(['P1', 'P2', 'P4']);
});

describe('the organiser', () => {
  test('alone can start and choose the options, and needs two players', async () => {
    const [manager, ann, ben, cat] = crowd(rig(), 3);
    const event = await joinedEvent(rig(), [ann, ben]);
    const card = await event.card();
    expect(textOf(await ben.press(card, 'Manage'))).toContain('Only the organiser or a manager');
    expect(textOf(await ann.press(card, 'Start'))).toContain('at least 2 players');
    await ann.select(await ann.open(card, 'Manage'), 'Hints', 'Hints: odds');
    await cat.press(await event.card('Hints: odds'), 'Join');
    await manager.press(card, 'Start');
    expect((await event.tables(1))[0].state.hints).toBe('odds');
  });

  test('removes a player, ends a stuck round, and cancels', async () => {
    const { event, members, olga } = await started(3);
    await event.tables(1);
    const page = await olga.open(await event.card(), 'Manage');
    await olga.press(await olga.select(page, 'Remove a player', 'P1'), 'Remove');
    await waitFor(async () => (await event.tables(1))[0].state.record.log.some(([type]) => type === 'leave'));
    expect(textOf(await members[1].press(await event.card(), 'Join'))).toContain('You were removed');
    await olga.press(await olga.press(page, 'End the round'), 'End the round');
    expect(points(await event.until(({ stage }) => stage === 'break'))).toEqual([0, 0]);
    await event.passTime();
    await event.tables(2);
    const again = await olga.open(await event.card(), 'Manage');
    await olga.press(await olga.press(again, 'Cancel the event'), 'Cancel the event');
    await event.card('The event is cancelled');
    await waitFor(async () => (await event.tables(2))[0].closed === 'stopped');
  });

  test('ends a race, and those who had not finished it play the next round', async () => {
    const members = crowd(rig(), 2);
    const event = await joinedEvent(rig(), members, { game: 'mastermind' });
    await members[0].press(await event.card(), 'Start');
    await event.tables(1);
    const page = await members[0].open(await event.card(), 'Manage');
    await members[0].press(await members[0].press(page, 'End the round'), 'End the round');
    const { entrants } = await event.until(({ stage }) => stage !== 'playing');
    expect(entrants.map(({ status }) => status)).toEqual(['in', 'in']);
  });
});

describe('an event goes on', () => {
  test('in the channel where threads are refused, and says so', async () => {
    const members = crowd(rig(), 5);
    rig().discord.faults.takePermission(members[0].channel, 'CreatePublicThreads');
    const event = await joinedEvent(rig(), members);
    await members[0].press(await event.card(), 'Start');
    expect((await event.tables(1)).map(({ place }) => place)).toEqual(['channel', 'channel']);
    await event.card('could not give every table a thread');
    expect(rig().discord.refusals.splice(0)).toHaveLength(1);
  });

  test('after its card and a thread are deleted, and a manager ends a table', async () => {
    const { event, olga } = await started(6, { rounds: 2 });
    const [lost, ended] = await event.tables(1);
    await waitFor(async () => (await event.tables(1))[0].ping);
    rig().discord.faults.deleteMessage(await event.card());
    rig().discord.faults.deleteChannel(channelOf(lost));
    await waitFor(async () => (await event.tables(1))[0].board.channel === olga.channel.id);
    await rig().bot.app.tables.amend(ended, (table) => closedAs('ended', table, Date.now()));
    await playOut(rig(), lost);
    await event.card('Round 2 starts');
    expect(points((await event.record()).state)).toEqual([6, 3, 0, 0, 0, 0]);
    await event.passTime();
    expect((await event.tables(2)).map((table) => channelOf(table).kind)).toEqual(['thread', 'thread']);
    rig().discord.refusals.splice(0);
  });

  test('without a player and an organiser who delete their data', async () => {
    const { event, members, olga } = await started(3, { rounds: 1 });
    const { erasure, store } = rig().bot.app;
    const [table] = await event.tables(1);
    for (const { id } of [olga, members[1]]) await erasure.deleteMember(id);
    await playOut(rig(), table);
    const podium = podiumOf(await event.until(({ ending }) => ending === 'champion'));
    expect(podium.map(({ name }) => name).sort()).toEqual(['P2', 'P3']);
    expect(JSON.stringify(await event.record())).not.toMatch(new RegExp(`${olga.id}|${members[1].id}|Olga|P1`));
    await waitFor(async () => (await eventChampionIds(store, olga.server)).length === 1);
    await erasure.deleteMember(podium[0].id);
    expect(await eventChampionIds(store, olga.server)).toEqual([]);
  });
});

describe('a scheduled event', () => {
  async function scheduled(players: number, options = {}) {
    const members = crowd(rig(), players);
    const [olga, ...others] = members;
    const question = await olga.command('event', { game: 'davinci', start: 'in 50 hours', ...options });
    expect([question.ephemeral, publicMessages(olga)]).toEqual([true, []]);
    const card = await olga.press(question, 'Schedule it');
    for (const player of others) await player.press(card, 'Join');
    const event = eventOn(rig(), olga, card);
    const { startsAt } = (await event.record()).state.schedule;
    expect(textOf(question)).toContain(`<t:${Math.ceil(startsAt / 1000)}:f>`);
    const downUntil = (late: number) => rig().restart(() => travel(startsAt + late - Date.now()));
    return { event, members, startsAt, downUntil };
  }

  test('is for managers', async () => {
    const [, ann] = crowd(rig(), 1);
    expect(textOf(await ann.command('event', { game: 'davinci', start: '8pm' }))).toContain('Manage Server');
  });

  test('starts late after a short outage, pings once, and seats only those who confirm', async () => {
    const { event, members, downUntil } = await scheduled(3);
    const [, ann, ben, cat] = members;
    await downUntil(10 * MINUTE);
    const ping = await waitFor(() => ann.pings()[0]);
    for (const player of [ann, ben]) await player.press(ping, 'I am here');
    await event.card('Not here yet: P3');
    expect(cat.pings()).toHaveLength(1);
    await event.passTime();
    expect((await event.tables(1))[0].state.seats.map(({ name }) => name).sort()).toEqual(['P1', 'P2']);
  });

  test('is called off with too few players', async () => {
    const { event, downUntil } = await scheduled(1);
    await downUntil(0);
    await event.until(({ stage }) => stage === 'confirming');
    await event.passTime();
    await event.card('Too few players');
  });

  test('is called off after a long outage, and next week’s follows', async () => {
    const { event, members, startsAt, downUntil } = await scheduled(2, { weekly: true });
    await downUntil(2 * HOUR);
    await event.card('I was offline');
    await members[0].waitFor(`<t:${Math.ceil((startsAt + 7 * DAY) / 1000)}:f>`);
    expect(members[1].pings()).toEqual([]);
  });
});

test.each([
  ['davinci', 'Open a match', 'first to 3 wins'],
  ['mastermind', 'Open a race', 'Everyone breaks the same code'],
])('without the bot, an event of %s offers another way to play together', async (game, offer, lobby) => {
  const [alice] = rig().friends();
  const answer = await alice.command('event', { game });
  expect(textOf(answer)).toContain('needs me as a member');
  expect(textOf(await alice.press(answer, offer))).toContain(lobby);
});

test('in a server that has removed the bot, the Menu on the card leads to Privacy', async () => {
  const [olga, player] = crowd(rig(), 1);
  const card = await olga.command('event', { game: 'davinci' });
  rig().discord.faults.removeBot(rig().discord.world.servers.get(olga.server));
  player.member.hasApp = true;
  await player.press(card, 'Join');
  expect(textOf(await player.press(await player.open(card, 'Menu'), 'Privacy'))).toContain('stored about you');
});
