import { at } from '../../../util/lists.js';
import { memoized } from '../../../util/memoized.js';
import { senseOfLabel, senseOfPicture } from './reply-words.js';
import type { TypedPeg } from './typed-code.js';
import { guessAt, type RowText, rowStartsAt, SETS_OFF, type TypedGuess } from './typed-guess.js';
import { keyCount, repliesAfter, type TypedReply } from './typed-reply.js';
import { continuesLine, isAttached, startsLine } from './typed-signs.js';

// Finds every way to split a text into rows that uses each of its signs. A row ends with its reply, so rows need no
// separator: a slash command turns pasted lines into one.

/** A row as typed, before the board's colours and the meanings of marks are known. */
export type TypedRow = { readonly pegs: readonly TypedPeg[]; readonly reply?: TypedReply; readonly isBelow?: boolean };

/** `oddity` adds up what is unusual about it. Only splits that are equally plain are asked about. */
export type Split = { readonly rows: readonly TypedRow[]; readonly oddity: number };

const ODDITY = {
  /** `1 2 3 4 1,2` is rather four pegs with two counts than five pegs with one. */
  loneCount: 1,
  /** `red green blue white 1` could end in a peg and a count, so it is no plainer as a count of white keys. */
  pegAsLabel: 1,
  /** `1 2 3 4 2 ⚪` is rather two white keys than five pegs with one. */
  countAsPeg: 1,
  /** A guess without keys, with the next guess on the same line. */
  blankWithinLine: 1,
  /** Some replies stand below their guesses, and some do not. */
  mixedLayout: 1,
  /** A row has a number and the next has none, or the other way round. */
  numberingChanges: 2,
  /** `1234w 2` is rather a count of white keys than a fifth peg. */
  mixedGuess: 3,
};

/** From any sign on, only this many of the plainest splits are kept. */
const MOST_SPLITS = 6;

/** How far a text could be read: to the row that begins at `index`, after so many `rows`, the last with that `reply`. */
export type Progress = { readonly index: number; readonly rows: number; readonly reply?: TypedReply };

type Options = { readonly pegs: number; readonly maxRows: number; readonly marks: 'known' | 'any' };

export class RowSplitter {
  /** For the refusal of a text that has no split. */
  furthest: Progress = { index: 0, rows: 0 };
  overfull: TypedReply | undefined;
  withoutReply: TypedRow | undefined;

  private readonly known = new Map<number, Split[]>();
  private readonly hasLines: boolean;

  constructor(
    private readonly source: RowText,
    readonly options: Options,
  ) {
    this.hasLines = source.signs.slice(1).some(startsLine);
  }

  splits(): Split[] {
    return this.splitsFrom({ index: 0, rows: 0 }, undefined).flatMap(({ rows, oddity }) => {
      // Where replies are pictures of keys, no keys are pictured by nothing.
      const blank = rows.find(({ reply }) => !reply);
      const replies = rows.flatMap(({ reply }) => reply ?? []);
      if (blank && (replies.length === 0 || replies.some(({ form }) => form !== 'keys'))) {
        this.withoutReply ??= blank;
        return [];
      }
      const isMixed = new Set(rows.map(({ isBelow }) => isBelow === true)).size > 1;
      return { rows, oddity: oddity + (isMixed ? ODDITY.mixedLayout : 0) };
    });
  }

  private splitsFrom(progress: Progress, wasNumbered: boolean | undefined): Split[] {
    const { index, rows } = progress;
    if (index === this.source.signs.length) return [{ rows: [], oddity: 0 }];
    if (index > this.furthest.index) this.furthest = progress;
    if (rows === this.options.maxRows) return [];
    const key = (rows * this.source.signs.length + index) * 2 + Number(wasNumbered === true);
    const known = this.known.get(key);
    if (known) return known;

    const splits = rowStartsAt(this.source, index, rows + 1).flatMap(({ index: start, isNumbered }) => {
      const numberingChanges = wasNumbered === !isNumbered;
      if (numberingChanges && !this.beginsLine(index)) return [];
      return this.rowsAt(start).flatMap(({ row, end, oddity }) =>
        this.splitsFrom({ index: end, rows: rows + 1, reply: row.reply }, isNumbered).map((after) => ({
          rows: [row, ...after.rows],
          oddity: oddity + after.oddity + (numberingChanges ? ODDITY.numberingChanges : 0),
        })),
      );
    });
    const plainest = splits.sort((a, b) => a.oddity - b.oddity).slice(0, MOST_SPLITS);
    this.known.set(key, plainest);
    return plainest;
  }

  /** Every row whose guess begins at this sign. */
  private readonly rowsAt = memoized((start: number): { row: TypedRow; end: number; oddity: number }[] => {
    const guess = guessAt(this.source, start, this.options.pegs);
    if (!guess) return [];
    return [...this.repliesTo(guess), undefined].flatMap((reply) => {
      const end = reply?.end ?? guess.end;
      if (!this.mayEndRow(end, reply) || (!reply && this.mayEndInKey(guess))) return [];
      const isBelow = reply && startsLine(at(this.source.signs, guess.end));
      const oddity = this.oddityOf(guess, reply) + (guess.isMixed ? ODDITY.mixedGuess : 0);
      return { row: { pegs: guess.pegs, reply, isBelow }, end, oddity };
    });
  });

  /** Only at the start of a line may the numbering of rows begin or end. */
  private beginsLine(index: number): boolean {
    const sign = at(this.source.signs, index);
    return startsLine(sign) && !SETS_OFF.test(sign.gap.replace(/^.*[\n;/]/s, ''));
  }

  /** `🔵 🟢 🟡 ⚪` could be a shorter guess with its reply. */
  private mayEndInKey({ gap, end }: TypedGuess): boolean {
    return gap !== '' && senseOfPicture(at(this.source.signs, end - 1).text) !== undefined;
  }

  private repliesTo(guess: TypedGuess): TypedReply[] {
    return repliesAfter(this.source, guess).filter((reply) => {
      const isKnown = reply.terms.every(({ sense }) => sense);
      if (!isKnown && this.options.marks === 'known') return false;
      if (keyCount(reply) <= this.options.pegs) return true;
      if (isKnown && this.mayEndRow(reply.end, reply) && reply.end > (this.overfull?.end ?? 0)) this.overfull = reply;
      return false;
    });
  }

  /** A row does not end within a number, a word or a picture of keys. */
  private mayEndRow(end: number, reply: TypedReply | undefined): boolean {
    const [last, next] = [at(this.source.signs, end - 1), this.source.signs[end]];
    if (!next || startsLine(next)) return true;
    // The second count of `1,2` begins no guess.
    const isSecondCount =
      next.kind === 'digit' && next.start === last.end + 1 && !isAttached(this.source.signs[end + 1]);
    if (reply?.form === 'lone' && next.gap === ',' && isSecondCount) return false;
    if (!reply) return !this.hasLines && !isAttached(next);
    return !isAttached(next) || (next.kind === 'digit' && last.kind === 'word' && reply.form !== 'keys');
  }

  private oddityOf(guess: TypedGuess, reply: TypedReply | undefined): number {
    const { source } = this;
    const next = source.signs[guess.end];
    if (!reply) return continuesLine(next) ? ODDITY.blankWithinLine : 0;
    if (reply.form === 'lone') return ODDITY.loneCount;
    if (guess.gap === '' || next?.gap !== guess.gap || reply.terms.length > 1) return 0;
    if (reply.form === 'labels') return next.kind !== 'digit' && source.pegsAt(guess.end) ? ODDITY.pegAsLabel : 0;
    const mayBeLabel = next.kind === 'picture' || senseOfLabel(next.text) !== undefined;
    return mayBeLabel && guess.pegs.length === 5 && guess.pegs[4]?.isDigit ? ODDITY.countAsPeg : 0;
  }
}
