import { type LobbyView, lobbyView } from '../../../kit/lobby/state.js';
import { range } from '../../../util/lists.js';
import type { Game } from '../engine/game.js';
import { type Event, stateOf } from '../engine/state.js';
import type { Spot } from '../engine/tiles.js';
import { timeoutForfeits } from '../engine/turn.js';
import { type View, viewOf } from '../engine/view.js';
import { isRated, type Options, seating } from './lobby.js';
import { type DaVinciState, gameOf, gameStatus, HINT_LEVELS, type HintLevel } from './schema.js';
import { nextTossOf } from './tosses.js';

export type DaVinciView = LobbyView &
  Options & {
    rated: boolean;
    /** The seat that had the first turn. */
    first: number | undefined;
    /** The player to move leaves the game if the clock runs out now. */
    forfeits: boolean;
    /** In pairs: the position of the tile that the viewer has chosen to toss next. */
    nextToss?: number;
    /** Null in the lobby. A player who has left their seat to a bot gets a spectator's view until the game is over. */
    game: View | null;
    /** The whole game, for the review, once nothing in it is secret. */
    finished: Game | null;
  };

export type GameView = DaVinciView & { game: View };

export function daVinciView(state: DaVinciState, member: string | null): DaVinciView {
  const { jokers, pairs = false, hints, clock, record } = state;
  const lobby = lobbyView(seating, state, member);
  const { left = [], phase } = gameStatus(state) ?? {};
  const seat = lobby.seat !== null && left.includes(lobby.seat) && phase !== 'over' ? null : lobby.seat;
  const game = record && viewOf(gameOf(record), seat);
  const nextToss = seat === null ? undefined : nextTossOf(state, seat);
  const rated = isRated(state) && left.length === 0;
  const finished = record && game?.phase === 'over' ? gameOf(record) : null;
  const forfeits = record !== null && timeoutForfeits(stateOf(gameOf(record)));
  return { ...lobby, jokers, pairs, hints, clock, rated, first: record?.first, forfeits, nextToss, game, finished };
}

export function hasFirstGuess({ history }: View): boolean {
  return history.some(({ type }) => type === 'guess');
}

/** The seats for which the game counts: all but those that left before its first guess, and never one alone. */
export function countedSeats({ history, rows, pairs }: View): number[] {
  const firstGuess = history.findIndex(({ type }) => type === 'guess');
  const opening = firstGuess < 0 ? history : history.slice(0, firstGuess);
  const gone = opening.filter(({ type }) => type === (pairs ? 'leave' : 'out')).map(({ seat }) => seat);
  const seats = range(rows.length).filter((seat) => !gone.includes(seat));
  return seats.length > 1 ? seats : [];
}

/** Hints are for players only: an onlooker could pass theirs on. */
export function allows({ hints, game }: GameView, level: HintLevel): boolean {
  const playing = game.seat !== null && game.phase !== 'over' && !game.out.includes(game.seat);
  return playing && HINT_LEVELS.indexOf(hints) >= HINT_LEVELS.indexOf(level);
}

/** Where a tile that stood at `spot` stands after these events: a tile that joins a row shifts those to its right. */
export function spotAfter({ seat, position }: Spot, events: readonly Event[]): Spot {
  const shifted = (now: number, event: Event): number =>
    now + Number(event.type === 'join' && event.seat === seat && event.position <= now);
  return { seat, position: events.reduce(shifted, position) };
}
