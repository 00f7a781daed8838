import { z } from 'zod';
import { privateRuleset, privateTableSchema } from '../../../kit/private-table.js';
import type { Ruleset } from '../../../kit/ruleset.js';
import { at } from '../../../util/lists.js';
import { likelyBoards, type Reading } from '../engine/likely-boards.js';
import { ROWS } from '../engine/rules.js';
import type { RowOptions } from '../engine/typed-rows.js';
import { sizeId } from './boards.js';
import { boardSchema, numbers, rowSchema } from './schema.js';

const analysisSchema = z.object({
  board: boardSchema,
  rows: z.array(rowSchema).readonly(),
  known: z.object({
    left: z.int(),
    present: z.array(z.object({ color: z.int(), atLeast: z.int() })).readonly(),
    absent: numbers,
    placed: z.array(z.object({ position: z.int(), color: z.int() })).readonly(),
  }),
  /** Empty unless they are few. */
  codes: z.array(numbers).readonly(),
  suggestion: z.object({ guess: numbers, possible: z.boolean(), mostLeft: z.int().optional() }).nullable(),
  suspects: numbers,
  /** The other boards that the rows could be from, with the codes that fit there. */
  others: z.array(z.object({ board: boardSchema, left: z.int() })).readonly(),
});

const solverSchema = privateTableSchema.extend({
  /** What the command's options said of the board. */
  given: boardSchema.partial(),
  /** Stored, so that drawing takes no search. Null until a text could be read. */
  analysis: analysisSchema.nullable(),
  /** A text that could not be read, until it is corrected or dropped. */
  unread: z.string().nullable(),
});

/** A game played elsewhere, as far as its player has told it. */
export type Solver = z.infer<typeof solverSchema>;
export type SolverView = Pick<Solver, 'given' | 'analysis' | 'unread'>;

export const solver: Ruleset<Solver, SolverView> = privateRuleset({
  name: 'mastermind-solver',
  format: 1,
  schema: solverSchema,
  view: ({ given, analysis, unread }) => ({ given, analysis, unread }),
});

/** The boards on which a text reads. The one in use comes first, for as long as the text reads on it. */
export function readingsOf({ given, analysis }: SolverView, text: string, options: RowOptions): Reading[] {
  const readings = likelyBoards(text, given, { ...options, maxRows: ROWS });
  const used = analysis?.board;
  const inUse = readings.find(({ board }) => used && sizeId(board) === sizeId(used));
  if (!inUse) return readings;
  return [{ ...inUse, board: { ...inUse.board, digits: used?.digits } }, ...readings.filter((one) => one !== inUse)];
}

/** The board that an empty solver starts on is no choice of its player, so the first text that they type decides. */
export function beforeTyping(view: SolverView): SolverView {
  const { given, analysis } = view;
  if (!analysis || analysis.rows.length > 0) return view;
  return sizeId(analysis.board) === sizeId(at(likelyBoards('', given), 0).board) ? { ...view, analysis: null } : view;
}
