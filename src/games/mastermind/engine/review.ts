import { sum } from '../../../util/lists.js';
import { candidates } from './candidates.js';
import { codesLeft, guessesToGo } from './costs.js';
import { frozen } from './frozen.js';
import { partSizes } from './kernel.js';
import { expertGuess, shortlist } from './next-guess.js';
import { type CodeSet, type Packed, packOn, unpack, unplayedColors } from './packed.js';
import {
  type Code,
  checkCode,
  checkGuess,
  checkHistory,
  checkList,
  checkRules,
  fits,
  ROWS,
  type Row,
  type Rules,
  score,
} from './rules.js';
import { type Known, lookUp } from './strategy.js';

export type ReviewedRow = Row & {
  /** Codes that fit before this row, and after it. One fits after the win. */
  readonly before: number;
  readonly after: number;
  /** Codes left to find on average after this guess. A win leaves none. */
  readonly expected: number;
  /** From 0 (it could tell nothing) to 1 (no better guess was found), whatever the reply. */
  readonly skill: number;
  /** The share of the codes whose reply would have left more, equal ones counting half. 0.5 is ordinary. */
  readonly luck: number;
  readonly better?: { readonly guess: Code; readonly expected: number };
  /** The first earlier row, from 0, that shows this could not be the code. */
  readonly ruledOutBy?: number;
};

export type RowsReview = {
  readonly rows: readonly ReviewedRow[];
  /** How many rows had been played when only one code was left, if that came before the win. */
  readonly certainAfter?: number;
};

export type Review = RowsReview & { readonly expertGuesses: number };

/** What a guess promises before its reply is known. `sizes` leaves out the win. */
type Outlook = { guess: Packed; sizes: number[]; expected: number; toGo: number };

const RIVALS = { width: 4, work: 1e8 };
/** A guess that leaves this share of what another does, or more, is as good for all that one step can tell. */
const AS_GOOD = 0.98;

/** It searches for every row, so run it in a worker. */
export function reviewRound(rules: Rules, secret: Code, guesses: readonly Code[]): Review {
  checkRound(rules, secret, guesses);
  const played = guesses.map((guess) => ({ guess, ...score(secret, guess) }));
  return frozen({ ...reviewRows(rules, played), expertGuesses: expertGuesses(rules, secret) });
}

/** The review of a round whose code need not be known. Some code must fit the rows. */
export function reviewRows(rules: Rules, played: readonly Row[]): RowsReview {
  checkHistory(rules, played);
  if (candidates(rules, played).length === 0) throw new RangeError('No code fits the rows');
  const rows = played.map((row, index) => reviewRow(rules, played.slice(0, index), row));
  const certain = rows.findIndex((row) => row.after === 1 && row.black < rules.pegs);
  return frozen({ rows, ...(certain >= 0 && { certainAfter: certain + 1 }) });
}

function checkRound(rules: Rules, secret: Code, guesses: readonly Code[]): void {
  checkRules(rules);
  checkCode(rules, secret, 'The secret');
  checkList(guesses, 'The guesses');
  if (guesses.length > ROWS) throw new RangeError(`A round has at most ${ROWS} guesses, not ${guesses.length}`);
  for (const [index, guess] of guesses.entries()) {
    checkGuess(rules, guess, `Guess ${index}`);
    if (index < guesses.length - 1 && packOn(rules, guess) === packOn(rules, secret)) {
      throw new RangeError(`Guess ${index} found the secret, so no guess can follow it`);
    }
  }
}

function reviewRow(rules: Rules, earlier: readonly Row[], row: Row): ReviewedRow {
  const known = lookUp(rules, earlier);
  const { codes } = known;
  const after = candidates(rules, [row], codes).length;
  const own = outlook(rules, codes, packOn(rules, row.guess));
  const better = betterThan(own, rules, earlier, known);
  // One is added because a sure win leaves no code.
  const progress = ({ expected }: Outlook): number => Math.log((codes.length + 1) / (expected + 1));
  const ruledOutBy = earlier.findIndex((other) => !fits(row.guess, other));
  return {
    ...row,
    guess: [...row.guess],
    before: codes.length,
    after,
    expected: own.expected,
    skill: better ? progress(own) / progress(better) : 1,
    luck: luck(own, codes.length, row.black === rules.pegs ? 0 : after),
    ...(better && { better: { guess: unpack(rules, better.guess), expected: better.expected } }),
    ...(ruledOutBy >= 0 && { ruledOutBy }),
  };
}

function outlook(rules: Rules, codes: CodeSet, guess: Packed): Outlook {
  const sizes = partSizes(rules, codes, guess);
  return { guess, sizes, expected: sum(sizes.map(codesLeft)) / codes.length, toGo: sum(sizes.map(guessesToGo)) };
}

/**
 * Leaving fewer codes is not enough, since it may give up a chance to win at once: a better guess must also promise
 * to end the round sooner. And the expert looks further ahead than both measures, so nothing beats a guess that
 * splits the codes as the expert's does.
 */
function betterThan(own: Outlook, rules: Rules, earlier: readonly Row[], known: Known): Outlook | undefined {
  const { codes } = known;
  const played = earlier.map((row) => packOn(rules, row.guess));
  const unplayed = unplayedColors(rules, played);
  const expert = outlook(rules, codes, expertGuess(rules, earlier, known));
  if (expert.expected === own.expected && expert.toGo === own.toGo) return undefined;
  const rivals = shortlist(rules, codes, { cost: codesLeft, unplayed, ...RIVALS });
  return [expert, ...rivals.map(({ guess }) => outlook(rules, codes, guess))]
    .filter((rival) => rival.expected < own.expected * AS_GOOD && rival.toGo < own.toGo)
    .sort((a, b) => a.expected - b.expected || sum(a.sizes) - sum(b.sizes))[0];
}

function luck({ sizes }: Outlook, count: number, left: number): number {
  const worse = sum(sizes.filter((size) => size > left));
  const equal = left === 0 ? 1 : sum(sizes.filter((size) => size === left));
  return (worse + equal / 2) / count;
}

/** How many guesses the expert needs for a code, without a disguise. */
export function expertGuesses(rules: Rules, secret: Code): number {
  const rows: Row[] = [];
  while (rows.at(-1)?.black !== rules.pegs) {
    const guess = unpack(rules, expertGuess(rules, rows, lookUp(rules, rows)));
    rows.push({ guess, ...score(secret, guess) });
  }
  return rows.length;
}
