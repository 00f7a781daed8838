import { expect } from 'vitest';
import type { Lobby, Seating } from '../../../src/kit/lobby/state.js';
import type { Table } from '../../../src/tables/table.js';

/** Each of the games, which followed each other by Rematch, began with the score that those before it had made. */
export function checkSeries<State extends Lobby>(tables: Table<State>[], { points }: Seating<State>): void {
  let score = { games: 0, points: {} };
  for (const { state } of tables) {
    const { wins, games, points: entries } = state.series;
    const scorers = entries.filter((entry) => entry.points > 0).map((entry) => [entry.seat.id, entry.points]);
    expect({ games, points: Object.fromEntries(scorers) }).toEqual(score);
    score.games++;
    for (const [seat, earned] of points(state).entries()) {
      const { id } = state.seats[seat];
      if (earned > 0) score.points[id] = (score.points[id] ?? 0) + earned;
    }
    if (wins > 1 && Object.values(score.points).includes(wins)) score = { games: 0, points: {} };
  }
}
