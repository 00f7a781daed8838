import { asReady, type Stage } from '../../../../kit/lobby/state.js';
import { type Code, ROWS, type Row, score } from '../../engine/rules.js';
import { refuse } from '../../messages/index.js';
import { checkNewGuess, emptyDraft, hasBroken } from '../rounds.js';
import { type BotRacer, botsIn, type PersonRacer, peopleIn, type Race, type Racer } from './schema.js';

export type Phase = 'lobby' | 'race' | 'over';

function hasRowsToPlay(racer: Racer): boolean {
  return !hasBroken(racer.rows) && racer.rows.length < ROWS && !(racer.type === 'person' && racer.gaveUp);
}

export function stillRacing(race: Race): PersonRacer[] {
  return race.secret && !race.timedOut ? peopleIn(race).filter(hasRowsToPlay) : [];
}

export function botToPlay(race: Race): BotRacer | undefined {
  return race.secret ? botsIn(race).find(hasRowsToPlay) : undefined;
}

export function phaseOf(race: Race): Phase {
  if (!race.secret) return 'lobby';
  return stillRacing(race).length > 0 || botToPlay(race) ? 'race' : 'over';
}

export function stageOf(race: Race): Stage {
  const phase = phaseOf(race);
  return phase === 'race' ? 'playing' : phase;
}

/** The rows that count as played. A bot keeps level with the person who has made the most guesses. */
export function rowsSoFar(race: Race, racer: Racer): Row[] {
  if (racer.type === 'person' || stillRacing(race).length === 0) return racer.rows;
  return racer.rows.slice(0, Math.max(...peopleIn(race).map(({ rows }) => rows.length)));
}

export function racerOf(race: Race, member: string): PersonRacer {
  if (!race.secret) refuse('race-not-started');
  return peopleIn(race).find(({ id }) => id === member) ?? refuse('not-racing');
}

/** Changes the board of a member who is still racing. */
export function asRacer(race: Race, member: string, change: (racer: PersonRacer) => PersonRacer): Race {
  const racer = racerOf(race, member);
  return stillRacing(race).includes(racer) ? replaced(race, racer, change(racer)) : refuse('outdated');
}

export function withRaceGuess(race: Race, member: string, guess: Code): Race {
  const racer = racerOf(race, member);
  if (race.timedOut && hasRowsToPlay(racer) && !racer.late) return replaced(race, racer, { ...racer, late: guess });
  return asRacer(asReady(race, member), member, () => {
    checkNewGuess(racer, guess);
    return { ...withRow(race, racer, guess), draft: emptyDraft(guess.length), cursor: null };
  });
}

export function withBotGuess(race: Race, bot: BotRacer, guess: Code): Race {
  return replaced(race, bot, withRow(race, bot, guess));
}

export function giveUp(race: Race, member: string): Race {
  if (!stillRacing(race).includes(racerOf(race, member))) refuse('not-playing');
  return asRacer(race, member, (racer) => ({ ...racer, gaveUp: true }));
}

export function timeOut(race: Race): Race {
  return stillRacing(race).length > 0 ? withFinishers({ ...race, timedOut: true }) : race;
}

function withRow<Kind extends Racer>({ secret }: Race, racer: Kind, guess: Code): Kind {
  return { ...racer, rows: [...racer.rows, { guess, ...score(secret ?? refuse('race-not-started'), guess) }] };
}

function replaced(race: Race, before: Racer, after: Racer): Race {
  if (after === before) return race;
  return withFinishers({ ...race, racers: race.racers.map((racer) => (racer === before ? after : racer)) });
}

/** People come first, since a bot's row follows the guess that lets it be shown. */
function withFinishers(race: Race): Race {
  const fresh = [...peopleIn(race), ...botsIn(race)].filter(
    (racer) => !race.finishers.includes(racer.id) && hasBroken(rowsSoFar(race, racer)),
  );
  return { ...race, finishers: [...race.finishers, ...fresh.map(({ id }) => id)] };
}
