import { expect, test } from 'vitest';
import { makePuzzle } from '../../src/games/mastermind/engine/puzzle.js';
import { PRESETS } from '../../src/games/mastermind/table/boards.js';
import { PUZZLE_LEVELS } from '../../src/util/deduction.js';
import { range } from '../../src/util/lists.js';
import { seededRandom } from '../../src/util/random.js';
import { checkSentences, inDigits } from '../games/mastermind/claims.js';
import { board } from '../games/mastermind/engine/helpers.js';
import { readExplanation } from '../games/mastermind/explanation-claims.js';

/** Each with its puzzles per level. */
const BOARDS = [
  [PRESETS.main, 10],
  [PRESETS.classic, 100],
  [PRESETS['bulls-and-cows'], 30],
  [PRESETS['number-baseball'], 100],
  [inDigits(board(3, 10)), 30],
  [board(5, 6, false), 30],
  [board(6, 3), 30],
] as const;

test('every sentence is true in the explanations of 990 puzzles', { timeout: 600_000 }, () => {
  checkSentences((read) => {
    for (const [rules, count] of BOARDS) {
      for (const level of PUZZLE_LEVELS) {
        for (const seed of range(count)) {
          const { rows, code } = makePuzzle(rules, level, seededRandom(seed));
          expect(readExplanation(read, rules, rows)).toEqual([code]);
        }
      }
    }
  });
});
