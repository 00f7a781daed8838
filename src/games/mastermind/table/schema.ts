import { z } from 'zod';
import { type Person, personSchema } from '../../../kit/person.js';
import { type Seat, seatFor } from '../../../kit/seats.js';
import { newSeries, seriesSchema, withResult } from '../../../kit/series.js';
import { LEVELS, type Level } from '../engine/breaker.js';
import { NOTATIONS } from '../engine/reply-words.js';
import { COLOR_RANGE, PEG_RANGE } from './boards.js';

export const numbers = z.array(z.int().nonnegative()).readonly();
const reply = z.object({ black: z.int(), white: z.int() });
export const rowSchema = reply.extend({ guess: numbers });
const botGuess = z.object({ guess: numbers, left: z.number(), possible: z.boolean() });

/** Side 0 started the game. Side 1 is the bot, or the opponent in a duel. */
const side = z.literal([0, 1]);

export const boardSchema = z.object({
  pegs: z.int().min(PEG_RANGE.least).max(PEG_RANGE.most),
  colors: z.int().min(COLOR_RANGE.least).max(COLOR_RANGE.most),
  repeats: z.boolean(),
  digits: z.boolean().optional(),
  notation: z.enum(NOTATIONS).optional(),
});

/** The row in hand. */
export const draftSchema = z.object({
  draft: z.array(z.int().nullable()),
  /** The peg that the next colour replaces. */
  cursor: z.int().nullable(),
});

const personRound = z.object({
  type: z.literal('person'),
  breaker: side,
  /** Null until the opponent in a duel has set it. */
  secret: numbers.nullable(),
  rows: z.array(rowSchema),
  ...draftSchema.shape,
  hinted: z.boolean(),
});

export const disguiseSchema = z.object({ colors: numbers, positions: numbers });

const botRound = z.object({
  type: z.literal('bot'),
  started: z.boolean(),
  /** Null for a code that is kept in the head. */
  secret: numbers.nullable(),
  rows: z.array(botGuess.extend(reply.shape)),
  /** The bot's answer to the rows so far, or null while it has not thought of one. */
  move: z
    .discriminatedUnion('type', [
      botGuess.extend({ type: z.literal('guess') }),
      z.object({ type: z.literal('contradiction'), suspects: numbers }),
    ])
    .nullable(),
  keys: z.array(z.enum(['white', 'black']).nullable()),
  /** A code that was given to find the slip in a contradiction, until its owner confirms it. */
  checked: numbers.optional(),
  disguise: disguiseSchema,
  seed: z.int(),
  corrected: z.boolean(),
  restarted: z.boolean(),
});

export const SOLO_MODES = ['match', 'bot-guesses', 'i-guess'] as const;

const anyMode = z.object({
  rules: boardSchema,
  players: z.tuple([personSchema, z.null()]),
  /** The rounds of the current pair, or the one round of a one-sided game. */
  rounds: z.array(z.discriminatedUnion('type', [personRound, botRound])),
  quit: z.object({ side, why: z.enum(['left', 'timeout']) }).nullable(),
  /** Pairs before the current one. */
  series: seriesSchema,
  step: z.int(),
});

const solo = anyMode.extend({ mode: z.enum(SOLO_MODES), level: z.enum(LEVELS) });
const daily = anyMode.extend({
  mode: z.literal('daily'),
  daily: z.object({
    day: z.string(),
    expertGuesses: z.int(),
    /** It was still being played when its code could be seen. */
    late: z.boolean().optional(),
    shared: z.boolean().optional(),
  }),
});
const duel = anyMode.extend({
  mode: z.literal('duel'),
  players: z.tuple([personSchema, personSchema]),
  /** Seconds a move. */
  clock: z.number().nullable(),
  /** The duel, or its rematch, while it has not been accepted. */
  invitation: z.object({ to: side, status: z.enum(['open', 'declined', 'withdrawn']) }).nullable(),
});
/** A challenge to anyone. It becomes a duel when a member takes it. */
const openDuel = anyMode.extend({
  mode: z.literal('open-duel'),
  clock: duel.shape.clock,
  invitation: z.object({ to: z.literal(1), status: z.enum(['open', 'withdrawn']) }),
});

export const matchSchema: z.ZodType<Match> = z.discriminatedUnion('mode', [solo, daily, duel, openDuel]);

export type Solo = z.infer<typeof solo>;
export type Daily = z.infer<typeof daily>;
export type Duel = z.infer<typeof duel>;
export type OpenDuel = z.infer<typeof openDuel>;
export type Invitation = NonNullable<Duel['invitation']>;
export type Side = z.infer<typeof side>;
export type Draft = z.infer<typeof draftSchema>;
export type PersonRound = z.infer<typeof personRound>;
export type BotRound = z.infer<typeof botRound>;
export type Round = PersonRound | BotRound;
export type Key = BotRound['keys'][number];
export type Match = Solo | Daily | Duel | OpenDuel;

/** The bot sets the daily code as an expert. */
export function levelOf(match: Match): Level {
  return isSolo(match) ? match.level : 'expert';
}

/** By side. */
export function seatsOf(players: readonly (Person | null)[], level: Level): Seat[] {
  return players.map((player) => (player ? seatFor(player) : { type: 'bot', id: 'bot', level }));
}

const format1 = z.looseObject({
  players: z.array(personSchema.nullable()),
  level: z.enum(LEVELS),
  score: z.object({ won: z.array(z.int()), drawn: z.int() }),
});

export const MIGRATIONS = {
  // Format 1 also gave each mode the fields of the others, which its schema now drops.
  1(old: unknown): unknown {
    const { score, ...rest } = format1.parse(old);
    const games = score.won.reduce((sum, won) => sum + won, score.drawn);
    return { ...rest, series: { ...withResult(newSeries(), seatsOf(rest.players, rest.level), score.won), games } };
  },
};

export function isSolo(match: Match): match is Solo {
  return SOLO_MODES.some((mode) => mode === match.mode);
}
