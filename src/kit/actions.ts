import { createHash } from 'node:crypto';
import type { Answers } from './answers.js';
import type { Parser } from './arguments.js';
import type { TableContext } from './contexts.js';

export interface Action<State = unknown, View = unknown> {
  run(table: TableContext<State, View>, args: readonly string[]): Promise<Answers>;
  repeatable?: boolean;
  anyStep?: boolean;
}

/**
 * Marks an action that only shows something, and so calls neither `moveAtStep` nor `loadViewAsPressed`. Its button is drawn
 * without the step, since Discord drops a press whose custom id has left the message.
 */
export function anyStep<State, View>(action: Action<State, View>): Action<State, View> {
  return { ...action, anyStep: true };
}

/** Marks an action that is tapped quickly on purpose and commits nothing, so that no tap of it is taken for a slip. */
export function repeatable<State, View>(action: Action<State, View>): Action<State, View> {
  return { ...action, repeatable: true };
}

/** Gives the function with which a game writes its actions: the parsers of the arguments, then what it does. */
export function actionsOn<State, View>(): <Args extends unknown[]>(
  parsers: { [Index in keyof Args]: Parser<Args[Index]> },
  run: (table: TableContext<State, View>, ...args: Args) => Answers | Promise<Answers>,
) => Action<State, View> {
  return (parsers, run) => ({
    run: async (table, args) => Reflect.apply(run, undefined, [table, ...parsers.map((parse, at) => parse(args[at]))]),
  });
}

/** The id of the table that comes after another, so that everyone who asks for it finds the same one. */
export function idAfter(id: string, kind: 'next' | 'overflow'): string {
  return createHash('sha256').update(`${kind}:${id}`).digest('hex').slice(0, 14);
}
