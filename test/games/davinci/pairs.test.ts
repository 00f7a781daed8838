import { describe, expect, test } from 'vitest';
import { restore } from '../../../src/games/davinci/engine/record.js';
import { partnerOf } from '../../../src/games/davinci/engine/sides.js';
import { withGame } from '../../../src/games/davinci/table/schema.js';
import { standingKind } from '../../../src/standings/standing.js';
import { buttonsOf, selectsOf, textOf } from '../../support/member.js';
import { action, daVinciTable, labelsOf, playSolo, setDeadline, tallied, useRig } from '../../support/play.js';

const rig = useRig();
const ROWS = ['B0 W1 B4 W5 B8 W9', 'W0 B2 W4 B6 W8 B10', 'B1 W2 B5 W6 B9 W10', 'B3 W3 B7 W7 B11 W11'];

/** Alice and Carol against Bob and Dave. The deal is ROWS, and `first` has the first turn. */
async function pairsTable({ people = rig().company(), first = 0, ...options } = {}) {
  const [host, ...guests] = people;
  const lobby = await host.command('davinci new', { pairs: true, ...options });
  for (const guest of guests) await guest.press(lobby, 'Join');
  for (const [index, one] of people.entries()) await one.select(lobby, 'Choose your side', `Side ${1 + (index % 2)}`);
  await host.press(lobby, 'Start');
  const table = daVinciTable(rig(), people, lobby);
  const game = restore({
    jokers: false,
    pairs: true,
    first,
    rows: ROWS.map((row) => row.split(' ')),
    pile: [],
    log: [],
  });
  await rig().bot.app.tables.amend(table.address, (it) => ({ ...it, state: withGame(it.state, game) }));
  return { table, seated: people };
}

/** Tosses if that is due, stakes, and then misses or else hits until the game is won. */
async function playTurn(table, hits: 'misses' | 'wins') {
  if (table.view().phase === 'toss') await table.onTurn().press(await table.readyToGuess(), action('toss'));
  const panel = await table.onTurn().press(await table.readyToGuess(), action('stake'));
  do await table.guess(panel, hits === 'wins');
  while (table.view().phase === 'again');
  return panel;
}

const standingOf = async (one) => (await rig().bot.app.store.load(standingKind, `${one.server}:${one.id}`))?.value;
const leave = async (one) => one.press(await one.command('leave'), 'Leave');

describe('the option', () => {
  test('turns hints and jokers off in the lobby, needs four players, and lets hints be chosen again', async () => {
    const [alice, bob] = rig().company();
    const lobby = await alice.command('davinci new', { jokers: true });
    await bob.press(lobby, 'Join');
    expect(textOf(await alice.press(lobby, 'In pairs'))).toContain('Pairs: **on**');
    expect(labelsOf(alice.current(lobby))).toContain('No pairs');
    expect(selectsOf(alice.current(lobby)).flatMap(({ options }) => options)).toContainEqual(
      expect.objectContaining({ label: 'Hints: off', default: true }),
    );
    expect(textOf(await alice.press(lobby, 'Start'))).toContain('at least 4 players');
    for (const _ of [1, 2]) await alice.select(lobby, /Add a bot/, /easy/i);
    await alice.select(lobby, 'Hints', 'Hints: odds');
    await alice.press(lobby, 'Start');
    expect(await daVinciTable(rig(), [alice, bob], lobby).text()).toContain('Hints: odds · in pairs · not rated');
  });

  test.each([
    ['new', { jokers: true }, 'no jokers'],
    ['solo', { jokers: true }, 'no jokers'],
    ['solo', { bots: 1 }, 'takes 3 bots'],
  ])('of /davinci %s is refused with %o', async (command, options, words) => {
    const [alice] = rig().company();
    expect(textOf(await alice.command(`davinci ${command}`, { pairs: true, ...options }))).toContain(words);
  });

  test('of solo gives a bot for a partner and no hints, and works in plain text', async () => {
    const alice = rig().company()[0].inDm();
    await alice.press(await alice.command('settings'), 'Use plain text');
    const { table } = await playSolo(rig(), alice, { pairs: true, level: 'easy' });
    expect(textOf(await alice.command('davinci solve'))).toContain('Da Vinci in pairs');
    const panel = await table.readyToGuess();
    expect(textOf(panel)).toContain('(easy bot) · partner');
    expect(labelsOf(panel)[0]).toMatch(/^(Toss|Stake) [A-F]: (black|white) \d+$/);
    while (table.view().phase !== 'over') {
      const { phase } = table.view();
      await (['toss', 'stake'].includes(phase) ? alice.press(panel, action(phase)) : table.guess(panel, true));
    }
    await tallied(rig());
    expect((await standingOf(alice)).results['davinci-pairs'].easy.won).toBe(1);
    expect(textOf(await alice.command('stats'))).toContain('Da Vinci in pairs');
  });
});

describe('a turn', () => {
  test('calls the partner and then the mover, and the board shows sides, toss and stake', async () => {
    const { table, seated } = await pairsTable({ first: 3 });
    await playTurn(table, 'misses');
    const call = await table.ping();
    expect(call).toMatchObject({ pinged: [seated[2].id], notification: expect.stringContaining('toss a tile') });
    await seated[2].press(await seated[2].open(call, 'Play'), action('toss', 3));
    const ping = await table.ping();
    expect(ping).toMatchObject({ pinged: [seated[0].id], notification: expect.stringContaining('your turn') });
    expect(textOf(await seated[0].command('davinci guess', { tile: 'Bob A', number: '0' }))).toContain('Stake one');
    expect(textOf(await seated[0].command('games'))).toContain('Da Vinci in pairs · turn 2');
    const panel = await seated[0].open(ping, 'Play');
    expect(textOf(panel)).toContain('Your partner tossed you **white 6**.');
    await seated[0].press(panel, action('stake', 2));
    expect(await table.text()).toMatch(
      /Side 1.*\n.*Alice\*\* · staked C[\s\S]*Carol\*\* · tossed D\n[^*]*\*\*Side 2[\s\S]*Bob[\s\S]*Dave/,
    );
    const offered = await seated[0].autocomplete('davinci guess', 'tile');
    expect(new Set(offered.map(({ value }) => value.split('’')[0]))).toEqual(new Set(['Bob', 'Dave']));
    expect(textOf(await seated[0].command('davinci guess', { tile: 'Carol A', number: '1' }))).toContain(
      'not a tile of',
    );
    expect(textOf(await table.guess(panel, false))).toContain('Everyone now sees your black 4.');
  });

  test('takes one ping and four taps if the toss was chosen ahead, also across a restart', async () => {
    const { table, seated } = await pairsTable();
    const own = await seated[3].open(await table.board(), 'My tiles');
    await seated[3].press(own, action('toss', 0));
    expect(textOf(await seated[3].press(own, action('toss', 4)))).toContain('You will toss **black 11** next.');
    expect(table.view().history).toEqual([]);
    await rig().restart();
    const called = [];
    const stop = rig().discord.onMessage(({ id, pinged }) => pinged.length > 0 && called.push([id, ...pinged]));
    await playTurn(table, 'misses');
    const ping = await table.ping();
    stop();
    expect(ping.pinged).toEqual([seated[1].id]);
    expect(called.flat()).not.toContain(seated[3].id);
    const panel = await seated[1].open(ping, 'Play');
    expect(textOf(panel)).toContain('tossed you **black 11**');
    for (const tap of ['stake', 'tile', 'guess']) await seated[1].press(panel, action(tap));
    expect(table.view().history.filter(({ type, turn }) => type === 'guess' && turn === 2)).toHaveLength(1);
    expect(table.record().state.nextTosses).toEqual([]);
  });

  test('calls a partner after all if the tile that they chose has been opened', async () => {
    const { table, seated } = await pairsTable();
    await seated[3].press(await seated[3].open(await table.board(), 'My tiles'), action('toss', 0));
    await seated[2].press(await table.readyToGuess(), action('toss'));
    await seated[0].press(await table.readyToGuess(), action('stake'));
    await seated[0].press(await seated[0].command('davinci guess', { tile: 'Dave A', number: '3' }), 'Stop');
    expect((await table.ping()).pinged).toEqual([seated[3].id]);
  });

  test('goes on with a random toss if the partner is late', async () => {
    const { table, seated } = await pairsTable({ first: 3 });
    await playTurn(table, 'misses');
    await table.readyToGuess();
    await setDeadline(rig(), table.address, 1);
    await seated[2].waitFor('Your time ran out');
    expect(table.view()).toMatchObject({ phase: 'stake', toMove: 0 });
    expect((await table.ping()).pinged).toEqual([seated[0].id]);
  });
});

describe('the end', () => {
  test.each(['company', 'friends'])('rates the pairs as teams on their own ladder (%s)', async (place) => {
    const people = rig()[place]('Alice', 'Bob', 'Carol', 'Dave');
    for (const { member } of people) member.hasApp = true;
    const { table, seated } = await pairsTable({ people });
    await playTurn(table, 'wins');
    expect(await table.text()).toContain('**Alice** and **Carol** win.');
    await tallied(rig());
    const standings = await Promise.all(seated.map(standingOf));
    expect(standings.map(({ results }) => results['davinci-pairs'].people.won)).toEqual([1, 0, 1, 0]);
    const mus = standings.map(({ ratings }) => ratings['davinci-pairs'].mu);
    expect(mus).toEqual([mus[2], mus[3], mus[0], mus[1]]);
    expect(mus[0]).toBeGreaterThan(mus[1]);
    expect(standings.map(({ ratings }) => ratings.davinci)).toEqual(Array(4).fill(undefined));
    expect(textOf(await seated[0].command('leaderboard', { game: 'davinci-pairs' }))).toContain('Carol');
    const replay = await seated[1].press(await seated[1].open(await table.board(), 'Review'), 'Replay');
    expect(textOf(replay)).toMatch(
      /Side 1[\s\S]*Carol\*\* · tossed A[\s\S]*Side 2[\s\S]*Carol\*\* tossed A[\s\S]*Alice\*\* staked A/,
    );
  });

  test('gives a leaver a rated loss although their pair wins, and their seat to a bot', async () => {
    const { table, seated } = await pairsTable();
    await seated[2].press(await table.readyToGuess(), action('toss'));
    const panel = await seated[0].press(await table.readyToGuess(), action('stake'));
    await table.guess(panel, true);
    const old = await seated[2].open(await table.board(), 'My tiles');
    await leave(seated[2]);
    const after = await seated[2].open(await table.board(), 'My tiles');
    expect(textOf(after)).toContain('**Carol** (left, a bot plays)');
    expect(textOf(after), 'no secret number').not.toMatch(/\(\d+\)/);
    expect(textOf(await seated[2].forge(after, buttonsOf(old).find(action('toss')).custom_id))).toContain('have left');
    while (table.view().phase === 'again') await table.guess(panel, true);
    expect(await table.text()).toContain('a loss for those who left: **Carol**');
    await tallied(rig());
    const standings = await Promise.all(seated.map(standingOf));
    expect(standings.map(({ results }) => results['davinci-pairs'].people)).toMatchObject([
      { won: 1, lost: 0 },
      ...Array(3).fill({ won: 0, lost: 1 }),
    ]);
    expect(standings.map(({ ratings }) => ratings['davinci-pairs']?.mu < 25)).toEqual([false, false, true, false]);
  });

  test('is played out by bots once everyone has left or had their data deleted', async () => {
    const { table, seated } = await pairsTable();
    await playTurn(table, 'misses');
    await leave(seated[3]);
    expect(table.view()).toMatchObject({ phase: 'stake', toMove: 1 });
    await seated[1].forge(await seated[1].command('privacy'), 'privacy:delete');
    await seated[0].waitFor(() => table.view().left.length === 2 && [0, 2].includes(table.view().toMove));
    expect(JSON.stringify(table.record())).not.toContain(seated[1].id);
    for (const seat of [0, 2]) await leave(seated[seat]);
    expect(table.view().phase).toBe('over');
  });

  test('of a match goes to a pair, whose players stay partners', async () => {
    const { table, seated } = await pairsTable({ wins: 2 });
    await playTurn(table, 'wins');
    const board = await table.board();
    expect(textOf(board)).toContain('Alice and Carol **1** · Bob and Dave **0**');
    const lobby = await seated[0].press(board, action('rematch'));
    for (const one of seated.slice(1)) await one.press(lobby, action('ready'));
    const next = daVinciTable(rig(), seated, lobby);
    expect(next.record().state.seats.map(({ id }) => id)).toEqual(seated.map(({ id }) => id));
    expect(next.view()).toMatchObject({ pairs: true, mover: 1, toMove: partnerOf(1) });
    await playTurn(next, 'misses');
    await playTurn(next, 'wins');
    expect(await next.text()).toContain('**Alice and Carol** win the match');
  });
});

test('the lesson on pairs leads to a game in pairs', async () => {
  const [alice] = rig().company();
  const lesson = await alice.press(await alice.forge(await alice.command('help'), 'help:davinci'), 'Pairs');
  expect(textOf(lesson)).toContain('**Toss:**');
  await alice.press(lesson, 'Play a bot');
  await alice.waitFor('Hints: off · in pairs');
});
