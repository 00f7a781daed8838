import { range } from '../../../util/lists.js';
import type { Position, SeenTile } from './tiles.js';

/** In pairs, partners sit opposite each other. */
export function partnerOf(seat: number): number {
  return (seat + 2) % 4;
}

/** The seats that win or lose together: the two pairs, or else each seat alone. */
export function sidesOf({ rows, pairs }: Pick<Position, 'rows' | 'pairs'>): number[][] {
  return pairs ? [0, 1].map((seat) => [seat, partnerOf(seat)]) : range(rows.length).map((seat) => [seat]);
}

export function areOpponents({ pairs }: Pick<Position, 'pairs'>, seat: number | null, other: number): boolean {
  return seat !== other && !(pairs && seat === partnerOf(other));
}

/** Whether a seat, or a spectator, sees the face of a tile in the row of `owner` while the game goes on. */
export function seesFace(viewer: number | null, owner: number, { open, tossed }: SeenTile): boolean {
  return open || viewer === owner || (tossed === true && viewer === partnerOf(owner));
}

/** The hidden tiles of a row that its owner has not yet shown to their partner. */
export function tossablePositions(row: readonly SeenTile[]): number[] {
  return row.flatMap(({ open, tossed }, position) => (open || tossed ? [] : [position]));
}
