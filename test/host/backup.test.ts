import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { describe, expect, test, vi } from 'vitest';
import { exportStore, importStore } from '../../src/host/backup.js';
import { openArchive } from '../../src/store/open.js';
import { drop, put } from '../../src/store/store.js';
import { HostError } from '../../src/util/host-error.js';
import { range } from '../../src/util/lists.js';
import { open, redisPlace, shards, sqlitePlace, tempFolder } from '../store/fixtures.js';
import { counter, note } from '../store/kinds.js';
import { hasRedis } from '../support/redis.js';

const header = '{"backup":"codebreaker","format":1}';
const records = [
  { key: 'note:binary', base64: '/0EA/g==' },
  { key: 'note:blank', text: '' },
  { key: 'note:cut', text: '{"revision":2,"for\n' },
  { key: 'note:future', text: '{"revision":3,"format":9,"value":[]}' },
  { key: 'note:é:1', text: '{"revision":4,"format":1,"value":"🎲"}' },
].map((record) => JSON.stringify(record));
const end = '{"end":true,"records":5}';
/** What follows the header when those records are exported. The checksum is part of the format, so it is a literal. */
const exported = [
  ...records.slice(0, 4),
  String.raw`{"key":"note:\u00e9:1","text":"{\"revision\":4,\"format\":1,\"value\":\"\ud83c\udfb2\"}"}`,
  '{"end":true,"records":5,"sha256":"00b21fee77ff183d09511eeeed654d1a255c720a6adddc774fdfbc974c1ab1b0"}',
];
const formatTwo = ['{"backup":"codebreaker","format":2}', ...exported];

function fileOf(lines = [header, ...records, end]) {
  const file = join(tempFolder(), 'backup.jsonl');
  writeFileSync(file, lines.join('\n'));
  return file;
}

const bodyOf = (text: string) => text.trimEnd().split('\n').slice(1);

for (const [name, makePlace] of [
  ['SQLite', sqlitePlace],
  ['Redis', redisPlace],
] as const) {
  describe.skipIf(name === 'Redis' && !hasRedis)(name, () => {
    test('imports and exports every record verbatim, and refuses a store that is in use or not empty', async () => {
      const { url } = await makePlace();
      const store = await open(url);
      const lease = await store.lease(shards());
      const file = fileOf();
      await expect(importStore(url, file)).rejects.toThrow('in use by another Codebreaker process');
      await lease.release();
      expect(await importStore(url, file)).toMatchObject({ records: 5, hasChecksum: false });
      await expect(importStore(url, file)).rejects.toThrow('is not empty');
      expect(await store.load(note, 'é:1')).toEqual({ value: '🎲', revision: 4 });

      await store.lease(shards());
      expect(await exportStore(url, file)).toBe(5);
      expect(bodyOf(readFileSync(file, 'utf8'))).toEqual(exported);
      expect(readdirSync(join(file, '..'))).toEqual(['backup.jsonl']);
      if (process.platform !== 'win32') expect(statSync(file).mode & 0o777).toBe(0o600);
    });

    test('exports one moment of a store that is being changed', async () => {
      const { url } = await makePlace();
      const store = await open(url);
      const ids = range(700).map((n) => String(1000 + n));
      await store.commit(ids.map((id) => put(counter, id, 1)));
      const archive = await openArchive(url);
      const found: string[] = [];
      for await (const { key, bytes } of archive.snapshot()) {
        if (found.push(`${key}=${JSON.parse(String(bytes)).value}`) > 1) continue;
        await store.commit([put(counter, '1001', 2), put(counter, '1500', 2), drop(counter, '1600')]);
        await store.commit([put(counter, '1500', 3), drop(counter, '1002'), put(counter, '1650:new', 2)]);
      }
      await archive.close();
      expect(found.sort()).toEqual(ids.map((id) => `counter:${id}=1`));
    });
  });
}

test.skipIf(!hasRedis)('moves a store to Redis and back, even out of a full Redis', async () => {
  const [first, redis, last] = await Promise.all([sqlitePlace(), redisPlace(), sqlitePlace()]);
  await (await open(first.url)).commit(range(450).map((n) => put(note, String(n), `line\u2028${n}`)));
  const [out, back, again] = ['out', 'back', 'again'].map((name) => join(tempFolder(), name));
  await exportStore(first.url, out);
  await importStore(redis.url, out);
  await redis.command('CONFIG', 'SET', 'maxmemory', '1');
  await exportStore(redis.url, back);
  await importStore(last.url, back);
  expect(await exportStore(last.url, again)).toBe(450);
  expect(bodyOf(readFileSync(again, 'utf8'))).toEqual(bodyOf(readFileSync(out, 'utf8')));
  expect(await redis.command('EXISTS', 'codebreaker:snapshot')).toBe(0);
});

test.skipIf(!hasRedis)('runs one export of Redis at a time, and is free again when one is given up', async () => {
  const { url } = await redisPlace();
  const file = fileOf();
  await importStore(url, file);
  const archive = await openArchive(url);
  for await (const _ of archive.snapshot()) break;
  await expect(exportStore(url, file)).rejects.toThrow('Another export of this store is running');
  expect(bodyOf(readFileSync(file, 'utf8'))).toEqual([...records, end]);
  await archive.close();
  expect(await exportStore(url, file)).toBe(5);
});

test.skipIf(!hasRedis)('keeps bots off a Redis whose import was cut short, until it is run again', async () => {
  const { url } = await redisPlace();
  async function* cutShort() {
    for (const n of range(300)) yield { key: `counter:${n}`, bytes: Buffer.from('{}') };
    throw new Error('cut short');
  }
  const archive = await openArchive(url);
  await expect(archive.restore(cutShort()).finally(() => archive.close())).rejects.toThrow('cut short');
  const store = await open(url);
  await expect(store.lease(shards())).rejects.toThrow('Run codebreaker import again');

  await importStore(url, fileOf());
  await store.lease(shards());
  expect(await store.ids(counter)).toEqual([]);
  expect(await store.ids(note)).toHaveLength(5);
});

test.each([
  ['is empty', []],
  ['is not a backup', records],
  ['from a newer Codebreaker', ['{"backup":"codebreaker","format":3}', end]],
  ['has no end marker', [header, ...records]],
  ['cut short or damaged at its last line, 3', [header, records[0], records[4].slice(0, 50)]],
  ['is damaged at line 2', [header, records[4].slice(0, 50), records[0], end]],
  ['checksum. A record was altered', formatTwo.map((line) => line.replace('future', 'fortune'))],
  ['checksum. A record was altered', formatTwo.map((line) => line.replace(':4,', ':5,'))],
  ['checksum. A record was altered', [...formatTwo.slice(0, -1), end]],
  ['checksum. Line 6 has a character outside ASCII', formatTwo.map((line) => line.replace('\\u00e9', '├⌐'))],
  ['counts 5 records, but it has 4', [header, ...records.slice(1), end]],
  ['line 3 repeats a key', [header, records[0], ...records, end]],
  ['goes on after its end marker', [header, ...records, end, header]],
])('refuses a file before touching the store: %s', async (words, lines) => {
  const { url, path } = await sqlitePlace();
  const failure = importStore(url, fileOf(lines));
  await expect(failure).rejects.toThrow(HostError);
  await expect(failure).rejects.toThrow(words);
  expect(existsSync(path)).toBe(false);
});

test('takes a file that passed through Windows, and exports to standard output', async () => {
  const { url } = await sqlitePlace();
  await importStore(url, fileOf([`\ufeff${header}`, ...records, end, ''].map((line) => `${line}\r`)));
  const write = vi.spyOn(process.stdout, 'write').mockImplementation((_, done) => {
    if (typeof done === 'function') done();
    return true;
  });
  await exportStore(url);
  const output = write.mock.calls.map(([text]) => text).join('');
  write.mockRestore();
  expect(bodyOf(output)).toEqual(exported);
});

test.each([
  ['as PowerShell redirects it', (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le')],
  ['in big-endian UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ['read in the wrong code page', (text) => Buffer.from(Buffer.from(text).toString('latin1'))],
  ['rewritten by a JSON tool', (text) => text.replace(/.+/g, (line) => JSON.stringify(JSON.parse(line)))],
])('a backup %s gives the same store, and the next export replaces it', async (_, change) => {
  const [first, second, file] = [await sqlitePlace(), await sqlitePlace(), fileOf()];
  await importStore(first.url, file);
  await exportStore(first.url, file);
  writeFileSync(file, change(readFileSync(file, 'utf8')));
  expect(await importStore(second.url, file)).toMatchObject({ records: 5, hasChecksum: true });
  await exportStore(second.url, file);
  expect(bodyOf(readFileSync(file, 'utf8'))).toEqual(exported);
});

test('refuses a backup wherever it is cut off', async () => {
  const { url, path } = await sqlitePlace();
  const text = formatTwo.join('\n');
  for (const bytes of [Buffer.from(text), Buffer.from(`\ufeff${text}`, 'utf16le')]) {
    for (let length = 80; length < bytes.length; length++)
      await expect(importStore(url, Readable.from([bytes.subarray(0, length)]))).rejects.toThrow('is cut short');
  }
  expect(existsSync(path)).toBe(false);
});

test('imports the records that cannot be read, and names each', async () => {
  const { url } = await sqlitePlace();
  const lines = [header, ...records, '{"key":"notebook:1","text":"{}"}', '{"end":true,"records":6}'];
  const { unreadable } = await importStore(url, fileOf(lines), { kinds: [note] });
  expect(unreadable.map(({ key, problem }) => `${key} ${problem}`)).toEqual([
    'note:binary damaged',
    'note:blank damaged',
    'note:cut damaged',
    'note:future newer',
    'notebook:1 newer',
  ]);
  expect(await exportStore(url, fileOf())).toBe(6);
});

test('refuses a store or file that is not there, and never writes over the store', async () => {
  const { url, path } = await sqlitePlace();
  await expect(exportStore(url, fileOf())).rejects.toThrow(`There is no store at ${path}`);
  await expect(importStore(url, `${path}.jsonl`)).rejects.toThrow('There is no file at');
  expect(existsSync(path)).toBe(false);
  await importStore(url, fileOf());
  await expect(exportStore(url, path)).rejects.toThrow('exists and is not a backup');
  await expect(exportStore(url, join(tempFolder(), 'missing', 'out'))).rejects.toThrow(/^Cannot write .*no such file/);
});

test('exports nothing from a file of zero bytes, and leaves that and the last backup as they are', async () => {
  const [path, file] = [join(tempFolder(), 'cut.sqlite'), fileOf()];
  writeFileSync(path, '');
  for (const to of [file, undefined]) await expect(exportStore(`sqlite:${path}`, to)).rejects.toThrow('zero bytes');
  expect(statSync(path).size).toBe(0);
  expect(await importStore(`sqlite:${path}`, file)).toMatchObject({ records: 5 });
});

test('replaces a backup by one without records only if it has none itself', async () => {
  const { url } = await sqlitePlace();
  await open(url);
  const [good, fresh] = [fileOf(), join(tempFolder(), 'fresh.jsonl')];
  await expect(exportStore(url, good)).rejects.toThrow(/holds no records, so .* is left alone/);
  expect(bodyOf(readFileSync(good, 'utf8'))).toEqual([...records, end]);
  expect(readdirSync(join(good, '..'))).toEqual(['backup.jsonl']);
  expect([await exportStore(url, fresh), await exportStore(url, fresh)]).toEqual([0, 0]);
});

const zoe = [header, '', '{"key":"note:1","text":"Zoë \ufffd"}', '{"end":true,"records":1}'];
const byteByByte = (bytes: Buffer) => Readable.from([...bytes].map((byte) => Buffer.of(byte)));

test.each(['\n', '\r\n', '\r'])('reads a stream cut anywhere, and names a line that is not UTF-8: %j', async (eol) => {
  const { url, path, peek } = await sqlitePlace();
  const western = byteByByte(Buffer.from(zoe.join(eol), 'latin1'));
  await expect(importStore(url, western)).rejects.toThrow(/^Line 3 of standard input is not UTF-8/);
  expect(existsSync(path)).toBe(false);
  expect(await importStore(url, byteByByte(Buffer.from(zoe.join(eol))))).toMatchObject({ records: 1 });
  expect(await peek('note:1')).toBe('Zoë \ufffd');
});

test('refuses a file that was saved in a Western code page', async () => {
  const file = fileOf();
  writeFileSync(file, zoe.join('\n'), 'latin1');
  await expect(importStore((await sqlitePlace()).url, file)).rejects.toThrow(`Line 3 of ${file} is not UTF-8`);
});
