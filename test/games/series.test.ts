import { describe, expect, test } from 'vitest';
import { race } from '../../src/games/mastermind/table/race/ruleset.js';
import { mastermind } from '../../src/games/mastermind/table/ruleset.js';
import { range } from '../../src/util/lists.js';
import { recordsOf } from '../released/releases.js';
import { textOf, waitFor } from '../support/member.js';
import { addressOf, daVinciTable, labelsOf, seatAll, tallied, useRig } from '../support/play.js';
import { raceFrom, startRace } from '../support/race.js';

const rig = useRig();

/** Gives up a Da Vinci game by its buttons, which also works in a group DM. */
async function resign(table, loser) {
  const page = await loser.open(await table.board(), 'All moves');
  await loser.press(await loser.forge(page, `davinci:${table.address.id}::ask-leave`), 'Leave');
  return table.board();
}

describe('a match of Da Vinci Code', () => {
  test.each(['company', 'friends'])('goes on when all are ready, until one has won (%s)', async (place) => {
    const people = rig()[place]().slice(0, 2);
    const [alice, bob] = people;
    let table = await seatAll(rig(), people, { wins: 2 });
    expect(await table.text()).toContain('Game 1 · first to 2 wins\nScore: Alice **0** · Bob **0**');
    const firsts = [table.view().toMove];
    for (const loser of [bob, alice]) {
      await table.turn(0);
      const end = await resign(table, loser);
      const lobby = await bob.press(end, 'Next game');
      expect(labelsOf(lobby).filter((label) => label !== 'Menu')).toEqual(['Ready', 'Leave']);
      const ping = await alice.waitFor('The next game starts when everyone is ready.');
      await waitFor(() => alice.pings().some((it) => textOf(it).includes('you have a seat') && alice.canSee(it)));
      table = daVinciTable(rig(), people, lobby);
      await rig().restart();
      // Both ways to be ready.
      await (loser === bob ? alice.press(ping, 'Ready') : alice.press(end, 'Next game'));
      firsts.push(table.view().toMove);
    }
    expect(firsts).toEqual(range(3).map((game) => (firsts[0] + game) % 2));
    expect(await table.text()).toContain('Game 3 · first to 2 wins\nScore: Alice **1** · Bob **1**');
    await table.turn(0);
    const end = await resign(table, bob);
    expect(textOf(end)).toContain('Score: Alice **2** · Bob **1**\n🏆 **Alice** wins the match.');
    await tallied(rig());
    expect(textOf(await alice.command('stats'))).toContain('3 games, 2 wins');
    expect(textOf(await alice.press(end, 'Rematch'))).toMatch(
      /Game 1 · first to 2 wins\n1. \*\*Alice\*\* \(host\) · ready/,
    );
  });

  test('keeps its players and options, unless the host begins the score again', async () => {
    const [alice, bob, carol] = rig().company();
    const first = await alice.command('davinci new');
    await alice.select(first, 'Single game or match', 'Match: first to 3 wins');
    await bob.press(first, 'Join');
    await alice.press(first, 'Start');
    const end = await resign(daVinciTable(rig(), [alice, bob], first), bob);
    expect(textOf(end)).toMatch(/counts for nobody. It still counts in the match.*Alice \*\*1\*\*/s);
    expect(textOf(await carol.press(end, 'Next game'))).toContain('no seat');
    const lobby = await alice.press(end, 'Next game');
    const forge = async (member, action) =>
      textOf(await member.forge(lobby, `davinci:${addressOf(alice, lobby).id}:lobby:${action}`));
    expect(await forge(carol, 'join')).toContain('A match is under way');
    for (const action of ['set-jokers:1', 'seats:add:easy'])
      expect(await forge(alice, action)).toContain('A match is under way');
    expect(await forge(alice, 'start')).toContain('Not everyone is ready');

    await rig().bot.app.erasure.deleteMember(bob.id);
    expect(JSON.stringify(rig().bot.app.tables.repository.liveIn(alice.server))).not.toMatch(
      new RegExp(`Bob|${bob.id}`),
    );
    await alice.waitFor('Too few players are left');
    expect(textOf(await alice.select(lobby, 'Single game or match', 'Single game'))).not.toContain('1 win');
    expect(textOf(await carol.press(lobby, 'Join'))).toContain('2. **Carol**');
  });

  test('against a bot needs no lobby, in a DM too', async () => {
    const alice = rig().company()[0].inDm();
    await alice.command('davinci solo', { wins: 2, level: 'easy' });
    const first = await alice.waitFor((it) => !it.ephemeral && textOf(it).includes('Game 1'));
    await alice.press(await resign(daVinciTable(rig(), [alice], first), alice), 'Next game');
    const second = await alice.waitFor((it) => !it.ephemeral && textOf(it).includes('Game 2 · first to 2 wins'));
    expect(textOf(await resign(daVinciTable(rig(), [alice], second), alice))).toContain('**Owl** wins the match');
  });
});

describe('a plain rematch', () => {
  test('of Da Vinci Code keeps the score, and costs a player who never came nothing', async () => {
    const people = rig().company().slice(0, 2);
    const [alice, bob] = people;
    const first = await seatAll(rig(), people);
    await first.turn(0);
    const end = await resign(first, bob);
    expect(textOf(end)).not.toContain('Score');
    const lobby = await alice.press(end, 'Rematch');
    expect(textOf(lobby)).toContain('1. **Alice** (host) · 1 win · ready\n2. **Bob** · 0 wins');
    await alice.press(lobby, 'Start');
    const second = daVinciTable(rig(), people, lobby);
    expect(await second.text()).toContain('Score: Alice **1** · Bob **0**');
    const { app } = rig().bot;
    if (second.onTurn() === bob) await app.tables.amend(second.address, (table) => ({ ...table, deadline: 1 }));
    await waitFor(() => second.onTurn() === alice);
    await second.turn(0);
    const last = await resign(second, bob);
    expect(textOf(last)).toMatch(/counts only between those who were ready.*Score: Alice \*\*1\*\* · Bob \*\*0\*\*/s);
    await tallied(rig());
    expect(textOf(await bob.command('stats'))).toContain('1 game, 0 wins');
    expect(textOf(await alice.press(last, 'Rematch'))).not.toContain('Bob');
  });

  test('of a race seats and calls its racers, who need no press before the start', async () => {
    const [alice, bob, carol, dave] = rig().company();
    const first = await startRace(rig(), [alice, bob, carol, dave]);
    for (const racer of [alice, bob, carol, dave]) await first.breakIn(racer, 1);
    await first.text();
    await dave.press(await dave.command('settings'), 'Refuse invitations');
    const lobby = await alice.press(first.board, 'Rematch');
    expect((await bob.waitFor('you have a seat in the next game')).pinged).toEqual([bob.id, carol.id]);
    const second = await raceFrom(rig(), [alice], lobby);
    for (const racer of [bob, alice]) await second.breakIn(racer, 1);
    await rig().bot.app.tables.amend(second.address, (table) => ({ ...table, deadline: Date.now(), reminded: 'race' }));
    await waitFor(() => second.record().state.timedOut);
    expect(await second.text()).toMatch(/`1` Bob · 3 points\n`2` Alice · 3 points.*`3` Carol · 1 point.*counts only/s);
    await tallied(rig());
    expect(textOf(await carol.command('stats'))).toMatch(/races.*1 game, 0 wins/s);
    expect(textOf(await bob.command('stats'))).toMatch(/races.*2 games, 1 win/s);
    expect(textOf(await alice.press(lobby, 'Rematch'))).toMatch(/2\. \*\*Bob\*\* · 3 points\n\n/);
  });
});

describe('a running score that 1.1.0 stored', () => {
  const states = recordsOf('1.1.0/store.jsonl').flatMap(({ name, value }) => (name === 'table' ? [value.state] : []));
  const migrated = (ruleset, state) => ruleset.schema.parse(ruleset.migrations[1](state, { id: 'abc' }));

  test.each(['duel', 'match'])('stays in a %s, which loses the fields of the other modes', (mode) => {
    const old = states.find((state) => state.mode === mode);
    const state = migrated(mastermind, { ...old, rounds: [], quit: null, score: { won: [1, 3], drawn: 2 } });
    expect(mastermind.view(state, null).score).toEqual({ won: [1, 3], drawn: 2 });
    expect(['level', 'clock', 'daily'].filter((field) => field in state)).toEqual([
      mode === 'duel' ? 'clock' : 'level',
    ]);
  });

  test('stays in a race', () => {
    const person = { type: 'person', id: '1', name: 'Ann' };
    const points = [
      { entrant: person, points: 5 },
      { entrant: { type: 'bot', id: 'easy' }, points: 2 },
    ];
    const old = states.find((state) => state.racers && !state.secret);
    const view = race.view(migrated(race, { ...old, earlier: { races: 3, points } }), null);
    expect([view.number, view.seats.map(({ id }) => id)]).toEqual([4, old.racers.map(({ id }) => id)]);
    expect(view.series.points).toEqual([
      { seat: person, points: 5 },
      { seat: { type: 'bot', id: 'easy', level: 'easy' }, points: 2 },
    ]);
  });
});
