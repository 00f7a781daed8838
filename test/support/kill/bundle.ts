import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build as esbuild, type Plugin } from 'esbuild';
import type { Build } from '../process.js';

/** The same build with its main thread's modules in a few files, which halves the work of a start. */
export async function bundled(build: Build): Promise<Build> {
  const root = join(dirname(build.main), '..');
  // Workers and message files are found from the place of a module.
  const keepPlaces: Plugin = {
    name: 'keep-places',
    setup: ({ onLoad }) =>
      onLoad({ filter: /\.js$/ }, async ({ path }) => {
        if (!path.startsWith(root)) return undefined;
        const source = await readFile(path, 'utf8');
        return { contents: source.replaceAll('import.meta.url', JSON.stringify(pathToFileURL(path))) };
      }),
  };
  await esbuild({
    entryPoints: [build.main],
    outdir: join(root, 'bundle'),
    bundle: true,
    splitting: true,
    keepNames: true,
    platform: 'node',
    format: 'esm',
    // These load files of their own.
    external: ['libsql', 'piscina', 'zlib-sync'],
    banner: { js: "const require = (await import('node:module')).createRequire(import.meta.url);" },
    plugins: [keepPlaces],
  });
  return { ...build, main: join(root, 'bundle/main.js') };
}
