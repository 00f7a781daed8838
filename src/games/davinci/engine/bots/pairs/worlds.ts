import { at, range } from '../../../../../util/lists.js';
import { codesOf } from '../../hints.js';
import { partnerOf, seesFace } from '../../sides.js';
import { faceAt, faceDown, lowestRank, NUMBERED, type Position, rankOf, setOf } from '../../tiles.js';
import { unknownsOf } from '../../unknowns.js';
import type { View } from '../../view.js';

/** One way in which the tiles may have been dealt. Rows ascend, so the set of a row's tiles tells the whole row. */
export interface World {
  /** By seat. */
  readonly hands: readonly number[];
  readonly weight: number;
}

const ALL_TILES = (1 << NUMBERED) - 1;
/** How much less likely a world is for each guess in which a player would have named a tile that they could see. */
const BLUFF = 0.05;

/** Every world that the viewer, who is to move, must consider. The weights add up to 1. */
export function worldsOf(view: View): World[] {
  const own = view.toMove;
  const [next, partner, previous] = [(own + 1) % 4, partnerOf(own), (own + 3) % 4];
  const ownHand = setOf(at(view.rows, own));
  const partnerHands = new Set(handsOf(view, partner));
  const previousHands = handsOf(view, previous);
  const misses = missesOf(view);
  const worlds: World[] = [];
  let total = 0;
  for (const nextHand of handsOf(view, next)) {
    for (const previousHand of previousHands) {
      if (nextHand & previousHand) continue;
      const partnerHand = ALL_TILES ^ ownHand ^ nextHand ^ previousHand;
      if (!partnerHands.has(partnerHand)) continue;
      const fromOwn = [ownHand, nextHand, partnerHand, previousHand];
      const hands = range(4).map((seat) => at(fromOwn, (seat + 4 - own) % 4));
      const weight = misses.reduce((all, miss) => (wasBluff(miss, hands) ? all * BLUFF : all), 1);
      worlds.push({ hands, weight });
      total += weight;
    }
  }
  return worlds.map(({ hands, weight }) => ({ hands, weight: weight / total }));
}

function handsOf(view: View, seat: number): number[] {
  const shown = setOf(at(view.rows, seat));
  return codesOf(unknownsOf(view, [seat])).map(({ set }) => set | shown);
}

interface Miss {
  readonly seat: number;
  readonly rank: number;
  /** The positions that the guesser's partner had tossed by then. */
  readonly tossed: readonly number[];
}

function missesOf({ history, toMove }: View): Miss[] {
  return history.flatMap((event, index) => {
    if (event.type !== 'guess' || event.hit || event.seat === toMove) return [];
    const tossed = history
      .slice(0, index)
      .flatMap((earlier) =>
        earlier.type === 'toss' && earlier.seat === partnerOf(event.seat) ? earlier.position : [],
      );
    return [{ seat: event.seat, rank: rankOf(event.color, event.face), tossed }];
  });
}

function wasBluff({ seat, rank, tossed }: Miss, hands: readonly number[]): boolean {
  const partnerHand = at(hands, partnerOf(seat));
  return (at(hands, seat) & (1 << rank)) !== 0 || tossed.some((position) => rankIn(partnerHand, position) === rank);
}

export function rankIn(hand: number, position: number): number {
  let rest = hand;
  for (let skipped = 0; skipped < position; skipped++) rest &= rest - 1;
  return lowestRank(rest);
}

/** What a seat would see if that world were the true one. */
export function positionIn({ rows }: View, { hands }: World, seat: number): Position {
  return {
    seat,
    jokers: false,
    pairs: true,
    rows: rows.map((row, owner) =>
      row.map((tile, position) =>
        seesFace(seat, owner, tile) ? { ...tile, face: faceAt(rankIn(at(hands, owner), position)) } : faceDown(tile),
      ),
    ),
  };
}
