import { z } from 'zod';
import { lobbySchema } from '../../../../kit/lobby/state.js';
import { personSchema } from '../../../../kit/person.js';
import type { Seat } from '../../../../kit/seats.js';
import { LEVELS } from '../../engine/breaker.js';
import { boardSchema, disguiseSchema, draftSchema, numbers, rowSchema } from '../schema.js';

/** As many as a menu holds. */
export const MAX_RACERS = 25;

/** The time limits on offer, in minutes. */
export const TIME_LIMITS: readonly number[] = [3, 5, 10, 20, 60, 24 * 60];
export const USUAL_TIME_LIMIT = 10;

const person = personSchema.extend({ type: z.literal('person') });
/** A race has at most one bot of each level, so the level is its id. */
const bot = z.object({ type: z.literal('bot'), id: z.enum(LEVELS) });

const personRacer = person.extend({
  rows: z.array(rowSchema),
  ...draftSchema.shape,
  gaveUp: z.boolean(),
  /** A guess that came after the time limit, and counts for nothing. */
  late: numbers.nullable(),
});

/** A bot plays all its rows at the start, so that no search holds up the racers. They are shown as the people advance. */
const botRacer = bot.extend({ rows: z.array(rowSchema), disguise: disguiseSchema, seed: z.int() });

export const raceSchema = lobbySchema.extend({
  rules: boardSchema,
  minutes: z.number(),
  /** By seat, once the race has begun. */
  racers: z.array(z.discriminatedUnion('type', [personRacer, botRacer])).max(MAX_RACERS),
  /** Null in the lobby. */
  secret: numbers.nullable(),
  /** The ids of those who have broken the code, in the order in which they did. */
  finishers: z.array(z.string()),
  timedOut: z.boolean(),
});

/** One lobby and the race that follows it. */
export type Race = z.infer<typeof raceSchema>;
export type PersonRacer = z.infer<typeof personRacer>;
export type BotRacer = z.infer<typeof botRacer>;
export type Racer = PersonRacer | BotRacer;

const entrant = z.discriminatedUnion('type', [person, bot]);
const format1 = z.looseObject({
  racers: z.array(z.unknown()),
  earlier: z.object({ races: z.int(), points: z.array(z.object({ entrant, points: z.int() })) }),
});

export const MIGRATIONS = {
  // In format 1 the racers were also the seats of the lobby.
  1(old: unknown): unknown {
    const { earlier, racers, ...rest } = format1.parse(old);
    const seatOf = (one: z.infer<typeof entrant>): Seat => (one.type === 'bot' ? { ...one, level: one.id } : one);
    const points = earlier.points.map((entry) => ({ seat: seatOf(entry.entrant), points: entry.points }));
    return {
      ...rest,
      seats: entrant.array().parse(racers).map(seatOf),
      racers: rest.secret ? racers : [],
      invited: [],
      unready: [],
      series: { wins: 1, games: earlier.races, points },
    };
  },
};

export function peopleIn({ racers }: Race): PersonRacer[] {
  return racers.filter((racer) => racer.type === 'person');
}

export function botsIn({ racers }: Race): BotRacer[] {
  return racers.filter((racer) => racer.type === 'bot');
}
