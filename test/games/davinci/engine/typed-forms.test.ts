import { expect, test } from 'vitest';
import { formatPosition, parsePosition, viewOf } from '../../../../src/games/davinci/engine/index.js';
import { range } from '../../../../src/util/lists.js';
import { below, pick, seededRandom } from '../../../../src/util/random.js';
import { refusal } from '../../../support/typing.js';
import { messyGame } from './helpers.js';

const tables = range(12).flatMap((seed) =>
  messyGame(seed)
    .slice(0, -1)
    .filter((_, index) => index % 9 === 0)
    .map((game, index) => ({ text: formatPosition(viewOf(game, index % 4 ? 0 : null)), jokers: seed % 2 === 1 })),
);

const eachRow = (change) => (text) => text.split(' / ').map(change).join(' / ');

/** Each rewrites a table of the notation. */
const FORMS = [
  (text) => text,
  (text) => text.replace(/([BW])(\d+|J|\?)/g, '$2$1'),
  (text) => text.replace(/\+(\S+)/, '$1+').replace(/(\S+)!/g, '!$1'),
  (text) => text.replace(/([BW])J(?= |$)/g, '$1-'),
  (text) => text.replace(/([BW])\?-/g, '$1-'),
  (text) => text.replaceAll('?', '*'),
  (text) => text.replaceAll(' / ', ' | '),
  (text) => text.replaceAll(' ', ''),
  eachRow((row) => row.replace(/ (?!\+)/g, ' < ')),
  eachRow((row) => row.replaceAll(' ', ', ')),
];

/** These change how a text looks, and nothing of its grammar. */
const DRESSINGS = [
  (text) => text,
  (text) => text.replaceAll(' / ', '\n'),
  (text) => text.replaceAll('B', '🔳').replaceAll('W', '⚪').replaceAll('/', ';'),
  (text) => text.replaceAll('B', '黒').replaceAll('W', '白').replaceAll('J', 'ジョーカー'),
  (text) => text.replaceAll('B', 'black').replaceAll('W', 'white').replaceAll(' / ', '\r\n\r\n'),
  (text) => eachRow((row, seat) => `Player ${seat + 1}: ${row}`)(text).replaceAll(' / ', '\n'),
  (text) => eachRow((row, seat) => `${seat + 1}. ${row}`)(text).replaceAll(' / ', '\n'),
  (text) => eachRow((row, seat) => `${['Ann', 'Bob', 'Cy', 'Dee', 'Ed'][seat]}:\n${row}`)(text),
];

/** The tables that the reader gives or asks about, in the notation. */
function readingsOf(text: string, jokers: boolean) {
  const { read, readings = [] } = refusal((typed) => parsePosition(typed, { jokers }), text);
  return { read: read && formatPosition(read), asked: readings.map(formatPosition) };
}

test('a table in any form is read as it was meant, or the question offers it', () => {
  const met = { read: 0, asked: 0 };
  for (const [index, { text, jokers }] of tables.entries()) {
    for (const [number, form] of FORMS.entries()) {
      const typed = DRESSINGS[(index + number) % DRESSINGS.length](form(text));
      const { read, asked } = readingsOf(typed, jokers);
      expect(read ? [read] : asked, typed).toContain(formatPosition(parsePosition(text, { jokers })));
      met[read ? 'read' : 'asked']++;
    }
  }
  expect(met.read).toBeGreaterThan(3 * met.asked);
  expect(met.asked).toBeGreaterThan(50);
});

const FACE = String.raw`(?:\d+(?!\d)|[J?*])`;
const MISSES = String.raw`(?: *- *(?:\d+(?!\d)|[J*]))*`;
const SPACE = '[ ,<]*';
/** Every way in which a tile may begin a text. A mark must touch its tile, or stand on its usual side. */
const TILE_PATTERNS = [
  `(?<color>[BW])${SPACE}(?<face>${FACE})`,
  `(?<face>${FACE})[ <]*(?<color>[BW])`,
  `(?<color>[BW]) *- *(?<face>${FACE})`,
  String.raw`(?<color>[BW])(?= *- *[\dJ*])`,
  '(?<color>[BW])(?<face>-)',
  '(?<face>-)(?<color>[BW])',
].flatMap((core) =>
  ['', '(?:!|\\+[ <]*){1,2}'].flatMap((before) =>
    [MISSES, ...['[ <]*!', '\\+'].flatMap((mark) => [MISSES + mark, mark + MISSES])].map(
      (after) => new RegExp(`^(?<before>${before})${core}(?<after>${after})`),
    ),
  ),
);

/** What a text may plainly mean, in the notation. It tries every cut into tiles, and shares no code with the reader. */
function meaningsOf(text: string, asterisk: string): string[] {
  const [parting] = /^[ ,<|/]*(?:-[ ,<|/]*)?/.exec(text);
  if (parting === text) return [''];
  const joints = parting.includes('/') ? [' / '] : /[|,-]/.test(parting) ? [' / ', ' '] : [' '];
  const rests = new Set([text.slice(parting.length), text.replace(/^[ ,<|/]*/, '')]);
  const meanings = [...rests].flatMap((rest) => {
    const matches = new Map(
      TILE_PATTERNS.flatMap((pattern) => [pattern.exec(rest)]).map((it) => [JSON.stringify(it?.groups), it]),
    );
    return [...matches.values()]
      .filter(Boolean)
      .flatMap(({ 0: whole, groups: { before, color, face = '?', after } }) => {
        const misses = after.replace(/[ <!+]/g, '').replaceAll('*', 'J');
        const marks = before + after;
        const tile = `${marks.includes('+') ? '+' : ''}${color}${{ '-': 'J', '*': asterisk }[face] ?? face}${marks.includes('!') ? '!' : ''}${misses}`;
        return meaningsOf(rest.slice(whole.length), asterisk).flatMap((more) =>
          joints.map((joint) => joint + tile + more),
        );
      });
  });
  return [...new Set(meanings)];
}

test('with one mark deleted, doubled or swapped, a table is refused, asked about, or read as it now stands', () => {
  const random = seededRandom(20);
  const met = { refused: 0, asked: 0, same: 0, changed: 0 };
  const short = tables.filter(({ text }) => text.length < 60);
  for (const _ of range(900)) {
    const { text, jokers } = pick(short, random);
    const marks = [...pick(FORMS.slice(0, -1), random)(text)];
    const at = below(marks.length - 1, random);
    const slip = pick([[marks[at + 1]], [marks[at], marks[at], marks[at + 1]], [marks[at + 1], marks[at]]], random);
    const typed = marks.toSpliced(at, 2, ...slip).join('');
    const { read, asked } = readingsOf(pick(DRESSINGS.slice(0, 4), random)(typed), jokers);
    if (read) {
      const meanings = ['?', 'J'].flatMap((asterisk) => meaningsOf(typed, asterisk));
      expect(
        meanings.map((meaning) => readingsOf(meaning, jokers).read),
        typed,
      ).toContain(read);
    }
    met[read ? (read === text ? 'same' : 'changed') : asked.length > 0 ? 'asked' : 'refused']++;
  }
  expect(Math.min(...Object.values(met))).toBeGreaterThan(20);
});
