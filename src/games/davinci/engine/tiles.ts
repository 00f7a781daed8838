import { range } from '../../../util/lists.js';

export type Color = 'black' | 'white';
export type Face = number | 'joker';

export interface SeenTile {
  readonly color: Color;
  /** Absent where the viewer cannot see it. */
  readonly face?: Face;
  readonly open: boolean;
  readonly misses: readonly Face[];
  /** 0 if dealt, else the turn (from 1) in which it was drawn. */
  readonly since: number;
  /** In pairs: its owner has shown it to their partner. */
  readonly tossed?: true;
}

export interface Tile extends SeenTile {
  readonly face: Face;
}

export interface Position {
  /** The viewer's seat, or null for a spectator. */
  readonly seat: number | null;
  readonly jokers: boolean;
  /** Seats 0 and 2 play against 1 and 3. */
  readonly pairs?: boolean;
  readonly rows: readonly (readonly SeenTile[])[];
  /** The drawn tile of the seat to move. */
  readonly aside?: SeenTile;
  /** Nobody noted in which order the tiles joined the rows, so `since` only tells whether a tile may have been drawn. */
  readonly orderUnknown?: boolean;
}

/** Where a tile stands. */
export interface Spot {
  readonly seat: number;
  readonly position: number;
}

export function isSameSpot(one: Spot, other: Spot): boolean {
  return one.seat === other.seat && one.position === other.position;
}

export const COLORS: readonly Color[] = ['black', 'white'];
const NUMBERS: readonly Face[] = range(12);
const NUMBERS_AND_JOKER: readonly Face[] = [...NUMBERS, 'joker'];

export function facesOf(jokers: boolean): readonly Face[] {
  return jokers ? NUMBERS_AND_JOKER : NUMBERS;
}

// A tile's rank is its place in the order B0 W0 B1 … W11, then the jokers. A set of tiles is a bit mask of ranks.
export const NUMBERED = 24;
export const RANKS = 26;

export function rankOf(color: Color, face: Face): number {
  return (face === 'joker' ? NUMBERED : 2 * face) + (color === 'white' ? 1 : 0);
}

export function faceAt(rank: number): Face {
  return rank >= NUMBERED ? 'joker' : rank >> 1;
}

export function colorAt(rank: number): Color {
  return rank & 1 ? 'white' : 'black';
}

/** The set of the tiles whose faces show. */
export function setOf(tiles: readonly SeenTile[]): number {
  return tiles.reduce((set, { color, face }) => (face === undefined ? set : set | (1 << rankOf(color, face))), 0);
}

export function lowestRank(set: number): number {
  return 31 - Math.clz32(set & -set);
}

export function faceDown({ color, open, misses, since, tossed }: SeenTile): SeenTile {
  return tossed ? { color, open, misses, since, tossed } : { color, open, misses, since };
}

export function hiddenPositions(row: readonly SeenTile[]): number[] {
  return range(row.length).filter((position) => !row[position]?.open);
}

/** Where a tile may join a row, for the owner, who sees every face. Only jokers leave a choice. */
export function placesFor(row: readonly SeenTile[], tile: SeenTile): number[] {
  const rank = numberRank(tile);
  if (rank === undefined) return range(row.length + 1);
  const first = row.findLastIndex((other) => (numberRank(other) ?? rank) < rank) + 1;
  const above = row.findIndex((other) => (numberRank(other) ?? rank) > rank);
  return range((above < 0 ? row.length : above) + 1).slice(first);
}

/** The rank of a tile that shows a number, and so bounds its neighbours. */
export function numberRank({ color, face }: SeenTile): number | undefined {
  return typeof face === 'number' ? rankOf(color, face) : undefined;
}
