import { at } from '../../../util/lists.js';
import { checkPosition, checkSeat } from './checks.js';
import { areOpponents, partnerOf, seesFace, sidesOf, tossablePositions } from './sides.js';
import { type Event, type Game, type Phase, stateOf } from './state.js';
import {
  COLORS,
  type Color,
  colorAt,
  type Face,
  facesOf,
  hiddenPositions,
  type Position,
  placesFor,
  type SeenTile,
  type Spot,
  type Tile,
} from './tiles.js';

/** All that one seat, or a spectator, may know. */
export interface View extends Position {
  readonly pairs: boolean;
  /** The seats that win or lose together: the two pairs, or else each seat alone. */
  readonly sides: readonly (readonly number[])[];
  /** The seat that must act. Once the game is over, the winner. */
  readonly toMove: number;
  /** The seat whose turn it is. That is `toMove`, except in 'toss', when the mover's partner acts. */
  readonly mover: number;
  /** In pairs, a seat of the winning pair. */
  readonly winner?: number;
  readonly winners?: readonly number[];
  /** In pairs, while the mover guesses: the tile that a miss opens. */
  readonly stake?: Spot;
  readonly pile: Readonly<Record<Color, number>>;
  /** From 1. */
  readonly turn: number;
  readonly phase: Phase;
  /** In 'place': the aside tile will join open. */
  readonly missed: boolean;
  /** Seats in the order they went out. In pairs, such a seat still wins or loses with its partner. */
  readonly out: readonly number[];
  /** In pairs: the seats whose players have left, and which someone else must now play. */
  readonly left: readonly number[];
  readonly history: readonly Event[];
}

export function viewOf(game: Game, seat: number | null): View {
  const { deal, rows, aside, pile, toMove, turn, phase, missed, out, history, stake, left = [] } = stateOf(game);
  if (seat !== null) checkSeat(rows, seat);
  const over = phase === 'over';
  const black = pile.filter((rank) => colorAt(rank) === 'black').length;
  const pairs = deal.pairs ?? false;
  const sides = sidesOf({ rows, pairs });
  return {
    seat,
    jokers: deal.jokers,
    pairs,
    sides,
    rows: rows.map((row, owner) => row.map((tile) => seen(tile, over || seesFace(seat, owner, tile)))),
    ...(aside && { aside: seen(aside, toMove === seat) }),
    toMove,
    mover: phase === 'toss' ? partnerOf(toMove) : toMove,
    ...(over && { winner: toMove, winners: sides.filter((side) => side.includes(toMove)).flat() }),
    ...(stake !== undefined && { stake: { seat: toMove, position: stake } }),
    pile: { black, white: pile.length - black },
    turn,
    phase,
    missed,
    out: [...out],
    left: [...left],
    history: [...history],
  };
}

/** Who is to move and who is still in play. It is public, and unlike a view it copies nothing. */
export type Status = Pick<View, 'pairs' | 'toMove' | 'turn' | 'phase' | 'out' | 'left'>;

export function statusOf(game: Game): Status {
  const { deal, toMove, turn, phase, out, left = [] } = stateOf(game);
  return { pairs: deal.pairs ?? false, toMove, turn, phase, out, left };
}

function seen({ color, face, open, misses, since, tossed }: Tile, shown: boolean): SeenTile {
  const tile =
    open || shown ? { color, face, open, misses: [...misses], since } : { color, open, misses: [...misses], since };
  return tossed ? { ...tile, tossed } : tile;
}

function checkView(view: View): void {
  if (typeof view?.phase !== 'string' || !Array.isArray(view.history) || view.seat === undefined) {
    throw new TypeError('Expected a view, as viewOf makes it');
  }
}

/** Throws unless the viewer is the one to move. */
export function checkOnTurn(view: View): void {
  checkView(view);
  checkPosition(view);
  if (view.phase === 'over') throw new RangeError('The game is over');
  if (view.seat !== view.toMove) throw new RangeError(`It is the turn of seat ${view.toMove}, not the viewer's`);
}

export type Move =
  | { readonly type: 'draw'; readonly color: Color }
  | { readonly type: 'guess'; readonly seat: number; readonly position: number; readonly face: Face }
  | { readonly type: 'stop' }
  /** Joker games only. */
  | { readonly type: 'place'; readonly position: number }
  | { readonly type: 'reveal'; readonly position: number }
  /** Pairs only: by the mover's partner, who is `toMove` for this step. */
  | { readonly type: 'toss'; readonly position: number }
  /** Pairs only: by the mover, before the first guess. */
  | { readonly type: 'stake'; readonly position: number };

/** Empty when it is not the viewer's turn. Guesses that cannot be right are legal too. */
export function legalMoves(view: View): Move[] {
  checkView(view);
  if (view.seat !== view.toMove) return [];
  const row = at(view.rows, view.toMove);
  switch (view.phase) {
    case 'draw':
      return COLORS.filter((color) => view.pile[color] > 0).map((color) => ({ type: 'draw', color }));
    case 'toss':
      return tossablePositions(row).map((position) => ({ type: 'toss', position }));
    case 'stake':
      return hiddenPositions(row).map((position) => ({ type: 'stake', position }));
    case 'guess':
      return guesses(view);
    case 'again':
      return [...guesses(view), { type: 'stop' }];
    case 'place':
      return (view.aside ? placesFor(row, view.aside) : []).map((position) => ({ type: 'place', position }));
    case 'reveal':
      return hiddenPositions(row).map((position) => ({ type: 'reveal', position }));
    case 'over':
      return [];
  }
}

function guesses({ rows, toMove, jokers, pairs }: View): Move[] {
  return rows.flatMap((row, seat) =>
    (areOpponents({ pairs }, toMove, seat) ? hiddenPositions(row) : []).flatMap((position) =>
      facesOf(jokers).map((face): Move => ({ type: 'guess', seat, position, face })),
    ),
  );
}
