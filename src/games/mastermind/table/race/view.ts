import { type LobbyView, lobbyView } from '../../../../kit/lobby/state.js';
import type { Seat } from '../../../../kit/seats.js';
import { at } from '../../../../util/lists.js';
import { type Code, ROWS, type Row } from '../../engine/rules.js';
import { hasBroken } from '../rounds.js';
import type { Draft } from '../schema.js';
import { type RaceOptions, seating } from './lobby.js';
import { type Phase, phaseOf, rowsSoFar } from './play.js';
import { hasResult, isRated, placesOf } from './results.js';
import type { Race, Racer } from './schema.js';

type RacerStatus = 'racing' | 'broken' | 'unbroken' | 'gaveUp' | 'timedOut';

export type RacerView = {
  entrant: Seat;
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

export type RaceView = LobbyView &
  RaceOptions & {
    phase: Phase;
    rated: boolean;
    /** By seat, once the race has begun. */
    racers: RacerView[];
    /** The viewer's row in hand, while they are racing. */
    hand: Draft | null;
    /** Null until the race is over. */
    secret: Code | null;
  };

export function raceView(race: Race, member: string | null): RaceView {
  const { rules, minutes } = race;
  const lobby = lobbyView(seating, race, member);
  const phase = phaseOf(race);
  const seat = lobby.seat ?? -1;
  const places = hasResult(race) ? placesOf(race) : [];
  const racers = race.racers.map((racer, index): RacerView => {
    const rows = rowsSoFar(race, racer);
    return {
      entrant: at(race.seats, index),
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
    ...lobby,
    rules,
    minutes,
    phase,
    racers,
    rated: isRated(race),
    hand: isRacing ? { draft: own.draft, cursor: own.cursor } : null,
    secret: phase === 'over' ? race.secret : null,
  };
}

function statusOf({ timedOut }: Race, racer: Racer, rows: readonly Row[]): RacerStatus {
  if (hasBroken(rows)) return 'broken';
  if (rows.length >= ROWS) return 'unbroken';
  if (racer.type === 'bot') return 'racing';
  return racer.gaveUp ? 'gaveUp' : timedOut ? 'timedOut' : 'racing';
}
