import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packageRoot } from '../../src/util/assets.js';
import { Game } from '../support/game.js';
import { waitFor } from '../support/member.js';
import type { BotProcess } from '../support/process.js';
import { openVenue, useBuild } from '../support/venue.js';

const NO_TOKEN = { DISCORD_TOKEN: undefined };

const build = useBuild();

async function expectRefusal(bot: BotProcess, words: RegExp) {
  expect(await bot.exited).toBe(1);
  expect(bot.stderr.trimEnd().split('\n')).toEqual([expect.stringMatching(words)]);
  expect(bot.output()).not.toMatch(/\bat .*\.js:\d+/);
}

test('--version and --help need no settings', async () => {
  const { spawn } = await openVenue(build);
  const [version, help] = [spawn({ SHARD_COUNT: 'many' }, ['--version']), spawn({}, ['export', '--help'])];
  expect([await version.exited, await help.exited]).toEqual([0, 0]);
  expect(version.stdout.trim()).toBe(JSON.parse(readFileSync(join(packageRoot, 'package.json'), 'utf8')).version);
  for (const words of ['Usage: codebreaker', 'forget USER_ID', 'STORE_KEY ', 'DISCORD_TOKEN_FILE', 'STORE_KEY_FILE'])
    expect(help.stdout).toContain(words);
});

test.for([
  ['an unknown command', {}, ['serve'], /Cannot read "serve"/],
  ['a channel without check', {}, ['--channel', '123'], /Cannot read "--channel 123"/],
  ['an import without a file', {}, ['import'], /import needs the file/],
  ['forget without an id', {}, ['forget'], /forget takes a user's id/],
  ['forget with a name', {}, ['forget', '@zelda'], /forget takes a user's id/],
  ['a key for a store that has none', { STORE_KEY: 's3cret' }, [], /^STORE_KEY is set, but .* is not encrypted/],
  ['a wrong setting', { SHARD_COUNT: 'many' }, [], /SHARD_COUNT must be a whole number/],
  ['production without a token', { ...NO_TOKEN, NODE_ENV: 'production' }, [], /DISCORD_TOKEN is not set/],
] as const)('%s gets one line and exit code 1', async ([, env, args, words]) => {
  const { spawn } = await openVenue(build);
  await expectRefusal(spawn(env, [...args]), words);
});

test('a wrong token gets one line that does not repeat it, and spends no identify', async () => {
  const { spawn, discord } = await openVenue(build);
  const bot = spawn({ DISCORD_TOKEN: 'not.the.token' });
  await expectRefusal(bot, /Discord refused DISCORD_TOKEN/);
  expect(bot.output()).not.toContain('not.the.token');
  expect(discord.counters.identifies).toBe(0);
});

test('check prints its lines, and exits with 1 after a fault', async () => {
  const { spawn } = await openVenue(build);
  const check = spawn({}, ['check', '--channel', '123']);
  await expectRefusal(check, /^Found 3 faults/);
  expect(check.stdout.match(/(?<=^FAULT +)\w[^:]+/gm)).toEqual(['Install Link', 'Commands', 'Channel']);
});

test('without a token the playground opens', async () => {
  const { spawn, discord } = await openVenue(build);
  const bot = spawn({ ...NO_TOKEN, PLAYGROUND_PORT: '0' });
  const [url] = await bot.says(/http:\/\/127\.0\.0\.1:\d+\//);
  expect(await (await fetch(url)).text()).toContain('<html');
  expect(await bot.end('SIGINT')).toBe(0);
  expect(bot.stdout).toContain('DISCORD_TOKEN');
  expect(discord.counters.globalCalls).toBe(0);
});

test('it stops when the shell that npm started it in is ended', async () => {
  const { folder } = await openVenue(build);
  const env = { npm_lifecycle_event: 'start', PLAYGROUND_PORT: '0' };
  // The second command keeps the shell from handing its process over.
  const shell = spawn('/bin/sh', ['-c', '"$0" "$1" playground; true', process.execPath, build.main], {
    cwd: folder,
    env,
  });
  let output = '';
  shell.stdout.on('data', (text) => (output += text));
  await waitFor(() => output.includes('is ready'));
  shell.kill();
  // Its output closes only when the bot, which shares it, has gone too.
  await once(shell, 'close');
  await expect(fetch(/http:\S+/.exec(output)[0])).rejects.toThrow();
});

test('with a .env saved on Windows it names its files, prints an invite link and plays', async () => {
  const venue = await openVenue(build);
  const envFile = join(venue.folder, '.env');
  writeFileSync(envFile, `\ufeffDISCORD_TOKEN = "Bot ${venue.discord.token}" \r\n`);
  const bot = await venue.start(NO_TOKEN);
  await (await Game.solo(venue)).move();
  expect(await bot.end('SIGTERM')).toBe(0);
  for (const words of [envFile, venue.file, 'oauth2/authorize?client_id=']) expect(bot.stdout).toContain(words);
  expect(bot.stderr).toBe('');
});

test.for([
  { SHARD_COUNT: '', SHARDS: '' },
  { SHARDS: 'auto', SHARDING_MANAGER: 'true' },
])('it plays with %o in the environment, which discord.js would read', async (env) => {
  const venue = await openVenue(build);
  const bot = await venue.start(env);
  await (await Game.solo(venue)).move();
  expect([await bot.end('SIGTERM'), bot.stderr]).toEqual([0, '']);
});

test('with its secrets in files it runs, checks and moves an encrypted store, and prints neither', async () => {
  const { spawn, start, folder, discord } = await openVenue(build);
  writeFileSync(join(folder, 'token'), `${discord.token}\n`);
  writeFileSync(join(folder, 'key'), 's3cret-key\n');
  const secrets = { ...NO_TOKEN, DISCORD_TOKEN_FILE: 'token', STORE_KEY_FILE: 'key' };
  const env = { ...secrets, STORE_URL: undefined, LOG_LEVEL: 'trace' };
  let output = '';
  async function run(...args: string[]) {
    const command = spawn(env, args);
    await command.exited;
    output += command.output();
    return command.output();
  }
  expect(await run('import', join(packageRoot, 'test/released/1.1.0/store.jsonl'))).toMatch(
    /^Imported 294 records\.\n.*has no checksum.*\n$/,
  );
  const bot = await start(env);
  expect(await run('check')).toMatch(/^ok +Store: .* opens with STORE_KEY\. Records: \d{3}/m);
  expect(await run('export', 'backup.jsonl')).toMatch(/^Exported \d{3} records\.\nThe backup is not encrypted/);
  expect(await bot.end('SIGTERM')).toBe(0);
  expect(readFileSync(join(folder, 'data/codebreaker.sqlite')).includes('José')).toBe(false);
  for (const secret of [discord.token, 's3cret']) expect(output + bot.output()).not.toContain(secret);
  await expectRefusal(spawn({ STORE_URL: undefined }), /is encrypted.*Set STORE_KEY/);
});

test('forget hands a deletion to the running bot, which purges its file', async () => {
  const venue = await openVenue(build);
  await venue.start();
  const game = await Game.solo(venue);
  await game.move();
  const { id } = game.players[0].member;
  const isInFiles = () => ['', '-wal'].some((ending) => readFileSync(venue.file + ending).includes(id));
  expect(isInFiles()).toBe(true);
  const command = venue.spawn(NO_TOKEN, ['forget', id]);
  expect([await command.exited, command.stderr]).toEqual([0, '']);
  expect(command.stdout).toMatch(/^The bot is running.*\nDeleted the data of \d+/);
  expect(isInFiles()).toBe(false);
});

test('an import counts the records that cannot be read', async () => {
  const { spawn, folder } = await openVenue(build);
  const sample = readFileSync(join(packageRoot, 'test/released/1.1.0/store.jsonl'), 'utf8');
  writeFileSync(join(folder, 'old.jsonl'), sample.replace(/^(.*"secret:daily".*format\\":)1/m, '$19'));
  const command = spawn({}, ['import', 'old.jsonl']);
  expect(await command.exited).toBe(0);
  expect(command.stderr).toMatch(/cannot read 1 of the records.*\n +The record secret:daily is from a newer version/);
});

test('a token under another name is pointed out by that name, and stops no other command', async () => {
  const { spawn, folder } = await openVenue(build);
  writeFileSync(join(folder, '.env'), 'BOT_TOKEN=s3cret\n');
  const [bot, backup] = [spawn({ ...NO_TOKEN, PLAYGROUND_PORT: '0' }), spawn(NO_TOKEN, ['export'])];
  await bot.says(/BOT_TOKEN|is ready/);
  expect(bot.output()).not.toMatch(/s3cret|is ready/);
  await expectRefusal(bot, /BOT_TOKEN.*Rename it to DISCORD_TOKEN/);
  expect(await backup.exited).toBe(0);
});

test('a platform that libsql has no binary for is told so, and pointed to Redis', async () => {
  const { spawn, folder } = await openVenue(build);
  const [preload, arch] = [join(folder, 'arch.cjs'), process.arch === 'arm64' ? 'x64' : 'arm64'];
  writeFileSync(preload, `Object.defineProperty(process, 'arch', { value: '${arch}' });`);
  const bot = spawn({ NODE_OPTIONS: `--require ${JSON.stringify(preload)}` });
  await expectRefusal(bot, new RegExp(`libsql has no binary .* ${process.platform}-${arch}.*redis://`));
  expect(bot.stderr).not.toContain('Check STORE_URL');
});
