import { SlashCommandBuilder } from '@discordjs/builders';
import { pressAtOne, tablesHere } from '../src/presses/which.js';
import { ABOUT } from '../src/screens/commands.js';
import type { Command } from './command.js';

export default {
  data: new SlashCommandBuilder().setName('hint').setDescription(ABOUT.hint),
  execute: (app, request): Promise<void> => pressAtOne(app, request, tablesHere(app, request), () => ['hint']),
} satisfies Command;
