import { actionsOn, anyStep, repeatable } from '../../../kit/actions.js';
import { type Answer, type Answers, showInPanel } from '../../../kit/answers.js';
import { indexBelow, optional } from '../../../kit/arguments.js';
import { at } from '../../../util/lists.js';
import { randomSeed } from '../../../util/random.js';
import type { Game } from '../engine/game.js';
import { jobs } from '../jobs.js';
import { refuse } from '../messages/index.js';
import { mistakesPage } from '../screens/mistakes.js';
import { replayPage, reviewPage } from '../screens/review.js';
import type { GameTableView } from '../screens/tiles.js';
import { newPractice } from '../table/practice.js';
import type { DaVinciState } from '../table/schema.js';
import type { DaVinciView } from '../table/view.js';
import { openPractice } from './practice.js';
import { aPage, aSeat, type Context, seated, started } from './turn.js';

const action = actionsOn<DaVinciState, DaVinciView>();
const aStep = indexBelow(1000);

/** What a finished game offers. */
export const reviewActions = {
  review: anyStep(action([optional(aSeat)], showMistakes)),
  guesses: anyStep(action([aSeat, optional(aPage)], showGuesses)),
  'try-again': anyStep(action([aSeat, aStep], tryAgain)),
  replay: anyStep(repeatable(action([aPage], showTurn))),
};

async function showMistakes(table: Context, chosen: number | undefined): Promise<Answer> {
  const { tableView, game, seat } = await beginReview(table, chosen);
  const mistakes = await table.runJob(jobs.costliestMistakes, game, seat);
  return showInPanel(table, (_newest, look) => mistakesPage(tableView, look, seat, mistakes));
}

async function showGuesses(table: Context, chosen: number, page: number | undefined): Promise<Answer> {
  const { tableView, game, seat } = await beginReview(table, chosen);
  const { players } = await table.runJob(jobs.reviewGame, game);
  return showInPanel(table, (_newest, look) => reviewPage(tableView, look, seat, at(players, seat), page));
}

function showTurn(table: Context, turn: number): Answer {
  return showInPanel(table, (tableView, look) => replayPage(started(tableView), look, turn));
}

async function tryAgain(table: Context, chosen: number, step: number): Promise<Answers> {
  const { tableView, game, seat } = await beginReview(table, chosen);
  const position = await table.runJob(jobs.redealDecision, game, seat, step, randomSeed(table.random));
  const state = newPractice(table.member, position ?? refuse('unknown-control'), tableView.view.seats);
  return openPractice(table, { ...state, origin: { table: tableView.id, step } });
}

/** Refuses until the game is over, and counts the request as costly. The seat is the viewer's unless one is chosen. */
async function beginReview(
  table: Context,
  chosen?: number,
): Promise<{ tableView: GameTableView; game: Game; seat: number }> {
  const tableView = started(await table.loadView());
  const seat = seated(tableView, chosen ?? tableView.view.game.seat ?? 0);
  const game = tableView.view.finished ?? refuse('not-finished');
  table.countCostlyRequest();
  return { tableView, game, seat };
}
