import fc from 'fast-check';
import { expect, test } from 'vitest';
import { viewOf } from '../../src/games/davinci/engine/view.js';
import { fits, randomCode, score } from '../../src/games/mastermind/engine/rules.js';
import { mastermindScreens } from '../../src/games/mastermind/screens/board.js';
import { racersPage } from '../../src/games/mastermind/screens/race/board.js';
import { raceScreens } from '../../src/games/mastermind/screens/race/panel.js';
import { sharedDaily } from '../../src/games/mastermind/screens/results.js';
import { PRESETS } from '../../src/games/mastermind/table/boards.js';
import { asBreaker, enterCode } from '../../src/games/mastermind/table/match.js';
import { accept, newDaily, newDuel, newSoloGame } from '../../src/games/mastermind/table/modes.js';
import { asRacer } from '../../src/games/mastermind/table/race/play.js';
import { race } from '../../src/games/mastermind/table/race/ruleset.js';
import { placePeg, withGuess } from '../../src/games/mastermind/table/rounds.js';
import { mastermind } from '../../src/games/mastermind/table/ruleset.js';
import { range } from '../../src/util/lists.js';
import { pick, seededRandom } from '../../src/util/random.js';
import { afterGuesses, lobbyOf, raceAt } from '../support/race.js';
import { daVinciStateOf, everythingShown, LOOKS, peopleNamed, tableView, twinOf } from '../support/screens.js';
import { messyGame } from './davinci/engine/helpers.js';

const people = peopleNamed(['Alice', 'Bob', 'Carol', 'Dave']);
const [alice, bob] = people;
const seeds = fc.nat(1e6);

test('two Da Vinci games that differ only in what a seat cannot see look the same to it and to the public', () => {
  fc.assert(
    fc.property(seeds, (seed) => {
      const random = seededRandom(seed);
      const game = pick(messyGame(seed).slice(0, -1), random);
      const { rows, toMove } = viewOf(game, null);
      const seat = pick([null, toMove, toMove, (toMove + 1) % rows.length], random);
      const twin = twinOf(game, seat, random);
      fc.pre(twin !== undefined);
      const look = pick(LOOKS, random);
      const shown = (one, viewer) => everythingShown(daVinciStateOf(one, people), people[viewer]?.id ?? null, look);
      expect(shown(twin, seat)).toEqual(shown(game, seat));
      // The twin is a different game to those who hold the swapped tiles.
      const panels = (one) => rows.map((_, owner) => viewOf(one, owner));
      expect(panels(twin)).not.toEqual(panels(game));
    }),
    { seed: 1, numRuns: 80 },
  );
});

const rules = PRESETS.main;
const guessing = (match, guesses) =>
  guesses.reduce((it, guess) => asBreaker(it, alice.id, (round) => withGuess(round, guess)), match);

function twinCodes(seed) {
  const random = seededRandom(seed);
  const secret = randomCode(rules, random);
  const guesses = [randomCode(rules, random), randomCode(rules, random)];
  for (;;) {
    const other = randomCode(rules, random);
    const alike = guesses.every((guess) => fits(other, { guess, ...score(secret, guess) }));
    if (alike && String(other) !== String(secret)) return { secrets: [secret, other], guesses };
  }
}

test('two codes with the same replies look the same to the breaker and the public, in a duel and in the daily', () => {
  fc.assert(
    fc.property(seeds, fc.constantFrom(...LOOKS), (seed, look) => {
      const { secrets, guesses } = twinCodes(seed);
      const [first, second] = secrets.map((secret, index) => {
        const duel = enterCode(accept(newDuel(alice, bob, rules, 60), bob.id, seededRandom(0)), bob.id, secret);
        const daily = newDaily(alice, { day: '2026-01-01', expertGuesses: 5 + index }, secret);
        return [duel, daily].flatMap((match) =>
          [alice.id, null].map((viewer) => tableView(mastermind, guessing(match, guesses), viewer)),
        );
      });
      expect(second).toEqual(first);
      expect(second.map((one) => mastermindScreens.board(one, look))).toEqual(
        first.map((one) => mastermindScreens.board(one, look)),
      );
    }),
    { seed: 2, numRuns: 30 },
  );
});

const raceShown = (state, viewer, look) => {
  const own = tableView(race, state, viewer);
  return [own, raceScreens.board(own, look), raceScreens.panel(own, look), racersPage(own, look)];
};

test('a race shows nobody its code, not even those who are out of it, until it is over', async () => {
  for (const seed of [1, 2, 3, 4, 5]) {
    const { secrets, guesses } = twinCodes(seed);
    const twins = await Promise.all(
      secrets.map(async (secret) => {
        const begun = await raceAt(lobbyOf(people.slice(0, 3), rules), secret);
        return race.leave(afterGuesses(afterGuesses(begun, alice, ...guesses), bob, guesses[0]), bob.id);
      }),
    );
    for (const look of LOOKS) {
      for (const viewer of [...people.map(({ id }) => id), null])
        expect(raceShown(twins[1], viewer, look)).toEqual(raceShown(twins[0], viewer, look));
      const [first, second] = twins.map((state) => raceShown(race.clock.timeOut(state), null, look));
      expect(second).not.toEqual(first);
    }
  }
});

test('a race shows no colour of another racer’s rows or draft, and none of a bot’s rows to come', async () => {
  const begun = await raceAt(lobbyOf(people.slice(0, 3), rules, ['expert']), [0, 1, 2, 2, 3]);
  const drafted = asRacer(afterGuesses(begun, bob, [0, 0, 1, 4, 5]), bob.id, (racer) => placePeg(racer, rules, 7));
  const state = afterGuesses(drafted, people[2], begun.secret);
  const shifted = (code) => code.map((color) => (color === null ? null : (color + 1) % 9));
  const twin = {
    ...state,
    secret: shifted(state.secret),
    racers: state.racers.map((racer) => ({
      ...racer,
      ...(racer.draft && { draft: shifted(racer.draft) }),
      rows: [...racer.rows, ...(racer.type === 'bot' ? racer.rows.slice(-1) : [])].map((row) => ({
        ...row,
        guess: shifted(row.guess),
      })),
    })),
  };
  for (const look of LOOKS) {
    for (const viewer of [alice.id, null])
      expect(raceShown(twin, viewer, look)).toEqual(raceShown(state, viewer, look));
    expect(raceShown(twin, bob.id, look)).not.toEqual(raceShown(state, bob.id, look));
  }
});

test('an entered code reaches the breaker and the public only through its replies', async () => {
  const open = (secret) => enterCode(newSoloGame(alice, 'match', rules, 'expert', seededRandom(3)), alice.id, secret);
  const opened = await mastermind.bots.play(open([0, 0, 0, 0, 0]));
  const { guess } = opened.rounds[0].move;
  const unplayed = [0, 1, 2, 3, 4, 5, 6, 7, 8].filter((color) => !guess.includes(color));
  const [first, second] = await Promise.all(
    unplayed.slice(0, 2).map((color) => mastermind.bots.play(open(Array(5).fill(color)))),
  );
  expect(tableView(mastermind, second, null)).toEqual(tableView(mastermind, first, null));
  expect(tableView(mastermind, second, alice.id)).not.toEqual(tableView(mastermind, first, alice.id));
});

test('a shared daily result says nothing of the colours', () => {
  const shared = (shift, look) => {
    const shifted = (code) => code.map((color) => (color + shift) % 9);
    const daily = newDaily(alice, { day: '2026-01-01', expertGuesses: 5 + shift }, shifted([0, 1, 2, 2, 3]));
    return sharedDaily(
      tableView(
        mastermind,
        guessing(
          daily,
          [
            [0, 0, 1, 4, 5],
            [0, 1, 2, 2, 3],
          ].map(shifted),
        ),
        alice.id,
      ),
      look,
      1,
    );
  };
  for (const look of LOOKS) expect(shared(1, look)).toEqual(shared(0, look));
});

test('a daily code that was given up or outlasted looks like any other with the same replies, until its day is over', () => {
  const on = (day) => ({ day, endsAt: 2e12, streakFrom: '' });
  for (const seed of range(10)) {
    const { secrets, guesses } = twinCodes(seed);
    const endings = secrets.map((secret, index) => {
      const played = guessing(newDaily(alice, { day: '2026-01-02', expertGuesses: 5 + index }, secret), guesses);
      const [round] = played.rounds;
      const outOfRows = { ...played, rounds: [{ ...round, rows: range(12).map((row) => round.rows[row % 2]) }] };
      return [mastermind.leave(played, alice.id), mastermind.abandon(played), outOfRows];
    });
    const views = (today) =>
      endings.map((all) =>
        all.flatMap((match) => [alice.id, null].map((viewer) => mastermind.view(match, viewer, today))),
      );
    for (const [first, second] of [undefined, on('2026-01-01'), on('2026-01-02')].map(views))
      expect(second).toEqual(first);
    for (const { rounds, daily } of views(on('2026-01-03'))[1])
      expect([rounds[0].secret, daily.expertGuesses]).toEqual([secrets[1], 6]);
  }
});
