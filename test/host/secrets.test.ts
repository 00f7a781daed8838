import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readSettings } from '../../src/host/settings.js';
import { tempFolder } from '../store/fixtures.js';

/** Reads the settings in a folder where the file `s3cret` has these contents. */
function read(env: object, contents: string | Buffer = 'a.b-c_d') {
  const folder = tempFolder();
  writeFileSync(join(folder, 's3cret'), contents);
  return readSettings({ ...env }, folder);
}

test.each([
  ['as it is', 'a.b-c_d'],
  ['from echo', 'a.b-c_d\n'],
  ["from cmd's echo", '"a.b-c_d" \r\n'],
  ['from Notepad', '\ufeffa.b-c_d\r\n\r\n'],
  ['from PowerShell', Buffer.from('\ufeffa.b-c_d\r\n', 'utf16le')],
])('reads a secret in a file %s', (_, contents) => {
  const settings = read({ DISCORD_TOKEN: '', DISCORD_TOKEN_FILE: 's3cret', STORE_KEY_FILE: 's3cret' }, contents);
  expect(settings).toEqual(read({ DISCORD_TOKEN: 'a.b-c_d', STORE_KEY: 'a.b-c_d' }));
  expect(settings).toMatchObject({ token: 'a.b-c_d', storeKey: 'a.b-c_d' });
});

test.each([
  [{ STORE_KEY_FILE: 's3cret-typed-here' }, '', /^STORE_KEY_FILE .* there is no such file\.$/],
  [{ DISCORD_TOKEN_FILE: '.' }, '', /^DISCORD_TOKEN_FILE .* it is a folder\.$/],
  [{ STORE_KEY_FILE: 's3cret' }, ' \n', /^STORE_KEY_FILE names a file that is empty/],
  [{ STORE_KEY_FILE: 's3cret' }, '# Mine\ns3cret', /^STORE_KEY_FILE .* one line/],
  [{ STORE_KEY_FILE: 's3cret' }, Buffer.of(0x80, 0x41, 0xfe), /^STORE_KEY_FILE .* UTF-8 text/],
  [{ STORE_KEY_FILE: 's3cret' }, 'STORE_KEY=s3cret', /^STORE_KEY_FILE .* the value alone/],
  [{ DISCORD_TOKEN_FILE: 's3cret' }, 'DISCORD_TOKEN=s3cret', /^DISCORD_TOKEN_FILE .* the value alone/],
  [{ DISCORD_TOKEN_FILE: 's3cret' }, 's3cret s3cret', /^The file that DISCORD_TOKEN_FILE names holds a space/],
  [{ STORE_KEY: 's3cret', STORE_KEY_FILE: 's3cret' }, 'other', /^STORE_KEY and STORE_KEY_FILE are both set/],
  [{ STORE_KEY: 's3cret', STORE_URL: 'redis://localhost' }, '', /^STORE_KEY encrypts only a SQLite file/],
  [{ STORE_KEY_FILE: 's3cret', STORE_URL: 'redis://localhost' }, 's3cret', /^STORE_KEY encrypts only a SQLite file/],
])('refuses %o with the contents %j, and repeats no value', (env, contents, words) => {
  expect(() => read(env, contents)).toThrow(words);
  expect(() => read(env, contents)).not.toThrow('s3cret');
});

function keyIn(envFile: string) {
  const folder = tempFolder();
  writeFileSync(join(folder, '.env'), envFile);
  return readSettings({}, folder).storeKey;
}

test('a key in .env is the same however its spaces and accents were copied, and is never cut at a #', () => {
  expect(keyIn('STORE_KEY=ma\u00a0cle\u0301 # note')).toBe('ma clé');
  expect(keyIn("STORE_KEY='a#s3cret'")).toBe('a#s3cret');
  expect(keyIn('STORE_KEY= # none yet')).toBeUndefined();
  for (const line of ['STORE_KEY=a#s3cret', 'STORE_KEY=#s3cret', 'store_key = a b#s3cret'])
    expect(() => keyIn(line)).toThrow(/^Line 1 of .* has a # in STORE_KEY\. Put the key in single quotes\.$/);
  expect(() => keyIn('set STORE_KEY_FILE=key')).toThrow('Write it as STORE_KEY_FILE=value');
});
