// The quick tests run the program compiled, as a host does. From source, Vitest would transform it anew for each run,
// and tsx would for each worker thread, of which every opened store has one.
import { dirname, join, relative, resolve } from 'node:path';
import { build } from 'esbuild';
import type { Plugin } from 'vitest/config';
import { programOptions, root } from '../../scripts/build/index.js';
import { updateFolder } from '../../scripts/build/update-folder.js';

/** Inside the package, where the program finds its dependencies and assets. */
export const COMPILED = join(root, '.cache/quick-tests');

/** These reload a module or spy on its exports, which Vitest can do only to modules that it has transformed. */
const NEED_SOURCE = ['test/games/davinci/engine/bots.test.ts', 'test/games/mastermind/engine/suspects.test.ts'];

// A compiled worker cannot load jobs from source.
const FILES = [...programOptions().entryPoints, join('test/third-game/jobs.ts')];

/** Vitest's global set-up. */
export async function setup() {
  const { outputFiles } = await build({
    ...programOptions(),
    absWorkingDir: root,
    entryPoints: FILES,
    outdir: COMPILED,
    format: 'esm',
    sourcemap: true,
    write: false,
  });
  updateFolder(COMPILED, outputFiles);
}

/** Gives a test that imports a module of the program its compiled copy. */
export function importCompiled(): Plugin {
  const program = new Set(FILES);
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
