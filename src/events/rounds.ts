import type { EventScore } from '../kit/event-game.js';
import { at } from '../util/lists.js';
import type { Random } from '../util/random.js';
import { HOUR } from '../util/time.js';
import { refuse } from './messages/index.js';
import { seatRound } from './seating.js';
import { type Row, standingsOf } from './standings.js';
import { currentGroups, type Entrant, type EventState, type Group, LEAST_PLAYERS, withStatus } from './state.js';

// How an event goes from its start to its champion.

/** After an outage that holds up a scheduled start for longer, its players will have given up. */
const LATEST_START = HOUR;

/** What follows the latest round. */
export function nextRoundKind(event: EventState): 'round' | 'final' | null {
  const { rounds, plannedRounds, format } = event;
  if (rounds.length < plannedRounds) return 'round';
  const seated = new Set(rounds.flatMap(({ groups }) => groups.flatMap(({ players }) => players)));
  return format.hasFinal && rounds.length === plannedRounds && seated.size > format.mostPerTable ? 'final' : null;
}

/** The organiser does not wait for the time that the card shows. */
export function startNow(event: EventState, random: Random): EventState {
  if (withStatus(event, 'in').length < LEAST_PLAYERS) refuse('event-too-few', { least: LEAST_PLAYERS });
  return event.stage === 'open' && event.schedule ? askingToConfirm(event) : withNextRound(event, random);
}

/** The scheduled start has come, or the time to confirm or the break has passed. */
export function whenTimeIsUp(event: EventState, random: Random, now: number): EventState {
  if (event.stage !== 'open') return withNextRound(event, random);
  return now - (event.schedule?.startsAt ?? now) > LATEST_START ? endedAs(event, 'missed') : askingToConfirm(event);
}

function askingToConfirm(event: EventState): EventState {
  return { ...withStatusChanged(event, 'in', 'unconfirmed'), stage: 'confirming' };
}

function withStatusChanged(event: EventState, from: Entrant['status'], status: Entrant['status']): EventState {
  return { ...event, entrants: event.entrants.map((one) => (one.status === from ? { ...one, status } : one)) };
}

/** Seats the next round, or ends the event if too few are there for one. */
export function withNextRound(before: EventState, random: Random): EventState {
  const event = withStatusChanged(before, 'unconfirmed', 'away');
  const isFinal = nextRoundKind(event) === 'final';
  const { mostPerTable } = event.format;
  const present = standingsOf(event).filter(({ status }) => status === 'in');
  const players = isFinal ? present.filter(({ hasPlayed }) => hasPlayed).slice(0, mostPerTable) : present;
  if (players.length < LEAST_PLAYERS) return event.rounds.length > 0 ? decided(event) : endedAs(event, 'tooFew');
  const groups = seatRound(players, mostPerTable, random).map(
    (ids): Group => ({ players: ids, status: 'seated', thread: null, scores: [] }),
  );
  const rounds = [...event.rounds, { groups, isFinal, isStopped: false }];
  return { ...event, stage: 'playing', rounds, areThreadsRefused: false };
}

export function withGroup(event: EventState, index: number, change: Partial<Group>): EventState {
  const round = at(event.rounds, -1);
  const groups = round.groups.with(index, { ...at(round.groups, index), ...change });
  return { ...event, rounds: event.rounds.with(-1, { ...round, groups }) };
}

/** A table of the latest round has ended. Without `scores` it had no result. */
export function withResult(before: EventState, index: number, scores: EventScore[]): EventState {
  const { players } = at(currentGroups(before), index);
  // Whoever has pressed Join during this round is back already. A round that the organiser ended costs nobody the next.
  const { isStopped } = at(before.rounds, -1);
  const sitsOut = ({ id, status, joinedAfter }: Entrant): boolean =>
    !isStopped &&
    status === 'in' &&
    joinedAfter < before.rounds.length &&
    scores[players.indexOf(id)]?.hasLeft === true;
  const entrants = before.entrants.map((one): Entrant => (sitsOut(one) ? { ...one, status: 'away' } : one));
  const event = withGroup({ ...before, entrants }, index, { status: 'over', scores });
  if (currentGroups(event).some(({ status }) => status !== 'over')) return event;
  return nextRoundKind(event) ? { ...event, stage: 'break' } : decided(event);
}

export function withRoundStopped(event: EventState): EventState {
  return { ...event, rounds: event.rounds.with(-1, { ...at(event.rounds, -1), isStopped: true }) };
}

function decided(event: EventState): EventState {
  const ranked = standingsOf(event).filter(({ hasPlayed }) => hasPlayed);
  if (ranked.every(({ points }) => points === 0)) return endedAs(event, 'noPoints');
  return { ...endedAs(event, 'champion'), ranking: ranked.map(({ id }) => id) };
}

export function endedAs(event: EventState, ending: EventState['ending']): EventState {
  return { ...event, stage: 'over', ending };
}

export function podiumOf(event: EventState): Row[] {
  return event.ending === 'champion' ? standingsOf(event).slice(0, 3) : [];
}
