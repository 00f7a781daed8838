/**
 * What to start a worker with, to run the module `name` (without extension) beside the module `from`.
 * From source the worker loads tsx itself, since on Node 20 `--import tsx` leaves workers out.
 */
export function workerEntry(name: string, from: string): URL {
  if (!from.endsWith('.ts')) return new URL(`${name}.js`, from);
  const source = `
    import { createRequire } from 'node:module';
    const require = createRequire(${JSON.stringify(from)});
    require('tsx/cjs');
    export default require(${JSON.stringify(`${name}.ts`)}).default;`;
  return new URL(`data:text/javascript,${encodeURIComponent(source)}`);
}
