import { refuse } from '../kit/refusal.js';
import type { Ruleset } from '../kit/ruleset.js';
import { isTableOf, type Table } from '../tables/table.js';

/** A rule that is no move, as a change to a table's record. An unchanged state gives the same record, which is not saved. */
export function amendment<State>(ruleset: Ruleset<State>, rule: (state: State) => State): (table: Table) => Table {
  return (table) => {
    if (!isTableOf(ruleset, table)) refuse('no-table');
    const state = rule(table.state);
    return state === table.state ? table : { ...table, state };
  };
}
