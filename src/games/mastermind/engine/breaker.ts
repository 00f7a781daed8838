import { at, range } from '../../../util/lists.js';
import { below, type Random, seededRandom, shuffled } from '../../../util/random.js';
import { candidates, suspectRows } from './candidates.js';
import { frozen } from './frozen.js';
import { expertGuess } from './next-guess.js';
import { type CodeSet, pack, unpack } from './packed.js';
import { type Code, checkHistory, checkRules, codeCount, fits, ROWS, type Row, type Rules } from './rules.js';
import { type Known, lookUp } from './strategy.js';

export const LEVELS = ['easy', 'normal', 'expert'] as const;
export type Level = (typeof LEVELS)[number];

export type BreakerTask = {
  readonly rules: Rules;
  /** As the player sees them. */
  readonly rows: readonly Row[];
  readonly level: Level;
  readonly disguise: Disguise;
  /** For the levels below expert. One seed serves a whole round. */
  readonly seed: number;
};

export type BreakerMove =
  | {
      readonly type: 'guess';
      readonly guess: Code;
      /** How many codes fit before this guess. */
      readonly left: number;
      /** Whether it could be the code. If not, the expert means it and the easy level has slipped. */
      readonly possible: boolean;
    }
  | { readonly type: 'contradiction'; readonly suspects: readonly number[] };

/** Going through this many codes takes about half a millisecond. */
const QUICK_CODES = 100_000;

/** Deterministic. It may search for a good part of a second, so run it in a worker. */
export function breakerMove(task: BreakerTask): BreakerMove {
  const rows = plainRows(task);
  return moveFrom(task, rows, lookUp(task.rules, rows));
}

/** The same move as `breakerMove`, if it takes no search. Safe on the main thread. */
export function quickBreakerMove(task: BreakerTask): BreakerMove | undefined {
  const rows = plainRows(task);
  if (codeCount(task.rules) > QUICK_CODES) return undefined;
  const known = lookUp(task.rules, rows);
  const needsSearch = task.level === 'expert' && known.guess === undefined && known.codes.length > 0;
  return needsSearch ? undefined : moveFrom(task, rows, known);
}

/** Checks the task, and gives its rows without the disguise. */
function plainRows({ rules, rows, level, disguise, seed }: BreakerTask): Row[] {
  checkHistory(rules, rows);
  checkDisguise(rules, disguise);
  if (!LEVELS.includes(level)) throw new RangeError(`The level must be one of ${LEVELS.join(', ')}, not ${level}`);
  if (!Number.isInteger(seed)) throw new RangeError(`The seed must be a whole number, not ${seed}`);
  return rows.map(({ guess, black, white }) => ({ guess: undisguised(guess, disguise), black, white }));
}

function moveFrom(task: BreakerTask, rows: readonly Row[], known: Known): BreakerMove {
  const left = known.codes.length;
  if (left === 0) return frozen({ type: 'contradiction', suspects: suspectRows(task.rules, rows) });
  const guess = choose(task, rows, known);
  const possible = rows.every((row) => fits(guess, row));
  return frozen({ type: 'guess', guess: disguised(guess, task.disguise), left, possible });
}

function choose({ rules, level, seed }: BreakerTask, rows: readonly Row[], known: Known): Code {
  if (level === 'expert') return unpack(rules, expertGuess(rules, rows, known));
  const random = seededRandom(seed ^ Math.imul(rows.length, 0x632be5ab));
  return level === 'normal' ? normalGuess(rules, known.codes, rows, random) : easyGuess(rules, rows, random);
}

/** How many codes come to mind before one is played. */
const IDEAS = 8;
/** The casual player checks a guess against the latest rows, and against each earlier one only by this chance. */
const FRESH_ROWS = 2;
const RECALL = 0.4;
/** With this many rows to go, the casual player starts to check everything. */
const CAREFUL_ROWS = 3;

/** A good player: every guess could be the code, but it keeps to the colours of the last one instead of probing. */
function normalGuess(rules: Rules, codes: CodeSet, rows: readonly Row[], random: Random): Code {
  const ideas = range(IDEAS).map(() => unpack(rules, at(codes, below(codes.length, random))));
  const last = rows.at(-1)?.guess;
  if (!last) return at(ideas, 0);
  const newColors = (code: Code): number => new Set(code.filter((color) => !last.includes(color))).size;
  return ideas.reduce((best, idea) => (newColors(idea) < newColors(best) ? idea : best));
}

/** A casual player: like the good one, but overlooks some of the earlier rows. Never plays a guess twice. */
function easyGuess(rules: Rules, rows: readonly Row[], random: Random): Code {
  const careful = rows.length >= ROWS - CAREFUL_ROWS;
  const heeded = rows.filter((_, index) => careful || index >= rows.length - FRESH_ROWS || random() < RECALL);
  const codes = candidates(rules, heeded);
  // A heeded row rules out its own guess.
  const overlooked = rows.filter((row) => row.black < rules.pegs && !heeded.includes(row));
  const repeats = overlooked.map((row) => pack(row.guess)).filter((guess) => codes.includes(guess));
  return normalGuess(rules, repeats.length > 0 ? codes.filter((code) => !repeats.includes(code)) : codes, rows, random);
}

/** Colour `c` of a strategy is shown as `colors[c]`, and its peg `p` at `positions[p]`. No reply changes. */
export type Disguise = { readonly colors: readonly number[]; readonly positions: readonly number[] };

export function randomDisguise(rules: Rules, random: Random): Disguise {
  checkRules(rules);
  return frozen({ colors: shuffled(range(rules.colors), random), positions: shuffled(range(rules.pegs), random) });
}

export function disguised(code: Code, { colors, positions }: Disguise): Code {
  return code.map((_, shownAt) => at(colors, at(code, positions.indexOf(shownAt))));
}

export function undisguised(shown: Code, { colors, positions }: Disguise): Code {
  return positions.map((shownAt) => colors.indexOf(at(shown, shownAt)));
}

function checkDisguise(rules: Rules, disguise: Disguise): void {
  checkOrder(disguise?.colors, rules.colors, 'colors');
  checkOrder(disguise?.positions, rules.pegs, 'positions');
}

function checkOrder(order: readonly number[], length: number, name: string): void {
  if (!Array.isArray(order) || order.length !== length || !range(length).every((item) => order.includes(item))) {
    throw new RangeError(`The disguise's ${name} must list 0 to ${length - 1} once each`);
  }
}
