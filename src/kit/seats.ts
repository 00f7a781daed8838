import { z } from 'zod';
import { labelOf, type Person, personSchema } from './person.js';
import type { Reader } from './translator.js';
import { botName, LEVEL_NAMES } from './words.js';

/** From 0. In a lobby it is absent until it is chosen or drawn, and in a game without sides it is always absent. */
const side = z.int().nonnegative().optional();

export const seatSchema = z.discriminatedUnion('type', [
  personSchema.extend({ type: z.literal('person'), side }),
  z.object({ type: z.literal('bot'), id: z.string(), level: z.enum(LEVEL_NAMES), side }),
]);

/** A person or a bot at a table. */
export type Seat = z.infer<typeof seatSchema>;
export type BotLevel = (typeof LEVEL_NAMES)[number];

export function seatFor({ id, name }: Person): Seat {
  return { type: 'person', id, name };
}

export function peopleOf({ seats }: { seats: readonly Seat[] }): Person[] {
  return seats.filter((seat) => seat.type === 'person');
}

/** Null for anyone without a seat, and for the public. */
export function seatOf({ seats }: { seats: readonly Seat[] }, member: string | null): number | null {
  const seat = seats.findIndex(({ type, id }) => type === 'person' && id === member);
  return seat < 0 ? null : seat;
}

/** Without markdown. A bot goes by its level. */
export function labelOfSeat(reader: Reader, seat: Seat): string {
  return seat.type === 'bot' ? botName(reader, seat.level) : labelOf(reader, seat);
}
