import type { Random } from '../util/random.js';
import type { Today } from './daily.js';
import type { Defaults, TableType } from './game.js';
import type { RunJob } from './jobs.js';
import type { Look } from './look.js';
import type { Guest, Person } from './person.js';
import type { TableView } from './ruleset.js';
import type { Screen } from './screen.js';
import type { Standing } from './standing.js';
import type { Reader } from './translator.js';

export type Opening<State> = {
  state: State;
  private?: boolean;
  /** By default it comes from the interaction, so one that is delivered twice opens one table. */
  id?: string;
  /** The id of the table that it follows in a series. A member has one panel for all tables of a series. */
  follows?: string;
  /** The day on which this id may be opened once. That holds even if the member has their data deleted. */
  oncePerDay?: string;
  /** The name of its thread, in a server that plays in threads. */
  thread?: string;
  /** The request has been counted as costly already, for the work that made the state. */
  isCounted?: boolean;
};

/** A table at which a member is playing, perhaps in another server. */
type PlayedTable<State, View> = {
  tableView: TableView<View>;
  /** Its label for this member, with its channel if that is another one in a server. */
  name: string;
  /** It is a daily attempt whose day is over in its own place, the grace included. */
  isLate: boolean;
  /** Stores a change that is no move, such as that help was used. */
  mark(rule: (state: State) => State): Promise<void>;
};

export type PlayedTablesOf = <State, View>(type: TableType<State, View>) => PlayedTable<State, View>[];

/** What an action may ask of the program, on behalf of one member. */
export interface ActionContext {
  readonly member: Person;
  readonly managesServer: boolean;
  readonly server: string;
  readonly random: Random;
  readonly runJob: RunJob;
  /** The member's language. */
  readonly reader: Reader;
  look(): Promise<Look>;
  /** For what everybody here sees: in the server's language, or else in the member's. */
  publicLook(): Promise<Look>;
  /** Counts a costly request, and refuses one too many. */
  countCostlyRequest(): void;
  defaults(): Promise<Defaults>;
  /** In the server's time zone. */
  today(): Promise<Today>;
  standing(): Promise<Standing | undefined>;
  /** For this member's eyes. A daily ladder shows `day`, or else today. */
  ranking(ladder: string, day?: string): Promise<Screen>;
  /** The secret from which this server's daily games are derived. */
  dailyKey(): Promise<string>;
  /** What `make` gave, as JSON, for the first member here who began this daily on that day. */
  dailyPuzzle(daily: string, day: string, make: () => Promise<unknown>): Promise<unknown>;
  /** Refuses where a table of several people cannot be, or if a guest cannot be invited. */
  checkCompany(guests: readonly Guest[]): Promise<void>;
  takesInvitations(person: Person): Promise<boolean>;
  /** The tables of a type at which the member is playing in this server. */
  playingAt<State, View>(type: TableType<State, View>): TableView<View>[];
  /** The same in every server and chat. One read of the store serves all types. */
  playingEverywhere(): Promise<PlayedTablesOf>;
  /** The member's attempts at a daily, finished or not, whose days have not closed, in every server and chat. */
  openDaysAttempts<State, View>(type: TableType<State, View>): Promise<TableView<View>[]>;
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
  loadView(): Promise<TableView<View>>;
  /** The same at the step for which the pressed control was drawn, if the ruleset can rewind. */
  loadViewAsPressed(): Promise<TableView<View>>;
  exists(): Promise<boolean>;
  /** A move by a seated member, which counts only at the step that they were looking at. */
  moveAtStep(rule: (state: State) => State): Promise<void>;
  /** A change that never goes stale, and that the rule itself must allow or refuse. */
  changeAtAnyStep(rule: (state: State) => State): Promise<void>;
  /** A change that is no move: it earns nothing, and one interaction may make several. */
  amend(rule: (state: State) => State): Promise<void>;
  /** `check` may refuse. */
  moveToThread(name: string, check: (state: State) => void): Promise<void>;
}
