import { createHash } from 'node:crypto';
import type { Defaults } from '../../../kit/game.js';
import { hasPerson, type Person } from '../../../kit/person.js';
import { range } from '../../../util/lists.js';
import type { Random } from '../../../util/random.js';
import type { Level } from '../engine/bots/choose.js';
import { newGame } from '../engine/game.js';
import { refuse } from '../messages/index.js';
import { type DaVinciState, HINT_LEVELS, type HintLevel, type Seat, withGame } from './schema.js';

export const MIN_SEATS = 2;
export const MAX_SEATS = 4;

export type Options = Pick<DaVinciState, 'jokers' | 'hints' | 'clock'>;

export function defaultHints(defaults: Defaults): HintLevel {
  return HINT_LEVELS.find((level) => level === defaults.hints) ?? 'odds';
}

export function peopleOf({ seats }: Pick<DaVinciState, 'seats'>): Person[] {
  return seats.filter((seat) => seat.type === 'person');
}

export function newLobby(
  host: Person,
  invited: readonly Person[],
  bots: readonly Level[],
  options: Options,
): DaVinciState {
  const seats: Seat[] = [{ type: 'person', id: host.id, name: host.name }];
  const guests = invited.map(({ id, name }) => ({ id, name }));
  const lobby: DaVinciState = {
    ...options,
    host: host.id,
    seats,
    invited: guests,
    removed: [],
    record: null,
    hinted: [],
    advised: [],
  };
  return bots.reduce(withBot, lobby);
}

/** The same company again: its bots keep their seats, and the other people are invited. */
export function rematchOf(
  table: Options & Pick<DaVinciState, 'seats'>,
  host: Person,
  invited: readonly Person[],
): DaVinciState {
  const { jokers, hints, clock, seats } = table;
  const bots = seats.flatMap((seat) => (seat.type === 'bot' ? [seat.level] : []));
  return newLobby(host, invited, bots, { jokers, hints, clock });
}

/** Every seat is taken, or held for someone who was invited. */
export function isFull({ seats, invited }: Pick<DaVinciState, 'seats' | 'invited'>): boolean {
  return seats.length + invited.length >= MAX_SEATS;
}

/** Names the table for those whom a full lobby has no seat for, so that they all find the same one. */
export function overflowId(id: string): string {
  return createHash('sha256').update(id).digest('hex').slice(0, 14);
}

export function join(state: DaVinciState, person: Person): DaVinciState {
  checkOpen(state);
  if (hasPerson(peopleOf(state), person.id)) refuse('already-seated');
  if (hasPerson(state.removed, person.id)) refuse('removed');
  const seated = withSeat(withoutInvitation(state, person.id), { type: 'person', id: person.id, name: person.name });
  return !hasPerson(state.invited, person.id) && isFull(state) ? refuse('seats-held') : seated;
}

/** Gives up a seat or declines an invitation. The next person takes over from a host who goes. */
export function leaveLobby(state: DaVinciState, id: string): DaVinciState {
  checkOpen(state);
  if (![...state.seats, ...state.invited].some((one) => one.id === id)) refuse('not-seated');
  const seats = state.seats.filter((seat) => seat.id !== id);
  const host = state.host === id ? (peopleOf({ seats })[0]?.id ?? null) : state.host;
  return { ...withoutInvitation(state, id), seats, host };
}

export function removeSeat(state: DaVinciState, id: string): DaVinciState {
  if (![...state.seats, ...state.invited].some((one) => one.id === id)) refuse('outdated');
  const removed = [...peopleOf(state), ...state.invited].flatMap((one) =>
    one.id === id ? { id, name: one.name } : [],
  );
  return { ...leaveLobby(state, id), removed: [...state.removed, ...removed] };
}

export function asHost(state: DaVinciState, member: string): DaVinciState {
  checkOpen(state);
  return state.host === member ? state : refuse('not-host');
}

export function addBot(state: DaVinciState, level: Level): DaVinciState {
  const seated = withBot(state, level);
  return isFull(state) ? refuse('seats-held') : seated;
}

function withBot(state: DaVinciState, level: Level): DaVinciState {
  const ids = range(MAX_SEATS).map((index) => `bot${index + 1}`);
  const id = ids.find((one) => state.seats.every((seat) => seat.id !== one)) ?? refuse('table-full');
  return withSeat(state, { type: 'bot', id, level });
}

export function start(state: DaVinciState, random: Random): DaVinciState {
  checkOpen(state);
  const players = state.seats.length;
  if (players < MIN_SEATS) refuse('too-few-players');
  return withGame({ ...state, invited: [], removed: [] }, newGame({ players, jokers: state.jokers }, random));
}

export function isRated({ seats, hints }: Pick<DaVinciState, 'seats' | 'hints'>): boolean {
  return hints !== 'coach' && seats.every((seat) => seat.type === 'person');
}

function checkOpen({ record, host }: DaVinciState): void {
  if (record) refuse('already-started');
  if (host === null) refuse('table-over');
}

function withSeat(state: DaVinciState, seat: Seat): DaVinciState {
  return state.seats.length < MAX_SEATS ? { ...state, seats: [...state.seats, seat] } : refuse('table-full');
}

function withoutInvitation(state: DaVinciState, id: string): DaVinciState {
  return { ...state, invited: state.invited.filter((person) => person.id !== id) };
}
