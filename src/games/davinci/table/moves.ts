import { isDeepStrictEqual } from 'node:util';
import { asReady } from '../../../kit/lobby/state.js';
import { seatOf } from '../../../kit/seats.js';
import { play } from '../engine/game.js';
import { legalMoves, type Move, type View, viewOf } from '../engine/view.js';
import { refuse } from '../messages/index.js';
import { type DaVinciState, gameOf, publicView } from './schema.js';
import { withProgress } from './tosses.js';

export function playAs(state: DaVinciState, member: string, move: Move): DaVinciState {
  const game = gameOf(state.record ?? refuse('not-started'));
  const view = viewOf(game, playedSeat(state, member));
  const legal = legalMoves(view).some((one) => one.type === move.type && isDeepStrictEqual(one, move));
  return legal ? withProgress(asReady(state, member), play(game, move)) : refuse(objection(view, move));
}

/** Refuses a member who has no seat, or has left theirs to a bot. */
export function playedSeat(state: DaVinciState, member: string): number {
  const seat = seatOf(state, member) ?? refuse('not-seated');
  return publicView(state)?.left.includes(seat) ? refuse('has-left') : seat;
}

export function markAdvised(state: DaVinciState, member: string): DaVinciState {
  const seat = seatOf(state, member);
  return seat === null || state.advised.includes(seat) ? state : { ...state, advised: [...state.advised, seat] };
}

function objection(view: View, move: Move): Parameters<typeof refuse>[0] {
  if (view.phase === 'over') return 'table-over';
  if (view.seat !== view.toMove) return 'not-your-turn';
  if (move.type !== 'guess') return 'illegal-move';
  if (view.phase === 'draw') return 'draw-first';
  if (view.phase === 'stake') return 'stake-first';
  if (move.face === 'joker' && !view.jokers) return 'no-jokers';
  return view.rows[move.seat]?.[move.position]?.open ? 'tile-open' : 'illegal-move';
}
