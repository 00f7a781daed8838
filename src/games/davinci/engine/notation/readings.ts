import { at } from '../../../../util/lists.js';
import type { TextSpan } from '../../../../util/typed-text.js';
import type { Face, SeenTile } from '../tiles.js';
import { unreadable } from './faults.js';
import type { Label } from './lines.js';
import { GAPS, type Written, type WrittenMark, type WrittenTile } from './row.js';

/**
 * What a text may leave in doubt. Each has a usual meaning and one other, and means the same throughout a text.
 *
 * | Doubt | Usually | Or |
 * |---|---|---|
 * | `dashed` | `W-3` is white 3 | It is hidden, and 3 was missed on it |
 * | `asterisk` | `B*` is hidden | It is the joker |
 * | `open` | `!` midway between tiles belongs to the left one | To the right one |
 * | `drawn` | `+` midway between tiles belongs to the right one | To the left one |
 * | `divider` | A bar, comma or dash between groups of tiles ends a row | It parts two tiles of one row |
 */
export type Doubt = 'dashed' | 'asterisk' | 'open' | 'drawn' | 'divider';

/** Notes a doubt at a place, and says whether this reading gives it its usual meaning. */
export type IsUsual = (doubt: Doubt, place: TextSpan) => boolean;

export type TypedTile = { readonly tile: SeenTile; readonly drawn: boolean; readonly place: TextSpan };
export type TypedRow = { readonly label?: Label; readonly tiles: readonly TypedTile[] };

/** No game deals a shorter row. */
const SHORTEST_HAND = 3;

/** The rows of one line, in one reading. `lineCount` is that of the whole text. */
export function rowsIn(
  text: string,
  written: readonly Written[],
  { label, lineCount }: { readonly label?: Label; readonly lineCount: number },
  isUsual: IsUsual,
): TypedRow[] {
  const tiles = written.filter((one) => one.kind === 'tile');
  const typed = new Map(tiles.map((tile) => [tile, typedTile(tile, isUsual)]));
  const isCompact = written.every(({ gap }) => gap === GAPS.none);
  let lastOwner = 0;
  written.forEach((mark, index) => {
    if (mark.kind === 'tile') return;
    const owner = ownerOf(mark, neighboursOf(written, index), { isCompact, lastTile: tiles.at(-1) }, isUsual);
    const before = owner && typed.get(owner);
    // Two marks do not cross, as they would in `B4+!W7`.
    if (!owner || !before || owner.start < lastOwner || (mark.kind === 'open' ? before.tile.open : before.drawn))
      unreadable(text, mark, { type: 'stray-mark' });
    lastOwner = owner.start;
    const place = { start: Math.min(mark.start, before.place.start), end: Math.max(mark.end, before.place.end) };
    const marked = mark.kind === 'open' ? { tile: { ...before.tile, open: true } } : { drawn: true };
    typed.set(owner, { ...before, ...marked, place });
  });
  const all = [...typed.values()].map((one) => (label?.kind === 'drawn-label' ? { ...one, drawn: true } : one));
  const starts = rowStarts(written, lineCount, isUsual);
  return starts.map((start, row) => ({
    label: row === 0 ? label : undefined,
    tiles: all.slice(start, starts[row + 1]),
  }));
}

function typedTile(written: WrittenTile, isUsual: IsUsual): TypedTile {
  const { color, form, start, end } = written;
  const seen = (face: Face | 'hidden', misses: readonly Face[]): TypedTile => ({
    tile: { color, ...(face !== 'hidden' && { face }), open: false, misses, since: 0 },
    drawn: false,
    place: { start, end },
  });
  const { face, misses } = written;
  if (face === 'asterisk') return seen(isUsual('asterisk', written) ? 'hidden' : 'joker', misses);
  if (face === 'hidden' || form !== 'dashed' || isUsual('dashed', written)) return seen(face, misses);
  return seen('hidden', [...new Set([face, ...misses])]);
}

/** A tile beside a mark, and the widest gap between the two. */
type Neighbour = { readonly tile?: WrittenTile; readonly gap: number };

function neighboursOf(written: readonly Written[], index: number): [left: Neighbour, right: Neighbour] {
  const toward = (side: 1 | -1): Neighbour => {
    let gap: number = GAPS.none;
    for (let other = index + side; other >= 0 && other < written.length; other += side) {
      gap = Math.max(gap, at(written, side > 0 ? other : other + 1).gap);
      const tile = at(written, other);
      if (tile.kind === 'tile') return { tile, gap };
    }
    return { gap: Number.POSITIVE_INFINITY };
  };
  return [toward(-1), toward(1)];
}

/** The tile that a mark touches. Across a space it reaches only its usual side, and across a separator nothing. */
function ownerOf(
  mark: WrittenMark,
  [left, right]: [Neighbour, Neighbour],
  line: { readonly isCompact: boolean; readonly lastTile?: WrittenTile },
  isUsual: IsUsual,
): WrittenTile | undefined {
  if (mark.inside) return left.gap <= GAPS.space ? left.tile : undefined;
  const [usual, other] = mark.kind === 'open' ? [left, right] : [right, left];
  if (other.gap === GAPS.none && usual.gap > GAPS.none) return other.tile;
  if (usual.gap > GAPS.space) return undefined;
  if (usual.gap < other.gap) return usual.tile;
  // The notation's own forms, typed without any space or as a sum: `B4!W7+B6` and `W7 + B6`.
  const isOwnForm =
    mark.kind === 'open'
      ? line.isCompact
      : usual.tile === line.lastTile && (line.isCompact || usual.gap === GAPS.space);
  return isOwnForm || isUsual(mark.kind, mark) ? usual.tile : other.tile;
}

/** The indexes of the tiles that begin a row. Only the widest kind of gap in a line can end one. */
function rowStarts(written: readonly Written[], lineCount: number, isUsual: IsUsual): number[] {
  const widest = Math.max(...written.map(({ gap }) => gap));
  const divider = written.find(({ gap }) => gap === widest);
  if (!divider || widest <= GAPS.space) return [0];
  const starts = new Set([0]);
  let tiles = 0;
  for (const { kind, gap } of written) {
    if (gap === widest) starts.add(tiles);
    if (kind === 'tile') tiles++;
  }
  const lengths = [...starts].map((start, index, all) => (all[index + 1] ?? tiles) - start);
  const [shortest, longest] = [Math.min(...lengths), Math.max(...lengths)];
  // Where other signs part the rows, a comma or dash ends one only if each group is long enough for a hand.
  const isList = widest === GAPS.bar ? longest === 1 : shortest < (lineCount > 1 ? SHORTEST_HAND : 2);
  const isRows = widest === GAPS.bar && shortest >= SHORTEST_HAND;
  return !isList && (isRows || isUsual('divider', divider.gapPlace)) ? [...starts] : [0];
}
