import {
  chooseMove,
  type Game,
  leave,
  legalMoves,
  type Move,
  newGame,
  play,
  timeOut,
  viewOf,
} from '../../../../src/games/davinci/engine/index.js';
import { restore } from '../../../../src/games/davinci/engine/record.js';
import { range } from '../../../../src/util/lists.js';
import { pick, seededRandom } from '../../../../src/util/random.js';
import { moverView } from './helpers.js';

export const PAIRS = { players: 4, jokers: false, pairs: true };

export const toss = (position: number): Move => ({ type: 'toss', position });
export const stake = (position: number): Move => ({ type: 'stake', position });

/** A game in pairs with these rows, in which seat 0 has the first turn. */
export function dealtPairs(rows: string[]): Game {
  return restore({ jokers: false, pairs: true, first: 0, rows: rows.map((row) => row.split(' ')), pile: [], log: [] });
}

/** Every state of a game in pairs with fair play, wild moves, timeouts and leaving. */
export function messyPairs(seed: number): Game[] {
  const random = seededRandom(seed);
  const wildness = seed % 3 === 2 ? 0.8 : 0.3;
  const states = [newGame(PAIRS, random)];
  for (let game = states[0]; viewOf(game, null).phase !== 'over'; states.push(game)) {
    const view = moverView(game);
    const chance = random();
    const staying = range(4).filter((seat) => !view.left.includes(seat));
    if (chance < 0.01 && staying.length > 0) game = leave(game, pick(staying, random), random);
    else if (chance < 0.1) game = timeOut(game, random);
    else if (chance < wildness) game = play(game, pick(legalMoves(view), random));
    else game = play(game, chooseMove(view, 'normal', random));
  }
  return states;
}
