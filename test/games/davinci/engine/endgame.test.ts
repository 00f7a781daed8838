import { expect, test } from 'vitest';
import { beliefOf } from '../../../../src/games/davinci/engine/bots/belief.js';
import { isEndgame, solveTurn } from '../../../../src/games/davinci/engine/bots/endgame.js';
import { guessOptions } from '../../../../src/games/davinci/engine/bots/expert.js';
import { NETWORKS } from '../../../../src/games/davinci/engine/bots/weights.js';
import { type Game, legalMoves, type Move, play, tileOdds } from '../../../../src/games/davinci/engine/index.js';
import { seal, stateOf } from '../../../../src/games/davinci/engine/state.js';
import { faceAt } from '../../../../src/games/davinci/engine/tiles.js';
import { range, sum } from '../../../../src/util/lists.js';
import { seededRandom } from '../../../../src/util/random.js';
import { messyGame, moverView } from './helpers.js';

type World = { game: Game; weight: number };
/** The value of a turn that has just ended with this move. */
type Judge = (worlds: World[], move: Move) => number;

/** Positions with a guess to make and something left to doubt, each with one whole game for each of its worlds. */
function endgames(games: Game[]) {
  return games.flatMap((game) => {
    const view = moverView(game);
    const count = view.phase === 'guess' || view.phase === 'again' ? tileOdds(view).worlds : 0;
    if (count < 2 || count > 8) return [];
    const belief = beliefOf(view, seededRandom(1));
    if (!isEndgame(belief)) return [];
    expect(belief.worlds).toHaveLength(count);
    const worlds = belief.worlds.map(({ ranks, weight }) => {
      const rows = stateOf(game).rows.map((row) => [...row]);
      belief.slots.forEach(({ seat, position }, slot) => {
        rows[seat][position] = { ...rows[seat][position], face: faceAt(ranks[slot]) };
      });
      return { game: seal({ ...stateOf(game), rows }), weight };
    });
    return { view, belief, worlds };
  });
}

const weightOf = (worlds: World[]) => sum(worlds.map(({ weight }) => weight));

/** Plays the move in every world by the real rules, and then every legal move that is not sure to miss. */
function bruteForce(worlds: World[], move: Move, judge: Judge): number {
  const played = worlds.map(({ game, weight }) => ({ game: play(game, move), weight }));
  if (move.type !== 'guess') return judge(played, move);
  const hits = played.filter(({ game }) => stateOf(game).rows[move.seat][move.position].open);
  const misses = played.filter((world) => !hits.includes(world));
  const isWon = stateOf(hits[0].game).phase === 'over';
  const ifHit = isWon ? 1 : Math.max(...movesIn(hits).map((next) => bruteForce(hits, next, judge)));
  return (weightOf(hits) * ifHit + (misses.length > 0 ? weightOf(misses) * judge(misses, move) : 0)) / weightOf(worlds);
}

function movesIn(worlds: World[]) {
  return legalMoves(moverView(worlds[0].game)).filter(
    (move) =>
      move.type !== 'guess' ||
      worlds.some(({ game }) => stateOf(game).rows[move.seat][move.position].face === move.face),
  );
}

test('each move of an endgame has the value that brute force finds, however ended turns are judged', () => {
  const positions = endgames(range(48).flatMap((seed) => messyGame(seed)));
  expect(positions.length).toBeGreaterThan(60);
  expect(new Set(positions.map(({ belief }) => belief.slots.length))).toEqual(new Set([1, 2, 3, 4]));
  for (const { view, belief, worlds } of positions) {
    // An erratic value, so that the best line is seldom the obvious one.
    const erratic = (hidden: number, peak: number, named: number) => Math.sin(7 * hidden + 11 * peak + named) ** 2;
    const outlook = (named: number) => ({ inputs: [], value: (known) => erratic(4 * known[1], known[5], named) });
    const search = {
      stop: outlook(-1),
      miss: (rank) => outlook(rank >= 24 ? 12 : rank >> 1),
      tell: () => 0,
      widths: [],
    };
    const judge: Judge = (ended, move) => {
      const hidden = belief.slots.filter(({ seat, position }) => !stateOf(ended[0].game).rows[seat][position].open);
      const peak = Math.max(...ended.map(({ weight }) => weight)) / weightOf(ended);
      return erratic(hidden.length, peak, move.type !== 'guess' ? -1 : move.face === 'joker' ? 12 : move.face);
    };

    const lines = solveTurn(belief, search, { mayStop: view.phase === 'again' });
    expect(lines).toHaveLength(movesIn(worlds).length);
    for (const { shot, value } of lines) {
      const { seat, position } = belief.slots[shot?.slot ?? 0];
      const move: Move = shot ? { type: 'guess', seat, position, face: faceAt(shot.rank) } : { type: 'stop' };
      expect(value).toBeCloseTo(bruteForce(worlds, move, judge), 9);
    }
  }
});

test("where the opponent would know its whole row next turn, the expert's values are the exact chances to win", () => {
  let compared = 0;
  for (const { view, belief, worlds } of endgames(range(100).flatMap((seed) => messyGame(seed, 2, false)))) {
    // Whether some way to end this turn leaves the game open.
    let isOpen = false;
    const judge: Judge = (ended) => {
      isOpen ||= ended.some(({ game }) => tileOdds(moverView(game)).worlds > 1 || moverView(game).seat === view.seat);
      return 0;
    };
    const values = movesIn(worlds).map((move) => (isOpen ? 0 : bruteForce(worlds, move, judge)));
    if (isOpen) continue;
    const [{ move, value }] = guessOptions(view, belief, NETWORKS, seededRandom(1));
    expect(value).toBeCloseTo(Math.max(...values), 9);
    expect(bruteForce(worlds, move, judge)).toBeCloseTo(value, 9);
    compared += 1;
  }
  expect(compared).toBeGreaterThan(5);
});
