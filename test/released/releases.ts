import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { importStore } from '../../src/host/backup.js';
import { openStore } from '../../src/store/open.js';
import { hasRedis, startRedis } from '../support/redis.js';

// The samples are exports of real stores, and are never edited. Each folder is what record.ts made of one release.

export const SAMPLES = readdirSync(import.meta.dirname, { recursive: true }).filter((name) => name.endsWith('.jsonl'));
export const STORE_TYPES = hasRedis ? ['SQLite', 'Redis'] : ['SQLite'];

export const pathOf = (file: string) => join(import.meta.dirname, file);

export const RELEASES = readdirSync(import.meta.dirname, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => ({
    version: name,
    sample: `${name}/store.jsonl`,
    surface: JSON.parse(readFileSync(pathOf(`${name}/surface.json`), 'utf8')),
  }));

/** A sample's records as they were stored, read without today's code. */
export function recordsOf(sample: string) {
  const lines = readFileSync(pathOf(sample), 'utf8').trim().split('\n');
  return lines.slice(1, -1).map((line) => {
    const { key, text } = JSON.parse(line);
    const [name, ...id] = key.split(':');
    return { key, text, name, id: id.join(':'), ...JSON.parse(text) };
  });
}

/** Imports a sample into a new store, which ends with the test, and gives its URL. */
export async function restored(sample: string, type: string): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'codebreaker-'));
  const redis = type === 'Redis' ? await startRedis({ persistent: false }) : undefined;
  onTestFinished(async () => {
    await redis?.close();
    rmSync(folder, { recursive: true });
  });
  const url = redis?.url ?? `sqlite:${join(folder, 'sample.sqlite')}`;
  await importStore(url, pathOf(sample));
  return url;
}

export async function opened(sample: string, type = 'SQLite') {
  const store = await openStore(await restored(sample, type));
  onTestFinished(() => store.close());
  return store;
}
