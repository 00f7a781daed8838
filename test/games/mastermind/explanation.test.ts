import { expect, test } from 'vitest';
import { makePuzzle } from '../../../src/games/mastermind/engine/puzzle.js';
import { PUZZLE_LEVELS } from '../../../src/util/deduction.js';
import { range } from '../../../src/util/lists.js';
import { seededRandom } from '../../../src/util/random.js';
import { checkSentences, inDigits } from './claims.js';
import { board, CLASSIC } from './engine/helpers.js';
import { readExplanation } from './explanation-claims.js';

const BOARDS = [CLASSIC, inDigits(board(3, 10, false)), board(4, 6, false), inDigits(board(4, 4))];

test('every sentence of an explanation is true, and together they leave only the code', () => {
  const unmet = checkSentences((read) => {
    for (const seed of range(48)) {
      const rules = BOARDS[seed % 4];
      const { rows, code } = makePuzzle(rules, PUZZLE_LEVELS[seed % 3], seededRandom(seed));
      expect(readExplanation(read, rules, rows)).toEqual([code]);
    }
  });
  expect(unmet).toEqual([]);
});
