import type { Look } from '../../../kit/look.js';
import { lines, listed } from '../../../kit/words.js';
import { at, range } from '../../../util/lists.js';
import type { Board } from '../engine/likely-boards.js';
import { type Conflict, type DeductionStep, type Fact, type Reason, strongest } from '../engine/reasons.js';
import type { Row } from '../engine/rules.js';
import { t } from '../messages/index.js';
import { factSentences, namedPegs } from './fact-words.js';
import { peg, replyWords, termsOf } from './pegs.js';

type ReasonOf<Type> = Reason & { type: Type };
type Clues = { readonly board: Board; readonly rows: readonly Row[] };
/** What a step rests on is either `known`, or only `supposed`: it follows from a supposition that will fail. */
type Footing = 'known' | 'supposed';

/** What a step reads from the rows, what it takes from earlier steps, and after an arrow what follows. */
export function stepLines(
  look: Look,
  clues: Clues,
  { reason, facts }: DeductionStep,
  footing: Footing = 'known',
): string {
  const conclusions = factSentences(look, clues.board, facts).map((conclusion) => `→ ${conclusion}`);
  return lines(reasonLines(look, clues, reason, footing), ...conclusions);
}

function reasonLines(look: Look, clues: Clues, reason: Reason, footing: Footing): string {
  switch (reason.type) {
    case 'suppose':
      return supposition(look, clues, reason);
    case 'compare':
      return comparison(look, clues, reason);
    case 'cover':
      return cover(look, clues, reason);
    default:
      return oneClue(look, clues, reason, footing);
  }
}

function oneClue(look: Look, clues: Clues, reason: ReasonOf<'used-up' | 'needed'>, footing: Footing): string {
  const { board, rows } = clues;
  const { type, clue, given } = reason;
  switch (clue.type) {
    case 'peg':
      return t(look, 'steps.lastForPlace', { place: clue.position + 1 });
    case 'color':
      return placesLeft(look, board, clue.color, given, footing);
    case 'length':
      return lines(
        givenLines(look, board, given, footing),
        t(look, type === 'needed' ? 'steps.justEnough' : 'steps.codeIsFull'),
      );
    default: {
      const amount = amountOf(look, board, keysOf(at(rows, clue.row), clue.type));
      return lines(
        rowSentence(look, clues, clue.type, clue.row),
        givenLines(look, board, given, footing),
        given.length > 0 && t(look, type === 'needed' ? 'steps.justEnoughOfRow' : 'steps.rowIsCounted', { amount }),
      );
    }
  }
}

function comparison(look: Look, clues: Clues, { of, rows, more, differing, given }: ReasonOf<'compare'>): string {
  const { board } = clues;
  const inCode = differing.flat().filter(({ holds }) => holds);
  return lines(
    ...rows.map((row) => rowSentence(look, clues, of, row)),
    t(look, 'steps.compare.shared'),
    ...differing.map((own, index) =>
      t(look, 'steps.compare.onlyIn', { row: at(rows, index) + 1, pegs: namedPegs(look, board, own) }),
    ),
    more === 0 ? t(look, 'steps.compare.same') : t(look, 'steps.compare.more', { amount: amountOf(look, board, more) }),
    givenLines(look, board, given, 'known'),
    inCode.length > 0
      ? t(look, 'steps.compare.just', { pegs: namedPegs(look, board, inCode) })
      : t(look, 'steps.compare.none'),
  );
}

function cover(look: Look, clues: Clues, { rows, given }: ReasonOf<'cover'>): string {
  return lines(
    ...rows.map((row) => rowSentence(look, clues, 'keys', row)),
    given.length > 0
      ? t(look, 'steps.cover.sharedIsOut', { pegs: namedPegs(look, clues.board, given) })
      : t(look, 'steps.cover.nothingShared'),
    t(look, 'steps.cover.wholeCode'),
  );
}

function supposition(look: Look, clues: Clues, { supposed, steps, conflict }: ReasonOf<'suppose'>): string {
  const values = {
    peg: peg(look, clues.board, supposed.color),
    place: supposed.type === 'peg' ? supposed.position + 1 : 0,
  };
  const following = steps.map((step) => stepLines(look, clues, step, 'supposed'));
  return lines(
    t(look, `steps.suppose.${supposed.type === 'peg' ? 'placed' : supposed.holds ? 'present' : 'absent'}`, values),
    lines(...following, conflictLines(look, clues, conflict)).replace(/^/gm, '> '),
    t(look, 'steps.suppose.refuted'),
  );
}

/** What must be so, and then what the supposition makes of it. */
function conflictLines(look: Look, clues: Clues, { clue, excess, given }: Conflict): string {
  const { board } = clues;
  const supposed = givenLines(look, board, given, 'supposed');
  const verdict = t(look, excess ? 'steps.conflict.tooMany' : 'steps.conflict.tooFew');
  switch (clue.type) {
    case 'peg':
      return t(look, 'steps.conflict.place', { place: clue.position + 1 });
    case 'length':
      return lines(t(look, 'steps.conflict.length', { amount: amountOf(look, board, board.pegs) }), supposed, verdict);
    case 'color':
      return lines(
        excess ? supposed : placesLeft(look, board, clue.color, given, 'supposed'),
        t(look, 'steps.conflict.notBoth'),
      );
    default:
      return lines(rowSentence(look, clues, clue.type, clue.row), supposed, verdict);
  }
}

function keysOf({ black, white }: Row, of: 'keys' | 'blacks'): number {
  return of === 'blacks' ? black : black + white;
}

/** What a row's reply says: by all its keys, or by its black ones. */
function rowSentence(look: Look, { board, rows }: Clues, of: 'keys' | 'blacks', row: number): string {
  const count = keysOf(at(rows, row), of);
  return t(look, `steps.${of}.${count === 0 ? 'none' : count === board.pegs ? 'all' : 'some'}`, {
    row: row + 1,
    reply: replyWords(look, board, at(rows, row)),
    amount: amountOf(look, board, count),
  });
}

function amountOf(look: Look, board: Board, count: number): string {
  return t(look, `steps.amount.${termsOf(board)}`, { count });
}

/** What the code has, and what is ruled out. */
function givenLines(look: Look, board: Board, given: readonly Fact[], footing: Footing): string {
  const present = given.filter(({ holds }) => holds);
  const absent = strongest(given.filter(({ holds }) => !holds));
  return lines(
    present.length > 0 && t(look, `steps.${footing}.has`, { pegs: namedPegs(look, board, present) }),
    absent.length > 0 && t(look, `steps.${footing}.lacks`, { pegs: namedPegs(look, board, absent) }),
  );
}

/** How often `given` says that the code has a colour, and the places from which it does not bar that colour. */
function placesLeft(look: Look, board: Board, color: number, given: readonly Fact[], footing: Footing): string {
  const least = Math.max(...given.map((fact) => (fact.type === 'color' ? fact.times : 0)));
  const copies = range(least).map((before): Fact => ({ type: 'color', color, times: before + 1, holds: true }));
  const places = range(board.pegs)
    .filter((position) => !given.some((fact) => fact.type === 'peg' && fact.position === position))
    .map((position) => String(position + 1));
  const values = { peg: peg(look, board, color), places: listed(look, places), count: places.length };
  return lines(
    givenLines(look, board, copies, footing),
    t(look, places.length > 0 ? 'steps.onlyPlaces' : 'steps.noPlace', values),
  );
}
