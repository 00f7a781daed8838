import { z } from 'zod';
import { eventFormatSchema, eventScoreSchema } from '../kit/event-game.js';
import { personSchema } from '../kit/person.js';

export const LEAST_PLAYERS = 2;
export const MOST_ROUNDS = 7;
export const USUAL_ROUNDS = 3;

const entrantSchema = personSchema.extend({
  /** Only those who are `in` are seated. One who is `away` keeps their points, and can join again. */
  status: z.enum(['in', 'unconfirmed', 'away', 'removed']),
  /** How many rounds had been seated when they last pressed Join. */
  joinedAfter: z.int(),
});

const groupSchema = z.object({
  players: z.array(z.string()),
  /** `seated` until its table has been opened. */
  status: z.enum(['seated', 'playing', 'over']),
  /** Null for a table in the event's own channel. */
  thread: z.string().nullable(),
  /** By player. Empty until the game is over, and for one that ended without a result. */
  scores: z.array(eventScoreSchema),
});

const roundSchema = z.object({
  groups: z.array(groupSchema),
  isFinal: z.boolean(),
  /** The organiser has ended it, so its tables are to be stopped. */
  isStopped: z.boolean(),
});

const scheduleSchema = z.object({
  startsAt: z.number(),
  weekly: z
    .object({
      /** The start as the server's clocks show it, read as UTC. It stays the same through a change of summer time. */
      wallTime: z.number(),
      /** How many of the weeks before this one had no round, in a row. */
      emptyWeeks: z.int(),
      hasOpenedNext: z.boolean(),
    })
    .nullable(),
});

export const eventSchema = z.object({
  /** The name of the game. As a ruleset's `mode`, one that this version lacks marks the record as newer. */
  mode: z.string(),
  format: eventFormatSchema,
  options: z.record(z.string(), z.string()),
  organiser: personSchema,
  /** Without the final. */
  plannedRounds: z.int(),
  schedule: scheduleSchema.nullable(),
  stage: z.enum(['open', 'confirming', 'playing', 'break', 'over']),
  /** In the order in which they joined. */
  entrants: z.array(entrantSchema),
  rounds: z.array(roundSchema),
  /** By table. Each round uses them again, since Discord announces every new thread in the channel. Null for a lost one. */
  threads: z.array(z.string().nullable()),
  /** No thread is asked for until the next round. */
  areThreadsRefused: z.boolean(),
  ending: z.enum(['champion', 'noPoints', 'tooFew', 'missed', 'cancelled']).nullable(),
  /** Fixed when the event ends with a champion, who comes first. */
  ranking: z.array(z.string()),
});

export type EventState = z.infer<typeof eventSchema>;
export type Entrant = z.infer<typeof entrantSchema>;
/** The players of one table in one round. */
export type Group = z.infer<typeof groupSchema>;
export type Schedule = z.infer<typeof scheduleSchema>;
export type EventPlan = Pick<EventState, 'mode' | 'format' | 'options' | 'organiser' | 'plannedRounds' | 'schedule'>;

export function newEvent(plan: EventPlan): EventState {
  const empty = { entrants: [], rounds: [], threads: [], ranking: [] };
  return { ...plan, ...empty, stage: 'open', areThreadsRefused: false, ending: null };
}

export function entrantOf({ entrants }: EventState, id: string | null): Entrant | undefined {
  return entrants.find((entrant) => entrant.id === id);
}

export function withStatus(event: EventState, ...statuses: Entrant['status'][]): Entrant[] {
  return event.entrants.filter(({ status }) => statuses.includes(status));
}

/** Those who hold one of the event's places. */
export function joinedPlayers(event: EventState): Entrant[] {
  return withStatus(event, 'in', 'unconfirmed');
}

export function isBeforeStart({ stage }: EventState): boolean {
  return stage === 'open' || stage === 'confirming';
}

/** Those of the latest round. */
export function currentGroups({ rounds }: EventState): Group[] {
  return rounds.at(-1)?.groups ?? [];
}

export function stepOf({ stage, rounds }: EventState): string {
  return `${stage}${rounds.length}`;
}
