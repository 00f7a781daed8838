import { PUZZLE_LEVELS } from '../../../util/deduction.js';
import { Deduction, type DeductionStep } from './deduction.js';
import { type Reason, type RuledOut, whyNot } from './hints.js';
import { tileOdds } from './odds.js';
import { type Face, isSameSpot, type Position, type SeenTile, type Spot } from './tiles.js';

/** The hidden tiles that are `jokers` come first, and then the steps that deduce the numbers. */
export type Solution = {
  readonly jokers: readonly (Spot & { readonly ruledOut: readonly RuledOut[] })[];
  readonly steps: readonly DeductionStep[];
  /** In a game with jokers, why each other hidden tile is none. */
  readonly notJokers: readonly (Spot & { readonly reason: Reason })[];
};

/** The deduction of any table that has exactly one solution. Where plain steps fall short, it tries numbers out. */
export function explainSolution(position: Position): Solution | undefined {
  const { worlds, odds } = tileOdds(position);
  if (worlds !== 1) return undefined;
  const hidden = odds.flatMap((row, seat) =>
    row.flatMap(([only], index) =>
      only ? { seat, position: index, face: only.face, ruledOut: whyNot(position, seat, index) } : [],
    ),
  );
  const faceAt = (spot: Spot): Face | undefined => hidden.find((one) => isSameSpot(one, spot))?.face;
  const rows = position.rows.map((row, seat) =>
    row.map(
      (tile, index): SeenTile => (faceAt({ seat, position: index }) === 'joker' ? { ...tile, face: 'joker' } : tile),
    ),
  );
  const deduction = new Deduction({ ...position, rows });
  while (!PUZZLE_LEVELS.some((level) => deduction.solves(level))) deduction.tryNumbers(faceAt);
  return {
    jokers: hidden.filter(({ face }) => face === 'joker'),
    steps: deduction.explanation().steps,
    notJokers: hidden.flatMap(({ seat, position: index, ruledOut }) =>
      ruledOut.flatMap(({ face, reason }) => (face === 'joker' ? { seat, position: index, reason } : [])),
    ),
  };
}
