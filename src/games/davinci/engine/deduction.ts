import { levelsUpTo, neededFor, type PuzzleLevel } from '../../../util/deduction.js';
import { at, range } from '../../../util/lists.js';
import { checkPosition } from './checks.js';
import { tileOdds } from './odds.js';
import { type Color, type Face, isSameSpot, type Position, rankOf, type Spot, setOf } from './tiles.js';

// Reasons about a table as a person would, one tile at a time, to grade puzzles and to explain them.

/** Why a tile cannot have some `numbers`. */
export type Cause = { readonly numbers: readonly number[] } & (
  | {
      /** The tile at `position` of the same row is that tile, or if it is not `exact`, at least or at most that. */
      readonly type: 'above' | 'below';
      readonly position: number;
      readonly color: Color;
      readonly bound: number;
      readonly exact: boolean;
    }
  /** The viewer can see those tiles elsewhere, or they were guessed here. */
  | { readonly type: 'seen' | 'missed' }
  /** An earlier step found it in another row. */
  | { readonly type: 'taken'; readonly by: Spot }
  /**
   * With any of them here, the other hidden tiles could not all be filled. `stuck` is a tile for which the other causes
   * would then leave no number. Only `explainSolution` reasons so.
   */
  | { readonly type: 'dead-end'; readonly stuck?: Spot }
);

/** A look at one tile, which could be the numbers in `from` and can now be those in `left`. */
export type DeductionStep = Spot & {
  readonly from: readonly number[];
  readonly causes: readonly Cause[];
  readonly left: readonly number[];
};

export type Explanation = {
  readonly level: PuzzleLevel;
  readonly steps: readonly DeductionStep[];
  readonly faces: Face[][];
};

/** The deduction of every hidden tile, and the level that it takes. Undefined if these kinds of step fall short. */
export function explainPosition(position: Position): Explanation | undefined {
  checkPosition(position);
  if (position.jokers) throw new RangeError('Only positions without jokers can be explained');
  return tileOdds(position).worlds === 1 ? deduce(position, 'hard') : undefined;
}

/** For a position that can occur, with no more than the reasoning of a level. */
export function deduce(position: Position, hardest: PuzzleLevel): Explanation | undefined {
  const deduction = new Deduction(position);
  const level = levelsUpTo(hardest).find((one) => deduction.solves(one));
  return level && { level, ...deduction.explanation() };
}

type Inference = { readonly step: DeductionStep; readonly premises: readonly Inference[] };
/** What is known of a hidden tile. It has a `source` once it has been looked at. */
type Slot = Spot & { readonly color: Color; readonly numbers: readonly number[]; readonly source?: Inference };

type Limit = { position: number; color: Color; bound: number; exact: boolean; rank: number; source?: Inference };
type Means = {
  /** A neighbour bounds a tile even while it is in doubt itself. */
  readonly usesRanges: boolean;
  /** A tile that was found in one row is ruled out in the others. */
  readonly crossesRows: boolean;
};

export class Deduction {
  private slots: Slot[];
  private readonly log: Inference[] = [];
  private readonly seen: number;

  constructor(private readonly position: Position) {
    const { rows, aside } = position;
    this.seen = setOf([...rows.flat(), ...(aside ? [aside] : [])]);
    this.slots = rows.flatMap((row, seat) =>
      row.flatMap(({ color, face }, position) =>
        face === undefined ? { seat, position, color, numbers: range(12) } : [],
      ),
    );
  }

  /** Takes the look that leaves the fewest numbers, again and again. The plainest reasoning goes first. */
  solves(level: PuzzleLevel): boolean {
    const crossesRows = level === 'hard';
    while (this.slots.every(({ numbers }) => numbers.length > 0)) {
      const plain = this.bestLook({ usesRanges: false, crossesRows });
      const settles = plain !== undefined && plain.step.left.length <= 1;
      const next = settles ? plain : level !== 'easy' && this.bestLook({ usesRanges: true, crossesRows });
      if (!next) break;
      this.record(next);
    }
    return this.slots.every(({ numbers }) => numbers.length === 1);
  }

  /** Rules a number out by supposing it. A dead end that plain steps reach goes first, on the tile with fewest numbers. */
  tryNumbers(solutionAt: (spot: Spot) => Face | undefined): void {
    const trials = this.slots
      .toSorted((a, b) => a.numbers.length - b.numbers.length)
      .flatMap((slot) =>
        slot.numbers.filter((number) => number !== solutionAt(slot)).map((number) => ({ slot, number })),
      );
    const { slot, number } = trials.find((trial) => this.stuckWith(trial.slot, trial.number)) ?? at(trials, 0);
    const { seat, position, numbers: from } = slot;
    const causes = [{ type: 'dead-end', numbers: [number], stuck: this.stuckWith(slot, number) } as const];
    const step = { seat, position, from, causes, left: from.filter((other) => other !== number) };
    this.record({ step, premises: this.slots.flatMap(({ source }) => source ?? []) });
  }

  /** The tile that plain steps leave without a number, if a slot has this one. */
  private stuckWith(supposed: Slot, number: number): Spot | undefined {
    const trial = new Deduction(this.position);
    trial.slots = this.slots.map((slot) => (slot === supposed ? { ...slot, numbers: [number] } : slot));
    trial.solves('hard');
    const stuck = trial.slots.find(({ numbers }) => numbers.length === 0);
    return stuck && !isSameSpot(stuck, supposed) ? { seat: stuck.seat, position: stuck.position } : undefined;
  }

  explanation(): Omit<Explanation, 'level'> {
    const goals = this.slots.flatMap(({ source }) => source ?? []);
    const found = this.slots.map(({ numbers }) => at(numbers, 0));
    return {
      steps: neededFor(goals, this.log).map(({ step }) => step),
      faces: this.position.rows.map((row) => row.map(({ face }) => face ?? at(found.splice(0, 1), 0))),
    };
  }

  private bestLook(means: Means): Inference | undefined {
    const looks = this.slots.map((slot) => this.look(slot, means)).filter(({ step }) => step.causes.length > 0);
    return looks.sort((a, b) => a.step.left.length - b.step.left.length)[0];
  }

  private record(inference: Inference): void {
    const { step } = inference;
    this.log.push(inference);
    this.slots = this.slots.map((slot) =>
      isSameSpot(slot, step) ? { ...slot, numbers: step.left, source: inference } : slot,
    );
  }

  private look(slot: Slot, { usesRanges, crossesRows }: Means): Inference {
    const { seat, position, color } = slot;
    const causes: Cause[] = [];
    const premises = slot.source ? [slot.source] : [];
    let left = slot.numbers;
    const ruleOut = (
      test: (number: number) => boolean,
      cause: (numbers: number[]) => Cause,
      source?: Inference,
    ): void => {
      const numbers = left.filter(test);
      if (numbers.length === 0) return;
      left = left.filter((number) => !numbers.includes(number));
      causes.push(cause(numbers));
      if (source) premises.push(source);
    };

    for (const [type, side] of [['above', -1] as const, ['below', 1] as const]) {
      const limit = this.limit(slot, side, usesRanges);
      if (!limit) continue;
      const { source, rank, ...about } = limit;
      ruleOut(
        (number) => side * (rankOf(color, number) - rank) >= 0,
        (numbers) => ({ type, ...about, numbers }),
        source,
      );
    }
    const { misses } = at(at(this.position.rows, seat), position);
    ruleOut(
      (number) => (this.seen & (1 << rankOf(color, number))) !== 0,
      (numbers) => ({ type: 'seen', numbers }),
    );
    ruleOut(
      (number) => misses.includes(number),
      (numbers) => ({ type: 'missed', numbers }),
    );
    for (const other of crossesRows ? this.slots : []) {
      if (other.seat === seat || other.color !== color || other.numbers.length !== 1) continue;
      const by = { seat: other.seat, position: other.position };
      ruleOut(
        (number) => number === other.numbers[0],
        (numbers) => ({ type: 'taken', by, numbers }),
        other.source,
      );
    }
    return { step: { seat, position, from: slot.numbers, causes, left }, premises };
  }

  /** The tile to one side that bounds a slot the most. */
  private limit({ seat, position: from }: Slot, side: 1 | -1, usesRanges: boolean): Limit | undefined {
    const row = at(this.position.rows, seat);
    let tightest: Limit | undefined;
    for (let position = from + side; position >= 0 && position < row.length; position += side) {
      const { color, face } = at(row, position);
      const slot = this.slots.find((one) => one.seat === seat && one.position === position);
      const exact = !slot || slot.numbers.length === 1;
      if (face === 'joker' || (!exact && !(usesRanges && slot.source))) continue;
      const bound = slot ? at(slot.numbers, side < 0 ? 0 : -1) : Number(face);
      const rank = rankOf(color, bound);
      if (!tightest || side * (rank - tightest.rank) < 0)
        tightest = { position, color, bound, exact, rank, source: slot?.source };
    }
    return tightest;
  }
}
