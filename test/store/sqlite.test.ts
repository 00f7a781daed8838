import { execFileSync, spawnSync } from 'node:child_process';
import {
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmdirSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import Libsql from 'libsql';
import { expect, test, vi } from 'vitest';
import { describeStore, openArchive, openStore } from '../../src/store/open.js';
import { Thread } from '../../src/store/sqlite/thread.js';
import { drop, put } from '../../src/store/store.js';
import { HostError } from '../../src/util/host-error.js';
import { range } from '../../src/util/lists.js';
import { below, seededRandom } from '../../src/util/random.js';
import { eventually, open, shards, sqlitePlace, startWriter, tempFolder } from './fixtures.js';
import { counter, note, together } from './kinds.js';

const hasPrlimit = spawnSync('prlimit', ['--version']).status === 0;

test('describes a file by its absolute path', () => {
  expect(describeStore('sqlite:data/a.sqlite')).toBe(resolve('data/a.sqlite'));
  expect(describeStore('sqlite://data/a.sqlite')).toBe(resolve('data/a.sqlite'));
  expect(describeStore('sqlite:///srv/a.sqlite')).toBe(resolve('/srv/a.sqlite'));
});

test('says in one line why a path will not do', async () => {
  const folder = tempFolder();
  writeFileSync(join(folder, 'letter'), 'This is no database, however long one looks at it.'.repeat(20));
  for (const [path, message] of [
    [folder, `Cannot open the store ${folder}: it is a folder, not a file. Check STORE_URL.`],
    [join(folder, 'letter'), /^The store .*letter is encrypted, or is not a database\. .* check STORE_URL\.$/],
  ]) {
    await expect(openStore(`sqlite:${path}`)).rejects.toThrow(HostError);
    await expect(openStore(`sqlite:${path}`)).rejects.toThrow(message);
  }
});

test('replaces a worker that died', async () => {
  const path = join(tempFolder(), 'test.sqlite');
  mkdirSync(path);
  const thread = new Thread({ path });
  await expect(thread.call({ type: 'get', key: 'a' })).rejects.toThrow(/unavailable: .*Unable to open/);
  rmdirSync(path);
  expect(await thread.call({ type: 'keys', prefix: '', limit: 1 }).finally(() => thread.stop())).toEqual([]);
});

test('leaves one private file that holds everything when closed', async () => {
  const { url, path } = await sqlitePlace();
  const store = await open(url);
  await store.commit([put(counter, 'a', 1)]);
  await store.close();
  if (process.platform !== 'win32') expect(statSync(path).mode & 0o777).toBe(0o600);
  copyFileSync(path, `${path}.copy`);
  expect((await (await open(`${url}.copy`)).load(counter, 'a'))?.value).toBe(1);
});

test('refuses writes to a locked file, still reads it, and really commits after SQLITE_BUSY', async () => {
  const { url, path, peek } = await sqlitePlace();
  const store = await open(url);
  await store.commit([put(counter, 'a', 1)]);
  const other = new Libsql(path);
  other.exec('BEGIN IMMEDIATE');
  // Were each to wait for the lock in turn, all but the first would miss the deadline instead.
  await Promise.all(
    range(5).map(() => expect(store.update(counter, 'a', () => 2)).rejects.toThrow('unavailable: database is locked')),
  );
  expect((await store.load(counter, 'a'))?.value).toBe(1);
  other.exec('ROLLBACK');
  other.close();

  await store.commit([put(counter, 'a', 3, 1)]);
  expect(await peek('counter:a')).toBe('{"revision":2,"format":1,"value":3}');
});

test('gives a file to one holder at a time, by whatever name', async () => {
  const { url, path } = await sqlitePlace();
  const lease = await (await open(url)).lease(shards([0], 2));
  symlinkSync(path, `${path}.link`);
  const second = await open(`${url}.link`);
  await expect(second.lease(shards([1], 2))).rejects.toThrow('in use by another Codebreaker process');
  await lease.release();
  await expect(second.lease(shards([1], 2))).resolves.toBeDefined();
});

test('loses no confirmed commit and tears none in a kill -9, and the successor starts at once', async () => {
  const { url } = await sqlitePlace();
  const writer = startWriter(url);
  await eventually(() => expect(writer.confirmed()).toBeGreaterThan(20));
  const store = await open(url);
  await expect(store.lease(shards())).rejects.toThrow(HostError);
  await writer.kill();

  await store.lease(shards());
  const [first, ...rest] = await Promise.all(together.map((id) => store.load(counter, id)));
  expect([writer.confirmed(), writer.confirmed() + 1]).toContain(first?.value);
  expect(rest).toEqual([first, first]);
});

test.skipIf(!hasPrlimit)('refuses writes when the file cannot grow, and goes on when it can', async () => {
  const { url } = await sqlitePlace();
  const writer = startWriter(url);
  const limit = (bytes: string) => execFileSync('prlimit', [`--pid=${writer.child.pid}`, `--fsize=${bytes}:`]);
  await eventually(() => expect(writer.confirmed()).toBeGreaterThan(0));
  limit('1');
  await eventually(() => expect(writer.lines.at(-1)).toMatch(/^StoreUnavailableError: .*disk/));
  const confirmed = writer.confirmed();
  const store = await open(url);
  expect((await store.load(counter, 'z'))?.value).toBe(confirmed);

  limit('unlimited');
  await eventually(() => expect(writer.confirmed()).toBeGreaterThan(confirmed));
  expect((await store.load(counter, 'z'))?.value).toBeGreaterThan(confirmed);
});

test('says that a file of zero bytes starts an empty store, and says nothing of a new or a used one', async () => {
  const { url, path } = await sqlitePlace();
  const warn = vi.fn();
  for (const _ of ['new', 'used']) await (await open(url, warn)).close();
  expect(warn).not.toHaveBeenCalled();
  writeFileSync(`${path}.cut`, '');
  await (await open(`${url}.cut`, warn)).commit([put(counter, 'a', 1)]);
  expect(warn.mock.calls).toEqual([[expect.stringContaining(`${path}.cut is a file of zero bytes`)]]);
});

function bytesBeside(path: string) {
  const folder = dirname(path);
  return readdirSync(folder)
    .map((name) => readFileSync(join(folder, name), 'latin1'))
    .join('');
}

// Records that grow and shrink make SQLite move rows between pages, which leaves copies that secure_delete misses.
test('a purge leaves no byte of a deleted or replaced record in any file, and harms no other', async () => {
  const { url, path } = await sqlitePlace();
  const store = await open(url);
  const random = seededRandom(1);
  const kept = new Map<string, string>();
  for (let round = 0; round < 8; round++) {
    const writes = range(1500).map((n) => {
      const id = `<id${below(3000, random)}>`;
      kept.set(id, `${'.'.repeat(below(n % 20 === 0 ? 9000 : 600, random))}<name${round}-${n}>`);
      return put(note, id, kept.get(id));
    });
    const dropped = [...kept.keys()].filter(() => random() < 0.1);
    for (const id of dropped) kept.delete(id);
    await store.commit([...writes, ...dropped.map((id) => drop(note, id))]);
  }
  await store.purge();

  const marksIn = (text: string) => new Set(text.match(/<(id|name)[\d-]+>/g));
  const live = marksIn([...kept].join());
  expect([...marksIn(bytesBeside(path))].filter((mark) => !live.has(mark))).toEqual([]);
  const loaded = await Promise.all([...kept.keys()].map(async (id) => (await store.load(note, id))?.value));
  expect(loaded).toEqual([...kept.values()]);
  const database = new Libsql(path);
  expect(database.prepare('PRAGMA integrity_check').raw().all()).toEqual([['ok']]);
  database.close();
});

test('a purge during an export spoils neither, and is completed when the export ends', async () => {
  const { url, path } = await sqlitePlace();
  const store = await open(url);
  await store.commit(range(300).map((n) => put(note, String(1000 + n), n === 299 ? 'Grace Hopper' : '')));
  const archive = await openArchive(url);
  let exported = '';
  for await (const { key, bytes } of archive.snapshot()) {
    exported += bytes;
    if (key !== 'note:1000') continue;
    await store.commit([drop(note, '1299')]);
    await store.purge();
  }
  await archive.close();
  expect(exported).toContain('Grace Hopper');
  await eventually(() => expect(bytesBeside(path).includes('Grace Hopper')).toBe(false));
});
