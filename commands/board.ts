import { belongsTo, commandAmong, isAwaited, lastTouchedFirst, tablesNear } from '../src/app/choose-table.js';
import type { RequestContext } from '../src/app/context.js';
import { hasPerson } from '../src/kit/person.js';
import { common } from '../src/kit/translator.js';
import type { Table } from '../src/tables/table.js';
import type { Command } from './command.js';

export default {
  name: 'board',
  define: (command, reader) =>
    command
      .setDescription(common(reader, 'commands.board.about'))
      .addBooleanOption((it) => it.setName('text').setDescription(common(reader, 'commands.board.text'))),

  execute(context, options) {
    if (options.flag('text')) return commandAmong(context, inSight(context), () => ['text']);
    // A game that has ended is fetched only if it is the one that the member last touched.
    const tables = tablesNear(context).filter((table, index) => index === 0 || isAwaited(context, table));
    return commandAmong(context, tables, () => ['fetch']);
  },
} satisfies Command;

/** Every table here that the member may see, their own or not. Those in play, if there are any. */
function inSight(context: RequestContext): Table[] {
  const { app, member, request, server } = context;
  const isVisible = (table: Table): boolean =>
    belongsTo(table, request.where.channel) &&
    (!table.private || hasPerson(app.tables.repository.namedAt(table), member.id));
  const inPlay = app.tables.inPlay(server).filter(isVisible);
  return lastTouchedFirst(context, inPlay.length > 0 ? inPlay : app.tables.repository.liveIn(server).filter(isVisible));
}
