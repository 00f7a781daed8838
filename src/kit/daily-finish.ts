import type { DailyGame, DailyStreak } from './daily.js';
import { type Look, ornament } from './look.js';
import type { TableView } from './ruleset.js';
import { button, buttonGrid, type Controls, customId } from './screen.js';
import { common } from './translator.js';
import { lines, relativeTime, small } from './words.js';

/** How things stand for a member who has finished an attempt. The program adds it to that table's view. */
export type DailyFinish = {
  /** The id of the attempt's daily. */
  daily: string;
  streak: DailyStreak;
  /** The member has no reminder that is on. */
  offersReminder: boolean;
  /** In the day's ranking, while that can still change. */
  rank?: { place: number; size: number };
  /** When the next day begins, if the attempt is today's. */
  nextAt?: number;
  /** The dailies that the member has yet to finish here today. */
  unfinished: Pick<DailyGame, 'id' | 'name'>[];
};

/** What every daily's last screen says below its result. It is empty for any other table. */
export function finishText({ finish }: TableView, look: Look): string {
  if (!finish) return '';
  const { streak, rank, nextAt } = finish;
  return lines(
    streakLine(look, streak),
    rank && common(look, 'finish.place', rank),
    nextAt !== undefined && small(common(look, 'finish.next', { when: relativeTime(nextAt) })),
  );
}

function streakLine(look: Look, { current, atStakeUntil }: DailyStreak): string {
  const days = common(look, 'finish.streak', { count: current });
  if (atStakeUntil === undefined) return current > 0 ? ornament(look, '🔥') + days : '';
  return lines(days, small(common(look, 'finish.atStake', { when: relativeTime(atStakeUntil) })));
}

/** The streak that Share tells of. An attempt at a day that is over tells of none. */
export function streakToShare({ finish }: TableView): number {
  return finish?.rank && finish.streak.atStakeUntil === undefined ? finish.streak.current : 0;
}

/** The buttons that follow a daily's own on its last screen. */
export function finishButtons({ finish }: TableView, look: Look): Controls[] {
  if (!finish) return [];
  return buttonGrid(3, [
    ...finish.unfinished.map(({ id, name }) => button(customId(id, 'play'), name(look), 'go')),
    finish.offersReminder && button(customId('streak', 'open'), common(look, 'finish.remind')),
    button(customId(finish.daily, 'earlier'), common(look, 'finish.earlier')),
  ]);
}
