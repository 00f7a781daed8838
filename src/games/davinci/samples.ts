import { newLobby } from '../../kit/lobby/rules.js';
import type { Look } from '../../kit/look.js';
import { type Sample, samplePerson, sampleTableView } from '../../kit/samples.js';
import { seatFor } from '../../kit/seats.js';
import { at, range } from '../../util/lists.js';
import { pick, seededRandom } from '../../util/random.js';
import { advise } from './engine/advice.js';
import { explainPosition } from './engine/deduction.js';
import { type Game, newGame, play } from './engine/game.js';
import { whyNot } from './engine/hints.js';
import { costliestMistakes } from './engine/judging/mistakes.js';
import { tileOdds } from './engine/odds.js';
import { makePuzzle } from './engine/puzzle.js';
import { reviewGame } from './engine/review.js';
import { legalMoves, viewOf } from './engine/view.js';
import { advicePage, codesPage, exposurePage, hintsPage } from './screens/hints.js';
import { targetsOf } from './screens/marks.js';
import { mistakesPage } from './screens/mistakes.js';
import { davinciScreens } from './screens/panel.js';
import { puzzleScreens, stepPage } from './screens/puzzle.js';
import { replayPage, reviewPage } from './screens/review.js';
import { notePage } from './screens/solver/notes.js';
import { solverTilePage } from './screens/solver/pages.js';
import { oddsPanel } from './screens/solver/panel.js';
import { movesPage } from './screens/story.js';
import { oddsPage, tilePage } from './screens/tile-page.js';
import { hasStarted } from './screens/tiles.js';
import { newTable } from './table/lobby.js';
import { newPuzzle, puzzle } from './table/puzzle.js';
import { davinci } from './table/ruleset.js';
import { type DaVinciState, withGame } from './table/schema.js';
import { newSolver, solver, withText } from './table/solver.js';

const OPTIONS = { jokers: true, hints: 'coach', clock: 86_400 } as const;
const STYLES = ['hitting', 'missing'] as const;
/** Odds take time, so the hints are drawn only once in this many moves. */
const HINT_EVERY = 12;
const MOST_MISSES = '-0-1-2-3-4-5-6-7-8-9-10-11-J';
/** For the solver: the most hidden tiles, the most that get a button each, and the most misses. */
const CROWDED_TABLES = [
  `W0 / ${hiddenRow(9)} / ${hiddenRow(8)} / ${hiddenRow(6)}`,
  `W0 / ${hiddenRow(6)} / ${hiddenRow(5)} / ${hiddenRow(1)}`,
  `W0 / ${hiddenRow(11, MOST_MISSES)} / ${hiddenRow(12, MOST_MISSES)}`,
];

/** Long games with jokers: of two, whose rows are the longest, and of four, who have the most names. Then one in pairs. */
export function* samples(look: Look): Iterable<Sample> {
  for (const players of [2, 4]) {
    const guests = range(players - 1).map((index) => samplePerson(index + 1));
    const lobby = newTable(newLobby(samplePerson(0), guests, 5), OPTIONS);
    yield ['Da Vinci lobby', davinciScreens.board(sampleTableView(davinci, lobby, null), look)];
    const full = { ...lobby, seats: [...lobby.seats, ...guests.map(seatFor)], invited: [] };
    for (const style of STYLES) yield* screensOf(look, full, longGame({ players, jokers: true }, style));
  }
  yield* inPairs(look);
  for (const table of CROWDED_TABLES) yield* solving(look, table);
  yield* hardPuzzle(look);
}

function* inPairs(look: Look): Iterable<Sample> {
  const seats = range(4).map((index) => seatFor(samplePerson(index)));
  const lobby = { ...newTable(newLobby(samplePerson(0)), { ...OPTIONS, jokers: false, pairs: true }), seats };
  for (const game of longGame({ players: 4, jokers: false, pairs: true }, 'missing')) {
    const state = withGame(lobby, game);
    const tableView = sampleTableView(davinci, state, samplePerson(viewOf(game, null).toMove).id);
    yield ['Da Vinci pairs board', davinciScreens.board(sampleTableView(davinci, state, null), look)];
    yield ['Da Vinci pairs panel', davinciScreens.panel(tableView, look)];
  }
}

function hiddenRow(length: number, misses = ''): string {
  return range(length)
    .map((place) => `${place % 2 ? 'W' : 'B'}?${misses}`)
    .join(' ');
}

function* solving(look: Look, table: string): Iterable<Sample> {
  const player = samplePerson(0);
  const tableView = sampleTableView(solver, withText(newSolver(player, true), table), player.id);
  const { position } = tableView.view;
  if (!position) throw new Error('A sample table cannot be read');
  const odds = tileOdds(position);
  yield ['Da Vinci solver', oddsPanel(tableView, look, position, odds)];
  yield [
    'Da Vinci solver tile',
    solverTilePage(tableView, look, position, { seat: 1, position: 2 }, odds, whyNot(position, 1, 2)),
  ];
  for (const type of ['i-drew', 'miss']) {
    const page = notePage(tableView, look, [type]);
    if (page) yield ['Da Vinci solver note', page];
  }
}

function* hardPuzzle(look: Look): Iterable<Sample> {
  const player = samplePerson(0);
  const made = makePuzzle('hard', seededRandom(1));
  const tableView = sampleTableView(puzzle, newPuzzle(player, 'hard', made), player.id);
  yield ['Da Vinci puzzle', puzzleScreens.panel(tableView, look)];
  const explanation = explainPosition(made.position);
  if (!explanation) return;
  for (const step of explanation.steps.keys())
    yield ['Da Vinci explanation', stepPage(tableView, look, explanation, step + 1)];
}

function* screensOf(look: Look, lobby: DaVinciState, states: readonly Game[]): Iterable<Sample> {
  for (const [index, game] of states.entries()) {
    const state = withGame(lobby, game);
    const tableView = sampleTableView(davinci, state, samplePerson(viewOf(game, null).toMove).id);
    if (!hasStarted(tableView)) continue;
    yield ['Da Vinci board', davinciScreens.board(sampleTableView(davinci, state, null), look)];
    if (tableView.view.game.phase === 'over') {
      yield ['Da Vinci review', reviewPage(tableView, look, 0, at(reviewGame(game).players, 0))];
      yield ['Da Vinci mistakes', mistakesPage(tableView, look, 0, costliestMistakes(game, 0))];
      yield ['Da Vinci replay', replayPage(tableView, look, tableView.view.game.turn)];
    } else if (index % HINT_EVERY === 1) {
      const target = at(targetsOf(tableView.view), 0);
      yield ['Da Vinci panel', davinciScreens.panel(tableView, look)];
      yield ['Da Vinci guess', tilePage(tableView, look, target, undefined)];
      yield ['Da Vinci moves', movesPage(tableView, look, undefined)];
      yield ['Da Vinci hints', hintsPage(tableView, look)];
      yield ['Da Vinci odds', oddsPage(tableView, look, target)];
      yield ['Da Vinci codes', codesPage(tableView, look, target.seat)];
      yield ['Da Vinci exposure', exposurePage(tableView, look)];
      yield ['Da Vinci advice', advicePage(tableView, look, advise(tableView.view.game))];
    }
  }
}

/** Every state of a game that stops after each hit while the piles last, or that misses wherever it can. */
function longGame(options: Parameters<typeof newGame>[0], style: (typeof STYLES)[number]): Game[] {
  const { players } = options;
  const random = seededRandom(players);
  let game = newGame(options, random);
  const states = [game];
  while (viewOf(game, null).phase !== 'over') {
    const view = viewOf(game, viewOf(game, null).toMove);
    const faces = range(players).map((seat) => at(viewOf(game, seat).rows, seat).map(({ face }) => face));
    const moves = legalMoves(view);
    const stop = view.pile.black + view.pile.white > 0 && moves.find(({ type }) => type === 'stop');
    const guesses = moves.filter(
      (move) => move.type === 'guess' && (faces[move.seat]?.[move.position] === move.face) === (style === 'hitting'),
    );
    game = play(game, stop || pick(guesses.length > 0 ? guesses : moves, random));
    states.push(game);
  }
  return states;
}
