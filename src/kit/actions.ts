import type { Random } from '../util/random.js';
import type { Today } from './daily.js';
import type { Defaults, TableType } from './game.js';
import type { RunJob } from './jobs.js';
import type { Look } from './look.js';
import type { Guest, Person } from './person.js';
import { refuse } from './refusal.js';
import type { Seen } from './ruleset.js';
import type { Form, Screen } from './screen.js';
import type { Standing } from './standing.js';
import type { Reader } from './translator.js';

/** What an action wants shown. It calls nothing in Discord itself. */
export type Answer =
  /** The table on the message that was pressed, or with `fresh` on a new board. */
  | { type: 'table'; table: TableContext; fresh?: boolean; notice?: string }
  /** Drawn last, from the newest state. It takes the place of a private message that was pressed, unless `apart`. */
  | { type: 'private'; draw(): Promise<Screen>; apart?: boolean; about?: { table: TableContext; slot: Slot } }
  /** Asks in private which table was meant, and goes once it is answered or another is asked. */
  | { type: 'question'; screen: Screen }
  /** `ifUnposted` runs if only the member got to see it. */
  | { type: 'public'; screen: Screen; ifUnposted?(): Promise<void> }
  | { type: 'form'; form: Form };

/** A member has one panel for a table, and one page beside it. A new one of either removes the one before. */
export type Slot = 'panel' | 'page';

/** An empty list leaves everything as it is. */
export type Answers = Answer | readonly Answer[];

export type Draw<View> = (seen: Seen<View>, look: Look) => Screen;

export function showTable(table: TableContext): Answer {
  return { type: 'table', table };
}

export function showNewBoard(table: TableContext, notice?: string): Answer {
  return { type: 'table', table, fresh: true, notice };
}

function showAt<State, View>(table: TableContext<State, View>, slot: Slot, draw: Draw<View>, apart: boolean): Answer {
  const drawn = async (): Promise<Screen> => {
    const look = await table.look();
    return draw(await table.see(), look);
  };
  return { type: 'private', about: { table, slot }, apart, draw: drawn };
}

/** Something in the member's panel. */
export function showInPanel<State, View>(table: TableContext<State, View>, draw: Draw<View>, apart = false): Answer {
  return showAt(table, 'panel', draw, apart);
}

export function showPanel(table: TableContext, apart = false): Answer {
  return showInPanel(table, table.type.screens.panel, apart);
}

/** A page beside the panel. `inPlace` is for a press on that page itself. */
export function showPage<State, View>(table: TableContext<State, View>, draw: Draw<View>, inPlace = false): Answer {
  return showAt(table, 'page', draw, !inPlace);
}

export function showPrivately(screen: Screen, apart = false): Answer {
  return { type: 'private', apart, draw: async () => screen };
}

export interface Action<State = unknown, View = unknown> {
  run(table: TableContext<State, View>, args: readonly string[]): Promise<Answers>;
  repeatable?: boolean;
  anyStep?: boolean;
}

/**
 * Marks an action that only shows something, and so calls neither `move` nor `seeAsPressed`. Its button is drawn
 * without the step, since Discord drops a press whose custom id has left the message.
 */
export function anyStep<State, View>(action: Action<State, View>): Action<State, View> {
  return { ...action, anyStep: true };
}

/** Marks an action that is tapped quickly on purpose and commits nothing, so that no tap of it is taken for a slip. */
export function repeatable<State, View>(action: Action<State, View>): Action<State, View> {
  return { ...action, repeatable: true };
}

/** Reads one argument of a custom id. That is input like any other: it may be forged, or come from another release. */
export type Parser<T> = (text: string | undefined) => T;

/** Gives the function with which a game writes its actions: the parsers of the arguments, then what it does. */
export function actionsOn<State, View>(): <Args extends unknown[]>(
  parsers: { [Index in keyof Args]: Parser<Args[Index]> },
  run: (table: TableContext<State, View>, ...args: Args) => Answers | Promise<Answers>,
) => Action<State, View> {
  return (parsers, run) => ({
    run: async (table, args) => Reflect.apply(run, undefined, [table, ...parsers.map((parse, at) => parse(args[at]))]),
  });
}

export const anyText: Parser<string> = (text = '') => text;
export const flag: Parser<boolean> = (text) => oneOf([0, 1])(text) === 1;

export function indexBelow(limit: number): Parser<number> {
  return (text = '') => (/^\d{1,4}$/.test(text) && Number(text) < limit ? Number(text) : refuse('unknown-control'));
}

/** Null is written as 0. */
export function oneOf<T>(choices: readonly T[]): Parser<T> {
  return (text) => {
    const choice = choices.find((one) => String(one ?? 0) === text);
    return choice === undefined ? refuse('unknown-control') : choice;
  };
}

export function optional<T>(parse: Parser<T>): Parser<T | undefined> {
  return (text) => (text ? parse(text) : undefined);
}

export function entryOf<T>(entries: Readonly<Record<string, T>>, name: string | undefined): T {
  return (name !== undefined && Object.hasOwn(entries, name) && entries[name]) || refuse('unknown-control');
}

export type Opening<State> = {
  state: State;
  private?: boolean;
  /** By default it comes from the interaction, so one that is delivered twice opens one table. */
  id?: string;
  /** The day on which this id may be opened once. That holds even if the member has their data deleted. */
  oncePerDay?: string;
  /** The name of its thread, in a server that plays in threads. */
  thread?: string;
  /** The request has been charged already, for the work that made the state. */
  charged?: boolean;
};

/** A table at which a member is playing, perhaps in another server. */
export type PlayedTable<State, View> = {
  seen: Seen<View>;
  /** Its label for this member, with its channel if that is another one in a server. */
  name: string;
  /** Stores a change that is no move, such as that help was used. */
  mark(rule: (state: State) => State): Promise<void>;
};

/** What an action may ask of the program, on behalf of one member. */
export interface ActionContext {
  readonly member: Person;
  readonly server: string;
  readonly random: Random;
  readonly runJob: RunJob;
  /** The member's language. */
  readonly reader: Reader;
  look(): Promise<Look>;
  /** For what everybody here sees: in the server's language, or else in the member's. */
  publicLook(): Promise<Look>;
  /** Counts a costly request, and refuses one too many. */
  charge(): void;
  defaults(): Promise<Defaults>;
  /** In the server's time zone. */
  today(): Promise<Today>;
  standing(): Promise<Standing | undefined>;
  /** For this member's eyes. A daily ladder shows `day`, or else today. */
  ranking(ladder: string, day?: string): Promise<Screen>;
  /** The secret from which this server's daily games are derived. */
  dailyKey(): Promise<string>;
  /** Refuses where a table of several people cannot be, or if a guest cannot be invited. */
  checkCompany(guests: readonly Guest[]): Promise<void>;
  takesInvitations(person: Person): Promise<boolean>;
  /** The tables of a type at which the member is playing in this server. */
  playingAt<State, View>(type: TableType<State, View>): Seen<View>[];
  /** The same in every server and chat. */
  playingEverywhere<State, View>(type: TableType<State, View>): Promise<PlayedTable<State, View>[]>;
  at<State, View>(type: TableType<State, View>, id: string): TableContext<State, View>;
  /** Undefined, with nothing changed, if the table exists. */
  open<State, View>(
    type: TableType<State, View>,
    opening: Opening<State>,
  ): Promise<TableContext<State, View> | undefined>;
}

/** The same at one table. State goes only into rules; all that comes back out is this member's view. */
export interface TableContext<State = unknown, View = unknown> extends ActionContext {
  readonly type: TableType<State, View>;
  readonly id: string;
  see(): Promise<Seen<View>>;
  /** The same at the step for which the pressed control was drawn, if the ruleset can rewind. */
  seeAsPressed(): Promise<Seen<View>>;
  exists(): Promise<boolean>;
  /** A move by a seated member, which counts only at the step that they were looking at. */
  move(rule: (state: State) => State): Promise<void>;
  /** A change that never goes stale, and that the rule itself must allow or refuse. */
  change(rule: (state: State) => State): Promise<void>;
  /** A change that is no move: it earns nothing, and one interaction may make several. */
  amend(rule: (state: State) => State): Promise<void>;
  /** `check` may refuse. */
  moveToThread(name: string, check: (state: State) => void): Promise<void>;
}

/** A rematch has the id of its first game with a number after it, so that everyone who asks finds the same table. */
export function nextInSeries(id: string): string {
  return `${seriesOf(id)}-${placeInSeries(id) + 1}`;
}

export function placeInSeries(id: string): number {
  return Number(id.split('-')[1] ?? 1);
}

export function seriesOf(id: string): string {
  return id.replace(/-.*/, '');
}
