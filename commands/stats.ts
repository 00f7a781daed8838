import { showStats } from '../src/app/stats.js';
import { common } from '../src/kit/translator.js';
import type { Command } from './command.js';

export default {
  name: 'stats',
  define: (command, reader) =>
    command
      .setDescription(common(reader, 'commands.stats.about'))
      .addUserOption((it) => it.setName('member').setDescription(common(reader, 'commands.stats.member'))),

  execute: (context, options) => showStats(context, options.guest('member') ?? context.member),
} satisfies Command;
