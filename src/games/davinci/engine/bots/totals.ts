import { TIE } from '../odds.js';
import { lowestRank, RANKS } from '../tiles.js';
import type { Slot } from '../unknowns.js';
import type { Belief, World } from './belief.js';

/** Weighted sums over some worlds. */
export interface Totals {
  /** By `slot * RANKS + rank`. */
  readonly shares: number[];
  readonly weight: number;
  readonly chance: number;
  readonly logChance: number;
  /** The chance of the likeliest world. */
  readonly peak: number;
}

/** A guess, with its chance by the expert's belief. */
export interface Shot {
  readonly slot: number;
  readonly rank: number;
  readonly chance: number;
}

export const KNOWLEDGE_FEATURES = 19;
export const CERTAIN = 1 - TIE;
export const NEARLY_CERTAIN = 0.88;

// Made of doubles from the start, so that a copy never has to change its kind of elements.
const ZEROS = Array.from(new Float64Array(RANKS * RANKS).fill(0.5)).fill(0);

export function totalsOf(worlds: readonly World[], slots: number): Totals {
  const shares = ZEROS.slice(0, slots * RANKS);
  let weight = 0;
  let chance = 0;
  let logChance = 0;
  let peak = 0;
  for (const world of worlds) {
    const { ranks, weight: part } = world;
    weight += part;
    chance += part * world.chance;
    logChance += part * world.logChance;
    if (world.chance > peak) peak = world.chance;
    for (let slot = 0; slot < slots; slot++) {
      const cell = slot * RANKS + (ranks[slot] ?? 0);
      shares[cell] = (shares[cell] ?? 0) + part;
    }
  }
  return { shares, weight, chance, logChance, peak };
}

/** The totals of the worlds that are in `all` and not in `some`, of which the likeliest has the chance `peak`. */
export function without(all: Totals, some: Totals, peak: number): Totals {
  const shares = all.shares.slice();
  for (let cell = 0; cell < shares.length; cell++) shares[cell] = (shares[cell] ?? 0) - (some.shares[cell] ?? 0);
  return {
    shares,
    weight: all.weight - some.weight,
    chance: Math.max(0, all.chance - some.chance),
    logChance: all.logChance - some.logChance,
    peak,
  };
}

/** The likeliest rank of each slot that is not in the set `opened`. */
export function bestShots(slots: readonly Slot[], { shares, weight }: Totals, opened: number): Shot[] {
  const shots: Shot[] = [];
  for (let slot = 0; slot < slots.length; slot++) {
    if (opened & (1 << slot)) continue;
    let rank = 0;
    let best = 0;
    for (let rest = slots[slot]?.options ?? 0; rest !== 0; rest &= rest - 1) {
      const share = shares[slot * RANKS + lowestRank(rest)] ?? 0;
      if (share > best) {
        best = share;
        rank = lowestRank(rest);
      }
    }
    shots.push({ slot, rank, chance: best / weight });
  }
  return shots;
}

/** What the expert knows before it opens any more tiles. */
export function knowledgeNow({ slots, worlds }: Belief, tell = 0): number[] {
  const totals = totalsOf(worlds, slots.length);
  return knowledgeOf(slots, totals, bestShots(slots, totals, 0), tell);
}

/**
 * How much the expert knows of the tiles still hidden, and the `tell` of its guess, as inputs for the value network.
 * The first is 0 with one opponent left.
 */
export function knowledgeOf(slots: readonly Slot[], totals: Totals, shots: readonly Shot[], tell = 0): number[] {
  const { weight } = totals;
  const entropy = Math.max(0, Math.log(weight) - totals.logChance / weight);
  const peak = Math.min(1, totals.peak / weight);
  const rows: { hidden: number; chance: number }[] = [];
  let seat = -1;
  let row = { hidden: 0, chance: 1 };
  let safest = 0;
  let safe = 0;
  let doubt = 0;
  let first = 0;
  let second = 0;
  for (const { slot, chance } of shots) {
    if (slots[slot]?.seat !== seat) {
      seat = slots[slot]?.seat ?? 0;
      row = { hidden: 0, chance: 1 };
      rows.push(row);
    }
    row.hidden += 1;
    row.chance *= chance;
    safest = Math.max(safest, chance);
    safe += Math.max(0, 4 * chance - 3);
    doubt += 1 - chance;
    if (chance >= NEARLY_CERTAIN) continue;
    second = Math.max(second, Math.min(first, chance));
    first = Math.max(first, chance);
  }
  let fewest = shots.length;
  let easiest = 0;
  for (const { hidden, chance } of rows) {
    fewest = Math.min(fewest, hidden);
    easiest = Math.max(easiest, chance);
  }
  // The rows come in the order of play.
  const next = rows[0] ?? row;
  return [
    rows.length - 1,
    shots.length / 4,
    fewest / 3,
    entropy / 3,
    -Math.log(peak) / 3,
    peak,
    Math.min(1, totals.chance / weight / weight),
    safest,
    safe / 2,
    Math.min(1, safe),
    doubt / 2,
    first,
    second,
    tell,
    next.hidden / 3,
    Math.sqrt(next.chance),
    row.hidden / 3,
    Math.sqrt(row.chance),
    easiest,
  ];
}
