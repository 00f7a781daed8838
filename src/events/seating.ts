import { at, range, sum } from '../util/lists.js';
import { type Random, shuffled } from '../util/random.js';

/** More than any difference in points, so that nobody meets again merely to sit among equals. */
const REPEAT_COST = 1_000_000;
/** One search can end at a seating that no single swap improves, though a better one exists. */
const SEARCHES = 12;

export type SeatedPlayer = { id: string; points: number; opponents: readonly string[] };

/** As few tables as seat everyone, evenly filled, the larger ones first. */
export function tableSizes(players: number, mostPerTable: number): number[] {
  const tables = Math.ceil(players / mostPerTable);
  return range(tables).map((table) => Math.ceil((players - table) / tables));
}

/** The ids at each table, the leaders' table first. It avoids repeated opponents, and then seats like points together. */
export function seatRound(players: readonly SeatedPlayer[], mostPerTable: number, random: Random): string[][] {
  const costs = players.map((one) => players.map((other) => pairCost(one, other)));
  const costBeside = (player: number, table: readonly number[], without: number): number => {
    const own = at(costs, player);
    return table.reduce((total, other) => (other === without ? total : total + at(own, other)), 0);
  };
  const pointsOf = (player: number): number => at(players, player).points;
  const searches = range(SEARCHES).map((search) => {
    const order = shuffled(range(players.length), random);
    // Only the first starts from the ranking, since searches that start alike end alike.
    if (search === 0) order.sort((a, b) => pointsOf(b) - pointsOf(a));
    const tables = tableSizes(players.length, mostPerTable).map((size) => order.splice(0, size));
    while (swapWhereBetter(tables, costBeside));
    return { tables, cost: sum(tables.flatMap((table) => table.map((one) => costBeside(one, table, one)))) };
  });
  const { tables } = searches.reduce((best, search) => (search.cost < best.cost ? search : best));
  const average = (table: readonly number[]): number => sum(table.map(pointsOf)) / table.length;
  return tables.sort((a, b) => average(b) - average(a)).map((table) => table.map((one) => at(players, one).id));
}

/** Both parts are squared, so that a third meeting or a wide gap is worse than several small faults. */
function pairCost(one: SeatedPlayer, other: SeatedPlayer): number {
  const meetings = one.opponents.filter((id) => id === other.id).length;
  return REPEAT_COST * meetings ** 2 + (one.points - other.points) ** 2;
}

/** Tries every swap between two tables once, and keeps those that cost less. False if none did. */
function swapWhereBetter(
  tables: readonly number[][],
  costBeside: (player: number, table: readonly number[], without: number) => number,
): boolean {
  const seats = tables.flatMap((table) => table.map((_, seat) => ({ table, seat })));
  let hasSwapped = false;
  for (const [index, first] of seats.entries()) {
    for (const second of seats.slice(index + 1)) {
      if (first.table === second.table) continue;
      const [a, b] = [at(first.table, first.seat), at(second.table, second.seat)];
      const before = costBeside(a, first.table, a) + costBeside(b, second.table, b);
      if (costBeside(b, first.table, a) + costBeside(a, second.table, b) >= before) continue;
      [first.table[first.seat], second.table[second.seat]] = [b, a];
      hasSwapped = true;
    }
  }
  return hasSwapped;
}
