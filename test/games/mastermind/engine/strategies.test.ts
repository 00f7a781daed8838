import { readdirSync, statSync } from 'node:fs';
import { expect, it } from 'vitest';
import { replayAll } from '../../../../bench/mastermind/replay.js';
import { assetPath } from '../../../../src/util/assets.js';
import { sum } from '../../../../src/util/lists.js';
import { board } from './helpers.js';

it.each([
  { rules: board(5, 9), found: 59_049, total: 339_237, worst: 7 },
  { rules: board(5, 8), found: 32_768, total: 178_313, worst: 7 },
  { rules: board(4, 6), found: 1296, total: 5626, worst: 5 },
  { rules: board(4, 10, false), found: 5040, total: 26_274, worst: 7 },
  { rules: board(3, 9, false), found: 504, total: 2337, worst: 6 },
])('finds all $found secrets in $total guesses, $worst at most', ({ rules, ...expected }) => {
  expect(replayAll(rules)).toEqual(expected);
});

it('stores them in under 1 MB', () => {
  const files = readdirSync(assetPath('strategies'));
  expect(files).toHaveLength(5);
  expect(sum(files.map((file) => statSync(assetPath('strategies', file)).size))).toBeLessThan(1_000_000);
});
