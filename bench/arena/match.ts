import {
  type Game,
  type Move,
  newGame,
  play,
  type Random,
  type View,
  viewOf,
} from '../../src/games/davinci/engine/index.js';
import { at, range } from '../../src/util/lists.js';
import { seededRandom } from '../../src/util/random.js';

export type Player = (view: View, random: Random) => Move;

/** The player, who now adds the processor time of each move to `times`, in milliseconds. */
export function timed(player: Player, times: number[]): Player {
  return (view, random) => {
    const start = process.cpuUsage();
    const move = player(view, random);
    const { user, system } = process.cpuUsage(start);
    times.push((user + system) / 1000);
    return move;
  };
}

/** Plays a game out. The deal and each seat have their own random numbers, so one seed is one deal for any line-up. */
export function playGame(players: readonly Player[], jokers: boolean, seed: number): Game {
  return playOut(newGame({ players: players.length, jokers }, seededRandom(seed * 8)), players, seed);
}

export function playPairsGame(players: readonly Player[], seed: number): Game {
  return playOut(newGame({ players: 4, jokers: false, pairs: true }, seededRandom(seed * 8)), players, seed);
}

function playOut(start: Game, players: readonly Player[], seed: number): Game {
  let game = start;
  const randoms = players.map((_, seat) => seededRandom(seed * 8 + 1 + seat));
  for (let view = viewOf(game, 0); view.winner === undefined; view = viewOf(game, view.toMove)) {
    if (view.seat === view.toMove) game = play(game, at(players, view.toMove)(view, at(randoms, view.toMove)));
  }
  return game;
}

export interface Outcome {
  /** An index in the line-up. */
  winner: number;
  turns: number;
}

/** Game `index` of a series. Each deal is played once from every seat. */
export function seriesOutcome(lineUp: readonly Player[], jokers: boolean, firstSeed: number, index: number): Outcome {
  const seated = lineUp.map((_, seat) => at(lineUp, (seat + index) % lineUp.length));
  const { toMove, turn } = viewOf(playGame(seated, jokers, firstSeed + Math.floor(index / lineUp.length)), null);
  return { winner: (toMove + index) % lineUp.length, turns: turn };
}

/** The same in pairs. Each of two players takes both seats of a side, and each deal is played from both sides. */
export function pairsOutcome(lineUp: readonly Player[], firstSeed: number, index: number): Outcome {
  const seed = firstSeed + Math.floor(index / 2);
  const seated = range(4).map((seat) => at(lineUp, (seat + index) % 2));
  const { toMove, turn } = viewOf(playPairsGame(seated, seed), null);
  return { winner: (toMove + index) % 2, turns: turn };
}

/** Wilson's 95% interval. */
export function interval(wins: number, games: number): [low: number, high: number] {
  const z = 1.96;
  const centre = wins + (z * z) / 2;
  const spread = z * Math.sqrt((wins * (games - wins)) / games + (z * z) / 4);
  return [(centre - spread) / (games + z * z), (centre + spread) / (games + z * z)];
}
