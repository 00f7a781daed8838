import { follow } from '../../../src/games/davinci/engine/follow.js';
import { possibleNotes } from '../../../src/games/davinci/engine/notes.js';
import type { Solver as TileSolver } from '../../../src/games/davinci/table/solver-schema.js';
import { score } from '../../../src/games/mastermind/engine/rules.js';
import type { Solver as CodeSolver } from '../../../src/games/mastermind/table/solver-schema.js';
import { pick } from '../../../src/util/random.js';
import type { Script } from './script.js';

const [CODE, FIRST_GUESS] = [
  [5, 4, 3, 3],
  [0, 3, 1, 2],
];

/** On the Classic board: a guess that is tapped, and then the one that is suggested. */
export const codeSolverScript: Script<CodeSolver> = {
  position: ({ state }) => ({ rows: state.analysis.rows, tapped: state.tapped }),
  next({ state: { analysis, tapped } }, [member]) {
    const { rows, suggestion } = analysis;
    const peg = rows.length === 0 ? FIRST_GUESS[tapped.length] : undefined;
    if (peg !== undefined) return { member, action: `peg:${peg}`, after: { rows, tapped: [...tapped, peg] } };
    const guess = rows.length === 0 ? tapped : suggestion.guess;
    const { black, white } = score(CODE, guess);
    const after = { rows: [...rows, { guess, black, white }], tapped: [] };
    return { member, action: `reply:${black}:${white}`, after, hasSequel: true };
  },
  isDone: ({ analysis }) => analysis.rows.length === 2,
};

/** The deal of two players, and five notes after it. */
const NOTES = 14;

export const tileSolverScript: Script<TileSolver> = {
  position: ({ state }) => state.entries,
  next({ state: { entries } }, [member], random) {
    const note = entries.length === 0 ? ['play', 2] : pick(possibleNotes(follow(entries)), random);
    return { member, action: `note:${note.join(':')}`, after: [...entries, note] };
  },
  isDone: ({ entries }) => entries.length === NOTES || possibleNotes(follow(entries)).length === 0,
};
