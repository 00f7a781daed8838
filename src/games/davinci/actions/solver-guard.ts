import type { ActionContext } from '../../../kit/actions.js';
import { escaped } from '../../../kit/person.js';
import { refuse } from '../messages/index.js';
import { davinciScreens } from '../screens/panel.js';
import { sittingTable } from './play.js';

/** Refuses during a game whose hints are off or only marks, since that withholds the odds that the solver gives. */
export async function guardSolver(context: ActionContext): Promise<void> {
  const game = context.playingAt(sittingTable).find(({ view }) => view.game && ['off', 'marks'].includes(view.hints));
  if (game) refuse('solver-in-game', (reader) => ({ game: escaped(davinciScreens.label(game, reader)) }));
}
