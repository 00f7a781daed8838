import { z } from 'zod';
import type { Today } from '../kit/daily.js';
import type { Ruleset, Seen } from '../kit/ruleset.js';
import { creditSchema } from '../kit/standing.js';
import type { Kind } from '../store/kind.js';
import { type Format, marker } from '../store/kind.js';

const messageSchema = z.object({ channel: z.string(), message: z.string() });

const tableSchema = z.object({
  id: z.string(),
  server: z.string(),
  channel: z.string(),
  place: z.enum(['channel', 'thread', 'dm', 'external']),
  /** A private table has no public board. */
  private: z.boolean(),
  game: z.string(),
  state: z.unknown(),
  /** Of its public messages. English if absent. */
  language: z.string().optional(),
  board: messageSchema.nullable(),
  /** The ping that stands in the channel, with the table's step and `movedAt` when it was posted. */
  ping: messageSchema.extend({ step: z.string(), movedAt: z.number().optional() }).optional(),
  /** The message that leads here from the channel in which the table was before. */
  signpost: messageSchema.optional(),
  /** When each member last changed something here, or was invited. */
  touches: z.array(z.object({ member: z.string(), at: z.number() })).optional(),
  /** The last call that was posted, and the last wait that got its reminder. */
  called: z.string().nullable(),
  reminded: z.string().nullable(),
  openedAt: z.number(),
  movedAt: z.number(),
  /** Of a table that was abandoned or ended from outside: its last move. Its `movedAt` is then the time of that end. */
  playedAt: z.number().optional(),
  /** The time since `movedAt` in which the players could not reach the bot. It does not count as idle. */
  lostTime: z.number().optional(),
  deadline: z.number().nullable(),
  /** What is left on a clock that stands still, because the board cannot be shown. */
  timeLeft: z.number().optional(),
  closed: z.enum(['expired', 'ended']).nullable(),
  /** The latest interactions, since Discord may deliver one twice. */
  interactions: z.array(z.string()),
  untallied: z.array(creditSchema),
});

export type Table<State = unknown> = Omit<z.infer<typeof tableSchema>, 'state'> & { state: State };
export type Address = Pick<Table, 'server' | 'id'>;
export type Whereabouts = Pick<Table, 'server' | 'channel' | 'place'>;

export function isExternal({ place }: Pick<Table, 'place'>): boolean {
  return place === 'external';
}

/** The server is part of the key, so a button from one server cannot name a table of another. */
export function tableKey({ server, id }: Address): string {
  return `${server}:${id}`;
}

export function addressOf(key: string): Address {
  const [server = '', id = ''] = key.split(':').slice(-2);
  return { server, id };
}

/** The order in which many tables get their clocks and their boards back. */
export function lastMovedFirst(tables: readonly Table[]): Table[] {
  return tables.toSorted((a, b) => b.movedAt - a.movedAt);
}

export function isTableOf<State>(ruleset: Ruleset<State>, table: Table): table is Table<State> {
  return table.game === ruleset.name;
}

export function seenBy<State, View>(
  ruleset: Ruleset<State, View>,
  table: Table<State>,
  member: string | null,
  today?: Today,
): Seen<View> {
  const { id, game, place, deadline, closed, state } = table;
  const view = ruleset.view(state, member, today);
  return { id, game, place, private: table.private, deadline, closed, step: ruleset.step(state), view };
}

const variantSchema = z.object({ game: z.string(), state: z.object({ mode: z.string() }).optional().catch(undefined) });

/** Each type of table has a format of its own, so a change to one game leaves the others' records as they are. */
export function tableKind(rulesets: readonly Ruleset[]): Kind<Table> {
  const variants = rulesets.map((ruleset) => ({ ruleset, format: tableFormat(ruleset) }));
  // For a record that names no game, so that the schema says what it lacks.
  const nameless = { format: Math.max(...rulesets.map(({ format }) => format)), schema: tableSchema };
  return {
    name: 'table',
    variantOf(value) {
      const { game, state } = variantSchema.safeParse(value).data ?? {};
      if (game === undefined) return nameless;
      const variant = variants.find(({ ruleset }) => ruleset.name === game);
      return state && variant?.ruleset.modes?.includes(state.mode) === false ? undefined : variant?.format;
    },
  };
}

function tableFormat({ format, schema, migrations = {} }: Ruleset): Format<Table> {
  const steps = Object.entries(migrations).map(([from, migrate]) => [
    from,
    (old: unknown): Table => {
      const table = tableSchema.parse(old);
      return { ...table, state: migrate(table.state) };
    },
  ]);
  // Compiled, since every press checks a table and a start checks them all.
  return { format, schema: z.compile(tableSchema.extend({ state: schema })), migrations: Object.fromEntries(steps) };
}

/** `server:table`, for each table that is in play. */
export const liveKind: Kind<true> = marker('live');
/** `day:server:table`, for each table that is not, by the day of its last move. */
export const retiredKind: Kind<true> = marker('retired');
/** `member:server`, for each server that may hold something about a member. */
export const presenceKind: Kind<true> = marker('presence');
/** `server`, for each server of which anything is stored. */
export const serverKind: Kind<true> = marker('server');
/** `server:member:table`, for each member whom a table names. */
export const memberTableKind: Kind<true> = marker('member-table');
/**
 * `server:member`, for a deletion that the server's process has yet to carry out. While it stands, no table there can
 * take the member in, so all that name them are older. Only version 1.0.0 reads its value, the time of the request.
 */
export const tombstoneKind: Kind<number> = { name: 'tombstone', format: 1, schema: z.number() };
