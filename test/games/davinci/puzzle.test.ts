import { expect, test } from 'vitest';
import { makePuzzle } from '../../../src/games/davinci/engine/index.js';
import { puzzleScreens } from '../../../src/games/davinci/screens/puzzle.js';
import { check, newPuzzle, puzzle } from '../../../src/games/davinci/table/puzzle.js';
import { PUZZLE_LEVELS } from '../../../src/util/deduction.js';
import { range } from '../../../src/util/lists.js';
import { pick, seededRandom } from '../../../src/util/random.js';
import { LOOKS, peopleNamed, tableView } from '../../support/screens.js';

const [player] = peopleNamed(['Alice']);
const puzzles = range(6).map((seed) => {
  const made = makePuzzle(PUZZLE_LEVELS[seed % 3], seededRandom(seed));
  return { ...made, state: newPuzzle(player, PUZZLE_LEVELS[seed % 3], made) };
});

const linesOf = ({ blocks }) => blocks.filter((block) => typeof block === 'string');
const SPOT = '(Owl|Fox)’s ([A-G])';
const spotOf = (owner, letter) => [owner === 'Owl' ? 1 : 2, 'ABCDEFG'.indexOf(letter)];
const height = (color, number) => number + (color === 'white' ? 0.5 : 0);

test('a wrong answer is blamed on a wrong tile, where the cursor goes', () => {
  const random = seededRandom(1);
  const met = new Set();
  for (const { state, faces, position } of puzzles) {
    const oneWrong = range(6).flatMap((index) => range(12).map((number) => state.solution.with(index, number)));
    const twoWrong = range(20).map(() => pick(oneWrong, random).with(pick(range(6), random), pick(range(12), random)));
    for (const answers of [...oneWrong, ...twoWrong].filter((it) => String(it) !== String(state.solution))) {
      const checked = check({ ...state, answers });
      expect(answers[checked.cursor]).not.toBe(state.solution[checked.cursor]);
      const words = linesOf(puzzleScreens.panel(tableView(puzzle, checked, player.id), LOOKS[1])).at(-1);
      const [, owner, letter, color, number] = new RegExp(`^\\*\\*${SPOT} cannot be (\\w+) (\\d+)`).exec(words);
      const [seat, at] = spotOf(owner, letter);
      expect([color, Number(number)]).toEqual([position.rows[seat][at].color, answers[checked.cursor]]);
      expect(faces[seat][at]).not.toBe(Number(number));
      const [, side, ...other] = /to the (left|right) of (\w+) (\d+)/.exec(words) ?? [];
      if (side) expect(height(color, Number(number)) > height(other[0], Number(other[1]))).toBe(side === 'left');
      met.add(side ?? /You gave|hold|open|missed/.exec(words)[0]);
    }
  }
  expect(met.size).toBe(6);
});
