import { commandAmong, isAwaited, tablesHere } from '../src/app/choose-table.js';
import { common } from '../src/kit/translator.js';
import type { Command } from './command.js';

export default {
  name: 'hint',
  define: (command, reader) => command.setDescription(common(reader, 'commands.hint')),
  execute(context) {
    const { screens } = context.app;
    const here = tablesHere(context);
    const isPlaying = here.some((table) => isAwaited(context, table));
    // A solver never stands in for a game in play, and of several only the latest is meant.
    const tables = here.filter((table, index) => !screens.typeOf(table).isTool || (index === 0 && !isPlaying));
    return commandAmong(context, tables, (tableView, table) => {
      screens.typeOf(table).checkHint(tableView);
      return ['hint'];
    });
  },
} satisfies Command;
