import { z } from 'zod';
import { isClosed, type Today } from '../../../kit/daily.js';
import type { Person } from '../../../kit/person.js';
import { privateRuleset } from '../../../kit/private-table.js';
import { ended } from '../../../kit/puzzles.js';
import type { Ruleset } from '../../../kit/ruleset.js';
import type { Credit } from '../../../kit/standing.js';
import { at } from '../../../util/lists.js';
import { blankPuzzle, type Clues, check, type PuzzleView, puzzleSchema, puzzleView } from './puzzle.js';

export const DAILY_ID = 'daily-tiles';

const attemptSchema = puzzleSchema.extend({
  day: z.string(),
  startedAt: z.number(),
  wrongChecks: z.int(),
  /** Milliseconds from the first look to the right answer. */
  duration: z.int().nullable(),
  /** It was played after its day had closed, and earns nothing. */
  late: z.boolean(),
  shared: z.boolean(),
});

export type Attempt = z.infer<typeof attemptSchema>;
export type AttemptView = PuzzleView &
  Pick<Attempt, 'day' | 'wrongChecks' | 'duration' | 'late' | 'shared'> & {
    /** The answer and its explanation wait until the puzzle is solved or its day has closed. */
    isWithheld: boolean;
    /** When the extra time ends, for an attempt that is being finished after midnight. */
    graceEndsAt?: number;
  };

export const attempt: Ruleset<Attempt, AttemptView> = {
  ...privateRuleset({ name: 'davinci-daily', format: 1, schema: attemptSchema, view: attemptView }),
  // The solver's guard finds only the tables that are listed.
  unlisted: false,
  daily: { id: DAILY_ID, dayOf: ({ day }) => day, markLate },
  playing: ({ outcome, player }) => (outcome ? [] : [player]),
  leave: (state) => (state.outcome ? state : ended(state, 'given-up')),
  credits,
};

function attemptView(state: Attempt, _member: string | null, today?: Today): AttemptView {
  const { day, outcome, wrongChecks, duration, shared } = state;
  const hasClosed = state.late || (today !== undefined && isClosed(day, today));
  const isWithheld = outcome !== 'solved' && !hasClosed;
  const view = puzzleView(state);
  return {
    ...view,
    answers: outcome && isWithheld ? view.answers.map((answer) => ({ ...answer, number: null })) : view.answers,
    day,
    wrongChecks,
    duration,
    late: outcome ? state.late : hasClosed,
    shared,
    isWithheld,
    graceEndsAt: today?.grace?.day === day ? today.grace.endsAt : undefined,
  };
}

function credits(before: Attempt, { player, day, outcome, late, wrongChecks, duration }: Attempt): Credit[] {
  if (before.outcome || !outcome || late) return [];
  const result = duration === null ? { score: null } : { score: wrongChecks, duration };
  return [{ type: 'daily', person: player, daily: DAILY_ID, day, ...result }];
}

export function newAttempt(player: Person, day: string, clues: Clues, now: number): Attempt {
  const progress = { wrongChecks: 0, duration: null, late: false, shared: false };
  return { ...blankPuzzle(player, clues), ...progress, day, startedAt: now };
}

export function markLate(state: Attempt): Attempt {
  return state.outcome ? state : { ...state, late: true };
}

/** Checking the same wrong answer again costs nothing more. */
export function checkAttempt(state: Attempt, now: number): Attempt {
  if (state.checked) return state;
  const checked = { ...state, ...check(state) };
  return checked.outcome
    ? { ...checked, duration: Math.max(0, now - state.startedAt) }
    : { ...checked, wrongChecks: state.wrongChecks + 1 };
}

/** From Sunday, as `Date` counts. Monday has three hidden tiles that take one look each, and Sunday six that interlock. */
const DIFFICULTY_BY_WEEKDAY = [30, 9, 12, 15, 18, 21, 25];

export function difficultyOn(day: string): number {
  return at(DIFFICULTY_BY_WEEKDAY, new Date(day).getUTCDay());
}

/** The same range as the daily code's, from 12 down to 1. */
export function dailyPoints(wrongChecks: number): number {
  return Math.max(1, 12 - 4 * wrongChecks);
}
