import type { GameModule } from '../../kit/game.js';
import { picturesOf } from '../../kit/look.js';
import { runLadder } from '../../kit/run-screens.js';
import { daily, startDaily } from './actions/daily.js';
import { firstGameTable, startFirstGame } from './actions/first-game.js';
import { matchTable } from './actions/play.js';
import { puzzleTable, startPuzzle } from './actions/puzzle.js';
import { raceTable, startRace } from './actions/race.js';
import { runTable, startCodeRun } from './actions/run.js';
import { solverTable, startSolver } from './actions/solver.js';
import { startDuel, startSolo } from './actions/start.js';
import { eventGame } from './event.js';
import { t } from './messages/index.js';
import { samples } from './samples.js';
import { help } from './screens/help.js';
import { notationOption } from './screens/notation.js';
import { statistics } from './screens/statistics.js';
import { PRESETS } from './table/boards.js';
import { USUAL_TIME_LIMIT } from './table/race/schema.js';

const STANDARD = { rules: PRESETS.main, level: 'expert', private: false } as const;

export const mastermindModule: GameModule = {
  name: 'mastermind',
  tables: [matchTable, raceTable, puzzleTable, runTable, solverTable, firstGameTable],
  starts: {
    'first-game': startFirstGame,
    classic: (context) => startSolo(context, { ...STANDARD, mode: 'i-guess', rules: PRESETS.classic }),
    match: (context) => startSolo(context, { ...STANDARD, mode: 'match' }),
    'i-guess': (context) => startSolo(context, { ...STANDARD, mode: 'i-guess' }),
    daily: startDaily,
    'open-duel': (context) => startDuel(context, undefined, PRESETS.main),
    race: (context) => startRace(context, { rules: PRESETS.main, minutes: USUAL_TIME_LIMIT }),
    'code-puzzle': (context) => startPuzzle(context, PRESETS.classic, 'easy'),
    run: startCodeRun,
    'code-solver': (context) => startSolver(context, '', {}),
  },
  dailies: [daily],
  event: eventGame,
  help,
  samples,
  ladders: [
    {
      id: 'duel',
      position: 2,
      name: (reader) => t(reader, 'standings.duels'),
      whenEmpty: (reader) => t(reader, 'standings.noDuels'),
    },
    {
      id: 'race',
      position: 3,
      name: (reader) => t(reader, 'standings.races'),
      whenEmpty: (reader) => t(reader, 'standings.noRaces'),
    },
    runLadder('mastermind', 7, (reader) => t(reader, 'standings.run')),
  ],
  results: (reader) => ({
    mastermind: t(reader, 'standings.matchResults'),
    duel: t(reader, 'standings.duelResults'),
    race: t(reader, 'standings.raceResults'),
  }),
  statistics,
  memberOptions: [notationOption],
  // Pegs and digits are numbered from 0, so `peg-0` carries a 1 and `peg-9` a 0. White and black follow.
  pictures: picturesOf({
    peg: ['p', 12],
    digit: ['d', 10],
    hole: 'ph',
    cursor: 'pc',
    'key-black': 'kb',
    'key-white': 'kw',
    'key-hole': 'kh',
  }),
};
