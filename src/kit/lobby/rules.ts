import { at, range } from '../../util/lists.js';
import { type Random, shuffled } from '../../util/random.js';
import { hasPerson, isForgotten, type Person } from '../person.js';
import { refuse } from '../refusal.js';
import { type BotLevel, peopleOf, type Seat, seatFor } from '../seats.js';
import { isMatch, isMatchUnderWay, isMatchWon, newSeries } from '../series.js';
import { asReady, isFull, type Lobby, type LobbyView, limitsOf, readyPeople, type Seating } from './state.js';

export function newLobby(host: Person, guests: readonly Person[] = [], wins = 1): Lobby {
  const invited = guests.map(({ id, name }) => ({ id, name }));
  return { host: host.id, seats: [seatFor(host)], invited, removed: [], unready: [], series: newSeries(wins) };
}

/**
 * The lobby after a finished game, in which everyone keeps their seat and side. Unless a match goes on, that leaves out
 * those who took no part, and those whose ids are in `unwilling`. The host has yet to join it.
 */
export function nextLobby(last: LobbyView, host: string, unwilling: readonly string[]): Lobby {
  const { wins, games, points } = isMatchWon(last.series) ? newSeries(last.series.wins) : last.series;
  const leftOut = isMatchUnderWay(last.series) ? [] : [...last.unready, ...unwilling];
  const isKnown = (seat: Seat): boolean => seat.type === 'bot' || !isForgotten(seat);
  const seats = last.seats.filter((seat) => isKnown(seat) && (seat.id === host || !leftOut.includes(seat.id)));
  const series = { wins, games, points: points.filter(({ seat }) => isKnown(seat)) };
  return { host, seats, invited: [], removed: [], unready: peopleOf({ seats }).map(({ id }) => id), series };
}

/** Takes a seat, or says that one who kept theirs is ready. The next game of a match begins once all are ready. */
export function join<State extends Lobby>(
  seating: Seating<State>,
  state: State,
  person: Person,
  random: Random,
): State {
  checkOpen(seating, state);
  const isSeated = state.unready.includes(person.id);
  const joined = isSeated ? asReady(state, person.id) : withPerson(seating, state, person);
  const isComplete = joined.unready.length === 0 && joined.seats.length >= limitsOf(seating, joined).least;
  const begins = isComplete && (isSeated ? isMatch : isMatchUnderWay)(state.series);
  return begins ? start(seating, joined, random) : joined;
}

function withPerson<State extends Lobby>(seating: Seating<State>, state: State, person: Person): State {
  if (hasPerson(peopleOf(state), person.id)) refuse('already-seated');
  if (hasPerson(state.removed, person.id)) refuse('removed');
  // A player who left between two games of a match can come back to their side.
  const seat = isMatchUnderWay(state.series)
    ? (state.series.points.find((entry) => entry.seat.id === person.id)?.seat ?? refuse('match-under-way'))
    : seatFor(person);
  return withSeat(seating, { ...state, invited: state.invited.filter(({ id }) => id !== person.id) }, seat);
}

export function addBot<State extends Lobby>(seating: Seating<State>, state: State, level: BotLevel): State {
  const id = seating.botId(state.seats, level);
  return id === undefined ? state : withSeat(seating, state, { type: 'bot', id, level });
}

function withSeat<State extends Lobby>({ most }: Seating<State>, state: State, seat: Seat): State {
  if (state.seats.length >= most) refuse('table-full', { most });
  return isFull(state, most) ? refuse('seats-held') : { ...state, seats: [...state.seats, seat] };
}

/** Gives up a seat or declines an invitation. The next person who is ready takes over from a host who goes. */
export function leaveLobby<State extends Lobby>(seating: Seating<State>, state: State, id: string): State {
  checkOpen(seating, state);
  const stays = (one: { id: string }): boolean => one.id !== id;
  if ([...state.seats, ...state.invited].every(stays)) refuse('not-seated');
  const left = { ...asReady(state, id), seats: state.seats.filter(stays), invited: state.invited.filter(stays) };
  return state.host === id ? { ...left, host: readyPeople(left)[0]?.id ?? null } : left;
}

export function removeSeat<State extends Lobby>(seating: Seating<State>, state: State, id: string): State {
  const seat = [...state.seats, ...state.invited.map(seatFor)].find((one) => one.id === id) ?? refuse('outdated');
  const left = leaveLobby(seating, state, id);
  if (seat.type === 'person') return { ...left, removed: [...left.removed, { id, name: seat.name }] };
  // The next bot may get the same id.
  return { ...left, series: { ...left.series, points: left.series.points.filter((entry) => entry.seat.id !== id) } };
}

/** Without a `side`, the member's is drawn at the start. A bot makes room on a full side. */
export function chooseSide<State extends Lobby>(
  seating: Seating<State>,
  state: State,
  member: string,
  side: number | undefined,
): State {
  checkOpen(seating, state);
  checkChangeable(state);
  const { sides, most } = limitsOf(seating, state);
  if (!hasPerson(peopleOf(state), member)) refuse('not-seated');
  if ((side ?? 0) >= sides) refuse('outdated');
  const others = state.seats.filter((seat) => seat.id !== member && side !== undefined && seat.side === side);
  const displaced = others.length >= most / sides && (others.find(({ type }) => type === 'bot') ?? refuse('side-full'));
  const sideOf = (seat: Seat): number | undefined =>
    seat.id === member ? side : seat === displaced ? undefined : seat.side;
  return { ...asReady(state, member), seats: state.seats.map((seat) => ({ ...seat, side: sideOf(seat) })) };
}

export function withoutSides<State extends Lobby>(state: State): State {
  return { ...state, seats: state.seats.map(({ side: _, ...seat }) => seat) };
}

/** Another number of wins begins the score again, which also calls off a match. */
export function withWins<State extends Lobby>(state: State, wins: number): State {
  return wins === state.series.wins ? state : { ...state, series: newSeries(wins) };
}

export function start<State extends Lobby>(seating: Seating<State>, state: State, random: Random): State {
  checkOpen(seating, state);
  const { least, sides } = limitsOf(seating, state);
  if (state.seats.length < least) refuse('too-few-players', { least });
  if (isMatch(state.series) && state.unready.length > 0) refuse('not-all-ready');
  const { seats } = sides > 0 ? { seats: seatedBySides(state.seats, sides, random) } : withoutSides(state);
  return seating.begin({ ...state, seats, invited: [], removed: [] }, random);
}

/** Draws a side for each seat that has none, and orders the seats so that the sides alternate. */
function seatedBySides(seats: readonly Seat[], sides: number, random: Random): Seat[] {
  const undecided = shuffled(
    seats.filter(({ side }) => side === undefined),
    random,
  );
  const members = range(sides).map((side) => {
    const chosen = seats.filter((seat) => seat.side === side);
    return [...chosen, ...undecided.splice(0, seats.length / sides - chosen.length)];
  });
  return seats.map((_, index) => ({
    ...at(at(members, index % sides), Math.floor(index / sides)),
    side: index % sides,
  }));
}

export function asHost<State extends Lobby>(seating: Seating<State>, state: State, member: string): State {
  checkOpen(seating, state);
  return state.host === member ? state : refuse('not-host');
}

/** Refuses between the games of a match. */
export function checkChangeable({ series }: Lobby): void {
  if (isMatchUnderWay(series)) refuse('match-under-way');
}

function checkOpen<State extends Lobby>(seating: Seating<State>, state: State): void {
  if (seating.stage(state) !== 'lobby') refuse('already-started');
  if (state.host === null) refuse('table-over');
}
