import { expect, test } from 'vitest';
import { seatRound } from '../../src/events/seating.js';
import { chunks, range } from '../../src/util/lists.js';
import { seededRandom, shuffled } from '../../src/util/random.js';

/** Plays rounds with results by chance, and counts how often two players meet again. */
function repeats(size: number, rounds: number, seed: number, seat = seatRound, check = (_tables: string[][]) => {}) {
  const random = seededRandom(seed);
  const players = range(size).map((index) => ({ id: String(index), points: 0, opponents: [] }));
  let count = 0;
  for (const _ of range(rounds)) {
    const tables = seat(players, 4, random);
    check(tables);
    for (const table of tables) {
      for (const [outlasted, id] of shuffled(table, random).entries()) {
        const [player, others] = [players[Number(id)], table.filter((other) => other !== id)];
        count += others.filter((other) => player.opponents.includes(other)).length / 2;
        player.opponents.push(...others);
        player.points += (6 * outlasted) / others.length;
      }
    }
  }
  return count;
}

const atRandom: typeof seatRound = (players, most, random) =>
  chunks(
    shuffled(players, random).map(({ id }) => id),
    most,
  );

test('2 to 64 players each get one seat, at as few tables as possible, and only 2 or 5 need a table of two', () => {
  for (const size of range(65).slice(2)) {
    const count = repeats(size, 2, size, seatRound, (tables) => {
      expect(tables.flat().sort()).toEqual(range(size).map(String).sort());
      expect(tables).toHaveLength(Math.ceil(size / 4));
      expect(tables.map(({ length }) => length).filter((seats) => seats < 3 || seats > 4)).toEqual(
        size === 2 || size === 5 ? [2] : [],
      );
    });
    // From four tables on, a second round needs no repeat.
    if (size >= 13) expect(count, `${size} players`).toBe(0);
  }
});

test('16 players meet nobody twice in 3 rounds, where random seating repeats about 13 pairs', () => {
  const seeds = range(100);
  expect(seeds.filter((seed) => repeats(16, 3, seed) > 0)).toEqual([]);
  const random = seeds.reduce((total, seed) => total + repeats(16, 3, seed, atRandom), 0) / seeds.length;
  expect(random).toBeCloseTo(13.4, 0);
});

test('players with like points sit together, the leaders at the first table', () => {
  const players = range(12).map((points) => ({ id: String(points), points, opponents: [] }));
  const tables = seatRound(shuffled(players, seededRandom(1)), 4, seededRandom(2));
  expect(tables.map((table) => table.map(Number).sort((a, b) => a - b))).toEqual(chunks(range(12), 4).reverse());
});
