import { at } from '../../../util/lists.js';
import { InputError, type TextSpan } from '../../../util/typed-text.js';
import { frozen } from './frozen.js';
import type { Notation } from './reply-words.js';
import { ALL_COLORS, BLACK, checkRules, colorsOf, LIMITS, type Row, type Rules, WHITE } from './rules.js';
import { checkNoRepeats, colorsOn, type TypedPeg } from './typed-code.js';
import { type Fault, unreadable } from './typed-faults.js';
import { type RowOptions, type Transcript, transcriptsOf } from './typed-rows.js';

/** What a player has noted down of a game: the rows, and how they are written. The board is inferred from these. */
export type Notes = {
  readonly pegs: number;
  readonly rows: readonly Row[];
  /** Whether the pegs are given as colours, and not as digits. */
  readonly named: boolean;
  readonly notation?: Notation;
  /** Colours that the set cannot have, since their initial is used for another. */
  readonly lacks?: readonly number[];
};

/** Most played first. */
const PEG_COUNTS = [4, 5, 3, 6];
const USUAL_COLORS = 6;
/** The colour that is typed as 0. */
export const ZERO = 9;

export function digitsFromZero(count: number): number[] {
  return [...ALL_COLORS.slice(0, count - 1), ZERO];
}

export function pegCountsFor({ pegs, colors = LIMITS.maxColors, repeats = true }: Partial<Rules>): number[] {
  const counts = pegs ? [pegs] : PEG_COUNTS.filter((count) => repeats || count <= colors);
  return counts.length > 0 ? counts : [colors];
}

/** Each way in which the text can be read that agrees with what is `known` of the board. There is at least one. */
export function readNotes(text: string, known: Partial<Rules>, options: RowOptions): Notes[] {
  const { pegs = LIMITS.minPegs, colors = known.palette?.length ?? LIMITS.maxColors, repeats = true } = known;
  checkRules({ pegs, colors, repeats, palette: known.palette });
  const errors: InputError[] = [];
  const readings = transcriptsOf(text, pegCountsFor(known), options).flatMap((transcript) => {
    try {
      return [notesOf(transcript, known, text)];
    } catch (error) {
      // A word with two meanings does not show that this way of reading is wrong.
      if (!(error instanceof InputError) || error.fault.type === 'ambiguous-color') throw error;
      errors.push(error);
      return [];
    }
  });
  if (readings.length === 0) throw at(errors, 0);
  return readings;
}

/** The same as data, which can leave a worker and be stored. */
export function notesOrFault(
  text: string,
  known: Partial<Rules>,
  options: RowOptions,
): { readings: Notes[] } | { fault: Fault; place: TextSpan } {
  try {
    const readings = readNotes(text, known, options);
    // No rows read the same with any number of pegs.
    return { readings: at(readings, 0).rows.length === 0 ? readings.slice(0, 1) : readings };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { fault: error.fault, place: error.place };
  }
}

function notesOf(transcript: Transcript, known: Partial<Rules>, text: string): Notes {
  const typed = transcript.rows;
  const all = typed.flatMap((row) => row.pegs);
  const named = all.some(({ isDigit }) => !isDigit);
  const set = known.palette ?? (named ? likelyColors(all, known.colors) : digitsOf(all, known.colors));
  const used = new Set<number>();
  const most = known.colors ?? LIMITS.maxColors;
  const rows = typed.map(({ pegs, black, white }) => {
    const guess = colorsOn(set, pegs, text);
    for (const [position, color] of guess.entries()) {
      if (used.add(color).size > most) unreadable(text, at(pegs, position).place, { type: 'too-many-colors', most });
    }
    if (known.repeats === false && known.guessRepeats === false) checkNoRepeats(guess, pegs, text);
    return frozen({ guess, black, white });
  });
  const unused = all.flatMap(({ colors, word }) => (word && /^[a-z]$/.test(word) ? colors : []));
  const lacks = [...new Set(unused)].filter((color) => !used.has(color));
  return { pegs: transcript.pegs, rows, named, notation: transcript.notation, ...(lacks.length > 0 && { lacks }) };
}

/** A set of fewer than ten digits runs from 0 if a guess has a 0. */
function digitsOf(pegs: readonly TypedPeg[], count: number = LIMITS.maxColors): readonly number[] {
  return pegs.some(({ colors }) => colors.includes(ZERO)) ? digitsFromZero(count) : colorsOf({ colors: count });
}

/** The colours among which a word with several meanings is looked up: the usual ones, and those that others name. */
function likelyColors(pegs: readonly TypedPeg[], count = USUAL_COLORS): number[] {
  const plain = pegs.flatMap(({ colors, own }) => own ?? (colors.length === 1 ? colors : []));
  const likely = new Set([...colorsOf({ colors: count }), ...plain]);
  // A set with white pegs has black ones too.
  if (likely.has(WHITE)) likely.add(BLACK);
  for (const { colors } of pegs) if (!colors.some((color) => likely.has(color))) likely.add(at(colors, 0));
  return [...likely];
}
