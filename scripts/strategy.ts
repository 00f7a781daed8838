// Makes the stored strategies: openings and second guesses race through the heats that strategy/boards.ts sets.
// Finished jobs are kept in .cache/strategy/, and the result does not depend on the number of threads.
import { mkdirSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { parseArgs } from 'node:util';
import { Piscina } from 'piscina';
import { strategyName } from '../src/games/mastermind/engine/packed.js';
import { strategyPath } from '../src/games/mastermind/engine/strategy.js';
import { packageRoot } from '../src/util/assets.js';
import { reasonOf } from '../src/util/host-error.js';
import { BOARDS, type Board } from './strategy/boards.js';
import { type RunJob, withCheckpoints } from './strategy/checkpoints.js';
import { generate, type Progress } from './strategy/generate.js';

const NAMES = BOARDS.map(({ rules }) => strategyName(rules));
const USAGE = `Usage: npm run strategy -- [--threads N] [BOARD...]
Makes the stored Mastermind strategies. Boards: ${NAMES.join(', ')} (default: all).
A run that was stopped goes on from its checkpoints in .cache/strategy.`;

function readArguments(): { boards: readonly Board[]; threads: number } {
  const { values, positionals } = parseArgs({ options: { threads: { type: 'string' } }, allowPositionals: true });
  const threads = Number(values.threads ?? availableParallelism());
  if (!Number.isInteger(threads) || threads < 1) throw new Error('--threads must be a whole number from 1');
  const unknown = positionals.find((name) => !NAMES.includes(name));
  if (unknown !== undefined) throw new Error(`There is no board ${unknown}`);
  const boards = BOARDS.filter(({ rules }) => positionals.length === 0 || positionals.includes(strategyName(rules)));
  return { boards, threads };
}

function progressOf({ rules }: Board): Progress {
  const start = Date.now();
  const say = (text: string): void =>
    console.log(`${strategyName(rules)}  ${Math.round((Date.now() - start) / 1000)} s  ${text}`);
  let shown = start;
  return {
    advance(stage, done) {
      if (Date.now() - shown < 15_000) return;
      shown = Date.now();
      say(`${stage.effort}: ${Math.floor(done * 100)}%`);
    },
    finish(stage, standings) {
      const results = standings.map(({ tree, total, late }) => `${tree[0]} takes ${total} guesses (${late} late)`);
      say(`${stage.effort}: ${results.join(', ')}`);
    },
  };
}

async function make(board: Board, run: RunJob): Promise<void> {
  const { tree, late } = await generate(board, run, progressOf(board));
  if (late > 0) throw new Error(`Some codes take more than ${board.depth} guesses, so nothing was written`);
  const path = strategyPath(board.rules);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `${JSON.stringify(tree)}\n`);
  console.log(`Wrote ${relative(process.cwd(), path)}`);
}

let request: ReturnType<typeof readArguments>;
try {
  request = readArguments();
} catch (error) {
  console.error(`${reasonOf(error)}\n\n${USAGE}`);
  process.exit(2);
}

const pool = new Piscina({
  filename: new URL('./strategy/job.ts', import.meta.url).href,
  execArgv: ['--import', 'tsx'],
  minThreads: request.threads,
  maxThreads: request.threads,
});
try {
  const run = withCheckpoints(join(packageRoot, '.cache', 'strategy'), (job) => pool.run(job));
  for (const board of request.boards) await make(board, run);
} finally {
  await pool.destroy();
}
console.log(`${Math.round(process.cpuUsage().user / 1e6)} s of processor time`);
