import { readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { packageRoot } from '../src/util/assets.js';

/** The layers of docs/architecture.md, from its table: each may import only those listed beside it. */
const ALLOWED = new Map(
  Array.from(
    readFileSync(join(packageRoot, 'docs/architecture.md'), 'utf8').matchAll(
      /^\| `(?:src\/)?(\w+)\/` \|.*\| (.*) \|$/gm,
    ),
    ([, layer, imports]) => [layer, imports.split(', ')],
  ),
);

const pathOf = (file: string) => relative(packageRoot, file).replaceAll('\\', '/');

function layerOf(file: string): string {
  const [top, name, rest] = pathOf(file).split('/');
  return top === 'commands' ? top : rest ? name : 'wiring';
}

const files = ['src', 'commands']
  .flatMap((folder) =>
    readdirSync(join(packageRoot, folder), { recursive: true }).map((it) => join(packageRoot, folder, it)),
  )
  .filter((file) => statSync(file).isFile());

const imports = files
  .filter((file) => file.endsWith('.ts'))
  .flatMap((file) =>
    Array.from(readFileSync(file, 'utf8').matchAll(/(?:from |import\()'([^']+)'/g), ([, target]) => ({
      file: pathOf(file),
      from: layerOf(file),
      to: target.startsWith('.') ? layerOf(join(dirname(file), target)) : undefined,
      target: target.startsWith('.') ? pathOf(join(dirname(file), target)) : target,
    })),
  );

test('imports run the way that the architecture says', () => {
  const wrong = imports.filter(
    ({ from, to }) => to && ![from, 'util'].includes(to) && from !== 'wiring' && !ALLOWED.get(from)?.includes(to),
  );
  expect(wrong).toEqual([]);
});

test('the architecture lists no import that is not made', () => {
  const unused = [...ALLOWED].flatMap(([layer, targets]) =>
    targets
      .filter((to) => !['none', 'all'].includes(to) && !imports.some((it) => it.from === layer && it.to === to))
      .map((to) => `${layer} → ${to}`),
  );
  expect(ALLOWED.size).toBeGreaterThan(10);
  expect(unused).toEqual([]);
});

test('no two top folders import each other, not even by way of others', () => {
  const importsOf = (layer: string) =>
    imports.filter(({ from, to }) => from === layer && to && to !== layer).map(({ to }) => to);
  const circular = [...ALLOWED.keys()].filter((layer) => {
    const reached = new Set(importsOf(layer));
    for (const one of reached) for (const next of importsOf(one)) reached.add(next);
    return reached.has(layer);
  });
  expect(circular).toEqual([]);
});

test('an engine imports only utilities, a game only the kit and itself, and only the wiring the list of games', () => {
  const wrong = imports.filter(({ file, from, to, target }) => {
    if (target === 'src/games/index.js') return from !== 'wiring';
    const [home, engine] = /^src\/games\/\w+\/(engine\/)?/.exec(file) ?? [];
    return home && to && !target.startsWith(home) && to !== 'util' && (engine || to !== 'kit');
  });
  expect(wrong).toEqual([]);
});

test('one file names a game outside its folder, and one lies loose', () => {
  const outside = files.map(pathOf).filter((file) => /^src\/(?!games\/)/.test(file));
  const naming = outside
    // A translation says what its English file says.
    .filter((file) => !/messages\/(?!en\.json)/.test(file))
    .filter((file) => /mastermind|da ?vinci/i.test(readFileSync(join(packageRoot, file), 'utf8')));
  expect(naming).toEqual(['src/playground/page/index.html']);
  expect(outside.filter((file) => /^src\/[^/]+$/.test(file))).toEqual(['src/main.ts']);
});

test('screens never import a game’s state, only views of it', () => {
  const sources = [...new Set(imports.filter(({ file }) => file.includes('/screens/')).map(({ file }) => file))];
  const naming = sources.filter((file) =>
    /import [^;]*\b(Game|Match|Solo|Duel|Daily|Race|Racer|DaVinciState|Table|gameOf)\b[^;]* from/.test(
      readFileSync(join(packageRoot, file), 'utf8'),
    ),
  );
  expect(sources.length).toBeGreaterThan(20);
  expect(naming).toEqual([]);
});

test('only the outer layers know discord.js, and the pure ones no store driver', () => {
  const knowing = (pattern: RegExp) =>
    [...new Set(imports.filter(({ target }) => pattern.test(target)).map(({ from }) => from))].sort();
  expect(knowing(/^discord\.js$|^@discordjs/)).toEqual(['check', 'commands', 'discord', 'playground', 'wiring']);
  expect(knowing(/^(@?keyv|libsql)/)).toEqual(['store']);
});
