import type { Table } from '../../../src/tables/table.js';
import type { Random } from '../../../src/util/random.js';

export type Move = {
  /** The id of the member who presses. */
  member: string;
  /** The end of the custom id. */
  action: string;
  /** The table's position once the move is stored. */
  after: unknown;
  /** The bot has more to store after it, such as a tally, the next puzzle or the tables of a round. */
  hasSequel?: boolean;
};

/** What a member's standing holds. `best` is the longest run, and the others add up. */
export type Earnings = Record<'results' | 'rounds' | 'puzzles' | 'dailies' | 'seasonPoints' | 'best', number>;

/** How the kill test plays one type of table. */
export type Script<State = unknown> = {
  /** What the members' moves have made of the table. Nothing that the bot does by itself changes it. */
  position(table: Table<State>): unknown;
  /** Undefined while the table waits for the bot. `members` are the ids of those who are there to play. */
  next(table: Table<State>, members: string[], random: Random): Move | undefined;
  /** What the finished table has added to a member's standing. */
  earned?(table: Table<State>, member: string): Partial<Earnings>;
  /** For a table that has no end of its own. */
  isDone?(state: State): boolean;
  /** The ids of the tables that the bot may have opened by itself for this one. */
  opens?(table: Table<State>): string[];
  /** Nobody has a part in it yet, so it need not be played when the test ends. */
  isEmpty?(state: State): boolean;
};
