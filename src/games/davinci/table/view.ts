import { isDeepStrictEqual } from 'node:util';
import { range } from '../../../util/lists.js';
import type { Game } from '../engine/game.js';
import { play } from '../engine/game.js';
import { type Event, stateOf } from '../engine/state.js';
import type { Spot } from '../engine/tiles.js';
import { timeoutForfeits } from '../engine/turn.js';
import { legalMoves, type Move, type View, viewOf } from '../engine/view.js';
import { refuse } from '../messages/index.js';
import { isRated } from './lobby.js';
import { type DaVinciState, gameOf, HINT_LEVELS, type HintLevel, withGame } from './schema.js';

export type DaVinciView = Pick<DaVinciState, 'host' | 'seats' | 'invited' | 'jokers' | 'hints' | 'clock'> & {
  /** The viewer's, or null for anyone without one. */
  seat: number | null;
  rated: boolean;
  /** The player to move leaves the game if the clock runs out now. */
  forfeits: boolean;
  /** Null in the lobby. */
  game: View | null;
  /** The whole game, for the review, once nothing in it is secret. */
  finished: Game | null;
};

export type GameView = DaVinciView & { game: View };

export function seatOf({ seats }: DaVinciState, member: string | null): number | null {
  const seat = seats.findIndex((one) => one.type === 'person' && one.id === member);
  return seat < 0 ? null : seat;
}

export function daVinciView(state: DaVinciState, member: string | null): DaVinciView {
  const { host, seats, invited, jokers, hints, clock, record } = state;
  const seat = seatOf(state, member);
  const game = record && viewOf(gameOf(record), seat);
  const finished = record && game?.phase === 'over' ? gameOf(record) : null;
  const forfeits = record !== null && timeoutForfeits(stateOf(gameOf(record)));
  return { host, seats, invited, jokers, hints, clock, seat, rated: isRated(state), forfeits, game, finished };
}

export function hasFirstGuess({ history }: View): boolean {
  return history.some(({ type }) => type === 'guess');
}

/** The seats for which the game counts: all but those that were out before its first guess, and never one alone. */
export function countedSeats({ history, rows }: View): number[] {
  const firstGuess = history.findIndex(({ type }) => type === 'guess');
  const opening = firstGuess < 0 ? history : history.slice(0, firstGuess);
  const seats = range(rows.length).filter((seat) => !opening.some((one) => one.type === 'out' && one.seat === seat));
  return seats.length > 1 ? seats : [];
}

/** Hints are for players only: an onlooker could pass theirs on. */
export function allows({ hints, game }: GameView, level: HintLevel): boolean {
  const playing = game.seat !== null && game.phase !== 'over' && !game.out.includes(game.seat);
  return playing && HINT_LEVELS.indexOf(hints) >= HINT_LEVELS.indexOf(level);
}

export function playAs(state: DaVinciState, member: string, move: Move): DaVinciState {
  const game = gameOf(state.record ?? refuse('not-started'));
  const view = viewOf(game, seatOf(state, member) ?? refuse('not-seated'));
  const legal = legalMoves(view).some((one) => one.type === move.type && isDeepStrictEqual(one, move));
  return legal ? withGame(state, play(game, move)) : refuse(objection(view, move));
}

export function noteHelp(state: DaVinciState, member: string, help: 'hinted' | 'advised'): DaVinciState {
  const seat = seatOf(state, member);
  return seat === null || state[help].includes(seat) ? state : { ...state, [help]: [...state[help], seat] };
}

/** Where a tile that stood at `spot` stands after these events: a tile that joins a row shifts those to its right. */
export function spotAfter({ seat, position }: Spot, events: readonly Event[]): Spot {
  const shifted = (now: number, event: Event): number =>
    now + Number(event.type === 'join' && event.seat === seat && event.position <= now);
  return { seat, position: events.reduce(shifted, position) };
}

function objection(view: View, move: Move): Parameters<typeof refuse>[0] {
  if (view.phase === 'over') return 'table-over';
  if (view.seat !== view.toMove) return 'not-your-turn';
  if (move.type !== 'guess') return 'illegal-move';
  if (view.phase === 'draw') return 'draw-first';
  if (move.face === 'joker' && !view.jokers) return 'no-jokers';
  return view.rows[move.seat]?.[move.position]?.open ? 'tile-open' : 'illegal-move';
}
