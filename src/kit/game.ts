import type { Action } from './actions.js';
import type { Answers } from './answers.js';
import type { ActionContext } from './contexts.js';
import type { DailyGame } from './daily.js';
import type { EventGame } from './event-game.js';
import type { Help } from './help.js';
import type { Look, Picture } from './look.js';
import type { Ruleset, TableView } from './ruleset.js';
import type { Sample } from './samples.js';
import type { Option, Ping, Screen } from './screen.js';
import type { Standing } from './standing.js';
import type { Reader } from './translator.js';

/** Everything that the rest of the program knows of a game. */
export interface GameModule {
  /** Names its lesson and its starts in custom ids, and begins the names of its types of table. */
  readonly name: string;
  readonly tables: readonly TableType[];
  /** What the buttons with the custom id `start:GAME:NAME` do. */
  readonly starts: Record<string, (context: ActionContext) => Promise<Answers>>;
  readonly dailies?: readonly DailyGame[];
  /** With this, the game can have an event. */
  readonly event?: EventGame;
  readonly help: Help;
  readonly ladders: readonly Ladder[];
  /** The sections of `/stats`, by the `ladder` of the results that its tables credit. */
  results(reader: Reader): Record<string, string>;
  /** Further sections. */
  statistics?(standing: Standing, look: Look): Section[];
  readonly serverOptions?: readonly ServerOption[];
  readonly memberOptions?: readonly MemberOption[];
  readonly pictures: readonly Picture[];
  /** Its screens as large as they get. `codebreaker check --channel` posts the largest of each kind. */
  samples?(look: Look): Iterable<Sample>;
}

/** One kind of table: its rules, how it is drawn, and what its controls do. */
export interface TableType<State = unknown, View = unknown> {
  readonly ruleset: Ruleset<State, View>;
  readonly screens: GameScreens<View>;
  /** By the action in a custom id. */
  readonly actions: Record<string, Action<State, View>>;
  /** Nobody plays at it, so there is nothing to leave. */
  readonly isTool?: boolean;
  /** The press that reviews a finished game for this viewer. Without one, `/games` shows the panel. */
  review?(tableView: TableView<View>): [action: string, ...args: number[]] | undefined;
  /** Refuses unless the action `hint` has something for this viewer. */
  checkHint(tableView: TableView<View>): void;
}

/** The screens that every table has. */
export interface GameScreens<View = unknown> {
  /** The public message, drawn from a spectator's view. */
  board(tableView: TableView<View>, look: Look): Screen;
  /** The whole table for one member, in private. */
  panel(tableView: TableView<View>, look: Look): Screen;
  /** The table in a few words without markdown, with what tells it from others first. */
  label(tableView: TableView<View>, reader: Reader): string;
  /** What tells it from another of the viewer's tables with the same label, without markdown. */
  detail?(tableView: TableView<View>, reader: Reader): string;
  /** What leaving now would cost the viewer. */
  leaveWarning(tableView: TableView<View>, reader: Reader): string;
  /** Follows a reminder, where a time-out would cost more than usual. Drawn from a spectator's view. */
  timeOutWarning?(tableView: TableView<View>, reader: Reader): string | null;
  /** The message for the ruleset's ping, from a spectator's view. A game that pings nobody needs none. */
  ping?(tableView: TableView<View>, look: Look, mentions: string): Ping;
}

export type Section = { name: string; value: string };

/** A ranking by the rating of the results named `id`. A `DailyGame` is a ladder too. */
export interface Ladder {
  readonly id: string;
  /** Where it stands among the ladders of all games. */
  readonly position: number;
  name(reader: Reader): string;
  whenEmpty(reader: Reader): string;
  /** For a ladder that ranks each member's highest `best` credit instead: a value in words, and a sentence on the order. */
  readonly best?: { value(reader: Reader, value: number): string; ranking(reader: Reader): string };
}

/** A default for new tables, which a server's managers choose. */
export interface ServerOption {
  readonly name: string;
  readonly values: readonly string[];
  menu(defaults: Defaults, reader: Reader): { summary: string; placeholder: string; options: Option[] };
}

/** How a member likes this game drawn. Screens find the choice in `look.options`. */
export interface MemberOption {
  readonly name: string;
  /** The first holds until another is chosen. */
  readonly values: readonly string[];
  menu(chosen: string, reader: Reader): { summary: string; placeholder: string; options: Option[] };
}

/** The clocks on offer, in seconds a move. */
export const CLOCKS: readonly (number | null)[] = [
  60,
  180,
  600,
  3600,
  8 * 3600,
  24 * 3600,
  3 * 24 * 3600,
  7 * 24 * 3600,
  null,
];

/** What a server's new tables start with. The further fields are those of the games' options that were chosen. */
export type Defaults = {
  clock: number | null;
  threads?: boolean;
  language?: string;
  /** Where public games open, wherever they are started. */
  gamesChannel?: string;
  /** A manager has been through Set up. */
  isSetUp?: boolean;
  [option: string]: unknown;
};
