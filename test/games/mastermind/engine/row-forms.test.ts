import { expect, test } from 'vitest';
import { readNotes } from '../../../../src/games/mastermind/engine/notes.js';
import { score } from '../../../../src/games/mastermind/engine/rules.js';
import { range } from '../../../../src/util/lists.js';
import { below, pick, seededRandom } from '../../../../src/util/random.js';
import { refusal } from '../../../support/typing.js';

// Random games are written in each form, as lists of marks, and read back. What a damaged row plainly means is worked
// out here by a pattern for its form, which shares nothing with the reader.

const GAMES = Number(process.env.GAMES ?? 250);

const DIGITS = [...'1234567890'];
const NAMES = 'blue green red yellow purple orange pink brown cyan grey white black'.split(' ');
const EMOJI = [...'🔵🟢🔴🟡🟣🟠🌸🟤💎🐘⚪⚫'];
const GUESSES = [
  { pegs: DIGITS, apart: '' },
  { pegs: DIGITS, apart: ' ' },
  { pegs: DIGITS, apart: ',' },
  { pegs: NAMES, apart: ' ' },
  { pegs: EMOJI, apart: '' },
  { pegs: EMOJI, apart: ' ' },
];

const times = (mark, count) => range(count).map(() => mark);
const between = (marks, gap) => marks.flatMap((mark, index) => (index > 0 && gap ? [gap, mark] : mark));

/** A reply as two counts. `plain` takes the counts in either order, and one alone. */
function counted(black: string, white: string, { inner = '', gap = '', labelFirst = false }) {
  const term = (count, label) => (labelFirst ? [label, inner, count] : [count, inner, label]).filter(Boolean);
  const pattern = (label) => term('(\\d)', `${label.replace('+', '\\+')}`).join(' *');
  return {
    write: (reply) => [...term(String(reply.black), black), gap, ...term(String(reply.white), white)].filter(Boolean),
    plain(text) {
      const [found, rest] = [{}, [text]];
      for (const [color, label] of Object.entries({ black, white })) {
        found[color] = Number(new RegExp(pattern(label)).exec(rest[0])?.[1] ?? 0);
        rest[0] = rest[0].replace(new RegExp(pattern(label)), '');
      }
      return /^[ ,]*$/.test(rest[0]) ? found : undefined;
    },
  };
}

function pictured(black: string, white: string, gap = '', none = 'none') {
  const count = (text, mark) => text.split(mark).length - 1;
  return {
    write: (reply) =>
      reply.black + reply.white ? between([...times(black, reply.black), ...times(white, reply.white)], gap) : [none],
    plain: (text) =>
      [black, white, none, ' '].reduce((rest, mark) => rest.replaceAll(mark, ''), text)
        ? undefined
        : { black: count(text, black), white: count(text, white) },
  };
}

const paired = (gap) => ({
  write: ({ black, white }) => between([String(black), String(white)], gap),
  plain(text) {
    const [, black, white = 0] = /^[ ,/]*(\d)[ ,/]*(\d)?[ ,/]*$/.exec(text) ?? [];
    return black && { black: Number(black), white: Number(white) };
  },
});

const REPLIES = [
  ...[' ', ',', '/'].map(paired),
  counted('b', 'w', {}),
  counted('A', 'B', {}),
  counted('R', 'W', {}),
  counted('S', 'B', { gap: ' ' }),
  counted('+', '-', { gap: ' ', labelFirst: true }),
  counted('+', '-', { gap: ' ' }),
  counted('bulls', 'cows', { inner: ' ', gap: ' ' }),
  counted('black', 'white', { inner: ' ', gap: ' ' }),
  counted('🔳', '⚪', { gap: ' ', labelFirst: true }),
  pictured('●', '○'),
  pictured('⚫', '⚪'),
  pictured('🔴', '⚪'),
  pictured('+', '-'),
  pictured('Fermi', 'Pico', ' ', 'Bagels'),
];
const LABELS = [() => '', (row) => `${row}. `, (row) => `${row}: `, (row) => `Guess ${row}: `, (row) => `#${row} `];
const BEFORE_REPLY = [' ', ' ', ' -> ', ' | ', ': ', '\n'];
const BETWEEN_ROWS = ['\n', '\r\n', '; ', ' / ', ' '];

function randomGame(random) {
  const [form, replies, label] = [pick(GUESSES, random), pick(REPLIES, random), pick(LABELS, random)];
  const [beforeReply, betweenRows] = [pick(BEFORE_REPLY, random), pick(BETWEEN_ROWS, random)];
  const set = form.pegs === DIGITS ? range(10) : pick([range(6), [0, 1, 2, 3, 10, 11], [0, 2, 4, 7, 8, 9]], random);
  const length = 3 + below(4, random);
  const code = () => range(length).map(() => pick(set, random));
  const secret = code();
  const rows = range(1 + below(5, random))
    .map(code)
    .map((guess) => ({ guess, ...score(secret, guess) }));
  const marks = rows.map((row) => ({
    guess: between(
      row.guess.map((color) => form.pegs[color]),
      form.apart,
    ),
    reply: replies.write(row),
  }));
  const write = (all) =>
    all.map((row, at) => label(at + 1) + row.guess.join('') + beforeReply + row.reply.join('')).join(betweenRows);
  const plainGuess = (damaged) => damaged.filter((mark) => mark !== form.apart).map((mark) => form.pegs.indexOf(mark));
  // Where pegs stand apart, and no separator or second row shows their number, damage may plainly change it.
  const known = form.apart && (beforeReply === ' ' || rows.length === 1) ? { pegs: length } : {};
  return { rows, marks, known, write, plainGuess, plainReply: replies.plain };
}

/** The rows of each reading, or nothing for a refusal or a question about a mark. */
const readingsOf = (text, known = {}) => refusal((it) => readNotes(it, known, {}), text).read?.map(({ rows }) => rows);

test('a game in any form is read as it was written, or is asked about', () => {
  const random = seededRandom(20);
  let asked = 0;
  for (const _ of range(GAMES)) {
    const { rows, marks, write } = randomGame(random);
    const text = write(marks);
    const result = refusal((it) => readNotes(it, {}, {}), text);
    if (result.read) expect(readingsOf(text), text).toContainEqual(rows);
    // Within a line, a dash between spaces is punctuation unless the text also has a plus.
    else expect(result.type, text).toMatch(/ - /.test(text) ? /unknown-mark|no-reply/ : /unknown-mark/);
    if (result.read?.length !== 1) asked++;
  }
  expect(asked).toBeLessThan(GAMES / 20);
});

const DAMAGES = [
  (marks, at) => marks.toSpliced(at, 1),
  (marks, at) => marks.toSpliced(at, 0, marks[at]),
  (marks, at) => (at > 0 ? marks.toSpliced(at - 1, 2, marks[at], marks[at - 1]) : marks),
];

test('with one mark deleted, doubled or swapped, it is refused, asked about, or read as it now stands', () => {
  const random = seededRandom(21);
  const [wrong, outcomes] = [[], { read: 0, unread: 0 }];
  for (const _ of range(GAMES)) {
    const { rows, marks, known, write, plainGuess, plainReply } = randomGame(random);
    for (const damage of DAMAGES) {
      const [row, part] = [below(rows.length, random), pick(['guess', 'reply'], random)];
      const damaged = { ...marks[row], [part]: damage(marks[row][part], below(marks[row][part].length, random)) };
      const text = write(marks.with(row, damaged));
      const readings = readingsOf(text, known);
      outcomes[readings?.length === 1 ? 'read' : 'unread']++;
      if (readings?.length !== 1) continue;
      const { black, white } = plainReply(damaged.reply.join('')) || rows[row];
      const expected = rows.with(row, { guess: plainGuess(damaged.guess), black, white });
      if (JSON.stringify(readings[0]) !== JSON.stringify(expected)) wrong.push([text, readings[0][row]]);
    }
  }
  expect(wrong.map((one) => JSON.stringify(one))).toEqual([]);
  expect(Math.min(outcomes.read, outcomes.unread)).toBeGreaterThan(GAMES / 2);
});
