import { dailySection } from '../../kit/daily.js';
import type { GameModule } from '../../kit/game.js';
import { picturesOf } from '../../kit/look.js';
import { puzzleSection } from '../../kit/puzzles.js';
import { runLadder, runSection } from '../../kit/run-screens.js';
import { daily, dailyTable } from './actions/daily.js';
import { firstGameTable, startFirstGame } from './actions/first-game.js';
import { gameTable } from './actions/play.js';
import { practiceTable } from './actions/practice.js';
import { puzzleTable, startPuzzle } from './actions/puzzle.js';
import { runTable, startTileRun } from './actions/run.js';
import { solverTable, startSolver } from './actions/solver.js';
import { startLobby, startSolo } from './actions/start.js';
import { eventGame } from './event.js';
import { t } from './messages/index.js';
import { samples } from './samples.js';
import { help } from './screens/help.js';
import { hintOptions } from './screens/lobby.js';
import { percentagesOption } from './screens/percentages.js';
import { defaultHints } from './table/lobby.js';
import { PAIRS_LADDER } from './table/results.js';
import { HINT_LEVELS } from './table/schema.js';

export const davinciModule: GameModule = {
  name: 'davinci',
  tables: [gameTable, practiceTable, puzzleTable, runTable, dailyTable, solverTable, firstGameTable],
  starts: {
    'first-game': startFirstGame,
    'easy-solo': (context) => startSolo(context, { level: 'easy' }),
    solo: (context) => startSolo(context, {}),
    lobby: (context) => startLobby(context, [], {}),
    'pairs-solo': (context) => startSolo(context, { pairs: true }),
    'pairs-lobby': (context) => startLobby(context, [], { pairs: true }),
    match: (context) => startLobby(context, [], { wins: 3 }),
    'tile-puzzle': (context) => startPuzzle(context, 'easy'),
    run: startTileRun,
    'tile-solver': (context) => startSolver(context, '', null),
  },
  event: eventGame,
  dailies: [daily],
  help,
  samples,
  ladders: [
    {
      id: 'davinci',
      position: 1,
      name: (reader) => t(reader, 'standings.ladder'),
      whenEmpty: (reader) => t(reader, 'standings.empty'),
    },
    {
      id: PAIRS_LADDER,
      position: 6,
      name: (reader) => t(reader, 'pairs.name'),
      whenEmpty: (reader) => t(reader, 'pairs.emptyLadder'),
    },
    runLadder('davinci', 8, (reader) => t(reader, 'standings.run')),
  ],
  results: (reader) => ({ davinci: t(reader, 'name'), [PAIRS_LADDER]: t(reader, 'pairs.name') }),
  statistics: (standing, look) => [
    ...dailySection(look, standing.dailies[daily.id], daily.name(look)),
    ...puzzleSection(look, standing, 'davinci', t(look, 'standings.puzzles')),
    ...runSection(look, standing, 'davinci', t(look, 'standings.run')),
  ],
  serverOptions: [
    {
      name: 'hints',
      values: HINT_LEVELS,
      menu: (defaults, reader) => ({
        summary: t(reader, `levels.${defaultHints(defaults)}.default`),
        placeholder: t(reader, 'levels.defaultMenu'),
        options: hintOptions(reader, defaultHints(defaults)),
      }),
    },
  ],
  memberOptions: [percentagesOption],
  pictures: picturesOf({
    'tile-black': ['b', 12],
    'tile-white': ['w', 12],
    'secret-black': ['s', 12],
    'secret-white': ['t', 12],
    'tile-black-joker': 'bj',
    'tile-white-joker': 'wj',
    'secret-black-joker': 'sj',
    'secret-white-joker': 'tj',
    'back-black': 'bx',
    'back-white': 'wx',
    letter: ['l', 14],
    'mark-hint': 'mh',
    'mark-certain': 'mc',
  }),
};
