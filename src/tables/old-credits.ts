import { z } from 'zod';
import { personSchema } from '../kit/person.js';

// The credits in a table record of format 1.

const result = z.object({
  type: z.literal('result'),
  game: z.string(),
  against: z.string(),
  rated: z.boolean(),
  places: z.array(z.object({ person: personSchema.nullable(), place: z.number(), assisted: z.boolean() })),
});

/** Each seat was a side of its own. */
export function migratedCredit(old: unknown): unknown {
  if (z.object({ type: z.string() }).parse(old).type !== 'result') return old;
  const { game, places, ...rest } = result.parse(old);
  const sides = places.map(({ person, place, assisted }) => ({
    people: person ? [{ ...person, assisted }] : [],
    place,
  }));
  return { ...rest, ladder: game, sides };
}
