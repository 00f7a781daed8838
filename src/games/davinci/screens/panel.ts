import type { GameScreens } from '../../../kit/game.js';
import { earlyLeaveWarning } from '../../../kit/lobby/screens.js';
import type { Look } from '../../../kit/look.js';
import { type Button, button, buttonGrid, type Controls, pressId, type Screen } from '../../../kit/screen.js';
import { isMatch } from '../../../kit/series.js';
import { deadlineLine } from '../../../kit/table-screens.js';
import type { Reader } from '../../../kit/translator.js';
import { labelled, listed, sentences, small } from '../../../kit/words.js';
import { at, range } from '../../../util/lists.js';
import { legalMoves } from '../engine/view.js';
import { t } from '../messages/index.js';
import { allows, type DaVinciView, type GameView, hasFirstGuess } from '../table/view.js';
import { board, ended, ping, waitingLine } from './board.js';
import { lobby } from './lobby.js';
import { certainLine, markLegend, targetsOf } from './marks.js';
import { outcomeLine } from './outcome.js';
import { stakeTask, tossAhead } from './pairs.js';
import { opponentsOf, otherRow, privatePage, privateRowSize } from './private-page.js';
import { lastMoves } from './story.js';
import {
  canGuess,
  closeRows,
  hasEnded,
  hintsButton,
  moveButton,
  movesButton,
  owner,
  ownTileButtons,
  seatRow,
  tileAtRisk,
  tileButtons,
} from './table.js';
import { type DaVinciTableView, type GameTableView, hasStarted, seatLabel, shortTileName, tileName } from './tiles.js';

export const davinciScreens: GameScreens<DaVinciView> = {
  board: (tableView, look) => (hasStarted(tableView) ? board(tableView, look) : lobby(tableView, look)),
  panel: (tableView, look) => (hasStarted(tableView) ? panel(tableView, look) : lobby(tableView, look)),
  label,
  detail: ownTiles,
  ping,
  timeOutWarning: ({ view }, reader) => (view.forfeits ? t(reader, 'ping.forfeits') : null),
  leaveWarning({ view }, reader) {
    const cost =
      view.game && hasFirstGuess(view.game)
        ? t(reader, view.pairs ? 'pairs.leaving' : 'leaving.game')
        : sentences(
            t(reader, view.pairs ? 'pairs.leavingEarly' : 'leaving.early'),
            isMatch(view.series) && t(reader, 'series.stillCounts'),
          );
    return earlyLeaveWarning(reader, view) ?? cost;
  },
};

function label({ view }: DaVinciTableView, reader: Reader): string {
  const others = range(view.seats.length).filter((seat) => seat !== view.seat || view.seats.length === 1);
  const players = listed(
    reader,
    others.map((seat) => seatLabel(reader, view, seat)),
  );
  if (!players) return t(reader, 'lobby.title');
  if (!view.game) return t(reader, 'label.lobby', { players });
  return t(reader, view.pairs ? 'pairs.label' : 'label.game', { players, turn: view.game.turn });
}

function ownTiles({ view: { game } }: DaVinciTableView, reader: Reader): string {
  if (!game || game.seat === null) return '';
  const tiles = at(game.rows, game.seat).map(({ color, face = 0 }) => shortTileName(reader, color, face));
  return labelled(reader, t(reader, 'table.myTiles'), tiles.join(' '));
}

function panel(tableView: GameTableView, look: Look): Screen {
  if (hasEnded(tableView)) return ended(tableView, look);
  if (canGuess(tableView)) return choosingTile(tableView, look);
  const { view } = tableView;
  const onTurn = view.game.seat === view.game.toMove;
  const { pairs, rows } = view.game;
  const opponents = opponentsOf(view.game);
  return privatePage(
    tableView,
    look,
    [
      legend(look, view),
      // On a phone, the buttons for a toss or a stake leave no room for the last moves. The board still tells those.
      !(pairs && onTurn) && lastMoves(look, view),
      pairs
        ? closeRows(look, rows, opponents, (seat) => owner(tableView, look, seat))
        : opponents.map((seat) => otherRow(tableView, look, seat)),
      outcomeLine(look, view),
      onTurn ? task(look, view) : waitingLine(look, view),
      certainLine(look, view, targetsOf(view)),
      small(deadlineLine(look, tableView) ?? ''),
      onTurn ? moveButtons(tableView, look) : tossAhead(tableView, look),
    ],
    [...tools(tableView, look), !onTurn && button(pressId(tableView, 'panel'), t(look, 'buttons.refresh'))],
  );
}

/** Each opponent's row has its buttons under it. The more rows, the fewer words. */
function choosingTile(tableView: GameTableView, look: Look): Screen {
  const { view } = tableView;
  const { phase } = view.game;
  const [targets, others, size] = [targetsOf(view), opponentsOf(view.game), privateRowSize(view.game)];
  const isRoomy = size !== 'normal';
  const risked = tileAtRisk(look, view.game);
  const certain = isRoomy && certainLine(look, view, targets);
  return privatePage(
    tableView,
    look,
    [
      small(deadlineLine(look, tableView) ?? ''),
      outcomeLine(look, view),
      others.map((seat) => [
        seatRow(tableView, look, seat, size, others.length < 3 ? 'misses' : 'letters'),
        tileButtons(tableView, look, targets, seat),
      ]),
      // That sentence explains the green mark.
      markLegend(look, certain ? targets.filter(({ mark }) => mark !== 'certain') : targets),
      certain,
      t(look, phase === 'again' ? 'turn.again' : 'turn.pick'),
      isRoomy && phase === 'again' && risked && small(t(look, 'turn.stopHides', { tile: risked })),
    ],
    // Three buttons would take a second line in some languages. Stop is never first, where Back has just been.
    phase === 'again'
      ? [...tools(tableView, look).filter(Boolean).slice(-1), moveButton(tableView, look, { type: 'stop' })]
      : tools(tableView, look),
  );
}

function tools(tableView: GameTableView, reader: Reader): (Button | false)[] {
  return [movesButton(tableView, reader), allows(tableView.view, 'marks') && hintsButton(tableView, reader)];
}

/** For the viewer's move, unless that is a guess. */
function moveButtons(tableView: GameTableView, look: Look): Controls[] {
  const { game } = tableView.view;
  const moves = legalMoves(game).filter((move) => move.type !== 'guess');
  if (game.phase === 'reveal' || game.phase === 'toss' || game.phase === 'stake') {
    const positions = moves.flatMap((move) => ('position' in move ? move.position : []));
    return ownTileButtons(tableView, look, game.phase, positions);
  }
  return buttonGrid(
    3,
    moves.map((move) => moveButton(tableView, look, move)),
  );
}

/** What the viewer is to do, other than guess. */
function task(reader: Reader, view: GameView): string {
  const { game } = view;
  const { phase, aside, pile } = game;
  if (phase === 'toss') return t(reader, 'pairs.toss');
  if (phase === 'stake') return stakeTask(reader, view);
  if (phase === 'draw')
    return t(reader, `turn.draw.${pile.white === 0 ? 'black' : pile.black === 0 ? 'white' : 'either'}`);
  if (aside?.face === undefined) return t(reader, 'turn.reveal');
  return sentences(
    t(reader, game.missed ? 'turn.placeOpen' : 'turn.placeHidden', { tile: tileName(reader, aside.color, aside.face) }),
    legalMoves(game).length === 1 && t(reader, 'turn.onePlace'),
  );
}

function legend(look: Look, { game }: GameView): string | null {
  if (game.seat === null || look.style === 'text' || game.turn > game.rows.length) return null;
  return small(
    sentences(
      !game.pairs && t(look, look.style === 'art' ? 'turn.secretFrames' : 'turn.secretBrackets'),
      t(look, 'turn.order'),
      game.jokers && t(look, 'turn.jokers'),
    ),
  );
}
