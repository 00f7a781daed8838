import { SlashCommandBuilder } from '@discordjs/builders';
import { pressAtOne, tablesNear } from '../src/presses/which.js';
import { ABOUT } from '../src/screens/commands.js';
import type { Command } from './command.js';

export default {
  data: new SlashCommandBuilder().setName('leave').setDescription(ABOUT.leave),
  execute: (app, request): Promise<void> => pressAtOne(app, request, tablesNear(app, request), () => ['ask-leave']),
} satisfies Command;
