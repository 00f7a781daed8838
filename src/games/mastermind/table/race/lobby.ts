import type { Lobby, Seating } from '../../../../kit/lobby/state.js';
import type { Seat } from '../../../../kit/seats.js';
import { type Random, randomSeed } from '../../../../util/random.js';
import { randomDisguise } from '../../engine/breaker.js';
import { type Rules, randomCode } from '../../engine/rules.js';
import { emptyDraft } from '../rounds.js';
import { stageOf } from './play.js';
import { earnedPoints } from './results.js';
import { MAX_RACERS, type Race, type Racer } from './schema.js';

export type RaceOptions = Pick<Race, 'rules' | 'minutes'>;

export const seating: Seating<Race> = {
  least: 2,
  most: MAX_RACERS,
  botId: (seats, level) => (seats.some(({ id }) => id === level) ? undefined : level),
  stage: stageOf,
  begin: (race, random) => ({
    ...race,
    racers: race.seats.map((seat) => newRacer(seat, race.rules, random)),
    secret: randomCode(race.rules, random),
  }),
  points: earnedPoints,
};

export function newRace(lobby: Lobby, options: RaceOptions): Race {
  return { ...lobby, ...options, racers: [], secret: null, finishers: [], timedOut: false };
}

function newRacer(seat: Seat, rules: Rules, random: Random): Racer {
  if (seat.type === 'bot')
    return { type: 'bot', id: seat.level, rows: [], disguise: randomDisguise(rules, random), seed: randomSeed(random) };
  const { type, id, name } = seat;
  return { type, id, name, rows: [], draft: emptyDraft(rules.pegs), cursor: null, gaveUp: false, late: null };
}
