// Apart from record.ts, so that the workers need not load zod.
import { z } from 'zod';
import type { LogEntry } from './state.js';

const index = z.int().nonnegative();
const tiles = z.array(z.string().regex(/^[BW](\d|1[01]|J)$/));
const step: z.ZodType<LogEntry> = z.union([
  z.tuple([z.literal('draw'), z.enum(['black', 'white'])]),
  z.tuple([z.literal('guess'), index, index, z.union([index, z.literal('joker')])]),
  z.tuple([z.literal('stop')]),
  z.tuple([z.literal('place'), index]),
  z.tuple([z.literal('reveal'), index]),
  z.tuple([z.literal('toss'), index]),
  z.tuple([z.literal('stake'), index]),
  z.tuple([z.literal('timeout')], index),
  z.tuple([z.literal('leave'), index], index),
]);

export const gameRecordSchema = z.object({
  jokers: z.boolean(),
  pairs: z.literal(true).optional(),
  first: index,
  rows: z.array(tiles),
  pile: tiles,
  log: z.array(step),
});

/** The stored form of a game: the deal, with tiles such as `B5` and `WJ`, and every step since. */
export type GameRecord = z.infer<typeof gameRecordSchema>;
