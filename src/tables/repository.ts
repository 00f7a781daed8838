import { isForgotten, type Person } from '../kit/person.js';
import { refuse } from '../kit/refusal.js';
import type { Ruleset } from '../kit/ruleset.js';
import { ConflictError } from '../store/errors.js';
import { type Kind, recordKey } from '../store/kind.js';
import { drop, put, type Store, type Stored, type Write } from '../store/store.js';
import { dayOf } from '../util/time.js';
import { memberGameIds, memberGameKind } from './member-games.js';
import { namedAt } from './progress.js';
import {
  type Address,
  addressOf,
  liveKind,
  memberTableKind,
  presenceKind,
  retiredKind,
  serverKind,
  type Table,
  tableKey,
  tombstoneKind,
} from './table.js';
import { tableKind } from './table-kind.js';

/**
 * Loads and saves tables with their indexes, and keeps a copy of the live ones.
 * The copy is sound because this process alone writes its servers' tables, each from its own queue.
 */
export class TableRepository {
  readonly kind: Kind<Table>;
  private readonly servers = new Map<string, Map<string, Stored<Table>>>();
  /** Tables whose last write was not confirmed, and may or may not have landed. */
  private readonly unsure = new Set<string>();

  constructor(
    private readonly store: Store,
    private readonly rulesets: readonly Ruleset[],
  ) {
    this.kind = tableKind(rulesets);
  }

  rulesetOf(table: Table): Ruleset {
    const ruleset = this.rulesets.find(({ name }) => name === table.game);
    if (!ruleset) throw new Error(`No rules for the game ${table.game}`);
    return ruleset;
  }

  /** Everyone whom the record names. */
  namedAt(table: Table): Person[] {
    return namedAt(this.rulesetOf(table), table).filter((one) => !isForgotten(one));
  }

  /** Enters a table in the indexes of everyone whom it names. */
  indexWrites(table: Table): Write[] {
    return [...this.indexPuts(table, this.membersOf(table)), ...this.gameWrites(undefined, table)];
  }

  live({ server, id }: Address): Stored<Table> | undefined {
    return this.servers.get(server)?.get(id);
  }

  liveIn(server: string): Table[] {
    return Array.from(this.servers.get(server)?.values() ?? [], ({ value }) => value);
  }

  allLive(): Table[] {
    return [...this.servers.keys()].flatMap((server) => this.liveIn(server));
  }

  isUnsure(address: Address): boolean {
    return this.unsure.has(tableKey(address));
  }

  /** Reads without touching the copy, so it is safe outside the table's queue. */
  async peek(address: Address): Promise<Stored<Table> | undefined> {
    return this.live(address) ?? this.store.load(this.kind, tableKey(address));
  }

  async load(address: Address): Promise<Stored<Table> | undefined> {
    return this.isUnsure(address) ? this.reload(address) : this.peek(address);
  }

  /** Those of all processes. */
  async liveAddresses(): Promise<Address[]> {
    return (await this.store.ids(liveKind)).map(addressOf);
  }

  /** For a table that the index lists as live. */
  async loadLive(address: Address): Promise<void> {
    this.keep(address, await this.store.load(this.kind, tableKey(address)));
  }

  private async reload(address: Address): Promise<Stored<Table> | undefined> {
    const key = tableKey(address);
    const [stored, live] = await Promise.all([this.store.load(this.kind, key), this.store.load(liveKind, key)]);
    const copy = this.live(address);
    this.unsure.delete(key);
    this.keep(address, live && stored);
    return stored && copy && stored.revision < copy.revision ? this.restore(stored, copy) : stored;
  }

  /** Stores again what the store had confirmed and then lost, as in a fail-over. Its tally was lost with it. */
  private async restore(stored: Stored<Table>, copy: Stored<Table>): Promise<Stored<Table>> {
    const earned = this.rulesetOf(copy.value).credits?.(stored.value.state, copy.value.state) ?? [];
    try {
      return await this.save(stored, { ...copy.value, untallied: [...stored.value.untallied, ...earned] });
    } catch (error) {
      if (this.isUnsure(copy.value)) this.keep(copy.value, copy);
      throw error;
    }
  }

  isConflictAt(address: Address, error: unknown): boolean {
    return error instanceof ConflictError && error.key === recordKey(this.kind, tableKey(address));
  }

  /** Any change makes a table live; it retires again once nothing is left to do. */
  async save(before: Stored<Table> | undefined, table: Table, also: readonly Write[] = []): Promise<Stored<Table>> {
    const key = tableKey(table);
    const revision = before?.revision ?? 0;
    const writes = [
      put(this.kind, key, table, revision),
      ...this.memberWrites(before?.value, table),
      ...this.gameWrites(before?.value, table),
      ...also,
    ];
    if (!before) writes.push(put(serverKind, table.server, true));
    if (!this.live(table)) {
      writes.push(put(liveKind, key, true));
      if (before) writes.push(drop(retiredKind, retiredId(before.value)));
    }
    const saved = { value: table, revision: revision + 1 };
    await this.commit(table, writes, saved);
    return saved;
  }

  /** The table stays retired, so its board is not drawn again. */
  rewriteRetired({ value, revision }: Stored<Table>, table: Table): Promise<void> {
    return this.commit(table, [
      put(this.kind, tableKey(table), table, revision),
      ...this.memberWrites(value, table),
      ...this.gameWrites(value, table),
    ]);
  }

  retire(table: Table): Promise<void> {
    return this.commit(table, [drop(liveKind, tableKey(table)), put(retiredKind, retiredId(table), true)]);
  }

  /** Takes an address as well, since a damaged record must be erasable too. */
  erase(address: Address, table?: Table, also: readonly Write[] = []): Promise<void> {
    const writes = [drop(this.kind, tableKey(address)), drop(liveKind, tableKey(address)), ...also];
    if (table)
      writes.push(
        drop(retiredKind, retiredId(table)),
        ...this.indexDrops(table, this.membersOf(table)),
        ...this.gameWrites(table, undefined),
      );
    return this.commit(address, writes);
  }

  /** What a change of a table does to its members' lists of games. */
  private gameWrites(before: Table | undefined, after: Table | undefined): Write[] {
    const [old, current] = [this.gameIds(before), this.gameIds(after)];
    return [
      ...old.filter((id) => !current.includes(id)).map((id) => drop(memberGameKind, id)),
      ...current.filter((id) => !old.includes(id)).map((id) => put(memberGameKind, id, true)),
    ];
  }

  private gameIds(table: Table | undefined): string[] {
    return table ? memberGameIds(this.rulesetOf(table), table) : [];
  }

  private membersOf(table: Table): string[] {
    return [...new Set(this.namedAt(table).map(({ id }) => id))];
  }

  private indexPuts(table: Table, members: readonly string[]): Write[] {
    return members.map((member) => put(memberTableKind, memberTableId(table, member), true));
  }

  private indexDrops(table: Table, members: readonly string[]): Write[] {
    return members.map((member) => drop(memberTableKind, memberTableId(table, member)));
  }

  /** What follows from members coming and going. */
  private memberWrites(before: Table | undefined, table: Table): Write[] {
    const [known, named] = [before ? this.membersOf(before) : [], this.membersOf(table)];
    const gone = known.filter((member) => !named.includes(member));
    const come = named.filter((member) => !known.includes(member));
    const arrivals = come.flatMap((member) => [
      put(presenceKind, `${member}:${table.server}`, true),
      // Changes nothing, but fails the commit if there is a tombstone.
      drop(tombstoneKind, `${table.server}:${member}`, 0),
    ]);
    return [...this.indexDrops(table, gone), ...arrivals, ...this.indexPuts(table, come)];
  }

  private async commit(address: Address, writes: readonly Write[], live?: Stored<Table>): Promise<void> {
    try {
      await this.store.commit(writes);
    } catch (error) {
      if (error instanceof ConflictError && error.key.startsWith(`${tombstoneKind.name}:`)) refuse('being-deleted');
      this.unsure.add(tableKey(address));
      throw error;
    }
    this.keep(address, live);
  }

  /** Drops the copy of a table that can no longer be read. */
  evict(address: Address): void {
    this.unsure.delete(tableKey(address));
    this.keep(address, undefined);
  }

  private keep({ server, id }: Address, stored: Stored<Table> | undefined): void {
    const tables = this.servers.get(server) ?? new Map<string, Stored<Table>>();
    if (stored) tables.set(id, stored);
    else tables.delete(id);
    if (tables.size > 0) this.servers.set(server, tables);
    else this.servers.delete(server);
  }
}

function memberTableId({ server, id }: Address, member: string): string {
  return `${server}:${member}:${id}`;
}

function retiredId(table: Table): string {
  return `${dayOf(table.playedAt ?? table.movedAt)}:${tableKey(table)}`;
}
