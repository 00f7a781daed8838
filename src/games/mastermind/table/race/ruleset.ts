import type { RunJob } from '../../../../kit/jobs.js';
import { leaveLobby } from '../../../../kit/lobby/rules.js';
import { lobbyPing, lobbyRules, readyPeople } from '../../../../kit/lobby/state.js';
import type { DuePing, Ruleset } from '../../../../kit/ruleset.js';
import { peopleOf } from '../../../../kit/seats.js';
import { MINUTE } from '../../../../util/time.js';
import { nextBreakerMove } from '../../jobs.js';
import { refuse } from '../../messages/index.js';
import { seating } from './lobby.js';
import { botToPlay, giveUp, phaseOf, stillRacing, timeOut, withBotGuess } from './play.js';
import { creditsOf } from './results.js';
import { MIGRATIONS, peopleIn, type Race, raceSchema } from './schema.js';
import { type RaceView, raceView } from './view.js';

export const race: Ruleset<Race, RaceView> = {
  name: 'mastermind-race',
  format: 2,
  schema: raceSchema,
  migrations: MIGRATIONS,
  simultaneous: true,
  view: raceView,
  people: peopleOf,
  playing: (state) => (state.secret ? stillRacing(state) : readyPeople(state)),
  // No guess is a step, so none outdates another racer's buttons or winds the clock.
  step: phaseOf,
  ping,
  lobby: lobbyRules(seating),
  clock: { allowed: (state) => (stillRacing(state).length > 0 ? state.minutes * MINUTE : null), timeOut },
  abandon: timeOut,
  leave: (state, member) => (state.secret ? giveUp(state, member) : leaveLobby(seating, state, member)),
  bots: {
    areToMove: (state) => botToPlay(state) !== undefined,
    play: (state, _random, runJob) => playBot(state, runJob),
  },
  credits: creditsOf,
};

function ping(state: Race): DuePing | null {
  const key = phaseOf(state);
  if (key === 'lobby') return lobbyPing(state);
  const people = key === 'over' ? peopleIn(state).filter(({ gaveUp }) => !gaveUp) : stillRacing(state);
  return people.length > 0 ? { key, people } : null;
}

async function playBot(state: Race, runJob: RunJob): Promise<Race> {
  const bot = botToPlay(state) ?? refuse('outdated');
  const { id: level, rows, disguise, seed } = bot;
  const move = await nextBreakerMove(runJob, { rules: state.rules, level, rows, disguise, seed });
  if (move.type !== 'guess') throw new Error('The replies of a race contradict each other');
  return withBotGuess(state, bot, move.guess);
}
