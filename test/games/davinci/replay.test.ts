import { expect, test } from 'vitest';
import { viewOf } from '../../../src/games/davinci/engine/view.js';
import { gameOf, gameStatus, publicView, withGame } from '../../../src/games/davinci/table/schema.js';
import { range } from '../../../src/util/lists.js';
import { messyGame } from './engine/helpers.js';

test('a game that has left the memory is replayed to the same view and status', () => {
  const games = range(60).flatMap((seed) => messyGame(seed));
  const states = games.map((game) => withGame({}, game));
  expect(gameOf(states.at(-1).record)).toBe(games.at(-1));
  expect(gameOf(states[0].record)).not.toBe(games[0]);
  for (const [index, state] of states.entries()) {
    const view = viewOf(games[index], null);
    expect(view).toMatchObject(gameStatus(state));
    expect(publicView(state)).toEqual(view);
  }
});
