import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import type { Person } from '../../../kit/person.js';
import { stepped } from '../../../kit/private-table.js';
import { ended, newProgress, type Progress, progressSchema, puzzleRuleset } from '../../../kit/puzzles.js';
import type { Ruleset } from '../../../kit/ruleset.js';
import { attempt } from '../../../kit/typed-input.js';
import type { PuzzleLevel } from '../../../util/deduction.js';
import { at } from '../../../util/lists.js';
import { InputError } from '../../../util/typed-text.js';
import { type BrokenRule, brokenRule, type Puzzle } from '../engine/puzzle.js';
import { hiddenPositions, isSameSpot, type Position, type Spot } from '../engine/tiles.js';
import { formatPosition, parsePosition } from '../engine/typed-table.js';
import { refuse } from '../messages/index.js';

const number = z.int().min(0).max(11);

/** Each tap saves and draws its puzzle, and reading the table would be most of that work. */
const positions = new LRUCache<string, Position>({ max: 500, memoMethod: (text) => parsePosition(text) });

/** A position in the notation, which every later version reads. */
const tableTextSchema = z
  .string()
  .refine((text) => !(attempt(() => positions.memo(text)) instanceof InputError), 'the table cannot be read');

export const puzzleSchema = progressSchema.extend({
  table: tableTextSchema,
  /** These two have an entry for each hidden tile of the opponents, from the top left. */
  solution: z.array(number),
  answers: z.array(number.nullable()),
  /** The entry that the next number goes to. */
  cursor: z.int(),
  /** The answers as they stand were checked, and are wrong. */
  checked: z.boolean(),
});

/** What is the same for everyone who gets a puzzle. A daily stores it, so every later version must read it. */
export const cluesSchema = puzzleSchema.pick({ level: true, table: true, solution: true });

export type Clues = z.infer<typeof cluesSchema>;
export type TilePuzzle = z.infer<typeof puzzleSchema>;
export type PuzzleView = Omit<Progress, 'player' | 'step'> &
  Pick<TilePuzzle, 'cursor'> & {
    position: Position;
    /** The viewer's, or once the puzzle has ended the right ones. */
    answers: (Spot & { number: number | null })[];
    broken: BrokenRule | null;
  };

export const puzzle: Ruleset<TilePuzzle, PuzzleView> = puzzleRuleset('davinci', {
  format: 1,
  schema: puzzleSchema,
  view: puzzleView,
});

export function puzzleView(state: TilePuzzle): PuzzleView {
  const { level, explained, outcome, cursor, checked } = state;
  const position = positions.memo(state.table);
  const numbers = outcome ? state.solution : state.answers;
  const answers = spotsOf(position).map((spot, index) => ({ ...spot, number: numbers[index] ?? null }));
  const broken = (checked && !outcome && ruleBrokenBy(state)) || null;
  return { level, explained, outcome, cursor, position, answers, broken };
}

function spotsOf({ rows, seat: viewer }: Position): Spot[] {
  return rows.flatMap((row, seat) =>
    seat === viewer ? [] : hiddenPositions(row).map((position) => ({ seat, position })),
  );
}

export function newPuzzle(player: Person, level: PuzzleLevel, made: Puzzle): TilePuzzle {
  return blankPuzzle(player, cluesOf(level, made));
}

export function cluesOf(level: PuzzleLevel, { position, faces }: Puzzle): Clues {
  const solution = spotsOf(position).map((spot) => Number(at(at(faces, spot.seat), spot.position)));
  return { level, table: formatPosition(position), solution };
}

export function blankPuzzle(player: Person, { level, table, solution }: Clues): TilePuzzle {
  const answers = solution.map(() => null);
  return { ...newProgress(player, level), table, solution, answers, cursor: 0, checked: false };
}

export function chooseTile<State extends TilePuzzle>(state: State, index: number): State {
  return index < state.answers.length ? { ...state, cursor: index } : refuse('unknown-control');
}

/** Moves on to the next tile without a number. An answer that was checked stays so until one of its numbers changes. */
export function withNumber<State extends TilePuzzle>(state: State, chosen: number): State {
  const { cursor } = state;
  const answers = state.answers.with(cursor, chosen);
  const next = [answers.indexOf(null, cursor), answers.indexOf(null)].find((index) => index >= 0);
  return { ...state, answers, cursor: next ?? cursor, checked: state.checked && state.answers[cursor] === chosen };
}

export function check(state: TilePuzzle): TilePuzzle {
  if (state.answers.includes(null)) refuse('answer-incomplete');
  const broken = ruleBrokenBy(state);
  if (!broken) return ended(state, 'solved');
  const spots = spotsOf(positions.memo(state.table));
  const cursor = spots.findIndex((spot) => isSameSpot(spot, broken));
  return stepped({ ...state, cursor, checked: true });
}

function ruleBrokenBy({ table, answers }: TilePuzzle): BrokenRule | undefined {
  const position = positions.memo(table);
  const unused = [...answers];
  return brokenRule(
    position,
    position.rows.map((row) => row.map(({ face }) => face ?? unused.shift() ?? 0)),
  );
}
