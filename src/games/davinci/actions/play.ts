import { type Action, actionsOn, anyStep, repeatable } from '../../../kit/actions.js';
import { type Answer, type Draw, showInPanel, showPanel } from '../../../kit/answers.js';
import { indexBelow, oneOf, optional } from '../../../kit/arguments.js';
import type { TableContext } from '../../../kit/contexts.js';
import type { TableType } from '../../../kit/game.js';
import type { Look } from '../../../kit/look.js';
import { echoed } from '../../../kit/person.js';
import type { Screen } from '../../../kit/screen.js';
import type { Reader } from '../../../kit/translator.js';
import { at } from '../../../util/lists.js';
import { MAX_ROW } from '../engine/deal.js';
import { COLORS, type Color, facesOf, type Spot } from '../engine/tiles.js';
import type { Move } from '../engine/view.js';
import { jobs } from '../jobs.js';
import { refuse } from '../messages/index.js';
import { advicePage, codesPage, exposurePage, hintsPage } from '../screens/hints.js';
import { davinciScreens } from '../screens/panel.js';
import { replayPage, reviewPage } from '../screens/review.js';
import { movesPage } from '../screens/story.js';
import { oddsPage, tilePage, whyPage } from '../screens/tile-page.js';
import type { SeenGame, SeenSitting } from '../screens/tiles.js';
import { hasStarted, tileAt } from '../screens/tiles.js';
import { findSpot, readFace } from '../screens/typed-guess.js';
import { MAX_SEATS } from '../table/lobby.js';
import { davinci } from '../table/ruleset.js';
import type { HintLevel, Sitting } from '../table/schema.js';
import { allows, type GameView, noteHelp, playAs, type SittingView, spotAfter } from '../table/view.js';
import { lobbyActions, rematch } from './lobby.js';

type Context = TableContext<Sitting, SittingView>;

const action = actionsOn<Sitting, SittingView>();
const aSeat = indexBelow(MAX_SEATS);
const aPosition = indexBelow(MAX_ROW);
const aFace = oneOf(facesOf(true));
const aColor = oneOf(COLORS);
const aPage = indexBelow(1000);

export const sittingTable: TableType<Sitting, SittingView> = {
  ruleset: davinci,
  screens: davinciScreens,
  checkHint: (seen) => void (seen.closed || seen.view.finished ? refuse('table-over') : hinted(seen, 'marks')),
  actions: {
    ...lobbyActions,
    tiles: anyStep(action([], showPanel)),
    draw: action([aColor], (table, color) => moves(table, { type: 'draw', color })),
    guess: action([aSeat, aPosition, aFace, optional(aColor)], (table, seat, position, face, color) =>
      moves(table, color && { type: 'draw', color }, { type: 'guess', seat, position, face }),
    ),
    stop: action([], (table) => moves(table, { type: 'stop' })),
    place: action([aPosition], (table, position) => moves(table, { type: 'place', position })),
    reveal: action([aPosition], (table, position) => moves(table, { type: 'reveal', position })),

    // With a face it only selects: version 1.0.0 posted its number buttons so, and a confirming tap needs the same.
    tile: action([aSeat, aPosition, optional(aFace)], async (table, seat, position, face) => {
      const follow = await following(table, { seat, position });
      return showInPanel(table, (seen, look) => tilePage(inPlay(seen), look, follow(inPlay(seen)), face));
    }),
    hint: anyStep(action([], (table) => hintPage(table, 'marks', hintsPage))),
    why: tileHint(whyPage),
    odds: tileHint(oddsPage),
    moves: anyStep(
      action([], (table) => showInPanel(table, (seen, look) => movesPage(started(seen), look, undefined))),
    ),
    'moves-page': anyStep(
      repeatable(
        action([aPage], (table, page) => showInPanel(table, (seen, look) => movesPage(started(seen), look, page))),
      ),
    ),
    codes: anyStep(
      action([aSeat], (table, seat) =>
        hintPage(table, 'odds', (seen, look) => codesPage(seen, look, seated(seen, seat))),
      ),
    ),
    exposure: anyStep(action([], (table) => hintPage(table, 'odds', exposurePage))),
    advice: anyStep(action([], advice)),

    review: anyStep(action([optional(aSeat), optional(aPage)], review)),
    replay: anyStep(
      repeatable(
        action([aPage], (table, turn) => showInPanel(table, (seen, look) => replayPage(started(seen), look, turn))),
      ),
    ),
    rematch: action([], rematch),
  },
};

/** The press that a typed guess stands for. It refuses whatever the press would. */
export function typedGuess(
  seen: SeenSitting,
  reader: Reader,
  typed: { tile: string; number: string; draw: Color | undefined },
): [action: string, ...args: (string | number)[]] {
  const { view } = started(seen);
  const { seat, toMove, phase, pile } = view.game;
  if (seen.closed || view.finished) refuse('table-over');
  if (seat !== toMove) refuse('not-your-turn');
  const spot = findSpot(reader, view, typed.tile) ?? refuse('unknown-tile', { text: echoed(typed.tile) });
  const face = readFace(reader, typed.number);
  if (face === 'joker' && !view.jokers) refuse('no-jokers');
  if (tileAt(view, spot).open) refuse('tile-open');
  if (phase === 'place' || phase === 'reveal') refuse('illegal-move');
  if (phase !== 'draw') return ['guess', spot.seat, spot.position, face];
  const [onlyPile, otherPile] = COLORS.filter((color) => pile[color] > 0);
  const color = typed.draw ?? (otherPile ? undefined : onlyPile) ?? refuse('draw-first');
  return pile[color] > 0 ? ['guess', spot.seat, spot.position, face, color] : refuse('pile-empty');
}

/** Where the tile that a button was drawn for stands now. Its row may have shifted since. */
async function following(table: Context, spot: Spot): Promise<(seen: SeenGame) => Spot> {
  const known = started(await table.seeAsPressed()).view.game.history.length;
  return ({ view }) => spotAfter(spot, view.game.history.slice(known));
}

function tileHint(draw: (seen: SeenGame, look: Look, spot: Spot) => Screen): Action<Sitting, SittingView> {
  return action([aSeat, aPosition], async (table, seat, position) => {
    const follow = await following(table, { seat, position });
    return hintPage(table, 'odds', (seen, look) => draw(seen, look, follow(seen)));
  });
}

async function moves(table: Context, ...made: (Move | undefined)[]): Promise<Answer> {
  await table.move((sitting) =>
    made.reduce((state, move) => (move ? playAs(state, table.member.id, move) : state), sitting),
  );
  return showPanel(table);
}

async function hintPage(table: Context, level: HintLevel, draw: Draw<GameView>): Promise<Answer> {
  hinted(await table.see(), level);
  await table.change((sitting) => noteHelp(sitting, table.member.id, 'hinted'));
  return showInPanel(table, (seen, look) => draw(hinted(seen, level), look));
}

async function advice(table: Context): Promise<Answer> {
  const seen = hinted(await table.see(), 'coach');
  if (seen.view.game.seat !== seen.view.game.toMove) refuse('outdated');
  table.charge();
  const given = await table.runJob(jobs.advise, seen.view.game);
  // Only now, since advice that was refused has helped nobody.
  await table.change((sitting) => noteHelp(sitting, table.member.id, 'advised'));
  return showInPanel(table, (_newest, look) => advicePage(seen, look, given));
}

async function review(table: Context, chosen: number | undefined, page: number | undefined): Promise<Answer> {
  const seen = started(await table.see());
  const seat = seated(seen, chosen ?? seen.view.game.seat ?? 0);
  table.charge();
  const { players } = await table.runJob(jobs.reviewGame, seen.view.finished ?? refuse('not-finished'));
  return showInPanel(table, (_newest, look) => reviewPage(seen, look, seat, at(players, seat), page));
}

function seated({ view }: SeenGame, seat: number): number {
  return seat < view.seats.length ? seat : refuse('unknown-control');
}

function started(seen: SeenSitting): SeenGame {
  return hasStarted(seen) ? seen : refuse('not-started');
}

function inPlay(seen: SeenSitting): SeenGame {
  const game = started(seen);
  return seen.closed || game.view.finished ? refuse('outdated') : game;
}

function hinted(seen: SeenSitting, level: HintLevel): SeenGame {
  const playing = inPlay(seen);
  const { game, hints } = playing.view;
  if (allows(playing.view, level)) return playing;
  if (game.seat === null || game.out.includes(game.seat)) refuse('hint-for-players');
  return refuse(hints === 'off' ? 'hints-off' : 'hint-level');
}
