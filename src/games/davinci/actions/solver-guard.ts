import type { ActionContext } from '../../../kit/contexts.js';
import { refuse } from '../messages/index.js';
import { gameTable } from './play.js';

/** Refuses during a game whose hints are off or only marks, since that withholds the odds that the solver gives. */
export async function guardSolver(context: ActionContext): Promise<void> {
  const games = await context.playingEverywhere(gameTable);
  const game = games.find(({ tableView: { view } }) => view.game && ['off', 'marks'].includes(view.hints));
  if (game) refuse('solver-in-game', { game: game.name });
}
