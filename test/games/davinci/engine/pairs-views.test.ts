import { describe, expect, test } from 'vitest';
import { interval, pairsOutcome } from '../../../../bench/arena/match.js';
import { PLAYERS } from '../../../../bench/arena/players.js';
import { advise, chooseMove, exposure, tileOdds, viewOf } from '../../../../src/games/davinci/engine/index.js';
import { range } from '../../../../src/util/lists.js';
import { seededRandom } from '../../../../src/util/random.js';
import { checkOdds, checkReasons } from './checks.js';
import { after, guess, moverView, nameOf } from './helpers.js';
import { checkPairsBots, checkTossSecrecy, listableViews } from './pairs-checks.js';
import { dealtPairs, stake, toss } from './pairs-helpers.js';

const start = dealtPairs(['B0 W1 B4 W5 B8 W9', 'W0 B1 W4 B5 W8 B9', 'B2 W3 B6 W7 B10 W11', 'W2 B3 W6 B7 W10 B11']);
const staked = after(start, toss(2), stake(1));

describe('a tossed number', () => {
  test('changes nothing that an opponent, their bots or an onlooker are told', () => {
    expect(new Set([1, 2].flatMap(checkTossSecrecy))).toEqual(new Set(['onlooker', 'opponent', 'opponent to move']));
  });

  test('narrows the odds of the mover alone, and is no part of what others know of a row', () => {
    const worlds = (game) => range(4).map((seat) => tileOdds(viewOf(game, seat)).worlds);
    expect(worlds(staked)[0]).toBeLessThan(worlds(start)[0]);
    expect(worlds(staked).slice(1)).toEqual(worlds(start).slice(1));
    for (const seat of [0, 2]) expect(exposure(viewOf(staked, seat))).toEqual(exposure(viewOf(start, seat)));
  });

  test('gives the odds, codes and reasons of plain enumeration', () => {
    const views = listableViews([0, 1, 2], 11);
    expect(views.length).toBeGreaterThan(10);
    views.forEach(checkOdds);
    expect(views.flatMap(checkReasons)).toContain('tossed');
  });
});

describe('bots in pairs', () => {
  test('and the coach make legal moves in every phase', () => {
    expect(new Set([0, 1].flatMap(checkPairsBots))).toEqual(new Set(['toss', 'stake', 'guess', 'again']));
  });

  test.each(['easy', 'normal', 'expert'] as const)('%s never names the tile that its partner tossed', (level) => {
    const view = moverView(staked);
    const named = range(level === 'expert' ? 1 : 150).map((seed) => {
      const move = chooseMove(view, level, seededRandom(seed));
      return move.type === 'guess' && nameOf({ ...view.rows[move.seat][move.position], face: move.face });
    });
    expect(named).not.toContain('B6');
  });

  test('the coach tosses no tile that the partner can work out', () => {
    // The open W0 leaves only B0 for the tile on its left.
    const plain = dealtPairs(['B2 W3 B6 W7 B10 W11', 'B0 W0 B4 W5 B8 W9', 'B1 W1 W4 B5 W8 B9', 'W2 B3 W6 B7 W10 B11']);
    const turns = [toss(0), stake(0), guess(1, 1, 0), guess(3, 0, 0), toss(0), stake(5), guess(0, 1, 0)];
    const view = moverView(after(plain, ...turns, toss(1), stake(0), guess(3, 0, 1)));
    expect(view).toMatchObject({ seat: 1, phase: 'toss' });
    expect(advise(view).move).not.toEqual(toss(0));
  });

  test.each([
    ['normal', 'easy'],
    ['expert', 'normal'],
  ] as const)('%s beats %s', (better, worse) => {
    const wins = range(24).filter((game) => pairsOutcome([PLAYERS[better], PLAYERS[worse]], 1, game).winner === 0);
    expect(interval(wins.length, 24)[0]).toBeGreaterThan(0.5);
  });

  test('the arena plays each deal from both sides', () => {
    expect(
      range(2)
        .map((game) => pairsOutcome([PLAYERS.greedy, PLAYERS.greedy], 1, game).winner)
        .sort(),
    ).toEqual([0, 1]);
  });
});
