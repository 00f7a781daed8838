import { describe, expect, test, vi } from 'vitest';
import { idAfter } from '../../src/kit/actions.js';
import { common } from '../../src/kit/translator.js';
import { StoreUnavailableError } from '../../src/store/errors.js';
import { marker } from '../../src/store/kind.js';
import { openStore } from '../../src/store/open.js';
import { drop } from '../../src/store/store.js';
import { RETIRE_AFTER } from '../../src/tables/progress.js';
import { DAY, MINUTE } from '../../src/util/time.js';
import { type Driver, textOf, waitFor } from '../support/member.js';
import { addressOf, boardAt, labelsOf, seatAll, sweepIn, tallied, travel, useRig } from '../support/play.js';
import { READER } from '../support/screens.js';

const rig = useRig();
const app = () => rig().bot.app;

import { migratedKind } from '../../src/wiring/migrations.js';

const INDEX = marker('member-table');
const TOMBSTONES = marker('tombstone');
const BEING_DELETED = common(READER, 'refusals.being-deleted');

const remove = (member: Driver) => app().erasure.deleteMember(member.id);
const tombstones = (member: Driver) => app().store.ids(TOMBSTONES, `${member.channel.serverId}:`);

/** Opens a game, and waits until the bot has nothing more to store for it. */
async function solo(member: Driver) {
  const address = addressOf(member, await member.command('mastermind play'));
  await boardAt(rig(), member, address);
  await app().tables.exclusively(address, async () => {});
  return address;
}

/** The keys and records of a member's server. */
async function storedFor({ channel }: Driver) {
  const { store, tables } = app();
  const keys = await store.ids(tables.repository.kind, `${channel.serverId}:`);
  const records = await Promise.all(keys.map((key) => store.load(tables.repository.kind, key)));
  return JSON.stringify([records, await store.ids(INDEX, `${channel.serverId}:`)]);
}

/** Keeps a table's queue busy until the function returned is called. */
function block(address) {
  let release = () => {};
  const blocked = new Promise<void>((resolve) => (release = resolve));
  void app().tables.exclusively(address, () => blocked);
  return release;
}

async function finishedGame(people: Driver[]) {
  const table = await seatAll(rig(), people);
  await table.turn(4);
  await tallied(rig());
  return { ...table, last: await table.board() };
}

async function retire(address) {
  await app().tables.amend(address, (table) => ({ ...table, movedAt: table.movedAt - RETIRE_AFTER }));
  await waitFor(() => !app().tables.repository.live(address));
}

describe('a deletion', () => {
  test('spares a game begun after it, though a pass that overlapped it ends later', async () => {
    const [ben, ann] = rig().company('Ben', 'Ann');
    const [anns, bens] = [await solo(ann), await solo(ben)];
    const [releaseFirst, release] = [block(anns), block(bens)];
    const work = vi.spyOn(app().tables, 'work');
    const reached = ({ id }) => waitFor(() => work.mock.calls.some(([address]) => address.id === id));
    const first = remove(ann);
    await reached(anns);
    const second = remove(ben);
    await reached(bens);
    const poll = app().erasure.applyTombstones();
    releaseFirst();
    await first;
    const game = await solo(ann);
    release();
    await Promise.all([second, poll]);
    expect(await app().tables.find(game)).toBeDefined();
    expect(await app().tables.find(anns)).toBeUndefined();
  });

  test('finds a recent table after the clock was stepped back', async () => {
    const [zelda] = rig().company('Zelda');
    await solo(zelda);
    travel(-MINUTE);
    await remove(zelda);
    expect(await storedFor(zelda)).not.toContain(zelda.id);
  });

  test('refuses a rematch, an invitation and a seat for the member while it runs', async () => {
    const [zelda, bob, carol] = rig().company('Zelda', 'Bob', 'Carol');
    const { address, last } = await finishedGame([zelda, bob]);
    // Not Bob's, or his press would wait for the blocked table to note that he came from another.
    const lobby = await carol.command('davinci new');
    const release = block(address);
    const deletion = remove(zelda);
    await waitFor(async () => (await tombstones(zelda)).length > 0);
    const answers = [
      await bob.press(last, 'Rematch'),
      await bob.command('mastermind play', { opponent: zelda }),
      await zelda.press(lobby, 'Join'),
    ];
    release();
    await deletion;
    expect(await storedFor(zelda)).not.toMatch(new RegExp(`${zelda.id}|Zelda`));
    expect(answers.map(textOf)).toEqual([BEING_DELETED, BEING_DELETED, BEING_DELETED]);
    expect(textOf(await zelda.command('davinci new'))).toContain('Zelda');
  });

  test('refuses a rematch that read the players before it and is stored after it', async () => {
    const [zelda, bob] = rig().company('Zelda', 'Bob');
    const { address, last } = await finishedGame([zelda, bob]);
    const release = block({ ...address, id: idAfter(address.id, 'next') });
    const opening = vi.spyOn(app().tables, 'open');
    const answer = bob.press(last, 'Rematch');
    await waitFor(() => opening.mock.calls.length > 0);
    await remove(zelda);
    release();
    await answer;
    expect(await storedFor(zelda)).not.toMatch(new RegExp(`${zelda.id}|Zelda`));
  });

  test('declines the member’s challenges and frees their held seats, and no rematch is offered to them', async () => {
    const [zelda, bob] = rig().company('Zelda', 'Bob');
    const lobby = addressOf(bob, await bob.command('davinci new', { invite: zelda }));
    const challenge = addressOf(bob, await bob.command('mastermind play', { opponent: zelda }));
    const duel = await bob.command('mastermind play', { opponent: zelda });
    await zelda.press(duel, 'Accept');
    await remove(zelda);
    expect((await app().tables.find(lobby)).state.invited).toEqual([]);
    expect((await app().tables.find(challenge)).state.invitation.status).toBe('declined');

    await bob.waitFor((it) => it.id === duel.id && textOf(it).includes('A former player'));
    expect(labelsOf(bob.current(duel))).not.toContain('Rematch');
    const answer = await bob.forge(duel, `mastermind:${addressOf(bob, duel).id}:2:rematch`);
    expect(textOf(answer)).toContain('deleted their data');
    expect((await app().tables.find(addressOf(bob, duel))).state.invitation).toBeNull();
  });
});

describe('the store is purged', () => {
  test('once when a deletion is resumed, and not by a poll or a request with nothing to delete', async () => {
    const [zelda, stranger] = rig().company('Zelda', 'Stranger');
    await solo(zelda);
    vi.spyOn(app().tables.repository, 'erase').mockRejectedValueOnce(new StoreUnavailableError('staged'));
    await expect(remove(zelda)).rejects.toThrow('staged');
    const purge = vi.spyOn(app().store, 'purge');
    await app().erasure.applyTombstones();
    expect(purge).toHaveBeenCalledTimes(1);
    await app().erasure.applyTombstones();
    await remove(stranger);
    expect(purge).toHaveBeenCalledTimes(1);
  });

  test('by the next poll, if a deletion ended before its purge', async () => {
    const [zelda] = rig().company('Zelda');
    await solo(zelda);
    const purge = vi.spyOn(app().store, 'purge').mockRejectedValueOnce(new StoreUnavailableError('staged'));
    await expect(remove(zelda)).rejects.toThrow('staged');
    await app().erasure.applyTombstones();
    expect(purge).toHaveBeenCalledTimes(2);
  });

  test('after a server is deleted', async () => {
    const [zelda] = rig().company('Zelda');
    await solo(zelda);
    const purge = vi.spyOn(app().store, 'purge');
    await app().erasure.deleteServers([zelda.channel.serverId], {
      spares: () => false,
      onDeleted() {},
    });
    expect(purge).toHaveBeenCalledTimes(1);
    expect(await storedFor(zelda)).toBe('[[],[]]');
  });
});

describe('a member’s tables', () => {
  test('are shown and deleted without reading those of others', async () => {
    const [zelda, bob, carol] = rig().company('Zelda', 'Bob', 'Carol');
    const { address } = await finishedGame([bob, carol]);
    await retire(address);
    await solo(zelda);
    const load = vi.spyOn(app().store, 'load');
    expect(textOf(await zelda.command('privacy'))).toContain('1 table');
    await remove(zelda);
    expect(load.mock.calls.filter(([, id]) => id.endsWith(address.id))).toEqual([]);
  });

  test('are found when version 1.0.0 stored them, without an index', async () => {
    const [zelda, bob] = rig().company('Zelda', 'Bob');
    await retire((await finishedGame([zelda, bob])).address);
    await solo(zelda);
    await rig().restart(async () => {
      const store = await openStore(`sqlite:${rig().storeFile}`);
      await store.commit((await store.ids(INDEX)).map((id) => drop(INDEX, id)));
      await store.commit([drop(migratedKind, 'member-index')]);
      await store.close();
    });
    expect(textOf(await zelda.command('privacy'))).toContain('2 tables');
    await remove(zelda);
    expect(await storedFor(zelda)).not.toMatch(new RegExp(`${zelda.id}|Zelda`));
  });

  test('no longer include a lobby that they left, or a table that expired', async () => {
    const [zelda, bob] = rig().company('Zelda', 'Bob');
    await retire((await finishedGame([zelda, bob])).address);
    const lobby = await bob.command('davinci new');
    await zelda.press(lobby, 'Join');
    await zelda.press(lobby, 'Leave');
    await sweepIn(rig(), 92 * DAY);
    expect(await storedFor(zelda)).not.toContain(zelda.id);
  });
});
