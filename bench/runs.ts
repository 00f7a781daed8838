import * as davinci from '../src/games/davinci/engine/difficulty.js';
import * as mastermind from '../src/games/mastermind/engine/difficulty.js';
import { range, sum } from '../src/util/lists.js';
import { seededRandom } from '../src/util/random.js';
import { figure, MACHINE, printTable, quantile, sortingBaseline, timed } from './measure.js';

const RUNS = Number(process.argv[2] ?? 100);
const LENGTH = 28;
const SHOWN = [1, 2, 3, 5, 10, 15, 20, 25, 28];

console.log(`Runs on ${MACHINE}. Times are processor time, in ms.`);

for (const [name, game] of Object.entries({ Mastermind: mastermind, 'Da Vinci Code': davinci })) {
  const byPlace = range(LENGTH).map((solved) =>
    range(RUNS).map((run) => {
      const random = seededRandom(run * LENGTH + solved);
      const { result, ms } = timed(() => game.puzzleOfDifficulty(game.difficultyInRun(solved), random));
      return { difficulty: result.difficulty, ms, base: sortingBaseline(run) };
    }),
  );
  const lineOf = (label: string, made: (typeof byPlace)[number]): string[] => {
    const difficulties = made.map(({ difficulty }) => difficulty);
    const times = made.map(({ ms }) => ms);
    const [p99, base] = [quantile(times, 0.99), sum(made.map((one) => one.base)) / made.length];
    const spread = [0.05, 0.5, 0.95].map((share) => figure(quantile(difficulties, share)));
    return [label, ...spread, ...[quantile(times, 0.5), p99, base, p99 / base].map((value) => figure(value, 1))];
  };
  printTable(
    `${name}, ${RUNS} runs. The baseline sorts 5,000 numbers, in turns with the puzzles`,
    ['Puzzle', 'Difficulty p5', 'Median', 'p95', 'Median time', 'p99', 'Baseline', 'p99 ÷ baseline'],
    [...SHOWN.map((place) => lineOf(String(place), byPlace[place - 1] ?? [])), lineOf('all', byPlace.flat())],
  );
  const changes = byPlace
    .slice(1)
    .flatMap((made, before) => made.map((one, run) => one.difficulty - (byPlace[before]?.[run]?.difficulty ?? 0)));
  const share = (test: (change: number) => boolean): string =>
    figure((100 * changes.filter(test).length) / changes.length);
  console.log(`Harder than the puzzle before: ${share((it) => it > 0)}%. Easier: ${share((it) => it < 0)}%.`);
}
