import { placeOf } from '../../../../util/typed-text.js';
import { handSize, MAX_ROW } from '../deal.js';
import { facesOf, numberRank, type Position, type SeenTile } from '../tiles.js';
import { unreadable } from './faults.js';
import type { TypedRow, TypedTile } from './readings.js';

/** The position that some typed rows make. It throws where the tiles that show break a rule. */
export function positionOf(text: string, typed: readonly TypedRow[], chosen: boolean | undefined): Position {
  const all = typed.flatMap(({ tiles }) => tiles);
  const joker = all.find(({ tile }) => showsJoker(tile));
  const jokers = chosen ?? joker !== undefined;
  if (joker && !jokers) unreadable(text, joker.place, { type: 'jokers-off' });
  const [drawn, second] = all.filter((one) => one.drawn);
  if (second) unreadable(text, second.place, { type: 'second-drawn-tile' });

  const standing = typed
    .map((row) => ({ ...row, tiles: row.tiles.filter((one) => !one.drawn) }))
    .filter(({ tiles }) => tiles.length > 0);
  if (standing.length < 2 || standing.length > 4) {
    const extra = standing.slice(4).flatMap(({ tiles }) => tiles.map(({ place }) => place));
    unreadable(text, placeOf(extra), { type: 'row-count', given: standing.length });
  }
  const [own, alsoOwn] = standing.filter(({ label }) => label?.kind === 'own-label');
  if (alsoOwn?.label) unreadable(text, alsoOwn.label, { type: 'stray-mark' });
  const first = own ? standing.indexOf(own) : 0;
  const rows = [...standing.slice(first), ...standing.slice(0, first)].map(({ tiles }) => tiles);

  const isHidden = ({ tile }: TypedTile): boolean => tile.face === undefined;
  const hidden = rows[0]?.find(isHidden);
  const hasOwner = (row: readonly TypedTile[]): boolean => !row.some(isHidden) && row.some(({ tile }) => !tile.open);
  if (hidden && (own || drawn?.tile.face !== undefined || rows.some(hasOwner)))
    unreadable(text, hidden.place, { type: 'own-tile-hidden' });
  checkTiles(text, all, jokers);
  for (const row of rows) checkRow(text, row);

  const seat = hidden ? null : 0;
  const seen = rows.map((row, owner) =>
    row.map(({ tile }) => ({ ...tile, open: tile.open || (owner !== seat && tile.face !== undefined) })),
  );
  return inUnknownOrder({ seat, jokers, rows: seen, ...(drawn && { aside: drawn.tile }) });
}

export function showsJoker({ face, misses }: SeenTile): boolean {
  return face === 'joker' || misses.includes('joker');
}

/** The position without the order of its draws, which the notation does not tell. */
export function inUnknownOrder({ seat, jokers, rows, aside }: Position): Position {
  const undated = rows.map((row) => {
    const hasDrawn = row.filter(({ face }) => face !== 'joker').length > handSize(rows.length);
    return row.map((tile) => ({ ...tile, since: tile.face === 'joker' || (jokers && hasDrawn) ? 1 : 0 }));
  });
  return {
    seat,
    jokers,
    rows: undated,
    ...(aside && { aside: { ...aside, since: 1 } }),
    ...(jokers && { orderUnknown: true }),
  };
}

function checkTiles(text: string, tiles: readonly TypedTile[], jokers: boolean): void {
  const most = facesOf(jokers).length;
  tiles.forEach(({ tile: { color, face, open, misses }, drawn, place }, index) => {
    if (open && face === undefined) unreadable(text, place, { type: 'open-without-face' });
    if (face !== undefined && misses.includes(face)) unreadable(text, place, { type: 'missed-own-face' });
    if (drawn && (open || misses.length > 0)) unreadable(text, place, { type: 'drawn-tile-marked' });
    const earlier = tiles.slice(0, index).filter(({ tile }) => tile.color === color);
    if (face !== undefined && earlier.some(({ tile }) => tile.face === face))
      unreadable(text, place, { type: 'tile-twice' });
    if (earlier.length === most) unreadable(text, place, { type: 'too-many-of-color', color, most });
  });
}

function checkRow(text: string, row: readonly TypedTile[]): void {
  let last = -1;
  row.forEach(({ tile, place }, position) => {
    if (position === MAX_ROW) unreadable(text, place, { type: 'row-too-long', most: MAX_ROW });
    const rank = numberRank(tile) ?? last;
    if (rank < last) unreadable(text, place, { type: 'out-of-order' });
    last = rank;
  });
}
