import type Libsql from 'libsql';
import { revisionOf, withRevision } from '../envelope.js';
import type { Write } from '../store.js';
import { busyMs, type Database, isBusy, openDatabase, type StoreFile, transact, valueAsBytes } from './database.js';
import { UnusedSpace } from './unused-space.js';

type Statement = Libsql.Statement<unknown[]>;

/** The records in a SQLite file. Every method blocks, so this lives in the worker. */
export class Records {
  readonly #database: Database;
  readonly #select: Statement;
  readonly #list: Statement;
  readonly #upsert: Statement;
  readonly #delete: Statement;
  #unusedSpace?: UnusedSpace;
  #walRetry?: NodeJS.Timeout;
  #locked = false;

  constructor(file: StoreFile) {
    const database = openDatabase(file);
    this.#database = database;
    this.#select = database.prepare(`SELECT ${valueAsBytes} FROM keyv WHERE key = ?`).raw();
    // One row, because libsql frees a cursor over many only when it is garbage-collected.
    this.#list = database
      .prepare(
        `SELECT CAST(json_group_array(key) AS BLOB)
         FROM (SELECT key FROM keyv WHERE key >= ? AND key < ? || x'ff' ORDER BY key LIMIT ?)`,
      )
      .raw();
    this.#upsert = database.prepare('INSERT INTO keyv VALUES (?, ?) ON CONFLICT DO UPDATE SET value = excluded.value');
    this.#delete = database.prepare('DELETE FROM keyv WHERE key = ?');
  }

  get(key: string): string | undefined {
    return textOf(this.#select.get(key));
  }

  keys(prefix: string, limit: number): string[] {
    return JSON.parse(textOf(this.#list.get(prefix, prefix, limit)) ?? '[]');
  }

  /** Stores several commits with one sync of the disk. Gives, for each, the key that kept it out, if any. */
  commitAll(commits: readonly (readonly Write[])[]): (string | undefined)[] {
    try {
      const conflicts = transact(this.#database, () => commits.map((writes) => this.#apply(writes)));
      this.#setLocked(false);
      return conflicts;
    } catch (error) {
      this.#setLocked(isBusy(error));
      throw error;
    }
  }

  /** One step of a purge, short enough not to hold up commits. Gives the page to go on from, if any. */
  purge(fromPage: number): number | undefined {
    this.#unusedSpace ??= new UnusedSpace(this.#database);
    const nextPage = this.#unusedSpace.zero(fromPage);
    if (nextPage === undefined) this.#keepEmptyingWal();
    return nextPage;
  }

  /** Leaves all the data in the one file, for a host who copies it. */
  close(): void {
    clearTimeout(this.#walRetry);
    this.#emptyWal();
    this.#database.close();
  }

  /** A reader, such as an export, keeps the `-wal` file for as long as it reads. */
  #keepEmptyingWal(): void {
    clearTimeout(this.#walRetry);
    if (!this.#emptyWal()) this.#walRetry = setTimeout(() => this.#keepEmptyingWal(), busyMs);
  }

  /** Says whether it could be done without waiting. */
  #emptyWal(): boolean {
    this.#database.exec('PRAGMA busy_timeout = 0');
    try {
      // The first column is 1 if it was held up.
      return textOf(this.#database.prepare('PRAGMA wal_checkpoint(TRUNCATE)').raw().get()) === '0';
    } finally {
      this.#database.exec(`PRAGMA busy_timeout = ${this.#locked ? 0 : busyMs}`);
    }
  }

  #apply(writes: readonly Write[]): string | undefined {
    const revisions = writes.map(({ key }) => revisionOf(this.get(key)));
    const conflict = writes.find(({ expected }, index) => expected !== undefined && expected !== revisions[index]);
    if (conflict) return conflict.key;
    for (const [index, { key, text, expected }] of writes.entries()) {
      const revision = Math.max(revisions[index] ?? 0, 0) + 1;
      if (text === undefined) this.#delete.run(key);
      else this.#upsert.run(key, expected === undefined ? withRevision(text, revision) : text);
    }
    return undefined;
  }

  /** Once a wait for the lock has failed, writes stop waiting until one succeeds, so that reads are not held up. */
  #setLocked(locked: boolean): void {
    if (locked !== this.#locked) this.#database.exec(`PRAGMA busy_timeout = ${locked ? 0 : busyMs}`);
    this.#locked = locked;
  }
}

function textOf(row: unknown): string | undefined {
  return Array.isArray(row) ? String(row[0]) : undefined;
}
