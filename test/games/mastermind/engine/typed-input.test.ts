import fc from 'fast-check';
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
import { jumbles, RETYPINGS, refusal } from '../../../support/typing.js';
import { board, CLASSIC, code, fitting, MAIN, rounds, row, runs, upTo } from './helpers.js';

const DIGITS = board(4, 10, false);
const named = ({ pegs, colors, repeats, digits }) => `${pegs}x${colors}${repeats ? '' : 'u'}${digits ? ' digits' : ''}`;

describe('a code', () => {
  test.each([
    ['１、２、３、４', '1234'],
    ['RGBY', '3214'],
    ['r g b y', '3214'],
    ['redgreen Blue y', '3214'],
    [':blue_circle::one: :heart: :green_square:', '1132'],
    [':p3nx: :p2u8: <:p0aa:12> :d5zz:', '4316'],
    ['`2` :p3nx: :p2u8: :p0aa: :p5zz: :kb11: :kw22: :kh33: :kh33:', '4316'],
    ['||١٢٣٤||', '1234'],
    ['一二三四', '1234'],
  ])('%s is %s', (text, digits) => expect(parseCode(text, CLASSIC)).toEqual(code(digits)));

  test.each([
    ['RGBYO', MAIN, { type: 'ambiguous-color', word: 'b', colors: [0, 7], at: 'RGBYO' }],
    ['r g y c', CLASSIC, { type: 'peg-not-on-board', color: 8, at: 'c' }],
    ['1 2 3 black', CLASSIC, { type: 'peg-not-on-board', at: 'black' }],
    ['12½', CLASSIC, { type: 'unknown-peg', at: '½' }],
    ['12⑪', CLASSIC, { type: 'unknown-peg', at: '⑪' }],
    ['12?34', CLASSIC, { type: 'unknown-peg', at: '?' }],
    ['123', CLASSIC, { type: 'code-length', pegs: 4, given: 3 }],
    ['1201', DIGITS, { type: 'repeated-peg', color: 0 }],
  ])('%s is refused', (text, rules, why) => expect(refusal((it) => parseCode(it, rules), text)).toMatchObject(why));
});

describe('rows', () => {
  test.each([
    ...['1 2', '1,2', '12', '1b2w', '2w 1b', '1 black 2 white', '1 black, 2 whites', 'B1 W2', 'black: 1 white: 2'],
    ...['●○○', '○●○', '⚫⚪⚪', 'BWW', ':black_circle: :white_circle: :white_circle:', '1● 2○', '🔳1 ⚪2'],
    ...['<:kbx1:1><:kwx2:2><:kwx2:2><:khx3:3>', ':kbx1: 1 :kwx2: 2', '1A2B', '1S 2B', '1스트라이크 2볼', '1H2B'],
    ...['1EAT 2BITE', '1 hit 2 blows', '1B2C', '1 bull 2 cows', '(1, 2)', '-> 1-2', '１ａ２ｂ'],
  ])('%s is 1 black and 2 white', (reply) => {
    for (const guess of ['1234', '1 2 3 4', 'blue green red yellow', '🔵🟩❤️⭐']) {
      for (const separator of ['\n', ';', ' / ', ', ', ' ']) {
        const text = `${guess} ${reply}${separator}${guess} ${reply}`;
        expect(parseRows(text, CLASSIC), text).toEqual([row('1234', 1, 2), row('1234', 1, 2)]);
      }
    }
  });

  test.each([
    ['', []],
    ['1234 OUT; 1235 아웃; 1236 0b; 1245 0', ['1234 0b0w', '1235 0b0w', '1236 0b0w', '1245 0b0w']],
    ['1234 1B; 1235 2w', ['1234 1b0w', '1235 0b2w']],
    ['1234 1B; 1235 2C', ['1234 1b0w', '1235 0b2w']],
    ['1234 1B; 1235 2A', ['1234 0b1w', '1235 2b0w']],
    ['1234 1B; 1235 OUT', ['1234 0b1w', '1235 0b0w']],
    ['1234 1A1B; 1235 2B1W', ['1234 1b1w', '1235 2b1w']],
    ['12341A2B56120A1B', ['1234 1b2w', '5612 0b1w']],
    ['1,2,3,4,1,2,5,6,1,2,0,1', ['1234 1b2w', '5612 0b1w']],
    ['1. 1122 1b\n2) 1 3 4 4 1w\n3 🔵🔵🔵🔵 ●', ['1122 1b0w', '1344 0b1w', '1111 1b0w']],
    ['1234\n1235 ○', ['1234 0b0w', '1235 0b1w']],
  ])('%j is read', (text, rows) => expect(formatRows(parseRows(text, CLASSIC), CLASSIC)).toBe(rows.join('\n')));

  test.each([
    ['1122 1b', { type: 'lone-b', at: '1b' }],
    ['1234 1A1B; 1235 1b1w; 1236 2B', { type: 'lone-b', at: '2B' }],
    ['1122 1 0; 134 1 0', { type: 'code-length', given: 3, at: '134' }],
    ['12345 1 0', { type: 'code-length', given: 5 }],
    ['12341 2', { type: 'code-length', given: 5 }],
    ['1 2 3 1b2w', { type: 'code-length', given: 3, at: '1 2 3' }],
    ['1 2 3 1 2', { type: 'unknown-reply', at: '2' }],
    ['12 34 1 2', { type: 'uneven-guess' }],
    ['1234 1 0; 1235', { type: 'no-reply', at: '1235' }],
    ['1234 1x', { type: 'unknown-mark', at: 'x' }],
    ['1234 good', { type: 'unknown-mark', at: 'good' }],
    ['1234 1w2w', { type: 'unknown-reply', at: '1w2w' }],
    ['1237 1 0', { type: 'peg-not-on-board', color: 6 }],
  ])('%j is refused', (text, why) => expect(refusal((it) => parseRows(it, CLASSIC), text)).toMatchObject(why));

  test('have a limit', () => {
    expect(() => parseRows('1234 1 0;'.repeat(101), CLASSIC)).toThrow('the limit is 100 rows');
  });

  test('the caller may settle a lone B, but not against the text', () => {
    expect(parseRows('1122 1b', CLASSIC, { loneB: 'white' })).toEqual([row('1122', 0, 1)]);
    expect(parseRows('1122 1b; 1123 1w', CLASSIC, { loneB: 'white' })[0]).toEqual(row('1122', 1, 0));
  });

  test('are read back as they were written, however they are typed', () => {
    fc.assert(
      fc.property(
        rounds(() => true, 12),
        fc.constantFrom(...RETYPINGS),
        ({ rules, rows, secret }, retype) => {
          expect(parseRows(retype(formatRows(rows, rules)), rules)).toEqual(rows);
          expect(parseCode(retype(formatCode(secret)), rules)).toEqual(secret);
        },
      ),
      runs(400),
    );
  });

  test('any text is read or refused, and what is read can be written', () => {
    const pieces = '1234 1122 5 1 0 2 12 b w A S out red rgby ● ○ 🔵 :one: :p3nx: :kb00: 1b 2w ⑪'.split(' ');
    let read = 0;
    fc.assert(
      fc.property(jumbles([...pieces, '1234 1 2;', '1234 ']), (text) => {
        refusal((it) => parseCode(it, CLASSIC), text);
        for (const { board, rows } of refusal(likelyBoards, text).read ?? []) {
          expect(parseRows(text, board)).toEqual(rows);
          expect(parseRows(formatRows(rows, board), board)).toEqual(rows);
          read += rows.length;
        }
      }),
      runs(800),
    );
    expect(read).toBeGreaterThan(50);
  });
});

describe('published cases', () => {
  test.each([
    ['1122 1b; 1344 1w; 3526 1b2w; 1462 1b1w', '4x6', ['3632']],
    ['682 1,0; 614 0,1; 206 0,2; 738 0,0; 780 0,1', '3x10u digits', ['042']],
    ['614 아웃 / 573 0S 1B / 830 1S 1B / 302 1S 2B', '3x10u digits', ['320', '032']],
  ])('%s', (text, name, codes) => {
    const [{ board, rows }] = likelyBoards(text);
    expect(named(board)).toBe(name);
    expect(listCandidates(board, rows, 5).map(formatCode)).toEqual(codes);
  });

  test('1A2B', () => expect(countCandidates(DIGITS, parseRows('1234 1A2B, 5678 0A1B', DIGITS))).toBe(108));

  test('B counted with A in it', () => {
    expect(() => parseRows('0732 3A3B', DIGITS)).toThrow('"3A3B" at character 6: a reply has at most 4 keys');
    expect(refusal(likelyBoards, '0732 3A3B')).toEqual({ type: 'too-many-keys', pegs: 4, given: 6, at: '3A3B' });
  });
});

describe('the likeliest board', () => {
  test.each([
    ['1234 1 2', {}, '4x6'],
    ['1234 1A2B', {}, '4x10u digits'],
    ['1278 1 2', {}, '4x10u digits'],
    ['1178 1b2w', {}, '4x8'],
    ['1100 1A0B', {}, '4x10u digits'],
    ['1100 2A1B', {}, '4x10 digits'],
    ['1100 1 0', {}, '4x10 digits'],
    ['123 1S 1B', {}, '3x9u digits'],
    ['91543 0 5', {}, '5x9'],
    ['1 2 3 4 5 1 0', {}, '5x9'],
    ['RGBY ●○', {}, '4x6'],
    ['112233 1 1', {}, '6x6'],
    ['1234 1 2', { colors: 7 }, '4x7'],
    ['1234 1 2', { repeats: false, digits: true }, '4x6u digits'],
  ])('for %s with %j is %s', (text, known, name) => expect(named(likelyBoards(text, known)[0].board)).toBe(name));

  test('is followed by the others on which the text reads', () => {
    expect(likelyBoards('1189 1 0').map(({ board }) => named(board))).toEqual([
      '4x10 digits',
      '4x9',
      '4x10u digits',
      '4x9u digits',
    ]);
  });

  test('a text that reads on none is refused where it reads the furthest', () => {
    expect(refusal(likelyBoards, '11234 1 0; 1234 1 0')).toMatchObject({ type: 'code-length', pegs: 5, at: '1234' });
  });
});

test('the codes listed are those that fit, up to the limit', () => {
  fc.assert(
    fc.property(rounds(upTo(1500), 3), fc.nat(40), ({ rules, rows }, limit) => {
      expect(listCandidates(rules, rows, limit)).toEqual(fitting(rules, rows).slice(0, limit));
    }),
    runs(30),
  );
  expect(listCandidates(board(2, 2), [], Infinity)).toHaveLength(4);
  expect(() => listCandidates(MAIN, [], -1)).toThrow('limit');
});
