import { expect, test, vi } from 'vitest';
import { interval, pairsOutcome } from '../../bench/arena/match.js';
import { PLAYERS } from '../../bench/arena/players.js';
import { range, sum } from '../../src/util/lists.js';
import { checkOdds, checkReasons } from '../games/davinci/engine/checks.js';
import { checkPairsBots, checkTossSecrecy, listableViews } from '../games/davinci/engine/pairs-checks.js';

vi.setConfig({ testTimeout: 600_000 });

const seeds = (count: number) => range(count).map((index) => 1000 + index);
const series = (names: (keyof typeof PLAYERS)[], games: number) =>
  range(games).map((game) =>
    pairsOutcome(
      names.map((name) => PLAYERS[name]),
      50_000,
      game,
    ),
  );

test('odds, codes and reasons with tossed tiles equal plain enumeration on larger positions', () => {
  const views = listableViews(seeds(20), 15);
  expect(views.length).toBeGreaterThan(100);
  views.forEach(checkOdds);
  views.forEach(checkReasons);
});

test('bots in pairs stay legal, and a tossed number reaches one seat', () => {
  seeds(30).forEach(checkPairsBots);
  expect(seeds(30).flatMap(checkTossSecrecy).length).toBeGreaterThan(200);
});

test.each([
  ['expert', 'greedy', 0.6],
  ['expert', 'normal', 0.65],
  ['normal', 'easy', 0.65],
] as const)('with 95% confidence, a pair of %s against a pair of %s wins more than %d', (better, worse, target) => {
  const wins = series([better, worse], 400).filter(({ winner }) => winner === 0);
  expect(interval(wins.length, 400)[0]).toBeGreaterThan(target);
});

test.each(['easy', 'normal'] as const)('a game of four %s bots goes round the table twice on average', (level) => {
  expect(sum(series([level, level], 400).map(({ turns }) => turns)) / 400).toBeGreaterThan(8);
});
