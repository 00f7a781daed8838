import { expect, test } from 'vitest';
import { explainPosition, makePuzzle } from '../../../src/games/davinci/engine/index.js';
import { puzzleScreens, stepPage } from '../../../src/games/davinci/screens/puzzle.js';
import { check, newPuzzle, puzzle } from '../../../src/games/davinci/table/puzzle.js';
import { PUZZLE_LEVELS } from '../../../src/util/deduction.js';
import { range } from '../../../src/util/lists.js';
import { pick, seededRandom } from '../../../src/util/random.js';
import { LOOKS, peopleNamed, seen } from '../../support/screens.js';

const [player] = peopleNamed(['Alice']);
const puzzles = range(36).map((seed) => {
  const made = makePuzzle(PUZZLE_LEVELS[seed % 3], seededRandom(seed));
  return { ...made, state: newPuzzle(player, PUZZLE_LEVELS[seed % 3], made) };
});

const linesOf = ({ blocks }) => blocks.filter((block) => typeof block === 'string');
const SPOT = '(Owl|Fox)’s ([A-G])';
const spotOf = (owner, letter) => [owner === 'Owl' ? 1 : 2, 'ABCDEFG'.indexOf(letter)];
const numbersIn = (text) => text.match(/\d+/g).map(Number);
const height = (color, number) => number + (color === 'white' ? 0.5 : 0);

test('a wrong answer is blamed on a wrong tile, where the cursor goes', () => {
  const random = seededRandom(1);
  const met = new Set();
  for (const { state, faces, position } of puzzles.slice(0, 6)) {
    const oneWrong = range(6).flatMap((index) => range(12).map((number) => state.solution.with(index, number)));
    const twoWrong = range(20).map(() => pick(oneWrong, random).with(pick(range(6), random), pick(range(12), random)));
    for (const answers of [...oneWrong, ...twoWrong].filter((it) => String(it) !== String(state.solution))) {
      const checked = check({ ...state, answers });
      expect(answers[checked.cursor]).not.toBe(state.solution[checked.cursor]);
      const words = linesOf(puzzleScreens.panel(seen(puzzle, checked, player.id), LOOKS[1])).at(-1);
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

test('each sentence of Explain is true, and follows from the table and the pages before it', () => {
  const met = new Set();
  for (const { state, faces, position } of puzzles) {
    const { rows } = position;
    const explanation = explainPosition(position);
    // What a reader knows of each tile, from the sentences alone.
    const known = rows.map((row) => row.map(({ face }) => (face === undefined ? range(12) : [face])));
    for (const step of explanation.steps.keys()) {
      const lines = linesOf(stepPage(seen(puzzle, state, player.id), LOOKS[1], explanation, step + 1));
      const sentences = lines.slice(lines.findIndex((line) => line.startsWith('**Step')) + 1);
      const [seat, at] = spotOf(...new RegExp(SPOT).exec(sentences[0]).slice(1));
      const { color, misses } = rows[seat][at];
      let left = known[seat][at];
      const keep = (fits) => {
        expect(left.filter(fits).length).toBeLessThan(left.length);
        left = left.filter(fits);
      };
      const claims = {
        '\\*\\* is (black|white)\\.$': (said) => expect(said).toBe(color),
        'could still be (.*)': (list) => expect(numbersIn(list)).toEqual(left),
        'stands (right|left) of (.), which is (\\w+) (\\d+)( or higher| or lower|), so it is at (least|most) (\\d+)': (
          side,
          letter,
          otherColor,
          bound,
          doubt,
          end,
          limit,
        ) => {
          const other = 'ABCDEFG'.indexOf(letter);
          const sign = side === 'right' ? 1 : -1;
          expect([Math.sign(at - other), otherColor]).toEqual([sign, rows[seat][other].color]);
          expect([end, doubt]).toEqual(sign > 0 ? ['least', doubt && ' or higher'] : ['most', doubt && ' or lower']);
          expect(doubt ? [known[seat][other].at(sign > 0 ? 0 : -1)] : known[seat][other]).toEqual([Number(bound)]);
          const fits = (number) => sign * (height(color, number) - height(otherColor, Number(bound))) > 0;
          expect(Number(limit)).toBe(range(12)[sign > 0 ? 'find' : 'findLast'](fits));
          keep(fits);
          met.add(side + doubt);
        },
        'You can see (\\w+) (.*) elsewhere': (said, list) => {
          expect(said).toBe(color);
          for (const face of numbersIn(list))
            expect(rows.flat()).toContainEqual(expect.objectContaining({ color, face }));
          keep((number) => !numbersIn(list).includes(number));
        },
        '- (.*) (?:was|were) missed on it': (list) => {
          expect(misses).toEqual(expect.arrayContaining(numbersIn(list)));
          keep((number) => !numbersIn(list).includes(number));
        },
        [`We found that ${SPOT} is (\\w+) (\\d+)`]: (owner, letter, said, face) => {
          const [by, where] = spotOf(owner, letter);
          expect([said, rows[by][where].color, known[by][where]]).toEqual([color, color, [Number(face)]]);
          keep((number) => number !== Number(face));
        },
        'So it is \\*\\*(\\w+) (\\d+)': (said, face) => expect([said, [Number(face)]]).toEqual([color, left]),
        'That leaves (.*)': (list) => expect(numbersIn(list)).toEqual(left),
      };
      for (const sentence of sentences) {
        const pattern = Object.keys(claims).find((one) => new RegExp(one).test(sentence));
        expect(pattern, sentence).toBeDefined();
        claims[pattern](...new RegExp(pattern).exec(sentence).slice(1));
        met.add(pattern);
      }
      expect(left).toContain(faces[seat][at]);
      known[seat][at] = left;
    }
    expect(known.map((row) => row.flat())).toEqual(faces);
  }
  expect(met.size).toBe(12);
});
