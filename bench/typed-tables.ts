import { solverScreens } from '../src/games/davinci/screens/solver/panel.js';
import { newSolver, solver, withText } from '../src/games/davinci/table/solver.js';
import { samplePerson, sampleTableView } from '../src/kit/samples.js';
import { range } from '../src/util/lists.js';
import { pick, seededRandom } from '../src/util/random.js';
import { MAX_TEXT } from '../src/util/typed-text.js';
import { figure, MACHINE, printTable, quantile, sortingBaseline, timed } from './measure.js';

const RUNS = 15;

const filled = (piece: string, start = ''): string => (start + piece.repeat(MAX_TEXT)).slice(0, MAX_TEXT);
const hiddenRows = (...lengths: number[]): string =>
  lengths
    .map((length, row) =>
      range(length)
        .map((place) => ((place + row) % 2 ? 'W?' : 'B?'))
        .join(' '),
    )
    .join(' / ');
const random = seededRandom(1);

const TEXTS: Record<string, string> = {
  ...Object.fromEntries(
    [...'bx黑1*_|-!/ (', 'b1', 'B? ', 'B*,', 'B-1 ! ', 'a: ', 'B?/', '**a', ':a', 'B1|', '٧'].map((piece) => [
      `“${piece}” repeated`,
      filled(piece),
    ]),
  ),
  'One tile with 2,000 misses': filled('-1', 'B0 / W?'),
  'Every doubt, and then misses': filled('-1', 'B0 + B1 W2 ! W3 / B* W-5 | B? W?'),
  'Random signs': range(MAX_TEXT)
    .map(() => pick([...'BW?!+-*/| 0123456789'], random))
    .join(''),
  'The most that a game hides': 'B? W? B4 B? W9 / W? B? W5 W? B9 / B? W? B6 W? B8 / W? B? W6 B? W8'.padEnd(MAX_TEXT),
  'All 26 tiles hidden': hiddenRows(7, 7, 6, 6).padEnd(MAX_TEXT),
};

/** All that the main thread does for a text: it reads it, checks the record, and draws the answer. */
function answer(text: string): void {
  const player = samplePerson(0);
  const state = solver.schema.parse(withText(newSolver(player, true), text));
  solverScreens.panel(sampleTableView(solver, state, player.id), { language: 'en', style: 'unicode' });
}

/** Processor time also counts V8's own threads, and the clock other programs. The main thread took at most the lesser. */
function heldFor(text: string): number {
  const start = performance.now();
  const { ms } = timed(() => answer(text));
  return Math.min(ms, performance.now() - start);
}

const rows = Object.entries(TEXTS).map(([name, text]) => {
  const runs = range(RUNS).map((run) => ({ ms: heldFor(text), base: sortingBaseline(run) }));
  const times = runs.map(({ ms }) => ms);
  const median = quantile(times, 0.5);
  const base = quantile(
    runs.map((run) => run.base),
    0.5,
  );
  return [name, ...[median, Math.max(...times), base, median / base].map((value) => figure(value, 1))];
});

console.log(`Da Vinci tables on ${MACHINE}.`);
printTable(
  `Texts of ${figure(MAX_TEXT)} characters, ${RUNS} runs each, in ms. The baseline sorts 5,000 numbers`,
  ['Text', 'Median', 'Most', 'Baseline', 'Median ÷ baseline'],
  rows,
);
