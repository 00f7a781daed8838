import { createHmac } from 'node:crypto';
import type { Answers } from './answers.js';
import type { ActionContext } from './contexts.js';
import type { Ladder, Section } from './game.js';
import type { Look } from './look.js';
import type { Count, DailyRecord } from './standing.js';
import { common, type Reader } from './translator.js';

/** The day that a server is in. `streakFrom` is the earliest day on which a streak that is still alive was extended. */
export type Today = {
  day: string;
  endsAt: number;
  streakFrom: string;
  /** The day before, while an attempt at it is being finished and still counts. `endsAt` is the latest that this ends. */
  grace?: { day: string; endsAt: number };
};

/**
 * Whether a day's answer may be shown, which also means that no attempt at it counts any more. One test decides both,
 * so no attempt counts that could have seen its answer.
 */
export function isClosed(day: string, today: Today): boolean {
  return day < (today.grace ?? today).day;
}

/**
 * A game that each member of a server plays once a day. Its tables earn `daily` credits with its id, and its ladder
 * ranks one day's scores. The id also begins the custom ids of its buttons.
 */
export interface DailyGame extends Ladder {
  /** Its credits have a `duration`, which its ranking shows. */
  readonly isTimed?: boolean;
  /** Begins or resumes today's attempt. */
  play(context: ActionContext): Promise<Answers>;
  /** Begins, resumes or shows the attempt at a day that is closed. A new one is late from the start, and earns nothing. */
  playLate(context: ActionContext, day: string): Promise<Answers>;
  /** The member's own attempt on a day. */
  showAttempt(context: ActionContext, day: string): Promise<Answers>;
  /** It is asked only for a day that is closed. `key` is the server's secret. */
  solution(key: string, server: string, day: string): Solution;
  /** What a success earns in the week's table, which sums all dailies. The best score is worth 12. */
  points(score: number): number;
  /** What a success is also counted as, so that a manager who removes the result takes that back too. */
  countedAs?(score: number): Count;
  words(reader: Reader): DailyWords;
}

/** What a game may tell of a day that is over: the answer alone for the post, and in sentences for the ranking. */
export type Solution = { answer?(look: Look): string; summary?(look: Look): string; expertScore?: number };

export type DailyWords = {
  /** Follows a player's name. Null stands for a failed attempt. */
  score(score: number | null): string;
  /** A sentence on how a day is ranked, and one on the points that a score earns. */
  ranking: string;
  points: string;
  post: {
    today(day: string): string;
    /** What is played, and until when. */
    terms(when: string): string;
    yesterday: string;
    /** Stands under yesterday's answer, in a daily that shows one. */
    nobodyPlayed?: string;
    /** Stands before the names of those who failed. */
    failed: string;
  };
};

/** The id of the table of a member's attempt. It does not name the member, so its mark can outlast their data. */
export async function attemptId(context: ActionContext, daily: string, day: string): Promise<string> {
  return attemptIdFrom(await context.dailyKey(), { server: context.server, member: context.member.id, daily, day });
}

export function attemptIdFrom(
  key: string,
  { server, member, daily, day }: Record<'server' | 'member' | 'daily' | 'day', string>,
): string {
  // Stored attempts of the daily whose id is `daily` have their ids from before there were others.
  const purpose = daily === 'daily' ? 'attempt' : `attempt-${daily}`;
  return createHmac('sha256', key).update(`${purpose}:${server}:${day}:${member}`).digest('hex').slice(0, 20);
}

export function isDaily(ladder: Ladder): ladder is DailyGame {
  return 'play' in ladder;
}

/** A member's one streak. `atStakeUntil` is the end of their own day, while that has yet to extend it. */
export type DailyStreak = { current: number; best: number; atStakeUntil?: number };

/** A daily's part of `/stats`. */
export function dailySection(reader: Reader, record: DailyRecord | undefined, name: string): Section[] {
  return record ? [{ name, value: common(reader, 'stats.daysPlayed', { count: record.played }) }] : [];
}
