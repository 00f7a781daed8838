import { createHash } from 'node:crypto';
import type { Defaults } from '../../../kit/game.js';
import { hasPerson, type Person } from '../../../kit/person.js';
import { range } from '../../../util/lists.js';
import type { Random } from '../../../util/random.js';
import type { Level } from '../engine/bots/choose.js';
import { newGame } from '../engine/game.js';
import { refuse } from '../messages/index.js';
import { HINT_LEVELS, type HintLevel, type Seat, type Sitting, withGame } from './schema.js';

export const MIN_SEATS = 2;
export const MAX_SEATS = 4;

export type Options = Pick<Sitting, 'jokers' | 'hints' | 'clock'>;

export function defaultHints(defaults: Defaults): HintLevel {
  return HINT_LEVELS.find((level) => level === defaults.hints) ?? 'odds';
}

export function peopleOf({ seats }: Pick<Sitting, 'seats'>): Person[] {
  return seats.filter((seat) => seat.type === 'person');
}

export function newLobby(host: Person, invited: readonly Person[], bots: readonly Level[], options: Options): Sitting {
  const seats: Seat[] = [{ type: 'person', id: host.id, name: host.name }];
  const guests = invited.map(({ id, name }) => ({ id, name }));
  const lobby: Sitting = {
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
export function rematchOf(table: Options & Pick<Sitting, 'seats'>, host: Person, invited: readonly Person[]): Sitting {
  const { jokers, hints, clock, seats } = table;
  const bots = seats.flatMap((seat) => (seat.type === 'bot' ? [seat.level] : []));
  return newLobby(host, invited, bots, { jokers, hints, clock });
}

/** Every seat is taken, or held for someone who was invited. */
export function isFull({ seats, invited }: Pick<Sitting, 'seats' | 'invited'>): boolean {
  return seats.length + invited.length >= MAX_SEATS;
}

/** Names the table for those whom a full lobby has no seat for, so that they all find the same one. */
export function overflowId(id: string): string {
  return createHash('sha256').update(id).digest('hex').slice(0, 14);
}

export function join(sitting: Sitting, person: Person): Sitting {
  checkOpen(sitting);
  if (hasPerson(peopleOf(sitting), person.id)) refuse('already-seated');
  if (hasPerson(sitting.removed, person.id)) refuse('removed');
  const seated = withSeat(withoutInvitation(sitting, person.id), { type: 'person', id: person.id, name: person.name });
  return !hasPerson(sitting.invited, person.id) && isFull(sitting) ? refuse('seats-held') : seated;
}

/** Gives up a seat or declines an invitation. The next person takes over from a host who goes. */
export function leaveLobby(sitting: Sitting, id: string): Sitting {
  checkOpen(sitting);
  if (![...sitting.seats, ...sitting.invited].some((one) => one.id === id)) refuse('not-seated');
  const seats = sitting.seats.filter((seat) => seat.id !== id);
  const host = sitting.host === id ? (peopleOf({ seats })[0]?.id ?? null) : sitting.host;
  return { ...withoutInvitation(sitting, id), seats, host };
}

export function removeSeat(sitting: Sitting, id: string): Sitting {
  if (![...sitting.seats, ...sitting.invited].some((one) => one.id === id)) refuse('outdated');
  const removed = [...peopleOf(sitting), ...sitting.invited].flatMap((one) =>
    one.id === id ? { id, name: one.name } : [],
  );
  return { ...leaveLobby(sitting, id), removed: [...sitting.removed, ...removed] };
}

export function asHost(sitting: Sitting, member: string): Sitting {
  checkOpen(sitting);
  return sitting.host === member ? sitting : refuse('not-host');
}

export function addBot(sitting: Sitting, level: Level): Sitting {
  const seated = withBot(sitting, level);
  return isFull(sitting) ? refuse('seats-held') : seated;
}

function withBot(sitting: Sitting, level: Level): Sitting {
  const ids = range(MAX_SEATS).map((index) => `bot${index + 1}`);
  const id = ids.find((one) => sitting.seats.every((seat) => seat.id !== one)) ?? refuse('table-full');
  return withSeat(sitting, { type: 'bot', id, level });
}

export function start(sitting: Sitting, random: Random): Sitting {
  checkOpen(sitting);
  const players = sitting.seats.length;
  if (players < MIN_SEATS) refuse('too-few-players');
  return withGame({ ...sitting, invited: [], removed: [] }, newGame({ players, jokers: sitting.jokers }, random));
}

export function isRated({ seats, hints }: Pick<Sitting, 'seats' | 'hints'>): boolean {
  return hints !== 'coach' && seats.every((seat) => seat.type === 'person');
}

function checkOpen({ record, host }: Sitting): void {
  if (record) refuse('already-started');
  if (host === null) refuse('table-over');
}

function withSeat(sitting: Sitting, seat: Seat): Sitting {
  return sitting.seats.length < MAX_SEATS ? { ...sitting, seats: [...sitting.seats, seat] } : refuse('table-full');
}

function withoutInvitation(sitting: Sitting, id: string): Sitting {
  return { ...sitting, invited: sitting.invited.filter((person) => person.id !== id) };
}
