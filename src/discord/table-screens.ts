import type { TableType } from '../kit/game.js';
import type { Art, Look } from '../kit/look.js';
import { escaped, isForgotten, mentionsOf, type Person } from '../kit/person.js';
import { hasCommandsForAll } from '../kit/place-traits.js';
import type { DuePing, TableView } from '../kit/ruleset.js';
import { line, type Ping, type Screen } from '../kit/screen.js';
import { withLastingIds } from '../kit/steps.js';
import { withMenuButton } from '../kit/table-screens.js';
import { common, ENGLISH, type Reader } from '../kit/translator.js';
import { relativeTime, sentences } from '../kit/words.js';
import type { Members } from '../settings/settings.js';
import { type Table, tableViewOf } from '../tables/table.js';

/** The fields of a table's record that its board is drawn from. The others, such as its ping, change without showing. */
const DRAWN_FIELDS = ['state', 'deadline', 'closed', 'channel', 'place', 'private', 'language'] as const;

/** Whether two versions of a table give the same board, in the same look. */
export function drawsAlike(one: Table, other: Table): boolean {
  return DRAWN_FIELDS.every((field) => one[field] === other[field]);
}

/** Draws any game's table for the public, and knows each member's look. */
export class TableScreens {
  /** Set once all our emoji are uploaded. */
  art: Art | undefined;

  constructor(
    readonly types: readonly TableType[],
    private readonly members: Members,
  ) {}

  emojiLook(language: string): Look {
    return this.art ? { language, style: 'art', art: this.art } : { language, style: 'unicode' };
  }

  async lookOf(member: string, language: string): Promise<Look> {
    const { style, confirms, options } = await this.members.preferences(member);
    return style === 'text'
      ? { language, style, confirms, options }
      : { ...this.emojiLook(language), confirms, options };
  }

  async board(table: Table): Promise<Screen> {
    const [tableView, look] = [this.tableView(table), await this.publicLook(table)];
    const type = this.typeOf(table);
    const board = type.screens.board(tableView, look);
    return withLastingIds(hasCommandsForAll(table) ? board : withMenuButton(board, tableView, look), type);
  }

  async ping(table: Table, { people }: DuePing, kind: 'first' | 'reminder'): Promise<Ping> {
    const look = await this.publicLook(table);
    const mentions = mentionsOf(look, people);
    if (table.closed)
      return {
        text: common(look, 'table.endedPing', { mentions, game: escaped(this.label(table, look)) }),
        controls: [],
      };
    const ping = this.typeOf(table).screens.ping?.(this.tableView(table), look, mentions) ?? {
      text: mentions,
      controls: [],
    };
    if (kind === 'first') return ping;
    const reminder = common(look, 'table.reminder', { mentions, when: relativeTime(table.deadline ?? 0) });
    return {
      ...ping,
      text: sentences(reminder, this.typeOf(table).screens.timeOutWarning?.(this.tableView(table), look)),
    };
  }

  /** What stands in a channel that the table has left, until the game ends. */
  signpost(table: Table): Screen {
    const reader = { language: table.language ?? ENGLISH };
    return line(
      common(reader, 'table.signpost', { game: escaped(this.label(table, reader)), channel: `<#${table.channel}>` }),
    );
  }

  label(table: Table, reader: Reader, member: string | null = null): string {
    return this.typeOf(table).screens.label(this.tableView(table, member), reader);
  }

  /** The table as a member sees it, or the public. */
  tableView(table: Table, member: string | null = null): TableView {
    return tableViewOf(this.typeOf(table).ruleset, table, member);
  }

  async pingable(people: readonly Person[]): Promise<string[]> {
    const ids = people.filter((person) => !isForgotten(person)).map(({ id }) => id);
    const preferences = await Promise.all(ids.map((id) => this.members.preferences(id)));
    return ids.filter((_, index) => preferences[index]?.pings);
  }

  typeOf(table: Table): TableType {
    const type = this.types.find(({ ruleset }) => ruleset.name === table.game);
    if (!type) throw new Error(`No screens for the game ${table.game}`);
    return type;
  }

  /** A game with one person in it is their own, and is drawn in their style. */
  private async publicLook(table: Table): Promise<Look> {
    const [first, second] = this.typeOf(table).ruleset.people(table.state);
    const { language = ENGLISH } = table;
    const look = first && !second ? await this.lookOf(first.id, language) : this.emojiLook(language);
    return { ...look, lacksCommands: !hasCommandsForAll(table) };
  }
}
