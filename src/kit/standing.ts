import { z } from 'zod';
import { personSchema } from './person.js';

/** A daily's score. The lower is the better, and null is a failed attempt. */
const score = z.int().min(0).nullable();

/** One more of `value` in the counts called `name`. A game chooses both, and draws its counts in `/stats`. */
const count = z.object({ name: z.string(), value: z.string() });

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
  count.extend({ type: z.literal('count'), person: personSchema }),
  /** Points for the season. A `daily` credit earns its own. */
  z.object({ type: z.literal('season'), person: personSchema, points: z.int() }),
  z.object({
    type: z.literal('daily'),
    person: personSchema,
    /** The id of a `DailyGame`. */
    daily: z.string(),
    day: z.string(),
    score,
    /** Milliseconds, in a daily that ranks equal scores by speed. Without it, the earlier finish ranks first. */
    duration: z.int().min(0).optional(),
  }),
  /** A value for a `Ladder` that ranks each member's best. The higher is the better. */
  z.object({ type: z.literal('best'), person: personSchema, ladder: z.string(), value: z.int().min(1) }),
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
/** `day` and `score` are those of the latest attempt, and `streak` is what the member's own streak was after it. */
const dailyRecord = z.object({ day: z.string(), score, played: z.number(), streak });

export const standingSchema = z.object({
  name: z.string(),
  /** By ladder, then by whom it was against. */
  results: z.record(z.string(), z.record(z.string(), outcomes)),
  streaks: z.record(z.string(), streak),
  ratings: z.record(z.string(), rating),
  /** By name, then by value. */
  counts: z.record(z.string(), z.record(z.string(), z.number())),
  /** By game, then by level. `assisted` counts those solved after a look at the explanation. */
  puzzles: z
    .record(z.string(), z.record(z.string(), z.object({ solved: z.number(), assisted: z.number() })))
    .optional(),
  /** By ladder. */
  bests: z.record(z.string(), z.number()).optional(),
  /** By the daily's id. */
  dailies: z.record(z.string(), dailyRecord),
  /** Points by month, as 2026-01. */
  seasons: z.record(z.string(), z.number()).optional(),
});

/** One member's record in one server. */
export type Standing = z.infer<typeof standingSchema>;
export type Outcomes = z.infer<typeof outcomes>;
export type Rating = z.infer<typeof rating>;
export type Streak = z.infer<typeof streak>;
export type Count = z.infer<typeof count>;
export type DailyRecord = z.infer<typeof dailyRecord>;
