import type { Write } from '../store/store.js';
import type { Address, Table } from './table.js';

/** What the scheduler needs of the public boards. */
export interface BoardAccess {
  isStalled(address: Address): boolean;
  /** Publishes what has changed, now. */
  flush(address: Address): Promise<void>;
  /** The same, but it always redraws the board, and so finds out whether the board can still be shown. */
  verify(address: Address): Promise<void>;
  remind(address: Address): void;
}

/** Whether a server's members can reach the bot. No time runs out while they cannot. */
export interface Reach {
  reaches(server: string): boolean;
  /** Proves that every press made there until now has arrived. */
  confirmReach(server: string): Promise<boolean>;
}

/**
 * Hears of a table's `untallied` credits. Its writes land in the commit that empties that list, so each is made exactly
 * once. If one meets a conflict, the subscriber is asked again.
 */
export type ResultSubscriber = (table: Table) => Promise<Write[]>;
