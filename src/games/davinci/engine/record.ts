import { checkDeal, formatTile, parseTile } from './deal.js';
import type { GameRecord } from './record-schema.js';
import { firstState, type Game, type LogEntry, type State, seal, stateOf } from './state.js';
import { applyLeave, applyMove, applyTimeout, type Picker } from './turn.js';

export type { GameRecord };

export function recordOf(game: Game): GameRecord {
  const { deal, log } = stateOf(game);
  const rows = deal.rows.map((row) => row.map(formatTile));
  return { ...deal, rows, pile: deal.pile.map(formatTile), log: [...log] };
}

/** Replays a record. Throws if the rules do not allow it. */
export function restore({ jokers, pairs, first, rows, pile, log }: GameRecord): Game {
  const deal = {
    jokers,
    ...(pairs && { pairs }),
    first,
    rows: rows.map((row) => row.map(parseTile)),
    pile: pile.map(parseTile),
  };
  checkDeal(deal);
  const state = firstState(deal);
  for (const step of log) {
    try {
      applyStep(state, step);
    } catch (error) {
      const cause = error instanceof Error ? error.message : error;
      throw new RangeError(`Step ${state.log.length} of the record is impossible: ${cause}`);
    }
    state.log.push(step);
  }
  return seal(state);
}

function applyStep(state: State, step: LogEntry): void {
  if (step[0] === 'draw') applyMove(state, { type: 'draw', color: step[1] });
  else if (step[0] === 'guess') applyMove(state, { type: 'guess', seat: step[1], position: step[2], face: step[3] });
  else if (step[0] === 'stop') applyMove(state, { type: 'stop' });
  else if (step[0] === 'timeout') withPicks(step.slice(1), (pick) => applyTimeout(state, pick));
  else if (step[0] === 'leave') withPicks(step.slice(2), (pick) => applyLeave(state, step[1], pick));
  else applyMove(state, { type: step[0], position: step[1] });
}

function withPicks(picks: unknown[], apply: (pick: Picker) => void): void {
  apply((options) => {
    const noted = picks.shift();
    const picked = options.find((option) => option === noted);
    if (picked === undefined) throw new RangeError('A random pick is missing or was not on offer');
    return picked;
  });
  if (picks.length > 0) throw new RangeError('A random pick is left over');
}
