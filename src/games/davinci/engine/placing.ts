import { at, sum } from '../../../util/lists.js';
import { handSize } from './deal.js';
import { isSameSpot, type Position, type SeenTile, type Spot } from './tiles.js';

/** The chance that an owner who picks evenly among the legal places built a row, given where its jokers are. */
export function placingChance({ rows, orderUnknown }: Position, seat: number, hiddenJokers: readonly Spot[]): number {
  const row = at(rows, seat);
  const isJoker = row.map(
    ({ face }, position) => face === 'joker' || hiddenJokers.some((spot) => isSameSpot(spot, { seat, position })),
  );
  if (!isJoker.includes(true)) return 1;
  if (!orderUnknown) return chanceInOrder(row, isJoker);
  // A row that shows a joker and is too short to have drawn it was dealt fewer tiles.
  const dealt = Math.min(handSize(rows.length), row.filter(({ face }) => face !== 'joker').length);
  return chanceInAnyOrder(isJoker.map((joker) => (joker ? 'J' : 'n')).join(''), dealt);
}

function chanceInOrder(row: readonly SeenTile[], isJoker: readonly boolean[]): number {
  let ways = 1;
  row.forEach(({ since }, position) => {
    if (since === 0) return;
    // A joker could have gone past any older tile; a number only past older jokers, up to the next older number.
    let places = 1;
    for (const step of [-1, 1]) {
      for (let other = position + step; other >= 0 && other < row.length; other += step) {
        if (at(row, other).since >= since) continue;
        if (!isJoker[position] && !isJoker[other]) break;
        places += 1;
      }
    }
    ways *= places;
  });
  return 1 / ways;
}

/** A few thousand entries at most: a row has two jokers among 26 tiles. */
const chances = new Map<string, number>();

/**
 * The average over all orders in which the tiles may have come, of which the first `dealt` are never jokers. Each tile
 * is as likely as any other to have come last. `row` has a J for each joker and an n for each number.
 */
function chanceInAnyOrder(row: string, dealt: number): number {
  if (!row.includes('J')) return 1;
  if (row.length <= dealt) return 0;
  const asLast = (tile: string, position: number): number => {
    const [left, right] = [row.slice(0, position), row.slice(position + 1)];
    const jokersBeside = left.length - 1 - left.lastIndexOf('n') + `${right}n`.indexOf('n');
    return chanceInAnyOrder(left + right, dealt) / (tile === 'J' ? row.length : 1 + jokersBeside);
  };
  const chance = chances.get(row + dealt) ?? sum([...row].map(asLast)) / row.length;
  chances.set(row + dealt, chance);
  return chance;
}
