import type { Look } from '../../../kit/look.js';
import { escaped } from '../../../kit/person.js';
import { type Button, button, buttonRows, card, pressId, type Screen } from '../../../kit/screen.js';
import { nearestPage, pageButtons } from '../../../kit/table-screens.js';
import type { Reader } from '../../../kit/translator.js';
import {
  bold,
  figure,
  heading,
  joined,
  lines,
  listed,
  paragraphs,
  percent,
  sentences,
  small,
} from '../../../kit/words.js';
import { at, chunks } from '../../../util/lists.js';
import type { Certainties, Suggestion } from '../engine/hints.js';
import type { Board } from '../engine/likely-boards.js';
import type { Review, ReviewedRow, RowsReview } from '../engine/review.js';
import type { Code } from '../engine/rules.js';
import { formatCode } from '../engine/typed-code.js';
import { t } from '../messages/index.js';
import { label } from './board.js';
import { type MatchTableView, sideName } from './grid.js';
import { peg, pegs, replyWords, termsOf } from './pegs.js';

/** 1 is the count, 2 adds what is certain, 3 adds a guess. The codes are listed on request. */
export type Hint = { depth: number; known: Certainties; codes?: readonly Code[]; suggestion?: Suggestion };

/** A review's rows are wordy, and this many fit a message in any language. */
const ROWS_PER_PAGE = 5;

export function hintPage(tableView: MatchTableView, look: Look, { depth, known, codes, suggestion }: Hint): Screen {
  const { rules } = tableView.view;
  return card(
    'hint',
    heading(t(look, 'hint.title')),
    small(escaped(label(tableView, look))),
    paragraphs(
      t(look, 'hint.left', { count: known.left }),
      depth > 1 && certainLines(look, rules, known),
      codes && listing(look, codes, known.left),
      suggestion && suggestionLines(look, rules, suggestion),
    ),
    small(t(look, 'hint.note')),
    buttonRows(
      depth < 3 &&
        button(pressId(tableView, 'more', depth + 1), t(look, depth === 1 ? 'hint.certain' : 'hint.suggest'), 'main'),
      suggestion && button(pressId(tableView, 'guess', formatCode(suggestion.guess)), t(look, 'hint.play'), 'go'),
      !codes && button(pressId(tableView, 'codes', depth), t(look, 'hint.list')),
    ),
  );
}

function listing(reader: Reader, codes: readonly Code[], left: number): string {
  return lines(left > codes.length && t(reader, 'hint.firstCodes', { count: codes.length }), codeList(codes));
}

export function codeList(codes: readonly Code[]): string {
  return codes.map((code) => `\`${formatCode(code)}\``).join(' ');
}

/**
 * It makes no comparison with the guesses that could be the code: the expert looks several guesses ahead, so one of
 * those may well leave fewer codes.
 */
export function suggestionLines(look: Look, rules: Board, { guess, possible, mostLeft }: Suggestion): string {
  return lines(
    t(look, 'hint.try', { pegs: pegs(look, rules, guess), digits: formatCode(guess) }),
    sentences(
      t(look, possible ? 'hint.possible' : 'hint.impossible'),
      !possible && mostLeft !== undefined && t(look, 'hint.mostLeft', { count: mostLeft }),
    ),
  );
}

export function certainLines(look: Look, rules: Board, { present, absent, placed }: Certainties): string {
  const shown = (color: number): string => peg(look, rules, color);
  const inCode = present.map(({ color, atLeast }) =>
    atLeast > 1 ? t(look, 'hint.atLeast', { peg: shown(color), times: atLeast }) : shown(color),
  );
  const facts = lines(
    present.length > 0 && t(look, 'hint.present', { pegs: listed(look, inCode) }),
    absent.length > 0 && t(look, 'hint.absent', { pegs: listed(look, absent.map(shown)) }),
    ...placed.map(({ position, color }) =>
      t(look, `${termsOf(rules)}.placed`, { number: position + 1, peg: shown(color) }),
    ),
  );
  return facts || t(look, `${termsOf(rules)}.nothingCertain`);
}

/** `round` is the round's place in the pair, and `page` counts from 1. */
export function reviewPage(tableView: MatchTableView, look: Look, round: number, review: Review, page = 1): Screen {
  const { view } = tableView;
  const idOf = (other: number): string => pressId(tableView, 'review', round, other);
  const { text, buttons, isLast } = reviewedRows(look, view.rules, review, page, idOf);
  return card(
    'hint',
    heading(t(look, 'review.title')),
    t(look, 'review.whose', { name: sideName(look, view, at(view.rounds, round).breaker) }),
    paragraphs(text, isLast && t(look, 'result.expert', { count: review.expertGuesses })),
    buttonRows(...buttons),
  );
}

/** One page of a review's rows, and the buttons to the others. */
export function reviewedRows(
  look: Look,
  rules: Board,
  review: RowsReview,
  page: number,
  idOf: (page: number) => string,
): { text: string; buttons: Button[]; isLast: boolean } {
  const rows = review.rows.map((row, index) =>
    reviewedRow(look, rules, row, index + 1, review.certainAfter === index + 1),
  );
  const pages = chunks(rows, ROWS_PER_PAGE);
  const number = nearestPage(page, pages.length);
  return {
    text: paragraphs(small(t(look, 'review.note')), ...(pages[number - 1] ?? [])),
    buttons: pageButtons(look, number, pages.length, idOf),
    isLast: number >= pages.length,
  };
}

function reviewedRow(look: Look, rules: Board, reviewed: ReviewedRow, row: number, becameCertain: boolean): string {
  const { better, ruledOutBy, before, after } = reviewed;
  const rival = better && {
    pegs: pegs(look, rules, better.guess),
    ...averages(look, better.expected, reviewed.expected),
  };
  return lines(
    bold(t(look, reviewed.black === rules.pegs ? 'review.found' : 'review.narrowed', { row, count: before, after })),
    `${pegs(look, rules, reviewed.guess)} · ${replyWords(look, rules, reviewed)}`,
    joined(
      ' · ',
      t(look, 'review.skill', { skill: percent(look, reviewed.skill) }),
      before > 1 && t(look, `review.luck.${luckOf(reviewed)}`),
    ),
    rival && t(look, before === 1 ? 'review.onlyCode' : 'review.better', rival),
    ruledOutBy !== undefined && t(look, 'review.ruledOut', { row: ruledOutBy + 1 }),
    becameCertain && t(look, 'review.certain'),
  );
}

/** With a second decimal where one could make the two look equal. */
function averages(reader: Reader, better: number, own: number): { better: string; own: string } {
  const shown = (codes: number): string => figure(reader, codes, own - better < 0.1 ? 2 : codes < 100 ? 1 : 0);
  return { better: shown(better), own: shown(own) };
}

function luckOf({ luck }: ReviewedRow): 'veryGood' | 'good' | 'ordinary' | 'bad' | 'veryBad' {
  if (luck >= 0.7) return luck >= 0.9 ? 'veryGood' : 'good';
  if (luck <= 0.3) return luck <= 0.1 ? 'veryBad' : 'bad';
  return 'ordinary';
}
