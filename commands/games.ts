import { showOpenGames } from '../src/app/games.js';
import { common } from '../src/kit/translator.js';
import type { Command } from './command.js';

export default {
  name: 'games',
  define: (command, reader) => command.setDescription(common(reader, 'commands.games')),
  execute: (context) => showOpenGames(context),
} satisfies Command;
