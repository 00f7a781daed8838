import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { storeReasonOf } from '../store/errors.js';
import { parseStoreUrl, type RedisLocation } from '../store/location.js';
import { HostError } from '../util/host-error.js';
import { type Finding, fault, note, ok } from './finding.js';

/** Only reads, takes no lease, and creates no file. */
export async function checkStore(url: string, key?: string): Promise<Finding> {
  const location = parseStoreUrl(url);
  try {
    return await (location.type === 'redis' ? checkRedis(location) : checkFile(location.name, key));
  } catch (error) {
    if (location.type === 'sqlite' && error instanceof HostError) return fault(error.message);
    return fault(`Cannot use ${location.name}: ${storeReasonOf(error)}. Check STORE_URL.`);
  }
}

async function checkRedis(location: RedisLocation): Promise<Finding> {
  const { countRecords } = await import('../store/redis/inspect.js');
  const warnings: string[] = [];
  const records = await countRecords(location, (line) => warnings.push(line));
  return warnings.length > 0 ? fault(warnings.join(' ')) : ok(`${location.name} answers. Records: ${records}.`);
}

async function checkFile(path: string, key: string | undefined): Promise<Finding> {
  const sqlite = await import('../store/sqlite/inspect.js').catch(() => undefined);
  if (!sqlite) return fault('SQLite cannot run here. Use Redis instead, with STORE_URL=redis://HOST:6379.');
  let folder = dirname(path);
  while (!existsSync(folder)) folder = dirname(folder);
  if (!statSync(folder).isDirectory()) throw new Error(`${folder} is not a folder`);
  accessSync(folder, constants.W_OK);
  if (!existsSync(path)) {
    return note(`${path} will be made at the first start. If the bot has run, use its folder or set STORE_URL.`);
  }
  const stats = statSync(path);
  if (stats.isFile() && stats.size === 0)
    return fault(`${path} has zero bytes. Delete it, and import a backup if you have one.`);
  return ok(`${path} opens${key ? ' with STORE_KEY' : ''}. Records: ${sqlite.countRecords({ path, key })}.`);
}
