import { z } from 'zod';
import type { Today } from '../kit/daily.js';
import type { Ruleset, TableView } from '../kit/ruleset.js';
import { creditSchema } from '../kit/standing.js';
import type { Kind } from '../store/kind.js';
import { marker } from '../store/kind.js';

const messageSchema = z.object({ channel: z.string(), message: z.string() });

export const tableSchema = z.object({
  id: z.string(),
  server: z.string(),
  channel: z.string(),
  place: z.enum(['channel', 'thread', 'dm', 'external']),
  /** A private table has no public board. */
  private: z.boolean(),
  game: z.string(),
  state: z.unknown(),
  /** The format of the state, which its ruleset counts apart from that of the record. */
  stateFormat: z.int(),
  /** The id of the first table of its series, unless it is that table. */
  firstTable: z.string().optional(),
  /** The id of the table that this one is a part of, if the program opened it. */
  parent: z.string().optional(),
  /** Of its public messages. English if absent. */
  language: z.string().optional(),
  board: messageSchema.nullable(),
  /** The ping that stands in the channel, with the table's step and `movedAt` when it was posted. */
  ping: messageSchema.extend({ step: z.string(), movedAt: z.number().optional() }).optional(),
  /** The message that leads here from the channel in which the table was before. */
  signpost: messageSchema.optional(),
  /** When each member last moved here, came here from another table, or was invited. */
  touches: z.array(z.object({ member: z.string(), at: z.number() })).optional(),
  /** The key of the last ping that was posted, and the last wait that got its reminder. */
  pingedFor: z.string().nullable(),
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
  closed: z.enum(['expired', 'ended', 'stopped']).nullable(),
  /** The latest interactions, since Discord may deliver one twice. */
  interactions: z.array(z.string()),
  untallied: z.array(creditSchema),
  /** The sides of each result that is tallied. A duel has one for each rematch, and 1.1.0 kept none. */
  results: z.array(z.array(z.object({ members: z.array(z.string()), place: z.number() }))).optional(),
});

export type Table<State = unknown> = Omit<z.infer<typeof tableSchema>, 'state'> & { state: State };
export type Address = Pick<Table, 'server' | 'id'>;
export type Whereabouts = Pick<Table, 'server' | 'channel' | 'place'>;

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

export function tableViewOf<State, View>(
  ruleset: Ruleset<State, View>,
  table: Table<State>,
  member: string | null,
  today?: Today,
): TableView<View> {
  const { id, game, place, deadline, closed, state } = table;
  const view = ruleset.view(state, member, today);
  return { id, game, place, private: table.private, deadline, closed, step: ruleset.step(state), view };
}

/** Marks a table that is in play. */
export const liveKind: Kind<true> = marker('live', { id: 'server:table', owner: 'players' });
export const KEEP_TABLES_DAYS = 90;
/** Marks a table that is no longer in play, by the day of its last move. The table expires with it. */
export const retiredKind: Kind<true> = marker('retired', {
  id: 'day:server:table',
  owner: 'players',
  expiry: { days: KEEP_TABLES_DAYS, dayOf: (id) => id.split(':')[0] },
});
/** Marks a server that may hold something about a member. */
export const presenceKind: Kind<true> = marker('presence', { id: 'member:server', owner: 'member' });
/** Marks a server of which anything is stored. */
export const serverKind: Kind<true> = marker('server', { id: 'server', owner: 'server' });
/** Marks a table that names a member. */
export const memberTableKind: Kind<true> = marker('member-table', { id: 'server:member:table', owner: 'member' });
/**
 * Marks a deletion that the server's process has yet to carry out. While it stands, no table there can take the member
 * in, so all that name them are older. Format 1 held the time of the request.
 */
export const tombstoneKind: Kind<true> = {
  name: 'tombstone',
  id: 'server:member',
  owner: 'bot',
  format: 2,
  schema: z.literal(true),
  migrations: { 1: () => true },
};
