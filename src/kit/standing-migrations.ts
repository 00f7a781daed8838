import { z } from 'zod';
import { personSchema } from './person.js';

// Format 1 of standings and of credits had room for one daily, and counted only guesses by board.

const ONLY_DAILY = 'daily';
const countName = (board: string): string => `guesses-${board}`;
const guesses = z.number().nullable();

const oldCredit = z.discriminatedUnion('type', [
  z.looseObject({
    type: z.literal('result'),
    game: z.string(),
    places: z.array(z.object({ person: personSchema.nullable(), place: z.number(), assisted: z.boolean() })),
  }),
  z.object({ type: z.literal('round'), person: personSchema, board: z.string(), guesses }),
  z.object({ type: z.literal('daily'), person: personSchema, day: z.string(), guesses }),
  z.looseObject({ type: z.literal('puzzle') }),
]);

export function migratedCredit(old: unknown): unknown {
  const credit = oldCredit.parse(old);
  if (credit.type === 'round')
    return { type: 'count', person: credit.person, name: countName(credit.board), value: String(credit.guesses ?? 0) };
  if (credit.type === 'daily')
    return { type: 'daily', person: credit.person, daily: ONLY_DAILY, day: credit.day, score: credit.guesses };
  if (credit.type === 'puzzle') return credit;
  const { game, places, ...rest } = credit;
  // Each seat was a side of its own.
  const sides = places.map(({ person, place, assisted }) => ({
    people: person ? [{ ...person, assisted }] : [],
    place,
  }));
  return { ...rest, ladder: game, sides };
}

const oldStanding = z.looseObject({
  rounds: z.record(z.string(), z.unknown()),
  daily: z.looseObject({ guesses }).nullable(),
});

export function migratedStanding(old: unknown): unknown {
  const { rounds, daily, ...rest } = oldStanding.parse(old);
  const counts = Object.fromEntries(Object.entries(rounds).map(([board, values]) => [countName(board), values]));
  return { ...rest, counts, dailies: daily ? { [ONLY_DAILY]: { ...daily, score: daily.guesses } } : {} };
}
