// The quick tests run the program compiled, as a host does. From source, Vitest would transform it anew for each run,
// and tsx would for each worker thread, of which every opened store has one.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { build } from 'esbuild';
import type { Plugin } from 'vitest/config';
import { updateFolder } from '../../scripts/build/update-folder.js';

const root = resolve(import.meta.dirname, '../..');
/** Inside the package, where the program finds its dependencies and assets. */
export const COMPILED = join(root, '.cache/quick-tests');

/** These reload a module or spy on its exports, which Vitest can do only to modules that it has transformed. */
const NEED_SOURCE = ['test/games/davinci/engine/bots.test.ts', 'test/games/mastermind/engine/suspects.test.ts'];

function programFiles(): string[] {
  const { exclude } = JSON.parse(readFileSync(join(root, 'tsconfig.json'), 'utf8'));
  const files = ['src', 'commands']
    .flatMap((folder) => readdirSync(join(root, folder), { recursive: true }).map((file) => join(folder, file)))
    .filter((file) => /(?<!\.d)\.ts$|\.json$/.test(file))
    .filter((file) => !exclude.some((folder) => file.startsWith(join(folder) + sep)));
  // A compiled worker cannot load jobs from source.
  return [...files, join('test/third-game/jobs.ts')];
}

/** Vitest's global set-up. */
export async function setup() {
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: programFiles(),
    outbase: root,
    outdir: COMPILED,
    format: 'esm',
    loader: { '.json': 'copy' },
    target: 'node20.19',
    sourcemap: true,
    write: false,
  });
  updateFolder(COMPILED, outputFiles);
}

/** Gives a test that imports a module of the program its compiled copy. */
export function importCompiled(): Plugin {
  const program = new Set(programFiles());
  const keepSource = new Set([...program, ...NEED_SOURCE.map((file) => join(file))]);
  return {
    name: 'import-compiled',
    enforce: 'pre',
    resolveId(id, importer) {
      if (!importer || !/\.[jt]s$/.test(id) || keepSource.has(relative(root, importer))) return;
      const name = relative(root, resolve(dirname(importer), id)).slice(0, -'.js'.length);
      if (program.has(`${name}.ts`)) return join(COMPILED, `${name}.js`);
    },
  };
}
