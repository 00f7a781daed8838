import { at } from '../../../../util/lists.js';
import { type Code, ROWS, type Row } from '../../engine/rules.js';
import type { Draft } from '../schema.js';
import { hasBroken, type Phase, phaseOf, rowsSoFar } from './play.js';
import { hasResult, isRated, placesOf, runningScore } from './results.js';
import { type Entrant, entrantOf, type Race, type Racer, type Score } from './schema.js';

export type RacerStatus = 'racing' | 'broken' | 'unbroken' | 'gaveUp' | 'timedOut';

export type RacerView = {
  entrant: Entrant;
  status: RacerStatus;
  guesses: number;
  /** The most black keys of any row. Without the guess, that names no colour. */
  closest: number;
  /** Null until the race has a result. */
  place: number | null;
  /** The viewer's own, and everyone's once the race is over. */
  rows: Row[] | null;
  late: Code | null;
};

export type RaceView = Pick<Race, 'rules' | 'minutes' | 'host'> & {
  phase: Phase;
  /** Counts the rematches, from 1. */
  number: number;
  rated: boolean;
  /** The host has removed the viewer from this lobby. */
  isRemoved: boolean;
  racers: RacerView[];
  /** The viewer's, or null for anyone who is not in the race. */
  seat: number | null;
  /** The viewer's row in hand, while they are racing. */
  hand: Draft | null;
  /** Null until the race is over. */
  secret: Code | null;
  score: Score;
};

export function raceView(race: Race, member: string | null): RaceView {
  const { rules, minutes, host } = race;
  const phase = phaseOf(race);
  const seat = race.racers.findIndex(({ type, id }) => type === 'person' && id === member);
  const places = hasResult(race) ? placesOf(race) : [];
  const racers = race.racers.map((racer, index): RacerView => {
    const rows = rowsSoFar(race, racer);
    return {
      entrant: entrantOf(racer),
      status: statusOf(race, racer, rows),
      guesses: rows.length,
      closest: Math.max(0, ...rows.map(({ black }) => black)),
      place: places[index] ?? null,
      rows: phase === 'over' || index === seat ? rows : null,
      late: phase === 'over' && racer.type === 'person' ? racer.late : null,
    };
  });
  const own = race.racers[seat];
  const isRacing = phase === 'race' && own?.type === 'person' && at(racers, seat).status === 'racing';
  return {
    ...{ rules, minutes, host, phase, racers },
    number: race.earlier.races + 1,
    rated: isRated(race),
    isRemoved: race.removed.some(({ id }) => id === member),
    seat: own ? seat : null,
    hand: isRacing ? { draft: own.draft, cursor: own.cursor } : null,
    secret: phase === 'over' ? race.secret : null,
    score: runningScore(race),
  };
}

function statusOf({ timedOut }: Race, racer: Racer, rows: readonly Row[]): RacerStatus {
  if (hasBroken(rows)) return 'broken';
  if (rows.length >= ROWS) return 'unbroken';
  if (racer.type === 'bot') return 'racing';
  return racer.gaveUp ? 'gaveUp' : timedOut ? 'timedOut' : 'racing';
}
