import { asReady } from '../../../kit/lobby/state.js';
import { seatOf } from '../../../kit/seats.js';
import { type Game, play } from '../engine/game.js';
import { type Move, statusOf, type View, viewOf } from '../engine/view.js';
import { refuse } from '../messages/index.js';
import { type DaVinciState, gameStatus, startedGame } from './schema.js';
import { withProgress } from './tosses.js';

export function playAs(state: DaVinciState, member: string, move: Move): DaVinciState {
  const before = startedGame(state);
  const { phase, toMove } = statusOf(before);
  const seat = playedSeat(state, member);
  if (phase === 'over') refuse('table-over');
  if (seat !== toMove) refuse('not-your-turn');
  const game = ifLegal(before, move) ?? refuse(objection(viewOf(before, null), move));
  return withProgress(asReady(state, member), game);
}

function ifLegal(game: Game, move: Move): Game | undefined {
  try {
    return play(game, move);
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

/** Refuses a member who has no seat, or has left theirs to a bot. */
export function playedSeat(state: DaVinciState, member: string): number {
  const seat = seatOf(state, member) ?? refuse('not-seated');
  return gameStatus(state)?.left.includes(seat) ? refuse('has-left') : seat;
}

export function markAdvised(state: DaVinciState, member: string): DaVinciState {
  const seat = seatOf(state, member);
  return seat === null || state.advised.includes(seat) ? state : { ...state, advised: [...state.advised, seat] };
}

function objection(view: View, move: Move): Parameters<typeof refuse>[0] {
  if (move.type !== 'guess') return 'illegal-move';
  if (view.phase === 'draw') return 'draw-first';
  if (view.phase === 'stake') return 'stake-first';
  if (move.face === 'joker' && !view.jokers) return 'no-jokers';
  return view.rows[move.seat]?.[move.position]?.open ? 'tile-open' : 'illegal-move';
}
