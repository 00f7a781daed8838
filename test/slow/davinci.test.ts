import { expect, test, vi } from 'vitest';
import { playerWith, randomHabits } from '../../bench/arena/family.js';
import { interval, seriesOutcome } from '../../bench/arena/match.js';
import { PLAYERS } from '../../bench/arena/players.js';
import { formatPosition, parsePosition } from '../../src/games/davinci/engine/index.js';
import { range, sum } from '../../src/util/lists.js';
import { seededRandom } from '../../src/util/random.js';
import { checkBots, checkSecrecy } from '../games/davinci/engine/bot-checks.js';
import { checkOdds, checkReasons, jokerCalibration, listablePositions } from '../games/davinci/engine/checks.js';

// Some of these take half a minute on an idle core.
vi.setConfig({ testTimeout: 600_000 });

const seeds = (count: number) => range(count).map((index) => 1000 + index);

test('odds, codes and reasons equal plain enumeration on larger positions', () => {
  const positions = listablePositions(seeds(90), 4000);
  expect(positions.length).toBeGreaterThan(500);
  positions.forEach(checkOdds);
  positions.forEach(checkReasons);
});

test('joker odds are calibrated', () => {
  for (const { found, deviations } of jokerCalibration(20_000)) {
    expect(found).toBeGreaterThan(100);
    expect(Math.abs(deviations)).toBeLessThan(3.5);
  }
});

test('joker odds of a typed table, which has lost the order of the draws, come close', () => {
  const bands = jokerCalibration(20_000, (view) => parsePosition(formatPosition(view), view));
  for (const { found, predicted } of bands) expect(Math.abs(found / predicted - 1)).toBeLessThan(0.12);
  const total = (count: 'found' | 'predicted') => sum(bands.map((band) => band[count]));
  expect(Math.abs(total('found') / total('predicted') - 1)).toBeLessThan(0.04);
});

test('bots stay legal and see no secrets', () => {
  seeds(60).forEach(checkBots);
  expect(seeds(60).reduce((twins, seed) => twins + checkSecrecy(seed), 0)).toBeGreaterThan(100);
});

test.each([
  [['greedy'], false, 0.65],
  [['greedy'], true, 0.65],
  [['greedy', 'greedy', 'greedy'], false, 0.35],
  [['varied'], false, 0.62],
] as const)('with 95% confidence, expert against %j (jokers: %s) wins more than %d', (others, jokers, target) => {
  const lineUp = [PLAYERS.expert, ...others.map((name) => PLAYERS[name])];
  const games = others.length === 1 ? 240 : 120;
  const wins = range(games).filter((game) => seriesOutcome(lineUp, jokers, 50_000, game).winner === 0);
  expect(interval(wins.length, games)[0]).toBeGreaterThan(target);
});

test('with 95% confidence, expert wins more than 0.68 against the part of the family that training never met', () => {
  const wins = range(400).filter((game) => {
    const opponent = playerWith(randomHabits('held out', seededRandom(game)));
    return seriesOutcome([PLAYERS.expert, opponent], false, 50_000, game).winner === 0;
  });
  expect(interval(wins.length, 400)[0]).toBeGreaterThan(0.68);
});

test('with 95% confidence, expert wins more than 0.7 against a player who reads its guesses as it reads theirs', () => {
  const reader = playerWith({ odds: 'reading', noise: 0, bluffs: 0, stopsBelow: 0.4 });
  const wins = range(600).filter((game) => seriesOutcome([PLAYERS.expert, reader], false, 50_000, game).winner === 0);
  expect(interval(wins.length, 600)[0]).toBeGreaterThan(0.7);
});

test.each([
  ['normal', 'easy', 0.65, 0.8],
  ['expert', 'normal', 0.65, 0.8],
  ['normal', 'greedy', 0.5, 1],
] as const)('%s beats %s in a share of games from %d to %d', (better, worse, least, most) => {
  const wins = range(2000).filter(
    (game) => seriesOutcome([PLAYERS[better], PLAYERS[worse]], false, 50_000, game).winner === 0,
  );
  expect(wins.length / 2000).toBeGreaterThan(least);
  expect(wins.length / 2000).toBeLessThan(most);
});
