import { z } from 'zod';
import { personSchema } from '../../../kit/person.js';
import { BOT_LEVELS } from '../engine/bots/choose.js';
import type { Game } from '../engine/game.js';
import { type GameRecord, gameRecordSchema, recordOf, restore } from '../engine/record.js';

/** Each level includes those before it. */
export const HINT_LEVELS = ['off', 'marks', 'odds', 'coach'] as const;

const seat = z.discriminatedUnion('type', [
  personSchema.extend({ type: z.literal('person') }),
  z.object({ type: z.literal('bot'), id: z.string(), level: z.enum(BOT_LEVELS) }),
]);

// A record is replayed once, and the game lives as long as the record does.
const games = new WeakMap<object, Game>();

/** A record that comes from a game needs no check, which would replay it at every save. */
const record = z.union([
  z.custom<GameRecord>((value) => value instanceof Object && games.has(value)),
  gameRecordSchema.refine(replays, 'the moves break the rules'),
]);

export const daVinciSchema = z.object({
  /** Null once the last person has left the lobby. */
  host: z.string().nullable(),
  seats: z.array(seat).max(4),
  invited: z.array(personSchema),
  /** Those whom the host has removed from the lobby, and who cannot join it again. */
  removed: z.array(personSchema),
  jokers: z.boolean(),
  hints: z.enum(HINT_LEVELS),
  /** Seconds a move. It runs only when two or more people play. */
  clock: z.number().nullable(),
  /** Null in the lobby. */
  record: record.nullable(),
  /** The seats that have opened a hint, and those that have asked the coach. */
  hinted: z.array(z.int()),
  advised: z.array(z.int()),
});

/** One lobby and the game that follows it. */
export type DaVinciState = z.infer<typeof daVinciSchema>;
export type Seat = z.infer<typeof seat>;
export type HintLevel = DaVinciState['hints'];

export function gameOf(record: GameRecord): Game {
  const game = games.get(record) ?? restore(record);
  games.set(record, game);
  return game;
}

export function withGame(state: DaVinciState, game: Game): DaVinciState {
  const record = recordOf(game);
  games.set(record, game);
  return { ...state, record };
}

function replays(record: GameRecord): boolean {
  try {
    gameOf(record);
    return true;
  } catch {
    return false;
  }
}
