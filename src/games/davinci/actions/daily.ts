import { actionsOn, anyStep } from '../../../kit/actions.js';
import { type Answers, showNewBoard, showPage, showPanel } from '../../../kit/answers.js';
import type { ActionContext, TableContext } from '../../../kit/contexts.js';
import { attemptId, type DailyGame } from '../../../kit/daily.js';
import type { TableType } from '../../../kit/game.js';
import { explanationActions, puzzleMove } from '../../../kit/puzzles.js';
import { dateOf } from '../../../kit/words.js';
import { randomSeed } from '../../../util/random.js';
import { jobs } from '../jobs.js';
import { refuse, t } from '../messages/index.js';
import { canShare, dailyScreens, dailyWords, sharedAttempt } from '../screens/daily.js';
import { stepPage } from '../screens/puzzle.js';
import {
  type Attempt,
  type AttemptView,
  attempt,
  checkAttempt,
  DAILY_ID,
  dailyPoints,
  difficultyOn,
  markLate,
  newAttempt,
} from '../table/daily.js';
import { cluesOf, cluesSchema } from '../table/puzzle.js';
import { fillingActions } from './puzzle.js';

const action = actionsOn<Attempt, AttemptView>();

export const dailyTable: TableType<Attempt, AttemptView> = {
  ruleset: attempt,
  screens: dailyScreens,
  // Whether the day is over is known only to the action.
  checkHint: () => {},
  actions: {
    ...fillingActions(),
    check: action([], (table) => puzzleMove(table, (state) => checkAttempt(state, Date.now()))),
    ...explanationActions(
      (view: AttemptView, runJob) =>
        view.isWithheld ? refuse('daily-withheld') : runJob(jobs.explainPosition, view.position),
      stepPage,
    ),
    share: action([], share),
    ranking: anyStep(
      action([], async (table) => {
        const ranking = await table.ranking(DAILY_ID, (await table.loadView()).view.day);
        return showPage(table, () => ranking);
      }),
    ),
  },
};

export const daily: DailyGame = {
  id: DAILY_ID,
  position: 5,
  isTimed: true,
  name: (reader) => t(reader, 'standings.daily'),
  whenEmpty: (reader) => t(reader, 'standings.noDaily'),
  play: startDaily,
  async playLate(context, day) {
    const [id, state] = [await attemptId(context, DAILY_ID, day), markLate(await blankAttempt(context, day))];
    await context.open(dailyTable, { state, id, private: true });
    return showNewBoard(context.at(dailyTable, id));
  },
  async showAttempt(context, day) {
    const table = context.at(dailyTable, await attemptId(context, DAILY_ID, day));
    return (await table.exists())
      ? showPanel(table, 'new-message')
      : refuse('no-attempt', (reader) => ({ day: dateOf(reader, day) }));
  },
  // The numbers mean nothing without their table, and would spoil the puzzle for those who play it late.
  solution: () => ({}),
  points: dailyPoints,
  words: dailyWords,
};

/** Resumes yesterday's attempt while that still counts. Otherwise it begins, resumes or shows today's. */
export async function startDaily(context: ActionContext): Promise<Answers> {
  const { day, grace } = await context.today();
  const unfinished = context.playingAt(dailyTable).find(({ view }) => view.day === grace?.day);
  if (unfinished) return showNewBoard(context.at(dailyTable, unfinished.id));
  const [id, state] = [await attemptId(context, DAILY_ID, day), await blankAttempt(context, day)];
  await context.open(dailyTable, { state, id, private: true, oncePerDay: day });
  return showNewBoard(context.at(dailyTable, id));
}

async function blankAttempt(context: ActionContext, day: string): Promise<Attempt> {
  const clues = await context.dailyPuzzle(DAILY_ID, day, async () => {
    const made = await context.runJob(jobs.puzzleOfDifficulty, difficultyOn(day), randomSeed(context.random));
    return cluesOf(made.level, made);
  });
  return newAttempt(context.member, day, cluesSchema.parse(clues), Date.now());
}

async function share(table: TableContext<Attempt, AttemptView>): Promise<Answers> {
  const tableView = await table.loadView();
  if (!canShare(tableView)) return showPanel(table);
  table.countCostlyRequest();
  const screen = sharedAttempt(tableView, await table.publicLook(), table.member);
  await table.amend((state) => (state.shared ? refuse('outdated') : { ...state, shared: true }));
  return { type: 'public', screen, ifUnposted: () => table.amend((state) => ({ ...state, shared: false })) };
}
