import { expect, test } from 'vitest';
import { range } from '../../src/util/lists.js';
import { followByTaps } from '../games/davinci/following.js';

const GAMES = 12;

test.each([2, 3, 4].flatMap((players) => [false, true].map((jokers) => ({ players, jokers }))))(
  'games of $players, jokers $jokers, that are followed by taps from each seat or by an onlooker have the odds of the engine',
  ({ players, jokers }) => {
    const notes = range(GAMES).flatMap((seed) => {
      const viewer = [...range(players), null][seed % (players + 1)];
      return followByTaps({ seed, players, jokers, viewer, wildness: seed < GAMES / 2 ? 0 : 0.95 });
    });
    expect(new Set(notes)).toEqual(new Set(['i-drew', 'they-drew', 'hit', 'miss', 'placed', 'laid-open', 'revealed']));
  },
);
