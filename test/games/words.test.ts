import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { spotLabel } from '../../src/games/davinci/screens/tiles.js';
import { findSpot, readFace, tileChoices } from '../../src/games/davinci/screens/typed-guess.js';
import { davinci } from '../../src/games/davinci/table/ruleset.js';
import { parseRows } from '../../src/games/mastermind/engine/index.js';
import { mastermindModule } from '../../src/games/mastermind/index.js';
import { readCode } from '../../src/games/mastermind/screens/faults.js';
import { drawRows } from '../../src/games/mastermind/screens/grid.js';
import { pegs } from '../../src/games/mastermind/screens/pegs.js';
import { PRESETS } from '../../src/games/mastermind/table/boards.js';
import { labelOf, nameOf } from '../../src/kit/person.js';
import { percent } from '../../src/kit/words.js';
import { daVinciStateOf, LOOKS, peopleNamed, READER, tableView } from '../support/screens.js';
import { dealt } from './davinci/engine/helpers.js';

const [, unicode] = LOOKS;

function complaint(read) {
  try {
    return read();
  } catch (error) {
    return error.explain(READER);
  }
}

describe('a typed code', () => {
  test.each([
    '12345',
    ' 1 2 3 4 5 ',
    '1,2,3,4,5',
    '1, 2, 3, 4, 5.',
    '1-2-3-4-5',
    '`12345`',
    '１２３４５',
    'Blue GREEN red, yellow purple',
    'blue 2 red 45',
    '🔵🟩❤️⭐🍇',
    '🔵 🟢 🔴 🟡 🟣',
    '1️⃣2️⃣3️⃣4️⃣5️⃣',
  ])('%s is read', (text) => {
    expect(readCode(READER, text, PRESETS.main)).toEqual([0, 1, 2, 3, 4]);
  });

  test('is read from the pegs and rows as any board draws them, also as Discord copies them', () => {
    const named = mastermindModule.pictures.map(({ id, stem }) => [id, { name: `${stem}z9`, id: '123' }]);
    const art = { ...unicode, style: 'art', art: new Map(named) };
    const copied = (text: string) => text.replace(/<(:\w+:)\d+>/g, '$1 ').replace(/[#`*]/g, '');
    const codes = [
      [0, 1, 2, 3],
      [4, 5, 6, 7],
      [9, 8, 0, 1],
    ];
    const rows = codes.map((guess, index) => ({ guess, black: index, white: index % 2 }));
    for (const rules of [PRESETS['bulls-and-cows'], { pegs: 4, colors: 10, repeats: true }]) {
      for (const look of [art, unicode]) {
        const drawn = drawRows(look, rules, rows);
        for (const retype of [String, copied]) {
          for (const code of codes) expect(readCode(READER, retype(pegs(look, rules, code)), rules)).toEqual(code);
          expect(parseRows(retype(drawn), rules)).toEqual(rows);
          expect(parseRows(retype(drawn).replaceAll('\n', ' '), rules)).toEqual(rows);
          if (look !== art) continue;
          expect(
            retype(drawn)
              .split('\n')
              .map((line) => readCode(READER, line, rules)),
          ).toEqual(codes);
          expect(parseRows(retype(drawn).split('\n')[2], rules)).toEqual([rows[2]]);
        }
      }
    }
  });

  test.each([
    ['', 'main', '5 pegs, and that has 0'],
    ['123456', 'main', '5 pegs, and that has 6'],
    ['12340', 'main', '“0” is not on this board, which uses the digits 1 to 9'],
    ['1 2 3 pink', 'classic', '“pink” is not on this board, which uses the digits 1 to 6'],
    ['1 2 3 4 *', 'main', 'cannot read “\\*”'],
    ['1 2 3 4 constructor', 'main', 'cannot read “constructor”'],
    ['rgbyo', 'main', '“B” could be blue or brown'],
    ['1201', 'bulls-and-cows', '1 can be used only once'],
  ])('“%s” is refused with its cause', (text, preset, cause) => {
    expect(complaint(() => readCode(READER, text, PRESETS[preset]))).toContain(cause);
  });
});

describe('a typed tile', () => {
  const people = peopleNamed(['Alice', 'Bob', 'Bo Peep']);
  const { view } = tableView(
    davinci,
    daVinciStateOf(dealt(['B0 B1 B2 B3', 'W0 W1 W2 W3', 'B4 B5 B6 B7']), people),
    people[0].id,
  );

  test.each([
    ['2C', 1, 2],
    ['bob c', 1, 2],
    ['ＢＯＢ、Ａ', 1, 0],
    ['||٣b||', 2, 1],
    ['**Bob** :regional_indicator_d:', 1, 3],
    ['Bob’s D', 1, 3],
    ["bo peep's a", 2, 0],
    ['Bo Peep’s B · black · 5 (30%), 6 (20%) …', 2, 1],
  ])('%s is found', (text, seat, position) => {
    expect(findSpot(READER, view, text)).toEqual({ seat, position });
  });

  test.each(['C', 'Bo C', 'Bob', 'Bob E', 'Alice A', '1A', '4A', ''])('“%s” is not guessed at', (text) => {
    expect(findSpot(READER, view, text)).toBeUndefined();
  });

  test.each([
    ['Bob b', ['Bob’s B']],
    ['bo peep b', ['Bo Peep’s B', 'Bo Peep’s A', 'Bo Peep’s C', 'Bo Peep’s D']],
    ['Bob’s', ['Bob’s A', 'Bob’s B', 'Bob’s C', 'Bob’s D']],
    ["peep's c", ['Bo Peep’s C']],
  ])('%s is completed with its own tile first, by a value that names its owner', (text, first) => {
    const values = tileChoices(READER, view, text).map(({ value }) => value);
    expect(values.slice(0, first.length)).toEqual(first);
    for (const value of values) expect(spotLabel(READER, view, findSpot(READER, view, value))).toBe(value);
  });

  test('a letter after a name is not taken for the start of that name', () => {
    expect(tileChoices(READER, view, 'peep p')).toEqual([]);
  });

  test('takes a number or the joker', () => {
    expect(['0', ' 11 ', '7 · 33%', 'JOKER', '||5||'].map((text) => readFace(READER, text))).toEqual([
      0,
      11,
      7,
      'joker',
      5,
    ]);
    for (const text of ['12', '-1', '1.5', ''])
      expect(complaint(() => readFace(READER, text))).toContain('not a number from 0 to 11');
  });
});

test('rounding shows 0% and 100% only for what is impossible or certain', () => {
  expect([0, 1e-9, 0.004, 0.005, 0.994, 0.995, 1 - 1e-9, 1].map((share) => percent(READER, share))).toEqual([
    '0%',
    '<1%',
    '<1%',
    '1%',
    '99%',
    '>99%',
    '>99%',
    '100%',
  ]);
});

test('any name becomes one line of well-formed text without live markup', () => {
  const piece = fc.oneof(
    fc.constantFrom('@everyone', '<@1>', '**', '\\', '\n# ', '||', '\u202e', 'https://a.b', '😀'),
    fc.string({ unit: 'binary' }),
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const person = { id: '1', name: pieces.join('') };
      const unescaped = nameOf(READER, person).replace(/\\./g, '');
      expect(unescaped).not.toMatch(/[*_~`|<>[\]#:\\\n\u202a-\u202e]|@(?!\u200b)|\p{Surrogate}/u);
      expect(labelOf(READER, person)).toMatch(/^.{1,34}$/);
    }),
    { seed: 1, numRuns: 500 },
  );
});
