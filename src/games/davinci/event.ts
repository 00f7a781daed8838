import { type EventGame, type EventScore, seatedLobby } from '../../kit/event-game.js';
import type { MemberOption } from '../../kit/game.js';
import { clockOptions } from '../../kit/table-screens.js';
import { clockName } from '../../kit/words.js';
import { t } from './messages/index.js';
import { hintOptions } from './screens/lobby.js';
import { MAX_SEATS, newTable, seating } from './table/lobby.js';
import { davinci } from './table/ruleset.js';
import { type DaVinciState, HINT_LEVELS, type HintLevel, publicView } from './table/schema.js';

/** For outlasting all the others. It divides evenly at a table of two, three or four. */
const MOST_POINTS = 6;
/** In seconds. A round waits for its slowest table, so the long clocks are left out. */
const CLOCKS = ['60', '180', '600'];

const hintLevel = (value: string | undefined): HintLevel => HINT_LEVELS.find((level) => level === value) ?? 'off';

const hints: MemberOption = {
  name: 'hints',
  values: HINT_LEVELS,
  menu: (chosen, reader) => ({
    summary: t(reader, `levels.${hintLevel(chosen)}.name`),
    placeholder: t(reader, 'levels.menu'),
    options: hintOptions(reader, hintLevel(chosen)),
  }),
};

const clock: MemberOption = {
  name: 'clock',
  values: CLOCKS,
  menu: (chosen, reader) => ({
    summary: clockName(reader, Number(chosen)),
    placeholder: t(reader, 'lobby.clockMenu'),
    options: clockOptions(reader, Number(chosen)).filter(({ value }) => CLOCKS.includes(value)),
  }),
};

export const eventGame: EventGame<DaVinciState> = {
  ruleset: davinci,
  format: { mostPlayers: 64, mostPerTable: MAX_SEATS, hasFinal: true, countsOpponents: true, inThreads: true },
  options: [hints, clock],
  name: (reader) => t(reader, 'name'),
  pointsRule: (reader) => t(reader, 'event.pointsRule', { most: MOST_POINTS }),
  alternative: (reader) => ({ start: 'match', label: t(reader, 'event.alternative') }),
  begin(players, chosen, random) {
    const options = { jokers: false, hints: hintLevel(chosen.hints), clock: Number(chosen.clock) };
    return seating.begin(newTable(seatedLobby(players), options), random);
  },
  scores,
};

function scores(state: DaVinciState): EventScore[] {
  const { out = [], history = [] } = publicView(state) ?? {};
  const others = state.seats.length - 1;
  return state.seats.map((_, seat) => {
    const own = history.filter((event) => event.seat === seat);
    return {
      points: (MOST_POINTS * (out.includes(seat) ? out.indexOf(seat) : others)) / others,
      tieBreak: own.filter((event) => event.type === 'guess' && event.hit).length,
      hasLeft: own.some(({ type }) => type === 'leave'),
    };
  });
}
