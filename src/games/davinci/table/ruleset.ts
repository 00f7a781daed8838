import type { RunJob } from '../../../kit/jobs.js';
import { leaveLobby } from '../../../kit/lobby/rules.js';
import { lobbyPing, lobbyRules, readyPeople } from '../../../kit/lobby/state.js';
import { hasPerson, type Person } from '../../../kit/person.js';
import type { DuePing, Ruleset } from '../../../kit/ruleset.js';
import { peopleOf, type Seat, seatOf } from '../../../kit/seats.js';
import type { Credit } from '../../../kit/standing.js';
import { at } from '../../../util/lists.js';
import { type Random, randomSeed } from '../../../util/random.js';
import { SECOND } from '../../../util/time.js';
import { BOT_LEVELS } from '../engine/bots/choose.js';
import { type Game, leave, play, timeOut } from '../engine/game.js';
import { jobs } from '../jobs.js';
import { refuse } from '../messages/index.js';
import { isRated, seating } from './lobby.js';
import { type DaVinciState, daVinciSchema, gameOf, MIGRATIONS, publicView, withGame } from './schema.js';
import { countedSeats, type DaVinciView, daVinciView } from './view.js';

export const davinci: Ruleset<DaVinciState, DaVinciView> = {
  name: 'davinci',
  format: 2,
  schema: daVinciSchema,
  migrations: MIGRATIONS,
  view: daVinciView,
  people: peopleOf,
  playing,
  step: ({ record }) => (record ? String(record.log.length) : 'lobby'),
  rewind: (state, step) => {
    const { record } = state;
    const isEarlier = record && /^\d+$/.test(step) && Number(step) < record.log.length;
    return isEarlier ? { ...state, record: { ...record, log: record.log.slice(0, Number(step)) } } : state;
  },
  ping,
  lobby: lobbyRules(seating),
  clock: {
    allowed(state) {
      const runs = seatToMove(state)?.type === 'person' && peopleOf(state).length > 1;
      return runs && state.clock !== null ? state.clock * SECOND : null;
    },
    timeOut: (state, random) => withGame(state, timeOut(started(state), random)),
  },
  // Whoever keeps the table waiting has left, or stalling would be a way out of a loss.
  abandon: (state, random) => {
    const seat = seatToMove(state);
    return seat ? leaveTable(state, seat.id, random) : state;
  },
  leave: leaveTable,
  bots: { areToMove: (state) => seatToMove(state)?.type === 'bot', play: playBot },
  credits: (before, after) => (publicView(before)?.phase === 'over' ? [] : resultOf(after)),
};

function started({ record }: DaVinciState): Game {
  return gameOf(record ?? refuse('not-started'));
}

function seatToMove(state: DaVinciState): Seat | undefined {
  const view = publicView(state);
  return view && view.phase !== 'over' ? state.seats[view.toMove] : undefined;
}

function playing(state: DaVinciState): Person[] {
  const view = publicView(state);
  if (!view) return readyPeople(state);
  if (view.phase === 'over') return [];
  return peopleOf({ seats: state.seats.filter((_, seat) => !view.out.includes(seat)) });
}

function ping(state: DaVinciState): DuePing | null {
  if (!state.record) return lobbyPing(state);
  const people = peopleOf(state);
  if (publicView(state)?.phase === 'over') return people.length > 1 ? { key: 'end', people } : null;
  const seat = seatToMove(state);
  return seat?.type === 'person' ? { key: `turn${publicView(state)?.turn}`, people: [seat] } : null;
}

function leaveTable(state: DaVinciState, member: string, random: Random): DaVinciState {
  if (!state.record) return leaveLobby(seating, state, member);
  const seat = seatOf(state, member) ?? refuse('not-seated');
  if (!hasPerson(playing(state), member)) refuse('table-over');
  return withGame(state, leave(started(state), seat, random));
}

async function playBot(state: DaVinciState, random: Random, runJob: RunJob): Promise<DaVinciState> {
  if (seatToMove(state)?.type !== 'bot') refuse('not-your-turn');
  const game = started(state);
  const levels = state.seats.map((seat) => (seat.type === 'bot' ? seat.level : null));
  const moves = await runJob(jobs.botMoves, game, levels, randomSeed(random));
  return withGame(state, moves.reduce(play, game));
}

function resultOf(state: DaVinciState): Credit[] {
  const view = publicView(state);
  if (view?.phase !== 'over') return [];
  const counted = countedSeats(view).filter((seat) => !state.unready.includes(at(state.seats, seat).id));
  const seats = counted.map((index) => at(state.seats, index));
  const people = peopleOf({ seats });
  if (people.length === 0 || seats.length < 2) return [];
  const levels = BOT_LEVELS.filter((level) => seats.some((seat) => seat.type === 'bot' && seat.level === level));
  const sides = counted.map((index) => {
    const seat = at(state.seats, index);
    return {
      people: seat.type === 'person' ? [{ id: seat.id, name: seat.name, assisted: state.advised.includes(index) }] : [],
      place: index === view.winner ? 1 : state.seats.length - view.out.indexOf(index),
    };
  });
  const against = people.length > 1 ? 'people' : at(levels, -1);
  return [{ type: 'result', ladder: 'davinci', against, rated: isRated(state), sides }];
}
