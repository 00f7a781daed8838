import { at } from '../../../util/lists.js';
import { placeOf } from '../../../util/typed-text.js';
import { frozen } from './frozen.js';
import { type Marks, ReplyMeanings } from './reply-meaning.js';
import { B, formatReply, type KeyColor, type Notation } from './reply-words.js';
import { refuseRows } from './row-refusal.js';
import { RowSplitter, type TypedRow } from './row-splits.js';
import {
  BLACK,
  type Code,
  checkHistory,
  checkRules,
  colorsOf,
  guessesMayRepeat,
  type Reply,
  type Row,
  type Rules,
} from './rules.js';
import { type CodeOptions, checkNoRepeats, colorsOn, formatCode, placeOfPegs, type TypedPeg } from './typed-code.js';
import { unreadable } from './typed-faults.js';
import { RowText } from './typed-guess.js';

export type RowOptions = CodeOptions & {
  /** What marks mean that the text does not settle. */
  readonly marks?: Marks;
  /** The same for a `B`. */
  readonly loneB?: KeyColor;
  readonly maxRows?: number;
};

const MAX_ROWS = 100;

/** One way to read a text: its replies are settled, and its pegs are not yet on a board. */
export type Transcript = {
  readonly pegs: number;
  readonly rows: readonly (Reply & { readonly pegs: readonly TypedPeg[] })[];
  readonly notation?: Notation;
};

/** Reads guesses with their replies. A text that cannot be read in exactly one way throws an `InputError`. */
export function parseRows(text: string, rules: Rules, options: RowOptions = {}): Row[] {
  checkRules(rules);
  const transcripts = transcriptsOf(text, [rules.pegs], options);
  if (transcripts.length > 1) {
    unreadable(text, placeOf(at(transcripts, 0).rows.map(({ pegs }) => placeOfPegs(pegs))), { type: 'two-readings' });
  }
  return rowsOn(rules, at(transcripts, 0), text);
}

/** A line for each row. Pegs are digits unless `names` are given, and replies like `1b2w` unless the rules say how. */
export function formatRows(
  rows: readonly Row[],
  rules: Rules & { readonly notation?: Notation },
  { names }: CodeOptions = {},
): string {
  checkHistory(rules, rows);
  const written = (guess: Code): string =>
    names ? guess.map((color) => at(names, color)).join(' ') : formatCode(guess);
  return rows.map((row) => `${written(row.guess)} ${formatReply(row, rules.notation)}`).join('\n');
}

/** The plainest ways to read a text with one of these numbers of pegs, in their order. There is at least one. */
export function transcriptsOf(text: string, pegCounts: readonly number[], options: RowOptions): Transcript[] {
  const { names, maxRows = MAX_ROWS, loneB } = options;
  const marks = { ...(loneB && { [B]: loneB }), ...options.marks };
  const source = new RowText(text, names, Object.keys(marks));
  const splitters = (kind: 'known' | 'any'): RowSplitter[] =>
    pegCounts.map((pegs) => new RowSplitter(source, { pegs, maxRows, marks: kind }));
  const splitsOf = (all: readonly RowSplitter[]) =>
    all.flatMap((one) => one.splits().map((split) => ({ ...split, pegs: one.options.pegs })));

  // Anything at all could be an unknown mark, so those are considered only where the known ones give no reading.
  const ofKnownMarks = splitters('known');
  const known = splitsOf(ofKnownMarks);
  const isTooLong = ofKnownMarks.some(({ furthest }) => furthest.rows === maxRows);
  const splits = known.length > 0 || isTooLong ? known : splitsOf(splitters('any'));
  if (splits.length === 0) refuseRows(source, ofKnownMarks);

  const least = Math.min(...splits.map(({ oddity }) => oddity));
  const transcripts = splits
    .filter(({ oddity }) => oddity === least)
    .map(({ pegs, rows }) => ({ pegs, ...settled(text, rows, marks) }));
  return [...new Map(transcripts.map((one) => [contentOf(one), one])).values()];
}

function contentOf({ pegs, rows }: Transcript): string {
  return JSON.stringify([pegs, rows.map((row) => [row.pegs.map(({ colors }) => colors), row.black, row.white])]);
}

function settled(text: string, typed: readonly TypedRow[], marks: Marks): Omit<Transcript, 'pegs'> {
  const replies = typed.flatMap(({ reply }) => reply ?? []);
  const meanings = new ReplyMeanings(text, replies, marks);
  const rows = typed.map(({ pegs, reply }) => ({ pegs, ...(reply ? meanings.keysOf(reply) : { black: 0, white: 0 }) }));
  // The first notation that says more than bare counts do.
  const notations = replies.flatMap(({ notation }) => notation ?? []);
  const hasB = replies.some(({ terms }) => terms.some(({ mark }) => mark === B));
  const ofB = hasB && marks[B] ? (marks[B] === 'black' ? 'black-white' : 'a-b') : undefined;
  const other = replies.length > 0 ? 'counts' : undefined;
  return { rows: withBlackAsK(rows), notation: notations.find((one) => one !== 'counts') ?? ofB ?? other };
}

/** Whoever writes K for black does not write B for it. */
function withBlackAsK(rows: Transcript['rows']): Transcript['rows'] {
  if (!rows.some(({ pegs }) => pegs.some(({ word }) => word === 'k'))) return rows;
  const narrowed = (peg: TypedPeg): TypedPeg =>
    peg.word === 'b' ? { ...peg, colors: peg.colors.filter((color) => color !== BLACK) } : peg;
  return rows.map((row) => ({ ...row, pegs: row.pegs.map(narrowed) }));
}

function rowsOn(rules: Rules, { rows }: Transcript, text: string): Row[] {
  return rows.map(({ pegs, black, white }) => {
    const guess = colorsOn(colorsOf(rules), pegs, text);
    if (!guessesMayRepeat(rules)) checkNoRepeats(guess, pegs, text);
    return frozen({ guess, black, white });
  });
}
