import { pick, type Random } from '../../../util/random.js';
import { checkRandom } from './checks.js';
import { randomDeal, randomPairsDeal } from './deal.js';
import { copyOf, firstState, type Game, type LogEntry, seal } from './state.js';
import { applyLeave, applyMove, applyTimeout, type Picker } from './turn.js';
import type { Move } from './view.js';

export type { Game } from './state.js';

export function newGame(options: { players: number; jokers: boolean; pairs?: boolean }, random: Random): Game {
  if (![2, 3, 4].includes(options?.players)) throw new RangeError(`A game has 2 to 4 players, not ${options?.players}`);
  if (typeof options.jokers !== 'boolean') throw new TypeError(`jokers must be true or false, not ${options.jokers}`);
  const { players, jokers, pairs = false } = options;
  if (typeof pairs !== 'boolean') throw new TypeError(`pairs must be true, false or absent, not ${pairs}`);
  if (pairs && players !== 4) throw new RangeError(`A game in pairs has 4 players, not ${players}`);
  if (pairs && jokers) throw new RangeError('A game in pairs has no jokers');
  checkRandom(random);
  return seal(firstState(pairs ? randomPairsDeal(random) : randomDeal(players, jokers, random)));
}

/** The game after a move by the seat to move. Throws if the move is not legal. */
export function play(game: Game, move: Move): Game {
  const state = copyOf(game);
  applyMove(state, move);
  state.log.push(stepOf(move));
  return seal(state);
}

/** The game after the clock of the seat to move ran out. The second turn in a row without a move is a leave. */
export function timeOut(game: Game, random: Random): Game {
  const state = copyOf(game);
  const picks: number[] = [];
  applyTimeout(state, notingPicker(random, picks));
  state.log.push(['timeout', ...picks]);
  return seal(state);
}

/** The game after a seat that is still in play left, on or off its turn. In pairs the seat plays on, in other hands. */
export function leave(game: Game, seat: number, random: Random): Game {
  const state = copyOf(game);
  const picks: number[] = [];
  applyLeave(state, seat, notingPicker(random, picks));
  state.log.push(['leave', seat, ...picks]);
  return seal(state);
}

function notingPicker(random: Random, picks: number[]): Picker {
  checkRandom(random);
  return (options) => {
    const picked = pick(options, random);
    picks.push(picked);
    return picked;
  };
}

function stepOf(move: Move): LogEntry {
  switch (move.type) {
    case 'draw':
      return ['draw', move.color];
    case 'guess':
      return ['guess', move.seat, move.position, move.face];
    case 'stop':
      return ['stop'];
    default:
      return [move.type, move.position];
  }
}
