import { newLobby, start } from '../../kit/lobby/rules.js';
import type { Look } from '../../kit/look.js';
import { type Sample, samplePerson, sampleTableView } from '../../kit/samples.js';
import { seatFor } from '../../kit/seats.js';
import { at, range } from '../../util/lists.js';
import { seededRandom } from '../../util/random.js';
import { MAX_TEXT } from '../../util/typed-text.js';
import { FEW_CODES } from './engine/analysis.js';
import { explainRows } from './engine/deduction.js';
import type { Certainties } from './engine/hints.js';
import { makePuzzle } from './engine/puzzle.js';
import { type Code, ROWS, type Rules, score } from './engine/rules.js';
import { mastermindScreens } from './screens/board.js';
import { hintPage, reviewPage } from './screens/coach.js';
import { stepPage } from './screens/explanation.js';
import { puzzleScreens } from './screens/puzzle.js';
import { raceScreens } from './screens/race/panel.js';
import { solverScreens } from './screens/solver.js';
import { againstBot, asBreaker, enterCode } from './table/match.js';
import { accept, newDuel, newSoloGame } from './table/modes.js';
import { newPuzzle, puzzle } from './table/puzzle.js';
import { newRace, seating } from './table/race/lobby.js';
import { timeOut, withRaceGuess } from './table/race/play.js';
import { race } from './table/race/ruleset.js';
import { MAX_RACERS, type Race } from './table/race/schema.js';
import { enterReply, startFrom, withGuess, withMove } from './table/rounds.js';
import { mastermind } from './table/ruleset.js';
import type { Match } from './table/schema.js';
import { newSolver, readText, solver } from './table/solver.js';
import type { SolverView } from './table/solver-schema.js';

/** Twelve misses on the largest boards. Both are needed: the widest has more pegs, the other draws every key. */
export function* samples(look: Look): Iterable<Sample> {
  for (const pegs of [5, 6]) {
    const rules = { pegs, colors: 10, repeats: true };
    const secret = range(pegs);
    const guesses = range(ROWS).map((row) => range(pegs).map((hole) => (row + 1 + hole * (row < 6 ? 1 : 2)) % 10));
    yield* duel(look, rules, secret, guesses);
    yield* botGuessing(look, rules, secret, guesses);
    yield* fullRace(look, rules, secret, guesses);
    yield* solving(look, rules, secret, guesses);
    yield* hardPuzzle(look, rules);
  }
}

function board(look: Look, kind: string, match: Match): Sample {
  return [kind, mastermindScreens.board(sampleTableView(mastermind, match, null), look)];
}

function* duel(look: Look, rules: Rules, secret: Code, guesses: readonly Code[]): Iterable<Sample> {
  const [first, second] = [samplePerson(0), samplePerson(1)];
  let match: Match = newDuel(first, second, rules, 86_400);
  yield board(look, 'Mastermind challenge', match);
  match = accept(match, second.id);
  for (const [maker, breaker] of [[second.id, first.id] as const, [first.id, second.id] as const]) {
    match = enterCode(match, maker, secret);
    for (const guess of guesses) {
      const drafted = asBreaker(match, breaker, (round) => startFrom(round, guess));
      yield board(look, 'Mastermind board', drafted);
      match = asBreaker(match, breaker, (round) => withGuess(round, guess));
    }
  }
  yield board(look, 'Mastermind result', match);

  const tableView = sampleTableView(mastermind, match, first.id);
  const judged = { before: 1e6, after: 1e6, expected: 1e6, skill: 0.001, luck: 0.5, ruledOutBy: 10 };
  const better = { guess: secret, expected: 1e6 };
  const rows = guesses.map((guess) => ({ guess, ...score(secret, guess), ...judged, better }));
  yield ['Mastermind review', reviewPage(tableView, look, 0, { rows, certainAfter: 11, expertGuesses: 9 }, 2)];

  const suggestion = { guess: at(guesses, 0), possible: false, mostLeft: 1e6 };
  yield ['Mastermind hint', hintPage(tableView, look, { depth: 3, known: mostKnown(secret), suggestion })];
}

function mostKnown(secret: Code): Certainties {
  const placed = secret.map((color, position) => ({ position, color }));
  return { left: 1e6, present: secret.map((color) => ({ color, atLeast: 2 })), absent: [6, 7, 8, 9], placed };
}

function* botGuessing(look: Look, rules: Rules, secret: Code, guesses: readonly Code[]): Iterable<Sample> {
  let match: Match = newSoloGame(samplePerson(0), 'match', rules, 'expert', seededRandom(1));
  match = againstBot(match, (round) => ({ ...round, started: true, restarted: true }));
  for (const guess of guesses) {
    match = againstBot(match, (round) => withMove(round, { type: 'guess', guess, left: 1e6, possible: false }));
    yield board(look, 'Mastermind reply', match);
    match = againstBot(match, (round) => enterReply(round, rules, score(secret, guess)));
  }
  match = againstBot(match, (round) => withMove(round, { type: 'contradiction', suspects: range(ROWS) }));
  yield board(look, 'Mastermind contradiction', match);
}

function* fullRace(look: Look, rules: Rules, secret: Code, guesses: readonly Code[]): Iterable<Sample> {
  const people = range(MAX_RACERS).map(samplePerson);
  const host = at(people, 0);
  const boardOf = (kind: string, state: Race): Sample => [
    kind,
    raceScreens.board(sampleTableView(race, state, null), look),
  ];
  const lobby = newRace({ ...newLobby(host), seats: people.map(seatFor) }, { rules, minutes: 10 });
  yield boardOf('Race lobby', lobby);
  let state = people.slice(1).reduce<Race>((begun, { id }) => withRaceGuess(begun, id, secret), {
    ...start(seating, lobby, seededRandom(1)),
    secret,
  });
  for (const guess of guesses.slice(1)) {
    state = withRaceGuess(state, host.id, guess);
    yield ['Race panel', raceScreens.panel(sampleTableView(race, state, host.id), look)];
  }
  yield boardOf('Race board', state);
  yield boardOf('Race results', timeOut(state));
}

function* solving(look: Look, rules: Rules, secret: Code, guesses: readonly Code[]): Iterable<Sample> {
  const player = samplePerson(0);
  const panel = (kind: string, shown: Partial<SolverView>): Sample => [
    kind,
    solverScreens.panel(sampleTableView(solver, { ...newSolver({}), player, step: 0, ...shown }, player.id), look),
  ];
  const rows = guesses.map((guess) => ({ guess, ...score(secret, guess) }));
  const findings = {
    board: rules,
    assumed: [],
    needsSet: false,
    known: { ...mostKnown(secret), left: FEW_CODES },
    codes: range(FEW_CODES).map(() => secret),
    suggestion: { guess: secret, possible: false, mostLeft: 1e6 },
    suspects: [],
    others: [{ board: { ...rules, colors: 9 }, left: 1e6 }],
  };
  for (const last of range(ROWS))
    yield panel('Mastermind solver', { analysis: { ...findings, rows: rows.slice(0, last + 1) }, tapped: secret });
  yield panel('Mastermind unread rows', { unread: readText(newSolver({}), '*|'.repeat(MAX_TEXT / 2)) });
}

function* hardPuzzle(look: Look, rules: Rules): Iterable<Sample> {
  const player = samplePerson(0);
  const made = makePuzzle(rules, 'hard', seededRandom(1));
  const tableView = sampleTableView(
    puzzle,
    { ...newPuzzle(player, rules, made), wrong: at(made.rows, 0).guess },
    player.id,
  );
  yield ['Mastermind puzzle', puzzleScreens.panel(tableView, look)];
  const explanation = explainRows(rules, made.rows);
  if (!explanation) return;
  for (const step of explanation.steps.keys())
    yield ['Mastermind explanation', stepPage(tableView, look, explanation, step + 1)];
}
