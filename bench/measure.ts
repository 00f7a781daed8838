import { cpus } from 'node:os';
import { at, range } from '../src/util/lists.js';
import { seededRandom } from '../src/util/random.js';

export const MACHINE = `${cpus()[0]?.model}, Node ${process.versions.node}`;

/** Processor time in milliseconds, which other programs disturb less than the clock. */
export function timed<T>(work: () => T): { result: T; ms: number } {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return { result, ms: (user + system) / 1000 };
}

export function quantile(values: readonly number[], share: number): number {
  return at(
    values.toSorted((a, b) => a - b),
    Math.round(share * (values.length - 1)),
  );
}

export function figure(value: number, decimals = 0): string {
  return value.toLocaleString('en', { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
}

export function printTable(title: string, header: readonly string[], rows: readonly (readonly string[])[]): void {
  const lines = [header, ...rows];
  const widths = header.map((_, column) => Math.max(...lines.map((line) => at(line, column).length)));
  console.log(`\n${title}`);
  for (const line of lines) console.log(line.map((cell, column) => cell.padStart(at(widths, column) + 2)).join(''));
}

/** Dull work that follows the machine's speed and load. */
export function sortingBaseline(seed: number): number {
  const random = seededRandom(seed);
  return timed(() =>
    range(5000)
      .map(random)
      .sort((a, b) => a - b),
  ).ms;
}
