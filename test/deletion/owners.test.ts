import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Erasure } from '../../src/deletion/erasure.js';
import { Housekeeping } from '../../src/deletion/housekeeping.js';
import { beginsWith, hasPart, marker } from '../../src/store/kind.js';
import { put } from '../../src/store/store.js';
import { packageRoot } from '../../src/util/assets.js';
import { DAY, dayOf } from '../../src/util/time.js';
import { KINDS } from '../../src/wiring/kinds.js';
import { useRig } from '../support/play.js';

const rig = useRig();

/** The column "Kept" of docs/privacy.md. A comment in each cell names the kinds of record that it speaks of. */
const KEPT = Array.from(
  readFileSync(join(packageRoot, 'docs/privacy.md'), 'utf8').matchAll(/\| ([^|]*) <!-- (.*) --> \|$/gm),
  ([, words, names]) => ({ words, names: names.split(' ') }),
);

test.each(KINDS)('$name has an owner, by whom a deletion can find it', (kind) => {
  const canBeFound = {
    member: hasPart(kind, 'member') && (beginsWith(kind, 'member') || beginsWith(kind, 'server')),
    players: hasPart(kind, 'server') && hasPart(kind, 'table') && !hasPart(kind, 'member'),
    server: hasPart(kind, 'server') && !hasPart(kind, 'member'),
    // A tombstone goes when the deletion that it stands for is done.
    bot: kind.name === 'tombstone' || (!hasPart(kind, 'member') && !hasPart(kind, 'server')),
  };
  expect(canBeFound[kind.owner]).toBe(true);
});

test.each(KINDS.filter(({ owner }) => owner !== 'bot'))('docs/privacy.md says how long $name is kept', (kind) => {
  const words = KEPT.filter(({ names }) => names.includes(kind.name)).map((cell) => cell.words);
  const byOwner = { member: /^Until you delete|^With the game/, players: /game/, server: /^With the server/ };
  expect(words).toContainEqual(expect.stringMatching(kind.expiry ? `^${kind.expiry.days} days` : byOwner[kind.owner]));
});

test('docs/privacy.md names no kind of record that is gone', () => {
  expect(KINDS.map(({ name }) => name)).toEqual(expect.arrayContaining(KEPT.flatMap(({ names }) => names)));
});

test('a new kind is deleted and expired by what it declares', async () => {
  const { app, runningTime } = rig().bot;
  const { store, tables, random } = app;
  const badge = marker('badge', { id: 'server:badge:member', owner: 'member' });
  const expiry = { days: 3, dayOf: (id) => id.split(':')[0] };
  const visit = marker('visit', { id: 'day:server', owner: 'server', expiry });
  const kinds = [...KINDS, badge, visit];
  const erasure = new Erasure(store, tables, kinds, random, () => true);
  const servers = { owns: () => true, hasBot: () => true };
  const housekeeping = new Housekeeping(store, tables, kinds, erasure, runningTime, servers, { info() {} });
  const [ann, ben] = rig().company();
  await ann.command('mastermind play');
  const [here, today, earlier] = [ann.server, dayOf(Date.now()), dayOf(Date.now() - 5 * DAY)];
  await store.commit([
    ...[`${here}:gold:${ann.id}`, `${here}:gold:${ben.id}`, `7:gold:${ben.id}`].map((id) => put(badge, id, true)),
    ...[`${earlier}:7`, `${today}:${here}`, `${today}:7`].map((id) => put(visit, id, true)),
  ]);
  const left = async () => [...(await store.ids(badge)), ...(await store.ids(visit))];

  await erasure.deleteMember(ann.id);
  await housekeeping.sweep(await runningTime.save());
  expect(await left()).toEqual([`${here}:gold:${ben.id}`, `7:gold:${ben.id}`, `${today}:${here}`, `${today}:7`]);
  await erasure.deleteServers([here], { spares: () => false, onDeleted() {} });
  expect(await left()).toEqual([`7:gold:${ben.id}`, `${today}:7`]);
});
