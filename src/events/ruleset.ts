import type { DuePing, Ruleset } from '../kit/ruleset.js';
import type { Credit } from '../kit/standing.js';
import { EVENT_POINTS } from '../standings/seasons.js';
import { MINUTE } from '../util/time.js';
import { withdraw } from './entry.js';
import { podiumOf, whenTimeIsUp } from './rounds.js';
import { owesNextWeek } from './schedule.js';
import { standingsOf } from './standings.js';
import { type EventState, eventSchema, joinedPlayers, stepOf, withStatus } from './state.js';

/** Names the type of table, and the results that it credits. */
export const EVENT = 'event';

const TIME_ALLOWED: Partial<Record<EventState['stage'], number>> = { confirming: 3 * MINUTE, break: MINUTE };

/** Nothing in an event is secret. */
export type EventView = { event: EventState; viewer: string | null };

/** An event is a table of its own, whose board is its card. `games` names those that can have one. */
export function eventRuleset(games: readonly string[]): Ruleset<EventState, EventView> {
  return {
    name: EVENT,
    format: 1,
    schema: eventSchema,
    modes: games,
    // Many tables can end at once, so the card is drawn at a steady pace.
    simultaneous: true,
    unlisted: true,
    view: (event, viewer) => ({ event, viewer }),
    people: ({ entrants }) => entrants,
    playing: (event) => (event.stage === 'over' ? [] : joinedPlayers(event)),
    step: stepOf,
    leave: withdraw,
    ping,
    credits: (before, after) =>
      after.ending === 'champion' && before.stage !== 'over' ? [resultOf(after), ...seasonPointsOf(after)] : [],
    lobby: { isOpen: ({ stage }) => stage === 'open', unseated: ({ organiser }) => [organiser] },
    clock: {
      allowed: ({ stage }) => TIME_ALLOWED[stage] ?? null,
      timeOut: whenTimeIsUp,
    },
    organised: {
      goesOn: (event) => event.stage !== 'over' || owesNextWeek(event),
      startsAt: ({ stage, schedule }) => (stage === 'open' && schedule ? schedule.startsAt : null),
    },
  };
}

function ping(event: EventState): DuePing | null {
  const people = event.stage === 'confirming' ? withStatus(event, 'unconfirmed') : podiumOf(event);
  return people.length > 0 ? { key: event.stage, people, wait: null } : null;
}

function seasonPointsOf(event: EventState): Credit[] {
  const players = standingsOf(event).filter(({ hasPlayed }) => hasPlayed);
  if (players.length < EVENT_POINTS.leastPlayers) return [];
  return players.flatMap(({ id, name, playedOut }, index): Credit[] => {
    const points = EVENT_POINTS.podium[index] ?? (playedOut ? EVENT_POINTS.others : 0);
    return points > 0 ? [{ type: 'season', person: { id, name }, points }] : [];
  });
}

function resultOf(event: EventState): Credit {
  const sides = standingsOf(event).map(({ id, name }, index) => ({ people: [{ id, name }], place: index + 1 }));
  return { type: 'result', ladder: EVENT, against: 'people', rated: false, sides };
}
