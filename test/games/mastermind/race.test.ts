import { describe, expect, test, vi } from 'vitest';
import { PRESETS } from '../../../src/games/mastermind/table/boards.js';
import { race } from '../../../src/games/mastermind/table/race/ruleset.js';
import { range } from '../../../src/util/lists.js';
import { MINUTE } from '../../../src/util/time.js';
import { selectsOf, textOf, waitFor } from '../../support/member.js';
import { action, digits, publicMessages, tallied, useRig, wrongFor } from '../../support/play.js';
import { afterGuesses, lobbyOf, raceAt, raceFrom, startRace } from '../../support/race.js';
import { peopleNamed } from '../../support/screens.js';

const rig = useRig();

describe('the rules of a race', () => {
  const people = peopleNamed(range(26).map((index) => `Racer ${index}`));
  const [ann, ben, cat, dan, eve] = people;
  const secret = [0, 1, 2, 3];
  const misses = range(12).map((row) => [5, 5, row % 6, Math.floor(row / 6)]);
  const placesOf = (state) => race.view(state, null).racers.map(({ place }) => place);

  test('fewest guesses win, then the first to finish, and the rest rank last together', async () => {
    let state = await raceAt(lobbyOf([ann, ben, cat, dan, eve], PRESETS.classic), secret);
    state = afterGuesses(state, ben, misses[0], misses[1], secret);
    state = afterGuesses(state, ann, misses[0], misses[1], secret);
    state = afterGuesses(state, dan, ...misses);
    state = afterGuesses(state, cat, misses[0], secret);
    expect(race.playing(state).map(({ id }) => id)).toEqual([eve.id]);
    const over = race.clock.timeOut(state);
    expect(placesOf(over)).toEqual([3, 2, 1, 4, 4]);
    expect(race.view(over, null).series.points.map(({ points }) => points)).toEqual([4, 3, 2]);
    expect(race.credits(state, over).map(({ type }) => type)).toEqual([...Array(4).fill('count'), 'result']);
    expect(race.credits(over, afterGuesses(over, eve, secret))).toEqual([]);
  });

  test('a race in which no person guessed counts for nothing', async () => {
    const state = await raceAt(lobbyOf([ann, ben], PRESETS.classic, ['expert']), secret);
    expect(race.credits(state, race.clock.timeOut(state))).toEqual([]);
    expect(race.view(race.clock.timeOut(state), null).series).toEqual({ wins: 1, games: 0, points: [] });
  });

  test('a bot keeps level with the person who is furthest, and finishes just behind them', async () => {
    const state = await raceAt(lobbyOf([ann, ben], PRESETS.classic, ['expert']), secret);
    const { length } = state.racers[1].rows;
    const botOf = (one) => race.view(one, ann.id).racers[1];
    expect(botOf(afterGuesses(state, ann, misses[0]))).toMatchObject({ guesses: 1, status: 'racing', rows: null });
    const rows = [...misses.slice(0, length - 1), secret];
    expect(placesOf(afterGuesses(afterGuesses(state, ann, ...rows), ben, ...rows))).toEqual([1, 2, 3]);
  });

  test('a lobby takes 25', () => {
    expect(lobbyOf(people.slice(0, 25), PRESETS.main).seats).toHaveLength(25);
    expect(() => lobbyOf(people, PRESETS.main)).toThrow('table-full');
  });
});

describe('a race in a channel', () => {
  test('its lobby is run by the host, who is succeeded on leaving', async () => {
    const [alice, bob, carol] = rig().company();
    const lobby = await alice.command('mastermind race', { board: 'number-baseball' });
    expect(textOf(lobby)).toMatch(/Race · Number Baseball.*\*\*Rated\*\*/s);
    expect(textOf(await alice.press(lobby, 'Start'))).toContain('at least 2 players');
    for (const guest of [bob, carol]) await guest.press(lobby, 'Join');
    expect(textOf(await bob.press(lobby, 'Start'))).toContain('Only the host');
    expect(textOf(await bob.command('mastermind guess', { code: '123' }))).toContain('not started yet');
    expect(textOf(await alice.select(lobby, /Add a bot/, 'Add: Easy bot'))).toContain('Not rated');
    await alice.select(lobby, /Add a bot/, 'Remove: Carol');
    expect(textOf(await carol.press(lobby, 'Join'))).toContain('removed you');
    expect(textOf(await alice.press(lobby, 'Leave'))).toContain('1. **Bob** (host)\n2. **Easy bot**');
    await bob.select(lobby, 'Time limit', 'Time limit: 3 minutes');
    const { record } = await raceFrom(rig(), [bob], lobby);
    expect(record().deadline - record().movedAt).toBe(3 * MINUTE);
    await bob.waitFor('Guess 1 of 12');
    expect(textOf(await alice.inDm().command('mastermind race'))).toContain('does not work in a DM with me');
  });

  test('is played on private boards that no other guess outdates, and ends when all are done', async () => {
    const [alice, bob, carol, dave] = rig().company();
    const { board, secret, record, miss, breakIn, type, text } = await startRace(rig(), [alice, bob, carol]);
    const { deadline } = record();
    const ping = await bob.waitFor('the race is on');
    expect(ping.pinged).toEqual([alice.id, bob.id, carol.id]);
    expect(textOf(await dave.press(board, 'Play'))).toContain('started without you');

    const panel = await bob.open(ping, 'Play');
    for (const color of secret) await bob.press(panel, action('peg', color));
    await miss(alice);
    expect(textOf(await type(alice, wrongFor(secret, 0, 6)))).toContain('costs no row');
    const { answer, silent } = await bob.doubleTap(panel, 'Submit');
    expect([textOf(answer), silent]).toEqual([expect.stringContaining('Broken in 1 guess'), true]);
    expect(textOf(await type(bob, '1111'))).toContain('no guess left');
    expect(await text()).toContain('`01` `■■■·` Alice\n`01` 🏁 Bob\n`00` `····` Carol');
    expect(record().deadline).toBe(deadline);
    expect(textOf(await dave.forge(board, `mastermind-race:${record().id}:race:rows`, ['1']))).toContain(
      'once the game is over',
    );

    await carol.press(await carol.command('leave'), 'Leave');
    expect(textOf(await breakIn(alice, 3))).toContain('**Alice** · 3 guesses · place 2 of 3');
    const end = await alice.waitFor('the race is over');
    expect(end.pinged).toEqual([alice.id, bob.id]);
    expect(await text()).toMatch(
      /Bob\*\* wins in 1 guess.\nThe code was .*1 guess\n`1` Bob.*3 guesses\n`2` Alice.*gave up after 0\n`3` Carol/s,
    );
    await waitFor(() => publicMessages(alice).length === 2 && !bob.canSee(panel));

    await dave.select(board, 'Show a racer’s rows', 'Alice');
    const rows = await dave.waitFor((it) => it.ephemeral && textOf(it).includes('place 2 of 3'));
    expect(textOf(await dave.press(rows, 'Review'))).toContain('**Alice**’s guesses');
    await tallied(rig());
    expect(textOf(await bob.command('stats'))).toMatch(/Mastermind races.*1 game, 1 win.*Rating/s);
    expect(textOf(await bob.command('leaderboard', { game: 'race' }))).toMatch(/Races.*Bob.*Alice.*Carol/s);
  });

  test('a Submit that was drawn for an earlier row does not play the next', async () => {
    const [alice, bob] = rig().company();
    const { board, miss, rowsOf } = await startRace(rig(), [alice, bob]);
    const earlier = await alice.open(board, 'Play');
    const panel = await miss(alice);
    for (const _ of range(4)) await alice.press(panel, action('peg', 5));
    const { custom_id } = selectsOf(alice.current(panel))[0];
    expect(textOf(await alice.forge(panel, custom_id.replace('copy', 'submit:0')))).toContain('already moved on');
    expect([rowsOf(alice).length, alice.canSee(earlier)]).toEqual([1, false]);
  });

  test('commands know it, and never take another game for it', async () => {
    const [alice, bob] = rig().company();
    await alice.command('mastermind play', { mode: 'i-guess' });
    const { type, rowsOf, record, board } = await startRace(rig(), [alice, bob]);
    expect(textOf(await type(alice, '12345'))).toMatch(/Race 4×6.*has 4 pegs.*Did you mean this game/s);
    expect(textOf(await alice.command('hint'))).toMatch(/Race 4×6.*without hints.*Did you mean this game/s);
    expect(textOf(await alice.command('leave'))).toContain('Which table');
    expect(textOf(await bob.command('mastermind solve', { rows: '1122 1 0' }))).toContain('Race 4×6');
    expect(rowsOf(alice)).toEqual([]);
    await bob.command('board');
    await bob.waitFor((it) => it.ephemeral && textOf(it).includes('Guess 1 of 12'));
    expect(record().board.message).not.toBe(board.id);
  });

  test('ends at its time limit', async () => {
    const [alice, bob] = rig().company();
    const { address, breakIn, text } = await startRace(rig(), [alice, bob], { bot: 'expert' });
    await breakIn(alice, 1);
    await rig().bot.app.tables.amend(address, (table) => ({ ...table, deadline: Date.now(), reminded: 'race' }));
    await bob.waitFor('the race is over');
    expect(await text()).toMatch(/`2` Expert bot\n.*out of time after 0\n`3` Bob/);
    await tallied(rig());
    expect(textOf(await alice.command('stats'))).not.toContain('Rating');
  });

  test('ends with the first press after its limit if no timer has, and that guess is late', async () => {
    const [alice, bob] = rig().company();
    const { record, secret, breakIn, type, text } = await startRace(rig(), [alice, bob]);
    await breakIn(alice, 2);
    // No timer is set for the new deadline.
    vi.spyOn(rig().bot.app.scheduler, 'plan').mockImplementation(() => {});
    await rig().bot.app.tables.amend(record(), (table) => ({ ...table, deadline: Date.now() }));
    expect(textOf(await type(bob, digits(secret)))).toMatch(/place 2 of 2\n.* came after the time limit/);
    expect(await text()).toContain('**Alice** wins in 2 guesses');
  });

  test('keeps a running score over rematches, which newcomers join and a deletion clears', async () => {
    const [alice, bob, carol] = rig().company();
    const first = await startRace(rig(), [alice, bob]);
    await first.breakIn(alice, 1);
    await first.breakIn(bob, 2);
    await first.text();
    const lobby = await bob.press(first.board, 'Rematch');
    expect(textOf(lobby)).toMatch(/Race 2 · 4 pegs.*Bob\*\* \(host\) · 0 points.*lead after 1 race: \*\*Alice/s);
    // This press touches both races in one millisecond, and her typed guess must go to the second.
    const frozen = vi.spyOn(Date, 'now').mockReturnValue(Date.now());
    expect(textOf(await alice.press(first.board, 'Rematch'))).toContain('rematch’s lobby');
    frozen.mockRestore();
    const second = await raceFrom(rig(), [bob, carol], lobby);
    for (const racer of [carol, alice, bob]) await second.breakIn(racer, 1);
    expect(await second.text()).toMatch(/`1` Carol · 2 points\n`2` Alice · 2 points.*first to finish/s);

    // The first board leads on to the newest score.
    const third = await carol.press(first.board, 'Rematch');
    expect(textOf(third)).toContain('In the lead after 2 races: **Alice** and **Carol**, with 2 points');
    await rig().bot.app.erasure.deleteMember(alice.id);
    expect(JSON.stringify(rig().bot.app.tables.repository.liveIn(first.address.server))).not.toMatch(
      new RegExp(`Alice|${alice.id}`),
    );
  });

  test('offers a race of their own to a member who was removed from its rematch', async () => {
    const [alice, bob] = rig().company();
    const { board, breakIn, text } = await startRace(rig(), [alice, bob]);
    for (const racer of [alice, bob]) await breakIn(racer, 1);
    await text();
    const lobby = await alice.press(board, 'Rematch');
    await bob.press(lobby, 'Join');
    await alice.select(lobby, /Add a bot/, 'Remove: Bob');
    const refusal = await bob.press(board, 'Rematch');
    expect(textOf(refusal)).toContain('removed you');
    expect(textOf(await bob.press(refusal, 'Join another table'))).toContain('1. **Bob** (host)');
    expect(textOf(alice.current(lobby))).not.toContain('Bob');
  });

  test('has its board redrawn while interactions are in hand without a pause', async () => {
    const [alice, bob] = rig().company();
    const { address, miss } = await startRace(rig(), [alice, bob]);
    const { loop } = rig().bot.app.boards.publishingAt(address);
    const release = loop.hold();
    await miss(alice);
    expect(textOf(await bob.waitFor('`01` `■■■·` Alice'))).toContain('Time is up');
    release();
  });
});
