/**
 * What to start a worker with, to run the module `name` (without extension) beside the module `from`.
 * From source that is a `.cjs` file that loads tsx itself, since on Node 20 `--import tsx` leaves workers out.
 */
export function workerEntry(name: string, from: string): URL {
  return new URL(`${name}.${from.endsWith('.ts') ? 'cjs' : 'js'}`, from);
}
