import { z } from 'zod';
import type { Today } from './daily.js';
import { personSchema } from './person.js';

/** Null for a code that was not broken. */
const guesses = z.number().nullable();

const side = z.object({
  /** Bots are left out, so a side of bots has nobody. `assisted`: this person had help. */
  people: z.array(personSchema.extend({ assisted: z.boolean().optional() })),
  /** Place 1 wins, or draws if another side shares it. */
  place: z.number(),
  /** What the side scored, in a game that keeps a score. */
  points: z.number().optional(),
});

export const creditSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('result'),
    /** The name under which it is counted, and if it is rated, the id of the `Ladder` that ranks it. */
    ladder: z.string(),
    /** `people`, or the level of the strongest bot. */
    against: z.string(),
    rated: z.boolean(),
    sides: z.array(side),
  }),
  z.object({ type: z.literal('round'), person: personSchema, board: z.string(), guesses }),
  z.object({ type: z.literal('daily'), person: personSchema, day: z.string(), guesses }),
  z.object({
    type: z.literal('puzzle'),
    person: personSchema,
    game: z.string(),
    level: z.string(),
    assisted: z.boolean(),
  }),
]);

/** Something that a table has earned for the standings. */
export type Credit = z.infer<typeof creditSchema>;
export type Result = Extract<Credit, { type: 'result' }>;
/** Those who win or lose together, and are rated as one team. */
export type ResultSide = z.infer<typeof side>;

const streak = z.object({ current: z.number(), best: z.number() });
/** `assisted` counts the wins and draws that had help, and they are in no other count. */
const outcomes = z.object({ won: z.number(), drawn: z.number(), lost: z.number(), assisted: z.number() });
const rating = z.object({ mu: z.number(), sigma: z.number(), games: z.number() });

export const standingSchema = z.object({
  name: z.string(),
  /** By ladder, then by whom it was against. */
  results: z.record(z.string(), z.record(z.string(), outcomes)),
  streaks: z.record(z.string(), streak),
  ratings: z.record(z.string(), rating),
  /** By board, then by the number of guesses, with 0 for a code that was not broken. */
  rounds: z.record(z.string(), z.record(z.string(), z.number())),
  /** By game, then by level. `assisted` counts those solved after a look at the explanation. */
  puzzles: z
    .record(z.string(), z.record(z.string(), z.object({ solved: z.number(), assisted: z.number() })))
    .optional(),
  /** The latest attempt. Version 1.1.0 also stored one that was finished after its day, as `late`. */
  daily: z
    .object({ day: z.string(), guesses, at: z.number(), played: z.number(), streak, late: z.boolean().optional() })
    .nullable(),
});

/** One member's record in one server. */
export type Standing = z.infer<typeof standingSchema>;
export type Outcomes = z.infer<typeof outcomes>;
export type Rating = z.infer<typeof rating>;
export type Streak = z.infer<typeof streak>;

/** A streak lasts while today's code can still extend it. */
export function dailyStreak({ daily }: Standing, { streakFrom }: Pick<Today, 'streakFrom'>): number {
  return daily && daily.day >= streakFrom ? daily.streak.current : 0;
}
