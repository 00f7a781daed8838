import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { replayAll } from '../../bench/mastermind/replay.js';
import { BOARDS } from '../../scripts/strategy/boards.js';
import { generate } from '../../scripts/strategy/generate.js';
import runJob from '../../scripts/strategy/job.js';
import { optimum } from '../../scripts/strategy/optimum.js';
import { breakerMove, LEVELS, randomDisguise } from '../../src/games/mastermind/engine/breaker.js';
import { makePuzzle } from '../../src/games/mastermind/engine/puzzle.js';
import { reviewRound } from '../../src/games/mastermind/engine/review.js';
import { ROWS, randomCode, score } from '../../src/games/mastermind/engine/rules.js';
import { strategyPath } from '../../src/games/mastermind/engine/strategy.js';
import { PUZZLE_LEVELS } from '../../src/util/deduction.js';
import { seededRandom } from '../../src/util/random.js';
import { ALL_BOARDS, board } from '../games/mastermind/engine/helpers.js';
import { checkPuzzle, checkSteps } from '../games/mastermind/engine/puzzle-checks.js';

it.each([
  { rules: board(3, 9, false), total: 2337 },
  { rules: board(4, 6), total: 5626 },
  { rules: board(4, 10, false), total: 26_274 },
])('makes the stored strategy for $rules', { timeout: 600_000 }, async ({ rules, total }) => {
  const listed = BOARDS.find((other) => strategyPath(other.rules) === strategyPath(rules));
  const made = await generate(listed, async (job) => runJob(job), { advance() {}, finish() {} });
  expect(made).toEqual({ tree: JSON.parse(readFileSync(strategyPath(rules), 'utf8')), total, late: 0 });
});

it('plays Number Baseball optimally: no strategy needs fewer guesses in all, or fewer at worst', () => {
  const rules = board(3, 9, false);
  const { total, worst } = replayAll(rules);
  expect(optimum(rules)).toBe(total);
  expect(optimum(rules, worst - 1)).toBe(Infinity);
});

it.each(ALL_BOARDS)('plays and reviews a round at every level on %j', (rules) => {
  const random = seededRandom(rules.pegs * 10 + rules.colors);
  const secret = randomCode(rules, random);
  for (const level of LEVELS) {
    const task = { rules, level, disguise: randomDisguise(rules, random), seed: 1 };
    const rows = [];
    while (rows.length < ROWS && rows.at(-1)?.black !== rules.pegs) {
      const { guess } = breakerMove({ ...task, rows });
      rows.push({ guess, ...score(secret, guess) });
    }
    if (level !== 'easy') expect(rows.at(-1).guess).toEqual(secret);
    else
      expect(
        reviewRound(
          rules,
          secret,
          rows.map(({ guess }) => guess),
        ).rows,
      ).toMatchObject(rows);
  }
});

it.each(ALL_BOARDS)('makes and explains puzzles at every level on %j', (rules) => {
  for (const [seed, level] of [...PUZZLE_LEVELS, ...PUZZLE_LEVELS].entries()) {
    const puzzle = makePuzzle(rules, level, seededRandom(seed));
    checkPuzzle(rules, puzzle);
    if (rules.colors ** rules.pegs <= 60_000) checkSteps(rules, puzzle.rows);
    if (rules.pegs > 2 && rules.colors > 5) expect(puzzle.level).toBe(level);
  }
});
