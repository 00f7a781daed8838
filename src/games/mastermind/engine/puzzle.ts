import { levelsUpTo, PUZZLE_LEVELS, type PuzzleLevel } from '../../../util/deduction.js';
import { at } from '../../../util/lists.js';
import { type Random, randomSeed, seededRandom, shuffled } from '../../../util/random.js';
import { Deduction } from './deduction.js';
import { frozen } from './frozen.js';
import { inPalette } from './palette.js';
import {
  type Code,
  checkCode,
  checkHistory,
  checkRules,
  codeCount,
  fits,
  type Reply,
  type Row,
  type Rules,
  randomCode,
  score,
} from './rules.js';

export type Puzzle = {
  readonly rows: Row[];
  readonly code: Code;
  /** The level asked for, unless the board is too small to have it. */
  readonly level: PuzzleLevel;
};

/** How many guesses are weighed for each row. Weighing more makes the rows more telling, and the puzzle easier. */
const CHOICES: Record<PuzzleLevel, number> = { easy: 10, normal: 3, hard: 2 };
/** On a tiny board, weighing would always pick the same few. */
const CODES_PER_CHOICE = 50;
/** Once a puzzle of another level is in hand, the search stops after this many changes of a row. */
const MAX_CHANGES = 400;
const CHANGES_PER_CODE = 40;

/** Rows that exactly one code fits. None of them is that code, and none can be left out. */
export function makePuzzle(rules: Rules, level: PuzzleLevel, random: Random): Puzzle {
  checkRules(rules);
  if (rules.palette) return frozen(inPalette(rules, makePuzzle({ ...rules, palette: undefined }, level, random)));
  // The search draws until it succeeds, which a poor source might never let it.
  const draws = seededRandom(randomSeed(random));
  let nearest: Puzzle | undefined;
  const distance = (puzzle: Puzzle): number =>
    Math.abs(PUZZLE_LEVELS.indexOf(puzzle.level) - PUZZLE_LEVELS.indexOf(level));
  for (let changes = 0; !nearest || (nearest.level !== level && changes < MAX_CHANGES); changes += CHANGES_PER_CODE) {
    for (const puzzle of puzzlesFor(rules, randomCode(rules, draws), level, draws)) {
      if (!nearest || distance(puzzle) < distance(nearest)) nearest = puzzle;
      if (puzzle.level === level) break;
    }
  }
  return { ...nearest, rows: nearest.rows.map(frozen) };
}

/** Adds rows until one code fits, drops the needless ones, and then keeps replacing a row. */
function* puzzlesFor(rules: Rules, code: Code, level: PuzzleLevel, random: Random): Generator<Puzzle> {
  const levels = levelsUpTo(level);
  let rows: Row[] = [];
  for (let changes = 0; changes < CHANGES_PER_CODE; changes++) {
    rows = shuffled([...rows, nextRow(rules, code, rows, level, random)], random);
    if (severalFit(rules, rows)) continue;
    for (const row of rows) {
      const others = rows.filter((other) => other !== row);
      if (!severalFit(rules, others)) rows = others;
    }
    const deduction = new Deduction(rules, rows);
    const needed = levels.find((one) => deduction.advance(one) === 0);
    if (needed) yield { rows, code, level: needed };
    rows = rows.slice(1);
  }
}

/** Of a few random guesses, the one that leaves the least doubt. */
function nextRow(rules: Rules, code: Code, rows: readonly Row[], level: PuzzleLevel, random: Random): Row {
  const weighed: { row: Row; doubt: number }[] = [];
  while (weighed.length < Math.min(CHOICES[level], codeCount(rules) / CODES_PER_CHOICE)) {
    const guess = randomCode(rules, random);
    const row = { guess, ...score(code, guess) };
    if (row.black === rules.pegs) continue;
    weighed.push({ row, doubt: new Deduction(rules, [...rows, row]).advance(level === 'easy' ? 'easy' : 'normal') });
  }
  return weighed.reduce((best, one) => (one.doubt < best.doubt ? one : best)).row;
}

/**
 * Builds codes peg by peg and stops at the second that fits. On the largest boards that is many times faster than the
 * kernel's pass over every code.
 */
function severalFit({ pegs, colors, repeats }: Rules, rows: readonly Row[]): boolean {
  const count = rows.length;
  const inGuess = new Int8Array(colors * count);
  const guessed = new Int8Array(pegs * count);
  rows.forEach(({ guess }, row) => {
    guess.forEach((color, peg) => {
      guessed[peg * count + row] = color;
      inGuess[color * count + row] = (inGuess[color * count + row] ?? 0) + 1;
    });
  });
  // For each number of pegs placed, the keys that each row has yet to earn.
  const blacks = new Int8Array((pegs + 1) * count);
  const keys = new Int8Array((pegs + 1) * count);
  blacks.set(rows.map(({ black }) => black));
  keys.set(rows.map(({ black, white }) => black + white));
  const used = new Int8Array(colors);
  let found = 0;

  const extend = (peg: number): boolean => {
    if (peg === pegs) return ++found > 1;
    const toCome = pegs - peg - 1;
    for (let color = 0; color < colors; color++) {
      const times = used[color] ?? 0;
      if (times > 0 && !repeats) continue;
      let row = 0;
      for (; row < count; row++) {
        const here = peg * count + row;
        const black = (blacks[here] ?? 0) - (guessed[here] === color ? 1 : 0);
        const key = (keys[here] ?? 0) - (times < (inGuess[color * count + row] ?? 0) ? 1 : 0);
        if (black < 0 || black > toCome || key < 0 || key > toCome) break;
        blacks[here + count] = black;
        keys[here + count] = key;
      }
      if (row < count) continue;
      used[color] = times + 1;
      if (extend(peg + 1)) return true;
      used[color] = times;
    }
    return false;
  };
  return extend(0);
}

/** The first row (from 0) that an answer does not fit, and the reply which that row would have got from it. */
export function brokenRow(rules: Rules, rows: readonly Row[], answer: Code): { row: number; reply: Reply } | undefined {
  checkHistory(rules, rows);
  checkCode(rules, answer, 'The answer');
  const row = rows.findIndex((one) => !fits(answer, one));
  return row < 0 ? undefined : frozen({ row, reply: score(answer, at(rows, row).guess) });
}
