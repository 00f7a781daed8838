import { type Look, withinLimit } from '../../../kit/look.js';
import { stepButtons } from '../../../kit/puzzles.js';
import { card, type Screen } from '../../../kit/screen.js';
import { nearestPage } from '../../../kit/table-screens.js';
import { bold, small } from '../../../kit/words.js';
import { at } from '../../../util/lists.js';
import type { Reading } from '../engine/likely-boards.js';
import type { Explanation } from '../engine/reasons.js';
import { t } from '../messages/index.js';
import { knownSoFar } from './fact-words.js';
import { pegs } from './pegs.js';
import { type PuzzleTableView, puzzleRows } from './puzzle.js';
import { stepLines } from './step-words.js';

/** One step of the deduction, from 1, under what the steps before it have shown. */
export function stepText(look: Look, clues: Reading, { steps, code }: Explanation, number: number): string[] {
  const earlier = steps.slice(0, number - 1).flatMap(({ facts }) => facts);
  return [
    ...[earlier.length > 0 ? t(look, 'steps.soFar') : '', ...knownSoFar(look, clues.board, earlier)].map(small),
    bold(t(look, 'puzzle.step', { step: number, steps: steps.length })),
    stepLines(look, clues, at(steps, number - 1)),
    number === steps.length ? t(look, 'steps.code', { pegs: pegs(look, clues.board, code) }) : '',
  ];
}

export function stepPage(tableView: PuzzleTableView, look: Look, explanation: Explanation, asked: number): Screen {
  const { view } = tableView;
  const { steps } = explanation;
  const number = nearestPage(asked, steps.length);
  return withinLimit(look, (fitting) =>
    card(
      'hint',
      puzzleRows(fitting, view),
      stepText(fitting, view, explanation, number),
      stepButtons(tableView, look, number, steps.length),
    ),
  );
}
