import type { Deal } from './deal.js';
import { partnerOf } from './sides.js';
import { type Color, colorAt, type Face, faceAt, type Tile } from './tiles.js';

/** 'again' follows a hit: guess or stop. Only pairs have 'toss' and 'stake'. */
export type Phase = 'draw' | 'toss' | 'stake' | 'guess' | 'again' | 'place' | 'reveal' | 'over';

/** A line of the log. The numbers that end a timeout or a leave are what chance picked: a pile (0 is black) or a position. */
export type LogEntry =
  | readonly ['draw', Color]
  | readonly ['guess', seat: number, position: number, face: Face]
  | readonly ['stop']
  | readonly ['place', position: number]
  | readonly ['reveal', position: number]
  | readonly ['toss', position: number]
  | readonly ['stake', position: number]
  | readonly ['timeout', ...picks: number[]]
  | readonly ['leave', seat: number, ...picks: number[]];

/** The inside of a game. The rules change a private copy of it, never the one that a `Game` holds. */
export interface State {
  readonly deal: Deal;
  readonly log: LogEntry[];
  readonly history: Event[];
  readonly rows: Tile[][];
  readonly pile: number[];
  readonly out: number[];
  /** For each seat, in how many turns in a row it has been called on, for its own turn or a toss, and made no move. */
  readonly silence: number[];
  aside: Tile | null;
  toMove: number;
  turn: number;
  phase: Phase;
  missed: boolean;
  /** In pairs: the position of the mover's stake, from when it is chosen until the turn ends. */
  stake?: number;
  /** In pairs: the seats whose players have left. Those seats play on. */
  left?: readonly number[];
}

declare const opaque: unique symbol;

/** A game with all its secrets. Immutable plain data; look at it through `viewOf`. */
export interface Game {
  readonly [opaque]: true;
}

export function seal(state: State): Game {
  // The brand exists only for the compiler.
  return state as unknown as Game;
}

export function stateOf(game: Game): Readonly<State> {
  if (typeof game !== 'object' || game === null || !('deal' in game && 'silence' in game)) {
    throw new TypeError('Expected a game, as newGame makes it');
  }
  // The reverse of `seal`.
  return game as unknown as State;
}

export function copyOf(game: Game): State {
  const state = stateOf(game);
  return {
    ...state,
    log: [...state.log],
    history: [...state.history],
    rows: state.rows.map((row) => [...row]),
    pile: [...state.pile],
    out: [...state.out],
    silence: [...state.silence],
  };
}

export function firstState(deal: Deal): State {
  const toMove = deal.pairs ? partnerOf(deal.first) : deal.first;
  return {
    deal,
    log: [],
    history: [],
    rows: deal.rows.map((row) => row.map((rank) => newTile(rank, 0))),
    pile: [...deal.pile],
    out: [],
    silence: deal.rows.map((_, seat) => (seat === toMove ? 1 : 0)),
    aside: null,
    toMove,
    turn: 1,
    phase: deal.pairs ? 'toss' : 'draw',
    missed: false,
  };
}

export function newTile(rank: number, since: number): Tile {
  return { color: colorAt(rank), face: faceAt(rank), open: false, misses: [], since };
}

export type Happening =
  | { readonly type: 'draw'; readonly color: Color }
  | {
      readonly type: 'guess';
      readonly target: number;
      readonly position: number;
      readonly color: Color;
      readonly face: Face;
      readonly hit: boolean;
    }
  | { readonly type: 'stop' }
  /** `face` is there only if the tile joined open. */
  | { readonly type: 'join'; readonly position: number; readonly color: Color; readonly face?: Face }
  | { readonly type: 'reveal'; readonly position: number; readonly color: Color; readonly face: Face }
  /** The seat showed this tile to its partner. The event is public, so it has no face. */
  | { readonly type: 'toss'; readonly position: number; readonly color: Color }
  /** A miss is then followed by a 'reveal' of this tile. */
  | { readonly type: 'stake'; readonly position: number; readonly color: Color }
  | { readonly type: 'timeout' }
  | { readonly type: 'leave' }
  | { readonly type: 'out' };

/** Something that the whole table saw. Positions are those of that moment. */
export type Event = Happening & { readonly seat: number; readonly turn: number };

export type GuessEvent = Extract<Event, { type: 'guess' }>;
