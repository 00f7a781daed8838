import { SlashCommandBuilder } from '@discordjs/builders';
import { helpPress } from '../src/presses/help.js';
import { ABOUT } from '../src/screens/commands.js';
import type { Command } from './command.js';

export default {
  data: new SlashCommandBuilder().setName('help').setDescription(ABOUT.help),
  execute: (app, request): Promise<void> => helpPress(app, request, ['overview']),
} satisfies Command;
