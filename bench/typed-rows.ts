// How long a text of the greatest length takes to read: as a guess on the main thread, and as rows in a worker.
import { parseCode } from '../src/games/mastermind/engine/index.js';
import { PRESETS } from '../src/games/mastermind/table/boards.js';
import { newSolver, readText } from '../src/games/mastermind/table/solver.js';
import { attempt } from '../src/kit/typed-input.js';
import { range } from '../src/util/lists.js';
import { pick, seededRandom } from '../src/util/random.js';
import { MAX_TEXT } from '../src/util/typed-text.js';
import { figure, MACHINE, printTable, quantile, timed } from './measure.js';

const RUNS = 5;
const RANDOM_TEXTS = 150;
const SHOWN = 5;

const PIECES = [
  ...'b r x 1 0 * - . • + # 빨 粉紅 ⚪ 🔴 ① ١ :a: <:kb00:1> *a red pico'.split(' '),
  ...['1 ', '1 2 ', '⚪ ', '🔴 ', 'white ', 'white 1 ', '1 and ', '1 black and ', '1234 1 2\n', '🔴🔴⚪⚪ ', '1 x '],
];

function filled(piece: () => string): string {
  let text = '';
  while (text.length < MAX_TEXT) text += piece();
  return text.slice(0, MAX_TEXT);
}

function timesOf(work: () => unknown): number[] {
  return range(RUNS).map(() => timed(work).ms);
}

const random = seededRandom(1);
const texts = [
  ...PIECES.map((piece) => filled(() => piece)),
  ...range(RANDOM_TEXTS).map(() => {
    const few = range(3).map(() => pick(PIECES, random));
    return filled(() => pick(few, random));
  }),
];
const game = '1234 1 2\n'.repeat(12);
const ordinary = quantile(
  range(20).flatMap(() => timesOf(() => readText(newSolver({}), game))),
  0.5,
);

const READERS = {
  'A guess, on the main thread': (text: string) => attempt(() => parseCode(text, PRESETS.main)),
  'Rows, in a worker': (text: string) => readText(newSolver({}), text),
};

console.log(`${MACHINE}. A game of 12 rows takes ${figure(ordinary, 2)} ms.`);
for (const [name, read] of Object.entries(READERS)) {
  const measured = texts.map((text) => {
    const times = timesOf(() => read(text));
    return { text, median: quantile(times, 0.5), most: Math.max(...times) };
  });
  printTable(
    `${name}: the slowest of ${texts.length} texts of ${figure(MAX_TEXT)} characters, over ${RUNS} runs each`,
    ['median ms', 'most ms', 'games', 'begins'],
    measured
      .sort((a, b) => b.median - a.median)
      .slice(0, SHOWN)
      .map(({ text, median, most }) => [
        figure(median, 1),
        figure(most, 1),
        figure(median / ordinary),
        JSON.stringify(text.slice(0, 24)),
      ]),
  );
}
