import { expect, test } from 'vitest';
import * as davinci from '../../src/games/davinci/engine/difficulty.js';
import { formatPosition, parsePosition, tileOdds } from '../../src/games/davinci/engine/index.js';
import * as mastermind from '../../src/games/mastermind/engine/difficulty.js';
import { range, sum } from '../../src/util/lists.js';
import { seededRandom } from '../../src/util/random.js';

const PLACES = [0, 3, 6, 10, 15, 20, 26];
const made = (game, solved, seed) => game.puzzleOfDifficulty(game.difficultyInRun(solved), seededRandom(seed));

test.each(Object.entries({ davinci, mastermind }))('difficulty rises along a run of %s', (_name, game) => {
  const totals = PLACES.map((solved) => sum(range(3).map((seed) => made(game, solved, seed).difficulty)));
  for (const [before, total] of totals.slice(1).entries()) expect(total).toBeGreaterThan(totals[before]);
  expect(made(game, 1000, 1).difficulty).toBeLessThan(Infinity);
});

test('every Da Vinci table of a run has one answer, also as it is stored, and the first has one hidden tile', () => {
  for (const solved of range(24)) {
    const { position, faces } = made(davinci, solved, solved);
    const stored = parsePosition(formatPosition(position));
    expect(stored.seat).toBe(0);
    expect(tileOdds(stored).worlds).toBe(1);
    expect(stored.rows.map((row) => row.length)).toEqual(faces.map((row) => row.length));
    if (solved === 0) expect(stored.rows.flat().filter(({ face }) => face === undefined)).toHaveLength(1);
  }
});

test('a tile between its neighbours takes two causes, and a table without a deduction has no difficulty', () => {
  expect(davinci.difficultyOf(parsePosition('B0 W11 / B3! B? B5!'))).toBe(2);
  expect(davinci.difficultyOf(parsePosition('B0 W11 / B3! B? B9!'))).toBe(Infinity);
});
