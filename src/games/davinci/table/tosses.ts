import { asReady } from '../../../kit/lobby/state.js';
import { at } from '../../../util/lists.js';
import { type Game, play } from '../engine/game.js';
import { partnerOf, tossablePositions } from '../engine/sides.js';
import type { View } from '../engine/view.js';
import { refuse } from '../messages/index.js';
import { type DaVinciState, gameStatus, publicView, startedGame, withGame } from './schema.js';

// In pairs a player can choose their next toss ahead of time, so that their partner's turn need not wait for them.

/** The tiles that a seat could toss at its partner's next turn. */
export function tossOptions({ pairs, phase, rows, out, left }: View, seat: number): number[] {
  const willToss = pairs && phase !== 'over' && !out.includes(partnerOf(seat)) && !left.includes(seat);
  return willToss ? tossablePositions(at(rows, seat)) : [];
}

/** Undefined also if the chosen tile has been opened since. */
export function nextTossOf(state: DaVinciState, seat: number): number | undefined {
  const chosen = state.nextTosses?.find((toss) => toss.seat === seat);
  const view = chosen && publicView(state);
  return view && tossOptions(view, seat).find((option) => option === chosen.position);
}

/** The tile is tossed at once if that is due, and otherwise when it is. */
export function chooseToss(state: DaVinciState, seat: number, position: number): DaVinciState {
  const view = publicView(state) ?? refuse('not-started');
  if (!tossOptions(view, seat).includes(position)) refuse('outdated');
  const nextTosses = [...otherTosses(state, seat), { seat, position }];
  return withDueToss({ ...asReady(state, at(state.seats, seat).id), nextTosses });
}

/** The state with a game that has gone on. If that now waits for a toss that was chosen ahead, the toss is made. */
export function withProgress(state: DaVinciState, game: Game): DaVinciState {
  return withDueToss(withGame(state, game));
}

function withDueToss(state: DaVinciState): DaVinciState {
  const status = gameStatus(state);
  if (status?.phase !== 'toss') return state;
  const position = nextTossOf(state, status.toMove);
  if (position === undefined) return state;
  const tossed = play(startedGame(state), { type: 'toss', position });
  return withGame({ ...state, nextTosses: otherTosses(state, status.toMove) }, tossed);
}

function otherTosses({ nextTosses = [] }: DaVinciState, seat: number): NonNullable<DaVinciState['nextTosses']> {
  return nextTosses.filter((chosen) => chosen.seat !== seat);
}
