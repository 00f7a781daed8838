import { describe, expect, test } from 'vitest';
import { leaderboardPage, weekPage } from '../../src/app/screens/leaderboard.js';
import { championsPage, seasonPage } from '../../src/app/screens/seasons.js';
import { PAST_EVENTS_SHOWN, PAST_SEASONS_SHOWN } from '../../src/app/seasons.js';
import { postScreen } from '../../src/daily/post-screen.js';
import { renderForm, renderScreen } from '../../src/discord/render.js';
import { solverTable as tileSolver } from '../../src/games/davinci/actions/solver.js';
import { newGame, play } from '../../src/games/davinci/engine/game.js';
import { whyNot } from '../../src/games/davinci/engine/hints.js';
import { costliestMistakes } from '../../src/games/davinci/engine/judging/mistakes.js';
import { tileOdds } from '../../src/games/davinci/engine/odds.js';
import { reviewGame } from '../../src/games/davinci/engine/review.js';
import { legalMoves, viewOf } from '../../src/games/davinci/engine/view.js';
import { hintsPage } from '../../src/games/davinci/screens/hints.js';
import { mistakesPage } from '../../src/games/davinci/screens/mistakes.js';
import { davinciScreens } from '../../src/games/davinci/screens/panel.js';
import { practicePanel } from '../../src/games/davinci/screens/practice.js';
import { reviewPage as daVinciReview, replayPage } from '../../src/games/davinci/screens/review.js';
import { notePage } from '../../src/games/davinci/screens/solver/notes.js';
import { solverTilePage } from '../../src/games/davinci/screens/solver/pages.js';
import { oddsPanel } from '../../src/games/davinci/screens/solver/panel.js';
import { tableForm } from '../../src/games/davinci/screens/solver/typing.js';
import { newTable } from '../../src/games/davinci/table/lobby.js';
import { newPractice, practice } from '../../src/games/davinci/table/practice.js';
import { davinci } from '../../src/games/davinci/table/ruleset.js';
import { newSolver as newTileSolver, withText as withTable } from '../../src/games/davinci/table/solver.js';
import { allows } from '../../src/games/davinci/table/view.js';
import { GAMES } from '../../src/games/index.js';
import { daily } from '../../src/games/mastermind/actions/daily.js';
import { puzzleTable as codePuzzle } from '../../src/games/mastermind/actions/puzzle.js';
import { solverTable as codeSolver } from '../../src/games/mastermind/actions/solver.js';
import { explainRows, makePuzzle } from '../../src/games/mastermind/engine/index.js';
import { randomCode, score } from '../../src/games/mastermind/engine/rules.js';
import { mastermindScreens } from '../../src/games/mastermind/screens/board.js';
import { reviewPage } from '../../src/games/mastermind/screens/coach.js';
import { codeForm } from '../../src/games/mastermind/screens/code-entry.js';
import { stepPage } from '../../src/games/mastermind/screens/explanation.js';
import { racersPage } from '../../src/games/mastermind/screens/race/board.js';
import { raceScreens } from '../../src/games/mastermind/screens/race/panel.js';
import { rowsForm } from '../../src/games/mastermind/screens/solver-text.js';
import { againstBot, asBreaker, enterCode } from '../../src/games/mastermind/table/match.js';
import { accept, newDuel, newSoloGame } from '../../src/games/mastermind/table/modes.js';
import { newPuzzle } from '../../src/games/mastermind/table/puzzle.js';
import { asRacer } from '../../src/games/mastermind/table/race/play.js';
import { race } from '../../src/games/mastermind/table/race/ruleset.js';
import { enterReply, startFrom, withMove } from '../../src/games/mastermind/table/rounds.js';
import { mastermind } from '../../src/games/mastermind/table/ruleset.js';
import { newSolver, readText } from '../../src/games/mastermind/table/solver.js';
import { newLobby } from '../../src/kit/lobby/rules.js';
import { mentionsOf } from '../../src/kit/person.js';
import { withNotice } from '../../src/kit/screen.js';
import { common } from '../../src/kit/translator.js';
import { componentsOf, textsOf } from '../../src/playground/discord/components.js';
import { draftSchema, modalSchema } from '../../src/playground/discord/message-schema.js';
import { laddersOf } from '../../src/standings/ladders.js';
import { range } from '../../src/util/lists.js';
import { pick, seededRandom } from '../../src/util/random.js';
import { messyPairs } from '../games/davinci/engine/pairs-helpers.js';
import { LARGEST } from '../games/mastermind/engine/helpers.js';
import { afterGuesses, lobbyOf, raceAt } from './race.js';
import { daVinciStateOf, everythingShown, LOOKS, peopleNamed, tableView } from './screens.js';

/** 32 characters each: ones that double when escaped, ones that need isolating, and emoji. */
const people = peopleNamed([
  '*'.repeat(32),
  '*'.repeat(32),
  `א${'_'.repeat(31)}`,
  `${'😀'.repeat(8)}${'|'.repeat(16)}`,
]);
const [alice, bob] = people;
const EMOJI_DRAWN = 199;

const BOARDS = [3, 4, 5, 6].flatMap((pegs) => [
  { pegs, colors: 10, repeats: true },
  { pegs, colors: 10, repeats: false },
  { pegs, colors: pegs, repeats: false },
  { pegs, colors: 2, repeats: true },
]);

const hardPuzzles = range(6).map((seed) => makePuzzle(LARGEST, 'hard', seededRandom(seed)));
const hidden = (length: number, misses = '') =>
  range(length)
    .map((at) => `${'BW'[at % 2]}?${misses}`)
    .join(' ');

/** Hides every tile it can while the piles last, or with `misses` heaps misses on the rows; then hits to the end. */
function longGame(players, misses) {
  const random = seededRandom(players);
  const states = [newGame({ players, jokers: true }, random)];
  for (let game = states[0]; viewOf(game, null).phase !== 'over'; states.push(game)) {
    const view = viewOf(game, viewOf(game, null).toMove);
    const moves = legalMoves(view);
    const hit = (move) => viewOf(game, move.seat).rows[move.seat][move.position].face === move.face;
    const pileLeft = view.pile.black + view.pile.white > 0;
    const stop = pileLeft && moves.find(({ type }) => type === 'stop');
    const guesses = moves.filter((move) => move.type === 'guess' && hit(move) !== misses);
    game = play(game, stop || pick(guesses.length > 0 ? guesses : moves, random));
  }
  const last = states.at(-1);
  return { players, misses, states, last, reviews: reviewGame(last).players, mistakes: costliestMistakes(last, 0) };
}

const longGames = [2, 4].flatMap((players) => [false, true].map((misses) => longGame(players, misses)));

/** Declares the tests that draw the largest screens in a language. Each must take at most `room` characters. */
export function testLargestScreens(language: string, room: number) {
  const looks = LOOKS.map((look) => ({ ...look, language }));

  function expectToFit(screen) {
    const body = renderScreen(withNotice(screen, common({ language }, 'refusals.outdated')));
    expect(draftSchema.safeParse(body).error?.issues).toBeUndefined();
    const text = textsOf(body).join('');
    expect(text.length, text).toBeLessThanOrEqual(room);
    expect(componentsOf(body).length).toBeLessThanOrEqual(40);
    expect(JSON.stringify(body)).not.toMatch(/\{\{/);
    expect(text.match(/<:\w+:\d+>|\p{Extended_Pictographic}|\u20e3/gu)?.length ?? 0).toBeLessThan(EMOJI_DRAWN);
    expect(text).not.toMatch(/undefined|NaN|\bnull\b|\bfalse\b/);
  }

  describe.each(looks)('in the $style style, with the longest names and ids', (look) => {
    test.each(BOARDS)('every row of Mastermind fits Discord on %o', (rules) => {
      const random = seededRandom(rules.pegs);
      const secret = randomCode(rules, random);
      const wrong = () => {
        const codes = range(999).map(() => randomCode(rules, random));
        const distinct = [...new Map(codes.map((code) => [String(code), code])).values()];
        return distinct.filter((code) => score(secret, code).black < rules.pegs);
      };
      // The smallest boards have fewer than twelve wrong codes, so a row is added as it is stored.
      const guesses = wrong();
      const twelve = range(12).map((row) => guesses[row % guesses.length]);
      const withRow = (round, guess) => ({ ...round, rows: [...round.rows, { guess, ...score(secret, guess) }] });
      const check = (match) => expectToFit(mastermindScreens.board(tableView(mastermind, match, null), look));

      let duel = newDuel(alice, bob, rules, 86_400);
      check(duel);
      duel = accept(duel, bob.id, random);
      for (const [maker, breaker] of [
        [bob, alice],
        [alice, bob],
      ]) {
        check(duel);
        duel = enterCode(duel, maker.id, secret);
        for (const guess of twelve) {
          check(asBreaker(duel, breaker.id, (round) => startFrom(round, guess)));
          duel = asBreaker(duel, breaker.id, (round) => withRow(round, guess));
        }
        check(duel);
      }
      const judged = { before: 1e6, after: 1e6, expected: 1e6, skill: 0.001, luck: 0.5, ruledOutBy: 10 };
      const rows = duel.rounds[0].rows.map((row) => ({ ...row, ...judged, better: { guess: secret, expected: 1e6 } }));
      for (const page of [1, 2, 3])
        expectToFit(
          reviewPage(tableView(mastermind, duel, null), look, 0, { rows, certainAfter: 11, expertGuesses: 9 }, page),
        );

      let solo = newSoloGame(alice, 'match', rules, 'expert', random);
      check(solo);
      expect(
        modalSchema.safeParse(renderForm(codeForm(tableView(mastermind, solo, alice.id), look, 'code'))).error?.issues,
      ).toBeUndefined();
      solo = againstBot(solo, (round) => ({ ...round, started: true, restarted: true }));
      for (const guess of twelve) {
        check(solo);
        solo = againstBot(solo, (round) => withMove(round, { type: 'guess', guess, left: 1e6, possible: false }));
        check(solo);
        solo = againstBot(solo, (round) => enterReply(round, rules, score(secret, guess)));
      }
      solo = againstBot(solo, (round) => withMove(round, { type: 'contradiction', suspects: range(12) }));
      check(solo);
      check(enterCode(solo, alice.id, twelve[0]));
    });

    test('the Mastermind solver fits with twelve rows on the largest board, and with the longest unread text', () => {
      const rows = range(12).map((row) => ({
        guess: range(6).map((peg) => (peg ? row % 3 : 3 + (row % 5))),
        black: 1,
        white: 1,
      }));
      const known = {
        left: 30,
        present: range(5).map((color) => ({ color, atLeast: 2 })),
        absent: range(5),
        placed: range(5).map((color) => ({ position: color, color })),
      };
      const others = [LARGEST, { ...LARGEST, colors: 9 }].map((board) => ({ board, left: 1e6 }));
      const analysis = {
        board: LARGEST,
        assumed: [],
        needsSet: false,
        known,
        codes: range(30).map(() => range(6)),
        suggestion: { guess: range(6), possible: false, mostLeft: 1e6 },
        suspects: [],
        canExplain: true,
        others,
      };
      const shown = (state) =>
        tableView(codeSolver.ruleset, { ...newSolver({}), player: alice, step: 999, ...state }, alice.id);
      for (const count of [7, 11, 12]) {
        const state = { analysis: { ...analysis, rows: rows.slice(0, count) }, tapped: range(6), formerBoard: LARGEST };
        const setDraft = { pegs: 6, palette: range(12), digits: false, repeats: 'anywhere' };
        const unsure = { ...state.analysis, assumed: range(9), needsSet: true };
        for (const more of [
          { countedAsHint: true },
          { setDraft, marks: [{ mark: 'x', meaning: 'black' }] },
          { analysis: unsure },
        ])
          expectToFit(codeSolver.screens.panel(shown({ ...state, ...more }), look));
      }
      const texts = [
        '*|'.repeat(2025),
        `${'1234 1 2|'.repeat(11)}${'<:a_:1>'.repeat(500)}`,
        `1234 ${'x'.repeat(3990)}`,
      ];
      for (const text of [...texts, '🔴🟢🔵🟡🔴⚪⚪⚪\n'.repeat(12)]) {
        const unread = readText(newSolver({}), text);
        expectToFit(codeSolver.screens.panel(shown({ analysis: null, unread }), look));
        expect(
          modalSchema.safeParse(renderForm(rowsForm(shown({ analysis: null, unread }), look))).error?.issues,
        ).toBeUndefined();
      }
    });

    test('every step of the largest Mastermind puzzles fits', () => {
      for (const puzzle of hardPuzzles) {
        const shown = tableView(
          codePuzzle.ruleset,
          { ...newPuzzle(alice, LARGEST, puzzle), wrong: range(6) },
          alice.id,
        );
        expectToFit(codePuzzle.screens.panel(shown, look));
        const explanation = explainRows(LARGEST, puzzle.rows);
        for (const step of range(explanation.steps.length)) expectToFit(stepPage(shown, look, explanation, step + 1));
      }
    });

    test.each([
      `W0 / ${hidden(9)} / ${hidden(8)} / ${hidden(6)}`,
      `W0 / ${hidden(6)} / ${hidden(5)} / W?`,
      `${hidden(6)} / B? / B? / ${hidden(4)}`,
      `${hidden(6)} / ${hidden(6)} / ${hidden(6)} / ${hidden(2)}`,
      `W* ${hidden(11, '-0-1-2-3-4-5-6-7-8-9')} / W-10 ${hidden(11, '-0-1-2-3-4-5-6-7-8-9')}`,
      `W0 / ${hidden(11, '-0-1-2-3-4-5-6-7-8-9-10-11-J')} / ${hidden(12, '-0-1-2-3-4-5-6-7-8-9-10-11-J')}`,
    ])('the Da Vinci solver fits on crowded table %#', (table) => {
      const shown = tableView(
        tileSolver.ruleset,
        { ...withTable(newTileSolver(alice, true), table), step: 999 },
        alice.id,
      );
      const { position, unread } = shown.view;
      expectToFit(tileSolver.screens.panel(shown, look));
      if (position) {
        const odds = tileOdds(position);
        expectToFit(oddsPanel(shown, look, position, odds));
        expectToFit(solverTilePage(shown, look, position, { seat: 1, position: 0 }, odds, whyNot(position, 1, 0)));
        for (const type of ['i-drew', 'they-drew', 'hit', 'miss']) {
          const page = notePage(shown, look, [type]);
          if (page) expectToFit(page);
        }
      } else expect(unread.fault.type).toBe('ambiguous');
      expect(modalSchema.safeParse(renderForm(tableForm(shown, look))).error?.issues).toBeUndefined();
    });

    function hintsPageIfAny(state, member) {
      const own = tableView(davinci, state, member);
      return (allows(own.view, 'marks') ? hintsPage : davinciScreens.panel)(own, look);
    }

    test.each(longGames)('every page of a long Da Vinci game of $players fits (misses: $misses)', (long) => {
      const { states, last, reviews, mistakes } = long;
      for (const [index, game] of states.entries()) {
        const state = daVinciStateOf(game, people, 'odds');
        const mover = people[viewOf(game, null).toMove].id;
        const all = index % 6 === 1 ? everythingShown(state, mover, look) : { screens: [], choices: [] };
        for (const screen of [
          davinciScreens.board(tableView(davinci, state, null), look),
          hintsPageIfAny(state, mover),
          davinciScreens.panel(tableView(davinci, state, mover), look),
          ...all.screens,
        ])
          expectToFit(screen);
        for (const choices of all.choices) {
          expect(choices.length).toBeLessThanOrEqual(25);
          expect(Math.max(0, ...choices.map(({ name }) => name.length))).toBeLessThanOrEqual(100);
        }
      }
      const finished = tableView(davinci, daVinciStateOf(last, people), alice.id);
      expect(viewOf(last, null).rows.flat()).toHaveLength(26);
      for (const [seat, review] of reviews.entries())
        for (const page of [1, 2, 3]) expectToFit(daVinciReview(finished, look, seat, review, page));
      expectToFit(mistakesPage(finished, look, 0, mistakes));
      for (const { step, view, ...judgement } of mistakes) {
        const state = {
          ...newPractice(alice, states[step], finished.view.seats),
          origin: { table: finished.id, step },
        };
        const then = { seats: state.seats, game: view };
        expectToFit(practicePanel(tableView(practice, state, alice.id), look, { judgement, then }));
      }
      for (const turn of range(viewOf(last, null).turn)) expectToFit(replayPage(finished, look, turn + 1));
    });

    test('every page of a Da Vinci game in pairs fits', () => {
      const states = messyPairs(2);
      for (const game of states.filter((_, index) => index % 7 < 2 && index < 30)) {
        const state = daVinciStateOf(game, people);
        const { toMove } = viewOf(game, null);
        const waiting = tableView(davinci, state, people[(toMove + 1) % 4].id);
        for (const screen of [
          davinciScreens.panel(waiting, look),
          ...everythingShown(state, people[toMove].id, look).screens,
        ])
          expectToFit(screen);
      }
      const finished = tableView(davinci, daVinciStateOf(states.at(-1), people), alice.id);
      expectToFit(davinciScreens.panel(finished, look));
      for (const turn of range(finished.view.game.turn)) expectToFit(replayPage(finished, look, turn + 1));
    });

    test.each([5, 6])('every screen of a race of 25 fits, on %i pegs and late in a series', async (pegs) => {
      const crowd = peopleNamed(range(25).map(() => '*'.repeat(32)));
      const points = crowd.map((one, index) => ({
        seat: { type: 'person', ...one },
        points: index < 3 ? 2000 : 1000,
      }));
      const lobby = lobbyOf(crowd, { pegs, colors: 10, repeats: true }, [], { wins: 1, games: 99, points });
      const secret = range(pegs);
      const misses = range(12).map((row) => secret.with(row % 2, 4 + Math.floor(row / 2)));
      const check = (state) => {
        const own = tableView(race, state, crowd[0].id);
        for (const draw of [raceScreens.board, raceScreens.panel, racersPage]) expectToFit(draw(own, look));
      };
      check(lobby);
      check({ ...lobby, unready: [crowd[1].id] });
      check({ ...lobby, seats: lobby.seats.slice(0, 24) });
      // Results of many lengths, since each has a line of its own.
      let state = crowd.slice(2).reduce(
        (it, one, index) => {
          const played = afterGuesses(it, one, ...misses.slice(0, index % 12));
          return index < 12 ? afterGuesses(played, one, secret) : race.leave(played, one.id);
        },
        await raceAt(lobby, secret),
      );
      // The most rows that draw every key, and the most of all.
      for (const guesses of [misses.slice(0, 7), misses.slice(7, 11)]) {
        state = afterGuesses(state, crowd[0], ...guesses);
        check(asRacer(state, crowd[0].id, (racer) => ({ ...startFrom(racer, secret), cursor: 0 })));
      }
      check(afterGuesses(race.clock.timeOut(state), crowd[0], secret));
      check(afterGuesses(state, crowd[0], misses[11]));
      const mentions = mentionsOf(look, crowd);
      expect(
        raceScreens.ping(tableView(race, race.clock.timeOut(state), null), look, mentions).text.length,
      ).toBeLessThan(2000);
    });

    test('a lobby with three invited fits', () => {
      const bots = range(3).map((index) => ({ type: 'bot', id: `bot${index + 1}`, level: 'expert' }));
      const seats = [...newLobby(alice).seats, ...bots];
      const lobby = newTable(
        { ...newLobby(alice, people.slice(1), 5), seats },
        {
          jokers: true,
          hints: 'coach',
          clock: 86_400,
        },
      );
      expectToFit(davinciScreens.board(tableView(davinci, lobby, null), look));
    });
  });

  test.each(looks)('the fullest daily post and leaderboards fit Discord in the $style style', (look) => {
    const person = (index) => people[index % 3];
    const finishers = range(5000).map((index) => ({
      person: index < 40 ? person(index) : undefined,
      score: [...range(12).map((row) => row + 1), null][index < 26 ? index >> 1 : index % 13],
    }));
    finishers.sort((a, b) => (a.score ?? 99) - (b.score ?? 99));
    const top = range(10).map((index) => ({ place: 1, person: person(index), points: 84, days: 7 }));
    const week = { monday: '2026-12-28', size: 5000, winners: 3, top, own: { ...top[0], place: 5000 } };
    const solution = daily.solution('key', '1', '2027-01-03');
    const today = { day: '2027-01-04', endsAt: 2e12 };
    const yesterday = '2027-01-03';
    const parts = [{ daily, today: finishers, yesterday: finishers, solution }];
    const season = { ...week, month: '2026-12', top: top.map((entry) => ({ ...entry, points: 1000 })) };
    expectToFit(postScreen({ today, yesterday, parts, week, season, streak: 1000, isLast: true }, look));

    const ladders = laddersOf(GAMES);
    const frame = { ladders, ladder: daily, today: today.day, audience: 'member' };
    const standing = ({ name }) => ({
      name,
      ratings: {},
      dailies: { daily: { day: yesterday, streak: { current: 1000 } } },
    });
    const [own, ...best] = range(11).map((index) => ({
      place: 5000,
      member: '1',
      standing: standing(person(index)),
      order: '12',
    }));
    expectToFit(seasonPage(look, frame, season, ['2026-12', '2026-11']));
    const champions = range(PAST_SEASONS_SHOWN).map(() => ({
      month: '2026-09',
      count: 5000,
      people: range(3).map(person),
    }));
    const events = range(PAST_EVENTS_SHOWN).map(() => ({
      day: yesterday,
      person: person(0),
      game: 'davinci',
      players: 64,
    }));
    expectToFit(championsPage(look, GAMES, champions, events));
    expectToFit(weekPage(look, frame, 'last-week', week));
    expectToFit(leaderboardPage(look, frame, yesterday, { size: 5000, top: best, own }, solution));
  });
}
