import { escaped } from '../../kit/person.js';
import type { TableView } from '../../kit/ruleset.js';
import { button, buttonGrid, card, customId, pressId, type Screen } from '../../kit/screen.js';
import { common, type Reader } from '../../kit/translator.js';
import { bold, small } from '../../kit/words.js';

export type TableMenu = {
  /** Absent once the table is no longer stored. `isAwaited`: the viewer plays there, or is invited. */
  table?: { tableView: TableView; label: string; isAwaited: boolean };
  /** The game whose lesson it offers. An event has none. */
  game?: string;
  installLink?: string;
};

/** What the slash commands offer, for a member who has none. */
export function tableMenu(reader: Reader, { table, game, installLink }: TableMenu): Screen {
  return card(
    'play',
    table && bold(escaped(table.label)),
    table &&
      buttonGrid(2, [
        table.isAwaited && button(pressId(table.tableView, 'fetch'), common(reader, 'menu.fetch')),
        button(pressId(table.tableView, 'text'), common(reader, 'menu.text')),
      ]),
    buttonGrid(2, [
      button(customId('help'), common(reader, 'menu.newGame')),
      game !== undefined && button(customId('help', game), common(reader, 'menu.rules')),
      button(customId('games'), common(reader, 'games.title')),
      button(customId('leaderboard'), common(reader, 'menu.standings')),
      button(customId('stats'), common(reader, 'stats.title')),
      button(customId('settings', 'show'), common(reader, 'menu.settings')),
      button(customId('privacy', 'show'), common(reader, 'menu.privacy')),
    ]),
    installLink && small(common(reader, 'menu.install', { link: installLink })),
    table?.isAwaited &&
      buttonGrid(1, [button(pressId(table.tableView, 'ask-leave'), common(reader, 'menu.leave'), 'danger')]),
  );
}
