import { expect } from 'vitest';
import { eventGamesOf } from '../../../src/events/games.js';
import { type EventState, stepOf, withStatus } from '../../../src/events/state.js';
import { GAMES } from '../../../src/games/index.js';
import { idAfter } from '../../../src/kit/actions.js';
import { eventPlaceKind } from '../../../src/standings/event-places.js';
import { partOf } from '../../../src/store/kind.js';
import type { Table } from '../../../src/tables/table.js';
import { controlsOf, pingsIn } from '../game.js';
import type { Party } from './party.js';
import type { Script } from './script.js';

function positionOf(event: EventState) {
  return {
    entrants: event.entrants.map(({ id }) => id),
    unconfirmed: withStatus(event, 'unconfirmed').map(({ id }) => id),
    rounds: event.rounds.length,
  };
}

function groupsOf({ id, state }: Table<EventState>) {
  return state.rounds.flatMap(({ groups }, round) =>
    groups.map((group, index) => ({ ...group, table: `${id}-${round + 1}-${index + 1}` })),
  );
}

/** The card. The organiser waits neither for a scheduled start nor for the end of a break. */
export const eventScript: Script<EventState> = {
  position: ({ state }) => positionOf(state),
  next({ state }, members) {
    const before = positionOf(state);
    const newcomer = members[before.entrants.length];
    if (newcomer)
      return { member: newcomer, action: 'join', after: { ...before, entrants: [...before.entrants, newcomer] } };
    if (state.stage === 'confirming') {
      const [member, ...unconfirmed] = before.unconfirmed;
      const isLast = unconfirmed.length === 0;
      return { member, action: 'join', after: { ...before, unconfirmed, rounds: Number(isLast) }, hasSequel: isLast };
    }
    if (state.stage !== 'open' && state.stage !== 'break') return undefined;
    const asksToConfirm = state.stage === 'open' && state.schedule;
    const after = asksToConfirm ? { ...before, unconfirmed: members } : { ...before, rounds: before.rounds + 1 };
    return { member: state.organiser.id, action: `start:${stepOf(state)}`, after, hasSequel: true };
  },
  earned: ({ state: { ranking } }, member) => ({
    results: 1,
    seasonPoints: ranking.length < 4 ? 0 : ([20, 12, 8][ranking.indexOf(member)] ?? 4),
  }),
  opens: (table) => [
    ...groupsOf(table).map((group) => group.table),
    ...(table.state.schedule ? [idAfter(table.id, 'next')] : []),
  ],
  isEmpty: ({ entrants }) => entrants.length === 0,
};

/** Each finished event had `tables` tables and took their scores, and has one ranking that was announced once. */
export async function checkEvents(party: Party, tables: number): Promise<void> {
  const { discord, store } = party.stage;
  const [{ server, channel }] = party.members;
  const places = await store.ids(eventPlaceKind, `${server}:`);
  const events = party.games as Table<EventState>[];
  for (const event of events) {
    const { mode, ranking, schedule } = event.state;
    const game = eventGamesOf(GAMES)[mode];
    const played = party.finished
      .filter(({ parent }) => parent === event.id)
      .toSorted((one, other) => one.id.localeCompare(other.id))
      .map(({ id, state }) => ({
        table: id,
        players: game.ruleset.people(state).map((person) => person.id),
        scores: game.scores(state),
      }));
    expect(played).toHaveLength(tables);
    expect(groupsOf(event)).toMatchObject(played);
    expect(ranking.toSorted()).toEqual(party.members.map(({ id }) => id).toSorted());
    const stored = places.filter((id) => partOf(eventPlaceKind, id, 'event') === event.id);
    expect(stored.map((id) => partOf(eventPlaceKind, id, 'member'))).toEqual(ranking);
    if (schedule) expect(party.tables.map(({ id }) => id)).toContain(idAfter(event.id, 'next'));
  }
  // Only the ping of the podium has no buttons.
  const podiums = pingsIn(discord).filter((ping) => ping.channelId === channel.id && !controlsOf(ping));
  expect(podiums).toHaveLength(events.length);
}
