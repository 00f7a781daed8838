import type { GameScreens } from '../../../kit/game.js';
import { type Look, withinLimit } from '../../../kit/look.js';
import { endButtons, helpButtons, isOpen, levelName, outcomeLine } from '../../../kit/puzzles.js';
import type { TableView } from '../../../kit/ruleset.js';
import { buttonRows, card, type Screen } from '../../../kit/screen.js';
import type { Reader } from '../../../kit/translator.js';
import { lines, sentences, small } from '../../../kit/words.js';
import { at } from '../../../util/lists.js';
import { brokenRow } from '../engine/puzzle.js';
import type { Code } from '../engine/rules.js';
import { t } from '../messages/index.js';
import type { PuzzleView } from '../table/puzzle.js';
import { drawRows, playedRow } from './grid.js';
import { draftControls, draftTask, submitButtons } from './guessing.js';
import { rowSummary } from './names.js';
import { boardName, keyLegend, pegs, repeatRule, replyWords } from './pegs.js';

export type PuzzleTableView = TableView<PuzzleView>;

export const puzzleScreens: GameScreens<PuzzleView> = {
  board: panel,
  panel,
  label: ({ view }, reader) => t(reader, 'puzzle.label', { level: levelName(reader, view.level) }),
  detail: ({ view }, reader) => rowSummary(reader, view.rows, 0),
  leaveWarning: (_tableView, reader) => t(reader, 'puzzle.leaving'),
};

function panel(tableView: PuzzleTableView, look: Look): Screen {
  return withinLimit(look, (fitting) => (isOpen(tableView) ? asking(tableView, fitting) : ended(tableView, fitting)));
}

export function puzzleRows(look: Look, { board, rows, level }: PuzzleView): string {
  return lines(
    titleOf(look, board, level),
    drawRows(
      look,
      board,
      rows.map((row) => playedRow(look, board, row)),
    ),
  );
}

function titleOf(reader: Reader, board: PuzzleView['board'], level: PuzzleView['level']): string {
  return small(t(reader, 'puzzle.title', { level: levelName(reader, level), board: boardName(reader, board) }));
}

function asking(tableView: PuzzleTableView, look: Look): Screen {
  const { view } = tableView;
  const { board, wrong } = view;
  return card(
    'play',
    puzzleRows(look, view),
    keyLegend(look, board),
    wrong ? mistake(look, view, wrong) : sentences(t(look, 'puzzle.task'), repeatRule(look, board)),
    draftTask(look, board, view),
    draftControls(tableView, look, board, view),
    buttonRows(...submitButtons(tableView, look, view)),
    buttonRows(...helpButtons(tableView, look)),
  );
}

function mistake(look: Look, { board, rows }: PuzzleView, answer: Code): string | undefined {
  const broken = brokenRow(board, rows, answer);
  return (
    broken &&
    t(look, 'puzzle.wrong', {
      pegs: pegs(look, board, answer),
      row: broken.row + 1,
      would: replyWords(look, board, broken.reply),
      given: replyWords(look, board, at(rows, broken.row)),
    })
  );
}

function ended(tableView: PuzzleTableView, look: Look): Screen {
  const { view } = tableView;
  return card(
    view.outcome === 'solved' ? 'done' : 'quiet',
    puzzleRows(look, view),
    outcomeLine(tableView, look),
    view.code && t(look, 'board.code', { pegs: pegs(look, view.board, view.code) }),
    endButtons(tableView, look),
  );
}
