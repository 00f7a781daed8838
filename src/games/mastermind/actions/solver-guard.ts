import type { ActionContext } from '../../../kit/actions.js';
import { escaped } from '../../../kit/person.js';
import { refuse } from '../messages/index.js';
import { label } from '../screens/board.js';
import type { SeenRace } from '../screens/race/racers.js';
import { hasHints } from '../table/view.js';
import { matchTable } from './play.js';
import { raceTable } from './race.js';

/** Call it before each search, since a game may have begun after the solver was opened. */
export async function guardSolver(context: ActionContext, pegs: number): Promise<void> {
  const game = context
    .playingAt(matchTable)
    .find(({ view }) => !hasHints(view) && !view.invitation && view.rules.pegs === pegs);
  if (game) refuse('solver-in-game', (reader) => ({ game: escaped(label(game, reader)) }));
  const race = context.playingAt(raceTable).find((seen) => isUnderWay(seen) && seen.view.rules.pegs === pegs);
  if (race) refuse('solver-in-game', (reader) => ({ game: escaped(raceTable.screens.label(race, reader)) }));
}

/** An external race that is past its limit only waits for a press. */
function isUnderWay({ view, place, deadline }: SeenRace): boolean {
  return view.phase === 'race' && !(place === 'external' && deadline !== null && deadline <= Date.now());
}
