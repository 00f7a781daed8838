import { play } from '../../src/games/davinci/engine/game.js';
import { legalMoves, viewOf } from '../../src/games/davinci/engine/view.js';
import { newTable, seating } from '../../src/games/davinci/table/lobby.js';
import { type DaVinciState, gameOf, withGame } from '../../src/games/davinci/table/schema.js';
import { GAMES } from '../../src/games/index.js';
import { join, newLobby, start } from '../../src/kit/lobby/rules.js';
import { blankStanding, standingKind, withOutcome } from '../../src/standings/standing.js';
import { openStore } from '../../src/store/open.js';
import { put, type Store, type Write } from '../../src/store/store.js';
import { TableRepository } from '../../src/tables/repository.js';
import { liveKind, presenceKind, retiredKind, serverKind, type Table, tableKey } from '../../src/tables/table.js';
import { tableKind } from '../../src/tables/table-kind.js';
import { at, chunks, range } from '../../src/util/lists.js';
import { pick, seededRandom } from '../../src/util/random.js';
import { dayOf } from '../../src/util/time.js';

const rulesets = GAMES.flatMap(({ tables }) => tables.map(({ ruleset }) => ruleset));

import { davinci } from '../../src/games/davinci/table/ruleset.js';

const kind = tableKind(rulesets);

async function withStore<T>(url: string, work: (store: Store) => Promise<T>): Promise<T> {
  const store = await openStore(url);
  return work(store).finally(() => store.close());
}

export function census(url: string): Promise<string> {
  return withStore(url, async (store) => {
    const [live, tables, members] = [await store.ids(liveKind), await store.ids(kind), await store.ids(presenceKind)];
    return `${live.length} live tables, ${tables.length} tables in all, ${members.length} members`;
  });
}

/** Multiplies what is stored with closed copies of the tables, and with members who have played in the same servers. */
export function multiplyHistory(url: string, times: number): Promise<void> {
  return withStore(url, async (store) => {
    const copies = range(times - 1);
    const repository = new TableRepository(store, rulesets);
    for (const key of await store.ids(kind)) {
      const table = (await store.load(kind, key))?.value;
      const closed = table ? copies.map((copy) => closedCopy(table, copy)) : [];
      await store.commit(closed.flatMap((one) => [...retiredWrites(one), ...repository.indexWrites(one)]));
    }
    for (const batch of chunks(await store.ids(presenceKind), 10)) {
      await store.commit(batch.flatMap((id) => copies.flatMap((copy) => neighbour(id.split(':'), copy))));
    }
  });
}

/** Stores copies of a finished Da Vinci game as version 1.0.0 did, without the index by member. */
export function storeFinishedGames(url: string, server: string, count: number): Promise<void> {
  const now = Date.now();
  const table: Table = {
    ...{ id: 'old', server, channel: '1', place: 'channel', private: false, game: 'davinci', state: finishedState() },
    ...{ board: null, pingedFor: null, reminded: null, deadline: null, closed: null },
    ...{ stateFormat: davinci.format, openedAt: now, movedAt: now, interactions: [], untallied: [] },
  };
  return withStore(url, async (store) => {
    await store.commit([put(serverKind, server, true)]);
    for (const batch of chunks(range(count), 100)) {
      await store.commit(batch.flatMap((copy) => retiredWrites(closedCopy(table, copy))));
    }
  });
}

function finishedState(): DaVinciState {
  const random = seededRandom(1);
  const lobby = newTable(newLobby({ id: '1', name: 'Ann' }), { jokers: false, hints: 'odds', clock: null });
  const state = start(seating, join(seating, lobby, { id: '2', name: 'Ben' }, random), random);
  if (!state.record) throw new Error('The game did not start');
  let game = gameOf(state.record);
  for (let view = viewOf(game, null); view.phase !== 'over'; view = viewOf(game, null)) {
    game = play(game, pick(legalMoves(viewOf(game, view.toMove)), random));
  }
  return withGame(state, game);
}

function closedCopy(table: Table, copy: number): Table {
  return { ...table, id: `${table.id}_${copy}`, closed: 'ended', deadline: null };
}

function retiredWrites(table: Table): Write[] {
  return [put(kind, tableKey(table), table), put(retiredKind, `${dayOf(table.movedAt)}:${tableKey(table)}`, true)];
}

function neighbour(presence: string[], copy: number): Write[] {
  const [member, server] = [`${at(presence, 0)}${copy}`, at(presence, 1)];
  const standing = withOutcome(blankStanding('Player'), 'davinci', 'people', 'won');
  return [put(presenceKind, `${member}:${server}`, true), put(standingKind, `${server}:${member}`, standing)];
}
