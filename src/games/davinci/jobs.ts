import { defineJobs } from '../../kit/jobs.js';
import type { PuzzleLevel } from '../../util/deduction.js';
import { seededRandom } from '../../util/random.js';
import { advise } from './engine/advice.js';
import { chooseMove, type Level } from './engine/bots/choose.js';
import { explainPosition } from './engine/deduction.js';
import { type GradedPuzzle, puzzleOfDifficulty } from './engine/difficulty.js';
import { type Game, play } from './engine/game.js';
import { exposure, possibleCodes, whyNot } from './engine/hints.js';
import { costliestMistakes, decisionsOf, gameBefore, judgeDecision } from './engine/judging/mistakes.js';
import { tileOdds } from './engine/odds.js';
import { makePuzzle, type Puzzle } from './engine/puzzle.js';
import { redeal } from './engine/redeal.js';
import { reviewGame } from './engine/review.js';
import { explainSolution } from './engine/solution.js';
import { type Move, viewOf } from './engine/view.js';

export const jobs = defineJobs(import.meta.url, {
  botMoves: { lane: 'quick', run: botMoves },
  advise: { lane: 'quick', run: advise },
  explainPosition: { lane: 'quick', run: explainPosition },
  // A run's next puzzle must not wait behind a search.
  puzzleOfDifficulty: {
    lane: 'quick',
    run: (difficulty: number, seed: number): GradedPuzzle => puzzleOfDifficulty(difficulty, seededRandom(seed)),
  },
  makePuzzle: {
    lane: 'search',
    run: (level: PuzzleLevel, seed: number): Puzzle => makePuzzle(level, seededRandom(seed)),
  },
  // A typed table can hide more tiles than play ever does.
  possibleCodes: { lane: 'search', run: possibleCodes },
  tileOdds: { lane: 'search', run: tileOdds },
  whyNot: { lane: 'search', run: whyNot },
  exposure: { lane: 'search', run: exposure },
  explainSolution: { lane: 'search', run: explainSolution, cached: true },
  reviewGame: { lane: 'quick', run: reviewGame, cached: true },
  costliestMistakes: { lane: 'search', run: costliestMistakes, cached: true },
  judgeDecision: { lane: 'quick', run: judgeDecision },
  redealDecision: { lane: 'quick', run: redealDecision },
});

/** The game before that step with a new deal, if the step was a decision of that seat. */
function redealDecision(game: Game, seat: number, step: number, seed: number): Game | undefined {
  const isDecision = decisionsOf(game, seat).some((decision) => decision.step === step);
  return isDecision ? redeal(gameBefore(game, step), seededRandom(seed)) : undefined;
}

/** The bots' moves until a person is on turn. `levels` is by seat, with null for a person. Each bot gets its own view. */
function botMoves(start: Game, levels: readonly (Level | null)[], seed: number): Move[] {
  const random = seededRandom(seed);
  const moves: Move[] = [];
  for (let game = start; ; ) {
    const { toMove, phase } = viewOf(game, null);
    const level = levels[toMove];
    if (!level || phase === 'over') return moves;
    const move = chooseMove(viewOf(game, toMove), level, random);
    moves.push(move);
    game = play(game, move);
  }
}
