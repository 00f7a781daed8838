import type { Answers } from './answers.js';
import type { ActionContext } from './contexts.js';
import type { Look } from './look.js';
import type { Person } from './person.js';
import { customId, type Screen } from './screen.js';

/** The day that a server is in. `streakFrom` is the earliest day on which a streak that is still alive was extended. */
export type Today = {
  day: string;
  endsAt: number;
  streakFrom: string;
  /** The day before, while an attempt at it is being finished and still counts. `endsAt` is the latest that this ends. */
  grace?: { day: string; endsAt: number };
};

/** Whether a day's answer may be shown, which also means that no attempt at it counts any more. */
export function isClosed(day: string, today: Today): boolean {
  return day < (today.grace ?? today).day;
}

/** `guesses` is null for a code that was not broken. Far down a long list the person is left out. */
export type Finisher = { person?: Person; guesses: number | null };

/** Equal points share a place. `days` counts those that were finished. */
export type WeekPlace = { place: number; person: Person; points: number; days: number };

/** `top` is the head of the table, `size` the whole of it, and `winners` the number who share the first place. */
export type Week = { monday: string; size: number; winners: number; top: WeekPlace[]; own?: WeekPlace };

/** What a game may tell of a day that is over. */
export type Solution = (look: Look) => { answer: string; expertGuesses: number };

/** All that a day's post shows. Finishers are listed best first. Nothing in it depends on today's secret. */
export type DailyReport = {
  today: Today & { finishers: Finisher[] };
  yesterday: { day: string; finishers: Finisher[]; solution: Solution };
  /** The days in a row on which somebody in the server succeeded, today included once somebody has. */
  streak: number;
  /** On the first post of a week, the week before. */
  week?: Week;
  /** Unless somebody plays today, tomorrow has no post. */
  isLast: boolean;
};

/** A game that a whole server plays once a day. The standings have room for one. */
export interface DailyGame {
  /** The `board` of the rounds that its attempts credit. */
  readonly board: string;
  /** Begins or resumes today's attempt. */
  play(context: ActionContext): Promise<Answers>;
  /** The member's own attempt on a day. */
  showAttempt(context: ActionContext, day: string): Promise<Answers>;
  /** It is asked only for a day that is closed. `key` is the server's secret. */
  solution(key: string, server: string, day: string): Solution;
  /** What a success counts in the week's table. */
  points(guesses: number): number;
  /** The day's public message. It must have the button `dailyId('play', today.day)`, by which it is found again. */
  post(report: DailyReport, look: Look): Screen;
}

/** The custom id of a button that plays today's game, or shows a day's ranking or the member's attempt on it. */
export function dailyId(action: 'play' | 'ranking' | 'attempt', day: string): string {
  return customId('daily', action, day);
}
