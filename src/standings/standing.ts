import { ordinal, rate, rating } from 'openskill';
import type { Person } from '../kit/person.js';
import { type Count, type Outcomes, type Rating, type Standing, type Streak, standingSchema } from '../kit/standing.js';
import { migratedStanding } from '../kit/standing-migrations.js';
import type { Kind } from '../store/kind.js';
import { loadReadable, type Store } from '../store/store.js';
import { at } from '../util/lists.js';

export const standingKind: Kind<Standing> = {
  name: 'standing',
  id: 'server:member',
  owner: 'member',
  format: 2,
  schema: standingSchema,
  migrations: { 1: migratedStanding },
};

/** A member under the name in their standing. */
export async function personIn(store: Store, server: string, id: string): Promise<Person> {
  return { id, name: (await loadReadable(store, standingKind, `${server}:${id}`))?.name ?? '' };
}

const NO_OUTCOMES: Outcomes = { won: 0, drawn: 0, lost: 0, assisted: 0 };

export function blankStanding(name: string): Standing {
  return { name, results: {}, streaks: {}, ratings: {}, counts: {}, dailies: {} };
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

/** A count that falls to nothing is left out. */
export function withCount(standing: Standing, { name, value }: Count, change: 1 | -1): Standing {
  const { [name]: before = {}, ...others } = standing.counts;
  const values = Object.entries({ ...before, [value]: (before[value] ?? 0) + change }).filter(([, count]) => count > 0);
  const counts = values.length > 0 ? { ...standing.counts, [name]: Object.fromEntries(values) } : others;
  return { ...standing, counts };
}

export function withPuzzle(standing: Standing, game: string, level: string, how: 'solved' | 'assisted'): Standing {
  const levels = standing.puzzles?.[game];
  const counts = levels?.[level] ?? { solved: 0, assisted: 0 };
  const counted = { ...levels, [level]: { ...counts, [how]: counts[how] + 1 } };
  return { ...standing, puzzles: { ...standing.puzzles, [game]: counted } };
}

export function withBest(standing: Standing, ladder: string, value: number): Standing {
  return { ...standing, bests: { ...standing.bests, [ladder]: Math.max(value, standing.bests?.[ladder] ?? 0) } };
}

function streakOf(current: number, before: Streak | undefined): Streak {
  return { current, best: Math.max(current, before?.best ?? 0) };
}

/** OpenSkill's cautious estimate, scaled so that a newcomer stands at 1000. */
export function pointsOf(skill: Rating): number {
  return Math.round(1000 + 40 * ordinal(skill));
}

/** Until then a rating says more about how often its member has played than how well. */
export const SETTLED_AFTER_GAMES = 10;

export function isProvisional({ games }: Rating): boolean {
  return games < SETTLED_AFTER_GAMES;
}

/** The new ratings, by side and then by person. A side without people, such as a game that was left, is one newcomer. */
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
