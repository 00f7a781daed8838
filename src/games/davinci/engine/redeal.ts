import { at, range } from '../../../util/lists.js';
import { type Random, shuffled } from '../../../util/random.js';
import { beliefOf, sampleOf } from './bots/belief.js';
import { rankIn, worldsOf } from './bots/pairs/worlds.js';
import { formatTile } from './deal.js';
import { recordOf, restore } from './record.js';
import { type Game, stateOf } from './state.js';
import { isSameSpot, NUMBERED, RANKS, rankOf, type Spot, type Tile } from './tiles.js';
import { type View, viewOf } from './view.js';

/**
 * A game that looks the same to the seat to move, with all that it cannot see dealt again. Rows are as likely as the
 * coach believes them to be, so that the others' past guesses still make sense.
 */
export function redeal(game: Game, random: Random): Game {
  const { rows, aside, toMove, deal } = stateOf(game);
  const rankAt = sampledRanks(viewOf(game, toMove), random);
  const ranked = ({ color, face, since }: Tile, rank = rankOf(color, face)): { rank: number; since: number } => ({
    rank,
    since,
  });
  const newRows = rows.map((row, seat) => row.map((tile, position) => ranked(tile, rankAt({ seat, position }))));
  const taken = [...newRows.flat(), ...(aside ? [ranked(aside)] : [])];
  const drawn = taken.filter(({ since }) => since > 0).sort((a, b) => a.since - b.since);
  const rest = range(deal.jokers ? RANKS : NUMBERED).filter((rank) => taken.every((tile) => tile.rank !== rank));
  return restore({
    ...recordOf(game),
    rows: newRows.map((row) => row.filter(({ since }) => since === 0).map(({ rank }) => formatTile(rank))),
    pile: [...drawn.map(({ rank }) => rank), ...shuffled(rest, random)].map(formatTile),
  });
}

/** The ranks of one world. A tile for which it gives none keeps its face. */
function sampledRanks(view: View, random: Random): (spot: Spot) => number | undefined {
  if (view.pairs) {
    const [world] = sampleOf(worldsOf(view), 1, random);
    return ({ seat, position }) => world && rankIn(at(world.hands, seat), position);
  }
  const { slots, worlds } = beliefOf(view, random);
  const [world] = sampleOf(worlds, 1, random);
  return (spot) => world?.ranks[slots.findIndex((slot) => isSameSpot(slot, spot))];
}
