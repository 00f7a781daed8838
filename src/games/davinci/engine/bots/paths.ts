import { MOST_STATES } from '../sweep.js';
import { lowestRank, NUMBERED, RANKS } from '../tiles.js';
import type { Layout, Unknowns } from '../unknowns.js';

/**
 * The lattices of `sweep.ts` as one list of the steps that some world takes. That costs a few sweeps to make, and is
 * then many times faster to weigh, which the expert does for hundreds of hands. A cell is one rank in one slot.
 */
export interface Paths {
  readonly slots: number[];
  readonly ranks: number[];
  /** The set of all those ranks. */
  set: number;
  /** Each holds the state before it in 14 bits, what it adds to that in 9, and the cell that it fills in 8. */
  readonly steps: number[];
  /** For each layout, its first and last state. */
  readonly ends: { readonly first: number; readonly last: number; readonly weight: number }[];
  states: number;
}

/** No more than 12 tiles are ever hidden, since a drawn one stays so only after a hit. Each may have 13 faces. */
export const MOST_CELLS = 256;

/** By cell, after `weigh`: the weight of the worlds that have it. */
export const shares = new Float64Array(MOST_CELLS);

/** The factor of a cell that nothing speaks for or against. Unlike 1, it keeps a list of factors in one fast form. */
export const EVEN = 0.5;

const cellAt = new Int32Array(RANKS * RANKS);
const strides = new Int32Array(RANKS);
const slotsFor = new Int32Array(NUMBERED);
const nextSlots = new Int32Array(MOST_STATES);
const reached = new Uint8Array(MOST_STATES);

export function pathsOf({ slots, layouts }: Unknowns): Paths {
  const paths: Paths = { slots: [], ranks: [], set: 0, steps: [], ends: [], states: 0 };
  cellAt.fill(-1, 0, slots.length * RANKS);
  for (const layout of layouts) addLayout(paths, layout);
  return paths;
}

/** The cell of that rank in that slot, or -1. */
export function cellOf({ slots, ranks }: Paths, slot: number, rank: number): number {
  return ranks.findIndex((other, cell) => other === rank && slots[cell] === slot);
}

/** A bound on the steps and states of the paths, known before they are made. */
export function sizeOf({ layouts }: Unknowns): number {
  let size = 0;
  for (const { lattice } of layouts) {
    size += lattice.states + 2;
    for (const fills of lattice.fills)
      for (const { stride, period } of fills) size += (lattice.states * stride) / period;
  }
  return size;
}

function addStep(paths: Paths, from: number, to: number, slot: number, rank: number): void {
  if (cellAt[slot * RANKS + rank] === -1) {
    cellAt[slot * RANKS + rank] = paths.slots.length;
    paths.slots.push(slot);
    paths.ranks.push(rank);
    paths.set |= 1 << rank;
  }
  paths.steps.push((from << 17) | ((to - from) << 8) | (cellAt[slot * RANKS + rank] ?? 0));
}

function addLayout(paths: Paths, { weight, jokers, lattice }: Layout): void {
  const { states, fills } = lattice;
  for (let state = 0; state < states; state++) nextSlots[state] = reached[state] = 0;
  let listed = 0;
  for (let rank = 0; rank < NUMBERED; rank++) {
    let set = 0;
    for (const { slot, start, stride, period } of fills[rank] ?? []) {
      set |= 1 << slot;
      if (listed & (1 << slot)) continue;
      strides[slot] = stride;
      for (let run = start; run < states; run += period) {
        for (let state = run; state < run + stride; state++) nextSlots[state] = (nextSlots[state] ?? 0) | (1 << slot);
      }
    }
    slotsFor[rank] = set;
    listed |= set;
  }

  const first = paths.states;
  jokers.forEach(({ slot, rank }, index) => {
    addStep(paths, first + index, first + index + 1, slot, rank);
  });
  const start = first + jokers.length;
  reached[0] = 1;
  for (let rank = 0; rank < NUMBERED; rank++) {
    // From the last state down, so that no path takes two steps with one tile.
    for (let state = slotsFor[rank] ? states - 2 : -1; state >= 0; state--) {
      if (!reached[state]) continue;
      for (let rest = (nextSlots[state] ?? 0) & (slotsFor[rank] ?? 0); rest !== 0; rest &= rest - 1) {
        const slot = lowestRank(rest);
        const next = state + (strides[slot] ?? 0);
        reached[next] = 1;
        addStep(paths, start + state, start + next, slot, rank);
      }
    }
  }
  paths.ends.push({ first, last: start + states - 1, weight });
  paths.states = start + states;
}

/** The largest size that can be weighed. One row never comes near it. */
const MOST_STEPS = 2 ** 14;

// The functions below copy these to local constants, which are faster to reach.
const FREE = new Float64Array(MOST_CELLS);
const FLOWS = new Float64Array(MOST_STEPS);
const BEFORE = new Float64Array(MOST_STEPS);
const AFTER = new Float64Array(MOST_STEPS);

/** Weighs the worlds that use no `taken` tile, each by the product of its cells' `factors`, and fills `shares`. */
export function weigh(paths: Paths, factors: readonly number[], taken: number): number {
  const { ranks } = paths;
  const free = FREE;
  for (let cell = 0; cell < ranks.length; cell++) {
    free[cell] = (factors[cell] ?? 0) * (~(taken >> (ranks[cell] ?? 0)) & 1);
  }
  return sweep(paths);
}

/** Weighs again, keeping only those of the worlds just weighed that have this cell. */
export function weighWith(paths: Paths, kept: number): number {
  const { slots } = paths;
  const free = FREE;
  const slot = slots[kept];
  for (let cell = 0; cell < slots.length; cell++) if (slots[cell] === slot && cell !== kept) free[cell] = 0;
  return sweep(paths);
}

function sweep({ ranks, steps, ends, states }: Paths): number {
  const free = FREE;
  const flows = FLOWS;
  const before = BEFORE;
  const after = AFTER;
  const sums = shares;
  for (let cell = 0; cell < ranks.length; cell++) sums[cell] = 0;
  for (let state = 0; state < states; state++) before[state] = after[state] = 0;
  for (const { first, last, weight } of ends) {
    before[first] = weight;
    after[last] = 1;
  }
  for (let index = 0; index < steps.length; index++) {
    const step = steps[index] ?? 0;
    const from = step >> 17;
    const to = from + ((step >> 8) & 511);
    const flow = (before[from] ?? 0) * (free[step & 255] ?? 0);
    flows[index] = flow;
    before[to] = (before[to] ?? 0) + flow;
  }
  for (let index = steps.length - 1; index >= 0; index--) {
    const step = steps[index] ?? 0;
    const from = step >> 17;
    const cell = step & 255;
    const onward = after[from + ((step >> 8) & 511)] ?? 0;
    sums[cell] = (sums[cell] ?? 0) + (flows[index] ?? 0) * onward;
    after[from] = (after[from] ?? 0) + onward * (free[cell] ?? 0);
  }
  let total = 0;
  for (const { last } of ends) total += before[last] ?? 0;
  return total;
}
