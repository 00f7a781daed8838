import { isForgotten } from '../kit/person.js';
import type { Ruleset } from '../kit/ruleset.js';
import { type Kind, marker, partOf } from '../store/kind.js';
import type { Store } from '../store/store.js';
import { awaitedAt, isLobby, isOver } from './progress.js';
import { type Address, addressOf, type Table, tableKey } from './table.js';

/**
 * Marks a member's game, so that their list costs what they have and not what the store has. `when` is `open`, or `done`
 * with a number that sorts the latest first. `results` has their side and its place in each result, as in `0.1_0.2`.
 */
export const memberGameKind: Kind<true> = marker('member-game', {
  id: 'member:when:results:server:table',
  owner: 'member',
});

const END_OF_TIME = 9_999_999_999_999;

/** The ids that mark a table, for those who are awaited there or have finished it. */
export function memberGameIds(ruleset: Ruleset, table: Table): string[] {
  if (ruleset.unlisted) return [];
  const idOf = (member: string, when: string): string =>
    // An event's places are no record of one member against another: its games are.
    [member, when, ruleset.organised ? '' : placingsIn(table, member).join('_'), tableKey(table)].join(':');
  if (!isOver(ruleset, table)) return awaitedAt(ruleset, table).map(({ id }) => idOf(id, 'open'));
  // A duel whose rematch was declined ends as a lobby.
  if (isLobby(ruleset, table) && !table.results?.length) return [];
  const when = `done${END_OF_TIME - (table.playedAt ?? table.movedAt)}`;
  return ruleset
    .people(table.state)
    .filter((person) => !isForgotten(person))
    .map(({ id }) => idOf(id, when));
}

function placingsIn({ results = [] }: Table, member: string): string[] {
  return results.map((sides) => {
    const side = sides.findIndex(({ members }) => members.includes(member));
    return side < 0 ? '' : `${side}.${sides[side]?.place}`;
  });
}

/** The games in which a member plays or is invited, in every server and chat. */
export async function openGamesOf(store: Store, member: string): Promise<Address[]> {
  return (await store.ids(memberGameKind, `${member}:open:`)).map(addressOf);
}

/** The latest first. */
export async function finishedGamesOf(store: Store, member: string, limit: number): Promise<Address[]> {
  return (await store.ids(memberGameKind, `${member}:done`, limit)).map(addressOf);
}

export type HeadToHead = { won: number; drawn: number; lost: number };

/** How a member placed against another, in the kept games that they played on different sides. */
export async function headToHead(store: Store, member: string, opponent: string): Promise<HeadToHead> {
  const [own, theirs] = await Promise.all([resultsOf(store, member), resultsOf(store, opponent)]);
  const record = { won: 0, drawn: 0, lost: 0 };
  for (const [key, { side, place }] of own) {
    const other = theirs.get(key);
    if (other && other.side !== side) record[place < other.place ? 'won' : place > other.place ? 'lost' : 'drawn'] += 1;
  }
  return record;
}

/** By table and number of the result. */
async function resultsOf(store: Store, member: string): Promise<Map<string, { side: number; place: number }>> {
  const entries = (await store.ids(memberGameKind, `${member}:`)).flatMap((id) =>
    (partOf(memberGameKind, id, 'results') ?? '').split('_').flatMap((placing, index) => {
      const [side, place] = placing.split('.').map(Number);
      const key = `${tableKey(addressOf(id))}:${index}`;
      return side === undefined || place === undefined ? [] : [[key, { side, place }] as const];
    }),
  );
  return new Map(entries);
}
