import { SlashCommandBuilder } from '@discordjs/builders';
import { davinci } from '../src/games/davinci/ruleset.js';
import { mastermind } from '../src/games/mastermind/ruleset.js';
import { hinted } from '../src/presses/davinci.js';
import { hintedRound } from '../src/presses/mastermind-coach.js';
import { pressAtOne, tablesHere } from '../src/presses/which.js';
import { ABOUT } from '../src/screens/commands.js';
import { seenBy } from '../src/tables/seen.js';
import { isTableOf } from '../src/tables/table.js';
import type { Command } from './command.js';

export default {
  data: new SlashCommandBuilder().setName('hint').setDescription(ABOUT.hint),

  execute(app, request): Promise<void> {
    const { id } = request.member;
    return pressAtOne(app, request, tablesHere(app, request), (table) => {
      // Each refuses if it has no hint to give, so that only tables with one are offered.
      if (isTableOf(mastermind, table)) hintedRound(mastermind.view(table.state, id));
      if (isTableOf(davinci, table)) hinted(seenBy(davinci, table, id), 'marks');
      return ['hint'];
    });
  },
} satisfies Command;
