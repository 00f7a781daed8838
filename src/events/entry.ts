import type { Person } from '../kit/person.js';
import type { Random } from '../util/random.js';
import { refuse } from './messages/index.js';
import { nextRoundKind, withNextRound } from './rounds.js';
import { type Entrant, type EventState, entrantOf, joinedPlayers, LEAST_PLAYERS, withStatus } from './state.js';

// How players come and go.

/** Joins, comes back after sitting out, or confirms. Once the last player has confirmed, the event begins. */
export function join(event: EventState, { id, name }: Person, random: Random): EventState {
  if (event.stage === 'over') refuse('event-over');
  const known = entrantOf(event, id);
  if (known?.status === 'removed') refuse('event-removed');
  if (!known && nextRoundKind(event) !== 'round') refuse('event-last-round');
  const { mostPlayers: most } = event.format;
  if (joinedPlayers(event).filter((one) => one !== known).length >= most) refuse('event-full', { most });
  const entrant: Entrant = { id, name, status: 'in', joinedAfter: event.rounds.length };
  const entrants = known ? event.entrants.map((one) => (one === known ? entrant : one)) : [...event.entrants, entrant];
  const joined = { ...event, entrants };
  const wasLast = known?.status === 'unconfirmed' && withStatus(joined, 'unconfirmed').length === 0;
  return wasLast && withStatus(joined, 'in').length >= LEAST_PLAYERS ? withNextRound(joined, random) : joined;
}

/** A game that is under way goes on. */
export function withdraw(event: EventState, member: string): EventState {
  if (event.stage === 'over') refuse('event-over');
  const entrant = joinedPlayers(event).find(({ id }) => id === member) ?? refuse('event-not-joined');
  if (event.rounds.length > 0) return changed(event, entrant, 'away');
  return { ...event, entrants: event.entrants.filter((one) => one !== entrant) };
}

export function remove(event: EventState, member: string): EventState {
  if (event.stage === 'over') refuse('event-over');
  return changed(event, entrantOf(event, member) ?? refuse('outdated'), 'removed');
}

function changed(event: EventState, entrant: Entrant, status: Entrant['status']): EventState {
  return { ...event, entrants: event.entrants.map((one) => (one === entrant ? { ...one, status } : one)) };
}
