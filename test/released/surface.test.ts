import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readSettings } from '../../src/host/settings.js';
import { packageRoot } from '../../src/util/assets.js';
import { startRig } from '../support/bot.js';
import { COMPILED } from '../support/precompile.js';
import { pathOf, RELEASES, recordsOf } from './releases.js';

// Later code may add to all of this and reword descriptions. What was released stays.

const manifest = JSON.parse(readFileSync(join(packageRoot, 'package.json'), 'utf8'));
const sourceOf = (compiled: string) => join(packageRoot, compiled.replace('dist/', ''));
const node = (args: string[], cwd: string) => promisify(execFile)(process.execPath, args, { cwd, env: {} });

function programIn(folder: string) {
  const main = join(COMPILED, manifest.bin.codebreaker.replace('dist/', ''));
  return async (...args: string[]) => (await node([main, ...args], folder)).stdout;
}

function folderIn(parent: string): string {
  mkdirSync(parent, { recursive: true });
  const folder = mkdtempSync(join(parent, 'codebreaker-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** For a command, a subcommand or an option: whatever a member could type before is still taken. */
function expectKept(now, released, path: string) {
  expect(now, path).toMatchObject({ name: released.name, type: released.type });
  if (!released.required) expect(now.required, `${path} is required`).toBeFalsy();
  if (released.autocomplete) expect(now.autocomplete, `${path} autocompletes`).toBe(true);
  for (const limit of ['min_value', 'max_value', 'min_length', 'max_length', 'default_member_permissions']) {
    if (now[limit] != null) expect(now[limit], `${limit} of ${path}`).toBe(released[limit]);
  }
  for (const reach of ['contexts', 'integration_types']) {
    if (released[reach]) expect(now[reach], `${reach} of ${path}`).toEqual(expect.arrayContaining(released[reach]));
  }
  const values = ({ choices }) => choices?.map(({ value }) => value);
  expect(values(now), `the choices of ${path}`).toEqual(released.choices && expect.arrayContaining(values(released)));

  const { options = [] } = released;
  for (const option of options) {
    const kept = now.options?.find(({ name }) => name === option.name);
    expectKept(kept, option, `${path} ${option.name}`);
  }
  // A command that gains a subcommand can no longer be used without one.
  const isSubcommand = ({ type }) => type <= 2;
  const added = (now.options ?? []).filter(({ name }) => !options.some((option) => option.name === name));
  const demanded = added.filter((option) => option.required || (isSubcommand(option) && !options.some(isSubcommand)));
  expect(demanded, `what ${path} newly demands`).toEqual([]);
}

describe.each(RELEASES)('what $version offered is kept', ({ surface, sample }) => {
  const libraries = Object.keys(surface.libraries);

  test('the name, program and entry points of the package', () => {
    expect(manifest.name).toBe(surface.package.name);
    expect(Object.keys(manifest.bin)).toEqual(expect.arrayContaining(surface.package.bin));
    expect(Object.keys(manifest.exports)).toEqual(expect.arrayContaining(surface.package.exports));
  });

  test.each(libraries)('the values that %s exports', async (entry) => {
    const library = await import(sourceOf(manifest.exports[entry].default));
    const kinds = Object.fromEntries(Object.entries(library).map(([name, value]) => [name, typeof value]));
    expect(kinds).toMatchObject(surface.libraries[entry].values);
  });

  test('the slash commands', async () => {
    const rig = await startRig();
    onTestFinished(() => rig.close());
    const { commands } = rig.discord.world;
    for (const command of surface.commands) {
      const kept = commands.get('global').find(({ name }) => name === command.name);
      expectKept(kept, command, `/${command.name}`);
    }
  });

  // Compared by their effect, so that the fields of `Settings` are free to change.
  test.each(surface.settings)('the setting $name and its default', ({ name, fallback, example, needs, file }) => {
    const folder = folderIn(tmpdir());
    if (file) writeFileSync(join(folder, example), file);
    const [unset, set] = [undefined, example].map((value) => readSettings({ ...needs, [name]: value }, folder));
    expect(set).not.toEqual(unset);
    if (fallback) return expect(readSettings({ ...needs, [name]: fallback }, folder)).toEqual(unset);
    const affected = Object.keys(set).filter((field) => JSON.stringify(set[field]) !== JSON.stringify(unset[field]));
    expect(affected.filter((field) => unset[field] !== undefined)).toEqual([]);
  });

  test('import and export, with its store', async () => {
    const folder = folderIn(tmpdir());
    const run = programIn(folder);
    const records = (backup: string) =>
      backup
        .trim()
        .split('\n')
        .slice(1, -1)
        .map((line) => JSON.parse(line));
    const released = recordsOf(sample).map(({ key, text }) => ({ key, text }));
    await run('import', pathOf(sample));
    const [printed] = await Promise.all([run('export'), run('export', 'copy.jsonl')]);
    expect(records(printed)).toEqual(released);
    expect(records(readFileSync(join(folder, 'copy.jsonl'), 'utf8'))).toEqual(released);
  });
});

test('the types that any release exported are kept', async () => {
  // Inside the package, where the compiler finds Node's types.
  const folder = folderIn(join(packageRoot, '.cache'));
  const files = RELEASES.flatMap(({ version, surface }) =>
    Object.entries(surface.libraries).map(([entry, { types }], index) => {
      const file = join(folder, `${version}-library${index}.ts`);
      const source = JSON.stringify(sourceOf(manifest.exports[entry].default));
      writeFileSync(file, `export type { ${types} } from ${source};`);
      return file;
    }),
  );
  const config = { extends: join(packageRoot, 'tsconfig.json'), include: [], files };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(config));
  const compiled = await node([join(packageRoot, 'node_modules/typescript/bin/tsc')], folder).catch((error) => error);
  expect(compiled).toEqual({ stdout: '', stderr: '' });
});

test('the commands and flags that any release offered are kept', async () => {
  expect.hasAssertions();
  const run = programIn(folderIn(tmpdir()));
  const offered = (part: string) => [...new Set(RELEASES.flatMap(({ surface }) => surface.program[part] ?? []))];
  const listed = [...offered('commands'), ...offered('checkFlags')];
  for (const flag of offered('helpFlags'))
    expect((await run(flag)).split(/\s+/)).toEqual(expect.arrayContaining(listed));
  for (const flag of offered('versionFlags')) expect((await run(flag)).trim()).toBe(manifest.version);
});
