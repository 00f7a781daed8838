import { type Look, withinLimit } from '../../../kit/look.js';
import { stepButtons } from '../../../kit/puzzles.js';
import { card, type Screen } from '../../../kit/screen.js';
import { nearestPage } from '../../../kit/table-screens.js';
import { bold, small } from '../../../kit/words.js';
import { at } from '../../../util/lists.js';
import type { Explanation } from '../engine/reasons.js';
import { t } from '../messages/index.js';
import { knownSoFar } from './fact-words.js';
import { pegs } from './pegs.js';
import { type PuzzleTableView, puzzleRows } from './puzzle.js';
import { stepLines } from './step-words.js';

/** One step of the deduction, from 1, under the rows and what the steps before it have shown. */
export function stepPage(tableView: PuzzleTableView, look: Look, { steps, code }: Explanation, asked: number): Screen {
  const { view } = tableView;
  const number = nearestPage(asked, steps.length);
  const earlier = steps.slice(0, number - 1).flatMap(({ facts }) => facts);
  return withinLimit(look, (fitting) =>
    card(
      'hint',
      puzzleRows(fitting, view),
      [earlier.length > 0 ? t(look, 'steps.soFar') : '', ...knownSoFar(fitting, view.board, earlier)].map(small),
      bold(t(look, 'puzzle.step', { step: number, steps: steps.length })),
      stepLines(fitting, view, at(steps, number - 1)),
      number === steps.length && t(look, 'steps.code', { pegs: pegs(fitting, view.board, code) }),
      stepButtons(tableView, look, number, steps.length),
    ),
  );
}
