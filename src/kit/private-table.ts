import { z } from 'zod';
import { personSchema } from './person.js';
import type { Ruleset } from './ruleset.js';

export const privateTableSchema = z.object({ player: personSchema, step: z.int() });
export type PrivateTable = z.infer<typeof privateTableSchema>;

/** Marks a change as a committing move, in any state that counts its steps. */
export function stepped<State extends { step: number }>(state: State): State {
  return { ...state, step: state.step + 1 };
}

/** The rules of a table that one member has to themselves, without a clock or a bot. Nothing is at stake at it. */
export function privateRuleset<State extends PrivateTable, View>(
  own: Pick<Ruleset<State, View>, 'name' | 'format' | 'schema' | 'view'>,
): Ruleset<State, View> {
  return {
    ...own,
    unlisted: true,
    people: ({ player }) => [player],
    playing: () => [],
    step: ({ step }) => String(step),
    leave: (state) => state,
  };
}
