import type { Person } from '../../../../kit/person.js';
import type { Credit } from '../../../../kit/standing.js';
import { at } from '../../../../util/lists.js';
import { LEVELS } from '../../engine/breaker.js';
import { hasBroken } from '../rounds.js';
import { roundCount } from '../standing.js';
import { phaseOf } from './play.js';
import { peopleIn, type Race, type Racer } from './schema.js';

export function isRated(race: Race): boolean {
  return race.seats.every(({ type }) => type === 'person');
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

/** The racers for whom the race counts, with their places. */
function counted(race: Race): { racer: Racer; place: number }[] {
  const all = placesOf(race).map((place, seat) => ({ racer: at(race.racers, seat), place }));
  return all.filter(({ racer }) => !race.unready.includes(racer.id));
}

/** By seat. A racer earns a point for each racer behind them. */
export function earnedPoints(race: Race): number[] | null {
  if (!hasResult(race)) return null;
  const rivals = counted(race);
  return placesOf(race).map((place) => rivals.filter((rival) => rival.place > place).length);
}

export function creditsOf(before: Race, race: Race): Credit[] {
  if (phaseOf(race) !== 'over' || phaseOf(before) === 'over') return [];
  const people = peopleIn(race).filter(({ id }) => !race.unready.includes(id));
  const strongest = LEVELS.findLast((level) => race.racers.some(({ id }) => id === level));
  const sides = counted(race).map(({ racer, place }) => ({ people: peopleOf(racer), place }));
  const against = (people.length === 1 && strongest) || 'people';
  const rounds = people
    .filter(({ rows }) => rows.length > 0)
    .map(({ id, name, rows }): Credit => {
      const guesses = hasBroken(rows) ? rows.length : null;
      return { type: 'count', person: { id, name }, ...roundCount(race.rules, guesses) };
    });
  return hasResult(race) && sides.length > 1
    ? [...rounds, { type: 'result', ladder: 'race', against, rated: isRated(race), sides }]
    : rounds;
}

function peopleOf(racer: Racer): Person[] {
  return racer.type === 'person' ? [{ id: racer.id, name: racer.name }] : [];
}
