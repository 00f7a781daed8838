import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { chooseMove } from '../../src/games/davinci/engine/index.js';
import { packageRoot } from '../../src/util/assets.js';
import type { Player } from './match.js';

export const RELEASES = {
  '1.0.0': { commit: '8d6bf10', library: 'src/davinci/index.ts' },
  '1.1.0': { commit: '473c870', library: 'src/games/davinci/engine/index.ts' },
};

/** The expert of an earlier release. Its source is unpacked from Git's history into an ignored folder. */
export async function releasedExpert({ commit, library }: { commit: string; library: string }): Promise<Player> {
  const cache = join(packageRoot, '.cache');
  const folder = join(cache, `engine-${commit}`);
  if (!existsSync(folder)) {
    const archive = execFileSync('git', ['archive', commit, 'src'], { cwd: packageRoot, maxBuffer: 2 ** 26 });
    mkdirSync(cache, { recursive: true });
    const unfinished = mkdtempSync(`${folder}-`);
    execFileSync('tar', ['-x'], { cwd: unfinished, input: archive });
    renameSync(unfinished, folder);
  }
  const engine: { chooseMove: typeof chooseMove } = await import(pathToFileURL(join(folder, library)).href);
  return (view, random) => engine.chooseMove(view, 'expert', random);
}
