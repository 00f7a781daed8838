import { describe, expect, test, vi } from 'vitest';
import { rankKind } from '../../src/standings/ladders.js';
import { blankStanding, standingKind } from '../../src/standings/standing.js';
import { put } from '../../src/store/store.js';
import { range } from '../../src/util/lists.js';
import { DAY, dayAfter } from '../../src/util/time.js';
import { finishDaily, pass, postWith, toNoonOn, turnPostOn } from '../support/daily.js';
import { selectsOf, textOf } from '../support/member.js';
import { action, breakIn, digits, labelsOf, secretOf, tallied, useRig } from '../support/play.js';
import { startRace } from '../support/race.js';

const rig = useRig();

const listFor = async (manager) =>
  manager.press(await manager.press(await manager.command('settings'), 'Server settings'), 'Edit the standings');
const pageOf = async (manager, name) => manager.select(await listFor(manager), 'Choose a member', name);
const namesIn = (page) => selectsOf(page).flatMap(({ options }) => options.map(({ label }) => label));
const ranking = async (driver, options) => textOf(await driver.command('leaderboard', options));

describe('a manager', () => {
  test('removes one member from every ranking, after a question, and the others stay', async () => {
    toNoonOn(2);
    const [alice, bob] = rig().company();
    await turnPostOn(alice);
    const race = await startRace(rig(), [alice, bob]);
    await race.breakIn(bob, 1);
    await race.breakIn(alice, 2);
    await finishDaily(rig(), bob, 1);
    await finishDaily(rig(), alice, 2);
    const own = textOf(await alice.command('stats'));

    const page = await pageOf(alice, 'Bob');
    await alice.press(await alice.press(page, 'Remove this member'), 'Keep this member');
    expect(textOf(await bob.forge(await bob.command('help'), `standings-settings:remove:${alice.id}`))).toContain(
      'Manage Server',
    );
    expect(await ranking(alice, { game: 'race' })).toMatch(/Bob.*Alice/s);

    const question = await alice.press(page, 'Remove this member');
    expect(namesIn(await alice.press(question, 'Remove'))).toEqual(['Alice']);
    for (const options of [{ game: 'race' }, { period: 'today' }, { period: 'this-week' }])
      expect(await ranking(alice, options)).toMatch(/^(?!.*Bob).*`1` \*\*Alice.*1 player/s);
    // Her ranks in races, in today's code and in the season.
    expect(await rig().bot.app.store.ids(rankKind, alice.server)).toEqual(
      Array(3).fill(expect.stringContaining(alice.id)),
    );
    expect(textOf(await alice.command('stats'))).toBe(own);
    expect(textOf(await bob.command('stats'))).toContain('no results');
    expect(textOf(await bob.command('mastermind daily'))).toContain('Broken in 1');
    await pass(rig(), alice, 0);
    expect(textOf(await postWith(alice, '👑 Alice'))).not.toContain('Bob');
    const again = await alice.forge(await alice.command('help'), `standings-settings:remove:${bob.id}`);
    expect(textOf(again)).toContain('no longer in the standings');
  });

  test('removes one daily result from its day, the week and the guess counts, and leaves the streak', async () => {
    const day = toNoonOn(1);
    const [alice, bob] = rig().company();
    for (const guesses of [3, 1, 2]) {
      await finishDaily(rig(), bob, guesses);
      await pass(rig(), alice, DAY);
    }
    const question = await alice.select(await pageOf(alice, 'Bob'), 'Remove a daily result', /1 guess/);
    expect(textOf(question)).toContain(`**Daily code** on ${dayAfter(day)}`);
    expect(namesIn(await alice.press(question, 'Remove'))).toEqual([
      expect.stringContaining('2 guesses'),
      expect.stringContaining('3 guesses'),
    ]);
    await alice.pressOutdated(question, 'Remove');
    expect(await ranking(bob, { period: 'this-week' })).toContain('21 points · 2 days');
    expect(textOf(await bob.command('stats'))).toMatch(/Streak: 3 \(best 3\).*2 days played.*2\.50/s);

    // The latest result does not come back with the member's next game.
    await alice.press(await alice.select(await pageOf(alice, 'Bob'), 'Remove a daily result', /2 guesses/), 'Remove');
    await finishDaily(rig(), bob, 3);
    expect(await ranking(bob, { period: 'yesterday' })).not.toContain('Bob');
    expect(textOf(await bob.command('stats'))).toMatch(/Streak: 4 .*2 days played.*3\.00/s);
  });

  test('finds members who have left the server, by pages or by a part of the name', async () => {
    const [alice] = rig().company();
    expect(textOf(await listFor(alice))).toContain('Nobody has');
    const names = [...range(30).map((index) => `Member ${100 + index}`), 'Zoë', 'Zoë'];
    await rig().bot.app.store.commit(
      names.map((name, index) => put(standingKind, `${alice.server}:${900 - index}`, blankStanding(name))),
    );
    const list = await listFor(alice);
    expect([...namesIn(list), ...namesIn(await alice.press(list, 'Next'))]).toEqual(names);
    const find = async (text) => alice.submitModal(await alice.press(list, 'Find by name'), text);
    expect(textOf(await find('member'))).toContain('first 25');
    expect(textOf(await find('*nobody*'))).toMatch(/\\\*nobody.*: 0/);
    const found = await find(' @ZOE ');
    expect(selectsOf(found)[0].options.map(({ description }) => description)).toEqual(['869', '870']);
    const page = await alice.select(found, 'Choose a member', ({ value }) => value === '870');
    await alice.press(await alice.press(page, 'Remove this member'), 'Remove');
    expect(await rig().bot.app.store.ids(standingKind, alice.server)).toHaveLength(31);
    expect(labelsOf(await alice.press(list, 'Back'))).toContain('Edit the standings');
  });
});

describe('a new name', () => {
  test('shows from the member’s next press, for one write', async () => {
    toNoonOn(2);
    const [alice, bob] = rig().company();
    await turnPostOn(alice);
    await finishDaily(rig(), bob, 1);
    const help = await bob.command('help');
    const commit = vi.spyOn(rig().bot.app.store, 'commit');
    bob.member.name = 'Robert';
    expect(await ranking(bob, { period: 'today' })).toContain('Robert');
    await pass(rig(), alice, 0);
    await postWith(alice, 'Robert');
    for (const _ of range(3)) await bob.forge(help, 'stats');
    expect(commit.mock.calls.flat(2).filter(({ key }) => key.startsWith('standing:'))).toHaveLength(1);
  });

  test('outlasts a game that was begun under the old one', async () => {
    toNoonOn(2);
    const [alice, bob] = rig().company();
    await finishDaily(rig(), bob, 1);
    const board = await bob.command('mastermind play', { mode: 'i-guess' });
    bob.member.name = 'Robert';
    await bob.press(board, action('peg', 0));
    await bob.command('mastermind guess', { code: digits(await secretOf(rig(), bob, board)) });
    await tallied(rig());
    expect(await ranking(alice, { period: 'today' })).toContain('Robert');
  });

  test('replaces the old one of a member’s first game', async () => {
    toNoonOn(2);
    const [bob] = rig().company('Bob');
    const board = await bob.command('mastermind daily');
    bob.member.name = 'Robert';
    await breakIn(rig(), bob, board, 1);
    await tallied(rig());
    expect(await ranking(bob, { period: 'today' })).toContain('Robert');
  });
});
