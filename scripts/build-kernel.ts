import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import asc from 'assemblyscript/asc';
import { assetPath, packageRoot } from '../src/assets.js';
import { LIMITS } from '../src/mastermind/rules.js';

mkdirSync(assetPath('built'), { recursive: true });

for (let pegs = LIMITS.minPegs; pegs <= LIMITS.maxPegs; pegs++) {
  const { error, stderr } = await asc.main([
    join(packageRoot, 'kernel', 'index.ts'),
    ...['--outFile', assetPath('built', `kernel-${pegs}.wasm`)],
    ...['--use', `PEGS=${pegs}`, '--use', 'abort='],
    ...['--enable', 'simd', '--runtime', 'stub', '--optimizeLevel', '3', '--noAssert'],
  ]);
  if (error) throw new Error(`The kernel for ${pegs} pegs did not compile:\n${stderr.toString()}`, { cause: error });
}
