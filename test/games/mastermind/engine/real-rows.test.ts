import { describe, expect, test } from 'vitest';
import {
  countCandidates,
  formatCode,
  formatRows,
  likelyBoards,
  listCandidates,
  parseCode,
  parseRows,
} from '../../../../src/games/mastermind/engine/index.js';
import { readNotes } from '../../../../src/games/mastermind/engine/notes.js';
import { refusal } from '../../../support/typing.js';
import { CLASSIC, MAIN } from './helpers.js';

// Rows in the forms that players use in public. The counts are by enumeration.

const written = ({ rows }) => rows.map(({ guess, black, white }) => `${formatCode(guess)} ${black}${white}`).join(', ');
const readings = (text, known = {}, options = {}) => readNotes(text, known, options).map(written);
const refused = (text, known = {}, options = {}) => refusal((it) => readNotes(it, known, options), text);

const LOG = ['1234 -> 0 bulls 1 cows', '5678 -> 0 bulls 1 cows', '2590 -> 0 bulls 4 cows', '0952 -> 2 bulls 2 cows'];
const LOCK =
  '159: one digit is correct and well placed; 137: one digit is correct but wrongly placed; ' +
  '924: two digits are correct but wrongly placed; 568: nothing is correct; 260: nothing is correct';

describe('without a question', () => {
  test.each([
    ['1: 🔴🟠🟡🟢|🔴⚪ 2: 🔵🟢🔴🟠|🔴⚪⚪ 3: 🟡🟡🟣🔴|🔴⚪', 3],
    [
      'rot gelb lila braun 1 schwarz 1 weiß; braun blau grün lila 2 schwarz 1 weiß; rot lila grün gelb 0 schwarz 1 weiß',
      ['8151'],
    ],
    ['1234 2-; 5678 1-; 9025 1-', 147],
    ['1122 0A0B; 9341 1A0B; 0235 1A2B; 8956 0A1B', ['7305']],
    [
      'red red green green 2b0w; blue yellow white black 0b2w; black white red green 1b3w; white black green red 1b3w',
      2,
    ],
    ['0011 1b1w; 2233 0b1w; 4450 1b1w; 0204 2b2w', ['0402'], { colors: 6 }],
    ['123 0; 406 +1 -2; 645 +1 -1; 784 +1', ['604']],
    [LOG.map((row, index) => `Guess ${index + 1}: ${row}`).join('\n'), ['9052', '0925']],
    [LOG.map((row, index) => `Guess ${index + 1}: ${row}`).join(' '), ['9052', '0925']],
    [LOG.join('\n').replaceAll(' -> ', '\n'), ['9052', '0925']],
    ['123 Bagels; 450 Pico Pico; 705 Fermi Pico Pico; 567 Fermi Fermi', ['507']],
    [LOCK, ['349', '479', '749']],
  ])('%j leaves %j', (text, expected, known = {}) => {
    expect(readings(text, known)).toHaveLength(1);
    const [{ board, rows }] = likelyBoards(text, known);
    if (typeof expected === 'number') expect(countCandidates(board, rows)).toBe(expected);
    else expect(listCandidates(board, rows, 9).map(formatCode)).toEqual(expected);
    expect(parseRows(text, board)).toEqual(rows);
    expect(parseRows(formatRows(rows, board), board)).toEqual(rows);
  });

  test.each([
    ['🔴🟢🔵🟡 🔴⚪; 🟣🟣🔵🔵 🔴⚪⚪', '3214 11, 5511 12'],
    ['🔴🟢🔵⚪ ⚫⚪', '321W 11'],
    ['red green blue white 1 2', '321W 12'],
    ['1 2 3 4 2 ⚪', '1234 02'],
    ['1. 1234 1 2. 5612 0 1', '1234 10, 5612 01'],
    ['1234 1 2. 5612 0 1.', '1234 12, 5612 01'],
    ['1234 1A2 5678 0A1B', '1234 12, 5678 01'],
    ['1234 2R1W', '1234 21'],
    ['1234 1/2', '1234 12'],
    ['123 1S 1B 1O', '123 11'],
    ['1234 1E2B', '1234 12'],
    ['1234 1 rouge 2 blancs', '1234 12'],
    ['1234 -2', '1234 02'],
    ['1234 +--; 5678 -; 9012 1+ 2-; 3456 +1-2', '1234 12, 5678 01, 9012 12, 3456 12'],
    ['1-2-3-4 - 1-2', '1234 12'],
    ['- 1234 1 2\n- 5612 0 1', '1234 12, 5612 01'],
    ['• 1234 ●○\n• 5612 ○', '1234 11, 5612 01'],
    ['第1次 1234 1A2B 第2次 5678 0A1B', '1234 12, 5678 01'],
    ['Row 1: 123 1 0\nRow 2: 456 0 1', '123 10, 456 01'],
    ['#7 1234 result: 1 2', '1234 12'],
    ['🟣🟣🔵🔵\n🔴🔴⚪⚪\n🔴🟢🔵🟡\n⚪', '5511 22, 3214 01'],
    ['🔵🔵🔵🔵\n🔴🔴🔴🔴\n🟢🟢🟢🟢 ⚪', '1111 00, 3333 00, 2222 01'],
    ['1234 1 2 -/- 5612 0 1', '1234 12, 5612 01'],
    ['1-2-3-4-1-2-/-5-6-1-2-0-1', '1234 12, 5612 01'],
    ['1234 1b2w… 5612 0 black, 1 white... 3456 1 1...', '1234 12, 5612 01, 3456 11'],
    ['1234 一黑两白', '1234 12'],
    ['614 one digit is right but in the wrong place; 738 all digits are wrong', '614 01, 738 00'],
    ['RGBK 1 2; 12WK 0 1', '321K 12, 12WK 01'],
  ])('%j is %s', (text, rows) => expect(readings(text)).toEqual([rows]));
});

describe('a question', () => {
  test.each([
    ['682 1; 614 1; 206 2; 738 0; 780 1', [['lone count', '1', 'white']], '682 01, 614 01, 206 02, 738 00, 780 01'],
    [
      '1234 XXO; 5612 O',
      [
        ['x', 'XXO', 'black'],
        ['o', 'XXO', 'white'],
      ],
      '1234 21, 5612 01',
    ],
    [
      '1234 1 goed geplaatst 2 fout',
      [
        ['goed_geplaatst', 'goed geplaatst', 'black'],
        ['fout', 'fout', 'white'],
      ],
      '1234 12',
    ],
    ['1234 1N 2B', [['n', 'N', 'black']], '1234 12'],
    [
      '1234 🟩🟨⬛⬛',
      [
        ['🟩', '🟩', 'black'],
        ['🟨', '🟨', 'white'],
        ['⬛', '⬛', 'nothing'],
      ],
      '1234 11',
    ],
    ['1234 ⚫🔴🔴', [['🔴', '🔴', 'white']], '1234 12'],
    ['1234 ●○--', [['-', '--', 'nothing']], '1234 11'],
    ['1234 ••○', [['•', '••', 'black']], '1234 21'],
    ['1. 1234 ●..\n2. 5612 ●.', [['.', '..', 'white']], '1234 12, 5612 11'],
    ['1234 ○*; 5612 ○*', [['*', '*', 'black']], '1234 11, 5612 11'],
    ['1234 # ○', [['#', '#', 'black']], '1234 11'],
    ['1234 constructor', [['constructor', 'constructor', 'nothing']], '1234 00'],
  ])('about the marks of %j is asked once for each', (text, questions, rows) => {
    const marks = {};
    for (const [mark, at, answer] of questions) {
      expect(refused(text, {}, { marks })).toEqual({ type: 'unknown-mark', mark, at });
      marks[mark] = answer;
    }
    expect(readings(text, {}, { marks })).toEqual([rows]);
  });

  test.each(['1234 1 noir; 5612 2B', '1234 2 negros 1 blanco; 5612 2B', '1234 1 preto 1 branco; 5612 2B'])(
    'remains about the B of %j, whose word for white begins with it',
    (text) => expect(refused(text)).toEqual({ type: 'lone-b', at: '2B' }),
  );

  test.each([
    ['🔴🟢🔵🟡🔴⚪', ['3214 11', '32143 01']],
    ['1 2 3 2 ⚪', ['1232 01', '123 02']],
  ])('remains where %j has two readings', (text, rows) => expect(readings(text)).toEqual(rows));
});

describe('a refusal', () => {
  test.each([
    ['12 1 0', { type: 'guess-length', given: 2, at: '12' }],
    ['1234567 1 0', { type: 'guess-length', given: 7, at: '1234567' }],
    ['red green 1 0', { type: 'guess-length', given: 2, at: 'red green' }],
    ['1234 1 2; 🔴🟢🔵🟡🟣 ⚪', { type: 'code-length', pegs: 4, given: 5 }],
    ['1234 1 2; red gren blue red 1 0', { type: 'unknown-peg', at: 'gren' }],
    ['red green blue yelow 1 2', { type: 'unknown-peg', at: 'yelow' }],
    ['red green blue yelow 1b; red red blue blue 1w', { type: 'unknown-peg', at: 'yelow' }],
    ['red green blue yellow purpel 1 black 2 white', { type: 'unknown-peg', at: 'purpel' }],
    ['1234 1 2; 12 34 1 0', { type: 'uneven-guess', at: '12 34' }],
    ['1 2 3 4 1 2\n1 2 3 4 5 1 2', { type: 'too-many-keys', at: '5 1' }],
    ['12345 1 2 1', { type: 'unknown-reply', at: '1 2 1' }],
    ['1234 3 3', { type: 'too-many-keys', pegs: 4, given: 6, at: '3 3' }],
    ['12345', { type: 'no-reply', at: '12345' }],
    ['RGBW 1 2', { type: 'ambiguous-color', word: 'b', colors: [0, 11] }],
    ['red green blue pink 1 0; red cyan grey red 0 0', { type: 'too-many-colors', most: 5, at: 'grey' }, { colors: 5 }],
    ['0126 1 0', { type: 'peg-not-on-board', color: 5 }, { colors: 6 }],
  ])('of %j names its cause', (text, why, known = {}) => expect(refused(text, known)).toMatchObject(why));

  test.each([
    ['2 red 2 blue', CLASSIC],
    ['red 2 blue 2', CLASSIC],
    ['2 red blue green', CLASSIC],
    ['3🔴 2🔵', MAIN],
  ])('meets the guess %j, whose digits may be counts', (text, rules) => {
    expect(refusal((it) => parseCode(it, rules), text)).toEqual({ type: 'counted-colors', at: text });
  });
});
