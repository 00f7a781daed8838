import { decisionsOf } from '../../../src/games/davinci/engine/judging/mistakes.js';
import { seating as daVinciSeating } from '../../../src/games/davinci/table/lobby.js';
import { type DaVinciState, gameOf } from '../../../src/games/davinci/table/schema.js';
import { seating as raceSeating } from '../../../src/games/mastermind/table/race/lobby.js';
import type { Race } from '../../../src/games/mastermind/table/race/schema.js';
import { lobbyView } from '../../../src/kit/lobby/state.js';
import { isMatchWon } from '../../../src/kit/series.js';
import type { Table } from '../../../src/tables/table.js';
import { DAY } from '../../../src/util/time.js';
import { daVinciScript, firstDaVinciScript, practiceScript } from './davinci.js';
import { checkEvents, eventScript } from './events.js';
import { matchScript, raceScript } from './mastermind.js';
import type { GameKind, Opening, Party } from './party.js';
import * as puzzles from './puzzles.js';
import type { Script } from './script.js';
import { checkSeries } from './series.js';
import { codeSolverScript, tileSolverScript } from './solvers.js';

/** By type of table. */
export const SCRIPTS: Record<string, Script> = {
  mastermind: matchScript,
  'mastermind-race': raceScript,
  'mastermind-puzzle': puzzles.codePuzzleScript,
  'mastermind-run': puzzles.codeRunScript,
  'mastermind-first': puzzles.firstMastermindScript,
  'mastermind-solver': codeSolverScript,
  davinci: daVinciScript,
  'davinci-practice': practiceScript,
  'davinci-puzzle': puzzles.tilePuzzleScript,
  'davinci-run': puzzles.tileRunScript,
  'davinci-daily': puzzles.dailyTilesScript,
  'davinci-first': firstDaVinciScript,
  'davinci-solver': tileSolverScript,
  event: eventScript,
};

const command =
  (name: string, options = {}) =>
  ({ members }: Party): Opening => ({ send: () => members[0].command(name, options) });

const duel = (party: Party) => command('mastermind play', { board: 'classic', opponent: party.members[1] })(party);

/** A button on the member's last message. */
function button({ members: [member] }: Party, customId: string): Opening {
  return { send: () => member.forge(member.lastMessage(), customId), opensOnce: true };
}

function onLastTable(party: Party, action: string): Opening {
  const table = party.tables.at(-1);
  return { send: () => party.press(table, party.members[0].id, action), opensOnce: true };
}

const withRematches = (first: (party: Party) => Opening) => (party: Party) =>
  party.tables.length > 0 ? onLastTable(party, 'rematch') : first(party);

/** For what a member can play only once, or where a second result could hide the loss of the first. */
const byNewcomer =
  (name: string, options = {}) =>
  (party: Party): Opening => {
    if (party.tables.length > 0) party.replaceMembers();
    return { ...command(name, options)(party), opensOnce: true };
  };

const run = (game: string) => (party: Party) =>
  party.tables.length % 2 ? onLastTable(party, 'again') : byNewcomer(`${game} puzzle`, { run: true })(party);

const puzzle = (game: string) => (party: Party) =>
  party.tables.length % 2 ? onLastTable(party, 'another:easy') : command(`${game} puzzle`, { level: 'easy' })(party);

/** A game against a bot, and then its player's last decision once more. */
function tryAgain(party: Party): Opening {
  const last = party.tables.at(-1) as Table<DaVinciState> | undefined;
  const decision = last?.game === 'davinci' && decisionsOf(gameOf(last.state.record), 0).at(-1);
  if (!decision) return command('davinci solo', { level: 'easy' })(party);
  return { ...onLastTable(party, `try-again:0:${decision.step}`), opensOnce: false };
}

/** Its id comes from the pressed message, so a second try presses the same one. */
function weeklyEvent({ members: [organiser] }: Party): Opening {
  const [message, customId] = [organiser.messages()[0], `schedule-event:davinci:1:${Date.now() + DAY}:weekly`];
  return { send: () => organiser.forge(message, customId), opensOnce: true };
}

const match = (name: string, options = {}) => ({
  type: 'davinci',
  open: withRematches(command(name, { wins: 2, ...options })),
  counts: ({ state }: Table<DaVinciState>) => isMatchWon(lobbyView(daVinciSeating, state, null).series),
  check: ({ tables }: Party) => checkSeries(tables as Table<DaVinciState>[], daVinciSeating),
});

/** By name, all that is played. */
export const GAME_KINDS: Record<string, GameKind> = {
  'Da Vinci event': { type: 'event', people: 5, open: weeklyEvent, check: (party) => checkEvents(party, 3) },
  'Mastermind event': {
    type: 'event',
    people: 2,
    open: command('event', { game: 'mastermind', rounds: 2 }),
    check: (party) => checkEvents(party, 2),
  },

  'Mastermind solo': { type: 'mastermind', people: 1, open: command('mastermind play', { board: 'super' }) },
  duel: { type: 'mastermind', people: 2, open: duel },
  'open duel': { type: 'mastermind', people: 2, open: command('mastermind play', { board: 'classic', open: true }) },
  'duel in a chat': { type: 'mastermind', people: 2, chat: true, open: duel },
  'daily code': { type: 'mastermind', people: 1, open: byNewcomer('mastermind daily') },
  'race series': {
    type: 'mastermind-race',
    people: 2,
    open: withRematches(command('mastermind race', { board: 'super' })),
    counts: ({ firstTable }) => firstTable !== undefined,
    check: ({ tables }) => checkSeries(tables as Table<Race>[], raceSeating),
  },
  'race in a chat': {
    type: 'mastermind-race',
    people: 2,
    chat: true,
    mayRepeatPings: true,
    open: command('mastermind race', { limit: 24 * 60 }),
  },
  'code puzzle': { type: 'mastermind-puzzle', people: 1, open: puzzle('mastermind') },
  'code run': { type: 'mastermind-run', people: 1, open: run('mastermind') },
  'first Mastermind': {
    type: 'mastermind-first',
    people: 1,
    open: (party) => button(party, 'start:mastermind:first-game'),
  },
  'code solver': { type: 'mastermind-solver', people: 1, open: command('mastermind solve', { board: 'classic' }) },

  'Da Vinci solo': {
    type: 'davinci',
    people: 1,
    open: command('davinci solo', { bots: 2, level: 'easy', jokers: true }),
  },
  'Da Vinci': { type: 'davinci', people: 2, open: command('davinci new') },
  'Da Vinci in a chat': { type: 'davinci', people: 2, chat: true, open: command('davinci new') },
  pairs: { type: 'davinci', people: 4, open: command('davinci new', { pairs: true }) },
  'pairs match with bots': { ...match('davinci solo', { pairs: true, level: 'easy' }), people: 1 },
  match: { ...match('davinci new'), people: 2 },
  'match in a chat': { ...match('davinci new'), people: 2, chat: true, mayRepeatPings: true },
  'Try again': { type: 'davinci-practice', people: 1, open: tryAgain },
  'daily tiles': { type: 'davinci-daily', people: 1, open: byNewcomer('davinci daily') },
  'tile puzzle': { type: 'davinci-puzzle', people: 1, open: puzzle('davinci') },
  'tile run': { type: 'davinci-run', people: 1, open: run('davinci') },
  'first Da Vinci': { type: 'davinci-first', people: 1, open: (party) => button(party, 'start:davinci:first-game') },
  'tile solver': { type: 'davinci-solver', people: 1, open: command('davinci solve') },
};
