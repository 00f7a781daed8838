import { readFileSync } from 'node:fs';
import { assetPath } from '../../../util/assets.js';
import { at, sum } from '../../../util/lists.js';
import type { Cost } from './costs.js';
import { type CodeSet, type Packed, winReply } from './packed.js';
import type { Rules } from './rules.js';

// The typed wrapper of the WebAssembly module, whose source is in kernel/. The limits repeat kernel/layout.ts.

const MAX_RANKED = 60_000;
const MAX_WIDTH = 1024;

type Exports = Record<
  'CODES' | 'GROUPED' | 'SIZES' | 'COSTS' | 'SHORTLIST' | 'PAIRS_LEFT' | 'HASHES' | 'scored' | 'mixesBounded',
  { value: number }
> & {
  memory: { buffer: ArrayBuffer };
  keep(count: number, guess: Packed, reply: number): number;
  measure(count: number, guess: Packed): void;
  split(count: number, guess: Packed): void;
  survey(count: number, guess: Packed): void;
  rank(...query: number[]): number;
};

// Node's types leave WebAssembly to the DOM library, which the rest of the source must not see.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: Exports };
};

type Kernel = {
  wasm: Exports;
  codes: Uint32Array;
  grouped: Uint32Array;
  sizes: Uint32Array;
  pairsLeft: Uint32Array;
  hashes: Float64Array;
  costs: Float64Array;
  shortlist: DataView;
  /** The cost that `costs` holds, and for how many sizes. */
  filled: { cost?: Cost; sizes: number };
};

const kernels: Kernel[] = [];

function load(pegs: number): Kernel {
  const path = assetPath('built', `kernel-${pegs}.wasm`);
  let bytes: Uint8Array;
  try {
    bytes = readFileSync(path);
  } catch (cause) {
    throw new Error(`Cannot read the Mastermind kernel at ${path}. Build it with: npm run build:kernel`, { cause });
  }
  const wasm = new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports;
  const { buffer } = wasm.memory;
  return {
    wasm,
    codes: new Uint32Array(buffer, wasm.CODES.value, 10 ** pegs),
    grouped: new Uint32Array(buffer, wasm.GROUPED.value, 10 ** pegs),
    sizes: new Uint32Array(buffer, wasm.SIZES.value, pegs * 8 + 1),
    pairsLeft: new Uint32Array(buffer, wasm.PAIRS_LEFT.value, pegs * 8 + 1),
    hashes: new Float64Array(buffer, wasm.HASHES.value, pegs * 8 + 1),
    costs: new Float64Array(buffer, wasm.COSTS.value, MAX_RANKED + 2),
    shortlist: new DataView(buffer, wasm.SHORTLIST.value),
    filled: { sizes: 0 },
  };
}

function kernelWith({ pegs }: Rules, codes: CodeSet): Kernel {
  kernels[pegs] ??= load(pegs);
  kernels[pegs].codes.set(codes);
  return kernels[pegs];
}

/** The codes that give this reply to this guess, in their order. */
export function keep(rules: Rules, codes: CodeSet, guess: Packed, reply: number): CodeSet {
  const { wasm, grouped } = kernelWith(rules, codes);
  return grouped.slice(0, wasm.keep(codes.length, guess, reply));
}

export type Part = { reply: number; codes: CodeSet };

/** The codes by their reply to the guess, in order of reply. The win and empty parts are left out. */
export function split(rules: Rules, codes: CodeSet, guess: Packed): Part[] {
  const { wasm, grouped, sizes } = kernelWith(rules, codes);
  wasm.split(codes.length, guess);
  const parts: Part[] = [];
  const win = winReply(rules);
  for (let reply = 0, start = 0; reply < win; reply++) {
    const size = sizes[reply] ?? 0;
    if (size > 0) parts.push({ reply, codes: grouped.slice(start, start + size) });
    start += size;
  }
  return parts;
}

/** The sizes of those parts alone. */
export function partSizes(rules: Rules, codes: CodeSet, guess: Packed): number[] {
  const { wasm, sizes } = kernelWith(rules, codes);
  wasm.measure(codes.length, guess);
  return [...sizes.subarray(0, winReply(rules))].filter((size) => size > 0);
}

export function costOfGuess(rules: Rules, codes: CodeSet, guess: Packed, cost: Cost): number {
  return sum(partSizes(rules, codes, guess).map(cost));
}

/** A part of a split that takes a search. Its codes lie in the survey's `codes`, from `start`. */
export type OpenPart = { reply: number; start: number; size: number; hash: number };

export type Survey = {
  /** The parts that are best played by guessing one of their codes, which leaves one pair at most. */
  settled: { parts: number; codes: number; pairs: number };
  open: OpenPart[];
  codes: CodeSet;
};

const NO_CODES: CodeSet = new Uint32Array();

/** Splits the codes, and settles the parts in which a guess of their own leaves no more than `maxPairs`. */
export function survey(rules: Rules, codes: CodeSet, guess: Packed, maxPairs: 0 | 1): Survey {
  const { wasm, grouped, sizes, pairsLeft, hashes } = kernelWith(rules, codes);
  wasm.survey(codes.length, guess);
  const settled = { parts: 0, codes: 0, pairs: 0 };
  const open: OpenPart[] = [];
  for (let reply = 0, start = 0; reply < sizes.length - 1; reply++) {
    const size = sizes[reply] ?? 0;
    if (size === 0) continue;
    const pairs = pairsLeft[reply] ?? 0;
    if (pairs > maxPairs) open.push({ reply, start, size, hash: hashes[reply] ?? 0 });
    else {
      settled.parts++;
      settled.codes += size;
      settled.pairs += pairs;
    }
    start += size;
  }
  return { settled, open, codes: open.length > 0 ? grouped.slice(0, codes.length) : NO_CODES };
}

export type Query = {
  cost: Cost;
  /** Colours that are interchangeable in the set, a bit each. */
  unplayed: number;
  /** How many guesses to list at most. */
  width: number;
  /** List only guesses that cost less than this. */
  ceiling?: number;
  /** Stop after scoring about this many guesses. Without it the ranking is exact. */
  maxGuesses?: number;
};

export type Ranked = { guess: Packed; cost: number };

export type Ranking = {
  best: Ranked[];
  /** How many guesses were scored against the set, and how many mixes of colours were bounded to pick them. */
  scored: number;
  mixes: number;
};

/** The cheapest guesses that tell something about up to MAX_RANKED codes. Of those that split alike, one is listed. */
export function rank(rules: Rules, codes: CodeSet, query: Query): Ranking {
  const { cost, unplayed, width, ceiling = Infinity, maxGuesses = 2 ** 30 } = query;
  if (codes.length > MAX_RANKED || width > MAX_WIDTH) {
    throw new RangeError(`The kernel ranks at most ${MAX_WIDTH} guesses on ${MAX_RANKED} codes`);
  }
  const { wasm, costs, shortlist, filled } = kernelWith(rules, codes);
  if (filled.cost !== cost) Object.assign(filled, { cost, sizes: 0 });
  for (; filled.sizes < codes.length + 2; filled.sizes++) costs[filled.sizes] = cost(filled.sizes);

  const { colors, repeats } = rules;
  // A guess that tells nothing costs as much as the whole set.
  const limit = Math.min(ceiling, at(costs, codes.length));
  const listed = wasm.rank(codes.length, colors, Number(repeats), unplayed, width, limit, maxGuesses);
  const best: Ranked[] = [];
  for (let place = 0; place < listed; place++) {
    best.push({ guess: shortlist.getUint32(place * 16 + 8, true), cost: shortlist.getFloat64(place * 16, true) });
  }
  return { best, scored: wasm.scored.value, mixes: wasm.mixesBounded.value };
}
