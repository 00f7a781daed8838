import { type EventGame, type EventScore, seatedLobby } from '../../kit/event-game.js';
import type { MemberOption } from '../../kit/game.js';
import type { Reader } from '../../kit/translator.js';
import { at } from '../../util/lists.js';
import { ROWS } from './engine/rules.js';
import { t } from './messages/index.js';
import { timeLimitName } from './screens/race/racers.js';
import { PRESETS } from './table/boards.js';
import { newRace, seating } from './table/race/lobby.js';
import { placesOf } from './table/race/results.js';
import { race } from './table/race/ruleset.js';
import { MAX_RACERS, peopleIn, type Race, TIME_LIMITS, USUAL_TIME_LIMIT } from './table/race/schema.js';
import { hasBroken } from './table/rounds.js';

/** In minutes. A round waits for its slowest racer, so the long limits are left out. */
const LIMITS = TIME_LIMITS.filter((minutes) => minutes < 60).map(String);

const limitName = (reader: Reader, minutes: string): string =>
  t(reader, 'race.lobby.limit', { limit: timeLimitName(reader, Number(minutes)) });

const limit: MemberOption = {
  name: 'minutes',
  values: [...new Set([String(USUAL_TIME_LIMIT), ...LIMITS])],
  menu: (chosen, reader) => ({
    summary: limitName(reader, chosen),
    placeholder: t(reader, 'race.lobby.limitMenu'),
    options: LIMITS.map((value) => ({ label: limitName(reader, value), value, default: value === chosen })),
  }),
};

export const eventGame: EventGame<Race> = {
  ruleset: race,
  format: {
    mostPlayers: MAX_RACERS,
    mostPerTable: MAX_RACERS,
    hasFinal: false,
    countsOpponents: false,
    inThreads: false,
  },
  options: [limit],
  name: (reader) => t(reader, 'event.name'),
  pointsRule: (reader) => t(reader, 'event.pointsRule'),
  alternative: (reader) => ({ start: 'race', label: t(reader, 'event.alternative') }),
  begin: (players, { minutes }, random) =>
    seating.begin(newRace(seatedLobby(players), { rules: PRESETS.main, minutes: Number(minutes) }), random),
  scores,
};

function scores(state: Race): EventScore[] {
  const places = placesOf(state);
  return peopleIn(state).map(({ rows }, seat) => {
    const behind = places.filter((place) => place > at(places, seat)).length;
    if (hasBroken(rows)) return { points: 1 + behind, tieBreak: -rows.length, hasLeft: false };
    // As in a match, an unbroken code counts as one more than the rows, so giving up wins no tie.
    return { points: 0, tieBreak: -(ROWS + 1), hasLeft: rows.length < ROWS };
  });
}
