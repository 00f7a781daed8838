import { statSync } from 'node:fs';
import { BOARDS } from '../../scripts/strategy/boards.js';
import {
  type BreakerTask,
  breakerMove,
  LEVELS,
  type Level,
  quickBreakerMove,
  randomDisguise,
} from '../../src/games/mastermind/engine/breaker.js';
import { nextGuess } from '../../src/games/mastermind/engine/next-guess.js';
import { strategyName } from '../../src/games/mastermind/engine/packed.js';
import { reviewRound } from '../../src/games/mastermind/engine/review.js';
import { type Code, ROWS, type Row, type Rules, randomCode, score } from '../../src/games/mastermind/engine/rules.js';
import { strategyPath } from '../../src/games/mastermind/engine/strategy.js';
import { PRESETS } from '../../src/games/mastermind/table/boards.js';
import { at, range, sum } from '../../src/util/lists.js';
import { below, type Random, seededRandom } from '../../src/util/random.js';
import { figure, printTable, quantile, timed } from '../measure.js';
import { replayAll } from './replay.js';

const MAIN = PRESETS.main;
const LARGEST: Rules = { pegs: 6, colors: 10, repeats: true };

export function benchStored(): void {
  const rows = BOARDS.map(({ rules }) => {
    const { found, total, worst } = replayAll(rules);
    const kilobytes = statSync(strategyPath(rules)).size / 1000;
    return [
      strategyName(rules),
      figure(found),
      figure(total),
      figure(total / found, 4),
      figure(worst),
      figure(kilobytes),
    ];
  });
  printTable('Stored strategies, over every secret', ['board', 'codes', 'total', 'average', 'worst', 'kB'], rows);
}

/** The guesses that a round takes. An unbroken code counts one more than the rows. */
function playRound(rules: Rules, secret: Code, choose: (rows: readonly Row[]) => Code | undefined): number {
  const rows: Row[] = [];
  while (rows.length < ROWS) {
    const guess = choose(rows);
    if (!guess) throw new Error('The breaker saw a contradiction in true replies');
    rows.push({ guess, ...score(secret, guess) });
    if (at(rows, -1).black === rules.pegs) return rows.length;
  }
  return ROWS + 1;
}

function levelRound(rules: Rules, level: Level, random: Random, log?: BreakerTask[]): number {
  const task = { rules, level, disguise: randomDisguise(rules, random), seed: below(2 ** 32, random) };
  return playRound(rules, randomCode(rules, random), (rows) => {
    log?.push({ ...task, rows: [...rows] });
    const move = breakerMove({ ...task, rows });
    return move.type === 'guess' ? move.guess : undefined;
  });
}

function average(values: readonly number[]): string {
  const mean = sum(values) / values.length;
  const variance = sum(values.map((value) => (value - mean) ** 2)) / (values.length - 1);
  return `${figure(mean, 2)} ± ${figure(2 * Math.sqrt(variance / values.length), 2)}`;
}

export function benchLevels(): void {
  const games = 600;
  const random = seededRandom(2);
  const rows = BOARDS.flatMap(({ rules }) =>
    (['normal', 'easy'] as const).map((level) => {
      const rounds = range(games).map(() => levelRound(rules, level, random));
      const unbroken = rounds.filter((guesses) => guesses > ROWS).length;
      return [strategyName(rules), level, average(rounds), figure(quantile(rounds, 0.9)), figure(unbroken)];
    }),
  );
  printTable(
    `Levels, over ${games} random secrets (± two standard errors)`,
    ['board', 'level', 'average', 'p90', 'unbroken'],
    rows,
  );
}

/** What a move costs the main thread, once the board's strategy has been read. */
export function benchQuick(): void {
  const random = seededRandom(4);
  const rows = LEVELS.map((level) => {
    const tasks: BreakerTask[] = [];
    for (const _ of range(300)) levelRound(MAIN, level, random, tasks);
    const { result, ms } = timed(() => tasks.map(quickBreakerMove));
    if (result.includes(undefined)) throw new Error('A move on the main board needed a search');
    return [level, figure(ms / tasks.length, 2)];
  });
  printTable('Moves on 5x9 that need no search', ['level', 'average ms'], rows);
}

/** Boards without a stored strategy that are small enough to play every secret. */
export function benchUnstored(): void {
  const boards = [
    [3, 10],
    [4, 7],
    [4, 8],
    [4, 9],
    [4, 10],
    [5, 7],
    [6, 4],
    [6, 5],
  ] as const;
  const rows = boards.map(([pegs, colors]) => {
    const rules = { pegs, colors, repeats: true };
    let slowest = 0;
    const { total, worst } = replayAll(rules, (_, history) => {
      const { result, ms } = timed(() => nextGuess(rules, history));
      slowest = Math.max(slowest, ms);
      return result;
    });
    return [strategyName(rules), figure(total), figure(worst), figure(slowest)];
  });
  printTable('Live search, over every secret', ['board', 'total', 'worst', 'slowest ms'], rows);
}

/** Each round opens with a random guess, as a person's might, which takes it off any stored strategy. */
export function benchLive(): void {
  const random = seededRandom(3);
  const boards = [MAIN, { ...LARGEST, repeats: false }, LARGEST];
  const rows = boards.map((rules) => {
    const times: number[] = [];
    const rounds = range(25).map(() =>
      playRound(rules, randomCode(rules, random), (history) => {
        if (history.length === 0) return randomCode(rules, random);
        const { result, ms } = timed(() => nextGuess(rules, history));
        times.push(ms);
        return result;
      }),
    );
    return [
      strategyName(rules),
      average(rounds),
      figure(times.length),
      ...[0.5, 1].map((share) => figure(quantile(times, share))),
    ];
  });
  printTable('Live search, after a random opening', ['board', 'guesses', 'moves', 'median ms', 'slowest ms'], rows);
}

/** Repeating a guess keeps many codes alive for every row, which is the most that a review can have to do. */
export function benchReview(): void {
  const secret = [1, 2, 3, 4, 5, 6];
  const rounds = [
    [[0, 0, 0, 0, 0, 0]],
    [
      [0, 0, 1, 1, 7, 8],
      [2, 9, 9, 3, 0, 7],
      [4, 2, 5, 8, 3, 3],
    ],
    [
      [0, 0, 1, 1, 7, 8],
      [2, 9, 9, 3, 0, 7],
      [4, 2, 5, 8, 3, 3],
      [6, 6, 3, 2, 1, 4],
    ],
  ];
  const rows = rounds.map((guesses) => {
    const repeated = range(ROWS).map((row) => at(guesses, row % guesses.length));
    const { result, ms } = timed(() => reviewRound(LARGEST, secret, repeated));
    return [figure(at(result.rows, -1).before), figure(ms / 1000, 2)];
  });
  printTable(`Review of ${ROWS} rows on 6x10 that make no headway`, ['codes left', 'seconds'], rows);
}
