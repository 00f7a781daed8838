import { expect, test } from 'vitest';
import { explainPosition, makePuzzle, parsePosition, tileOdds } from '../../../src/games/davinci/engine/index.js';
import { explainSolution } from '../../../src/games/davinci/engine/solution.js';
import { stepPage } from '../../../src/games/davinci/screens/puzzle.js';
import { solutionPage } from '../../../src/games/davinci/screens/solver/pages.js';
import { newPuzzle, puzzle } from '../../../src/games/davinci/table/puzzle.js';
import { newSolver, solver, withText } from '../../../src/games/davinci/table/solver.js';
import { PUZZLE_LEVELS } from '../../../src/util/deduction.js';
import { chunks, range } from '../../../src/util/lists.js';
import { below, pick, seededRandom, shuffled } from '../../../src/util/random.js';
import { LOOKS, peopleNamed, tableView } from '../../support/screens.js';
import { allTiles } from './engine/helpers.js';
import { listWorlds } from './engine/reference.js';

const [player] = peopleNamed(['Alice']);

const LETTERS = 'ABCDEFGHIJKLM';
const SPOT = '(Owl|Fox|Player \\d|Opponent \\d)’s ([A-M])';
const seatOf = (owner) => ({ Owl: 1, Fox: 2 })[owner] ?? Number(owner.at(-1)) - Number(owner.startsWith('Player'));
const spotOf = (owner, letter) => [seatOf(owner), LETTERS.indexOf(letter)];
const numbersIn = (text) => text.match(/\d+/g).map(Number);
const faceOf = (word) => (word === 'joker' ? word : Number(word));
const height = (color, number) => number + (color === 'white' ? 0.5 : 0);

/** Whether order, misses and the rule that each tile exists once leave some tile without a face. */
function runsOut(rows, known) {
  const tiles = rows.flatMap((row, seat) => row.map((tile, at) => ({ ...tile, seat, at, left: known[seat][at] })));
  const allows = (other, tile, face) =>
    other.left.some((its) => {
      if (other.color === tile.color && its === face) return false;
      const isFree = other.seat !== tile.seat || its === 'joker' || face === 'joker';
      return isFree || (other.at - tile.at) * (height(other.color, its) - height(tile.color, face)) > 0;
    });
  for (const _ of range(30))
    for (const tile of tiles)
      tile.left = tile.left.filter(
        (face) => !tile.misses.includes(face) && tiles.every((other) => other === tile || allows(other, tile, face)),
      );
  return tiles.some(({ left }) => left.length === 0);
}

/** Checks that each sentence is true and follows from the table and the pages before it, and notes its kind in `met`. */
function checkPages(position, pages, met: Set<string>) {
  const { rows, jokers } = position;
  const worlds = listWorlds(position).map(({ faces }) => faces);
  const reasonHolds = (reason, { seat, at, face }) => {
    const { color, misses, since } = rows[seat][at];
    const holder = rows.findIndex((row) => row.some((tile) => tile.color === color && tile.face === face));
    const [, owner] = /open in (.*)’s row/.exec(reason) ?? [];
    if (owner) return holder === seatOf(owner);
    if (/you hold|your row/.test(reason)) return holder === position.seat;
    if (/missed/.test(reason)) return misses.includes(face);
    if (/never jokers/.test(reason)) return face === 'joker' && since === 0;
    const fitsAlone = listWorlds(position, [seat]).some(({ faces }) => faces[seat][at] === face);
    return fitsAlone === /other rows/.test(reason) && worlds.every((world) => world[seat][at] !== face);
  };
  // What a reader knows of each tile, from the sentences alone.
  const known = rows.map((row) =>
    row.map(({ face }) => (face === undefined ? [...range(12), ...(jokers ? ['joker'] : [])] : [face])),
  );
  for (const { blocks } of pages) {
    const lines = blocks.filter((block) => typeof block === 'string');
    const sentences = lines.slice(lines.findIndex((line) => line.startsWith('**Step')) + 1);
    const [seat, at] = spotOf(...new RegExp(SPOT).exec(sentences[0]).slice(1));
    const { color, misses } = rows[seat][at];
    let left = known[seat][at];
    const keep = (fits) => {
      expect(left.filter(fits).length).toBeLessThan(left.length);
      left = left.filter(fits);
    };
    const claims = {
      '\\*\\* is (black|white)\\.$': (said) => expect(said).toBe(color),
      'could still be (.*)': (list) => expect(numbersIn(list)).toEqual(left),
      'stands (right|left) of (.), which is (\\w+) (\\d+)( or higher| or lower|), so it is at (least|most) (\\d+)': (
        side,
        letter,
        otherColor,
        bound,
        doubt,
        end,
        limit,
      ) => {
        const other = LETTERS.indexOf(letter);
        const sign = side === 'right' ? 1 : -1;
        expect([Math.sign(at - other), otherColor]).toEqual([sign, rows[seat][other].color]);
        expect([end, doubt]).toEqual(sign > 0 ? ['least', doubt && ' or higher'] : ['most', doubt && ' or lower']);
        expect(doubt ? [known[seat][other].at(sign > 0 ? 0 : -1)] : known[seat][other]).toEqual([Number(bound)]);
        const fits = (number) => sign * (height(color, number) - height(otherColor, Number(bound))) > 0;
        expect(Number(limit)).toBe(range(12)[sign > 0 ? 'find' : 'findLast'](fits));
        keep((face) => face === 'joker' || fits(face));
        met.add(side + doubt);
      },
      'You can see (\\w+) (.*) elsewhere': (said, list) => {
        expect(said).toBe(color);
        for (const face of numbersIn(list))
          expect(rows.flat()).toContainEqual(expect.objectContaining({ color, face }));
        keep((number) => !numbersIn(list).includes(number));
      },
      '- (.*) (?:was|were) missed on it': (list) => {
        expect(misses).toEqual(expect.arrayContaining(numbersIn(list)));
        keep((number) => !numbersIn(list).includes(number));
      },
      [`We found that ${SPOT} is (\\w+) (\\w+)`]: (owner, letter, said, face) => {
        const [by, where] = spotOf(owner, letter);
        expect([said, rows[by][where].color, known[by][where]]).toEqual([color, color, [faceOf(face)]]);
        keep((number) => number !== faceOf(face));
      },
      'So it is \\*\\*(\\w+) (\\w+)': (said, face) => expect([said, [faceOf(face)]]).toEqual([color, left]),
      'Not \\*\\*(.*)\\*\\*: (.*)\\.$': (list, reason) => {
        const ruledOut = list.match(/\d+|joker/g).map(faceOf);
        for (const face of ruledOut) expect(reasonHolds(reason, { seat, at, face }), `${face}: ${reason}`).toBe(true);
        keep((face) => !ruledOut.includes(face));
      },
      [`If it were (\\w+) (\\d+), (?:the same reasoning would leave no number for ${SPOT}|the other hidden)`]: (
        said,
        face,
        owner,
      ) => {
        expect([said, worlds.some((world) => world[seat][at] === Number(face))]).toEqual([color, false]);
        if (owner) expect(runsOut(rows, known.with(seat, known[seat].with(at, [Number(face)])))).toBe(true);
        keep((number) => number !== Number(face));
        met.add(owner ? 'stuck' : 'dead end');
      },
      'That leaves (.*)': (list) => expect(numbersIn(list)).toEqual(left),
    };
    for (const sentence of sentences) {
      const pattern = Object.keys(claims).find((one) => new RegExp(one).test(sentence));
      expect(pattern, sentence).toBeDefined();
      claims[pattern](...new RegExp(pattern).exec(sentence).slice(1));
      met.add(pattern);
    }
    expect(left).toContain(worlds[0][seat][at]);
    known[seat][at] = left;
  }
  expect([known.map((row) => row.flat())]).toEqual(worlds);
}

test('each sentence of a puzzle’s Explain is true', () => {
  const met = new Set<string>();
  for (const seed of range(36)) {
    const made = makePuzzle(PUZZLE_LEVELS[seed % 3], seededRandom(seed));
    const shown = tableView(puzzle, newPuzzle(player, 'hard', made), player.id);
    const explanation = explainPosition(made.position);
    checkPages(
      made.position,
      explanation.steps.map((_, step) => stepPage(shown, LOOKS[1], explanation, step + 1)),
      met,
    );
  }
  expect(met.size).toBe(12);
});

/** A typed table of three rows, with random misses until one solution is left. */
function solvable(seed: number) {
  const random = seededRandom(seed);
  const [jokers, isOnlooker] = [seed % 2 === 1, seed % 3 > 0];
  const rows = chunks(shuffled(range(24), random), 8).map((ranks) =>
    ranks.sort((a, b) => a - b).map((rank) => allTiles(false)[rank]),
  );
  if (jokers) for (const joker of ['BJ', 'WJ']) pick(rows, random).splice(below(8, random), 1, joker);
  const hides = (seat) => shuffled(range(8), random).slice(0, seat > 0 || isOnlooker ? 3 : 0);
  const typed = rows.map((row, seat) => hides(seat).reduce((all, at) => all.with(at, `${row[at][0]}?`), row));
  for (;;) {
    const text = typed.map((row) => row.join(' ')).join(' / ');
    const wrong = tileOdds(parsePosition(text, { jokers }))
      .odds.flatMap((row, seat) =>
        row.flatMap((faces, at) => faces.map(({ face }) => [seat, at, face === 'joker' ? 'J' : String(face)])),
      )
      .filter(([seat, at, face]) => rows[seat][at].slice(1) !== face);
    if (wrong.length === 0) return { text, jokers };
    const [seat, at, face] = pick(wrong, random);
    typed[seat][at] += `-${face}`;
  }
}

/** Plain steps do not solve these. */
const NEED_TRIALS = [
  'B? B? W5 W6 B? W? B9 B?-10 / W0 W? B? W3 B?-7 W7 B? W? / B1 W? B?-4-3 W4 B?-6 B?-7 W9 W?-10',
  'B1 W? W2 W? W? W?-8 B? W? / B0 B? W?-5 B? W?-6 W?-9 B? B11 / W? B? B3 W? B?-6 B?-6-5 B? W11',
];

test('the solver explains every table that has one solution, in true sentences', () => {
  const met = new Set<string>();
  for (const { text, jokers } of [
    ...range(24).map(solvable),
    ...NEED_TRIALS.map((text) => ({ text, jokers: false })),
  ]) {
    const shown = tableView(solver, withText(newSolver(player, jokers), text), player.id);
    const { position } = shown.view;
    const solution = explainSolution(position);
    const steps = range(solution.jokers.length + solution.steps.length);
    checkPages(
      position,
      steps.map((step) => solutionPage(shown, LOOKS[1], position, solution, step + 1)),
      met,
    );
  }
  expect(NEED_TRIALS.map((text) => explainPosition(parsePosition(text)))).toEqual([undefined, undefined]);
  expect([...met]).toEqual(expect.arrayContaining(['stuck', expect.stringMatching(/^Not/)]));
  expect(explainSolution(parsePosition('B1 / W?'))).toBeUndefined();
});
