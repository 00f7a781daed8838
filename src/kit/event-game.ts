import { z } from 'zod';
import type { Random } from '../util/random.js';
import type { MemberOption } from './game.js';
import type { Lobby } from './lobby/state.js';
import type { Person } from './person.js';
import type { Ruleset } from './ruleset.js';
import { seatFor } from './seats.js';
import { newSeries } from './series.js';
import type { Reader } from './translator.js';

export const eventFormatSchema = z.object({
  mostPlayers: z.int(),
  /** A round has as few tables as this allows, and they are evenly filled. */
  mostPerTable: z.int(),
  /** If more play than one table seats, the leaders meet at one after the last round. */
  hasFinal: z.boolean(),
  /** The opponents' points break a tie before `tieBreak` does. */
  countsOpponents: z.boolean(),
  inThreads: z.boolean(),
});

export const eventScoreSchema = z.object({
  points: z.number(),
  /** Added up over the rounds. Of two players with equal points, the one with more of it ranks first. */
  tieBreak: z.number(),
  /** The player left the game or ran out of time, and sits out until they join the event again. */
  hasLeft: z.boolean(),
});

type EventFormat = z.infer<typeof eventFormatSchema>;
export type EventScore = z.infer<typeof eventScoreSchema>;

/** All that an event needs to know of a game. */
export interface EventGame<State = unknown> {
  /** Of the tables that the event opens. Their `people` must keep the order in which `begin` got them. */
  readonly ruleset: Ruleset<State>;
  readonly format: EventFormat;
  /** What the organiser can choose before the start. */
  readonly options: readonly MemberOption[];
  name(reader: Reader): string;
  pointsRule(reader: Reader): string;
  /** The name of one of the game's `starts`, and its label. It is offered where the bot is no member. */
  alternative(reader: Reader): { start: string; label: string };
  /** A game that has begun. `chosen` has a value for each of the options. */
  begin(players: readonly Person[], chosen: Readonly<Record<string, string>>, random: Random): State;
  /** Of a finished game, in the order of its players. */
  scores(state: State): EventScore[];
}

/** The lobby's part of the state, for a table that an event seats and that has no host. */
export function seatedLobby(players: readonly Person[]): Lobby {
  return { host: null, seats: players.map(seatFor), invited: [], removed: [], unready: [], series: newSeries() };
}
