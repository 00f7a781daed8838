import { describe, expect, test } from 'vitest';
import { exposure, possibleCodes, tileOdds, viewOf, whyNot } from '../../../../src/games/davinci/engine/index.js';
import { range } from '../../../../src/util/lists.js';
import { checkOdds, checkReasons, jokerCalibration, listablePositions } from './checks.js';
import { messyGame, position, tile } from './helpers.js';

const known = position(['B1 B4 W7 W10', 'B? W? B? W?'], { aside: 'B6' });
const played = listablePositions(range(30), 400);

describe('odds', () => {
  test('a table of two after the first draw has 312 worlds, with known odds', () => {
    const { worlds, odds } = tileOdds(known);
    expect(worlds).toBe(312);
    expect(odds[1][0]).toContainEqual({ face: 0, probability: 138 / 312 });
    expect(odds[1][0]).toContainEqual({ face: 2, probability: 78 / 312 });
    expect(odds[1][3]).toContainEqual({ face: 11, probability: 138 / 312 });
    expect(odds[1][3]).toContainEqual({ face: 9, probability: 76 / 312 });
    expect(odds[0]).toEqual([[], [], [], []]);
  });

  test('odds and codes equal plain enumeration, with and without jokers', () => {
    const kinds = new Set(played.map(({ jokers, rows, seat }) => `${jokers} ${rows.length} ${seat === null}`));
    expect(kinds.size).toBe(12);
    played.forEach(checkOdds);
  });

  test.each([
    ['two hidden jokers side by side', ['B1 W1', 'B?@2 W?@4 B?@6 W3!']],
    ['an open tile that joined beside a hidden joker', ['B1 W1', 'B2! W?@2 B3!@4 B?']],
    ['an open joker between hidden tiles', ['B1 W1', 'B?@6 WJ!@2 B?@4 W4!']],
    ['two rows that want one joker', ['B1 W1', 'B0! B?@2 W0!', 'B?@3 W2!']],
  ])('weighs %s', (_, rows) => checkOdds(position(rows, { jokers: true })));

  test('tiles given p% are jokers p% of the time', () => {
    for (const { found, deviations } of jokerCalibration(2000)) {
      expect(found).toBeGreaterThan(10);
      expect(Math.abs(deviations)).toBeLessThan(3.5);
    }
  });

  test('a position that cannot occur has no worlds', () => {
    const impossible = position(['B0 W5', 'B? W0!']);
    expect(tileOdds(impossible)).toEqual({
      worlds: 0,
      odds: [
        [[], []],
        [[], []],
      ],
    });
    expect(possibleCodes(impossible, 1, 5)).toEqual({ count: 0, codes: [] });
  });

  test('all 26 tiles unseen in four rows', () => {
    const row = (length: number, colors: string) =>
      range(length)
        .map((at) => `${colors[at % 2]}?@${at + 1}`)
        .join(' ');
    const full = position([row(7, 'BW'), row(7, 'WB'), row(6, 'BW'), row(6, 'WB')], { jokers: true, seat: null });
    const zeros = tileOdds(full)
      .odds.flat(2)
      .filter(({ face }) => face === 0);
    expect(zeros.reduce((sum, { probability }) => sum + probability, 0)).toBeCloseTo(2, 9);
  });

  test('a limit cuts the list of codes but not their count', () => {
    const { count, codes } = possibleCodes(known, 1, 3);
    expect([count, codes.length]).toEqual([312, 3]);
  });

  test.each([
    [undefined, /Expected a position/],
    [{ ...known, jokers: undefined }, /jokers/],
    [{ ...known, seat: 2 }, /Seats go from 0 to 1/],
    [{ ...known, rows: [known.rows[0]] }, /2 to 4/],
    [{ ...known, rows: [known.rows[0], [null]] }, /not a tile/],
    [{ ...known, aside: { ...tile('B6'), color: 'red' } }, /color/],
    [{ ...known, aside: { ...tile('B6'), since: -1 } }, /since/],
    [{ ...known, aside: { ...tile('B6'), misses: undefined } }, /misses/],
    [position(['B12', 'B?']), /0 to 11/],
    [position(['BJ@1', 'B?']), /jokers are off/],
    [position(['BJ', 'B?'], { jokers: true }), /dealt/],
    [position(['B1', 'B?!']), /open and needs a face/],
    [position(['B?', 'B?']), /viewer's and needs a face/],
    [position(['B1', 'B1!']), /twice/],
    [position(['W1 B1', 'B?']), /out of order/],
    [position(['B1', Array(12).fill('B?').join(' ')]), /more black tiles/],
  ])('refuses bad position %#', (bad, cause) => expect(() => tileOdds(bad as never)).toThrow(cause));

  test('refuses a bad seat, tile or limit', () => {
    expect(() => possibleCodes(known, 2, 5)).toThrow(/Seats go/);
    expect(() => possibleCodes(known, 1, -1)).toThrow(/limit/);
    expect(() => whyNot(known, 1, -1)).toThrow(/no tile at position -1/);
    expect(() => whyNot(known, 0, 0)).toThrow(/can see/);
  });
});

describe('reasons', () => {
  test('each ruled-out face gets the simplest true reason', () => {
    const met = new Set(played.filter((_, index) => index % 2 === 0).flatMap(checkReasons));
    expect([...met].sort()).toEqual(['aside', 'dealt', 'held', 'missed', 'needed', 'open', 'order']);
  });

  test('another row needs it', () => {
    const table = position(['W9', 'B? W1!', 'B? W0!']);
    expect(whyNot(table, 1, 0)[0]).toEqual({ face: 0, reason: { type: 'needed' } });
  });
});

describe('exposure', () => {
  test('a tile between open ones, and one that is not the likeliest', () => {
    expect(exposure(position(['B3! W3 B4! B11', 'B?-5 W?']))).toEqual([
      { position: 1, faces: 1, chance: 1, likeliest: true },
      { position: 3, faces: 7, chance: expect.any(Number), likeliest: false },
    ]);
    expect(exposure(position(['W0 B11!', 'B1! W?']))[0].likeliest).toBe(true);
    expect(exposure(position(['W5 B11!', 'B1! W?']))[0].likeliest).toBe(false);
  });

  test("equals a spectator's odds of the true faces", () => {
    for (const game of range(6).flatMap((seed) => messyGame(seed).slice(0, -1))) {
      const view = viewOf(game, 0);
      const odds = tileOdds(viewOf(game, null)).odds[0];
      const expected = view.rows[0].flatMap(({ open, face }, position) => {
        const chance = odds[position].find((it) => it.face === face)?.probability;
        return open ? [] : [{ position, faces: odds[position].length, chance }];
      });
      expect(exposure(view)).toMatchObject(expected);
      expect(exposure(viewOf(game, null))).toEqual([]);
    }
  });
});
