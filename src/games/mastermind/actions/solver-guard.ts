import type { ActionContext } from '../../../kit/contexts.js';
import { hasClocks } from '../../../kit/place-traits.js';
import { refuse } from '../messages/index.js';
import type { RaceTableView } from '../screens/race/racers.js';
import { withHintUsed } from '../table/match.js';
import { hasHints, type MatchView } from '../table/view.js';
import { matchTable } from './play.js';
import { raceTable } from './race.js';
import { runTable } from './run.js';

/**
 * Refuses during a daily code, a duel, a race or a run, and counts as a hint in a round against a bot. It goes by the number
 * of pegs, since a solver with other colours would help as well. Call it before each search, because a game may have
 * begun after the solver was opened.
 */
export async function guardSolver(context: ActionContext, pegs: number): Promise<{ countedAsHint: boolean }> {
  const playedAt = await context.playingEverywhere();
  const matches = playedAt(matchTable).filter(({ tableView }) => tableView.view.rules.pegs === pegs);
  const game =
    playedAt(runTable).find(({ tableView }) => tableView.view.board.pegs === pegs) ??
    matches.find(({ tableView }) => !hasHints(tableView.view) && !tableView.view.invitation) ??
    playedAt(raceTable).find(({ tableView }) => tableView.view.rules.pegs === pegs && isUnderWay(tableView));
  if (game) refuse('solver-in-game', { game: game.name });
  const solo = matches.filter(({ tableView }) => hasHints(tableView.view) && isGuessing(tableView.view));
  await Promise.all(solo.map(({ mark }) => mark(withHintUsed)));
  return { countedAsHint: solo.length > 0 };
}

function isGuessing({ rounds, settled }: MatchView): boolean {
  const round = rounds.at(-1);
  return round?.type === 'person' && !round.over && !settled;
}

/** In a place without clocks, a race that is past its limit only waits for a press. */
function isUnderWay({ view, place, deadline }: RaceTableView): boolean {
  return view.phase === 'race' && (hasClocks({ place }) || deadline === null || deadline > Date.now());
}
