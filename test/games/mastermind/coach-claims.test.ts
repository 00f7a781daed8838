import fc from 'fast-check';
import { expect, test } from 'vitest';
import { certainties, suggestion } from '../../../src/games/mastermind/engine/hints.js';
import { reviewRows } from '../../../src/games/mastermind/engine/review.js';
import { fits } from '../../../src/games/mastermind/engine/rules.js';
import { certainLines, reviewedRows, suggestionLines } from '../../../src/games/mastermind/screens/coach.js';
import { sum } from '../../../src/util/lists.js';
import { checkSentences, IN_WORDS, inDigits } from './claims.js';
import { board, code, fitting, plainSizes, rounds, row, runs, upTo } from './engine/helpers.js';

// Each test reads the English sentences back, and checks what they claim against every code that fits.

const positions = rounds((rules) => upTo(1300)(rules) && rules.pegs > 2, 6);
const timesIn = (secret, digit) => secret.filter((color) => color === code(digit)[0]).length;

test('a suggestion that cannot be the code claims no advantage that it lacks', () => {
  const rules = board(3, 9, false);
  const rows = [row('123', 0, 2), row('128', 0, 1)];
  expect(suggestionLines(IN_WORDS, inDigits(rules), suggestion(rules, rows))).toBe(
    'Try 4, 5, 1 (`451`)\nIt cannot be the code, but its reply will narrow the search. ' +
      `Whatever the reply, at most ${Math.max(...plainSizes(fitting(rules, rows), code('451')))} codes will then fit.`,
  );
});

test('every sentence of a hint is true', () => {
  const unmet = checkSentences((read) =>
    fc.assert(
      fc.property(positions, ({ rules, rows }) => {
        const codes = fitting(rules, rows);
        const shown = inDigits(rules);
        const suggested = suggestionLines(IN_WORDS, shown, suggestion(rules, rows));
        const guess = code(/`(\d+)`/.exec(suggested)[1]);
        const isPossible = rows.every((one) => fits(guess, one));
        const mostLeft = Math.max(...plainSizes(codes, guess));
        const isCertain = (holds) => codes.every(holds) || !codes.some(holds);
        read(`${certainLines(IN_WORDS, shown, certainties(rules, rows))}\n${suggested}`, {
          'In the code: (.+)': (list) =>
            [...list.matchAll(/(\d)(?: \(at least (\d) times\))?/g)].every(([, digit, least = 1]) =>
              codes.every((secret) => timesIn(secret, digit) >= least),
            ),
          'Not in the code: (.+)': (list) =>
            list.match(/\d/g).every((digit) => codes.every((secret) => timesIn(secret, digit) === 0)),
          'Place (\\d) is (\\d)': (place, digit) => codes.every((secret) => secret[place - 1] === code(digit)[0]),
          'No digit is certain to be in, out or placed yet\\.': () =>
            ![...'1234567890'.slice(0, rules.colors)].some((digit) => isCertain((it) => timesIn(it, digit) > 0)),
          'Try (.+) \\(.+': (pegs) => String(code(pegs.replace(/\D/g, ''))) === String(guess),
          'It could be the code\\.': () => isPossible,
          'It cannot be the code, but its reply will narrow the search\\.': () =>
            !isPossible && mostLeft < codes.length,
          'Whatever the reply, only one code will then fit\\.': () => mostLeft === 1,
          'Whatever the reply, at most (\\d+) codes will then fit\\.': (most) => mostLeft === Number(most),
        });
      }),
      runs(150),
    ),
  );
  expect(unmet).toEqual([]);
});

test('every sentence of a review is true', () => {
  const unmet = checkSentences((read) =>
    fc.assert(
      fc.property(positions, ({ rules, rows: misses, secret }) => {
        const rows = [...misses.slice(0, 4), { guess: secret, black: rules.pegs, white: 0 }];
        const { text } = reviewedRows(IN_WORDS, inDigits(rules), reviewRows(rules, rows), 1, String);
        const [, ...reviewed] = text.split('\n\n');
        expect(reviewed).toHaveLength(rows.length);
        for (const [index, paragraph] of reviewed.entries()) read(paragraph, claimsOfRow(rules, rows, index));
      }),
      runs(80),
    ),
  );
  expect(unmet).toEqual([]);
});

function claimsOfRow(rules, rows, index) {
  const { guess, black, white } = rows[index];
  const [before, after] = [fitting(rules, rows.slice(0, index)), fitting(rules, rows.slice(0, index + 1))];
  const isWin = black === rules.pegs;
  const numberOf = (text) => Number(text.replaceAll(',', ''));
  const averageLeft = (played) => sum(plainSizes(before, played).map((size) => size * size)) / before.length;
  const isRounded = (text, exact) =>
    Math.abs(numberOf(text) - exact) <= 0.5001 / 10 ** (text.split('.')[1]?.length ?? 0);
  const left = isWin ? 0 : after.length;
  const sizes = plainSizes(before, guess);
  const worse = sum(sizes.filter((size) => size > left));
  const better = before.length - sum(sizes.filter((size) => size >= left)) - Number(isWin);
  return {
    'Row (\\d) · found among (\\S+) codes?': (number, count) =>
      isWin && number - 1 === index && numberOf(count) === before.length,
    'Row (\\d) · (\\S+) codes? to (\\S+)': (number, from, to) =>
      !isWin && number - 1 === index && numberOf(from) === before.length && numberOf(to) === after.length,
    '([\\d, ]+) · (\\d) black, (\\d) white': (pegs, ...keys) =>
      String([code(pegs.replace(/\D/g, '')), keys]) === String([guess, black, white]),
    'Skill \\S+%(?: · ordinary luck)?': () => true,
    'Skill \\S+% · (?:very )?lucky': () => worse > better,
    'Skill \\S+% · (?:very )?unlucky': () => better > worse,
    'Better: (.+), the only code left\\.': (pegs) => !isWin && String(before) === String(code(pegs.replace(/\D/g, ''))),
    'Better: (.+), which on average leaves (\\S+) codes instead of (\\S+)\\.': (pegs, fewer, own) =>
      isRounded(fewer, averageLeft(code(pegs.replace(/\D/g, '')))) &&
      isRounded(own, averageLeft(guess)) &&
      numberOf(fewer) < numberOf(own),
    'Could not be the code: row (\\d) rules it out\\.': (number) => number <= index && !fits(guess, rows[number - 1]),
    'From here the code was certain\\.': () => after.length === 1 && before.length > 1,
  };
}

test('a better guess that is only a little better shows enough decimals to tell', () => {
  const reviewed = { ...row('123', 0, 1), before: 9, after: 2, expected: 1.54, skill: 0.9, luck: 0.5 };
  const review = { rows: [{ ...reviewed, better: { guess: code('456'), expected: 1.46 } }] };
  expect(reviewedRows(IN_WORDS, board(3, 9), review, 1, String).text).toContain('leaves 1.46 codes instead of 1.54');
});
