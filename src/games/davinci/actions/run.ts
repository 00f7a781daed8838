import { actionsOn } from '../../../kit/actions.js';
import type { Answers } from '../../../kit/answers.js';
import type { ActionContext } from '../../../kit/contexts.js';
import type { TableType } from '../../../kit/game.js';
import { explanationActions } from '../../../kit/puzzles.js';
import { answerInRun, type Running, requireRunOver, runActions, startRun } from '../../../kit/runs.js';
import { randomSeed } from '../../../util/random.js';
import { difficultyInRun } from '../engine/difficulty.js';
import { jobs } from '../jobs.js';
import { stepPage } from '../screens/puzzle.js';
import { runScreens } from '../screens/run.js';
import { check, newPuzzle, type TilePuzzle } from '../table/puzzle.js';
import { type RunView, run } from '../table/run.js';
import { fillingActions } from './puzzle.js';

const action = actionsOn<Running<TilePuzzle>, RunView>();

export const runTable: TableType<Running<TilePuzzle>, RunView> = {
  ruleset: run,
  screens: runScreens,
  checkHint: ({ view }) => requireRunOver(view),
  actions: {
    ...fillingActions(),
    check: action([], (table) => answerInRun(table, puzzleAfter, check)),
    ...explanationActions((view: RunView, runJob) => {
      requireRunOver(view);
      return runJob(jobs.explainPosition, view.position);
    }, stepPage),
    ...runActions<TilePuzzle, RunView>(puzzleAfter),
  },
};

export function startTileRun(context: ActionContext): Promise<Answers> {
  return startRun(context, runTable, puzzleAfter);
}

async function puzzleAfter({ member, random, runJob }: ActionContext, solved: number): Promise<TilePuzzle> {
  const made = await runJob(jobs.puzzleOfDifficulty, difficultyInRun(solved), randomSeed(random));
  return newPuzzle(member, made.level, made);
}
