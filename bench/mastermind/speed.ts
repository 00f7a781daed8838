import { allCodes } from '../../src/games/mastermind/engine/candidates.js';
import { type Cost, codesLeft } from '../../src/games/mastermind/engine/costs.js';
import { rank, split } from '../../src/games/mastermind/engine/kernel.js';
import { type CodeSet, type Packed, parseDigits, unplayedColors } from '../../src/games/mastermind/engine/packed.js';
import { PRESETS } from '../../src/games/mastermind/table/boards.js';
import { at, range, sum } from '../../src/util/lists.js';
import { below, seededRandom } from '../../src/util/random.js';
import { figure, printTable, quantile, timed } from '../measure.js';
import { baseline } from './baseline.js';

const MAIN = PRESETS.main;
const TURNS = 3;

/** Both sides take turns at finding the best guess for the same random set, and must agree on its cost. */
export function benchKernel(): void {
  const all = allCodes(MAIN);
  const prepare = baseline(MAIN);
  const random = seededRandom(1);
  const rows = [64, 512, 4096].map((size) => {
    const codes = Uint32Array.from(new Set(range(2 * size).map(() => at(all, below(all.length, random))))).slice(
      0,
      size,
    );
    const scan = prepare(codes, all);
    const repeats = Math.ceil(20_000 / (size + 192));
    const turns = range(TURNS).map(() => {
      const plain = timed(scan);
      const kernel = timed(() =>
        range(repeats).map(() => rank(MAIN, codes, { cost: codesLeft, unplayed: 0, width: 1 })),
      );
      const { best, scored } = at(kernel.result, 0);
      if (at(best, 0).cost !== plain.result) throw new Error('The kernel and the baseline disagree');
      // Only the guesses that the kernel really scored count, not those that its bound let it skip.
      const rate = (scored * size * repeats) / kernel.ms / 1000;
      const plainRate = (all.length * size) / plain.ms / 1000;
      return { rate, plainRate, overall: (plain.ms * repeats) / kernel.ms };
    });
    const median = (key: keyof (typeof turns)[number]): number =>
      quantile(
        turns.map((turn) => turn[key]),
        0.5,
      );
    return [
      figure(size),
      figure(median('plainRate')),
      figure(median('rate')),
      `${figure(median('rate') / median('plainRate'), 1)}×`,
      `${figure(median('overall'), 1)}×`,
    ];
  });
  printTable(
    'Scoring every guess of 5x9 against a set, in million pairs a second',
    ['codes', 'baseline', 'kernel', 'ratio', 'with skipping'],
    rows,
  );
}

/** Falling entropy, with ties going to a guess that can win. */
const entropy: Cost = (size) => (size === 0 ? 0 : Math.round(size * Math.log2(size) * 2 ** 16) + size);

type Tally = { total: number; worst: number };

function entropyTree(codes: CodeSet, unplayed: number, opening?: Packed): Tally {
  if (codes.length <= 2) return { total: 2 * codes.length - 1, worst: codes.length };
  const guess = opening ?? at(rank(MAIN, codes, { cost: entropy, unplayed, width: 1 }).best, 0).guess;
  const stillUnplayed = unplayedColors(MAIN, [guess], unplayed);
  const parts = split(MAIN, codes, guess).map((part) => entropyTree(part.codes, stillUnplayed));
  return {
    total: codes.length + sum(parts.map(({ total }) => total)),
    worst: 1 + Math.max(...parts.map(({ worst }) => worst)),
  };
}

export function benchEntropyTree(): void {
  const rows = [undefined, '00123'].map((digits) => {
    const opening = digits === undefined ? undefined : parseDigits(digits);
    const { result, ms } = timed(() => entropyTree(allCodes(MAIN), unplayedColors(MAIN, []), opening));
    return [digits ?? 'by entropy', figure(result.total), figure(result.worst), figure(ms / 1000, 2)];
  });
  printTable('The one-step entropy tree of 5x9, on one core', ['opening', 'total', 'worst', 'seconds'], rows);
}
