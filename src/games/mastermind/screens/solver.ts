import type { GameScreens } from '../../../kit/game.js';
import { type Look, withinLimit } from '../../../kit/look.js';
import {
  button,
  buttonGrid,
  buttonRows,
  type Controls,
  card,
  menu,
  pressId,
  type Screen,
} from '../../../kit/screen.js';
import { nearestPage, pageButtons } from '../../../kit/table-screens.js';
import { common, type Reader } from '../../../kit/translator.js';
import { bold, heading, joined, lines, listed, small } from '../../../kit/words.js';
import { range } from '../../../util/lists.js';
import type { Analysis } from '../engine/analysis.js';
import { type Board, colorsIn } from '../engine/likely-boards.js';
import type { Explanation } from '../engine/reasons.js';
import type { RowsReview } from '../engine/review.js';
import { t } from '../messages/index.js';
import { goesOn } from '../table/solver.js';
import type { SolverView } from '../table/solver-schema.js';
import { certainLines, codeList, reviewedRows, suggestionLines } from './coach.js';
import { stepText } from './explanation.js';
import { draftRow, drawRows } from './grid.js';
import { nameWithoutRepeatRule, repeatRuleName } from './names.js';
import { asTyped } from './notation.js';
import { boardName, colorsInOrder, keyLegend, peg, pegContent, pegs, termsOf } from './pegs.js';
import { replyMenus } from './replying.js';
import { setPage } from './solver-set.js';
import { type SolverTableView, unreadPage } from './solver-text.js';

export const solverScreens: GameScreens<SolverView> = {
  board: panel,
  panel,
  label: (_tableView, reader) => t(reader, 'solver.label'),
  leaveWarning: () => '',
};

function panel(tableView: SolverTableView, look: Look): Screen {
  const { analysis, unread, setDraft } = tableView.view;
  if (unread || !analysis) return withinLimit(look, (fitting) => unreadPage(tableView, fitting, unread ?? NO_TEXT));
  if (setDraft) return setPage(tableView, look, setDraft);
  return withinLimit(asTyped(look, analysis.board), (fitting) => analysisPage(tableView, fitting, analysis));
}

const NO_TEXT = { text: '', readings: [] };

function analysisPage(tableView: SolverTableView, look: Look, analysis: Analysis): Screen {
  const { board, rows, known, others, needsSet } = analysis;
  const { tapped, formerBoard, countedAsHint } = tableView.view;
  const takesRow = goesOn(analysis) && !needsSet;
  const inHand = { draft: range(board.pegs).map((position) => tapped[position] ?? null), cursor: null };
  const drawn = drawRows(look, board, rows, takesRow ? draftRow(look, board, inHand) : undefined).split('\n');
  // A review names better guesses, which could have any colour, so it waits until the set is known.
  const review = analysis.assumed.length > 0 ? pressId(tableView, 'set', 'review') : pressId(tableView, 'review');
  const boards = others.map((other, index) => ({
    label: nameWithoutRepeatRule(look, other.board),
    description: joined(' · ', repeatRuleName(look, other.board), t(look, 'solver.fitThere', { count: other.left })),
    value: String(index),
  }));
  return card(
    known.left === 0 || needsSet ? 'waiting' : known.left === 1 ? 'done' : 'hint',
    small(t(look, 'solver.title', { board: boardName(look, board) })),
    countedAsHint && t(look, 'solver.countedAsHint'),
    formerBoard &&
      t(look, 'solver.boardChanged', { before: boardName(look, formerBoard), after: boardName(look, board) }),
    rows.length === 0 && t(look, `${termsOf(board)}.tapGuess`),
    lines(...drawn.slice(0, rows.length)),
    rows.length === 1 && keyLegend(look, board),
    known.left === 0 ? contradiction(look, analysis) : findings(look, analysis),
    needsSet && setQuestion(tableView, look, analysis),
    // The row in hand stands next to its colours, so that a phone shows both.
    takesRow && [drawn.at(-1), rowControls(tableView, look, board)],
    buttonGrid(3, [
      (takesRow || rows.length > 0) && !needsSet && button(pressId(tableView, 'undo'), t(look, 'guessing.undo')),
      button(pressId(tableView, 'ask-edit'), t(look, 'solver.edit'), known.left === 0 ? 'main' : 'plain'),
      known.left > 0 && rows.length > 0 && !needsSet && button(review, t(look, 'buttons.review')),
      analysis.canExplain && button(pressId(tableView, 'explain', 1), common(look, 'puzzle.explain')),
      goesOn(analysis) && button(pressId(tableView, 'ask-row'), t(look, 'solver.addRow')),
      !needsSet && button(pressId(tableView, 'set'), t(look, 'solver.set.title')),
    ]),
    menu(pressId(tableView, 'use-board'), t(look, 'solver.otherBoard'), boards),
  );
}

/** The colours that fill the next row, and the replies to it or to the suggested guess. */
function rowControls(tableView: SolverTableView, look: Look, board: Board): Controls[] {
  const whose = tableView.view.tapped.length > 0 ? 'tapped' : 'suggested';
  return [
    ...buttonRows(
      ...colorsInOrder(board).map((color) => button(pressId(tableView, 'peg', color), pegContent(look, board, color))),
    ),
    // A tapped guess may repeat a colour although none has so far, and then has replies of its own.
    ...replyMenus(tableView, look, { ...board, guessRepeats: whose === 'tapped' || board.guessRepeats }, (some) =>
      t(look, `solver.${whose}.${some ? 'someReplies' : 'reply'}`, some),
    ),
  ];
}

function setQuestion(
  tableView: SolverTableView,
  look: Look,
  { board, rows, assumed }: Analysis,
): (string | Controls)[] {
  const list = (colors: readonly number[]): string =>
    listed(
      look,
      colors.map((color) => peg(look, board, color)),
    );
  return [
    t(look, 'solver.set.question', { named: list(colorsIn(rows)), assumed: list(assumed) }),
    ...buttonRows(
      button(pressId(tableView, 'has-colors'), t(look, 'solver.set.yes'), 'main'),
      button(pressId(tableView, 'set'), t(look, 'solver.set.no'), 'main'),
    ),
  ];
}

function findings(look: Look, { board, rows, known, codes, suggestion, needsSet }: Analysis): string {
  const count = t(look, 'solver.left', { count: known.left });
  const [only] = codes;
  if (needsSet) return count;
  if (only && known.left === 1) return lines(count, heading(pegs(look, board, only)), codeList(codes));
  return lines(
    count,
    codeList(codes),
    rows.length > 0 && certainLines(look, board, known),
    suggestion && suggestionLines(look, board, suggestion),
  );
}

function contradiction(reader: Reader, { rows, suspects, others }: Analysis): string {
  const named = listed(
    reader,
    suspects.map((row) => String(row + 1)),
    'or',
  );
  const blame =
    suspects.length === 0 ? 'several' : suspects.length === rows.length && rows.length > 1 ? 'everyRow' : 'suspects';
  return lines(
    bold(t(reader, 'contradiction.heading')),
    t(reader, `solver.${blame}`, { rows: named }),
    others.some(({ left }) => left > 0) && t(reader, 'solver.fitsElsewhere'),
  );
}

export function solverReview(
  tableView: SolverTableView,
  look: Look,
  { board }: Analysis,
  review: RowsReview,
  page = 1,
): Screen {
  const { text, buttons } = reviewedRows(asTyped(look, board), board, review, page, (other) =>
    pressId(tableView, 'review', other),
  );
  return card(
    'hint',
    heading(t(look, 'review.title')),
    tableView.view.countedAsHint && t(look, 'solver.countedAsHint'),
    text,
    buttonRows(...buttons, button(pressId(tableView, 'panel'), t(look, 'buttons.back'))),
  );
}

export function solverStep(
  tableView: SolverTableView,
  look: Look,
  analysis: Analysis,
  explanation: Explanation,
  asked: number,
): Screen {
  const { board, rows } = analysis;
  const steps = explanation.steps.length;
  const number = nearestPage(asked, steps);
  return withinLimit(asTyped(look, board), (fitting) =>
    card(
      'hint',
      drawRows(fitting, board, rows),
      stepText(fitting, analysis, explanation, number),
      buttonRows(
        ...pageButtons(look, number, steps, (other) => pressId(tableView, 'explain', other)),
        button(pressId(tableView, 'panel'), t(look, 'buttons.back')),
      ),
    ),
  );
}
