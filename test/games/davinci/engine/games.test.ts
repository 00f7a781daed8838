import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { type Game, type Move, replay, reviewGame, viewOf } from '../../../../src/games/davinci/engine/index.js';
import { recordOf, restore } from '../../../../src/games/davinci/engine/record.js';
import { gameRecordSchema } from '../../../../src/games/davinci/engine/record-schema.js';
import { range } from '../../../../src/util/lists.js';
import { checkLegalMoves } from './checks.js';
import { after, allTiles, dealt, draw, guess, messyGame, moverView, nameOf, stop } from './helpers.js';

const json = <T>(value: T): T => JSON.parse(JSON.stringify(value));

function forGames(numRuns: number, check: (states: Game[]) => void) {
  fc.assert(
    fc.property(fc.nat(), (seed) => check(messyGame(seed))),
    { seed: 1, numRuns },
  );
}

describe('in any game', () => {
  test('every tile is accounted for, and every row ascends', () => {
    forGames(40, (states) => {
      for (const game of states) {
        const { rows, jokers, pile, aside } = moverView(game);
        const own = rows.map((_, seat) => viewOf(game, seat).rows[seat]);
        const drawn = [...own.flat(), ...(aside ? [aside] : [])].map(nameOf);
        const left = allTiles(jokers).filter((name) => !drawn.includes(name));
        const count = (letter: string) => left.filter((name) => name[0] === letter).length;
        expect([count('B'), count('W'), drawn.length]).toEqual([pile.black, pile.white, new Set(drawn).size]);
        const numbers = own.map((row) => row.filter(({ face }) => face !== 'joker').map(nameOf));
        expect(numbers).toEqual(numbers.map((row) => allTiles(false).filter((name) => row.includes(name))));
      }
    });
  });

  test('games, views and records survive JSON, and a record restores its game', () => {
    forGames(20, (states) => {
      for (const game of states.filter((_, step) => step % 7 === (states.length - 1) % 7)) {
        expect(json(game)).toStrictEqual(game);
        expect(viewOf(json(game), 0)).toStrictEqual(json(viewOf(game, 0)));
        expect(restore(gameRecordSchema.parse(json(recordOf(game))))).toStrictEqual(game);
      }
    });
  });

  test('play takes exactly the legal moves, and leaves its game as it was', () => {
    const tries: Move[] = [
      stop,
      draw('black'),
      draw('white'),
      ...range(7).flatMap((position): Move[] => [
        { type: 'place', position },
        { type: 'reveal', position },
        ...range(3).map((seat) => guess(seat, position, position % 2 ? 'joker' : 3)),
      ]),
    ];
    forGames(6, (states) => {
      for (const game of states.filter((_, step) => step % 3 === 0)) checkLegalMoves(game, tries);
    });
  });

  test('the replay shows the rows as each turn left them', () => {
    forGames(40, (states) => {
      const end = states[states.length - 1];
      const turns = replay(end);
      expect(turns.flatMap(({ events }) => events)).toEqual(viewOf(end, null).history);
      for (const { turn, seat, rows } of turns) {
        const next = states.find((game) => viewOf(game, null).turn > turn) ?? end;
        expect(rows).toEqual(rows.map((_, owner) => viewOf(next, owner).rows[owner]));
        expect(seat).toBe(states.map(moverView).find((view) => view.turn === turn)?.toMove);
      }
      const guesses = viewOf(end, null).history.filter(({ type }) => type === 'guess');
      expect(reviewGame(end).players.reduce((sum, player) => sum + player.guesses, 0)).toBe(guesses.length);
    });
  });
});

describe('a record', () => {
  const record = recordOf(after(dealt(['B1 B4 W7 W10', 'B0 W3 B8 W11'], 'B7'), draw('black'), guess(1, 0, 0), stop));

  test('keeps its stored form', () => {
    expect(record).toEqual({
      jokers: false,
      first: 0,
      rows: [
        ['B1', 'B4', 'W7', 'W10'],
        ['B0', 'W3', 'B8', 'W11'],
      ],
      pile: 'B7 W0 W1 B2 W2 B3 W4 B5 W5 B6 W6 W8 B9 W9 B10 B11'.split(' '),
      log: [['draw', 'black'], ['guess', 1, 0, 0], ['stop']],
    });
  });

  test.each([
    [{ pile: record.pile.slice(1) }, /every tile exactly once/],
    [{ pile: record.pile.with(0, 'B1') }, /every tile exactly once/],
    [{ rows: [record.rows[0].toReversed(), record.rows[1]] }, /ascending/],
    [{ first: 2 }, /first seat/],
    [{ log: [['stop']] }, /Step 0 .* must draw/],
    [{ log: [['timeout']] }, /pick is missing/],
    [{ log: [['timeout', 2]] }, /not on offer/],
    [{ log: [['leave', 1, 0]] }, /left over/],
  ])('that is impossible is refused without naming a tile (%#)', (change, cause) => {
    const restoring = () => restore(gameRecordSchema.parse({ ...record, ...change }));
    expect(restoring).toThrow(cause);
    expect(restoring).not.toThrow(/[BW]\d/);
  });
});

describe('the review', () => {
  const start = dealt(['B1 B4 W7 W10', 'B0 W0 B8 W11'], 'B7 W4 B2 W5 B3');
  const game = after(
    start,
    ...[draw('black'), guess(1, 1, 0), stop],
    ...[draw('white'), guess(0, 0, 0)],
    ...[draw('black'), guess(1, 3, 2)],
    ...[draw('white'), guess(0, 0, 0)],
    ...[draw('black'), guess(1, 0, 0), guess(1, 5, 11), guess(1, 4, 8)],
  );

  test('finds the tile passed over, the guesses that could not be right and the luckiest hit', () => {
    const [first, second] = reviewGame(game).players;
    expect(first).toEqual({
      guesses: 5,
      hits: 4,
      passedOver: [{ turn: 1, seat: 1, position: 0, color: 'black', face: 0 }],
      impossible: [{ turn: 3, seat: 1, position: 3, color: 'black', face: 2, reason: { type: 'aside' } }],
      luckiest: { turn: 1, seat: 1, position: 1, color: 'white', face: 0, probability: expect.any(Number) },
    });
    expect(second).toMatchObject({ guesses: 2, hits: 0, impossible: [{ reason: { type: 'held' } }, { turn: 4 }] });
    expect(second).not.toHaveProperty('luckiest');
  });

  test('waits for the end of the game', () => {
    expect(() => reviewGame(start)).toThrow(/not over/);
    expect(() => replay(start)).toThrow(/not over/);
  });
});
