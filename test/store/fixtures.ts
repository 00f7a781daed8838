import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import Libsql from 'libsql';
import { onTestFinished, vi } from 'vitest';
import { openStore } from '../../src/store/open.js';
import { startRedis } from '../support/redis.js';

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'codebreaker-store-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function open(url: string, warn?: (line: string) => void, key?: string) {
  const store = await openStore(url, { warn, key });
  onTestFinished(() => store.close());
  return store;
}

/** A place for a store, with a way round it to the stored bytes. */
export async function sqlitePlace() {
  const path = join(tempFolder(), 'data', 'test.sqlite');
  function query(sql: string, ...values: unknown[]) {
    const database = new Libsql(path);
    const [row] = database.prepare(sql).all(values) as { value: string }[];
    database.close();
    return row?.value;
  }
  return {
    path,
    url: `sqlite:${path}`,
    async plant(key: string, text: string | Buffer) {
      query('INSERT OR REPLACE INTO keyv VALUES (?, CAST(? AS TEXT)) RETURNING 1', key, Buffer.from(text));
    },
    peek: async (key: string) => query('SELECT value FROM keyv WHERE key = ?', key),
  };
}

export async function redisPlace(options?: Parameters<typeof startRedis>[0]) {
  const redis = await startRedis(options);
  onTestFinished(() => redis.close());
  return {
    ...redis,
    async plant(key: string, text: string | Buffer) {
      await redis.command('SET', `codebreaker::${key}`, text);
      await redis.command('ZADD', 'codebreaker:keys', '0', key);
    },
    peek: (key: string) => redis.command('GET', `codebreaker::${key}`),
  };
}

export function shards(ids = [0], shardCount = 1, signal?: AbortSignal) {
  return { shards: ids, shardCount, onWait: vi.fn(), onLost: vi.fn(), signal };
}

export function eventually<T>(check: () => T | Promise<T>) {
  return vi.waitFor(check, { timeout: 30_000, interval: 20 });
}

/** Runs writer.ts in a process of its own. */
export function startWriter(url: string, key = '') {
  const file = fileURLToPath(new URL('writer.ts', import.meta.url));
  const child = spawn(process.execPath, ['--import', 'tsx', file, url, key], { stdio: ['ignore', 'pipe', 'inherit'] });
  const closed = once(child, 'close');
  const lines: string[] = [];
  createInterface({ input: child.stdout }).on('line', (line) => lines.push(line));
  async function kill() {
    child.kill('SIGKILL');
    await closed;
  }
  onTestFinished(kill);
  return { child, lines, kill, confirmed: () => Number(lines.findLast((line) => /^\d+$/.test(line)) ?? 0) };
}
