import { type Action, actionsOn, repeatable } from '../../../kit/actions.js';
import type { Answers } from '../../../kit/answers.js';
import { indexBelow, oneOf } from '../../../kit/arguments.js';
import type { ActionContext } from '../../../kit/contexts.js';
import type { TableType } from '../../../kit/game.js';
import { explanationActions, openPuzzle, puzzleMove } from '../../../kit/puzzles.js';
import { PUZZLE_LEVELS, type PuzzleLevel } from '../../../util/deduction.js';
import { randomSeed } from '../../../util/random.js';
import { jobs } from '../jobs.js';
import { puzzleScreens, stepPage } from '../screens/puzzle.js';
import { check, chooseTile, newPuzzle, type PuzzleView, puzzle, type TilePuzzle, withNumber } from '../table/puzzle.js';

const action = actionsOn<TilePuzzle, PuzzleView>();

export const puzzleTable: TableType<TilePuzzle, PuzzleView> = {
  ruleset: puzzle,
  screens: puzzleScreens,
  checkHint: () => {},
  actions: {
    ...fillingActions(),
    check: action([], (table) => puzzleMove(table, check)),
    ...explanationActions(({ position }, runJob) => runJob(jobs.explainPosition, position), stepPage),
    another: action([oneOf(PUZZLE_LEVELS)], async (table, level) =>
      startPuzzle(table, level, (await table.loadView()).id),
    ),
  },
};

/** The actions that choose a hidden tile and give it a number. */
export function fillingActions<State extends TilePuzzle, View>(): Record<'tile' | 'number', Action<State, View>> {
  const filling = actionsOn<State, View>();
  return {
    tile: repeatable(
      filling([indexBelow(100)], (table, index) => puzzleMove(table, (state) => chooseTile(state, index))),
    ),
    number: repeatable(
      filling([indexBelow(12)], (table, number) => puzzleMove(table, (state) => withNumber(state, number))),
    ),
  };
}

export function startPuzzle(context: ActionContext, level: PuzzleLevel, follows?: string): Promise<Answers> {
  const make = async (): Promise<TilePuzzle> =>
    newPuzzle(context.member, level, await context.runJob(jobs.makePuzzle, level, randomSeed(context.random)));
  return openPuzzle(context, puzzleTable, make, { wanted: [level], follows });
}
