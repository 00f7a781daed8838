import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { exportStore, importStore } from '../../src/host/backup.js';
import { longestLine } from '../../src/store/backup-lines.js';
import { range } from '../../src/util/lists.js';
import { open, sqlitePlace, tempFolder } from '../store/fixtures.js';

const header = '{"backup":"codebreaker","format":1}';
const newFile = () => join(tempFolder(), 'backup.jsonl');

test('a large backup comes back whole, in UTF-16 too, and a fault in it is named by its line', async () => {
  const [first, second, file] = [await sqlitePlace(), await sqlitePlace(), newFile()];
  const text = `${'a'.repeat(20_000)}${'민준'.repeat(5000)}`;
  const lines = [
    header,
    ...range(320).map((n) => JSON.stringify({ key: `note:${n}`, text })),
    '{"end":true,"records":320}',
  ];
  writeFileSync(file, lines.with(310, '{').join('\r\n'));
  await expect(importStore(first.url, file)).rejects.toThrow('is damaged at line 311.');

  writeFileSync(file, lines.join('\r\n'));
  await importStore(first.url, file);
  await exportStore(first.url, file);
  expect(await importStore(second.url, file)).toMatchObject({ records: 320, hasChecksum: true });
  expect((await second.peek('note:319')) === text).toBe(true);

  writeFileSync(file, `\ufeff${readFileSync(file, 'utf8')}`, 'utf16le');
  expect(await importStore((await sqlitePlace()).url, file)).toMatchObject({ records: 320, hasChecksum: true });
});

test('stops reading at the limit of a backup that is not UTF-8', async () => {
  function* endless() {
    yield Buffer.from(`\ufeff${header}\n`, 'utf16le');
    const lines = Buffer.alloc(2 ** 20, '\n', 'utf16le');
    for (;;) yield lines;
  }
  await expect(importStore((await sqlitePlace()).url, Readable.from(endless()))).rejects.toThrow(/not UTF-8.* 256 MB/);
});

test('stops reading at the limit of a line, and writes no line that it would not read', async () => {
  const { url, plant } = await sqlitePlace();
  function* endless() {
    yield Buffer.from(`${header}\n`);
    for (;;) yield Buffer.alloc(2 ** 16, 'a');
  }
  await expect(importStore(url, Readable.from(endless()))).rejects.toThrow(/^Line 2 .* longer than 16 MB/);
  await open(url);
  await plant('note:huge', 'a'.repeat(longestLine));
  await expect(exportStore(url, newFile())).rejects.toThrow(/note:huge .* 16 MB/);
});
