import { ordinal, rate, rating } from 'openskill';
import {
  dailyStreak,
  type Outcomes,
  type Rating,
  type Standing,
  type Streak,
  standingSchema,
} from '../kit/standing.js';
import type { Kind } from '../store/kind.js';
import { at } from '../util/lists.js';
import { type Calendar, streakFrom } from './calendar.js';

export const standingKind: Kind<Standing> = {
  name: 'standing',
  id: 'server:member',
  owner: 'member',
  format: 1,
  schema: standingSchema,
};

const NO_OUTCOMES: Outcomes = { won: 0, drawn: 0, lost: 0, assisted: 0 };

export function blankStanding(name: string): Standing {
  return { name, results: {}, streaks: {}, ratings: {}, rounds: {}, daily: null };
}

export function withOutcome(standing: Standing, ladder: string, against: string, outcome: keyof Outcomes): Standing {
  const counts = standing.results[ladder]?.[against] ?? NO_OUTCOMES;
  const byOpponent = { ...standing.results[ladder], [against]: { ...counts, [outcome]: counts[outcome] + 1 } };
  const counted = { ...standing, results: { ...standing.results, [ladder]: byOpponent } };
  if (outcome === 'assisted') return counted;
  const before = standing.streaks[ladder];
  const after = streakOf(outcome === 'won' ? (before?.current ?? 0) + 1 : 0, before);
  return { ...counted, streaks: { ...standing.streaks, [ladder]: after } };
}

export function withRound(standing: Standing, board: string, guesses: number | null): Standing {
  const counts = standing.rounds[board];
  const column = guesses ?? 0;
  return { ...standing, rounds: { ...standing.rounds, [board]: { ...counts, [column]: (counts?.[column] ?? 0) + 1 } } };
}

export function withPuzzle(standing: Standing, game: string, level: string, how: 'solved' | 'assisted'): Standing {
  const levels = standing.puzzles?.[game];
  const counts = levels?.[level] ?? { solved: 0, assisted: 0 };
  const counted = { ...levels, [level]: { ...counts, [how]: counts[how] + 1 } };
  return { ...standing, puzzles: { ...standing.puzzles, [game]: counted } };
}

export function withDaily(
  standing: Standing,
  day: string,
  guesses: number | null,
  at: number,
  calendar: Calendar,
): Standing {
  const before = standing.daily;
  const played = (before?.played ?? 0) + 1;
  if (before && before.day >= day) return { ...standing, daily: { ...before, played } };
  const alive = dailyStreak(standing, { streakFrom: streakFrom(calendar, day) });
  const streak = streakOf(guesses === null ? 0 : alive + 1, before?.streak);
  return { ...standing, daily: { day, guesses, at, played, streak } };
}

function streakOf(current: number, before: Streak | undefined): Streak {
  return { current, best: Math.max(current, before?.best ?? 0) };
}

/** OpenSkill's cautious estimate, scaled so that a newcomer stands at 1000. */
export function pointsOf(skill: Rating): number {
  return Math.round(1000 + 40 * ordinal(skill));
}

/** The new ratings, by side and then by person. A side without people is rated as one newcomer. */
export function rerate(sides: readonly { skills: readonly (Rating | undefined)[]; place: number }[]): Rating[][] {
  const teams = sides.map(({ skills }) => (skills.length > 0 ? skills.map((skill) => rating(skill)) : [rating()]));
  const rated = rate(teams, { rank: sides.map(({ place }) => place) });
  return sides.map(({ skills }, side) =>
    skills.map((skill, index) => {
      const { mu, sigma } = at(at(rated, side), index);
      return { mu, sigma, games: (skill?.games ?? 0) + 1 };
    }),
  );
}
