import { at, range } from '../../../util/lists.js';
import { InputError, type TextSpan } from '../../../util/typed-text.js';
import { checkPosition } from './checks.js';
import { unreadable } from './notation/faults.js';
import { linesOf } from './notation/lines.js';
import { positionOf } from './notation/position.js';
import { type Doubt, type IsUsual, rowsIn } from './notation/readings.js';
import { faceOf, writtenIn } from './notation/row.js';
import { signsOf } from './notation/signs.js';
import { type Face, type Position, RANKS, type SeenTile } from './tiles.js';

/** One number or joker. The game's own joker is a dash. */
export function parseFace(text: string): Face {
  const signs = signsOf(text).filter(({ kind }) => !['space', 'row-end', 'opening', 'closing', 'quote'].includes(kind));
  const [sign, ...more] = signs;
  const face = sign && more.every(({ kind }) => kind === 'stop' || kind === 'comma') ? faceOf(sign) : undefined;
  return face ?? unreadable(text, { start: 0, end: text.length }, { type: 'unknown-face' });
}

/** What a text comes to when the doubts in `unusual` have their other meaning. */
type Reading = { readonly unusual: readonly Doubt[]; readonly result: Position | InputError };

/**
 * Reads a table whose first row is the viewer's, or an onlooker's, which hides a tile in every row. Without `jokers`, the
 * game has them if the text shows one. A text that has no reading, or more than one, throws an `InputError`.
 */
export function parsePosition(text: string, { jokers }: { readonly jokers?: boolean } = {}): Position {
  if (jokers !== undefined && typeof jokers !== 'boolean') throw new TypeError('jokers must be true or false');
  const lines = linesOf(text, signsOf(text)).map(({ label, signs }) => ({ label, written: writtenIn(text, signs) }));
  const firstRow = lines[0]?.written.filter((one) => one.kind === 'tile') ?? [];
  // Whoever writes a whole first row as `B-1 B-4` joins colours and numbers with a dash.
  const dashJoins = firstRow.length > 1 && firstRow.every(({ form }) => form === 'dashed');
  const doubts = new Map<Doubt, TextSpan>();
  const readWith = (unusual: readonly Doubt[]): Reading => {
    const isUsual: IsUsual = (doubt, place) => {
      if (doubt === 'dashed' && dashJoins) return true;
      if (!doubts.has(doubt)) doubts.set(doubt, place);
      return !unusual.includes(doubt);
    };
    try {
      const rows = lines.flatMap(({ label, written }) =>
        rowsIn(text, written, { label, lineCount: lines.length }, isUsual),
      );
      return { unusual, result: positionOf(text, rows, jokers) };
    } catch (error) {
      if (error instanceof InputError) return { unusual, result: error };
      throw error;
    }
  };

  const readings = [readWith([])];
  // No reading can hold more tiles than the game has, and trying each on a long text would take a while.
  const isTooLong = lines.flatMap(({ written }) => written).filter(({ kind }) => kind === 'tile').length > RANKS;
  for (const doubt of isTooLong ? [] : doubts.keys())
    readings.push(...readings.map(({ unusual }) => readWith([...unusual, doubt])));
  return onlyTable(text, readings, doubts, lines.find(({ label }) => label?.kind === 'name')?.label);
}

/** `name` is the place of a label that was taken for a player's name. */
function onlyTable(
  text: string,
  readings: readonly Reading[],
  doubts: Map<Doubt, TextSpan>,
  name?: TextSpan,
): Position {
  const tables = new Map<string, { unusual: readonly Doubt[]; position: Position }>();
  for (const { unusual, result } of readings) {
    if (!(result instanceof InputError) && !tables.has(formatPosition(result)))
      tables.set(formatPosition(result), { unusual, position: result });
  }
  const [first, second] = tables.values();
  if (!first) throw truestError(readings, [...doubts.values()]);
  // A mark is not given to its unusual side just because nothing else fits.
  const isAsked = (doubt: Doubt): boolean =>
    second
      ? first.unusual.includes(doubt) !== second.unusual.includes(doubt)
      : first.unusual.includes(doubt) && (doubt === 'open' || doubt === 'drawn');
  const place = [...doubts].find(([doubt]) => isAsked(doubt))?.[1] ?? name;
  if (!place) return first.position;
  return unreadable(text, place, { type: 'ambiguous', readings: [...tables.values()].map(({ position }) => position) });
}

/** A fault at a doubtful place may come from the wrong meaning, and so may a wrong number of rows. Any other is the text's. */
function truestError(readings: readonly Reading[], doubtful: readonly TextSpan[]): InputError {
  const errors = readings.flatMap(({ result }) => (result instanceof InputError ? result : []));
  const isSure = ({ place, fault }: InputError): boolean =>
    fault.type !== 'row-count' && !doubtful.some(({ start, end }) => start < place.end && place.start < end);
  return errors.find(isSure) ?? at(errors, 0);
}

/** The viewer's row comes first, then the others in turn. The notation does not tell when a tile was drawn. */
export function formatPosition(position: Position): string {
  checkPosition(position);
  const { seat, rows, aside } = position;
  const texts = range(rows.length).map((turn) => {
    const owner = ((seat ?? 0) + turn) % rows.length;
    const row = at(rows, owner);
    // Unmarked, an onlooker's row that hides nothing would be taken for the viewer's.
    const marksOpen = seat === null ? row.every(({ face }) => face !== undefined) : owner === seat;
    const tiles = row.map((tile) => formatTile(tile, marksOpen && tile.open ? '!' : ''));
    return [...tiles, ...(aside && turn === 0 ? [`+${formatTile(aside, '')}`] : [])].join(' ');
  });
  return texts.join(' / ');
}

function formatTile({ color, face, misses }: SeenTile, mark: string): string {
  const sign = (one: Face | '?'): string => (one === 'joker' ? 'J' : String(one));
  const missed = [...new Set(misses)].map((miss) => `-${sign(miss)}`).join('');
  return `${color === 'black' ? 'B' : 'W'}${sign(face ?? '?')}${mark}${missed}`;
}
