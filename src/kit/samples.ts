import type { Person } from './person.js';
import type { Ruleset, TableView } from './ruleset.js';
import type { Screen } from './screen.js';

/** A screen of a made-up game, under the name of its kind. The host reads that name, so it is not translated. */
export type Sample = [kind: string, screen: Screen];

/** Names of Discord's greatest length, which double when they are escaped. No account has these ids. */
export function samplePerson(index: number): Person {
  return { id: String(10n ** 18n + BigInt(index)), name: String(index + 1).padEnd(32, '*') };
}

/** No table has this id, so a press on a sample changes nothing. */
export function sampleTableView<State, View>(
  ruleset: Ruleset<State, View>,
  state: State,
  member: string | null,
): TableView<View> {
  const table = { id: 'sample-0000000-12', game: ruleset.name, private: false, deadline: 2e12, closed: null };
  return { ...table, place: 'channel', step: ruleset.step(state), view: ruleset.view(state, member) };
}
