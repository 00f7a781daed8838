import { at } from '../../../util/lists.js';
import { checkPosition, checkSeat } from './checks.js';
import type { Event } from './state.js';
import { type Game, type Phase, stateOf } from './state.js';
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
  type Tile,
} from './tiles.js';

/** All that one seat, or a spectator, may know. */
export interface View extends Position {
  /** Once the game is over, the winner. */
  readonly toMove: number;
  readonly winner?: number;
  readonly pile: Readonly<Record<Color, number>>;
  /** From 1. */
  readonly turn: number;
  readonly phase: Phase;
  /** In 'place': the aside tile will join open. */
  readonly missed: boolean;
  /** Seats in the order they went out. */
  readonly out: readonly number[];
  readonly history: readonly Event[];
}

export function viewOf(game: Game, seat: number | null): View {
  const { deal, rows, aside, pile, toMove, turn, phase, missed, out, history } = stateOf(game);
  if (seat !== null) checkSeat(rows, seat);
  const over = phase === 'over';
  const black = pile.filter((rank) => colorAt(rank) === 'black').length;
  return {
    seat,
    jokers: deal.jokers,
    rows: rows.map((row, owner) => row.map((tile) => seen(tile, over || owner === seat))),
    ...(aside && { aside: seen(aside, toMove === seat) }),
    toMove,
    ...(over && { winner: toMove }),
    pile: { black, white: pile.length - black },
    turn,
    phase,
    missed,
    out: [...out],
    history: [...history],
  };
}

function seen({ color, face, open, misses, since }: Tile, shown: boolean): SeenTile {
  return open || shown
    ? { color, face, open, misses: [...misses], since }
    : { color, open, misses: [...misses], since };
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
  | { readonly type: 'reveal'; readonly position: number };

/** Empty when it is not the viewer's turn. Guesses that cannot be right are legal too. */
export function legalMoves(view: View): Move[] {
  checkView(view);
  if (view.seat !== view.toMove) return [];
  const row = at(view.rows, view.toMove);
  switch (view.phase) {
    case 'draw':
      return COLORS.filter((color) => view.pile[color] > 0).map((color) => ({ type: 'draw', color }));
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

function guesses({ rows, toMove, jokers }: View): Move[] {
  return rows.flatMap((row, seat) =>
    (seat === toMove ? [] : hiddenPositions(row)).flatMap((position) =>
      facesOf(jokers).map((face): Move => ({ type: 'guess', seat, position, face })),
    ),
  );
}
