import { type Answers, showNewBoard, showPage, showPanel } from '../../../kit/answers.js';
import type { ActionContext, TableContext } from '../../../kit/contexts.js';
import { attemptId, type DailyGame } from '../../../kit/daily.js';
import { dateOf } from '../../../kit/words.js';
import { dayAfter } from '../../../util/time.js';
import { expertGuesses } from '../engine/review.js';
import { refuse, t } from '../messages/index.js';
import { dailyPoints, dailySolution, dailyWords } from '../screens/daily.js';
import { missedDaily } from '../screens/results.js';
import { PRESETS } from '../table/boards.js';
import { dailyCode, dailyGame, markLate } from '../table/modes.js';
import type { Match } from '../table/schema.js';
import { DAILY_ID, roundCount } from '../table/standing.js';
import type { MatchView } from '../table/view.js';
import { matchTable } from './play.js';

export const daily: DailyGame = {
  id: DAILY_ID,
  position: 4,
  name: (reader) => t(reader, 'standings.daily'),
  whenEmpty: (reader) => t(reader, 'standings.noDaily'),
  play: startDaily,
  async playLate(context, day) {
    const id = await attemptId(context, DAILY_ID, day);
    const state = markLate(dailyGame(await context.dailyKey(), context.server, day, context.member));
    await context.open(matchTable, { state, id, private: true });
    return showNewBoard(context.at(matchTable, id));
  },
  async showAttempt(context, day) {
    const table = await attemptOn(context, day);
    return table ? showPanel(table, 'new-message') : refuse('no-attempt', (reader) => ({ day: dateOf(reader, day) }));
  },
  solution(key, server, day) {
    const code = dailyCode(key, server, day);
    return dailySolution(code, expertGuesses(PRESETS.main, code));
  },
  points: dailyPoints,
  countedAs: (guesses) => roundCount(PRESETS.main, guesses),
  words: dailyWords,
};

/** Resumes an attempt, also one of an earlier day, or shows today's result, or begins today's attempt. */
export async function startDaily(context: ActionContext): Promise<Answers> {
  const { member, server } = context;
  const { day } = await context.today();
  const key = await context.dailyKey();
  const today = await attemptId(context, DAILY_ID, day);
  const id = context.playingAt(matchTable).find(({ view }) => view.daily)?.id ?? today;
  if (id !== today) return showNewBoard(context.at(matchTable, id), t(await context.look(), 'daily.earlier'));
  const state = dailyGame(key, server, day, member);
  const opened = await context.open(matchTable, { state, id, private: true, oncePerDay: day });
  const board = showNewBoard(context.at(matchTable, id));
  // Whoever missed yesterday's code has been waiting for it.
  const before = opened && (await attemptOn(context, dayAfter(day, -1)));
  const round = before && (await before.loadView()).view.rounds[0];
  return before && round?.over && !round.broken ? [showPage(before, missedDaily), board] : board;
}

async function attemptOn(context: ActionContext, day: string): Promise<TableContext<Match, MatchView> | undefined> {
  const table = context.at(matchTable, await attemptId(context, DAILY_ID, day));
  return (await table.exists()) ? table : undefined;
}
