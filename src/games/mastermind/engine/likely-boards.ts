import { isWhiteOrBlack } from './color-words.js';
import { digitsFromZero, type Notes, readNotes, ZERO } from './notes.js';
import type { Notation } from './reply-words.js';
import { ALL_COLORS, BLACK, colorsOf, hasRepeats, LIMITS, type Row, type Rules, WHITE } from './rules.js';
import type { RowOptions } from './typed-rows.js';

/** The rules of a board, whether its pegs are shown as digits, and how its players write replies. */
export type Board = Rules & { readonly digits?: boolean; readonly notation?: Notation };
export type Reading = { readonly board: Board; readonly rows: readonly Row[] };

/** The usual boards on which a text can be read, likeliest first, each with its rows. `known` is what is not in doubt. */
export function likelyBoards(text: string, known: Partial<Board> = {}, options: RowOptions = {}): Reading[] {
  return readNotes(text, known, options).flatMap((notes) =>
    boardsFor(notes, known).map((board) => ({ board, rows: notes.rows })),
  );
}

export function colorsIn(rows: readonly Row[]): number[] {
  return ALL_COLORS.filter((color) => rows.some(({ guess }) => guess.includes(color)));
}

type Size = { readonly colors: number; readonly repeats: boolean; readonly digits: boolean };

/**
 * The usual boards that the notes could be from, likeliest first. Only their form counts: a larger board often fits
 * rows that hold a slip, and would hide it.
 */
export function boardsFor(notes: Notes, known: Partial<Board>): Board[] {
  const { pegs, rows } = notes;
  const notation = notes.notation ?? known.notation;
  const used = colorsIn(rows);
  const guessRepeats = rows.some(({ guess }) => hasRepeats(guess)) || known.guessRepeats === true;

  const boards = usualSizes(notes, notation).flatMap((size): Board[] => {
    const colors = known.palette?.length ?? known.colors ?? size.colors;
    const { repeats = size.repeats } = known;
    const palette = known.palette ?? paletteFor(notes, { ...size, colors }, known);
    if (!palette || !used.every((color) => palette.includes(color)) || (!repeats && colors < pegs)) return [];
    const isPlain = palette.every((color, index) => color === index);
    const isFromZero = !isPlain && !notes.named && !known.palette;
    const digits = isFromZero || ((known.digits ?? size.digits) && (isPlain || known.palette !== undefined));
    const own = { ...(!repeats && guessRepeats && { guessRepeats }), ...(!isPlain && { palette }) };
    return [{ pegs, colors, repeats, digits, notation, ...own }];
  });

  // Guesses with repeats suggest a code with repeats, except in the games of digits, whose codes have none.
  const mayLackRepeats =
    isOfDigitGame(notation) && rows.every((row) => row.black + row.white <= new Set(row.guess).size);
  const ordered = boards.toSorted((a, b) => (mayLackRepeats ? 0 : Number(!!a.guessRepeats) - Number(!!b.guessRepeats)));
  const idOf = (board: Board): string => `${colorsOf(board)} ${board.repeats}`;
  return ordered.filter((board, index) => ordered.findIndex((other) => idOf(other) === idOf(board)) === index);
}

function isOfDigitGame(notation: Notation | undefined): boolean {
  return notation !== undefined && !['counts', 'keys', 'black-white'].includes(notation);
}

function usualSizes(notes: Notes, notation: Notation | undefined): Size[] {
  const { pegs, named } = notes;
  const used = colorsIn(notes.rows);
  const isBaseball = pegs === 3 && notation === 'strikes-balls';
  const ofDigits = [
    ...(isBaseball ? [9, 10] : [10, 9]).map((colors) => ({ colors, repeats: false, digits: true })),
    { colors: 10, repeats: true, digits: true },
    ...(used.includes(ZERO) && !named ? [{ colors: 6, repeats: true, digits: true }] : []),
  ];
  // Five pegs come with 9 colours here, and with 8 in the shops.
  const forFive = named && used.length === 8 ? [8, 9, 10] : [9, 8, 6, 10];
  const ofColors = [
    ...(pegs === 5 ? forFive : [6, 8, 9, 10]).map((colors) => ({ colors, repeats: true, digits: false })),
    { colors: 6, repeats: false, digits: false },
  ];
  return ofColors.toSpliced(colorBoardsFirst(notes, notation), 0, ...ofDigits);
}

/** How many boards of colours are likelier than those of digits. */
function colorBoardsFirst({ pegs, rows, named }: Notes, notation: Notation | undefined): number {
  if (named) return Infinity;
  if (colorsIn(rows).includes(ZERO) || isOfDigitGame(notation)) return 0;
  if (notation === 'keys' || notation === 'black-white') return Infinity;
  // Bare digits and counts: three are a riddle about a lock, and four are Classic or else Bulls and Cows.
  return pegs <= 4 ? Math.max(0, pegs - 3) : Infinity;
}

/** Digits run from 1, or from 0. A set of named colours has those, and for the rest the usual ones. */
function paletteFor(notes: Notes, { colors, digits }: Size, known: Partial<Board>): readonly number[] | undefined {
  const used = colorsIn(notes.rows);
  if (!notes.named) {
    const mayBeFromZero = known.colors !== undefined || (digits && colors !== LIMITS.maxColors - 1);
    return used.includes(ZERO) && mayBeFromZero ? digitsFromZero(colors) : colorsOf({ colors });
  }
  if (digits && known.colors === undefined) return notes.lacks ? undefined : colorsOf({ colors });
  const usual = used.some(isWhiteOrBlack) ? [WHITE, BLACK, ...ALL_COLORS] : ALL_COLORS;
  const palette = [...new Set([...used, ...usual])].slice(0, colors).sort((a, b) => a - b);
  const isSmallest = colors <= Math.max(6, used.length + 1) || known.colors !== undefined;
  return isSmallest || !palette.some((color) => notes.lacks?.includes(color)) ? palette : undefined;
}
