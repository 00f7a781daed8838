import { at } from '../../../util/lists.js';
import { type Reason, whyNot } from './hints.js';
import { type Guess, possibleGuesses } from './odds.js';
import { seesFace } from './sides.js';
import { type Event, type Game, stateOf } from './state.js';
import { type Color, type Face, faceDown, isSameSpot, type Position, type SeenTile } from './tiles.js';
import { drawnIn, type Moment, timeline } from './timeline.js';
import { type View, viewOf } from './view.js';

/** A face for the tile that stood at `seat` and `position` in that turn. */
export interface ReviewedTile {
  turn: number;
  seat: number;
  position: number;
  color: Color;
  face: Face;
}

export interface PlayerReview {
  guesses: number;
  hits: number;
  /** Certain tiles left when the player stopped or missed, each listed the first time only. */
  passedOver: ReviewedTile[];
  /** Guesses that the player could know to be wrong, bluffs included. */
  impossible: (ReviewedTile & { reason: Reason })[];
  /** The hit with the lowest odds; absent if every hit was certain. */
  luckiest?: ReviewedTile & { probability: number };
}

export interface GameReview {
  players: PlayerReview[];
}

export interface ReplayTurn {
  turn: number;
  seat: number;
  events: Event[];
  /** After that turn, with every face shown. */
  rows: SeenTile[][];
}

/** Judges each player's guesses by what that player could know at the time. */
export function reviewGame(game: Game): GameReview {
  const view = finalView(game);
  const players = view.rows.map((): PlayerReview => ({ guesses: 0, hits: 0, passedOver: [], impossible: [] }));
  const moments = timeline(view);
  moments.forEach((moment, index) => {
    const { event } = moment;
    // A stop that the clock made was not the player's choice.
    const stopped = event.type === 'stop' && moments[index - 1]?.event.type !== 'timeout';
    if (stopped || event.type === 'guess') judge(at(players, event.seat), positionAt(view, moment), event);
  });
  return { players };
}

function judge(player: PlayerReview, known: Position, event: Event): void {
  const guesses = possibleGuesses(known);
  const reviewed = ({ seat, position, face }: Omit<Guess, 'probability'>): ReviewedTile => {
    return { turn: event.turn, seat, position, color: at(at(known.rows, seat), position).color, face };
  };
  if (event.type === 'guess') {
    const { target: seat, position, face, hit } = event;
    const tile = reviewed({ seat, position, face });
    const odds = guesses.find((guess) => isSameSpot(guess, tile) && guess.face === face);
    player.guesses += 1;
    if (hit) player.hits += 1;
    if (!odds) {
      const ruledOut = whyNot(known, seat, position).filter((ruled) => ruled.face === face);
      player.impossible.push({ ...tile, reason: at(ruledOut, 0).reason });
    } else if (hit && odds.probability < (player.luckiest?.probability ?? 1)) {
      player.luckiest = { ...tile, probability: odds.probability };
    }
    if (hit) return;
  }
  for (const tile of guesses.filter(({ probability }) => probability === 1).map(reviewed)) {
    const listed = player.passedOver.some(({ color, face }) => color === tile.color && face === tile.face);
    if (!listed) player.passedOver.push(tile);
  }
}

/** What the seat that acted saw just before. */
function positionAt(view: View, { event, before }: Moment): Position {
  const rows = before.map((row, seat) => row.map((tile) => (seesFace(event.seat, seat, tile) ? tile : faceDown(tile))));
  const [drawn] = drawnIn(view, event);
  return {
    seat: event.seat,
    jokers: view.jokers,
    pairs: view.pairs,
    rows,
    ...(drawn && { aside: { ...drawn, open: false, misses: [] } }),
  };
}

export function replay(game: Game): ReplayTurn[] {
  const view = finalView(game);
  const moments = timeline(view);
  const turns: ReplayTurn[] = [];
  for (let turn = 1; turn <= view.turn; turn++) {
    const inTurn = moments.filter(({ event }) => event.turn === turn);
    turns.push({
      turn,
      seat: seatOnTurn(game, view, turns.at(-1)),
      events: inTurn.map(({ event }) => event),
      rows: at(inTurn, -1).after.map((row) => [...row]),
    });
  }
  return turns;
}

// A turn's events need not name its seat: the others may all have left before it moved.
function seatOnTurn(game: Game, { rows }: View, previous: ReplayTurn | undefined): number {
  if (!previous) return stateOf(game).deal.first;
  let seat = previous.seat;
  do seat = (seat + 1) % rows.length;
  while (at(previous.rows, seat).every(({ open }) => open));
  return seat;
}

function finalView(game: Game): View {
  const view = viewOf(game, null);
  if (view.phase !== 'over') throw new RangeError('The game is not over yet, and its tiles are still secret');
  return view;
}
