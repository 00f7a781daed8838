import { type Action, actionsOn, repeatable } from '../../../kit/actions.js';
import { type Answer, showPanel } from '../../../kit/answers.js';
import { indexBelow, oneOf } from '../../../kit/arguments.js';
import { stepped } from '../../../kit/private-table.js';
import { range } from '../../../util/lists.js';
import { digitsFromZero } from '../engine/notes.js';
import { ALL_COLORS } from '../engine/rules.js';
import { refuse } from '../messages/index.js';
import { COLOR_RANGE, PEG_RANGE } from '../table/boards.js';
import { analysisOf, notesOf } from '../table/solver.js';
import { REPEAT_RULES, type SetDraft, type Solver, type SolverView } from '../table/solver-schema.js';
import { boardOfSet, draftOfSet, knownOf, withColorToggled } from '../table/solver-set.js';
import { type SolverContext, update, withBoard } from './solver-search.js';

const action = actionsOn<Solver, SolverView>();

async function openSet(table: SolverContext): Promise<Answer> {
  await table.moveAtStep((state) => stepped({ ...state, setDraft: draftOfSet(state) }));
  return showPanel(table);
}

/** The step stays, so that quick taps all count. */
async function edit(table: SolverContext, change: (draft: SetDraft) => SetDraft): Promise<Answer> {
  await table.moveAtStep((state) => ({ ...state, setDraft: change(state.setDraft ?? refuse('outdated')) }));
  return showPanel(table);
}

/** The ways to say which board a solver's game is played on. */
export const setActions: Record<string, Action<Solver, SolverView>> = {
  'use-board': action([indexBelow(100)], (table, index) =>
    update(table, (view) => {
      const { board } = analysisOf(view).others[index] ?? refuse('outdated');
      return withBoard(table, view, notesOf(view), knownOf(board, 'size'));
    }),
  ),
  'has-colors': action([], (table) =>
    update(table, (view) => withBoard(table, view, notesOf(view), knownOf(analysisOf(view).board, 'colors'))),
  ),
  set: action([], openSet),
  'set-color': repeatable(
    action([indexBelow(ALL_COLORS.length)], (table, color) => edit(table, (draft) => withColorToggled(draft, color))),
  ),
  'set-kind': action([oneOf(['colors', 'from-0', 'from-1']), indexBelow(COLOR_RANGE.most + 1)], (table, kind, count) =>
    edit(table, (draft) => {
      if (kind === 'colors') return { ...draft, digits: false };
      return { ...draft, digits: true, palette: kind === 'from-0' ? digitsFromZero(count) : range(count) };
    }),
  ),
  'set-pegs': action([indexBelow(PEG_RANGE.most + 1)], (table, pegs) => edit(table, (draft) => ({ ...draft, pegs }))),
  'set-repeats': action([oneOf(REPEAT_RULES)], (table, repeats) => edit(table, (draft) => ({ ...draft, repeats }))),
  'set-done': action([], (table) =>
    update(table, (view) =>
      withBoard(table, view, notesOf(view), boardOfSet(view, view.setDraft ?? refuse('outdated'))),
    ),
  ),
  'forget-marks': action([], async (table) => {
    await table.moveAtStep((state) => ({ ...state, marks: [] }));
    return showPanel(table);
  }),
};
