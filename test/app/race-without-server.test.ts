import { afterEach, expect, test } from 'vitest';
import { range } from '../../src/util/lists.js';
import { DAY, MINUTE } from '../../src/util/time.js';
import { TABLE } from '../support/game.js';
import { textOf, waitFor } from '../support/member.js';
import { action, labelsOf, publicMessages, tallied, travel, useRig } from '../support/play.js';
import { raceFrom, startRace } from '../support/race.js';

// useRig fails a test on any call that Discord refuses: by the channel, with a dead token, or a sixth follow-up.
const rig = useRig();
afterEach(() => expect(rig().discord.counters.expiredTokens).toBe(0));

async function enter(racer, panel, code: readonly number[]) {
  for (const color of code) await racer.press(panel, action('peg', color));
  return racer.press(panel, 'Submit');
}

/** Alice has broken the code in two guesses, and Bob has his board open. */
async function halfRun() {
  const [alice, bob] = rig().friends();
  const race = await startRace(rig(), [alice, bob]);
  await waitFor(() => race.record().ping);
  const panel = await bob.open(race.board, 'Play');
  await race.breakIn(alice, 2);
  await race.text();
  await waitFor(() => !alice.messages().some((it) => labelsOf(it).includes('Submit')));
  return { ...race, alice, bob, panel };
}

test('friends without the app race by buttons, from the lobby to a rematch of their own', async () => {
  const [alice, bob, carol] = rig().friends();
  const lobby = await alice.command('mastermind race', { board: 'classic' });
  expect(textOf(lobby)).toContain('ends with the first press after its limit');
  const { secret, record, breakIn, text } = await raceFrom(rig(), [alice, bob, carol], lobby);
  expect(await text()).toContain('Any press after that brings the results');
  await waitFor(() => record().ping);
  const panel = await bob.open(bob.pings()[0], 'Play');
  expect(textOf(await enter(bob, panel, secret))).toContain('Broken in 1 guess');
  await carol.press(await carol.press(await carol.open(lobby, 'Menu'), 'Leave the game'), 'Leave');
  await breakIn(alice, 2);
  const end = await bob.waitFor('the race is over');
  expect(await text()).toContain('**Bob** wins in 1 guess');
  await tallied(rig());
  expect(textOf(await bob.press(await bob.open(lobby, 'Menu'), 'Statistics'))).toMatch(/races.*1 game, 1 win/s);

  const rematch = await bob.press(end, 'Rematch');
  expect([rematch.ephemeral, textOf(rematch)]).toEqual([false, expect.stringContaining('**Bob** (host) · 2 points')]);
  expect(await (await raceFrom(rig(), [bob, carol], rematch)).text()).toContain('Race 2');
});

test.for([
  ['a minute', () => travel(11 * MINUTE)],
  ['days, with no token left', () => travel(3 * DAY)],
  ['days and a restart', () => rig().restart(() => travel(3 * DAY))],
] as const)('the first press ends a race that is past its limit by %s', async ([, pause]) => {
  const { alice, bob, board, record } = await halfRun();
  const { deadline, movedAt } = record();
  expect(deadline - movedAt).toBe(10 * MINUTE);
  await pause();
  expect(textOf(await alice.command('mastermind solve'))).toContain('codes fit');
  expect(record()).toMatchObject({ deadline, reminded: null, state: { timedOut: false } });

  expect(textOf(await bob.open(board, 'Play'))).toContain('out of time after 0');
  expect(textOf(bob.current(board))).toContain('**Alice** wins in 2 guesses');
  expect((await alice.waitFor('the race is over')).pinged).toEqual([alice.id, bob.id]);
});

test('a guess after the limit is late, and its token posts the results', async () => {
  const { alice, bob, panel, secret } = await halfRun();
  for (const color of secret) await bob.press(panel, action('peg', color));
  await rig().restart(() => travel(DAY));
  expect(textOf(await bob.press(panel, 'Submit'))).toContain('came after the time limit');
  await alice.waitFor('the race is over');
  expect(textOf(publicMessages(alice).at(-2))).toMatch(/\*\*Alice\*\* wins.*The code was/s);
});

test('a restart before the limit leaves it as the board shows it, and the race goes on', async () => {
  const { bob, panel, secret, record } = await halfRun();
  const { deadline } = record();
  await rig().restart(() => travel(5 * MINUTE));
  expect(textOf(await enter(bob, panel, secret.with(0, (secret[0] + 1) % 6)))).toContain('Guess 2 of 12');
  expect(record().deadline).toBe(deadline);
});

test('a race that nobody presses again still counts after two weeks', async () => {
  const { alice, address, record } = await halfRun();
  await rig().bot.app.tables.amend(address, (it) => ({ ...it, deadline: 1, movedAt: Date.now() - 14 * DAY }));
  await waitFor(() => record().state.timedOut && record().untallied.length === 0);
  expect(textOf(await alice.command('stats'))).toMatch(/races.*1 game, 1 win/s);
});

test('the solver is refused there only until the limit', async () => {
  const [alice, bob] = rig().friends();
  await startRace(rig(), [alice, bob]);
  expect(textOf(await alice.command('mastermind solve'))).toMatch(/has to wait.*Race 4×6/);
  travel(11 * MINUTE);
  expect(textOf(await alice.command('mastermind solve'))).toContain('codes fit');
});

test('25 friends guess at once, and no public message has a colour before the end', async () => {
  const people = rig().friends(...range(25).map((index) => `Racer ${index}`));
  const { secret, board, record, text } = await startRace(rig(), people);
  await waitFor(() => record().ping);
  const shown = new Set<string>();
  const stop = rig().discord.onMessage((it) => !it.ephemeral && shown.add(textOf(it)));
  const panels = [];
  for (const racer of people) panels.push(await racer.open(board, 'Play'));
  await Promise.all(people.slice(1).map((racer, index) => enter(racer, panels[index + 1], secret)));
  expect((await text()).match(/🏁/g)).toHaveLength(24);
  stop();
  const colors = /🔵|🟩|❤|⭐|🍇|🔶/u;
  expect([...shown].join()).not.toMatch(colors);
  await enter(people[0], panels[0], secret);
  expect(await text()).toMatch(colors);
});

test('a deletion by buttons reaches a race, its running score, the daily code, solvers and puzzles', async () => {
  const { alice, bob, panel, secret, board, text } = await halfRun();
  await enter(bob, panel, secret);
  await text();
  await alice.press(board, 'Rematch');
  const lesson = async (game: string) =>
    bob.press(await bob.forge(await bob.open(board, 'Menu'), `help:${game}`), 'Ways to play');
  for (const [game, start, words] of [
    ['mastermind', 'The solver', 'codes fit'],
    ['mastermind', 'A puzzle', 'Exactly one code'],
    ['davinci', 'The solver', 'Your row first'],
    ['davinci', 'A puzzle', 'Which number'],
  ]) {
    const opened = await bob.press(await lesson(game), start);
    expect([opened.ephemeral, textOf(opened)]).toEqual([true, expect.stringContaining(words)]);
  }
  const home = await bob.press(await bob.open(board, 'Menu'), 'New game');
  expect(textOf(await bob.press(home, 'Daily code'))).toContain('Guess 1 of 12');
  const privacy = await bob.press(await bob.open(board, 'Menu'), 'Privacy');
  expect(textOf(privacy)).toContain('7 tables');
  await bob.press(await bob.press(privacy, 'Delete my data'), 'Delete everything');
  const { store } = rig().bot.app;
  const tables = await Promise.all((await store.ids(TABLE, `${bob.server}:`)).map((id) => store.load(TABLE, id)));
  expect(tables).toHaveLength(2);
  expect(JSON.stringify(tables)).not.toMatch(new RegExp(`${bob.id}|Bob`));
});
