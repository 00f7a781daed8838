import type { Person } from '../kit/person.js';
import { hasPerson } from '../kit/person.js';
import { hasClocks } from '../kit/place-traits.js';
import type { DuePing, Ruleset } from '../kit/ruleset.js';
import type { Random } from '../util/random.js';
import { DAY, HOUR, MINUTE } from '../util/time.js';
import {
  hasAdjustableClock,
  type Interruption,
  LEAST_TIME_LEFT,
  reminderTime,
  withAdjustedClock,
  withFreshClock,
} from './clock.js';
import type { Table } from './table.js';

/** A finished table stays live this long, so that commands still find it and a restart still draws its last board. */
export const RETIRE_AFTER: number = 10 * MINUTE;
const RETIRE_UNSHOWN_AFTER = HOUR;
const IDLE_LOBBY = HOUR;
const IDLE_GAME = 3 * DAY;
/** Nobody can be reminded in a place without clocks, so its tables wait this long, lobbies included. */
const IDLE_WITHOUT_CLOCKS = 14 * DAY;
/** A table whose board cannot be shown waits for its players this many times longer than an idle one. */
const STALLED_IDLE_FACTOR = 2;

export function playingAt(ruleset: Ruleset, table: Table): readonly Person[] {
  return table.closed ? [] : ruleset.playing(table.state);
}

export function isOver(ruleset: Ruleset, table: Table): boolean {
  if (!table.closed && ruleset.organised?.goesOn(table.state)) return false;
  return playingAt(ruleset, table).length === 0 && !awaitsBot(ruleset, table);
}

export function awaitsBot(ruleset: Ruleset, table: Table): boolean {
  return !table.closed && ruleset.bots?.areToMove(table.state) === true;
}

export function isLobby(ruleset: Ruleset, table: Table): boolean {
  return ruleset.lobby?.isOpen(table.state) === true;
}

/** Everyone whom the state names, with a seat or without. */
export function namedAt(ruleset: Ruleset, { state }: Table): Person[] {
  return [...ruleset.people(state), ...(ruleset.lobby?.unseated?.(state) ?? [])];
}

/** The game is under way, and everyone in it moves at once. */
export function isSimultaneous(ruleset: Ruleset, table: Table): boolean {
  return ruleset.simultaneous === true && !isLobby(ruleset, table) && playingAt(ruleset, table).length > 0;
}

export function duePingAt(ruleset: Ruleset, table: Table): DuePing | null {
  const told = table.closed === 'ended' ? ruleset.playing(table.state) : [];
  if (told.length > 0) return { key: 'ended', people: told };
  return table.closed ? null : (ruleset.ping?.(table.state) ?? null);
}

/** Those who are playing, and those who have an invitation to answer. */
export function awaitedAt(ruleset: Ruleset, table: Table): readonly Person[] {
  const playing = playingAt(ruleset, table);
  return playing.length > 0 && isLobby(ruleset, table)
    ? [...playing, ...(duePingAt(ruleset, table)?.people ?? [])]
    : playing;
}

/** Whether the game cannot go on, or an invitation stays open, until this member acts. */
export function waitsFor(ruleset: Ruleset, table: Table, member: string): boolean {
  if (!hasPerson(awaitedAt(ruleset, table), member) || awaitsBot(ruleset, table)) return false;
  const due = duePingAt(ruleset, table);
  return due ? hasPerson(due.people, member) : !isLobby(ruleset, table);
}

/** Nobody but one person has a part in it. */
export function isSolitary(ruleset: Ruleset, table: Table): boolean {
  return !ruleset.organised && ruleset.people(table.state).length === 1 && awaitedAt(ruleset, table).length <= 1;
}

/** The table touched by a member, and by those whom that has just invited. */
export function withTouch<State>(
  ruleset: Ruleset<State>,
  before: Table<State> | undefined,
  table: Table<State>,
  member: string,
  now: number,
): Table<State> {
  const known = before ? awaitedAt(ruleset, before) : [];
  const invited = awaitedAt(ruleset, table).filter(({ id }) => id !== member && !hasPerson(known, id));
  const members = [member, ...invited.map(({ id }) => id)];
  const others = (table.touches ?? []).filter((touch) => !members.includes(touch.member));
  const touches = [...others, ...members.map((one) => ({ member: one, at: now }))];
  return withNamedTouches(ruleset, { ...table, touches });
}

/** Keeps the touches of those whom the state names, since a deletion finds a table by them. */
function withNamedTouches<State>(ruleset: Ruleset<State>, table: Table<State>): Table<State> {
  if (!table.touches) return table;
  const named = namedAt(ruleset, table);
  return { ...table, touches: table.touches.filter((touch) => hasPerson(named, touch.member)) };
}

/** The table after its state has changed. Only a new step winds the clock or counts as activity, so drafts cannot stall. */
export function withState<State>(
  ruleset: Ruleset<State>,
  table: Table<State>,
  state: State,
  now: number,
): Table<State> {
  const untallied = [...table.untallied, ...(ruleset.credits?.(table.state, state) ?? [])];
  const changed = withNamedTouches(ruleset, { ...table, state, untallied });
  const moved = { ...changed, movedAt: now, playedAt: undefined, lostTime: undefined };
  if (ruleset.step(state) !== ruleset.step(table.state)) return withFreshClock(ruleset, moved, now);
  return isLobby(ruleset, changed) ? moved : changed;
}

/** When a member last touched the table, or else when anyone last moved there. */
export function touchedAt(table: Table, member: string): number {
  return table.touches?.find((touch) => touch.member === member)?.at ?? table.movedAt;
}

/** A member whose own move made it their turn is already looking, and needs no ping. */
export function withoutPingFor<State>(ruleset: Ruleset<State>, table: Table<State>, member: string): Table<State> {
  const due = duePingAt(ruleset, table);
  return due?.people.every(({ id }) => id === member) ? { ...table, pingedFor: due.key } : table;
}

/** What the next reminder would be for. */
export function waitOf(ruleset: Ruleset, table: Table): string | null {
  const due = duePingAt(ruleset, table);
  return due && (due.wait === undefined ? due.key : due.wait);
}

export type Task = {
  type: 'adjust-clock' | 'tally' | 'bots' | 'remind' | 'time-out' | 'expire' | 'retire';
  at: number;
};

/** `stalled`: the board cannot be shown. */
export type Conditions = { stalled: boolean; interruption?: Interruption };

/** What a live table needs next without anyone asking, and when. */
export function nextTask(ruleset: Ruleset, table: Table, { stalled, interruption }: Conditions): Task {
  const standsStill = table.timeLeft !== undefined;
  if (interruption || (hasAdjustableClock(table) && standsStill !== stalled)) return { type: 'adjust-clock', at: 0 };
  if (table.untallied.length > 0) return { type: 'tally', at: 0 };
  if (awaitsBot(ruleset, table)) return { type: 'bots', at: 0 };
  if (isOver(ruleset, table)) {
    return { type: 'retire', at: table.movedAt + (stalled ? RETIRE_UNSHOWN_AFTER : RETIRE_AFTER) };
  }
  const startsAt = ruleset.organised?.startsAt(table.state);
  if (startsAt && !stalled) return { type: 'time-out', at: startsAt };
  if (!hasAdjustableClock(table) || stalled) return { type: 'expire', at: expiryOf(ruleset, table, stalled) };
  const [wait, remindAt] = [waitOf(ruleset, table), reminderTime(ruleset, table)];
  if (wait !== null && wait !== table.reminded && remindAt !== null) return { type: 'remind', at: remindAt };
  return { type: 'time-out', at: table.deadline };
}

/** The table once its credits have been passed on. */
export function asTallied(table: Table): Table {
  const results = table.untallied
    .filter((credit) => credit.type === 'result')
    .map(({ sides }) => sides.map(({ people, place }) => ({ members: people.map(({ id }) => id), place })));
  return { ...table, untallied: [], results: [...(table.results ?? []), ...results] };
}

export function withTimeOut(ruleset: Ruleset, table: Table, random: Random, now: number): Table {
  return withState(ruleset, table, ruleset.clock?.timeOut(table.state, random, now) ?? table.state, now);
}

function expiryOf(ruleset: Ruleset, table: Table, stalled: boolean): number {
  const idleSince = Math.max(table.movedAt + (table.lostTime ?? 0), ruleset.organised?.startsAt(table.state) ?? 0);
  if (!hasClocks(table)) return idleSince + IDLE_WITHOUT_CLOCKS;
  return idleSince + (isLobby(ruleset, table) ? IDLE_LOBBY : IDLE_GAME) * (stalled ? STALLED_IDLE_FACTOR : 1);
}

/** The table with the time of an interruption given back, on its clock and before it expires. */
export function withTimeBack(ruleset: Ruleset, table: Table, conditions: Conditions, now: number): Table {
  const { stalled, interruption } = conditions;
  const clocked = hasAdjustableClock(table) ? withAdjustedClock(ruleset, table, conditions, now) : table;
  if (!interruption || isOver(ruleset, table)) return clocked;
  const lost = now - Math.max(interruption.since, table.movedAt);
  const left = expiryOf(ruleset, table, stalled) - now;
  // A quick restart is not worth a write for every idle table.
  if (Math.abs(lost) < LEAST_TIME_LEFT && left > LEAST_TIME_LEFT) return clocked;
  return { ...clocked, lostTime: (table.lostTime ?? 0) + Math.max(lost, LEAST_TIME_LEFT - left) };
}

/** Whoever kept the table waiting leaves. If nobody did, or they could not be told, it closes without a result. */
export function expired(ruleset: Ruleset, table: Table, stalled: boolean, random: Random, now: number): Table {
  const wasTold = hasClocks(table) ? !stalled : table.deadline !== null;
  const state = wasTold && ruleset.abandon ? ruleset.abandon(table.state, random) : table.state;
  if (state === table.state) return closedAs('expired', table, now);
  const left = withState(ruleset, table, state, now);
  return isOver(ruleset, left) ? { ...left, playedAt: table.movedAt } : left;
}

export function closedAs(closed: Table['closed'], table: Table, now: number): Table {
  return { ...table, closed, deadline: null, movedAt: now, playedAt: table.movedAt };
}
