import { at } from '../../../util/lists.js';
import { GUESS, guessesToGo } from './costs.js';
import { costOfGuess, type OpenPart, type Ranked, rank, survey } from './kernel.js';
import { type CodeSet, type Packed, unplayedColors } from './packed.js';
import type { Rules } from './rules.js';

/** Scoring a guess takes about as long as this many more codes would. */
export const OVERHEAD = 192;
/** What following a guess costs in the same pairs: once, and for each code. */
const SPLIT_WORK = 6000;
const SPLIT_WORK_PER_CODE = 100;
/** In a set of this size, a forecast's error is half chance and half common to all guesses. */
const CHANCE_SIZE = 100;
/** An effort forgets its plans when it has this many, which bounds the memory of a long search. */
const MAX_REMEMBERED = 1_000_000;

export type Position = {
  readonly codes: CodeSet;
  readonly unplayed: number;
  /** Every code should be found within this many guesses. */
  readonly depth: number;
};

/** A way to find every code of a position. */
export type Plan = {
  readonly guess: Packed;
  /** The guesses needed, summed over the codes. */
  readonly total: number;
  /** How many of those guesses come after the depth. */
  readonly late: number;
  /** For each reply that took a search. After any other, the code that makes the most parts is the best guess. */
  readonly branches: readonly Branch[];
};

type Branch = { readonly reply: number; readonly plan: Plan };

/**
 * One round of a race between guesses. Up to `width` enter, and a guess drops out once it is forecast to lose by
 * more than `doubt` guesses times the root of the number of codes.
 */
export type Heat = { readonly width: number; readonly doubt: number };

export function heatsOf(...heats: [width: number, doubt: number][]): Heat[] {
  return heats.map(([width, doubt]) => ({ width, doubt }));
}

export type Effort = {
  /** Smaller sets are left to the effort before this one. */
  readonly minCodes: number;
  /** How many guesses are scored to fill the first heat. */
  readonly maxGuesses: number;
  /** What a late guess costs on top of itself, in guesses. */
  readonly fine: number;
  /** Heat n plans the replies at effort n, so there is one for each effort up to this one. */
  readonly heats: readonly Heat[];
};

/** A guess in a race, with the total that its last plan had, or else an estimate. */
type Entrant = { readonly guess: Packed; readonly forecast: number; readonly plan?: Plan };
type Finisher = { readonly plan: Plan; readonly cost: number };
/** Whether a guess is out, given its forecast and the number of codes for which that is still only a forecast. */
type Cutoff = (forecast: number, unplanned: number) => boolean;

/** Races the guesses that look best through rising efforts, each of which improves on the last. Deterministic. */
export class Planner {
  readonly #rules: Rules;
  readonly #efforts: readonly Effort[];
  /** For each effort, by set and depth. Many guesses leave the same set. */
  readonly #remembered: Map<number, Plan>[];
  #work: number;

  /** The work is in pairs of a guess and a code. Once it is spent, the best plan so far stands. */
  constructor(rules: Rules, efforts: readonly Effort[], work = Infinity) {
    this.#rules = rules;
    this.#efforts = efforts;
    this.#remembered = efforts.map(() => new Map());
    this.#work = work;
  }

  /** The best plan that opens with one of these guesses, which are ranked by `guessesToGo`. */
  race(position: Position, ranked: readonly Ranked[], heats: readonly Heat[]): Plan | undefined {
    const count = position.codes.length;
    let entrants: Entrant[] = ranked.map(({ guess, cost }) => ({ guess, forecast: count + cost / GUESS }));
    for (const [effort, { width, doubt }] of heats.entries()) {
      const plans = this.#runHeat(position, entrants.slice(0, width), effort, doubt, heats[effort + 1]?.doubt ?? 0);
      if (plans.length === 0) break;
      entrants = plans.map((plan) => ({ guess: plan.guess, forecast: plan.total, plan }));
    }
    return entrants[0]?.plan;
  }

  /** A plan that opens with this guess, with the replies planned at this effort. */
  planAfter(position: Position, guess: Packed, effort: number): Plan | undefined {
    return this.#follow(position, { guess, forecast: 0 }, effort, () => false);
  }

  /** The plans of the entrants that may still win, best first. */
  #runHeat(position: Position, entrants: Entrant[], effort: number, doubt: number, nextDoubt: number): Plan[] {
    const count = position.codes.length;
    const finishers: Finisher[] = [];
    let toBeat = Infinity;
    let drift = 0;
    const isOut: Cutoff = (forecast, unplanned) =>
      forecast + drift * unplanned > toBeat - 1 + Math.sqrt(doubt ** 2 * unplanned + nextDoubt ** 2 * count);
    for (const entrant of entrants) {
      const plan = isOut(entrant.forecast, count) ? undefined : this.#follow(position, entrant, effort, isOut);
      if (!plan) continue;
      const cost = this.#cost(plan, effort);
      finishers.push({ plan, cost });
      if (cost < toBeat) {
        toBeat = cost;
        drift = driftOf(plan.total - entrant.forecast, count);
      }
    }
    return finishers.sort((a, b) => a.cost - b.cost).map(({ plan }) => plan);
  }

  #follow(position: Position, { guess, plan: earlier }: Entrant, effort: number, isOut: Cutoff): Plan | undefined {
    const count = position.codes.length;
    const depth = position.depth - 1;
    if (this.#work < 0) return undefined;
    if (earlier?.branches.length === 0) return earlier;
    this.#work -= SPLIT_WORK + SPLIT_WORK_PER_CODE * count;
    // With two guesses to go a pair is late, which a guess from outside the part may avoid.
    const { settled, open, codes } = survey(this.#rules, position.codes, guess, depth === 2 ? 0 : 1);
    const later = settled.codes - settled.parts;
    let total = count + settled.codes + later + settled.pairs;
    let late = depth < 0 ? count : 0;
    if (depth < 3) late += settled.pairs + (depth < 2 ? later : 0) + (depth < 1 ? settled.codes : 0);

    // The largest part is the likeliest to sink the guess.
    open.sort((a, b) => b.size - a.size);
    const forecasts = open.map(({ size }, index) => earlier?.branches[index]?.plan.total ?? guessesToGo(size) / GUESS);
    let forecast = 0;
    let unplanned = 0;
    for (const [index, { size }] of open.entries()) {
      forecast += at(forecasts, index);
      unplanned += size;
    }
    const { fine } = at(this.#efforts, effort);
    const unplayed = unplayedColors(this.#rules, [guess], position.unplayed);
    const branches: Branch[] = [];
    for (const part of open) {
      if (isOut(total + late * fine + forecast, unplanned)) return undefined;
      const plan = this.#recall(part, codes, unplayed, depth, effort);
      if (!plan) return undefined;
      forecast -= at(forecasts, branches.length);
      unplanned -= part.size;
      total += plan.total;
      late += plan.late;
      branches.push({ reply: part.reply, plan });
    }
    return { guess, total, late, branches };
  }

  #recall(part: OpenPart, codes: CodeSet, unplayed: number, depth: number, effort: number): Plan | undefined {
    const remembered = at(this.#remembered, effort);
    const key = part.hash * 16 + Math.min(Math.max(depth, 0), 15);
    const known = remembered.get(key);
    if (known) return known;
    const earlier = effort > 0 ? this.#recall(part, codes, unplayed, depth, effort - 1) : undefined;
    if (effort > 0 && (!earlier || this.#isFinal(earlier, part.size, effort))) return earlier;
    const position = { codes: codes.subarray(part.start, part.start + part.size), unplayed, depth };
    const plan = this.#improve(position, effort, earlier);
    if (remembered.size >= MAX_REMEMBERED) remembered.clear();
    if (plan) remembered.set(key, plan);
    return plan;
  }

  /** A set that is not settled takes two guesses a code at best. */
  #isFinal({ total, late }: Plan, count: number, effort: number): boolean {
    return late === 0 && (total <= 2 * count || count < at(this.#efforts, effort).minCodes);
  }

  #improve(position: Position, effort: number, earlier: Plan | undefined): Plan | undefined {
    if (this.#work < 0) return earlier;
    const { codes, unplayed } = position;
    const { heats, maxGuesses } = at(this.#efforts, effort);
    const { width, doubt } = at(heats, 0);
    const ceiling = earlier ? this.#ceiling(position, earlier, effort, doubt) : Infinity;
    const ranking = rank(this.#rules, codes, { cost: guessesToGo, unplayed, maxGuesses, width, ceiling });
    this.#work -= (ranking.scored + ranking.mixes) * (codes.length + OVERHEAD);
    const raced = this.race(position, ranking.best, heats);
    if (!earlier) return raced;
    const kept =
      raced?.guess === earlier.guess ? earlier : (this.planAfter(position, earlier.guess, effort) ?? earlier);
    return raced && this.#cost(raced, effort) < this.#cost(kept, effort) ? raced : kept;
  }

  /** The estimate from which a guess is not expected to beat the plan. */
  #ceiling({ codes }: Position, plan: Plan, effort: number, doubt: number): number {
    const count = codes.length;
    const estimate = count + costOfGuess(this.#rules, codes, plan.guess, guessesToGo) / GUESS;
    const drift = driftOf(plan.total - estimate, count);
    return (this.#cost(plan, effort) - 1 + doubt * Math.sqrt(count) - drift * count - count) * GUESS + 1;
  }

  #cost({ total, late }: Plan, effort: number): number {
    return total + late * at(this.#efforts, effort).fine;
  }
}

/** How far the forecasts of other guesses will be off for each code, when one was off by this much in all. */
function driftOf(error: number, count: number): number {
  return error / (count + CHANCE_SIZE);
}
