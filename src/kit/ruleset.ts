import type { z } from 'zod';
import type { Random } from '../util/random.js';
import type { Today } from './daily.js';
import type { DailyFinish } from './daily-finish.js';
import type { RunJob } from './jobs.js';
import type { Person } from './person.js';
import type { Credit } from './standing.js';

/** The people whom a table is waiting for, or who are to hear of its end. A new key pings them. */
export type DuePing = {
  key: string;
  people: readonly Person[];
  /** Names the move that is awaited, if one ping covers several that each deserve a reminder. Null for no reminder. */
  wait?: string | null;
};

/** All that a table needs to know of the game played at it. */
export interface Ruleset<State = unknown, View = unknown> {
  /** The game's name, alone or followed by a hyphen and more. */
  readonly name: string;
  /** The stored state: its format from 1, its schema, and by older format the migration to the next. */
  readonly format: number;
  readonly schema: z.ZodType<State>;
  readonly migrations?: Record<number, (old: unknown, table: { id: string }) => unknown>;
  /** The values of the state's `mode`, if it has one. A record with another comes from a later version. */
  readonly modes?: readonly string[];
  /**
   * Everyone moves at once, each on their own panel. The public board is then drawn at a steady pace, and the clock is
   * one limit for the whole game, which any press after it enforces.
   */
  readonly simultaneous?: boolean;
  /** For rules with a daily game. */
  readonly daily?: {
    /** That of its `DailyGame`. */
    id: string;
    /** The day to which an attempt belongs, or null for any other game. */
    dayOf(state: State): string | null;
    /** Applied before each move that comes when the day's answer can be seen. */
    markLate(state: State): State;
  };
  /** It is no game, as a puzzle or a solver is none, so `/games` leaves it out. */
  readonly unlisted?: boolean;
  /** What one member may see, or the public (null). A private table is told the day, for what it shows only later. */
  view(state: State, member: string | null, today?: Today): View;
  /** Everyone who has or had a seat. */
  people(state: State): readonly Person[];
  /** Those who still have something to play for. A table without any is over. */
  playing(state: State): readonly Person[];
  /** Changes with each committing move, and with nothing else. It is public. */
  step(state: State): string;
  leave(state: State, member: string, random: Random): State;
  /** Whoever kept an idle table waiting leaves it. If nobody does, the table closes without a result. */
  abandon?(state: State, random: Random): State;
  /** The state as it was at an earlier step, for a game whose pages point at things that move. */
  rewind?(state: State, step: string): State;
  ping?(state: State): DuePing | null;
  /** What a change has earned for the standings. */
  credits?(before: State, after: State): Credit[];
  readonly lobby?: LobbyRules<State>;
  readonly clock?: ClockRules<State>;
  readonly bots?: BotRules<State>;
  readonly organised?: OrganisedRules<State>;
}

/** For a table that belongs to its channel and not to its players, as an event does. */
interface OrganisedRules<State> {
  /** While this holds, the table is not over, even if nobody is playing. */
  goesOn(state: State): boolean;
  /** A time of day at which the clock's `timeOut` is due. Lost time does not move it, and the table waits for it however long. */
  startsAt(state: State): number | null;
}

export interface LobbyRules<State> {
  /** Nobody can lose by waiting in a lobby, so there any change counts as activity. */
  isOpen(state: State): boolean;
  /** Anyone whom the state names without a seat, so that a deletion finds them. */
  unseated?(state: State): readonly Person[];
}

interface ClockRules<State> {
  /** Milliseconds allowed for the next move, if the clock runs. */
  allowed(state: State): number | null;
  timeOut(state: State, random: Random, now: number): State;
}

interface BotRules<State> {
  areToMove(state: State): boolean;
  play(state: State, random: Random, runJob: RunJob): Promise<State>;
}

/**
 * `dm` is the DM with the bot. `external` is wherever the bot is no member: a group DM, a DM between two people, or a
 * server that lacks it. `place-traits.ts` says what follows from that.
 */
export type Place = 'channel' | 'thread' | 'dm' | 'external';

/** A table as one viewer may see it. Screens get this and never the state. */
export type TableView<View = unknown> = {
  id: string;
  game: string;
  place: Place;
  private: boolean;
  deadline: number | null;
  /** A manager has `ended` it, or the event of which it is a part has `stopped` it. */
  closed: 'expired' | 'ended' | 'stopped' | null;
  step: string;
  view: View;
  /** Of a daily attempt that is over, for `finishText` and `finishButtons`. */
  finish?: DailyFinish;
};
