import { type Game, viewOf } from '../../src/games/davinci/engine/index.js';
import { range } from '../../src/util/lists.js';
import { pick, type Random, seededRandom } from '../../src/util/random.js';
import { playerWith, randomHabits } from '../arena/family.js';
import { type Player, playGame, playPairsGame } from '../arena/match.js';
import { PLAYERS } from '../arena/players.js';

const { easy, normal, varied, expert } = PLAYERS;

/** From a beginner to the expert, since a review does not know how strong anyone is. */
function mixedPlayer(random: Random): Player {
  const member = playerWith(randomHabits(pick(['trained', 'held out'], random), random));
  return pick([easy, normal, member, member, member, member, expert], random);
}

const MIXED_IN_PAIRS = [easy, normal, normal, normal, varied, expert];

/** Its strength changes from move to move, so one weak move does not foretell more of them. */
export const erraticInPairs: Player = (view, random) => pick(MIXED_IN_PAIRS, random)(view, random);

/** A number of players, each for themselves, or four in pairs. */
export type Seating = number | 'pairs';

/** A game with `only` in every seat, or else with mixed players. A quarter of those that can have jokers do. */
export function sampleGame(seating: Seating, seed: number, only?: Player): { game: Game; players: Player[] } {
  const random = seededRandom(-seed);
  if (seating === 'pairs') {
    const players = range(4).map(() => only ?? pick(MIXED_IN_PAIRS, random));
    return { game: playPairsGame(players, seed), players };
  }
  const players = range(seating).map(() => only ?? mixedPlayer(random));
  return { game: playGame(players, random() < 0.25, seed), players };
}

export function hasWon(game: Game, seat: number): boolean {
  return viewOf(game, null).winners?.includes(seat) ?? false;
}
