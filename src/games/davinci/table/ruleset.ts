import type { RunJob } from '../../../kit/jobs.js';
import { leaveLobby } from '../../../kit/lobby/rules.js';
import { lobbyPing, lobbyRules, readyPeople } from '../../../kit/lobby/state.js';
import { hasPerson, type Person } from '../../../kit/person.js';
import type { DuePing, Ruleset } from '../../../kit/ruleset.js';
import { peopleOf, type Seat } from '../../../kit/seats.js';
import { type Random, randomSeed } from '../../../util/random.js';
import { SECOND } from '../../../util/time.js';
import { leave, play, timeOut } from '../engine/game.js';
import { jobs } from '../jobs.js';
import { refuse } from '../messages/index.js';
import { seating } from './lobby.js';
import { playedSeat } from './moves.js';
import { resultsOf } from './results.js';
import { type DaVinciState, daVinciSchema, gameStatus, MIGRATIONS, startedGame } from './schema.js';
import { withProgress } from './tosses.js';
import { type DaVinciView, daVinciView } from './view.js';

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
    timeOut: (state, random) => withProgress(state, timeOut(startedGame(state), random)),
  },
  // Whoever keeps the table waiting has left, or stalling would be a way out of a loss.
  abandon: (state, random) => {
    const seat = seatToMove(state);
    return seat ? leaveTable(state, seat.id, random) : state;
  },
  leave: leaveTable,
  bots: { areToMove: (state) => seatToMove(state)?.type === 'bot', play: playBot },
  credits: (before, after) => (gameStatus(before)?.phase === 'over' ? [] : resultsOf(after)),
};

function seatToMove(state: DaVinciState): Seat | undefined {
  const status = gameStatus(state);
  return status && status.phase !== 'over' ? playersOf(state)[status.toMove] : undefined;
}

/** Who plays each seat. In pairs, a normal bot stands in for a player who has left. */
function playersOf(state: DaVinciState): Seat[] {
  const left = gameStatus(state)?.left ?? [];
  return state.seats.map((seat, index) =>
    left.includes(index) ? { type: 'bot', id: seat.id, level: 'normal' } : seat,
  );
}

function playing(state: DaVinciState): Person[] {
  const status = gameStatus(state);
  if (!status) return readyPeople(state);
  if (status.phase === 'over') return [];
  // In pairs, a player whose row is open still wins or loses with their partner.
  return peopleOf({ seats: playersOf(state).filter((_, seat) => status.pairs || !status.out.includes(seat)) });
}

function ping(state: DaVinciState): DuePing | null {
  if (!state.record) return lobbyPing(state);
  const people = peopleOf(state);
  const { phase, turn } = gameStatus(state) ?? {};
  if (phase === 'over') return people.length > 1 ? { key: 'end', people } : null;
  const seat = seatToMove(state);
  return seat?.type === 'person' ? { key: `${phase === 'toss' ? 'toss' : 'turn'}${turn}`, people: [seat] } : null;
}

function leaveTable(state: DaVinciState, member: string, random: Random): DaVinciState {
  if (!state.record) return leaveLobby(seating, state, member);
  const seat = playedSeat(state, member);
  if (!hasPerson(playing(state), member)) refuse('table-over');
  return withProgress(state, leave(startedGame(state), seat, random));
}

async function playBot(state: DaVinciState, random: Random, runJob: RunJob): Promise<DaVinciState> {
  if (seatToMove(state)?.type !== 'bot') refuse('not-your-turn');
  const game = startedGame(state);
  const levels = playersOf(state).map((seat) => (seat.type === 'bot' ? seat.level : null));
  const moves = await runJob(jobs.botMoves, game, levels, randomSeed(random));
  return withProgress(state, moves.reduce(play, game));
}
