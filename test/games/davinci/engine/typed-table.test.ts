import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatPosition, parsePosition, tileOdds, viewOf, whyNot } from '../../../../src/games/davinci/engine/index.js';
import { parseFace } from '../../../../src/games/davinci/engine/typed-table.js';
import { range } from '../../../../src/util/lists.js';
import { jumbles, RETYPINGS, refusal } from '../../../support/typing.js';
import { messyGame, position } from './helpers.js';
import { listWorlds, sharesBy } from './reference.js';

const KNOWN = 'B1 B4 W7 W10 +B6 / B? W? B? W?';

describe('a typed table', () => {
  test('is read as rows, with the drawn tile aside', () => {
    expect(parsePosition(KNOWN)).toEqual(position(['B1 B4 W7 W10', 'B? W? B? W?'], { aside: 'B6@1' }));
    expect(tileOdds(parsePosition(KNOWN)).worlds).toBe(312);
  });

  test.each([
    'b1b4w7w10+b6/b?w?b?w?',
    'B1-B4-W7-W10; +B6; B?-W?-B?-W?',
    'black 1, black 4, white 7, white 10, + black 6\nblack ? white ? black ? white ?',
    '1B 4B 7W 10W +6B / ?B ?W ?B ?W',
    '1 negro, 4 negro, 7 blanco, 10 blanco, + 6 negro; ? negro, ? blanco, ? negro, ? blanco',
    'Me: B1 B4 W7 W10 Drawn: B6 Opponent: B? W? B? W?',
    'Player 2:\nB? W? B? W?\nMe:\nB1 B4 W7 W10 + B6',
    '1. B1 B4 W7 W10 +B6\n2) B? W? B? W?',
    '- [B1 B4 W7 W10 +B6]\n- [B? W? B? W?]',
    '*B1* __B4__ ~~W7~~ W**10** `+B6`\n-# B? W? B? W?',
    '| B1 | B4 | W7 | W10 | +B6 |\n| B? | W? | B? | W? |',
    '* B1 B4 W7 W10 +B6\n* B? W? B? W?',
    '[B1] [B4] [W7] [W10] [+B6]\n---\n(B?)(W?)(B?)(W?)',
    '[B1 B4 W7 W10 +B6], [B? W? B? W?]',
    'black-1 black-4 white-7 white-10 +black-6 / black-? white-? black-? white-?',
    'B1 B4 W7 W10 +B6 || B? W? B? W?',
    'B1 B4 W7 W10 +B6, B? W? B? W?',
    'B1 B4, W7 W10 +B6 / B? W?, B? W?',
    'B1 B4 - W7 W10 +B6\nB? W? B? W?',
    'B1-B4-W7-W10+B6-/-B?-W?-B?-W?',
    'B1 B4 W7 W10 +B6 - / - B? W? B? W?',
    '- B1 B4 W7 W10 +B6 / B? W? B? W?',
    'B1 B4 W7 W10 (+B6) / B? W? B? W?',
    'B(1) B(4) W(7) W(10) +B(6) / B(?) W(?) B(?) W(?)',
    '"B1" "B4" “W7” “W10” "+B6" / "B?" "W?" "B?" "W?"',
    'B1 -> B4 => W7 W10 +B6 / B? • W? • B? • W?',
    'My tiles: B1 B4 W7 W10 +B6\nOpponent’s tiles: B? W? B? W?',
    '🔳1 🔳4 ⚪7 ⚪🔟 +⚫6 / ⚫❓ ⚪? ⚫? ⚪?',
  ])('%j is the same', (text) => expect(formatPosition(parsePosition(text))).toBe(KNOWN));

  test.each([
    ['B1 B4 B6+ W7 W10 / B? W? B? W?', KNOWN, 312],
    ['B1 !B4 W7 W10 / B? W? B? W?', 'B1 B4! W7 W10 / B? W? B? W?', 384],
    ['B1 B4 W7 W10 / B? W? B3 W? | W5 B? W8 B?', 'B1 B4 W7 W10 / B? W? B3 W? / W5 B? W8 B?', 180],
    ['B2 < W4 < B9 < W10 / B? < W? < B3 < W?', 'B2 W4 B9 W10 / B? W? B3 W?', 35],
    ['1B 4B 7W 10W +6B / B? W? B? W?', KNOWN, 312],
    ['B1 B- W7 W10 / B? W?', 'B1 BJ W7 W10 / B? W?', 50],
    ['B9 W? B10 / W10 B? W?', 'B9 W? B10 / W10 B? W?', 1],
    ['b1b4!w7+b6/b?w?-3-5b9', 'B1 B4! W7 +B6 / B? W?-3-5 B9', 17],
    ['B1 (B4!) W7 +B6 / B? W?(-3, -5) B9', 'B1 B4! W7 +B6 / B? W?-3-5 B9', 17],
    ['B1 B4 / B* B* W*', 'B1 B4 / B? B? W?', 168],
  ])('%j is %j', (text, table, worlds) => {
    const read = parsePosition(text);
    expect([formatPosition(read), tileOdds(read).worlds, listWorlds(read).length]).toEqual([table, worlds, worlds]);
  });

  test('may be an onlooker’s', () => {
    const table = parsePosition('B9 W? B10 / W10 B? W?');
    expect(table).toEqual(position(['B9! W? B10!', 'W10! B? W?'], { seat: null }));
    expect(tileOdds(table).odds.flat(2)).toEqual([9, 11, 11].map((face) => ({ face, probability: 1 })));
  });

  test('may have all 13 tiles of a colour, with jokers', () => {
    const text = 'B0 B2 W3 B4 B6 W8 B9 B11 / B? B? W? B? B? B? W? B? B?';
    expect(tileOdds(parsePosition(text, { jokers: true })).worlds).toBe(25);
  });

  test.each([
    ['B1 B4 W7 W10 / B? W-3 B? W?', 'W-3', ['B1 B4 W7 W10 / B? W3 B? W?', 'B1 B4 W7 W10 / B? W?-3 B? W?']],
    ['B1 B4 W7 W10 / B* W* B5 W6', 'B*', ['B1 B4 W7 W10 / B? W? B5 W6', 'B1 B4 W7 W10 / BJ WJ B5 W6']],
    ['B1 B4 / B*,W*,B5', 'B*', ['B1 B4 / B? W? B5', 'B1 B4 / BJ WJ B5']],
    ['B1 B4 B6 + W7 W10 / W?', '+', ['B1 B4 B6 W10 +W7 / W?', 'B1 B4 W7 W10 +B6 / W?']],
    ['B1!B4 W7 / W?', '!', ['B1! B4 W7 / W?', 'B1 B4! W7 / W?']],
    ['B1 / B? W? B?, W? B? W?', ',', ['B1 / B? W? B? / W? B? W?', 'B1 / B? W? B? W? B? W?']],
    ['B1 / B? ! B4', '!', ['B1 / B? B4']],
    ['Me: B1 B4 / Pile: B? W?', 'Pile', ['B1 B4 / B? W?']],
  ])('%j raises a question', (text, at, tables) => {
    const fault = refusal(parsePosition, text);
    expect([fault.type, fault.at, fault.readings.map(formatPosition)]).toEqual(['ambiguous', at, tables]);
  });

  test('has open tiles and misses', () => {
    expect(parsePosition('B4! W5-2 / B?-3,-5 W8 W? - 9, 11')).toEqual(position(['B4! W5-2', 'B?-3-5 W8! W?-9-11']));
  });

  test('keeps the jokers that stand as dashes on both sides of a slash', () => {
    expect(formatPosition(parsePosition('1B W- / -B ?W'))).toBe('B1 WJ / BJ W?');
  });

  test('has jokers if it shows one, unless the caller says otherwise', () => {
    expect(parsePosition('B1 BJ / W?').jokers).toBe(true);
    expect(parsePosition('B1 / W?-J').jokers).toBe(true);
    expect(parsePosition('B1 / W?', { jokers: true }).jokers).toBe(true);
    expect(refusal((text) => parsePosition(text, { jokers: false }), 'B1 BJ / W?')).toEqual({
      type: 'jokers-off',
      at: 'BJ',
    });
  });

  test.each([
    ['B1 B4', { type: 'row-count', given: 1 }],
    ['B1/B2/B3/B4/B5', { type: 'row-count', given: 5, at: 'B5' }],
    ['B1 4 / W?', { type: 'no-color', at: '4' }],
    ['B1 / B W?', { type: 'no-face', at: 'B' }],
    ['B1 / R4', { type: 'not-a-tile', at: 'R' }],
    ['B1 + / W?', { type: 'stray-mark', at: '+' }],
    ['! B1 B4 / W?', { type: 'stray-mark', at: '!' }],
    ['B1, !, B4 / W?', { type: 'stray-mark', at: '!' }],
    ['B1B4+!W7/W?', { type: 'stray-mark', at: '!' }],
    ['1B / ?B-3 B 6W', { type: 'no-face', at: 'B' }],
    ['B1!! / W?', { type: 'stray-mark', at: '!' }],
    ['B1 B4 (B6) / W?', { type: 'stray-mark', at: '(' }],
    ['B1 / B? > W?', { type: 'stray-mark', at: '>' }],
    ['B1 / B? _ W?', { type: 'stray-mark', at: '_' }],
    ['B1 / B? … W?', { type: 'stray-mark', at: '…' }],
    ['B1 / * W* W*', { type: 'stray-mark', at: '*' }],
    ['B1 / B?- W?', { type: 'stray-mark', at: '-' }],
    ['B1*,B4* / W?', { type: 'stray-mark', at: '*' }],
    ['B1 / B? W? \\ B? W?', { type: 'stray-mark', at: '\\' }],
    ['B1 / W?-3 5 B7', { type: 'no-color', at: '5' }],
    ['4 B7 W / W?', { type: 'no-color', at: '4' }],
    ['B1 B4? W7 / W?', { type: 'no-color', at: '?' }],
    ['Me: B1 / Me: W?', { type: 'stray-mark', at: 'Me' }],
    ['B1 B4 / Bob:', { type: 'not-a-tile', at: 'Bob' }],
    ['B? W? / B1 B4', { type: 'own-tile-hidden', at: 'B?' }],
    ['B1 W? +B6 / W?', { type: 'own-tile-hidden', at: 'W?' }],
    ['B1 B4 / W-1 B? / W9 B5', { type: 'out-of-order', at: 'B5' }],
    ['b'.repeat(4000), { type: 'no-face', at: 'b' }],
    ['B1 '.repeat(1400), { type: 'too-long', most: 4000 }],
    ['B12 / W?', { type: 'unknown-face', at: 'B12' }],
    ['B1 / W?-35', { type: 'unknown-face', at: '35' }],
    ['B1 W? / W3', { type: 'own-tile-hidden', at: 'W?' }],
    ['B1 / W?!', { type: 'open-without-face', at: 'W?!' }],
    ['B1-1 / W?', { type: 'missed-own-face' }],
    ['B1 +B2 +B3 / W?', { type: 'second-drawn-tile', at: '+B3' }],
    ['B1 +B2! / W?', { type: 'drawn-tile-marked' }],
    ['B1 +b2 / W? B2', { type: 'tile-twice', at: 'B2' }],
    ['W1 B1 / W?', { type: 'out-of-order', at: 'B1' }],
    [`B1 / ${'B? '.repeat(12)}`, { type: 'too-many-of-color', color: 'black', most: 12 }],
    [`B1 / ${'B? W? '.repeat(7)}`, { type: 'row-too-long', most: 13 }],
  ])('%j is refused', (text, why) => expect(refusal(parsePosition, text)).toMatchObject(why));

  test('is read back as it was written, however it is typed, with the odds of the game', () => {
    const views = range(12).flatMap((seed) =>
      messyGame(seed)
        .slice(0, -1)
        .map((game) => viewOf(game, seed % 2)),
    );
    for (const [index, view] of views.filter((_, index) => index % 3 === 0).entries()) {
      const text = formatPosition(view);
      const read = parsePosition(RETYPINGS[index % RETYPINGS.length](text), { jokers: view.jokers });
      expect(formatPosition(read)).toBe(text);
      expect(parsePosition(text, { jokers: view.jokers })).toEqual(read);
      const { odds } = tileOdds(view);
      if (!view.jokers) expect(tileOdds(read).odds).toEqual([...odds.slice(view.seat), ...odds.slice(0, view.seat)]);
    }
  });

  test('an onlooker’s is read back too, with players who are out', () => {
    const views = range(6).flatMap((seed) => messyGame(seed, 4, false).map((game) => viewOf(game, null)));
    const running = views.filter(({ phase }, index) => phase !== 'over' && index % 4 === 0);
    expect(running.some(({ out }) => out.length > 0)).toBe(true);
    for (const view of running) expect(tileOdds(parsePosition(formatPosition(view)))).toEqual(tileOdds(view));
  });

  test('any text is read or refused, and what is read is a valid position', () => {
    let read = 0;
    const pieces = ['B1', 'W5', 'B9', 'B?', 'W?', ' / W?', 'BJ', 'b', '?', '!', '+', '-3', '-j', '12', '⚪', 'joker'];
    fc.assert(
      fc.property(jumbles(pieces), fc.constantFrom('', 'B0 / ', 'B0 / W? '), (jumble, start) => {
        refusal(parseFace, jumble);
        const table = refusal(parsePosition, start + jumble).read;
        if (!table) return;
        expect(parsePosition(formatPosition(table))).toEqual(table);
        expect(tileOdds(table).odds).toHaveLength(table.rows.length);
        read++;
      }),
      { seed: 12, numRuns: 1500 },
    );
    expect(read).toBeGreaterThan(100);
  });
});

test('a typed number', () => {
  expect(['||5||', '**１１**', '٧', ':keycap_ten:', 'Joker', '-', '*'].map(parseFace)).toEqual([
    5,
    11,
    7,
    10,
    'joker',
    'joker',
    'joker',
  ]);
  for (const text of ['12', '-1', '1.5', '.5', '1 1', '']) expect(refusal(parseFace, text).type).toBe('unknown-face');
});

describe('jokers in a typed table', () => {
  test.each(['B1 W1 / B2 B? W? B5 W? W7', 'B1 W1 / B2 WJ B? B5 W? W7'])(
    '%s has the odds of all orders together',
    (text) => {
      const table = parsePosition(text, { jokers: true });
      // Each order of the last two tiles to come, with the others dealt.
      const drawn = range(6).flatMap((first) =>
        range(6).flatMap((second) => (first === second ? [] : [[first, second]])),
      );
      const worlds = drawn.flatMap((pair) => {
        const row = table.rows[1].map((tile, at) => ({ ...tile, since: pair.indexOf(at) + 1 }));
        const dealsJoker = row.some(({ face, since }) => face === 'joker' && since === 0);
        return dealsJoker ? [] : listWorlds({ ...table, rows: [table.rows[0], row] });
      });
      const { odds, worlds: count } = tileOdds(table);
      expect(count).toBe(sharesBy(worlds, String).size);
      odds[1].forEach((faces, at) => {
        const shares = sharesBy(worlds, (all) => all[1][at]);
        for (const { face, probability } of faces) expect(probability).toBeCloseTo(shares.get(face), 9);
      });
    },
  );

  test('a row that has not drawn holds none', () => {
    expect(whyNot(parsePosition(KNOWN, { jokers: true }), 1, 0).at(-1)).toEqual({
      face: 'joker',
      reason: { type: 'dealt' },
    });
  });
});
