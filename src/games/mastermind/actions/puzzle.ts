import { actionsOn } from '../../../kit/actions.js';
import type { Answers } from '../../../kit/answers.js';
import { anyText, oneOf, optional } from '../../../kit/arguments.js';
import type { ActionContext } from '../../../kit/contexts.js';
import type { TableType } from '../../../kit/game.js';
import { explanationActions, isOpen, openPuzzle, puzzleMove } from '../../../kit/puzzles.js';
import type { Reader } from '../../../kit/translator.js';
import { PUZZLE_LEVELS, type PuzzleLevel } from '../../../util/deduction.js';
import { randomSeed } from '../../../util/random.js';
import type { Board } from '../engine/likely-boards.js';
import { formatCode } from '../engine/typed-code.js';
import { jobs } from '../jobs.js';
import { refuse } from '../messages/index.js';
import { stepPage } from '../screens/explanation.js';
import { readCode } from '../screens/faults.js';
import { type PuzzleTableView, puzzleScreens } from '../screens/puzzle.js';
import { boardId, boardWithId } from '../table/boards.js';
import { answered, type CodePuzzle, newPuzzle, type PuzzleView, puzzle } from '../table/puzzle.js';
import { draftedGuess } from '../table/rounds.js';
import { draftActions } from './draft.js';

const action = actionsOn<CodePuzzle, PuzzleView>();

export const puzzleTable: TableType<CodePuzzle, PuzzleView> = {
  ruleset: puzzle,
  screens: puzzleScreens,
  checkHint: () => {},
  actions: {
    ...draftActions((table, change) => puzzleMove(table, (state) => change(state, state.board))),
    submit: action([], (table) => puzzleMove(table, (state) => answered(state, draftedGuess(state)))),
    guess: action([anyText], (table, text) =>
      puzzleMove(table, (state) => answered(state, readCode(table.reader, text, state.board))),
    ),
    ...explanationActions(({ board, rows }, runJob) => runJob(jobs.explainRows, board, rows), stepPage),
    another: action([oneOf(PUZZLE_LEVELS), optional(anyText)], async (table, level, board) =>
      startPuzzle(table, board ? boardWithId(board) : (await table.loadView()).view.board, level, table.id),
    ),
  },
};

export function startPuzzle(
  context: ActionContext,
  board: Board,
  level: PuzzleLevel,
  follows?: string,
): Promise<Answers> {
  const make = async (): Promise<CodePuzzle> =>
    newPuzzle(context.member, board, await context.runJob(jobs.makePuzzle, board, level, randomSeed(context.random)));
  return openPuzzle(context, puzzleTable, make, { wanted: [level, boardId(board)], follows });
}

/** The press that a typed answer stands for. */
export function typedAnswer(
  tableView: PuzzleTableView,
  reader: Reader,
  text: string,
): [action: string, digits: string] {
  return isOpen(tableView)
    ? ['guess', formatCode(readCode(reader, text, tableView.view.board))]
    : refuse('puzzle-over');
}
