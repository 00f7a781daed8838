import { neededFor, PUZZLE_LEVELS, type PuzzleLevel } from '../../../util/deduction.js';
import { at, range } from '../../../util/lists.js';
import { frozen } from './frozen.js';
import { type Id, type Inference, Knowledge, NO, OPEN, type Settled, YES } from './knowledge.js';
import { inPalette, rowsByPlace } from './palette.js';
import { type Clue, type DeductionStep, type Explanation, type Reason, strongest } from './reasons.js';
import { checkHistory, type Row, type Rules } from './rules.js';

// Reasons about rows as a person would, to grade puzzles and to explain them. All that is known is a set of yes-or-no
// statements, and every clue says of some statements how many are true.

/** More than this is hard to hold in one's head. */
const MAX_SUPPOSITIONS = 3;
const MAX_SUPPOSED_STEPS = 4;

/** The deduction of the code from the rows, and the level that it takes. Undefined if these kinds of step fall short. */
export function explainRows(rules: Rules, rows: readonly Row[]): Explanation | undefined {
  checkHistory(rules, rows);
  const deduction = new Deduction(rules, rowsByPlace(rules, rows));
  const level = PUZZLE_LEVELS.find((one) => deduction.advance(one) === 0);
  return level && frozen(inPalette(rules, { level, ...deduction.explanation() }));
}

type Constraint = { readonly clue: Clue; readonly ids: readonly Id[]; readonly count: number };
type Failure = { readonly clue: Clue; readonly excess: boolean; readonly given: Settled };

export class Deduction {
  private readonly known: Knowledge;
  private readonly constraints: Constraint[];

  constructor(
    private readonly rules: Rules,
    private readonly rows: readonly Row[],
  ) {
    const { pegs, colors } = rules;
    this.known = new Knowledge(rules);
    this.constraints = [
      ...rows.map((row, index) => this.keysOf(row, index)),
      ...rows.map((row, index) => this.blacksOf(row, index)),
      ...range(pegs).map((position): Constraint => {
        const ids = range(colors).map((color) => this.known.pegId(position, color));
        return { clue: { type: 'peg', position }, ids, count: 1 };
      }),
      { clue: { type: 'length' }, ids: this.known.colorIds.flatMap(({ times }) => times), count: pegs },
    ];
  }

  /** Deduces all that the level can, and gives how much is left open: 0 once the code is known. */
  advance(level: PuzzleLevel): number {
    if (level === 'easy') this.readClues();
    else this.readAndCompare();
    for (let tries = 0; level === 'hard' && tries < MAX_SUPPOSITIONS && this.suppose(); tries++) this.readAndCompare();
    return this.failure() ? Infinity : this.doubt();
  }

  explanation(): Omit<Explanation, 'level'> {
    const { known } = this;
    const code = range(this.rules.pegs).map((peg) =>
      known.colorIds.findIndex(({ pegs }) => known.is(at(pegs, peg), YES)),
    );
    const goals = known.sourcesOf({ yes: code.map((color, position) => known.pegId(position, color)) });
    return { steps: this.stepsOf(neededFor(goals, known.inferences)), code };
  }

  private keysOf({ guess, black, white }: Row, row: number): Constraint {
    const ids = guess.map((color, peg) =>
      this.known.colorId(color, guess.slice(0, peg + 1).filter((it) => it === color).length),
    );
    return { clue: { type: 'keys', row }, ids, count: black + white };
  }

  private blacksOf({ guess, black }: Row, row: number): Constraint {
    const ids = guess.map((color, peg) => this.known.pegId(peg, color));
    return { clue: { type: 'blacks', row }, ids, count: black };
  }

  private doubt(): number {
    const { known } = this;
    const unplaced = this.constraints.some(({ clue, ids }) => clue.type === 'peg' && known.count(ids, YES) === 0);
    return unplaced ? Math.max(known.countOpenPegs(), 1) : 0;
  }

  private readClues(): void {
    while (this.readOneClue());
  }

  private readAndCompare(): void {
    while (this.readOneClue() || this.compareRows());
  }

  private infer(reason: () => Reason, found: Settled, given: Settled): true {
    this.known.add({ reason, yes: found.yes, no: found.no, premises: this.known.sourcesOf(given) });
    return true;
  }

  private conclude(type: 'used-up' | 'needed', clue: Clue, ids: Id[], given: Settled): true {
    const reason = (): Reason => ({ type, clue, given: this.known.factsOf(given) });
    return this.infer(reason, type === 'needed' ? { yes: ids } : { no: ids }, given);
  }

  private failure(): Failure | undefined {
    const { known } = this;
    for (const { clue, ids, count } of this.constraints) {
      if (known.count(ids, YES) > count) return { clue, excess: true, given: { yes: known.having(ids, YES) } };
      if (known.countPossible(ids) < count) return { clue, excess: false, given: { no: known.having(ids, NO) } };
    }
    for (const { color, pegs, times } of known.colorIds) {
      const clue: Clue = { type: 'color', color };
      if (known.count(pegs, YES) > known.countPossible(times)) {
        return { clue, excess: true, given: { yes: known.having(pegs, YES), no: known.having(times, NO) } };
      }
      if (known.countPossible(pegs) < known.count(times, YES)) {
        return { clue, excess: false, given: { yes: known.having(times, YES), no: known.having(pegs, NO) } };
      }
    }
    return undefined;
  }

  private readOneClue(): boolean {
    const { known } = this;
    for (const { clue, ids, count } of this.constraints) {
      if (known.count(ids, OPEN) === 0) continue;
      if (known.count(ids, YES) === count) {
        return this.conclude('used-up', clue, known.having(ids, OPEN), { yes: known.having(ids, YES) });
      }
      if (known.countPossible(ids) === count) {
        return this.conclude('needed', clue, known.possible(ids), { no: known.having(ids, NO) });
      }
    }
    for (const { color, pegs, times } of known.colorIds) {
      const places = known.countPossible(pegs);
      if (places === known.count(times, YES) && known.count(pegs, OPEN) > 0) {
        const given = { yes: [at(times, places - 1)], no: known.having(pegs, NO) };
        return this.conclude('needed', { type: 'color', color }, known.possible(pegs), given);
      }
      if (places < times.length && known.is(at(times, places), OPEN)) {
        return this.conclude('used-up', { type: 'color', color }, [at(times, places)], { no: known.having(pegs, NO) });
      }
    }
    return false;
  }

  private compareRows(): boolean {
    const count = this.rows.length;
    for (const [of, offset] of [['keys', 0] as const, ['blacks', count] as const]) {
      for (let first = 0; first < count; first++) {
        for (let second = 0; second < count; second++) {
          const [a, b] = [at(this.constraints, offset + first), at(this.constraints, offset + second)];
          if (first !== second && this.compare(of, a, b, [first, second])) return true;
          if (first < second && of === 'keys' && this.cover(a, b, [first, second])) return true;
        }
      }
    }
    return false;
  }

  /** What two rows share earns both the same keys, so the rest makes the difference. */
  private compare(of: 'blacks' | 'keys', a: Constraint, b: Constraint, rows: [number, number]): boolean {
    const { known } = this;
    const onlyA = a.ids.filter((id) => !b.ids.includes(id));
    if (onlyA.length === a.ids.length) return false;
    const onlyB = b.ids.filter((id) => !a.ids.includes(id));
    const more = a.count - b.count;
    if (known.countPossible(onlyA) - known.count(onlyB, YES) !== more) return false;
    const [yes, no] = [known.having(onlyA, OPEN), known.having(onlyB, OPEN)];
    if (yes.length + no.length === 0) return false;
    const given = { yes: known.having(onlyB, YES), no: known.having(onlyA, NO) };
    const higherFirst = <Item>(one: Item, other: Item): [Item, Item] => (more < 0 ? [other, one] : [one, other]);
    const reason = (): Reason => ({
      type: 'compare',
      of,
      rows: higherFirst(...rows),
      more: Math.abs(more),
      differing: higherFirst(
        onlyA.map((id) => known.factOf(id, given.no.includes(id) ? NO : YES)),
        onlyB.map((id) => known.factOf(id, given.yes.includes(id) ? YES : NO)),
      ),
      given: known.factsOf(given),
    });
    return this.infer(reason, { yes, no }, given);
  }

  private cover(a: Constraint, b: Constraint, rows: [number, number]): boolean {
    const { known } = this;
    if (a.count + b.count !== this.rules.pegs) return false;
    const shared = a.ids.filter((id) => b.ids.includes(id));
    const others = known
      .having(at(this.constraints, -1).ids, OPEN)
      .filter((id) => !a.ids.includes(id) && !b.ids.includes(id));
    if (others.length === 0 || known.countPossible(shared) > 0) return false;
    const given = { no: shared };
    return this.infer(() => ({ type: 'cover', rows, given: known.factsOf(given) }), { no: others }, given);
  }

  /** Of the suppositions that soon fail, refutes the one whose opposite tells the most. */
  private suppose(): boolean {
    const { known } = this;
    if (this.failure() || this.doubt() === 0) return false;
    const statements = known.colorIds.flatMap(({ pegs, times }) => [...times.slice(0, 1), ...pegs]);
    let best: { cost: number; inference: Inference } | undefined;
    for (const id of known.having(statements, OPEN)) {
      const isAboutColor = known.factOf(id, YES).type === 'color';
      for (const supposed of isAboutColor ? [{ yes: [id] }, { no: [id] }] : [{ yes: [id] }]) {
        const refutation = known.trying(() => this.refutation(supposed));
        if (!refutation) continue;
        const { inference, length } = refutation;
        const doubt = known.trying(() => {
          known.add(inference);
          this.readClues();
          return this.doubt();
        });
        if (!best || doubt + length < best.cost) best = { cost: doubt + length, inference };
      }
    }
    if (best) known.add(best.inference);
    return best !== undefined;
  }

  /** If supposing one statement soon fails, the inference of its opposite, and how many steps that takes. */
  private refutation(supposed: Settled): { inference: Inference; length: number } | undefined {
    const { known } = this;
    known.add({ ...supposed, premises: [] });
    const start = known.inferences.length;
    let failure = this.failure();
    // Some of these steps lead nowhere, and are dropped below.
    for (let step = 0; !failure && step < 3 * MAX_SUPPOSED_STEPS && this.readOneClue(); step++)
      failure = this.failure();
    if (!failure) return undefined;
    const { clue, excess, given } = failure;
    const premises = known.sourcesOf(given);
    const followed = neededFor(premises, known.inferences.slice(start));
    if (followed.length > MAX_SUPPOSED_STEPS) return undefined;
    const reason = (): Reason => ({
      type: 'suppose',
      supposed: at(known.factsOf(supposed), 0),
      steps: this.stepsOf(followed),
      conflict: { clue, excess, given: known.factsOf(given) },
    });
    return { inference: { reason, yes: supposed.no, no: supposed.yes, premises }, length: followed.length };
  }

  private stepsOf(inferences: readonly Inference[]): DeductionStep[] {
    return inferences.flatMap(({ reason, ...found }) =>
      reason ? [{ reason: reason(), facts: strongest(this.known.factsOf(found)) }] : [],
    );
  }
}
