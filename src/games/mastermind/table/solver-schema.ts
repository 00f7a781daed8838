import { z } from 'zod';
import { privateTableSchema } from '../../../kit/private-table.js';
import { MEANINGS } from '../engine/reply-words.js';
import type { Fault } from '../engine/typed-faults.js';
import { boardSchema, numbers, rowSchema } from './schema.js';

/** The board of a real set. */
const ownBoard = boardSchema.extend({ guessRepeats: z.boolean().optional(), palette: numbers.optional() });
const rows = z.array(rowSchema).readonly();

const analysisSchema = z.object({
  board: ownBoard,
  rows,
  assumed: numbers,
  needsSet: z.boolean(),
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
  canExplain: z.boolean().optional(),
  /** The other boards that the rows could be from, with the codes that fit there. */
  others: z.array(z.object({ board: ownBoard, left: z.int() })).readonly(),
});

const faultSchema: z.ZodType<Fault> = z.union([
  z.object({ type: z.enum(['unknown-peg', 'counted-colors', 'uneven-guess', 'two-readings']) }),
  z.object({ type: z.enum(['no-reply', 'unknown-reply', 'lone-b']) }),
  z.object({ type: z.enum(['too-long', 'too-many-colors', 'too-many-rows']), most: z.int() }),
  z.object({ type: z.enum(['code-length', 'too-many-keys']), pegs: z.int(), given: z.int() }),
  z.object({ type: z.literal('guess-length'), least: z.int(), most: z.int(), given: z.int() }),
  z.object({ type: z.literal('peg-not-on-board'), color: z.int(), colors: z.int() }),
  z.object({ type: z.literal('ambiguous-color'), word: z.string(), colors: numbers }),
  z.object({ type: z.literal('repeated-peg'), color: z.int() }),
  z.object({ type: z.literal('unknown-mark'), mark: z.string() }),
]);

const notesSchema = z.object({
  pegs: z.int(),
  rows,
  named: z.boolean(),
  notation: boardSchema.shape.notation,
  lacks: numbers.optional(),
});

/** A text with what stands in its way, so that drawing it takes no second reading. */
const unreadSchema = z.union([
  z.object({ text: z.string(), fault: faultSchema, place: z.object({ start: z.int(), end: z.int() }) }),
  z.object({ text: z.string(), readings: z.array(notesSchema).readonly() }),
]);

/** Where a colour may repeat: in the code and in guesses, only in guesses, or in neither. */
export const REPEAT_RULES = ['anywhere', 'guesses', 'nowhere'] as const;

/** A board while it is being described, when it may have too many colours or too few. */
const setDraftSchema = z.object({
  pegs: z.int(),
  palette: numbers,
  digits: z.boolean(),
  repeats: z.enum(REPEAT_RULES),
});

export const solverSchema = privateTableSchema.extend({
  /** What the command's options or the player's choices have said of the board. The rows decide the rest. */
  given: ownBoard.partial(),
  /** What the player has said that marks in replies mean. */
  marks: z.array(z.object({ mark: z.string(), meaning: z.enum(MEANINGS) })).readonly(),
  /** Whether the rows give their pegs as colours, and not as digits. */
  named: z.boolean(),
  /** Stored, so that drawing takes no search. Null until a text could be read. */
  analysis: analysisSchema.nullable(),
  /** The board before the last change of the rows, if that made another one likelier. */
  formerBoard: ownBoard.nullable(),
  /** Whether the last search counted as a hint in one of the player's rounds against the bot. */
  countedAsHint: z.boolean().optional(),
  /** The pegs of the next row that have been tapped so far. */
  tapped: numbers,
  /** Until it is corrected, explained or dropped. */
  unread: unreadSchema.nullable(),
  /** Null unless the page "My set" is open. */
  setDraft: setDraftSchema.nullable(),
});

/** A game played elsewhere, as far as its player has told it. */
export type Solver = z.infer<typeof solverSchema>;
export type SolverView = Omit<Solver, 'player' | 'step'>;
export type Unread = z.infer<typeof unreadSchema>;
export type SetDraft = z.infer<typeof setDraftSchema>;

export const format1Schema = privateTableSchema.extend({
  given: boardSchema.partial(),
  analysis: analysisSchema.omit({ assumed: true, needsSet: true }).nullable(),
  unread: z.string().nullable(),
});
