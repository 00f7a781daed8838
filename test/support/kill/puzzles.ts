import { type Attempt, checkAttempt } from '../../../src/games/davinci/table/daily.js';
import { check, chooseTile, type TilePuzzle, withNumber } from '../../../src/games/davinci/table/puzzle.js';
import { type FirstGame, guessed } from '../../../src/games/mastermind/table/first-game.js';
import { answered, type CodePuzzle } from '../../../src/games/mastermind/table/puzzle.js';
import type { Running } from '../../../src/kit/runs.js';
import type { Script } from './script.js';

// The private tables at which one member fills in an answer and has it checked.

type Puzzle = { step: number; outcome: string | null };

/** How answers are entered in one game. */
type Entry<State> = {
  /** What is entered so far. */
  entered(state: State): unknown[];
  /** The next press toward a right or a wrong answer, and the state after it. */
  press(state: State, answer: 'right' | 'wrong'): [action: string, after: State];
};

function codeEntry<State extends CodePuzzle | FirstGame>(
  submit: (state: State, code: number[]) => State,
): Entry<State> {
  return {
    entered: ({ draft }) => draft.filter((color) => color !== null),
    press(state, answer) {
      const { code, draft } = state;
      // Turning a code round keeps it within a board that allows no repeats.
      const wrong = new Set(code).size > 1 ? [...code.slice(1), code[0]] : code.with(0, code[0] === 0 ? 1 : 0);
      const [wanted, hole] = [answer === 'right' ? code : wrong, draft.indexOf(null)];
      if (hole < 0) return ['submit', submit(state, draft)];
      return [`peg:${wanted[hole]}`, { ...state, draft: draft.with(hole, wanted[hole]) }];
    },
  };
}

function tileEntry<State extends TilePuzzle>(checked: (state: State) => State): Entry<State> {
  return {
    entered: ({ answers, cursor }) => (answers.some((number) => number !== null) ? [...answers, { cursor }] : []),
    press(state, answer) {
      const { solution, answers, cursor } = state;
      const wanted = answer === 'right' ? solution : solution.with(0, (solution[0] + 1) % 12);
      const tile = wanted.findIndex((number, index) => number !== answers[index]);
      if (tile < 0) return ['check', checked(state)];
      if (tile !== cursor) return [`tile:${tile}`, chooseTile(state, tile)];
      return [`number:${wanted[tile]}`, withNumber(state, wanted[tile])];
    },
  };
}

/** One wrong answer, and then the right one. */
function solving<State extends Puzzle>({ entered, press }: Entry<State>): Script<State> {
  const positionOf = (state: State) => ({ step: state.step, outcome: state.outcome, entered: entered(state) });
  return {
    position: ({ state }) => positionOf(state),
    next({ state }, [member]) {
      const [action, after] = press(state, state.step === 0 ? 'wrong' : 'right');
      return { member, action, after: positionOf(after), hasSequel: after.outcome !== null };
    },
  };
}

/** One right answer more than the member's best, and then a wrong one. */
function running<State extends Puzzle>({ entered, press }: Entry<State>): Script<Running<State>> {
  // A solved puzzle has the position of the blank one that takes its place.
  const positionOf = (state: State, solved: number) => ({
    step: state.step,
    solved,
    entered: state.outcome ? [] : entered(state),
  });
  return {
    position: ({ state }) => positionOf(state, state.run.solved),
    next({ state }, [member]) {
      const { solved, bestBefore } = state.run;
      // A kill came before the next puzzle was made.
      if (state.outcome) return { member, action: 'next', after: positionOf(state, solved) };
      const [action, after] = press(state, solved > bestBefore ? 'wrong' : 'right');
      if (after.step === state.step) return { member, action, after: positionOf(after, solved) };
      const position = { step: after.step, solved: solved + Number(after.outcome === 'solved'), entered: [] };
      return { member, action, after: position, hasSequel: after.outcome === 'solved' };
    },
    earned: ({ state }) => ({ best: state.run.solved }),
  };
}

export const codePuzzleScript = { ...solving(codeEntry(answered)), earned: () => ({ puzzles: 1 }) };
export const tilePuzzleScript = { ...solving(tileEntry(check)), earned: () => ({ puzzles: 1 }) };
export const codeRunScript = running(codeEntry(answered));
export const tileRunScript = running(tileEntry(check));
export const firstMastermindScript = solving(codeEntry(guessed));
export const dailyTilesScript = {
  ...solving(tileEntry((attempt: Attempt) => checkAttempt(attempt, Date.now()))),
  // 12 points, less 4 for the one wrong check.
  earned: () => ({ dailies: 1, seasonPoints: 8 }),
};
