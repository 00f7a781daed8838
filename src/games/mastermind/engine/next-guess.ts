import { at } from '../../../util/lists.js';
import { below, seededRandom } from '../../../util/random.js';
import { type Cost, guessesToGo } from './costs.js';
import { costOfGuess, type Ranked, rank } from './kernel.js';
import { type CodeSet, type Packed, packOn, unpack, unplayedColors } from './packed.js';
import { type Effort, heatsOf, OVERHEAD, Planner } from './planner.js';
import { type Code, checkHistory, type Row, type Rules } from './rules.js';
import { type Known, lookUp } from './strategy.js';

/** Deterministic. Takes any history, not only its own. Undefined when no code fits. */
export function nextGuess(rules: Rules, rows: readonly Row[]): Code | undefined {
  checkHistory(rules, rows);
  const known = lookUp(rules, rows);
  return known.codes.length === 0 ? undefined : unpack(rules, expertGuess(rules, rows, known));
}

/** For checked rows that some code fits. */
export function expertGuess(rules: Rules, rows: readonly Row[], { codes, guess }: Known): Packed {
  if (guess !== undefined) return guess;
  const played = rows.map((row) => packOn(rules, row.guess));
  return searchLive(rules, codes, played);
}

// Work is counted in pairs of a guess and a code, never in time, so every machine makes the same move.
const LISTING_WORK = 3e8;
const PLANNING_WORK = 5e8;
/** For more codes than this, the work would not last to compare two plans. */
const MAX_PLANNED = 3000;

const EFFORTS: readonly Effort[] = [
  { minCodes: 0, maxGuesses: 3000, fine: 1, heats: heatsOf([1, 0]) },
  { minCodes: 0, maxGuesses: 3000, fine: 3, heats: heatsOf([8, 0.8], [1, 0]) },
  { minCodes: 12, maxGuesses: 10_000, fine: 3, heats: heatsOf([32, 1.2], [8, 0.5], [1, 0]) },
];
/** The race for the move itself. */
const HEATS = heatsOf([32, 1.2], [6, 0.5], [3, 0.3]);

/**
 * The guesses within which the search tries to find every code. Two more pegs or colours take about one more guess,
 * and fewer than four pegs are no quicker, since their replies tell less.
 */
function targetDepth({ pegs, colors }: Rules): number {
  return Math.ceil((Math.max(pegs, 4) + colors) / 2);
}

/** Lists the guesses that look best one step ahead, and races them for as long as the work allows. */
function searchLive(rules: Rules, codes: CodeSet, played: readonly Packed[]): Packed {
  const unplayed = unplayedColors(rules, played);
  const planned = codes.length <= MAX_PLANNED;
  const width = planned ? at(HEATS, 0).width : 4;
  const ranked = shortlist(rules, codes, { cost: guessesToGo, unplayed, width, work: LISTING_WORK });
  const position = { codes, unplayed, depth: targetDepth(rules) - played.length };
  const plan = planned ? new Planner(rules, EFFORTS, PLANNING_WORK).race(position, ranked, HEATS) : undefined;
  return (plan ?? ranked[0])?.guess ?? at(codes, 0);
}

/** Larger sets are ranked on a sample, which ranks nearly as well and leaves the work for more guesses. */
const SAMPLE = 8192;

export type ShortlistQuery = {
  cost: Cost;
  unplayed: number;
  width: number;
  /** In pairs of a guess and a code. */
  work: number;
};

/** Good guesses for a set of any size, judged one step ahead, best first. Each of them tells something. */
export function shortlist(rules: Rules, codes: CodeSet, { work, ...query }: ShortlistQuery): Ranked[] {
  const ranked = codes.length > SAMPLE ? sample(codes) : codes;
  const maxGuesses = Math.ceil(work / (ranked.length + OVERHEAD));
  const { best } = rank(rules, ranked, { ...query, maxGuesses });
  if (ranked === codes) return best;
  return best
    .map(({ guess }) => ({ guess, cost: costOfGuess(rules, codes, guess, query.cost) }))
    .sort((a, b) => a.cost - b.cost);
}

/** One code from each stretch of the set. A fixed step would fall in with the pattern of the last pegs. */
function sample(codes: CodeSet): CodeSet {
  const random = seededRandom(codes.length);
  return Uint32Array.from({ length: SAMPLE }, (_, stretch) =>
    at(codes, Math.floor((stretch * codes.length + below(codes.length, random)) / SAMPLE)),
  );
}
