import { commandAmong, isAwaited, tablesNear } from '../src/app/choose-table.js';
import { refuse } from '../src/kit/refusal.js';
import { common } from '../src/kit/translator.js';
import { isOver } from '../src/tables/progress.js';
import type { Command } from './command.js';

export default {
  name: 'leave',
  define: (command, reader) => command.setDescription(common(reader, 'commands.leave')),
  execute: (context) =>
    commandAmong(
      context,
      tablesNear(context).filter((table) => !context.app.screens.typeOf(table).isTool),
      (_tableView, table) => {
        if (isAwaited(context, table)) return ['ask-leave'];
        return refuse(isOver(context.app.tables.repository.rulesetOf(table), table) ? 'table-over' : 'not-playing');
      },
    ),
} satisfies Command;
