import type { ActionContext } from '../../../kit/contexts.js';
import { refuse } from '../messages/index.js';
import { dailyTable } from './daily.js';
import { gameTable } from './play.js';
import { runTable } from './run.js';

/**
 * Refuses during a run, a daily puzzle that can still count, and a game whose hints are off or only marks, since that
 * withholds the odds that the solver gives.
 */
export async function guardSolver(context: ActionContext): Promise<void> {
  const playedAt = await context.playingEverywhere();
  const game =
    playedAt(gameTable).find(({ tableView: { view } }) => view.game && ['off', 'marks'].includes(view.hints)) ??
    playedAt(dailyTable).find(({ isLate }) => !isLate) ??
    playedAt(runTable)[0];
  if (game) refuse('solver-in-game', { game: game.name });
  // Otherwise giving up would be a way to fetch the answer for a friend.
  if ((await context.openDaysAttempts(dailyTable)).some(({ view }) => view.isWithheld))
    refuse('solver-after-giving-up');
}
