import { at } from '../../../util/lists.js';
import { colorsOf, type Row, type Rules } from './rules.js';

// Deductions know the colours of a palette by their places in it.

export function rowsByPlace(rules: Rules, rows: readonly Row[]): Row[] {
  const colors = colorsOf(rules);
  return rows.map((row) => ({ ...row, guess: row.guess.map((color) => colors.indexOf(color)) }));
}

/** A copy of plain data in which each `color`, `code` and `guess` has the palette's colours instead of their places. */
export function inPalette<Data>({ palette }: Rules, data: Data): Data {
  if (!palette) return data;
  return JSON.parse(JSON.stringify(data), (key, value) => {
    if (key === 'color') return at(palette, value);
    return key === 'code' || key === 'guess' ? value.map((place: number) => at(palette, place)) : value;
  });
}
