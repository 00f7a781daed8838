import { describe, expect, test } from 'vitest';
import { matchTable } from '../../../src/games/mastermind/actions/play.js';
import { raceTable } from '../../../src/games/mastermind/actions/race.js';
import { PRESETS } from '../../../src/games/mastermind/table/boards.js';
import { asBreaker, enterCode, quit } from '../../../src/games/mastermind/table/match.js';
import { accept, newDaily, newDuel, newSoloGame } from '../../../src/games/mastermind/table/modes.js';
import { withGuess } from '../../../src/games/mastermind/table/rounds.js';
import { range } from '../../../src/util/lists.js';
import { seededRandom } from '../../../src/util/random.js';
import { afterGuesses, lobbyOf, raceAt } from '../../support/race.js';
import { peopleNamed } from '../../support/screens.js';

// What a game counts for, and that its questions and its end say so.

const [ann, ben] = peopleNamed(['Ann', 'Ben']);
const LOOK = { language: 'en', style: 'unicode' } as const;
const SECRET = [0, 1, 2, 3];
const MISSES = range(12).map((row) => [5, 5, row % 6, Math.floor(row / 6)]);

function wordsOf({ ruleset, screens }, state, closed = null) {
  const tableView = { id: 't', game: ruleset.name, place: 'channel', deadline: null, closed, step: '0' };
  const [own, anyones] = [ann.id, null].map((member) => ({ ...tableView, view: ruleset.view(state, member) }));
  return {
    board: screens
      .board(anyones, LOOK)
      .blocks.filter((block) => typeof block === 'string')
      .join('\n'),
    ping: () => screens.ping(anyones, LOOK, '@').text,
    leaving: screens.leaveWarning(own, LOOK),
    reminder: screens.timeOutWarning?.(anyones, LOOK),
  };
}

describe('a race', () => {
  const { ruleset } = raceTable;
  const started = (bots = []) => raceAt(lobbyOf([ann, ben], PRESETS.classic, bots), SECRET);

  test.each([
    ['one guess and the limit', (state) => ruleset.clock.timeOut(afterGuesses(state, ann, MISSES[0]))],
    ['all rows and giving up', (state) => ruleset.leave(afterGuesses(state, ann, ...MISSES), ben.id)],
  ])('that nobody breaks has no result: %s', async (_, play) => {
    const state = await started();
    const over = play(state);
    expect(ruleset.credits(state, over)).toMatchObject([{ type: 'count', person: { id: ann.id }, value: '0' }]);
    expect(ruleset.view(over, null)).toMatchObject({
      racers: [{ place: null }, { place: null }],
      series: { games: 0, points: [] },
    });
    const { board, ping } = wordsOf(raceTable, over);
    for (const text of [board, ping()]) expect(text).toContain('Nobody broke the code, so the race has no result.');
  });

  test('says what giving up costs, and at its end whether it was rated', async () => {
    const [rated, unrated] = [await started(), await started(['expert'])];
    expect(wordsOf(raceTable, rated).leaving).toMatch(/loss for you.*rating/);
    expect(wordsOf(raceTable, unrated).leaving).toMatch(/^(?!.*rating).*loss for you/);
    const end = (state) => wordsOf(raceTable, ruleset.clock.timeOut(afterGuesses(state, ann, SECRET))).board;
    expect(end(rated)).not.toContain('not rated');
    expect(end(unrated)).toContain('not rated');
    expect(wordsOf(raceTable, rated, 'ended').board).toContain('no result');
  });
});

describe('a pair', () => {
  const { ruleset } = matchTable;
  const guessed = (match, { id }, guesses) =>
    guesses.reduce((it, guess) => asBreaker(it, id, (round) => withGuess(round, guess)), match);
  const begun = enterCode(accept(newDuel(ann, ben, PRESETS.classic, 60), ben.id), ben.id, SECRET);
  const played = (first, second) => guessed(enterCode(guessed(begun, ann, first), ann.id, SECRET), ben, second);

  test('in which neither code is broken has no result', () => {
    const over = played(MISSES, MISSES);
    expect(ruleset.credits(begun, over).map(({ type }) => type)).toEqual(['count']);
    expect(ruleset.view(over, null).score).toEqual({ won: [0, 0], drawn: 0 });
    const { board, ping } = wordsOf(matchTable, over);
    for (const text of [board, ping()]) expect(text).toMatch(/either code was broken, so the \w+ has no result/);
  });

  test('that is left is lost even so, or leaving would be a way out', () => {
    const over = quit(played(MISSES, MISSES.slice(1)), 1, 'left');
    expect(ruleset.view(over, null).winner).toBe(0);
    expect(wordsOf(matchTable, over).board).not.toContain('13');
  });

  test('explains the 13 of an unbroken code', () => {
    expect(wordsOf(matchTable, played([MISSES[0], SECRET], MISSES)).board).toContain(
      '2 to 13 in guesses. A code that is not broken counts as 13 guesses.',
    );
    expect(wordsOf(matchTable, played([MISSES[0], SECRET], [SECRET])).board).not.toContain('13');
  });

  test('says that a win with help in its first round is counted apart', () => {
    const duel = played([SECRET], [MISSES[0], SECRET]);
    const match = { ...duel, mode: 'match', level: 'easy', players: [ann, null] };
    const helped = { ...match, rounds: match.rounds.with(0, { ...match.rounds[0], hinted: true }) };
    expect(wordsOf(matchTable, helped).board).toContain('counted apart');
    expect(wordsOf(matchTable, match).board).not.toContain('counted apart');
  });

  test('says what leaving or a time-out costs, before and after its first guess', () => {
    const underWay = guessed(begun, ann, [MISSES[0]]);
    expect(wordsOf(matchTable, begun)).toMatchObject({
      leaving: expect.stringMatching(/does not count/),
      reminder: null,
    });
    expect(wordsOf(matchTable, underWay).leaving).toMatch(/loss for you.*rating/);
    expect(wordsOf(matchTable, underWay).reminder).toContain('you lose the duel');
    expect(wordsOf(matchTable, { ...underWay, mode: 'match' }).leaving).toMatch(/^(?!.*rating).*loss for you/);
    expect(wordsOf(matchTable, underWay, 'ended').board).toContain('no result');
  });

  test('has counterparts for one side, which say their price too', () => {
    const round = newSoloGame(ann, 'i-guess', PRESETS.classic, 'easy', seededRandom(1));
    expect(wordsOf(matchTable, round).leaving).toBe('That ends the round.');
    expect(wordsOf(matchTable, guessed(round, ann, [MISSES[0]])).leaving).toContain('as not broken');
    const daily = newDaily(ann, { day: '2027-01-01', expertGuesses: 5 }, [0, 1, 2, 3, 4]);
    expect(wordsOf(matchTable, daily).leaving).toContain('streak');
  });
});
