import * as davinci from '../src/games/davinci/engine/index.js';
import * as mastermind from '../src/games/mastermind/engine/index.js';
import { PUZZLE_LEVELS, type PuzzleLevel } from '../src/util/deduction.js';
import { range, sum } from '../src/util/lists.js';
import { type Random, seededRandom } from '../src/util/random.js';
import { figure, MACHINE, printTable, quantile, sortingBaseline, timed } from './measure.js';

const PUZZLES = 500;

/** Makes a puzzle, and gives a way to count the steps that explain it. */
type Maker = (level: PuzzleLevel, random: Random) => () => number;

function onBoard(pegs: number, colors: number, repeats: boolean): Maker {
  const rules = { pegs, colors, repeats };
  return (level, random) => {
    const { rows } = mastermind.makePuzzle(rules, level, random);
    return () => mastermind.explainRows(rules, rows)?.steps.length ?? Number.NaN;
  };
}

const MAKERS: Record<string, Maker> = {
  '3 digits': onBoard(3, 10, false),
  '4×6': onBoard(4, 6, true),
  '5×9': onBoard(5, 9, true),
  '6×10': onBoard(6, 10, true),
  'Da Vinci Code': (level, random) => {
    const { position } = davinci.makePuzzle(level, random);
    return () => davinci.explainPosition(position)?.steps.length ?? Number.NaN;
  },
};

const rows = Object.entries(MAKERS).flatMap(([name, make]) =>
  PUZZLE_LEVELS.map((level) => {
    const runs = range(PUZZLES).map((seed) => ({
      ...timed(() => make(level, seededRandom(seed))),
      base: sortingBaseline(seed),
    }));
    const times = runs.map(({ ms }) => ms);
    const base = sum(runs.map((run) => run.base)) / PUZZLES;
    const p99 = quantile(times, 0.99);
    const steps = sum(runs.map(({ result }) => result())) / PUZZLES;
    return [name, level, ...[steps, quantile(times, 0.5), p99, base, p99 / base].map((value) => figure(value, 1))];
  }),
);

console.log(`Puzzles on ${MACHINE}. Times are processor time.`);
printTable(
  `${PUZZLES} puzzles a line, in ms. The baseline sorts 5,000 numbers, in turns with the puzzles`,
  ['Puzzle', 'Level', 'Steps', 'Median', 'p99', 'Baseline', 'p99 ÷ baseline'],
  rows,
);
