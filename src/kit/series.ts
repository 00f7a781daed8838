import { z } from 'zod';
import { type Seat, seatSchema } from './seats.js';

/** The numbers of wins that a match can be played to. */
export const WINS: readonly number[] = [1, 2, 3, 4, 5];

export const seriesSchema = z.object({
  /** The points that win a match. With 1 there is no match, and the score runs for as long as there are rematches. */
  wins: z.int().positive(),
  /** How many games have had a result. */
  games: z.int().nonnegative(),
  /** Best first. A match lists all its players, and any other series those who have points. */
  points: z.array(z.object({ seat: seatSchema, points: z.int() })),
});

/** The score of games that follow each other. A state holds it as it stood before that state's game. */
export type Series = z.infer<typeof seriesSchema>;

export function newSeries(wins = 1): Series {
  return { wins, games: 0, points: [] };
}

export function isMatch({ wins }: Series): boolean {
  return wins > 1;
}

export function pointsOf({ points }: Series, id: string): number {
  return points.find(({ seat }) => seat.id === id)?.points ?? 0;
}

/** `earned` is by seat, or null for a game that has no result. Each member of a side earns the side's points. */
export function withResult(series: Series, seats: readonly Seat[], earned: readonly number[] | null): Series {
  if (!earned) return series;
  const played = seats.map((seat, index) => ({ seat, points: pointsOf(series, seat.id) + (earned[index] ?? 0) }));
  const satOut = series.points.filter(({ seat }) => seats.every(({ id }) => id !== seat.id));
  const kept = isMatch(series) ? played : [...played, ...satOut].filter(({ points }) => points > 0);
  return { ...series, games: series.games + 1, points: kept.sort((a, b) => b.points - a.points) };
}

export function isMatchWon(series: Series): boolean {
  return isMatch(series) && series.points.some(({ points }) => points >= series.wins);
}

/** A match has had a game and has no winner yet, so its players and options are fixed. */
export function isMatchUnderWay(series: Series): boolean {
  return isMatch(series) && series.games > 0 && !isMatchWon(series);
}
