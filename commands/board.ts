import { SlashCommandBuilder } from '@discordjs/builders';
import { hasPerson } from '../src/person.js';
import { latestFirst, pressAtOne, tablesNear } from '../src/presses/which.js';
import { ABOUT } from '../src/screens/commands.js';
import type { Command } from './command.js';

export default {
  data: new SlashCommandBuilder()
    .setName('board')
    .setDescription(ABOUT.board.command)
    .addBooleanOption((it) => it.setName('text').setDescription(ABOUT.board.text)),

  execute(app, request, options): Promise<void> {
    if (!options.flag('text')) return pressAtOne(app, request, tablesNear(app, request), () => ['fetch']);
    const { where, member } = request;
    const { shelf } = app.tables;
    const inSight = shelf
      .liveIn(where.server)
      .filter(
        (table) => table.channel === where.channel && (!table.private || hasPerson(shelf.namedAt(table), member.id)),
      );
    return pressAtOne(app, request, latestFirst(inSight), () => ['text']);
  },
} satisfies Command;
