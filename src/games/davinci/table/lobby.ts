import type { Defaults } from '../../../kit/game.js';
import type { Lobby, Seating } from '../../../kit/lobby/state.js';
import { isMatch, isMatchUnderWay } from '../../../kit/series.js';
import { range } from '../../../util/lists.js';
import type { Random } from '../../../util/random.js';
import { newGame } from '../engine/game.js';
import { recordOf, restore } from '../engine/record.js';
import { viewOf } from '../engine/view.js';
import { type DaVinciState, gameStatus, HINT_LEVELS, type HintLevel, startedGame, withGame } from './schema.js';

export const MAX_SEATS = 4;

export type Options = Pick<DaVinciState, 'jokers' | 'pairs' | 'hints' | 'clock'>;

export const seating: Seating<DaVinciState> = {
  least: 2,
  most: MAX_SEATS,
  sides: ({ pairs }) => (pairs ? 2 : 0),
  botId: (seats) =>
    range(MAX_SEATS)
      .map((index) => `bot${index + 1}`)
      .find((id) => seats.every((seat) => seat.id !== id)),
  stage: (state) => (!state.record ? 'lobby' : gameStatus(state)?.phase === 'over' ? 'over' : 'playing'),
  begin,
  points,
};

/** `lastFirst` is the seat that moved first in the game before. */
export function newTable(lobby: Lobby, options: Options, lastFirst?: number): DaVinciState {
  const first = lastFirst !== undefined && isMatchUnderWay(lobby.series) ? lastFirst + 1 : undefined;
  return { ...lobby, ...options, first, record: null, advised: [] };
}

function begin(state: DaVinciState, random: Random): DaVinciState {
  const { seats, jokers, pairs, first } = state;
  const game = newGame({ players: seats.length, jokers, pairs }, random);
  return withGame(state, first === undefined ? game : restore({ ...recordOf(game), first: first % seats.length }));
}

/** A point for each winner. In a match every game counts, or leaving would be a way out of a bad deal. */
function points(state: DaVinciState): number[] | null {
  if (gameStatus(state)?.phase !== 'over') return null;
  const { seats, unready, series } = state;
  const { winners = [], history, left } = viewOf(startedGame(state), null);
  const wasPlayed = history.some(({ type }) => type === 'guess') && seats.length - unready.length > 1;
  if (!wasPlayed && !isMatch(series)) return null;
  // A match is scored by pairs, so there the point is also that of a partner who left.
  return seats.map((_, seat) => Number(winners.includes(seat) && (isMatch(series) || !left.includes(seat))));
}

export function defaultHints(defaults: Defaults): HintLevel {
  return HINT_LEVELS.find((level) => level === defaults.hints) ?? 'odds';
}

/** With all tiles dealt, exact odds would nearly play the game, so pairs begin without hints. */
export const PAIRS_OPTIONS: Omit<Options, 'clock'> = { pairs: true, jokers: false, hints: 'off' };

export function isRated({ seats, hints }: Pick<DaVinciState, 'seats' | 'hints'>): boolean {
  return hints !== 'coach' && seats.every((seat) => seat.type === 'person');
}
