import { describe, expect, test, vi } from 'vitest';
import { playerWith, randomHabits } from '../../../../bench/arena/family.js';
import { interval, playGame, seriesOutcome } from '../../../../bench/arena/match.js';
import { PLAYERS } from '../../../../bench/arena/players.js';
import { beliefOf } from '../../../../src/games/davinci/engine/bots/belief.js';
import { FEATURES } from '../../../../src/games/davinci/engine/bots/endings.js';
import { MIXES } from '../../../../src/games/davinci/engine/bots/mixes.js';
import { STYLES } from '../../../../src/games/davinci/engine/bots/styles.js';
import { SITUATIONS, WAY, WAYS } from '../../../../src/games/davinci/engine/bots/ways.js';
import { NETWORKS } from '../../../../src/games/davinci/engine/bots/weights.js';
import { advise, chooseMove, tileOdds, viewOf } from '../../../../src/games/davinci/engine/index.js';
import { rankOf } from '../../../../src/games/davinci/engine/tiles.js';
import { range } from '../../../../src/util/lists.js';
import { seededRandom } from '../../../../src/util/random.js';
import { checkBots, checkSecrecy } from './bot-checks.js';
import { after, dealt, draw, guess, messyGame, moverView, stop } from './helpers.js';

const start = dealt(['B1 B4 W7 W10', 'B0 W0 B8 W11'], 'B7 W4');

describe('bots and advice', () => {
  test('are legal in any position and never repeat a miss; only easy, or the expert as a bluff, names what cannot be', () => {
    const met = new Set(range(12).flatMap(checkBots));
    expect([...met].sort()).toEqual(['again', 'draw', 'guess', 'place', 'reveal']);
  });

  test('are the same, like the views, in two games that differ only in what the seat cannot see', () => {
    expect(range(12).reduce((twins, seed) => twins + checkSecrecy(seed), 0)).toBeGreaterThan(20);
  });

  test("the expert's move does not depend on what it was asked before, for any seat", async () => {
    const views = range(6).flatMap((seed) => messyGame(seed).slice(0, -1).map(moverView));
    const moves = (choose: typeof chooseMove, some: typeof views) =>
      some.map((view) => choose(view, 'expert', seededRandom(7)));
    vi.resetModules();
    const fresh = await import('../../../../src/games/davinci/engine/bots/choose.js');
    expect(moves(fresh.chooseMove, views.toReversed()).toReversed()).toEqual(moves(chooseMove, views));
  });

  test('the expert bluffs now and then against a reader, and the coach in its place does not', () => {
    let bluffs = 0;
    const watched = (view, random) => {
      const move = PLAYERS.expert(view, random);
      const isHonest = (it) =>
        it.type !== 'guess' || tileOdds(view).odds[it.seat][it.position].some(({ face }) => face === it.face);
      if (isHonest(move)) return move;
      bluffs += 1;
      expect(isHonest(advise(view).move)).toBe(true);
      return move;
    };
    const reader = playerWith({ odds: 'reading', noise: 0, bluffs: 0, stopsBelow: 0.4 });
    // About one game in fifty has a bluff.
    for (const seed of [78, 86, 127]) playGame([watched, reader], false, seed);
    expect(bluffs).toBeGreaterThan(0);
  });

  test('normal does not look for a tile that its opponent has named, however good the odds', () => {
    const view = viewOf(
      after(start, draw('black'), guess(1, 3, 11), stop, draw('white'), guess(0, 0, 0), draw('black')),
      0,
    );
    expect(tileOdds(view).odds[1][0][0]).toMatchObject({ face: 0 });
    expect(tileOdds(view).odds[1][0][0].probability).toBeGreaterThan(0.5);
    expect(range(30).map((seed) => chooseMove(view, 'normal', seededRandom(seed)))).not.toContainEqual(guess(1, 0, 0));
  });

  test('the coach takes a certain tile, and every bot that counts finishes a won game', () => {
    const certain = after(start, draw('black'), guess(1, 1, 0));
    expect(advise(viewOf(certain, 0))).toEqual({
      move: guess(1, 0, 0),
      guess: { seat: 1, position: 0, face: 0, probability: 1 },
      estimate: 1,
    });
    const won = viewOf(after(certain, guess(1, 2, 8), guess(1, 3, 11)), 0);
    for (const level of ['normal', 'expert'] as const) expect(chooseMove(won, level, () => 0)).toEqual(guess(1, 0, 0));
  });

  test('the expert doubts that an opponent holds a tile that they named, but does not rule it out', () => {
    const view = viewOf(after(start, draw('black'), guess(1, 3, 11), stop, draw('white'), guess(0, 0, 0)), 0);
    const { worlds } = beliefOf(view, seededRandom(1));
    const holding = worlds.filter(({ ranks }) => ranks[0] === rankOf('black', 0));
    const belief = holding.reduce((sum, { weight }) => sum + weight, 0);
    expect(tileOdds(view).odds[1][0][0].probability).toBeGreaterThan(0.5);
    expect(belief).toBeGreaterThan(0);
    expect(belief).toBeLessThan(0.3);
  });

  test('the networks fit their inputs', () => {
    expect(new Set([...NETWORKS.duel, ...NETWORKS.crowd].map((unit) => unit.length))).toEqual(new Set([FEATURES + 2]));
  });

  test('each style has a mix of ways for each situation, and may blunder in all of them', () => {
    expect(MIXES.map((mixes) => mixes.length)).toEqual(STYLES.map(() => SITUATIONS));
    for (const mix of MIXES.flat()) {
      expect(mix).toHaveLength(WAYS);
      expect(mix[WAY.blunder]).toBeGreaterThan(0);
    }
  });

  test('refuse a view that is not on turn, and an unknown level', () => {
    expect(() => chooseMove(viewOf(start, 1), 'easy', Math.random)).toThrow(/turn of seat 0/);
    expect(() => advise(viewOf(start, null))).toThrow(/turn of seat 0/);
    expect(() => chooseMove(viewOf(start, 0), 'hard' as never, Math.random)).toThrow(/not hard/);
    expect(() => chooseMove(start as never, 'easy', Math.random)).toThrow(/Expected a view/);
  });
});

describe('the arena', () => {
  test.each([
    ['normal', 'easy'],
    ['expert', 'greedy'],
  ] as const)('%s beats %s', (better, worse) => {
    const wins = range(60).filter(
      (game) => seriesOutcome([PLAYERS[better], PLAYERS[worse]], false, 1, game).winner === 0,
    );
    expect(interval(wins.length, 60)[0]).toBeGreaterThan(0.5);
  });

  test('rotates the seats over each deal', () => {
    const winners = range(3).map((game) => seriesOutcome(Array(3).fill(PLAYERS.greedy), false, 1, game).winner);
    expect(winners.sort()).toEqual([0, 1, 2]);
  });

  test('holds a whole kind of player and the heavy bluffers out of training', () => {
    const members = (part) => range(200).map((seed) => randomHabits(part, seededRandom(seed)));
    const isNew = ({ odds, bluffs }) => odds === 'forgetful' || bluffs > 0.3;
    expect(members('trained').filter(isNew)).toEqual([]);
    expect(members('held out').every(isNew)).toBe(true);
    expect(new Set(members('held out').map(({ odds }) => odds)).size).toBe(5);
  });

  test("gives Wilson's interval", () => {
    expect(interval(50, 100).map((edge) => edge.toFixed(4))).toEqual(['0.4038', '0.5962']);
  });
});
