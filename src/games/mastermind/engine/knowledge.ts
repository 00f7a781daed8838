import { at, range } from '../../../util/lists.js';
import type { Fact, Reason } from './reasons.js';
import type { Rules } from './rules.js';

/** A yes-or-no statement as a number: first those about pegs, then those about colours. */
export type Id = number;
/** For one colour, that each peg has it, and that the code has it at least once, twice and so on. */
export type ColorIds = { readonly color: number; readonly pegs: readonly Id[]; readonly times: readonly Id[] };
/** Statements that are true, and statements that are false. */
export type Settled = { readonly yes?: readonly Id[]; readonly no?: readonly Id[] };
export type Inference = Settled & {
  /** Put off, since few inferences are ever shown. Absent for a supposition itself. */
  readonly reason?: () => Reason;
  readonly premises: readonly Inference[];
};

export const OPEN = 0;
export const YES = 1;
export const NO = 2;
type Value = typeof OPEN | typeof YES | typeof NO;

/** What is known of a code so far, and the inference that showed each part of it. */
export class Knowledge {
  readonly colorIds: readonly ColorIds[];
  private values: Uint8Array;
  private sources: (Inference | undefined)[] = [];
  private log: Inference[] = [];

  constructor(private readonly rules: Rules) {
    const { pegs, colors, repeats } = rules;
    this.values = new Uint8Array(2 * pegs * colors);
    this.colorIds = range(colors).map((color) => ({
      color,
      pegs: range(pegs).map((position) => this.pegId(position, color)),
      times: range(repeats ? pegs : 1).map((before) => this.colorId(color, before + 1)),
    }));
  }

  /** In the order in which they were made. */
  get inferences(): readonly Inference[] {
    return this.log;
  }

  pegId(position: number, color: number): Id {
    return color * this.rules.pegs + position;
  }

  colorId(color: number, times: number): Id {
    return (this.rules.colors + color) * this.rules.pegs + times - 1;
  }

  factOf(id: Id, value: typeof YES | typeof NO): Fact {
    const { pegs, colors } = this.rules;
    const [color, index, holds] = [Math.floor(id / pegs), id % pegs, value === YES];
    return color < colors
      ? { type: 'peg', position: index, color, holds }
      : { type: 'color', color: color - colors, times: index + 1, holds };
  }

  factsOf({ yes = [], no = [] }: Settled): Fact[] {
    return [...yes.map((id) => this.factOf(id, YES)), ...no.map((id) => this.factOf(id, NO))];
  }

  /** The inferences that settled these statements. */
  sourcesOf({ yes = [], no = [] }: Settled): Inference[] {
    return [...yes, ...no].map((id) => this.sources[id]).filter((source) => source !== undefined);
  }

  is(id: Id, value: Value): boolean {
    return this.values[id] === value;
  }

  count(ids: readonly Id[], value: Value): number {
    let count = 0;
    for (const id of ids) if (this.values[id] === value) count++;
    return count;
  }

  countPossible(ids: readonly Id[]): number {
    return ids.length - this.count(ids, NO);
  }

  /** Of the statements that a peg has a colour. */
  countOpenPegs(): number {
    let open = 0;
    for (const { pegs } of this.colorIds) open += this.count(pegs, OPEN);
    return open;
  }

  having(ids: readonly Id[], value: Value): Id[] {
    return ids.filter((id) => this.values[id] === value);
  }

  possible(ids: readonly Id[]): Id[] {
    return ids.filter((id) => this.values[id] !== NO);
  }

  /** Records an inference, with what follows from it too plainly to be a step. */
  add(inference: Inference): void {
    const { yes = [], no = [] } = inference;
    this.log.push(inference);
    for (const id of yes) this.set(id, YES, inference);
    for (const id of no) this.set(id, NO, inference);
    for (const id of [...yes, ...no]) this.countPlaced(at(this.colorIds, this.factOf(id, YES).color));
  }

  /** Does some reasoning, and then forgets it. */
  trying<Result>(reasoning: () => Result): Result {
    const { values, sources, log } = this;
    [this.values, this.sources, this.log] = [values.slice(), sources.slice(), log.slice()];
    const result = reasoning();
    [this.values, this.sources, this.log] = [values, sources, log];
    return result;
  }

  /** A colour is in the code as often as it is placed. Once it is placed as often as it can be, no other peg has it. */
  private countPlaced({ pegs, times }: ColorIds): void {
    const placed = this.count(pegs, YES);
    const least = Math.min(placed, times.length);
    const raises = least > 0 && this.is(at(times, least - 1), OPEN);
    const excludes = placed === this.countPossible(times) && this.count(pegs, OPEN) > 0;
    if (!raises && !excludes) return;
    const grounds = { yes: this.having(pegs, YES), no: excludes ? this.having(times, NO).slice(0, 1) : [] };
    const plain = { premises: this.sourcesOf(grounds) };
    if (raises) this.set(at(times, least - 1), YES, plain);
    if (excludes) for (const id of pegs) this.set(id, NO, plain);
  }

  private set(id: Id, value: typeof YES | typeof NO, source: Inference): void {
    if (this.values[id] !== OPEN) return;
    this.values[id] = value;
    this.sources[id] = source;
    const fact = this.factOf(id, value);
    if (fact.type === 'color') {
      const next = at(this.colorIds, fact.color).times[fact.holds ? fact.times - 2 : fact.times];
      if (next !== undefined) this.set(next, value, source);
    } else if (fact.holds) {
      for (const { pegs } of this.colorIds) this.set(at(pegs, fact.position), NO, source);
    }
  }
}
