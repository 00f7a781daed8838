import { defineJobs, type RunJob } from '../../kit/jobs.js';
import type { PuzzleLevel } from '../../util/deduction.js';
import { seededRandom } from '../../util/random.js';
import { analyse } from './engine/analysis.js';
import { type BreakerMove, type BreakerTask, breakerMove, quickBreakerMove } from './engine/breaker.js';
import { listCandidates } from './engine/candidates.js';
import { explainRows } from './engine/deduction.js';
import { type GradedPuzzle, puzzleOfDifficulty } from './engine/difficulty.js';
import { certainties, suggestion } from './engine/hints.js';
import { notesOrFault } from './engine/notes.js';
import { makePuzzle, type Puzzle } from './engine/puzzle.js';
import { reviewRound, reviewRows } from './engine/review.js';
import type { Rules } from './engine/rules.js';

export const jobs = defineJobs(import.meta.url, {
  breakerMove: { lane: 'search', run: breakerMove },
  suggestion: { lane: 'search', run: suggestion },
  reviewRound: { lane: 'long', run: reviewRound, cached: true },
  reviewRows: { lane: 'long', run: reviewRows, cached: true },
  notesOrFault: { lane: 'search', run: notesOrFault },
  analyse: { lane: 'search', run: analyse },
  // A run's next puzzle must not wait behind a search.
  puzzleOfDifficulty: {
    lane: 'quick',
    run: (difficulty: number, seed: number): GradedPuzzle => puzzleOfDifficulty(difficulty, seededRandom(seed)),
  },
  makePuzzle: {
    lane: 'search',
    run: (rules: Rules, level: PuzzleLevel, seed: number): Puzzle => makePuzzle(rules, level, seededRandom(seed)),
  },
  explainRows: { lane: 'quick', run: explainRows },
  listCandidates: { lane: 'quick', run: listCandidates },
  certainties: { lane: 'quick', run: certainties },
});

/** A move from a stored strategy needs no worker. */
export async function nextBreakerMove(runJob: RunJob, task: BreakerTask): Promise<BreakerMove> {
  return quickBreakerMove(task) ?? runJob(jobs.breakerMove, task);
}
