import { expect } from 'vitest';
import {
  advise,
  chooseMove,
  exposure,
  type Game,
  legalMoves,
  possibleCodes,
  tileOdds,
  type View,
  viewOf,
  whyNot,
} from '../../../../src/games/davinci/engine/index.js';
import { recordOf, restore } from '../../../../src/games/davinci/engine/record.js';
import { timeline } from '../../../../src/games/davinci/engine/timeline.js';
import { range } from '../../../../src/util/lists.js';
import { seededRandom } from '../../../../src/util/random.js';
import { moverView, nameOf } from './helpers.js';
import { messyPairs } from './pairs-helpers.js';

// Checks that the quick tests run on a little and the slow tests on a lot.

const LEVELS = ['easy', 'normal', 'expert'] as const;

/** Views in which a tossed tile is still hidden, for players and spectators, with few enough worlds to list. */
export function listableViews(seeds: number[], mostUnseen: number): View[] {
  return seeds
    .flatMap((seed) => messyPairs(seed).filter((_, step) => step % 4 === seed % 4))
    .map((game, index) => viewOf(game, [0, 1, 2, 3, null][index % 5]))
    .filter(({ phase, rows }) => phase !== 'over' && rows.flat().some(({ tossed, open }) => tossed && !open))
    .filter(({ rows }) => rows.flat().filter(({ face }) => face === undefined).length <= mostUnseen);
}

/** Asks every bot and the coach at every third step of a game. Returns the phases that it met. */
export function checkPairsBots(seed: number) {
  const views = messyPairs(seed).slice(0, -1).map(moverView);
  return views
    .filter((_, step) => step % 3 === seed % 3)
    .map((view) => {
      const { move, guess, estimate } = advise(view);
      const moves = LEVELS.map((level) => chooseMove(view, level, seededRandom(seed)));
      const legal = legalMoves(view).map((it) => JSON.stringify(it));
      for (const made of [...moves, move]) expect(legal).toContain(JSON.stringify(made));
      expect(guess !== undefined).toBe(view.phase === 'guess' || view.phase === 'again');
      if (guess) {
        const { seat, position, face, probability } = guess;
        expect(tileOdds(view).odds[seat][position]).toContainEqual({ face, probability });
        expect(move).toEqual({ type: 'guess', seat, position, face });
        expect(estimate).toBeGreaterThan(0);
        expect(estimate).toBeLessThanOrEqual(1);
      }
      return view.phase;
    });
}

/** All that the engine tells a viewer, and what the bots would do in their place. */
function toldTo(game: Game, viewer: number | null) {
  const view = viewOf(game, viewer);
  const onTurn = viewer === view.toMove;
  return JSON.stringify({
    view,
    timeline: timeline(view),
    moves: legalMoves(view),
    odds: tileOdds(view),
    codes: range(4).map((seat) => possibleCodes(view, seat, 3)),
    reasons: view.rows.map((row, seat) =>
      row.map(({ face, tossed }, position) => face === undefined && tossed && whyNot(view, seat, position)),
    ),
    exposure: exposure(view),
    bots: onTurn && LEVELS.map((level) => chooseMove(view, level, seededRandom(1))),
    advice: onTurn && advise(view),
  });
}

/**
 * The same moves on a deal in which a tossed tile has changed places with another hidden tile, if the rules allow it.
 * All tiles are dealt, so no tile can change alone.
 */
function twinOf(game: Game, tossed: string, other: string): Game | undefined {
  const record = recordOf(game);
  const named = viewOf(game, null).history.flatMap((event) => (event.type === 'guess' ? nameOf(event) : []));
  if (named.includes(tossed) || named.includes(other)) return undefined;
  const swap = (name: string) => (name === tossed ? other : name === other ? tossed : name);
  try {
    return restore({ ...record, rows: record.rows.map((row) => row.map(swap)) });
  } catch {
    // The swap broke the order of a row.
    return undefined;
  }
}

/** Compares games that differ in a tossed number. Returns who each compared viewer was to the tile's owner. */
export function checkTossSecrecy(seed: number) {
  const games = messyPairs(seed).slice(0, -1);
  return games
    .filter((_, step) => step % 5 === seed % 5)
    .flatMap((game) => {
      const hidden = range(4).flatMap((seat) =>
        viewOf(game, seat).rows[seat].flatMap((tile) => (tile.open ? [] : { seat, ...tile })),
      );
      const swaps = hidden
        .filter(({ tossed }) => tossed)
        .flatMap((tile) =>
          hidden.flatMap((other) => (other.seat !== tile.seat && other.color === tile.color ? { tile, other } : [])),
        );
      for (const { tile, other } of swaps) {
        const twin = twinOf(game, nameOf(tile), nameOf(other));
        if (!twin) continue;
        const partner = (tile.seat + 2) % 4;
        expect(viewOf(twin, partner).rows[tile.seat]).not.toEqual(viewOf(game, partner).rows[tile.seat]);
        const knowers = [tile.seat, partner, other.seat, ...(other.tossed ? [(other.seat + 2) % 4] : [])];
        return [null, ...range(4).filter((seat) => !knowers.includes(seat))].map((viewer) => {
          expect(toldTo(twin, viewer)).toBe(toldTo(game, viewer));
          if (viewer === null) return 'onlooker';
          return viewer === viewOf(game, null).toMove ? 'opponent to move' : 'opponent';
        });
      }
      return [];
    });
}
