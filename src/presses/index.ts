import type { Playable } from '../discord/painter.js';
import type { Press } from './app.js';
import { entry } from './args.js';
import { davinciDesk } from './davinci.js';
import { davinciGame } from './davinci-start.js';
import { helpPress, startPress } from './help.js';
import { mastermindDesk } from './mastermind.js';
import { mastermindGame } from './mastermind-start.js';
import { privacyPress } from './privacy.js';
import { serverPress, settingsPress } from './settings.js';
import { leaderboardPress } from './standings.js';

export const GAMES: readonly Playable[] = [mastermindGame, davinciGame];

/** By the first part of a custom id. */
const ROUTES: Record<string, Press> = {
  mastermind: mastermindDesk,
  davinci: davinciDesk,
  which: (app, request, chosen) => press(app, request, chosen),
  help: helpPress,
  start: startPress,
  leaderboard: leaderboardPress,
  settings: settingsPress,
  server: serverPress,
  privacy: privacyPress,
};

export const press: Press = (app, request, [route, ...args]) => entry(route, ROUTES)(app, request, args);
