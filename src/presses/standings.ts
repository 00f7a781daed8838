import type { Request } from '../discord/request.js';
import { LADDERS, type Ladder, leaderboardPage } from '../screens/leaderboard.js';
import type { Screen } from '../screens/screen.js';
import { dailyLadder, rankingOf } from '../standings/ladders.js';
import { dayOf } from '../time.js';
import { showPrivately } from './answers.js';
import type { App, Press } from './app.js';
import { oneOf } from './args.js';

export async function rankingScreen(
  app: App,
  { member, where }: Request,
  ladder: Ladder,
  day = dayOf(Date.now()),
): Promise<Screen> {
  app.throttle.charge(member.id);
  const ranking = await rankingOf(app.store, where.server, ladder === 'daily' ? dailyLadder(day) : ladder, member.id);
  return leaderboardPage(ladder, day, ranking);
}

export const leaderboardPress: Press = async (app, request, [ladder]) =>
  showPrivately(request, await rankingScreen(app, request, oneOf(ladder, LADDERS)));
