import { chmodSync, mkdirSync, readdirSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { openArchive } from '../../src/store/open.js';
import { put } from '../../src/store/store.js';
import { open, shards, sqlitePlace, tempFolder } from './fixtures.js';
import { counter } from './kinds.js';

const modeOf = (path: string) => (statSync(path).mode & 0o777).toString(8);
const modesIn = (folder: string) => readdirSync(folder).map((name) => `${name} ${modeOf(join(folder, name))}`);
const PRIVATE = ['test.sqlite 600', 'test.sqlite-lock 600', 'test.sqlite-shm 600', 'test.sqlite-wal 600'];

function makeOpenFiles(path: string, endings: string[]) {
  mkdirSync(dirname(path), { recursive: true });
  chmodSync(dirname(path), 0o755);
  for (const ending of endings) {
    writeFileSync(path + ending, '');
    chmodSync(path + ending, 0o644);
  }
}

async function use(url: string) {
  const store = await open(url);
  await store.lease(shards());
  await store.commit([put(counter, 'a', 1)]);
}

describe.skipIf(process.platform === 'win32')('other users cannot read', () => {
  test('a new folder, or any file in it', async () => {
    const { url, path } = await sqlitePlace();
    await use(url);
    expect([modeOf(dirname(path)), ...modesIn(dirname(path))]).toEqual(['700', ...PRIVATE]);
  });

  test("files that the host made, even behind a link, though the host's folder keeps its mode", async () => {
    const { path } = await sqlitePlace();
    makeOpenFiles(path, ['', '-wal', '-shm', '-lock']);
    const link = join(tempFolder(), 'link.sqlite');
    symlinkSync(path, link);
    await use(`sqlite:${link}`);
    expect([modeOf(dirname(path)), ...modesIn(dirname(path))]).toEqual(['755', ...PRIVATE]);
  });

  test('the data folder that an earlier version made, or a file that is imported into', async () => {
    const { path } = await sqlitePlace();
    makeOpenFiles(path, ['']);
    const cwd = vi.spyOn(process, 'cwd').mockReturnValue(join(path, '../..'));
    onTestFinished(() => cwd.mockRestore());
    await (await openArchive('sqlite:data/test.sqlite')).close();
    expect([modeOf(dirname(path)), modeOf(path)]).toEqual(['700', '600']);
  });
});
