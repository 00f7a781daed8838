// Fits the review's estimates to how games ended, and writes src/games/davinci/engine/judging/calibration.ts.
import { writeFileSync } from 'node:fs';
import type { TableKind } from '../../src/games/davinci/engine/judging/appraisal.js';
import { decisionsOf } from '../../src/games/davinci/engine/judging/mistakes.js';
import { appraise } from '../../src/games/davinci/engine/judging/win-chance.js';
import { at, range } from '../../src/util/lists.js';
import { seededRandom } from '../../src/util/random.js';
import { type Example, fit, randomNetwork } from '../arena/fit.js';
import { erraticInPairs, hasWon, type Seating, sampleGame } from './games.js';

const GAMES = 12_000;
const SEATINGS: readonly Seating[] = [2, 2, 2, 3, 4, 4, 'pairs', 'pairs'];
/** Far from the seeds that the reported figures use. */
const FIRST_SEED = 30_000_000;
const EPOCHS = 8;

const examples: Record<TableKind, Example[]> = { duel: [], crowd: [], pairs: [] };
for (const index of range(GAMES)) {
  const seating = at(SEATINGS, index % SEATINGS.length);
  // In pairs the fit alone says what a move is worth, and must not charge it with its maker's later moves.
  const { game, players } = sampleGame(seating, FIRST_SEED + index, seating === 'pairs' ? erraticInPairs : undefined);
  for (const { view, move } of players.flatMap((_, seat) => decisionsOf(game, seat))) {
    const appraisal = appraise(view);
    if (appraisal)
      examples[appraisal.kind].push({ inputs: appraisal.inputs(move), target: Number(hasWon(game, view.toMove)) });
  }
}

const random = seededRandom(FIRST_SEED);
const lines = Object.entries(examples).map(([kind, seen]) => {
  // A network of one linear unit is a logistic regression.
  const unit = at(fit(randomNetwork(at(seen, 0).inputs.length, 1, random), seen, EPOCHS, random), 0);
  const weights = unit.slice(0, -1).map((weight) => Number((weight * at(unit, -1)).toFixed(3)));
  return `  ${kind}: [${weights.join(', ')}],`;
});
writeFileSync(
  new URL('../../src/games/davinci/engine/judging/calibration.ts', import.meta.url),
  `// Written by bench/review/calibrate.ts.
// biome-ignore-all lint/suspicious/noApproximativeNumericConstant: fitted weights

/** A logistic regression for each kind of table: a weight for each input of an \`Appraisal\`, then the bias. */
export const CALIBRATION = {
${lines.join('\n')}
};
`,
);
