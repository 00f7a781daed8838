import { describe, expect, test } from 'vitest';
import {
  advise,
  type Game,
  leave,
  newGame,
  play,
  timeOut,
  viewOf,
} from '../../../../src/games/davinci/engine/index.js';
import {
  costliestMistakes,
  decisionsOf,
  gameBefore,
  judgeDecision,
  LEAST_MISTAKE,
} from '../../../../src/games/davinci/engine/judging/mistakes.js';
import { recordOf } from '../../../../src/games/davinci/engine/record.js';
import { redeal } from '../../../../src/games/davinci/engine/redeal.js';
import { range } from '../../../../src/util/lists.js';
import { seededRandom } from '../../../../src/util/random.js';
import { twinOf } from '../../../support/screens.js';
import { after, dealt, draw, guess, messyGame, moverView, stop } from './helpers.js';
import { messyPairs, PAIRS } from './pairs-helpers.js';

const GAMES = [0, 1, 2, 3, 4, 5].map((seed) => messyGame(seed)).concat([0, 2].map(messyPairs));
const lastOf = (states: Game[]) => states[states.length - 1];

describe('the costliest mistakes', () => {
  test('are the same in games that differ only in what the seat could not see', () => {
    let compared = 0;
    for (const [seed, states] of GAMES.entries()) {
      const game = states[Math.floor(states.length * 0.7)];
      const seat = viewOf(game, null).toMove;
      // A swap of tiles could change what the partner has tossed.
      const random = seededRandom(seed);
      const twin = viewOf(game, null).pairs ? redeal(game, random) : twinOf(game, seat, random);
      if (!twin) continue;
      const mistakes = costliestMistakes(game, seat);
      expect(costliestMistakes(twin, seat)).toEqual(mistakes);
      compared += mistakes.length;
    }
    expect(compared).toBeGreaterThan(5);
  });

  test('do not depend on whether a guess hit, or on what came after', () => {
    const poor = guess(1, 0, 6);
    const [lucky, unlucky] = ['B6 B9 B10 B11', 'B2 B9 B10 B11'].map((row) =>
      after(dealt(['B0 W4 W7 W10', row], 'W1'), draw('white'), poor),
    );
    expect([lucky, unlucky].map((game) => viewOf(game, 0).phase)).toEqual(['again', 'draw']);
    expect(costliestMistakes(lucky, 0)).toMatchObject([{ made: { move: poor } }]);
    expect(costliestMistakes(leave(unlucky, 1, seededRandom(1)), 0)).toEqual(costliestMistakes(lucky, 0));
  });

  test('are the three largest costs, and never a small one', () => {
    const costs = GAMES.flatMap((states) => {
      const game = lastOf(states);
      const all = decisionsOf(game, 0).map(({ view, move }) => judgeDecision(view, move).cost);
      const largest = all.filter((cost) => cost >= LEAST_MISTAKE).sort((a, b) => b - a);
      expect(costliestMistakes(game, 0).map(({ cost }) => cost)).toEqual(largest.slice(0, 3));
      return all;
    });
    expect(costs.some((cost) => cost > 0 && cost < LEAST_MISTAKE)).toBe(true);
    expect(costs.filter((cost) => cost >= LEAST_MISTAKE).length).toBeGreaterThan(10);
  });

  test.each([{ players: 2, jokers: false }, { players: 4, jokers: true }, PAIRS])(
    'never include a move of the coach, with %j',
    (options) => {
      let game = newGame(options, seededRandom(3));
      while (viewOf(game, null).phase !== 'over') game = play(game, advise(moverView(game)).move);
      const decisions = range(options.players).flatMap((seat) => decisionsOf(game, seat));
      expect(decisions.length).toBeGreaterThan(5);
      for (const { view, move } of decisions) expect(judgeDecision(view, move).cost).toBe(0);
    },
  );

  test('count a reveal of the wrong tile', () => {
    const { view, move } = decisionsOf(lastOf(messyGame(439)), 0).find(({ step }) => step === 48);
    const { advised, cost } = judgeDecision(view, move);
    expect([move.type, advised.move.type]).toEqual(['reveal', 'reveal']);
    expect(cost).toBeGreaterThan(LEAST_MISTAKE);
  });

  test('count a stop before the last tile, when that is certain', () => {
    // Each misses once, and the opponent has opened all but one of the viewer's tiles.
    const start = after(
      dealt(['B1 B4 W7 W10', 'B2 B3 W3 W4'], 'W11 B11 W1'),
      ...[draw('white'), guess(1, 0, 0), draw('black'), guess(0, 0, 1), guess(0, 1, 4), guess(0, 2, 7), guess(0, 3, 9)],
    );
    const game = after(start, draw('white'), guess(1, 0, 2), guess(1, 2, 3), guess(1, 3, 4), stop);
    const mistake = costliestMistakes(game, 0).find(({ made }) => made.move.type === 'stop');
    expect(mistake.advised).toMatchObject({ move: guess(1, 1, 3), odds: 1 });
    expect(mistake.advised.winChance).toBeGreaterThan(0.95);
    const byClock = timeOut(gameBefore(game, mistake.step), seededRandom(1));
    expect(decisionsOf(byClock, 0).map(({ move }) => move.type)).toEqual(Array(4).fill('guess'));
  });

  test('leave out what a bot played for someone who had left a pair', () => {
    const states = messyPairs(0);
    const { view, step } = decisionsOf(lastOf(states), 0)[0];
    const left = leave(gameBefore(lastOf(states), step), 0, seededRandom(1));
    expect(decisionsOf(play(left, advise(view).move), 0)).toEqual([]);
  });
});

test('a new deal looks the same to the seat to move, and changes what it cannot see', () => {
  const random = seededRandom(1);
  const positions = GAMES.flatMap((states) => states.slice(0, -1).filter((_, index) => index % 3 === 0));
  const changed = positions.filter((game) => {
    const again = redeal(game, random);
    expect(moverView(again)).toEqual(moverView(game));
    return String(recordOf(again).rows) !== String(recordOf(game).rows);
  });
  expect(changed.length).toBeGreaterThan(positions.length / 2);
});
