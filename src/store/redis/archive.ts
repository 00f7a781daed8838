import { randomUUID } from 'node:crypto';
import { HostError } from '../../util/host-error.js';
import { at, chunks } from '../../util/lists.js';
import { type Archive, notEmpty, type RawRecord } from '../driver.js';
import type { RedisLocation } from '../location.js';
import { Claim } from './claim.js';
import { Connection, evalCommand } from './connection.js';
import { importKey, indexKey, recordPrefix, snapshotKey } from './keys.js';

const pageSize = 200;
const patienceMs = 20_000;
/** An export that has not been heard from for this long is dead, and commits stop keeping old values for it. */
const snapshotSeconds = 30;

// The first key of each of an export's scripts is the snapshot. No record has the empty key, so that field names it.
const beginScript = `
if redis.call('EXISTS', KEYS[2]) == 1 then return 'importing' end
if redis.call('EXISTS', KEYS[1]) == 1 then return 'exporting' end
-- Deleting first lets the rest through when Redis is full, which is when a host needs an export most.
redis.call('DEL', KEYS[1])
redis.call('HSET', KEYS[1], '', ARGV[1])
redis.call('EXPIRE', KEYS[1], ${snapshotSeconds})
return 'begun'
`;

const stillOurs = `
if redis.call('HGET', KEYS[1], '') ~= ARGV[1] then return redis.error_reply('the export was held up') end
redis.call('EXPIRE', KEYS[1], ${snapshotSeconds})
`;

// Gives keys and values in turn.
const unchangedScript = `${stillOurs}
local page = {}
for i = 2, #KEYS do
  local text = redis.call('HEXISTS', KEYS[1], ARGV[i]) == 0 and redis.call('GET', KEYS[i])
  if text then table.insert(page, ARGV[i]) table.insert(page, text) end
end
return page
`;

// Gives where to go on ('0' at the end), then keys and values in turn.
const changedScript = `${stillOurs}
local cursor, fields = unpack(redis.call('HSCAN', KEYS[1], ARGV[2], 'COUNT', ${pageSize}))
local page = {cursor}
for i = 1, #fields, 2 do
  if string.sub(fields[i + 1], 1, 1) == '+' then
    table.insert(page, fields[i]) table.insert(page, string.sub(fields[i + 1], 2))
  end
end
return page
`;

const endScript = `
if redis.call('HGET', KEYS[1], '') == ARGV[1] then redis.call('DEL', KEYS[1]) end
`;

// The keys are the index and the records. The arguments are each record's key and text.
const storeScript = `
for i = 2, #KEYS do
  redis.call('SET', KEYS[i], ARGV[2 * i - 2])
  redis.call('ZADD', KEYS[1], 0, ARGV[2 * i - 3])
end
`;

export async function openRedisArchive(location: RedisLocation): Promise<Archive> {
  const connection = new Connection(location, patienceMs);
  await connection.open();
  const exportId = randomUUID();
  return {
    snapshot: () => snapshot(connection, exportId),
    restore: (records) => restore(connection, location.name, records),
    async close(): Promise<void> {
      await connection.run(endScript, [snapshotKey], [exportId]).catch(() => {});
      connection.end('it is closed');
    },
  };
}

/**
 * Reading all in one script would stop every game meanwhile. So this reads in pages, first the records that have
 * not changed since it began, then the old values that commits have kept for it.
 */
async function* snapshot(connection: Connection, id: string): AsyncIterable<RawRecord> {
  const state = await connection.run<string>(beginScript, [snapshotKey, importKey], [id]);
  if (state === 'importing') throw new HostError('An import into this store has not finished.');
  if (state === 'exporting') {
    throw new HostError(`Another export of this store is running. Try again in ${snapshotSeconds} seconds.`);
  }
  const seen = new Set<string>();
  for await (const page of pages(connection, id)) {
    for (const pair of chunks(page, 2)) {
      const key = at(pair, 0).toString();
      if (!seen.has(key)) yield { key, bytes: at(pair, 1) };
      seen.add(key);
    }
  }
}

async function* pages(connection: Connection, id: string): AsyncIterable<Buffer[]> {
  for await (const keys of indexPages(connection)) {
    yield connection.sendForBytes(evalCommand(unchangedScript, [snapshotKey, ...keys.map(redisKey)], [id, ...keys]));
  }
  let cursor = '0';
  do {
    const [next, ...page] = await connection.sendForBytes(evalCommand(changedScript, [snapshotKey], [id, cursor]));
    yield page;
    cursor = String(next);
  } while (cursor !== '0');
}

async function* indexPages(connection: Connection): AsyncIterable<Buffer[]> {
  let from = Buffer.from('-');
  for (;;) {
    const keys = await connection.sendForBytes(['ZRANGEBYLEX', indexKey, from, '+', 'LIMIT', '0', String(pageSize)]);
    if (keys.length === 0) return;
    yield keys;
    from = Buffer.concat([Buffer.from('('), at(keys, -1)]);
  }
}

function redisKey(key: string | Buffer): Buffer {
  return Buffer.concat([Buffer.from(recordPrefix), Buffer.from(key)]);
}

function storePage(connection: Connection, page: RawRecord[]): Promise<void> {
  const args = page.flatMap(({ key, bytes }) => [key, bytes]);
  return connection.run(storeScript, [indexKey, ...page.map(({ key }) => redisKey(key))], args);
}

/** Writes in pages. Until the last is in, a mark keeps bots off the store and lets a new import start over. */
async function restore(connection: Connection, name: string, records: AsyncIterable<RawRecord>): Promise<void> {
  const claim = new Claim([0], 0);
  const hold = async (): Promise<void> => {
    if ((await claim.takeOrRenew(connection, 1)).type === 'held') return;
    throw new HostError(`The store ${name} is in use by another Codebreaker process. Stop that one first.`);
  };
  await hold();
  try {
    if (await connection.send<number>(['EXISTS', importKey])) {
      for await (const keys of indexPages(connection)) {
        await connection.send(['DEL', ...keys.map(redisKey)]);
        await connection.send(['ZREM', indexKey, ...keys]);
        await hold();
      }
    }
    if (await connection.send<number>(['EXISTS', indexKey])) throw notEmpty(name);
    await connection.send(['SET', importKey, '1']);
    const page: RawRecord[] = [];
    for await (const record of records) {
      if (page.push(record) < pageSize) continue;
      await storePage(connection, page.splice(0));
      await hold();
    }
    await storePage(connection, page);
    await connection.send(['DEL', importKey]);
  } finally {
    await claim.withdraw(connection);
  }
}
