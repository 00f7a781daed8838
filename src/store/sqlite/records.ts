import type Libsql from 'libsql';
import { revisionOf, withRevision } from '../envelope.js';
import type { Write } from '../store.js';
import { busyMs, type Database, isBusy, openDatabase, transact, valueAsBytes } from './database.js';

type Statement = Libsql.Statement<unknown[]>;

/** The records in a SQLite file. Every method blocks, so this lives in the worker. */
export class Records {
  readonly #database: Database;
  readonly #select: Statement;
  readonly #list: Statement;
  readonly #upsert: Statement;
  readonly #delete: Statement;
  #locked = false;

  constructor(path: string) {
    const database = openDatabase(path);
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

  /** Leaves all the data in the one file, for a host who copies it. */
  close(): void {
    this.#database.exec('PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE)');
    this.#database.close();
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
