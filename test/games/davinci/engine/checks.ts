import { expect } from 'vitest';
import {
  type Game,
  legalMoves,
  type Move,
  newGame,
  type Position,
  play,
  possibleCodes,
  tileOdds,
  viewOf,
  whyNot,
} from '../../../../src/games/davinci/engine/index.js';
import { range } from '../../../../src/util/lists.js';
import { pick, seededRandom } from '../../../../src/util/random.js';
import { messyGame, moverView, nameOf } from './helpers.js';
import { listWorlds, sharesBy } from './reference.js';

// Checks that the quick tests run on a little and the slow tests on a lot.

/** Positions from played games, for players and spectators, with few enough worlds to list. */
export function listablePositions(seeds: number[], mostWorlds: number): Position[] {
  return seeds.flatMap((seed) =>
    messyGame(seed)
      .filter((_, step) => step % 4 === seed % 4)
      .map((game, step) => viewOf(game, [0, 1, null][step % 3]))
      .filter((view) => view.phase !== 'over' && tileOdds(view).worlds <= mostWorlds),
  );
}

export function checkOdds(position: Position) {
  const worlds = listWorlds(position);
  const { worlds: count, odds } = tileOdds(position);
  expect(count).toBe(worlds.length);
  position.rows.forEach((row, seat) => {
    row.forEach(({ face }, index) => {
      const shares = face === undefined ? sharesBy(worlds, (faces) => faces[seat][index]) : new Map();
      const found = odds[seat][index];
      expect(found.length).toBe(shares.size);
      const errors = found.map(({ face, probability }) => Math.abs(probability - shares.get(face)));
      expect(Math.max(0, ...errors)).toBeLessThan(1e-10);
      if (found.length === 1) expect(found[0].probability).toBe(1);
    });
    const shares = sharesBy(worlds, (faces) => faces[seat].join());
    const { count, codes } = possibleCodes(position, seat, Number.POSITIVE_INFINITY);
    expect([count, new Set(codes.map(({ faces }) => faces.join())).size]).toEqual([shares.size, shares.size]);
    const errors = codes.map(({ faces, probability }) => Math.abs(probability - Number(shares.get(faces.join()))));
    expect(Math.max(...errors)).toBeLessThan(1e-10);
    expect(codes.every(({ probability }, index) => index === 0 || probability <= codes[index - 1].probability)).toBe(
      true,
    );
  });
}

/** Returns the kinds of reason that it met. */
export function checkReasons(position: Position) {
  const worlds = listWorlds(position);
  const faces = position.jokers ? [...range(12), 'joker' as const] : range(12);
  return position.rows.flatMap((row, seat) => {
    const alone = listWorlds(position, [seat]);
    return row.flatMap((tile, index) => {
      if (tile.face !== undefined) return [];
      const expected = faces
        .filter((face) => !worlds.some((world) => world.faces[seat][index] === face))
        .map((face) => {
          const name = nameOf({ ...tile, face });
          const holder = position.rows.findIndex((other) => other.some((it) => nameOf(it) === name));
          const open = position.rows.flat().some((it) => it.open && nameOf(it) === name);
          const truths = [
            holder === position.seat && !open && { type: 'held' },
            position.aside && nameOf(position.aside) === name && { type: 'aside' },
            holder >= 0 && !open && { type: 'tossed' },
            open && { type: 'open', seat: holder },
            tile.misses.includes(face) && { type: 'missed' },
            face === 'joker' && tile.since === 0 && { type: 'dealt' },
            !alone.some((world) => world.faces[seat][index] === face) && { type: 'order' },
          ];
          return { face, reason: truths.find((truth) => truth) || { type: 'needed' } };
        });
      expect(whyNot(position, seat, index)).toEqual(expected);
      return expected.map(({ reason }) => reason.type);
    });
  });
}

/**
 * Plays games in which owners place evenly, and asks once a game about the tiles that seat 0 cannot see.
 * Gives, for each band of predicted joker odds, how far the jokers found are from those predicted, in deviations.
 */
export function jokerCalibration(games: number, asAsked = (view: Position) => view) {
  const edges = [0.05, 0.12, 0.25, 1];
  const bands = edges.map(() => ({ predicted: 0, found: 0, variance: 0 }));
  for (const seed of range(games)) {
    const random = seededRandom(seed);
    const players = 2 + (seed % 2);
    let game = newGame({ players, jokers: true }, random);
    for (let view = moverView(game); view.turn <= 5 + (seed % 5) && view.phase !== 'over'; view = moverView(game)) {
      // Always a hit and a stop, so that drawn tiles stay hidden and no guess tells of its maker's hand.
      const seat = (view.toMove + 1) % players;
      const position = view.rows[seat].findLastIndex(({ open }) => !open);
      if (view.phase === 'again') game = play(game, { type: 'stop' });
      else if (view.phase !== 'guess') game = play(game, pick(legalMoves(view), random));
      else if (position < 0) break;
      else
        game = play(game, { type: 'guess', seat, position, face: viewOf(game, seat).rows[seat][position].face ?? 0 });
    }
    const { odds } = tileOdds(asAsked(viewOf(game, 0)));
    for (let seat = 1; seat < players; seat++) {
      viewOf(game, seat).rows[seat].forEach(({ face }, index) => {
        const chance = odds[seat][index].find((it) => it.face === 'joker')?.probability;
        if (chance === undefined) return;
        const band = bands[edges.findIndex((edge) => chance <= edge)];
        band.predicted += chance;
        band.variance += chance * (1 - chance);
        if (face === 'joker') band.found += 1;
      });
    }
  }
  return bands.map(({ predicted, found, variance }) => ({
    predicted,
    found,
    deviations: (found - predicted) / Math.sqrt(variance),
  }));
}

/** Of these tries, `play` takes exactly the legal ones, and it leaves the game as it was. */
export function checkLegalMoves(game: Game, tries: Move[]) {
  const before = JSON.stringify(game);
  const legal = legalMoves(moverView(game)).map((move) => JSON.stringify(move));
  const taken = tries.filter((move) => {
    try {
      return play(game, move);
    } catch {
      return false;
    }
  });
  expect(taken).toEqual(tries.filter((move) => legal.includes(JSON.stringify(move))));
  expect(JSON.stringify(game)).toBe(before);
}
