import type { Board } from '../engine/likely-boards.js';
import type { Rules } from '../engine/rules.js';
import { refuse } from '../messages/index.js';

export const PRESETS = {
  main: { pegs: 5, colors: 9, repeats: true },
  classic: { pegs: 4, colors: 6, repeats: true },
  super: { pegs: 5, colors: 8, repeats: true },
  'bulls-and-cows': { pegs: 4, colors: 10, repeats: false, digits: true },
  'number-baseball': { pegs: 3, colors: 9, repeats: false, digits: true, notation: 'strikes-balls' },
} satisfies Record<string, Board>;

/** What can be played here. The library also takes two pegs. */
export const PEG_RANGE = { least: 3, most: 6 };
export const COLOR_RANGE = { least: 2, most: 10 };

export type Preset = keyof typeof PRESETS;

/** A preset with some of its measures replaced. A board of digits stays one at any size. */
export function chooseBoard(preset: Preset, custom: Partial<Board>): Board {
  const base: Board = PRESETS[preset];
  const { pegs = base.pegs, colors = base.colors, repeats = base.repeats, digits = base.digits } = custom;
  checkMeasures({ pegs, colors, repeats });
  return { ...base, pegs, colors, repeats, ...(digits !== undefined && { digits }) };
}

/** Refuses measures that no board here has. */
export function checkMeasures({
  pegs = PEG_RANGE.least,
  colors = COLOR_RANGE.most,
  repeats = true,
}: Partial<Rules>): void {
  if (pegs < PEG_RANGE.least || pegs > PEG_RANGE.most) refuse('board-pegs', { ...PEG_RANGE, pegs });
  if (colors < COLOR_RANGE.least || colors > COLOR_RANGE.most) refuse('board-colors', { ...COLOR_RANGE, colors });
  if (!repeats && colors < pegs) refuse('board-repeats', { pegs, colors });
}

const BULLS_AND_COWS = '4x10u';

/** Unless a table says otherwise, only Bulls and Cows has digits. Version 1.0.0 stored no such setting. */
export function showsDigits(board: Board): boolean {
  return board.digits ?? sizeId(board) === BULLS_AND_COWS;
}

function sizeId({ pegs, colors, repeats }: Rules): string {
  return `${pegs}x${colors}${repeats ? '' : 'u'}`;
}

/** The board's name in the standings, such as `5x9`, `4x10u` or, with digits, `3x9ud`. */
export function boardId(board: Board): string {
  const id = sizeId(board);
  return board.digits && id !== BULLS_AND_COWS ? `${id}d` : id;
}

export function parseBoardId(id: string): Board {
  const [pegs = 0, colors = 0] = id.split(/\D+/).map(Number);
  return { pegs, colors, repeats: !id.includes('u'), ...(id.endsWith('d') && { digits: true }) };
}

/** The board to play on: a preset with all its settings, or else one of these measures. It refuses any other id. */
export function boardWithId(id: string): Board {
  const preset = Object.values<Board>(PRESETS).find((board) => boardId(board) === id);
  const board = preset ?? parseBoardId(id);
  checkMeasures(board);
  return board;
}

export function isPreset(board: Board, preset: Preset): boolean {
  return sizeId(board) === sizeId(PRESETS[preset]) && showsDigits(board) === showsDigits(PRESETS[preset]);
}
