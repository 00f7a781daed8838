import { expect, test } from 'vitest';
import { standingsOf } from '../../src/events/standings.js';
import { newEvent } from '../../src/events/state.js';

/** Each game maps its players to their points and tie-break. */
function ranked(countsOpponents: boolean, games: Record<string, number[]>[], final?: Record<string, number[]>) {
  const round = (game: Record<string, number[]>) => ({
    isFinal: game === final,
    groups: [
      {
        players: Object.keys(game),
        scores: Object.values(game).map(([points, tieBreak = 0]) => ({ points, tieBreak })),
      },
    ],
  });
  const entrants = [...'abcd'].map((id) => ({ id, status: 'in' }));
  const rounds = [...games, ...(final ? [final] : [])].map(round);
  const event = { ...newEvent({ format: { countsOpponents } }), entrants, rounds };
  return standingsOf(event)
    .map(({ id }) => id)
    .join('');
}

const GAMES = [
  { a: [6, 9], c: [0] },
  { b: [6, 1], d: [2] },
];

test('a tie goes by the opponents’ points where the game counts them, then by its own tie-break, then to who joined first', () => {
  expect(ranked(true, GAMES)).toBe('badc');
  expect(ranked(false, GAMES)).toBe('abdc');
  expect(ranked(true, [{ d: [3, 1], c: [3, 2], b: [3, 1] }])).toBe('cbda');
});

test('the final decides the first places, whatever the points', () => {
  expect(ranked(true, GAMES, { b: [0], a: [3], d: [6] })).toBe('dabc');
});
