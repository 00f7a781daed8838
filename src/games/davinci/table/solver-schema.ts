import { z } from 'zod';
import { privateTableSchema } from '../../../kit/private-table.js';
import { MAX_ROW } from '../engine/deal.js';
import type { Entry } from '../engine/follow.js';
import { type Fault, PLAIN_FAULTS } from '../engine/notation/faults.js';
import type { Position } from '../engine/tiles.js';
import { MAX_SEATS } from './lobby.js';

const color = z.enum(['black', 'white']);
const face = z.union([z.int().min(0).max(11), z.literal('joker')]);
const seat = z.int().min(0).lt(MAX_SEATS);
const place = z.int().min(0).lt(MAX_ROW);
const players = z.int().min(2).max(MAX_SEATS);

const tile = z.object({
  color,
  face: face.optional(),
  open: z.boolean(),
  misses: z.array(face),
  since: z.int().min(0),
});

const position: z.ZodType<Position> = z.object({
  seat: seat.nullable(),
  jokers: z.boolean(),
  rows: z.array(z.array(tile)),
  aside: tile.optional(),
  orderUnknown: z.boolean().optional(),
});

const entry: z.ZodType<Entry> = z.union([
  z.tuple([z.enum(['hit', 'miss', 'revealed']), seat, place, face]),
  z.tuple([z.literal('play'), players]),
  z.tuple([z.literal('watch'), players]),
  z.tuple([z.literal('dealt-me'), color, face]),
  z.tuple([z.literal('dealt-them'), seat, color]),
  z.tuple([z.literal('i-drew'), color, face]),
  z.tuple([z.literal('they-drew'), seat, color]),
  z.tuple([z.literal('placed'), place]),
  z.tuple([z.literal('laid-open'), face, place]),
  z.tuple([z.literal('jokers'), z.boolean()]),
  z.tuple([z.literal('typed'), position]),
]);

const fault: z.ZodType<Fault> = z.union([
  z.object({ type: z.enum(PLAIN_FAULTS) }),
  z.object({ type: z.literal('too-long'), most: z.int() }),
  z.object({ type: z.literal('row-too-long'), most: z.int() }),
  z.object({ type: z.literal('too-many-of-color'), color, most: z.int() }),
  z.object({ type: z.literal('row-count'), given: z.int() }),
  z.object({ type: z.literal('ambiguous'), readings: z.array(position) }),
]);

export const solverSchema = privateTableSchema.extend({
  /** What was typed and tapped, oldest first. Undo takes the last one back. */
  entries: z.array(entry),
  /** A text that has no single reading, until it is corrected, answered or dropped. Its fault spares a second reading. */
  unread: z.object({ text: z.string(), place: z.object({ start: z.int(), end: z.int() }), fault }).nullable(),
});

/** A game played elsewhere. */
export type Solver = z.infer<typeof solverSchema>;

/** Format 1 kept the table in the notation. Its `unread` was empty in a solver that had been given no text. */
export const format1Schema = privateTableSchema.extend({
  jokers: z.boolean().nullable(),
  table: z.string().nullable(),
  unread: z.string().nullable(),
});
