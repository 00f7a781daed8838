import { advise } from '../davinci/advice.js';
import { chooseMove, type Level } from '../davinci/bots/choose.js';
import { hurriedMove } from '../davinci/bots/hurried.js';
import type { Move } from '../davinci/moves.js';
import { reviewGame } from '../davinci/review.js';
import type { View } from '../davinci/view.js';
import { breakerMove } from '../mastermind/breaker.js';
import { certainties, suggestion } from '../mastermind/hints.js';
import { reviewRound } from '../mastermind/review.js';
import { seededRandom } from '../random.js';

const jobs = {
  breakerMove,
  certainties,
  suggestion,
  reviewRound,
  advise,
  reviewGame,
  chooseMove: (view: View, level: Level, seed: number): Move => chooseMove(view, level, seededRandom(seed)),
};

/** Cheaper ways to do a job, for when others are waiting for the worker. */
const shortcuts: Partial<Jobs> = {
  chooseMove: (view, level, seed) => hurriedMove(view, level, seededRandom(seed)),
};

type Jobs = typeof jobs;
export type JobName = keyof Jobs;

/** Runs a job away from the event loop. */
export type Think = <Name extends JobName>(
  name: Name,
  ...input: Parameters<Jobs[Name]>
) => Promise<ReturnType<Jobs[Name]>>;

/** The workers' entry point. */
export default function run({ name, input, hurry }: { name: JobName; input: unknown[]; hurry: boolean }): unknown {
  return Reflect.apply((hurry && shortcuts[name]) || jobs[name], undefined, input);
}
