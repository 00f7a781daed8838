import { at } from '../../../util/lists.js';
import { countCandidates, listCandidates, suspectRows } from './candidates.js';
import { explainRows } from './deduction.js';
import { type Certainties, certainties, type Suggestion, suggestion } from './hints.js';
import type { Board, Reading } from './likely-boards.js';
import { type Code, colorsOf, LIMITS, type Row } from './rules.js';

/** All that can be said of some rows. */
export type Analysis = Reading & {
  /** The board's colours that only fill the set up to its likely size. The player may have others instead. */
  readonly assumed: readonly number[];
  /** Whether the code could have one of those, so that nothing can be suggested until the player says which they are. */
  readonly needsSet: boolean;
  readonly known: Certainties;
  readonly codes: readonly Code[];
  readonly suggestion: Suggestion | null;
  readonly suspects: readonly number[];
  /** One code fits, no row is that code, and `explainRows` can deduce it. */
  readonly canExplain?: boolean;
  readonly others: readonly { readonly board: Board; readonly left: number }[];
};

export const FEW_CODES = 30;
const MAX_OTHERS = 24;

/** Analyses the rows on the first board, and counts their codes on the others. It may search, so run it in a worker. */
export function analyse(boards: readonly Board[], rows: readonly Row[], assumed: readonly number[]): Analysis {
  const board = at(boards, 0);
  const known = certainties(board, rows);
  const needsSet = known.left > 0 && assumed.some((color) => !known.absent.includes(color));
  const isOwn = (color: number): boolean => !assumed.includes(color);
  const own = colorsOf(board).filter(isOwn);
  const mayNarrow = assumed.length > 0 && known.left > 0 && own.length >= LIMITS.minColors;
  const isToBeFound = known.left === 1 && !needsSet && rows.every(({ black }) => black < board.pegs);
  return {
    board,
    rows,
    assumed,
    needsSet,
    known: { ...known, absent: known.absent.filter(isOwn) },
    codes: known.left <= FEW_CODES && !needsSet ? listCandidates(board, rows, FEW_CODES) : [],
    suggestion: needsSet ? null : (suggestion(mayNarrow ? withPalette(board, own) : board, rows) ?? null),
    suspects: known.left === 0 ? suspectRows(board, rows) : [],
    canExplain: isToBeFound && explainRows(board, rows) !== undefined,
    others: boards.slice(1, 1 + MAX_OTHERS).map((other) => ({ board: other, left: countCandidates(other, rows) })),
  };
}

function withPalette(board: Board, palette: readonly number[]): Board {
  return { ...board, colors: palette.length, palette };
}
