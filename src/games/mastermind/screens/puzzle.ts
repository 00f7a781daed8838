import type { GameScreens } from '../../../kit/game.js';
import { type Look, withinLimit } from '../../../kit/look.js';
import { isOpen, levelName, type PuzzleFrame, singleFrame } from '../../../kit/puzzles.js';
import type { TableView } from '../../../kit/ruleset.js';
import { buttonRows, card, type Screen } from '../../../kit/screen.js';
import type { Reader } from '../../../kit/translator.js';
import { lines, sentences, small } from '../../../kit/words.js';
import { at } from '../../../util/lists.js';
import { brokenRow } from '../engine/puzzle.js';
import { t } from '../messages/index.js';
import type { PuzzleView } from '../table/puzzle.js';
import { drawRows } from './grid.js';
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
  return framedPanel(tableView, look, singleFrame(tableView, look, titleOf(look, tableView.view)));
}

export function framedPanel(tableView: PuzzleTableView, look: Look, frame: PuzzleFrame): Screen {
  return withinLimit(look, (fitting) => (isOpen(tableView) ? asking : ended)(tableView, fitting, frame));
}

export function puzzleRows(look: Look, view: PuzzleView, title: string = titleOf(look, view)): string {
  return lines(small(title), drawRows(look, view.board, view.rows));
}

function titleOf(reader: Reader, { board, level }: PuzzleView): string {
  return t(reader, 'puzzle.title', { level: levelName(reader, level), board: boardName(reader, board) });
}

function asking(tableView: PuzzleTableView, look: Look, frame: PuzzleFrame): Screen {
  const { view } = tableView;
  const { board } = view;
  return card(
    'play',
    puzzleRows(look, view, frame.title),
    keyLegend(look, board),
    frame.status,
    mistakeLine(look, view) ?? sentences(t(look, 'puzzle.task'), repeatRule(look, board)),
    draftTask(look, board, view),
    draftControls(tableView, look, board, view),
    buttonRows(...submitButtons(tableView, look, view)),
    buttonRows(...frame.help),
  );
}

/** Why the latest answer is wrong, if it is. */
export function mistakeLine(look: Look, { board, rows, wrong: answer }: PuzzleView): string | undefined {
  if (!answer) return undefined;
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

function ended(tableView: PuzzleTableView, look: Look, frame: PuzzleFrame): Screen {
  const { view } = tableView;
  return card(
    view.outcome === 'solved' ? 'done' : 'quiet',
    puzzleRows(look, view, frame.title),
    frame.outcome,
    view.code && t(look, 'board.code', { pegs: pegs(look, view.board, view.code) }),
    frame.endControls,
  );
}
