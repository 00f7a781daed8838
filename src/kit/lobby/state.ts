import { z } from 'zod';
import type { Random } from '../../util/random.js';
import { hasPerson, type Person, personSchema } from '../person.js';
import type { DuePing, LobbyRules } from '../ruleset.js';
import { type BotLevel, peopleOf, type Seat, seatOf, seatSchema } from '../seats.js';
import { type Series, seriesSchema, withResult } from '../series.js';

export const lobbySchema = z.object({
  /** Null once the last person has left the lobby. */
  host: z.string().nullable(),
  seats: z.array(seatSchema),
  /** A seat is held for each of them. */
  invited: z.array(personSchema),
  /** Those whom the host has removed from the lobby, and who cannot join it again. */
  removed: z.array(personSchema),
  /** The ids of those who kept their seat from the last game, and have neither said that they are ready nor moved. */
  unready: z.array(z.string()),
  series: seriesSchema,
});

/** The part of a game's state that its lobby fills. */
export type Lobby = z.infer<typeof lobbySchema>;
export type Stage = 'lobby' | 'playing' | 'over';

/** What the lobby needs to know of a game's rules. */
export interface Seating<State extends Lobby> {
  readonly least: number;
  readonly most: number;
  /** The number of sides, or 0 if all play for themselves. Sides take a full table, and their seats alternate. */
  sides?(state: State): number;
  /** The id of a further bot, or undefined if the table has no place for one of that level. */
  botId(seats: readonly Seat[], level: BotLevel): string | undefined;
  stage(state: State): Stage;
  /** Begins the game of those who are seated. */
  begin(state: State, random: Random): State;
  /** What each seat has earned for the series, or null while the game has no result. */
  points(state: State): number[] | null;
}

export type LobbyView = Pick<Lobby, 'host' | 'seats' | 'invited' | 'unready'> & {
  stage: Stage;
  /** The viewer's, or null for anyone without one. */
  seat: number | null;
  limits: Limits;
  /** This game's place in its series, from 1. */
  number: number;
  /** With this game, once it has a result. */
  series: Series;
};

type Limits = { least: number; most: number; sides: number };

export function limitsOf<State extends Lobby>(seating: Seating<State>, state: State): Limits {
  const sides = seating.sides?.(state) ?? 0;
  return { least: sides > 0 ? seating.most : seating.least, most: seating.most, sides };
}

export function lobbyView<State extends Lobby>(
  seating: Seating<State>,
  state: State,
  member: string | null,
): LobbyView {
  const { host, seats, invited, unready, series } = state;
  return {
    ...{ host, seats, invited, unready },
    stage: seating.stage(state),
    seat: seatOf(state, member),
    limits: limitsOf(seating, state),
    number: series.games + 1,
    series: withResult(series, seats, seating.points(state)),
  };
}

/** Every seat is taken, or held for someone who was invited. */
export function isFull({ seats, invited }: Pick<Lobby, 'seats' | 'invited'>, most: number): boolean {
  return seats.length + invited.length >= most;
}

/** Those who are playing while the game has not begun. A seat that was only kept counts toward no limit. */
export function readyPeople(lobby: Pick<Lobby, 'seats' | 'unready'>): Person[] {
  return peopleOf(lobby).filter(({ id }) => !lobby.unready.includes(id));
}

/** Call it for each move too, since a game counts only for those who were ready or moved. */
export function asReady<State extends Lobby>(state: State, member: string): State {
  return state.unready.includes(member) ? { ...state, unready: state.unready.filter((id) => id !== member) } : state;
}

/** The ruleset's `ping` while the game has not begun. */
export function lobbyPing(lobby: Lobby): DuePing | null {
  const people = [...lobby.invited, ...peopleOf(lobby).filter(({ id }) => lobby.unready.includes(id))];
  return lobby.host !== null && people.length > 0 ? { key: 'invite', people } : null;
}

/** The ruleset's `lobby`. */
export function lobbyRules<State extends Lobby>(seating: Seating<State>): LobbyRules<State> {
  return {
    isOpen: (state) => seating.stage(state) === 'lobby',
    unseated(state) {
      const scorers = peopleOf({ seats: state.series.points.map(({ seat }) => seat) });
      return [...state.invited, ...state.removed, ...scorers.filter(({ id }) => !hasPerson(peopleOf(state), id))];
    },
  };
}
