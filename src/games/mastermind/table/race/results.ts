import { isForgotten, type Person } from '../../../../kit/person.js';
import type { Credit } from '../../../../kit/standing.js';
import { at } from '../../../../util/lists.js';
import { LEVELS } from '../../engine/breaker.js';
import { boardId } from '../boards.js';
import { hasBroken, phaseOf } from './play.js';
import { botsIn, entrantOf, peopleIn, type Race, type Racer, type Score } from './schema.js';

export function isRated(race: Race): boolean {
  return botsIn(race).length === 0;
}

/** A race has no result if nobody broke its code, or if no person made a guess. */
export function hasResult(race: Race): boolean {
  return phaseOf(race) === 'over' && race.finishers.length > 0 && peopleIn(race).some(({ rows }) => rows.length > 0);
}

/** By seat. Fewest guesses first, then whoever finished first; those who did not break the code share the last place. */
export function placesOf({ racers, finishers }: Race): number[] {
  const ranked = racers
    .filter(({ id }) => finishers.includes(id))
    .sort((a, b) => a.rows.length - b.rows.length || finishers.indexOf(a.id) - finishers.indexOf(b.id));
  return racers.map((racer) => (ranked.includes(racer) ? ranked.indexOf(racer) : ranked.length) + 1);
}

/** With this race once it has a result, best first. A racer earns a point for each racer behind them. */
export function runningScore(race: Race): Score {
  const { earlier, racers } = race;
  const places = hasResult(race) ? placesOf(race) : [];
  const totals = new Map(earlier.points.map((entry) => [entry.entrant.id, entry]));
  places.forEach((place, seat) => {
    const entrant = entrantOf(at(racers, seat));
    const points = (totals.get(entrant.id)?.points ?? 0) + places.filter((other) => other > place).length;
    totals.set(entrant.id, { entrant, points });
  });
  const kept = [...totals.values()].filter(
    ({ entrant, points }) => points > 0 && (entrant.type === 'bot' || !isForgotten(entrant)),
  );
  return { races: earlier.races + Number(places.length > 0), points: kept.sort((a, b) => b.points - a.points) };
}

export function creditsOf(before: Race, race: Race): Credit[] {
  if (phaseOf(race) !== 'over' || phaseOf(before) === 'over') return [];
  const people = peopleIn(race);
  const strongest = LEVELS.findLast((level) => race.racers.some(({ id }) => id === level));
  const sides = placesOf(race).map((place, seat) => ({ people: peopleOf(at(race.racers, seat)), place }));
  const against = (people.length === 1 && strongest) || 'people';
  const rounds = people
    .filter(({ rows }) => rows.length > 0)
    .map(({ id, name, rows }): Credit => {
      const guesses = hasBroken(rows) ? rows.length : null;
      return { type: 'round', person: { id, name }, board: boardId(race.rules), guesses };
    });
  return hasResult(race)
    ? [...rounds, { type: 'result', ladder: 'race', against, rated: isRated(race), sides }]
    : rounds;
}

function peopleOf(racer: Racer): Person[] {
  return racer.type === 'person' ? [{ id: racer.id, name: racer.name }] : [];
}
