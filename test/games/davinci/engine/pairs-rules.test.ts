import { describe, expect, test } from 'vitest';
import {
  type Game,
  leave,
  newGame,
  play,
  replay,
  reviewGame,
  tileOdds,
  timeOut,
  viewOf,
} from '../../../../src/games/davinci/engine/index.js';
import { recordOf, restore } from '../../../../src/games/davinci/engine/record.js';
import { gameRecordSchema } from '../../../../src/games/davinci/engine/record-schema.js';
import { range } from '../../../../src/util/lists.js';
import { seededRandom } from '../../../../src/util/random.js';
import { checkLegalMoves } from './checks.js';
import { after, allTiles, draw, guess, nameOf, rowText, stop } from './helpers.js';
import { dealtPairs, messyPairs, PAIRS, stake, toss } from './pairs-helpers.js';

const json = <T>(value: T): T => JSON.parse(JSON.stringify(value));
const first = () => 0;
const table = (game: Game) => viewOf(game, null);

const start = dealtPairs(['B0 W1 B4 W5 B8 W9', 'W0 B1 W4 B5 W8 B9', 'B2 W3 B6 W7 B10 W11', 'W2 B3 W6 B7 W10 B11']);
const staked = after(start, toss(2), stake(1));
const hitsOn = (seat: number) => viewOf(start, seat).rows[seat].map(({ face = 0 }, at) => guess(seat, at, face));

describe('a game in pairs', () => {
  test('deals all tiles, six each, and anyone may have the first turn', () => {
    const games = range(20).map((seed) => newGame(PAIRS, seededRandom(seed)));
    for (const game of games) {
      const rows = range(4).map((seat) => viewOf(game, seat).rows[seat].map(nameOf));
      expect(rows.map((row) => row.length)).toEqual([6, 6, 6, 6]);
      expect(rows.flat().sort()).toEqual(allTiles(false).sort());
      const { mover, toMove, phase, pile } = table(game);
      expect([toMove, phase, pile]).toEqual([(mover + 2) % 4, 'toss', { black: 0, white: 0 }]);
    }
    expect(new Set(games.map((game) => table(game).mover)).size).toBe(4);
    expect(table(start).sides).toEqual([
      [0, 2],
      [1, 3],
    ]);
  });

  test('shows a tossed number to the mover alone, for good, and to everyone which tile it is', () => {
    const later = after(staked, guess(1, 0, 3), toss(0), stake(0), guess(0, 0, 1));
    for (const game of [after(start, toss(2)), later]) {
      expect(rowText(game, 2, 0)).toBe('B? W? B6 W? B? W?');
      for (const viewer of [1, 3, null]) expect(rowText(game, 2, viewer)).toBe('B? W? B? W? B? W?');
      for (const viewer of [0, 1, 2, 3, null]) {
        expect(viewOf(game, viewer).rows[2][2]).toMatchObject({ tossed: true, open: false });
      }
    }
    expect(table(staked).history).toEqual([
      { type: 'toss', seat: 2, turn: 1, position: 2, color: 'black' },
      { type: 'stake', seat: 0, turn: 1, position: 1, color: 'white' },
    ]);
  });

  test('opens the stake after a miss, and keeps it hidden after a stop', () => {
    expect(table(staked)).toMatchObject({ phase: 'guess', toMove: 0, stake: { seat: 0, position: 1 } });
    const missed = after(staked, guess(1, 0, 0), guess(3, 0, 4));
    const stopped = after(staked, guess(1, 0, 0), stop);
    expect(rowText(missed, 0, null)).toBe('B? W1! B? W? B? W?');
    expect(table(missed).history.at(-1)).toMatchObject({ type: 'reveal', seat: 0, position: 1, face: 1 });
    expect(rowText(stopped, 0, null)).toBe('B? W? B? W? B? W?');
    for (const game of [missed, stopped]) {
      expect(table(game)).toMatchObject({ turn: 2, phase: 'toss', mover: 1, toMove: 3 });
      expect(table(game)).not.toHaveProperty('stake');
    }
  });

  test('skips an open row, which tosses nothing and still wins with its pair', () => {
    const skipped = after(staked, ...hitsOn(1), stop);
    expect(table(skipped)).toMatchObject({ out: [1], mover: 2, toMove: 0, phase: 'toss' });
    const alone = after(skipped, toss(0), stake(0), guess(3, 0, 2), stop);
    expect(table(alone)).toMatchObject({ mover: 3, toMove: 3, phase: 'stake' });
    const won = after(alone, stake(1), ...hitsOn(0), ...hitsOn(2));
    expect(table(won)).toMatchObject({ phase: 'over', winner: 3, winners: [1, 3] });
    expect(table(won)).not.toHaveProperty('stake');
  });

  test('has no toss once the partner has shown every hidden tile', () => {
    const exposed = after(staked, ...hitsOn(3).slice(1), stop, toss(0));
    const round = [stake(0), guess(0, 0, 0), stop, toss(1), stake(0), guess(1, 0, 0), stop];
    const again = after(
      exposed,
      ...round,
      toss(1),
      stake(0),
      guess(0, 1, 1),
      stop,
      toss(0),
      stake(2),
      guess(1, 1, 1),
      stop,
    );
    expect(table(again)).toMatchObject({ turn: 6, mover: 1, toMove: 1, phase: 'stake' });
  });

  test('is lost by a miss that opens the last tile of a pair', () => {
    const last = after(staked, ...hitsOn(3), ...hitsOn(1).slice(1), stop, stake(0), guess(0, 0, 7));
    expect(table(last)).toMatchObject({ phase: 'over', winners: [0, 2], out: [3, 1] });
  });

  const tossAgain = () => {
    const turn = (target: number) => [toss(0), stake(5), guess(target, 4, 0)];
    return after(staked, guess(1, 0, 3), ...turn(0), ...turn(1), ...turn(0), toss(2));
  };
  test.each([
    [() => newGame({ ...PAIRS, players: 3 }, first), /in pairs has 4 players, not 3/],
    [() => newGame({ ...PAIRS, jokers: true }, first), /in pairs has no jokers/],
    [() => newGame({ ...PAIRS, pairs: 'yes' as never }, first), /pairs must be true, false or absent/],
    [() => play(start, stake(0)), /Seat 2 must toss/],
    [() => play(start, draw('black')), /Seat 2 must toss/],
    [() => play(start, toss(6)), /no tile at position 6/],
    [() => after(start, toss(0), guess(1, 0, 0)), /Seat 0 must stake/],
    [() => play(staked, guess(2, 0, 2)), /its partner/],
    [() => play(staked, stop), /must guess/],
    [() => after(staked, guess(1, 0, 0), stop, toss(0), stake(0)), /already open/],
    [tossAgain, /already been tossed/],
    [() => leave(leave(start, 1, first), 1, first), /already left/],
    [() => tileOdds({ ...table(start), jokers: true }), /4 rows and no jokers/],
    [() => restore({ ...recordOf(start), pairs: undefined }), /dealt 3 numbers/],
    [() => restore({ ...recordOf(start), jokers: true }), /4 rows and no jokers/],
  ])('refuses what the rules forbid, and names the cause (%#)', (attempt, cause) => {
    expect(attempt).toThrow(cause);
  });
});

describe('the clock and leaving in pairs', () => {
  test('a late toss is made at random, and the mover keeps the turn', () => {
    const game = timeOut(start, () => 0.99);
    expect(table(game)).toMatchObject({ turn: 1, toMove: 0, phase: 'stake' });
    expect(rowText(game, 2, 0)).toBe('B? W? B? W? B? W11');
  });

  test('a late mover stakes at random and pays for a miss, but after a hit only stops', () => {
    expect(rowText(timeOut(after(start, toss(0)), first), 0, null)).toBe('B0! W? B? W? B? W?');
    expect(rowText(timeOut(staked, first), 0, null)).toBe('B? W1! B? W? B? W?');
    expect(rowText(timeOut(after(staked, guess(1, 0, 0)), first), 0, null)).toBe('B? W? B? W? B? W?');
  });

  test('a silent toss and a silent turn in a row are a leave, and the turn is left to whoever takes over', () => {
    const called = after(timeOut(start, first), stake(0), guess(1, 0, 3), toss(0), stake(0), guess(0, 1, 3), toss(1));
    const game = timeOut(called, first);
    expect(table(game)).toMatchObject({ left: [2], out: [], toMove: 2, phase: 'stake', rows: table(called).rows });
  });

  test.each([0, 1, 2])('the row of seat %d stays hidden when its player leaves, and the game goes on', (seat) => {
    const { history, ...now } = table(leave(staked, seat, first));
    expect(table(staked)).toMatchObject({ ...now, left: [] });
    expect([now.left, history.at(-1)]).toEqual([[seat], { type: 'leave', seat, turn: 1 }]);
  });

  test('a game that nobody plays still ends', () => {
    let game = start;
    for (let step = 0; step < 60 && table(game).phase !== 'over'; step++) game = timeOut(game, first);
    expect(table(game)).toMatchObject({ phase: 'over', winners: [1, 3] });
  });
});

describe('in any game in pairs', () => {
  const games = range(12).map(messyPairs);

  test('games and views survive JSON, and a record restores its game', () => {
    for (const game of games.flat().filter((_, step) => step % 9 === 0)) {
      expect(json(game)).toStrictEqual(game);
      expect(viewOf(json(game), 0)).toStrictEqual(json(viewOf(game, 0)));
      expect(restore(gameRecordSchema.parse(json(recordOf(game))))).toStrictEqual(game);
    }
  });

  test('play takes exactly the legal moves, and leaves its game as it was', () => {
    const tries = [
      stop,
      ...range(7).flatMap((at) => [toss(at), stake(at), ...range(4).map((seat) => guess(seat, at, 3))]),
    ];
    for (const game of games.flat().filter((_, step) => step % 7 === 0)) checkLegalMoves(game, tries);
  });

  test('the replay shows the mover of each turn, and the rows as it left them', () => {
    for (const states of games) {
      const end = states[states.length - 1];
      for (const { turn, seat, rows } of replay(end)) {
        const next = states.find((game) => table(game).turn > turn) ?? end;
        expect(rows).toEqual(range(4).map((owner) => viewOf(next, owner).rows[owner]));
        expect(seat).toBe(states.map(table).find((view) => view.turn === turn)?.mover);
      }
    }
  });
});

test('the review knows what a partner had tossed, and never offers a tile of the partner', () => {
  const end = after(staked, guess(1, 3, 6), toss(0), stake(0), ...hitsOn(0).toSpliced(1, 1), ...hitsOn(2));
  const { players } = reviewGame(end);
  expect(players[0].impossible).toMatchObject([{ face: 6, reason: { type: 'tossed' } }]);
  for (const states of range(4).map(messyPairs)) {
    reviewGame(states[states.length - 1]).players.forEach(({ passedOver }, seat) => {
      expect(passedOver.filter((tile) => tile.seat % 2 === seat % 2)).toEqual([]);
    });
  }
});
