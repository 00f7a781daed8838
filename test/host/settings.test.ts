import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readSettings, settingNames } from '../../src/host/settings.js';
import { HostError } from '../../src/util/host-error.js';
import { tempFolder } from '../store/fixtures.js';

const example = readFileSync(new URL('../../.env.example', import.meta.url), 'utf8');
const defaults = {
  storeUrl: 'sqlite:data/codebreaker.sqlite',
  rateLimit: 50,
  production: false,
  logLevel: 'info',
  playgroundPort: 4747,
};

function read(file?: string | Buffer, env = {}) {
  const folder = tempFolder();
  if (file !== undefined) writeFileSync(join(folder, '.env'), file);
  return readSettings(env, folder);
}

test('needs no setting, and the example file changes none', () => {
  expect(read()).toEqual(defaults);
  expect(read(example)).toEqual({ ...defaults, envFile: expect.stringMatching(/.[\\/]\.env$/) });
});

test('the example file shows every setting, with a value that is accepted', () => {
  for (const name of settingNames) expect(example).toContain(`${name}=`);
  // The secrets' settings exclude each other, or Redis.
  expect(read(example.replace(/^# (?!STORE_KEY|\w+_FILE)(?=[A-Z_]+=)/gm, ''))).toMatchObject({
    storeUrl: 'redis://:PASSWORD@localhost:6379/0',
    guildId: '123456789012345678',
    apiUrl: 'http://127.0.0.1:8080/api',
    shardCount: 8,
    shardIds: [0, 1, 2, 3],
    monitor: { host: '127.0.0.1', port: 9464 },
    production: true,
  });
});

test('the environment overrides the file, even to unset a value', () => {
  const file = 'DISCORD_TOKEN=abc\nLOG_LEVEL=debug\nPLAYGROUND_PORT=1';
  const settings = read(file, { DISCORD_TOKEN: '', PLAYGROUND_PORT: '0' });
  expect(settings).toMatchObject({ token: undefined, logLevel: 'debug', playgroundPort: 0 });
});

const windows = 'DISCORD_TOKEN = "Bot a.b-c_d" \r\nSTORE_URL="sqlite:C:\\new\\rené.sqlite"\r\n';
test.each([
  ['UTF-8', Buffer.from(windows)],
  ['UTF-8 with a BOM', Buffer.from(`\ufeff${windows}`)],
  ['UTF-16', Buffer.from(`\ufeff${windows}`, 'utf16le')],

  ['big-endian UTF-16', Buffer.from(`\ufeff${windows}`, 'utf16le').swap16()],
  [
    'the Western code page, with accents in comments only',
    Buffer.concat([Buffer.from('# René\r\nLOG_LEVEL=info # café\r\n', 'latin1'), Buffer.from(windows)]),
  ],
  ['curly quotes', windows.replace('"Bot a.b-c_d"', '“a.b-c_d”')],
  ['lower case', windows.replace('DISCORD_TOKEN', 'discord_token')],
])('reads a file saved on Windows in %s', (_, file) => {
  expect(read(file)).toMatchObject({ token: 'a.b-c_d', storeUrl: 'sqlite:C:\\new\\rené.sqlite' });
});

test.each([
  ['UTF-16 without a BOM', Buffer.from(windows, 'utf16le'), 1],
  ['the Western code page', Buffer.from(windows, 'latin1'), 2],
  ['the Western code page, after a # in quotes', Buffer.from('STORE_URL="sqlite:#é"', 'latin1'), 1],
  ['two encodings', Buffer.concat([Buffer.from(windows), Buffer.from('DISCORD_TOKEN=a.b-c_d\r\n', 'utf16le')]), 3],
])('asks for UTF-8 instead of guessing at a file in %s', (_, file, line) => {
  expect(() => read(file)).toThrow(new RegExp(`^Line ${line} of .* Save the file as UTF-8\\.$`));
});

test.each([
  [{ SHARD_COUNT: '12', SHARD_IDS: '10, 0 - 2,1 7' }, { shardIds: [0, 1, 2, 7, 10] }],
  [{ SHARD_COUNT: '2' }, { shardCount: 2, shardIds: undefined }],
  [{ DISCORD_API_URL: 'http://127.0.0.1:1/api/v10/' }, { apiUrl: 'http://127.0.0.1:1/api' }],
  [{ MONITOR_PORT: '0', MONITOR_HOST: '[::1]' }, { monitor: { host: '::1', port: 0 } }],
  [{ LOG_LEVEL: '"WARN"' }, { logLevel: 'warn' }],
])('reads %o', (env, settings) => {
  expect(read(undefined, env)).toMatchObject(settings);
});

test.each([
  ['DISCORD_TOKEN', 's3cret s3cret'],
  ['STORE_URL', 'postgres://u:s3cret@host/db'],
  ['STORE_URL', 'sqlite:'],
  ['STORE_URL', 'sqlite::memory:'],
  ['STORE_URL', 'redis://:s3cret#1@host'],
  ['STORE_URL', 'redis://user:12/s3cret@host'],
  ['STORE_URL', 'redis://:s3cret%@host'],
  ['DISCORD_API_URL', 'localhost:8080'],
  ['DISCORD_API_URL', 'http://u:s3cret@localhost'],
  ['DISCORD_GUILD_ID', 's3cret'],
  ['SHARD_COUNT', '0'],
  ['SHARD_IDS', '4'],
  ['SHARD_IDS', '2-1'],
  ['SHARD_IDS', '-1'],
  ['SHARD_IDS', ','],
  ['LOG_LEVEL', 's3cret'],
  ['MONITOR_PORT', '65536'],
  ['MONITOR_HOST', 'localhost:80'],
  ['PLAYGROUND_PORT', '1e3'],
])('refuses %s=%s by name, without repeating it', (name, value) => {
  const attempt = () => read(undefined, { SHARD_COUNT: '4', [name]: value });
  expect(attempt).toThrow(HostError);
  expect(attempt).toThrow(new RegExp(`^${name} (?!.*s3cret).*\\.$`));
});

test('refuses shard ids without a count', () => {
  expect(() => read('SHARD_IDS=0')).toThrow('SHARD_IDS needs SHARD_COUNT');
});

test.each(['set DISCORD_TOKEN=abc', '"DISCORD_TOKEN=abc"', `${'a'.repeat(24)}.bbbbbb.${'c'.repeat(38)}`])(
  'points at the line %s instead of skipping it',
  (line) => {
    expect(() => read(`# Mine\n${line}`)).toThrow(/^Line 2 of .* Write it as DISCORD_TOKEN=value\.$/);
  },
);

test('notices the .txt that Notepad adds', () => {
  const folder = tempFolder();
  writeFileSync(join(folder, '.env.txt'), 'DISCORD_TOKEN=abc');
  expect(() => readSettings({}, folder)).toThrow('Rename it to .env');
});

const token = `${'a'.repeat(26)}.bbbbbb.${'c'.repeat(38)}`;
test.each([
  ['TOKEN=abc', {}, 'TOKEN'],
  ['DISCORD_TOKEN=\nbot_token=abc', {}, 'BOT_TOKEN'],
  ['DISCORD_BOT_TOKEN=abc', {}, 'DISCORD_BOT_TOKEN'],
  [`SECRET="Bot ${token}"`, {}, 'SECRET'],
  ['', { BOT_TOKEN: token }, 'BOT_TOKEN'],
  ['TOKEN=\nGITHUB_TOKEN=abc', { TOKEN: 'of another program' }, undefined],
  ['TOKEN=abc\nDISCORD_TOKEN=abc', {}, undefined],
  [`DISCORD_TOKEN=${token}`, { DISCORD_TOKEN: '' }, undefined],
])('finds a token under another name in %j and %j', (file, env, name) => {
  expect(read(file, env).misnamedToken).toBe(name);
});
