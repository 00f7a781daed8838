import { actionsOn, anyStep, repeatable } from '../../../kit/actions.js';
import { type Answer, type Draw, showInPanel, showPanel } from '../../../kit/answers.js';
import { indexBelow, oneOf, optional } from '../../../kit/arguments.js';
import type { TableContext } from '../../../kit/contexts.js';
import { MAX_ROW } from '../engine/deal.js';
import { COLORS, facesOf, type Spot } from '../engine/tiles.js';
import type { Move } from '../engine/view.js';
import { jobs } from '../jobs.js';
import { refuse } from '../messages/index.js';
import { advicePage, codesPage, exposurePage, hintsPage } from '../screens/hints.js';
import { movesPage } from '../screens/story.js';
import { oddsPage, tilePage } from '../screens/tile-page.js';
import { type DaVinciTableView, type GameTableView, hasStarted } from '../screens/tiles.js';
import { MAX_SEATS } from '../table/lobby.js';
import { markAdvised, playAs, playedSeat } from '../table/moves.js';
import type { DaVinciState, HintLevel } from '../table/schema.js';
import { chooseToss } from '../table/tosses.js';
import { allows, type DaVinciView, type GameView, spotAfter } from '../table/view.js';

export type Context = TableContext<DaVinciState, DaVinciView>;

const action = actionsOn<DaVinciState, DaVinciView>();
export const aSeat = indexBelow(MAX_SEATS);
export const aPosition = indexBelow(MAX_ROW);
export const aFace = oneOf(facesOf(true));
const aColor = oneOf(COLORS);
export const aPage = indexBelow(1000);

/** The moves, and the pages that help with them, at any table where a game is in play. */
export const turnActions = {
  draw: action([aColor], (table, color) => playMoves(table, { type: 'draw', color })),
  guess: action([aSeat, aPosition, aFace, optional(aColor)], (table, seat, position, face, color) =>
    playMoves(table, color && { type: 'draw', color }, { type: 'guess', seat, position, face }),
  ),
  stop: action([], (table) => playMoves(table, { type: 'stop' })),
  place: action([aPosition], (table, position) => playMoves(table, { type: 'place', position })),
  reveal: action([aPosition], (table, position) => playMoves(table, { type: 'reveal', position })),
  stake: action([aPosition], (table, position) => playMoves(table, { type: 'stake', position })),
  // A toss can be chosen while others move, so its buttons must outlast their moves.
  toss: anyStep(
    action([aPosition], async (table, position) => {
      await table.changeAtAnyStep((state) => chooseToss(state, playedSeat(state, table.member.id), position));
      return showPanel(table);
    }),
  ),

  // With a face it only selects that number, for a member who confirms their guesses.
  tile: action([aSeat, aPosition, optional(aFace)], async (table, seat, position, face) => {
    const follow = await following(table, { seat, position });
    return showInPanel(table, (tableView, look) => tilePage(inPlay(tableView), look, follow(inPlay(tableView)), face));
  }),
  hint: anyStep(action([], (table) => hintPage(table, 'marks', hintsPage))),
  odds: action([aSeat, aPosition], async (table, seat, position) => {
    const follow = await following(table, { seat, position });
    return hintPage(table, 'odds', (tableView, look) => oddsPage(tableView, look, follow(tableView)));
  }),
  moves: anyStep(
    action([], (table) => showInPanel(table, (tableView, look) => movesPage(started(tableView), look, undefined))),
  ),
  'moves-page': anyStep(
    repeatable(
      action([aPage], (table, page) =>
        showInPanel(table, (tableView, look) => movesPage(started(tableView), look, page)),
      ),
    ),
  ),
  codes: anyStep(
    action([aSeat], (table, seat) =>
      hintPage(table, 'odds', (tableView, look) => codesPage(tableView, look, seated(tableView, seat))),
    ),
  ),
  exposure: anyStep(action([], (table) => hintPage(table, 'odds', exposurePage))),
  advice: anyStep(action([], advice)),
};

export function checkHint(tableView: DaVinciTableView): void {
  if (tableView.closed || tableView.view.finished) refuse('table-over');
  hinted(tableView, 'marks');
}

/** Where the tile that a button was drawn for stands now. Its row may have shifted since. */
async function following(table: Context, spot: Spot): Promise<(tableView: GameTableView) => Spot> {
  const known = started(await table.loadViewAsPressed()).view.game.history.length;
  return ({ view }) => spotAfter(spot, view.game.history.slice(known));
}

async function playMoves(table: Context, ...made: (Move | undefined)[]): Promise<Answer> {
  await table.moveAtStep((state) =>
    made.reduce((state, move) => (move ? playAs(state, table.member.id, move) : state), state),
  );
  return showPanel(table);
}

async function hintPage(table: Context, level: HintLevel, draw: Draw<GameView>): Promise<Answer> {
  hinted(await table.loadView(), level);
  return showInPanel(table, (tableView, look) => draw(hinted(tableView, level), look));
}

async function advice(table: Context): Promise<Answer> {
  const tableView = hinted(await table.loadView(), 'coach');
  if (tableView.view.game.seat !== tableView.view.game.toMove) refuse('outdated');
  table.countCostlyRequest();
  const given = await table.runJob(jobs.advise, tableView.view.game);
  // Only now, since advice that was refused has helped nobody.
  await table.changeAtAnyStep((state) => markAdvised(state, table.member.id));
  return showInPanel(table, (_newest, look) => advicePage(tableView, look, given));
}

export function seated({ view }: GameTableView, seat: number): number {
  return seat < view.seats.length ? seat : refuse('unknown-control');
}

export function started(tableView: DaVinciTableView): GameTableView {
  return hasStarted(tableView) ? tableView : refuse('not-started');
}

function inPlay(tableView: DaVinciTableView): GameTableView {
  const game = started(tableView);
  return tableView.closed || game.view.finished ? refuse('outdated') : game;
}

function hinted(tableView: DaVinciTableView, level: HintLevel): GameTableView {
  const playing = inPlay(tableView);
  const { game, hints } = playing.view;
  if (allows(playing.view, level)) return playing;
  if (game.seat === null || game.out.includes(game.seat)) refuse('hint-for-players');
  return refuse(hints === 'off' ? 'hints-off' : 'hint-level');
}
