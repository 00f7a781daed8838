import type { RunJob } from '../../../kit/jobs.js';
import { hasPerson, type Person } from '../../../kit/person.js';
import type { DuePing, Ruleset } from '../../../kit/ruleset.js';
import type { Credit } from '../../../kit/standing.js';
import { at } from '../../../util/lists.js';
import { type Random, randomSeed } from '../../../util/random.js';
import { SECOND } from '../../../util/time.js';
import { BOT_LEVELS } from '../engine/bots/choose.js';
import { type Game, leave, play, timeOut } from '../engine/game.js';
import { type View, viewOf } from '../engine/view.js';
import { jobs } from '../jobs.js';
import { refuse } from '../messages/index.js';
import { isRated, leaveLobby, peopleOf } from './lobby.js';
import { gameOf, type Seat, type Sitting, sittingSchema, withGame } from './schema.js';
import { countedSeats, type SittingView, seatOf, sittingView } from './view.js';

export const davinci: Ruleset<Sitting, SittingView> = {
  name: 'davinci',
  format: 1,
  schema: sittingSchema,
  view: sittingView,
  people: peopleOf,
  playing,
  step: ({ record }) => (record ? String(record.log.length) : 'lobby'),
  rewind: (sitting, step) => {
    const { record } = sitting;
    const isEarlier = record && /^\d+$/.test(step) && Number(step) < record.log.length;
    return isEarlier ? { ...sitting, record: { ...record, log: record.log.slice(0, Number(step)) } } : sitting;
  },
  ping,
  lobby: { isOpen: ({ record }) => !record, unseated: ({ invited, removed }) => [...invited, ...removed] },
  clock: {
    allowed(sitting) {
      const runs = seatToMove(sitting)?.type === 'person' && peopleOf(sitting).length > 1;
      return runs && sitting.clock !== null ? sitting.clock * SECOND : null;
    },
    timeOut: (sitting, random) => withGame(sitting, timeOut(started(sitting), random)),
  },
  // Whoever keeps the table waiting has left, or stalling would be a way out of a loss.
  abandon: (sitting, random) => {
    const seat = seatToMove(sitting);
    return seat ? leaveTable(sitting, seat.id, random) : sitting;
  },
  leave: leaveTable,
  bots: { areToMove: (sitting) => seatToMove(sitting)?.type === 'bot', play: playBot },
  credits: (before, after) => (publicView(before)?.phase === 'over' ? [] : resultOf(after)),
};

// Nearly every question above needs the public view, several times a press.
const publicViews = new WeakMap<Game, View>();

function publicView({ record }: Sitting): View | undefined {
  if (!record) return undefined;
  const game = gameOf(record);
  const view = publicViews.get(game) ?? viewOf(game, null);
  publicViews.set(game, view);
  return view;
}

function started({ record }: Sitting): Game {
  return gameOf(record ?? refuse('not-started'));
}

function seatToMove(sitting: Sitting): Seat | undefined {
  const view = publicView(sitting);
  return view && view.phase !== 'over' ? sitting.seats[view.toMove] : undefined;
}

function playing(sitting: Sitting): Person[] {
  const view = publicView(sitting);
  if (view?.phase === 'over') return [];
  return peopleOf({ seats: sitting.seats.filter((_, seat) => !view?.out.includes(seat)) });
}

function ping(sitting: Sitting): DuePing | null {
  if (!sitting.record) return sitting.invited.length > 0 ? { key: 'invite', people: sitting.invited } : null;
  const people = peopleOf(sitting);
  if (publicView(sitting)?.phase === 'over') return people.length > 1 ? { key: 'end', people } : null;
  const seat = seatToMove(sitting);
  return seat?.type === 'person' ? { key: `turn${publicView(sitting)?.turn}`, people: [seat] } : null;
}

function leaveTable(sitting: Sitting, member: string, random: Random): Sitting {
  if (!sitting.record) return leaveLobby(sitting, member);
  const seat = seatOf(sitting, member) ?? refuse('not-seated');
  if (!hasPerson(playing(sitting), member)) refuse('table-over');
  return withGame(sitting, leave(started(sitting), seat, random));
}

async function playBot(sitting: Sitting, random: Random, runJob: RunJob): Promise<Sitting> {
  if (seatToMove(sitting)?.type !== 'bot') refuse('not-your-turn');
  const game = started(sitting);
  const levels = sitting.seats.map((seat) => (seat.type === 'bot' ? seat.level : null));
  const moves = await runJob(jobs.botMoves, game, levels, randomSeed(random));
  return withGame(sitting, moves.reduce(play, game));
}

function resultOf(sitting: Sitting): Credit[] {
  const view = publicView(sitting);
  if (view?.phase !== 'over') return [];
  const counted = countedSeats(view);
  const seats = counted.map((index) => at(sitting.seats, index));
  const people = peopleOf({ seats });
  if (people.length === 0) return [];
  const levels = BOT_LEVELS.filter((level) => seats.some((seat) => seat.type === 'bot' && seat.level === level));
  const places = counted.map((index) => {
    const seat = at(sitting.seats, index);
    return {
      person: seat.type === 'person' ? { id: seat.id, name: seat.name } : null,
      place: index === view.winner ? 1 : sitting.seats.length - view.out.indexOf(index),
      assisted: sitting.advised.includes(index),
    };
  });
  const against = people.length > 1 ? 'people' : at(levels, -1);
  return [{ type: 'result', game: 'davinci', against, rated: isRated(sitting), places }];
}
