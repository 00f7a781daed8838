import { actionsOn } from '../../../kit/actions.js';
import type { Answers } from '../../../kit/answers.js';
import { anyText } from '../../../kit/arguments.js';
import type { ActionContext } from '../../../kit/contexts.js';
import type { TableType } from '../../../kit/game.js';
import { explanationActions, puzzleMove } from '../../../kit/puzzles.js';
import { answerInRun, type Running, requireRunOver, runActions, startRun } from '../../../kit/runs.js';
import { randomSeed } from '../../../util/random.js';
import { difficultyInRun } from '../engine/difficulty.js';
import { jobs } from '../jobs.js';
import { stepPage } from '../screens/explanation.js';
import { readCode } from '../screens/faults.js';
import { runScreens } from '../screens/run.js';
import { answered, type CodePuzzle, newPuzzle } from '../table/puzzle.js';
import { draftedGuess } from '../table/rounds.js';
import { type RunView, run } from '../table/run.js';
import { draftActions } from './draft.js';

const action = actionsOn<Running<CodePuzzle>, RunView>();

export const runTable: TableType<Running<CodePuzzle>, RunView> = {
  ruleset: run,
  screens: runScreens,
  checkHint: ({ view }) => requireRunOver(view),
  actions: {
    ...draftActions((table, change) => puzzleMove(table, (state) => change(state, state.board))),
    submit: action([], (table) => answerInRun(table, puzzleAfter, (state) => answered(state, draftedGuess(state)))),
    guess: action([anyText], (table, text) =>
      answerInRun(table, puzzleAfter, (state) => answered(state, readCode(table.reader, text, state.board))),
    ),
    ...explanationActions((view: RunView, runJob) => {
      requireRunOver(view);
      return runJob(jobs.explainRows, view.board, view.rows);
    }, stepPage),
    ...runActions<CodePuzzle, RunView>(puzzleAfter),
  },
};

export function startCodeRun(context: ActionContext): Promise<Answers> {
  return startRun(context, runTable, puzzleAfter);
}

async function puzzleAfter({ member, random, runJob }: ActionContext, solved: number): Promise<CodePuzzle> {
  const made = await runJob(jobs.puzzleOfDifficulty, difficultyInRun(solved), randomSeed(random));
  return newPuzzle(member, made.rules, made);
}
