// Records what a release offers and stores. Bring the two lists below and fill-store.ts up to date, and run this at
// the released commit: `npx tsx test/released/record.ts`.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { exportStore } from '../../src/host/backup.js';
import { startRig } from '../support/bot.js';
import { fillStore } from './fill-store.js';

const SETTINGS = [
  { name: 'DISCORD_TOKEN', example: 'not.a.token' },
  { name: 'STORE_URL', fallback: 'sqlite:data/codebreaker.sqlite', example: 'redis://127.0.0.1' },
  { name: 'STORE_KEY', example: 'not-a-key' },
  { name: 'DISCORD_TOKEN_FILE', example: 'secret', file: 'not.a.token' },
  { name: 'STORE_KEY_FILE', example: 'secret', file: 'not-a-key' },
  { name: 'DISCORD_API_URL', example: 'http://127.0.0.1:8080/api' },
  { name: 'DISCORD_GUILD_ID', example: '123' },
  { name: 'DISCORD_RATE_LIMIT', fallback: '50', example: '1200' },
  { name: 'SHARD_IDS', example: '0-1,3', needs: { SHARD_COUNT: '4' } },
  { name: 'SHARD_COUNT', example: '4' },
  { name: 'LOG_LEVEL', fallback: 'info', example: 'debug' },
  { name: 'MONITOR_PORT', example: '9090' },
  { name: 'MONITOR_HOST', fallback: '127.0.0.1', example: '0.0.0.0', needs: { MONITOR_PORT: '9090' } },
  { name: 'PLAYGROUND_PORT', fallback: '4747', example: '8000' },
  { name: 'NODE_ENV', fallback: 'development', example: 'production' },
];
const PROGRAM = {
  commands: ['playground', 'check', 'export', 'import', 'forget'],
  checkFlags: ['--channel'],
  helpFlags: ['--help', '-h'],
  versionFlags: ['--version'],
};

const root = join(import.meta.dirname, '../..');
const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const folder = join(import.meta.dirname, manifest.version);
if (existsSync(join(folder, 'store.jsonl'))) throw new Error(`${manifest.version} is recorded already.`);
mkdirSync(folder, { recursive: true });

/** A line for each item of a list: compact, and still fit for a search. */
function write(file: string, parts: object) {
  const format = (part: unknown) =>
    Array.isArray(part) ? `[\n${part.map((item) => JSON.stringify(item)).join(',\n')}\n]` : JSON.stringify(part);
  const lines = Object.entries(parts).map(([name, part]) => `"${name}": ${format(part)}`);
  writeFileSync(join(folder, file), `{\n${lines.join(',\n')}\n}\n`);
}

async function libraryAt(compiled: string) {
  const file = join(root, compiled.replace('dist/', '').replace(/js$/, 'ts'));
  const values = Object.fromEntries(Object.entries(await import(file)).map(([name, value]) => [name, typeof value]));
  const names = (readFileSync(file, 'utf8').match(/\{[^}]*\}/g) ?? []).flatMap((list) => list.match(/\w+/g));
  return { values, types: names.filter((name) => name !== 'type' && !(name in values)) };
}

const rig = await startRig();
const libraries = Object.entries(manifest.exports).filter(([, target]) => target.default);
write('surface.json', {
  package: { name: manifest.name, bin: Object.keys(manifest.bin), exports: Object.keys(manifest.exports) },
  libraries: Object.fromEntries(
    await Promise.all(libraries.map(async ([entry, target]) => [entry, await libraryAt(target.default)])),
  ),
  program: PROGRAM,
  settings: SETTINGS,
  commands: rig.discord.world.commands.get('global').map(({ id, ...command }) => command),
});

await fillStore(rig);
await rig.bot.stop();
await exportStore(`sqlite:${rig.storeFile}`, join(folder, 'store.jsonl'));
await rig.close();
