import { SlashCommandBuilder } from '@discordjs/builders';
import { settingsPress } from '../src/presses/settings.js';
import { ABOUT } from '../src/screens/commands.js';
import type { Command } from './command.js';

export default {
  data: new SlashCommandBuilder().setName('settings').setDescription(ABOUT.settings),
  execute: (app, request): Promise<void> => settingsPress(app, request, ['show']),
} satisfies Command;
