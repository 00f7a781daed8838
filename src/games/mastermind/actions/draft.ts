import { type Action, actionsOn, repeatable } from '../../../kit/actions.js';
import type { Answer } from '../../../kit/answers.js';
import { indexBelow } from '../../../kit/arguments.js';
import type { TableContext } from '../../../kit/contexts.js';
import type { Rules } from '../engine/rules.js';
import { COLOR_RANGE, PEG_RANGE } from '../table/boards.js';
import { choosePeg, placePeg, removePeg } from '../table/rounds.js';
import type { Draft } from '../table/schema.js';

type DraftChange = <Holder extends Draft>(holder: Holder, rules: Rules) => Holder;

/** The actions that build the row in hand. `apply` makes a change to whatever holds the member's row at this table. */
export function draftActions<State, View>(
  apply: (table: TableContext<State, View>, change: DraftChange) => Promise<Answer>,
): Record<'peg' | 'hole' | 'unpeg', Action<State, View>> {
  const action = actionsOn<State, View>();
  const [aColor, aHole] = [indexBelow(COLOR_RANGE.most), indexBelow(PEG_RANGE.most)];
  return {
    peg: repeatable(
      action([aColor], (table, color) => apply(table, (holder, rules) => placePeg(holder, rules, color))),
    ),
    hole: repeatable(action([aHole], (table, hole) => apply(table, (holder) => choosePeg(holder, hole)))),
    unpeg: repeatable(action([], (table) => apply(table, removePeg))),
  };
}
