import type { Person } from '../../../kit/person.js';
import { privateRuleset, stepped } from '../../../kit/private-table.js';
import type { Ruleset } from '../../../kit/ruleset.js';
import { attempt, keptText } from '../../../kit/typed-input.js';
import { InputError } from '../../../util/typed-text.js';
import { type Entry, type Followed, follow, type Note, needsJokers } from '../engine/follow.js';
import type { Fault } from '../engine/notation/faults.js';
import { notesFrom, possibleNotes } from '../engine/notes.js';
import type { Position } from '../engine/tiles.js';
import { formatPosition, parsePosition } from '../engine/typed-table.js';
import { refuse } from '../messages/index.js';
import { format1Schema, type Solver, solverSchema } from './solver-schema.js';

export type SolverView = Followed &
  Pick<Solver, 'unread'> & {
    canUndo: boolean;
    /** Something was noted by a tap since the table was last typed. */
    isTapped: boolean;
  };

export const solver: Ruleset<Solver, SolverView> = {
  ...privateRuleset({
    name: 'davinci-solver',
    format: 2,
    schema: solverSchema,
    view: (state): SolverView => ({
      ...follow(state.entries),
      unread: state.unread,
      canUndo: canUndo(state),
      isTapped: isTapped(state),
    }),
  }),
  migrations: { 1: fromFormat1 },
};

function fromFormat1(old: unknown): Solver {
  const { player, step, jokers, table, unread } = format1Schema.parse(old);
  const read = withText(newSolver(player, jokers), table ?? '');
  return { ...withText(read, unread ?? ''), step };
}

/** With null for `jokers`, a typed table has them if it shows one. */
export function newSolver(player: Person, jokers: boolean | null): Solver {
  return { player, step: 0, entries: jokers === null ? [] : [['jokers', jokers]], unread: null };
}

/** An empty text changes nothing. */
export function withText(state: Solver, text: string): Solver {
  if (text.trim() === '') return { ...state, unread: null };
  const { jokers } = follow(state.entries);
  const read = attempt<Position, Fault>(() => parsePosition(text, { jokers }));
  return read instanceof InputError
    ? { ...state, unread: { text: keptText(text), place: read.place, fault: read.fault } }
    : withTable(state, read);
}

export function withReading(state: Solver, index: number): Solver {
  const fault = state.unread?.fault;
  return withTable(state, (fault?.type === 'ambiguous' && fault.readings[index]) || refuse('unknown-control'));
}

/** Undo reaches back to the table that was typed before this one. */
function withTable(state: Solver, table: Position): Solver {
  const { position, dealing } = follow(state.entries);
  // The notes tell more than the same table in the notation does.
  const isSame =
    position?.jokers === table.jokers && dealing === undefined && formatPosition(position) === formatPosition(table);
  const previous = state.entries.findLastIndex(([type]) => type === 'typed');
  const entries: Entry[] = isSame ? state.entries : [...state.entries.slice(Math.max(0, previous)), ['typed', table]];
  return { ...state, entries, unread: null };
}

/** A text that is waiting is read again, since jokers may be what it lacked. */
export function withJokers(state: Solver, on: boolean): Solver {
  const { position } = follow(state.entries);
  if (!on && position && needsJokers(position)) refuse('outdated');
  const earlier = state.entries.at(-1)?.[0] === 'jokers' ? state.entries.slice(0, -1) : state.entries;
  const isImplied = (follow(earlier).jokers ?? false) === on;
  const entries: Entry[] = isImplied ? earlier : [...earlier, ['jokers', on]];
  return withText({ ...state, entries }, state.unread?.text ?? '');
}

/** Notes what these values begin, once they leave only one note. Until then nothing changes. */
export function withNote(state: Solver, begun: readonly string[]): Solver {
  const before = follow(state.entries);
  const [note, another] = notesFrom(possibleNotes(before), begun);
  if (!note) refuse('outdated');
  return another ? state : noted(state, before, note);
}

/** The tiles of one row of the deal share a step, so that quick taps all count and none spills into the next row. */
function noted(state: Solver, { dealing }: Followed, note: Note): Solver {
  const next = { ...state, entries: [...state.entries, note] };
  return dealing !== undefined && follow(next.entries).dealing === dealing ? next : stepped(next);
}

function isTapped({ entries }: Solver): boolean {
  return (entries.findLast(([type]) => type !== 'jokers')?.[0] ?? 'typed') !== 'typed';
}

/** A first typed table is edited instead. */
function canUndo({ entries }: Solver): boolean {
  const [first, second] = entries.filter(([type]) => type !== 'jokers');
  return first !== undefined && (second !== undefined || first[0] !== 'typed');
}

export function undone(state: Solver): Solver {
  return canUndo(state) ? { ...state, entries: state.entries.slice(0, -1) } : refuse('outdated');
}
