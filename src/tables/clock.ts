import { hasClocks } from '../kit/place-traits.js';
import type { Ruleset } from '../kit/ruleset.js';
import { MINUTE } from '../util/time.js';
import type { Table } from './table.js';

/** After an interruption a player has at least this long to see that the game is back, and to move. */
export const LEAST_TIME_LEFT: number = MINUTE;

/** A time in which a table's players could not move. `deadline` is the one that the table had when it was noticed. */
export type Interruption = { since: number; deadline: number | null };

/** The limit of a simultaneous game needs no timer, so it holds even in a place without clocks. */
function clockOf(ruleset: Ruleset, table: Table): number | null {
  return table.closed || (!hasClocks(table) && !ruleset.simultaneous)
    ? null
    : (ruleset.clock?.allowed(table.state) ?? null);
}

export function withFreshClock<State>(ruleset: Ruleset<State>, table: Table<State>, now: number): Table<State> {
  const clock = clockOf(ruleset, table);
  return { ...table, deadline: clock === null ? null : now + clock, timeLeft: undefined };
}

/** When the player on turn is reminded: with a third of the time left. Null without a clock. */
export function reminderTime(ruleset: Ruleset, table: Table): number | null {
  const clock = clockOf(ruleset, table);
  return table.deadline === null || clock === null ? null : table.deadline - clock / 3;
}

/** In a place without clocks the board cannot be told of a new limit, so the limit that it shows stands. */
export function hasAdjustableClock(table: Table): table is Table & { deadline: number } {
  return table.deadline !== null && hasClocks(table);
}

/** The table with the time that was lost given back. While its board is `stalled`, the clock stands still. */
export function withAdjustedClock(
  ruleset: Ruleset,
  table: Table & { deadline: number },
  { stalled, interruption }: { stalled: boolean; interruption?: Interruption },
  now: number,
): Table {
  const clock = clockOf(ruleset, table) ?? 0;
  // A move has wound the clock during the interruption, so none of the new time has been used.
  const hasMoved = interruption && interruption.deadline !== table.deadline;
  const leftBefore = hasMoved ? clock : table.deadline - (interruption?.since ?? now);
  const left = Math.min(clock, Math.max(leftBefore, table.timeLeft ?? 0, LEAST_TIME_LEFT));
  if (stalled) return left === table.timeLeft ? table : { ...table, timeLeft: left };
  const deadline = now + left;
  // The player is reminded again if the last reminder named a time that is now far off.
  const reminded = Math.abs(deadline - table.deadline) > LEAST_TIME_LEFT ? null : table.reminded;
  return { ...table, deadline, reminded, timeLeft: undefined };
}
