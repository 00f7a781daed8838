import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { checkStore } from '../../src/check/store.js';
import { exportStore, importStore } from '../../src/host/backup.js';
import { openStore } from '../../src/store/open.js';
import { connect } from '../../src/store/sqlite/database.js';
import { drop, put } from '../../src/store/store.js';
import { range } from '../../src/util/lists.js';
import { below, seededRandom } from '../../src/util/random.js';
import { eventually, open, sqlitePlace, startWriter, tempFolder } from '../store/fixtures.js';
import { counter, note } from '../store/kinds.js';

const key = `s3cret 'é" ;--`;

const filesBeside = (path: string) =>
  Object.fromEntries(
    readdirSync(dirname(path)).map((name) => [name, readFileSync(join(dirname(path), name), 'latin1')]),
  );
const isReadable = (path: string, text: string) => Object.values(filesBeside(path)).some((file) => file.includes(text));

test('export and import turn encryption on and off, and no encrypted file holds plain text', async () => {
  const [plain, encrypted, plainAgain] = await Promise.all([sqlitePlace(), sqlitePlace(), sqlitePlace()]);
  const backup = join(tempFolder(), 'backup.jsonl');
  await (await open(plain.url)).commit([put(note, 'a', 'Grace Hopper')]);
  await exportStore(plain.url, backup);
  await importStore(encrypted.url, backup, { key });
  await (await open(encrypted.url, undefined, key)).commit([put(note, 'b', 'Grace Kelly')]);
  expect(await checkStore(encrypted.url, key)).toMatchObject({
    level: 'ok',
    text: expect.stringContaining('Records: 2'),
  });
  expect(await exportStore(encrypted.url, backup, { key })).toBe(2);
  await importStore(plainAgain.url, backup);
  expect([plain, encrypted, plainAgain].map(({ path }) => isReadable(path, 'Grace'))).toEqual([true, false, true]);
  expect((await (await open(plainAgain.url)).load(note, 'b')).value).toBe('Grace Kelly');
});

test.each([
  ['a missing key', key, undefined, /is encrypted.* Set STORE_KEY/],
  ['a wrong key', key, 's3cret too', /^STORE_KEY does not open the store .* The key is wrong/],
  ['a key for a plain store', undefined, key, /^STORE_KEY is set, but .* is not encrypted\. To encrypt it, export/],
])('%s is named, and changes no byte of what a kill has left', async (_, right, wrong, words) => {
  const { url, path } = await sqlitePlace();
  const writer = startWriter(url, right);
  await eventually(() => expect(writer.confirmed()).toBeGreaterThan(3));
  await writer.kill();
  const before = filesBeside(path);
  expect(before['test.sqlite-wal']).not.toBe('');

  const options = { key: wrong };
  const sample = join(import.meta.dirname, '../released/1.1.0/store.jsonl');
  const failures = [
    await openStore(url, options).catch(({ message }) => message),
    await exportStore(url, join(tempFolder(), 'backup'), options).catch(({ message }) => message),
    await importStore(url, sample, options).catch(({ message }) => message),
    (await checkStore(url, wrong)).text,
  ];
  expect(failures).toEqual(Array(4).fill(expect.stringMatching(words)));
  expect(failures.join()).not.toContain('s3cret');
  expect(filesBeside(path)).toEqual(before);
  const store = await open(url, undefined, right);
  const [first] = await store.ids(counter);
  expect((await store.load(counter, first)).value).toBeGreaterThanOrEqual(writer.confirmed());
});

test('after a purge, even the key finds nothing of a deleted record', async () => {
  const { url, path } = await sqlitePlace();
  const store = await open(url, undefined, key);
  const random = seededRandom(1);
  const kept = new Map<string, string>();
  for (let round = 0; round < 6; round++) {
    const writes = range(1000).map((n) => {
      const id = `<id${below(2000, random)}>`;
      kept.set(id, `${'.'.repeat(below(600, random))}<name${round}-${n}>`);
      return put(note, id, kept.get(id));
    });
    const dropped = [...kept.keys()].filter(() => random() < 0.2);
    for (const id of dropped) kept.delete(id);
    await store.commit([...writes, ...dropped.map((id) => drop(note, id))]);
  }
  const marksIn = (text: string) => new Set(text.match(/<(id|name)[\d-]+>/g));
  const live = marksIn([...kept].join());
  function remains() {
    const database = connect(path, key);
    const pages = database.prepare('SELECT data FROM sqlite_dbpage').raw().all();
    database.close();
    return [...marksIn(pages.map(([page]) => Buffer.from(page).toString('latin1')).join())].filter(
      (mark) => !live.has(mark),
    );
  }
  expect(remains()).not.toEqual([]);
  await store.purge();
  expect(remains()).toEqual([]);
  expect(filesBeside(path)['test.sqlite-wal']).toBe('');
  const loaded = await Promise.all([...kept.keys()].map(async (id) => (await store.load(note, id)).value));
  expect(loaded).toEqual([...kept.values()]);
});
