import { SlashCommandBuilder } from '@discordjs/builders';
import { privacyPress } from '../src/presses/privacy.js';
import { ABOUT } from '../src/screens/commands.js';
import type { Command } from './command.js';

export default {
  data: new SlashCommandBuilder().setName('privacy').setDescription(ABOUT.privacy),
  execute: (app, request): Promise<void> => privacyPress(app, request, ['show']),
} satisfies Command;
