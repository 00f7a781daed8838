import { at, range, sum } from '../../../../util/lists.js';
import type { Random } from '../../../../util/random.js';
import { newTile } from '../state.js';
import { COLORS, type Color, colorAt, faceAt, NUMBERED, RANKS, setOf } from '../tiles.js';
import type { View } from '../view.js';
import { legalMoves, type Move } from '../view.js';
import { type Belief, beliefOf, sampleOf, thinned } from './belief.js';
import { bluffsOf } from './bluffs.js';
import { isEndgame, solveTurn } from './endgame.js';
import { bestEnding } from './endings.js';
import type { Networks } from './network.js';
import { bestValue, type Search, searchTurn } from './search.js';
import { guessMove, isGuessing, normalMove } from './simple.js';
import { tellOf } from './tells.js';
import { nextHands } from './threat.js';
import { knowledgeNow } from './totals.js';
import { NETWORKS } from './weights.js';

export interface MoveOption {
  readonly move: Move;
  /** The chance to win. */
  readonly value: number;
  /** For a guess: its chance to hit, by the expert's belief. A bluff has 0. */
  readonly chance?: number;
  /** If this move ends the turn: the value network's inputs then. */
  readonly inputs?: readonly number[];
}

/** How hard to look: how many of the next opponent's hands to try, and the search's widths. */
interface Effort {
  readonly hands: number;
  readonly widths: readonly number[];
  /** Whether to work out what each guess would tell of the expert's own row. */
  readonly tells: boolean;
}

const FULL: Effort = { hands: 16, widths: [6, 2], tells: true };
const PER_DRAWN_TILE: Effort = { hands: 4, widths: [], tells: false };
const MOST_WORLDS_FOR_DRAW = 64;
const TILES_FOR_DRAW = 4;

export function expertMove(view: View, random: Random, networks: Networks = NETWORKS): Move {
  if (!isGuessing(view) && legalMoves(view).length === 1) return at(legalMoves(view), 0);
  const belief = beliefOf(view, random);
  if (belief.worlds.length === 0) return normalMove(view, random);
  if (view.phase === 'draw') {
    const few = thinned(belief, MOST_WORLDS_FOR_DRAW, random);
    const [black = 0, white = 0] = COLORS.map((color) => drawValue(view, few, color, networks, random));
    return { type: 'draw', color: black >= white ? 'black' : 'white' };
  }
  if (view.phase === 'place' || view.phase === 'reveal') {
    const hands = nextHands(view, belief, FULL.hands, random);
    const after = view.phase === 'reveal' || view.missed ? 'miss' : 'stop';
    const { position } = bestEnding(view, belief, hands, networks, after);
    return { type: view.phase, position };
  }
  return at(guessOptions(view, belief, networks, random), 0).move;
}

/** The guesses and bluffs worth a look, and the stop if it is allowed, best first. */
export function guessOptions(view: View, belief: Belief, networks: Networks, random: Random): MoveOption[] {
  const search = searchOf(view, belief, networks, random, FULL);
  const lines = (isEndgame(belief) ? solveTurn : searchTurn)(belief, search, { mayStop: view.phase === 'again' });
  for (const shot of bluffsOf(view, belief)) {
    const knowledge = knowledgeNow(belief, search.tell(shot));
    lines.push({ shot, knowledge, value: search.miss(shot.rank).value(knowledge) });
  }
  const options = lines.map(({ shot, value, knowledge }): MoveOption => {
    const move: Move = shot ? guessMove({ ...at(belief.slots, shot.slot), face: faceAt(shot.rank) }) : { type: 'stop' };
    const { inputs } = shot && knowledge ? search.miss(shot.rank) : search.stop;
    return { move, value, chance: shot?.chance, inputs: inputs.length > 0 ? knowledge?.concat(inputs) : undefined };
  });
  return options.sort((a, b) => b.value - a.value);
}

export function searchOf(view: View, belief: Belief, networks: Networks, random: Random, effort = FULL): Search {
  const hands = nextHands(view, belief, effort.hands, random);
  const miss = bestEnding(view, belief, hands, networks, 'miss');
  return {
    stop: bestEnding(view, belief, hands, networks, 'stop').outlook(),
    miss: (rank) => miss.outlook(effort.tells ? rank : undefined),
    tell: effort.tells ? tellOf(view, belief, random) : () => 0,
    widths: effort.widths,
  };
}

/** The value of the turn, averaged over a sample of the tiles that the pile may give. */
function drawValue(view: View, belief: Belief, color: Color, networks: Networks, random: Random): number {
  const seen = setOf(view.rows.flat());
  const pile = { ...view.pile, [color]: view.pile[color] - 1 };
  const tiles = range(view.jokers ? RANKS : NUMBERED)
    .filter((rank) => colorAt(rank) === color && !(seen & (1 << rank)))
    .map((rank) => {
      const worlds = belief.worlds.filter(({ set }) => !(set & (1 << rank)));
      return { rank, worlds, weight: sum(worlds.map(({ weight }) => weight)) };
    });
  const sample = sampleOf(tiles, TILES_FOR_DRAW, random);
  let total = 0;
  for (const tile of new Set(sample)) {
    const drawn: View = { ...view, pile, aside: newTile(tile.rank, view.turn), phase: 'guess' };
    const narrowed = { ...belief, worlds: tile.worlds };
    const search = searchOf(drawn, narrowed, networks, random, PER_DRAWN_TILE);
    total += sample.filter((it) => it === tile).length * bestValue(searchTurn(narrowed, search, { mayStop: false }));
  }
  return total / sample.length;
}
