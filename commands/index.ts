import { SlashCommandBuilder } from '@discordjs/builders';
import {
  ApplicationIntegrationType,
  InteractionContextType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import { answer } from '../src/app/answers.js';
import type { App } from '../src/app/app.js';
import { RequestContext } from '../src/app/context.js';
import { press } from '../src/app/presses.js';
import type { Handlers } from '../src/discord/router.js';
import type { GameModule } from '../src/kit/game.js';
import { refuse } from '../src/kit/refusal.js';
import board from './board.js';
import type { Command } from './command.js';
import davinci from './davinci.js';
import event from './event.js';
import gamesCommand from './games.js';
import help from './help.js';
import hint from './hint.js';
import leaderboard from './leaderboard.js';
import leave from './leave.js';
import { localized } from './localized.js';
import mastermind from './mastermind.js';
import privacy from './privacy.js';
import settings from './settings.js';
import stats from './stats.js';

export const COMMANDS: readonly Command[] = [
  mastermind,
  davinci,
  event,
  gamesCommand,
  hint,
  board,
  leave,
  help,
  stats,
  leaderboard,
  settings,
  privacy,
];

/** Only global commands can say where they are offered: in servers, in the bot's DM, and with User Install anywhere. */
export function commandDefinitions(
  commands: readonly Command[],
  games: readonly GameModule[],
  { guild, userInstall }: { guild: string | undefined; userInstall: boolean },
): RESTPostAPIChatInputApplicationCommandsJSONBody[] {
  const reach = {
    contexts: [
      InteractionContextType.Guild,
      InteractionContextType.BotDM,
      ...(userInstall ? [InteractionContextType.PrivateChannel] : []),
    ],
    integration_types: [
      ApplicationIntegrationType.GuildInstall,
      ...(userInstall ? [ApplicationIntegrationType.UserInstall] : []),
    ],
  };
  return commands.map(({ name, define }) => ({
    ...localized((reader) => define(new SlashCommandBuilder().setName(name), reader, games).toJSON()),
    ...(!guild && reach),
  }));
}

export function handlersOf(app: App, commands: readonly Command[]): Handlers {
  const named = (name: string): Command => commands.find((one) => one.name === name) ?? refuse('unknown-control');
  return {
    chosenLanguage: async (member) => (await app.members.preferences(member)).language,
    command: (name, request, options) => answer(app, request, (context) => named(name).execute(context, options)),
    autocomplete: async (name, request, options) =>
      named(name).autocomplete?.(new RequestContext(app, request), options) ?? [],
    press: (request, parts) => answer(app, request, (context) => press(context, parts), parts),
    refused: (request, message) => app.privateMessages.refused(request, message),
  };
}
