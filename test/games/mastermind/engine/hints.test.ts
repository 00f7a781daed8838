import fc from 'fast-check';
import { expect, it } from 'vitest';
import { certainties, suggestion } from '../../../../src/games/mastermind/engine/hints.js';
import { nextGuess } from '../../../../src/games/mastermind/engine/next-guess.js';
import { range } from '../../../../src/util/lists.js';
import { CLASSIC, code, fitting, isDeeplyFrozen, rounds, row, runs, upTo } from './helpers.js';

it('says what is in, out and placed', () => {
  const known = certainties(CLASSIC, [row('1111', 2, 0), row('1122', 2, 0), row('2222', 0, 0)]);
  expect(known).toEqual({
    left: 16,
    present: [{ color: 0, atLeast: 2 }],
    absent: [1],
    placed: [
      { position: 0, color: 0 },
      { position: 1, color: 0 },
    ],
  });
  expect(isDeeplyFrozen(known)).toBe(true);
});

it('says all that the fitting codes have in common, and nothing else', () => {
  fc.assert(
    fc.property(rounds(upTo(1500), 5), ({ rules, rows, secret }) => {
      const codes = fitting(rules, rows);
      const counts = (color) => codes.map((other) => other.filter((peg) => peg === color).length);
      const colors = range(rules.colors);
      expect(certainties(rules, rows)).toEqual({
        left: codes.length,
        present: colors
          .map((color) => ({ color, atLeast: Math.min(...counts(color)) }))
          .filter(({ atLeast }) => atLeast),
        absent: colors.filter((color) => Math.max(...counts(color)) === 0),
        placed: secret
          .map((color, position) => ({ position, color }))
          .filter(({ position, color }) => codes.every((other) => other[position] === color)),
      });
    }),
    runs(80),
  );
});

it('has nothing to say when no code fits', () => {
  const rows = [row('1111', 0, 0), row('1111', 1, 0)];
  expect(certainties(CLASSIC, rows)).toEqual({ left: 0, present: [], absent: [], placed: [] });
  expect(suggestion(CLASSIC, rows)).toBeUndefined();
});

it('suggests a probe when trying the codes in turn would be slower', () => {
  const rows = [row('1111', 3, 0), row('1112', 3, 0)];
  expect(suggestion(CLASSIC, rows)).toEqual({ guess: nextGuess(CLASSIC, rows), possible: false, mostLeft: 2 });
  expect(suggestion(CLASSIC, [...rows, row('3455', 0, 0)])).toEqual({
    guess: code('1116'),
    possible: true,
    mostLeft: 0,
  });
});
