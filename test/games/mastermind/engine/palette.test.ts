import { expect, test } from 'vitest';
import {
  certainties,
  explainRows,
  formatRows,
  listCandidates,
  makePuzzle,
  nextGuess,
  reviewRows,
  score,
} from '../../../../src/games/mastermind/engine/index.js';
import { readNotes } from '../../../../src/games/mastermind/engine/notes.js';
import { NOTATIONS } from '../../../../src/games/mastermind/engine/reply-words.js';
import { ALL_COLORS, fits, randomCode } from '../../../../src/games/mastermind/engine/rules.js';
import { colorNames } from '../../../../src/games/mastermind/screens/pegs.js';
import { languages } from '../../../../src/kit/translator.js';
import { range } from '../../../../src/util/lists.js';
import { below, pick, seededRandom, shuffled } from '../../../../src/util/random.js';

const everyCode = (palette, pegs) =>
  pegs === 0 ? [[]] : everyCode(palette, pegs - 1).flatMap((code) => palette.map((color) => [...code, color]));

function randomGame(random, pegs, colors) {
  const palette = shuffled(ALL_COLORS, random)
    .slice(0, colors)
    .sort((a, b) => a - b);
  const rules = { pegs, colors, palette, repeats: colors < pegs || random() < 0.5, guessRepeats: true };
  const secret = randomCode(rules, random);
  const guesses = range(3).map(() => randomCode({ ...rules, repeats: true }, random));
  return { rules, rows: guesses.map((guess) => ({ guess, ...score(secret, guess) })) };
}

test('with any palette, and repeats in guesses alone, the findings are those of an enumeration', () => {
  const random = seededRandom(5);
  for (const _ of range(25)) {
    const { rules, rows } = randomGame(random, 4, 2 + below(5, random));
    const { palette } = rules;
    const codes = everyCode(palette, 4).filter(
      (code) => (rules.repeats || new Set(code).size === 4) && rows.every((row) => fits(code, row)),
    );
    expect(listCandidates(rules, rows, Infinity)).toEqual(codes);
    expect(certainties(rules, rows)).toMatchObject({
      absent: palette.filter((color) => codes.every((code) => !code.includes(color))),
      present: palette.filter((color) => codes.every((code) => code.includes(color))).map((color) => ({ color })),
      placed: codes[0].flatMap((color, position) =>
        codes.every((code) => code[position] === color) ? { position, color } : [],
      ),
    });
    const better = reviewRows(rules, rows).rows.flatMap((row) => row.better?.guess ?? []);
    expect(palette).toEqual(expect.arrayContaining([...nextGuess(rules, rows), ...better]));
    const explained = explainRows(rules, rows);
    if (explained) expect([explained.code]).toEqual(codes);
  }
});

test('a puzzle is made and explained in the colours of its palette', () => {
  const rules = { pegs: 4, colors: 6, repeats: true, palette: [1, 3, 5, 7, 10, 11] };
  const { rows, code } = makePuzzle(rules, 'normal', seededRandom(1));
  expect(listCandidates(rules, rows, 2)).toEqual([code]);
  const { steps, code: explained } = explainRows(rules, rows);
  expect(explained).toEqual(code);
  expect(rules.palette).toEqual(expect.arrayContaining(steps.flatMap(({ facts }) => facts.map(({ color }) => color))));
});

test('a palette is checked, and so are the colours of rows on it', () => {
  const rules = { pegs: 2, colors: 3, repeats: true };
  expect(() => nextGuess({ ...rules, palette: [2, 1, 5] }, [])).toThrow('3 colors in rising order');
  expect(() => nextGuess({ ...rules, palette: [1, 2, 12] }, [])).toThrow('colors run from 0 to 11');
  const rows = [{ guess: [0, 1], black: 0, white: 0 }];
  expect(() => nextGuess({ ...rules, palette: [1, 2, 11] }, rows)).toThrow('the palette is 1, 2, 11');
});

test.each(languages())('rows that the solver writes in %s are read back without a question', (language) => {
  const [random, names] = [seededRandom(6), colorNames({ language })];
  for (const _ of range(Number(process.env.GAMES ?? 30))) {
    const { rules, rows } = randomGame(random, 3 + below(4, random), 6);
    const some = rows.slice(below(3, random));
    const text = formatRows(some, { ...rules, notation: pick(NOTATIONS, random) }, { names });
    expect(
      readNotes(text, {}, { names }).map((notes) => notes.rows),
      text,
    ).toEqual([some]);
  }
});
