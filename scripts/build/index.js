// This folder is plain JavaScript, since it runs where only the production dependencies are installed.
import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { updateFolder } from './update-folder.js';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/** Brings the program in `dist` and the playground's page up to date with their source. */
export async function build() {
  const esbuild = await import('esbuild').catch(() => {
    throw new Error('its dependencies are not installed. Run npm install.');
  });
  try {
    for (const options of [programOptions(), pageOptions()]) {
      const outdir = join(root, options.outdir);
      const common = { absWorkingDir: root, format: 'esm', write: false, logLevel: 'silent' };
      updateFolder(outdir, (await esbuild.build({ ...options, ...common, outdir })).outputFiles);
    }
  } finally {
    // Its process would otherwise stay, and hold its memory, for as long as the bot runs.
    await esbuild.stop();
  }
}

/** One file for each source file, since workers and message files are found by their paths. */
export function programOptions() {
  const { exclude } = JSON.parse(readFileSync(join(root, 'tsconfig.json'), 'utf8'));
  const entryPoints = ['src', 'commands']
    .flatMap((folder) => readdirSync(join(root, folder), { recursive: true }).map((file) => join(folder, file)))
    .filter((file) => /(?<!\.d)\.ts$|\.json$/.test(file))
    .filter((file) => !exclude.some((folder) => file.startsWith(join(folder) + sep)));
  return { entryPoints, outbase: root, outdir: 'dist', loader: { '.json': 'copy' }, target: 'node20.19' };
}

function pageOptions() {
  return {
    entryPoints: ['index.html', 'main.ts', 'style.css'].map((name) => join(root, 'src/playground/page', name)),
    outdir: 'assets/built/page',
    loader: { '.html': 'copy' },
    bundle: true,
    minify: true,
  };
}
