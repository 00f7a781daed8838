import type { GameScreens } from '../../../kit/game.js';
import { absenceLine, rematchButton, scoreLines } from '../../../kit/lobby/score.js';
import { earlyLeaveWarning, lobbyPingMessage } from '../../../kit/lobby/screens.js';
import type { Look } from '../../../kit/look.js';
import {
  type Button,
  button,
  buttonRows,
  type Controls,
  card,
  type Ping,
  pressId,
  type Screen,
} from '../../../kit/screen.js';
import { isMatch, isMatchUnderWay } from '../../../kit/series.js';
import { closedLine, deadlineLine } from '../../../kit/table-screens.js';
import type { Reader } from '../../../kit/translator.js';
import { bold, joined, lines, listed, sentences, small } from '../../../kit/words.js';
import { range } from '../../../util/lists.js';
import { COLORS } from '../engine/tiles.js';
import { legalMoves, type View } from '../engine/view.js';
import { t } from '../messages/index.js';
import { allows, countedSeats, type DaVinciView, type GameView, hasFirstGuess } from '../table/view.js';
import { lobby } from './lobby.js';
import { certainLine, type Target, targetsOf } from './marks.js';
import { lastMoves } from './story.js';
import { canGuess, hasEnded, moveButton, ownRow, rowSize, seatRow, tileButtons, titleOf, wholeTable } from './table.js';
import {
  boldName,
  type DaVinciTableView,
  type GameTableView,
  hasStarted,
  seatLabel,
  seatName,
  tileName,
} from './tiles.js';

export const davinciScreens: GameScreens<DaVinciView> = {
  board: (tableView, look) => (hasStarted(tableView) ? board(tableView, look) : lobby(tableView, look)),
  panel: (tableView, look) => (hasStarted(tableView) ? panel(tableView, look) : lobby(tableView, look)),
  label,
  ping,
  timeOutWarning: ({ view }, reader) => (view.forfeits ? t(reader, 'ping.forfeits') : null),
  leaveWarning({ view }, reader) {
    const cost =
      view.game && hasFirstGuess(view.game)
        ? t(reader, 'leaving.game')
        : sentences(t(reader, 'leaving.early'), isMatch(view.series) && t(reader, 'series.stillCounts'));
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
  return view.game ? t(reader, 'label.game', { players, turn: view.game.turn }) : t(reader, 'label.lobby', { players });
}

function ping(tableView: DaVinciTableView, look: Look, mentions: string): Ping {
  if (!hasStarted(tableView)) return lobbyPingMessage(tableView, look, mentions, t(look, 'name'));
  const { winner } = tableView.view.game;
  if (winner === undefined) return { text: t(look, 'ping.turn', { mentions }), controls: firstStep(tableView, look) };
  const over = t(look, 'ping.over', { mentions, name: boldName(look, tableView.view, winner) });
  return {
    text: lines(sentences(over, notCountedLine(look, tableView.view)), score(look, tableView.view)),
    controls: buttonRows(isMatchUnderWay(tableView.view.series) && rematchButton(tableView, look)),
  };
}

/** The people for whom a finished game does not count, if any. */
function notCountedLine(reader: Reader, view: GameView): string | null {
  const counted = countedSeats(view.game);
  if (counted.length === 0)
    return sentences(t(reader, 'table.notCounted'), isMatch(view.series) && t(reader, 'series.stillCounts'));
  const names = view.seats.flatMap((_, seat) => (counted.includes(seat) ? [] : boldName(reader, view, seat)));
  return names.length > 0
    ? t(reader, 'table.notCountedFor', { names: listed(reader, names) })
    : absenceLine(reader, view);
}

function score(look: Look, view: GameView): string {
  return scoreLines(look, view, (seat) => seatName(look, view, seat));
}

/** How a turn begins on a public message: with its draw, so that opening the panel costs no tap. */
function firstStep(tableView: GameTableView, look: Look): Controls[] {
  const { phase, pile } = tableView.view.game;
  if (phase !== 'draw') return buttonRows(button(pressId(tableView, 'panel'), t(look, 'buttons.play'), 'main'));
  return buttonRows(...COLORS.map((color) => pile[color] > 0 && moveButton(tableView, look, { type: 'draw', color })));
}

function board(tableView: GameTableView, look: Look): Screen {
  const { view } = tableView;
  if (hasEnded(tableView)) return ended(tableView, look);
  return card(
    'play',
    bold(titleOf(tableView, look)),
    wholeTable(tableView, look, view.seats.length > 2 ? 'medium' : 'large'),
    lastMoves(look, view),
    sentences(waitingLine(look, view), deadlineLine(look, tableView)),
    score(look, view),
    optionsLine(look, view),
    firstStep(tableView, look),
    buttonRows(
      // The argument only tells its custom id from that of Play.
      button(pressId(tableView, 'panel', 'tiles'), t(look, 'table.myTiles')),
      view.hints !== 'off' && hintsButton(tableView, look),
      movesButton(tableView, look),
    ),
  );
}

function ended(tableView: GameTableView, look: Look): Screen {
  const { view } = tableView;
  const { winner } = view.game;
  const isOver = winner !== undefined;
  return card(
    isOver ? 'done' : 'quiet',
    bold(titleOf(tableView, look)),
    wholeTable(tableView, look, view.seats.length > 2 ? 'medium' : 'large'),
    lastMoves(look, view),
    isOver
      ? sentences(t(look, 'table.wins', { name: boldName(look, view, winner) }), notCountedLine(look, view))
      : closedLine(look, tableView),
    score(look, view),
    buttonRows(
      isOver && rematchButton(tableView, look),
      isOver && button(pressId(tableView, 'review'), t(look, 'buttons.review')),
      movesButton(tableView, look),
    ),
  );
}

function panel(tableView: GameTableView, look: Look): Screen {
  if (hasEnded(tableView)) return ended(tableView, look);
  const { view } = tableView;
  const onTurn = view.game.seat === view.game.toMove;
  const targets = targetsOf(view);
  const moves = legalMoves(view.game).flatMap((move) =>
    move.type === 'guess' ? [] : [moveButton(tableView, look, move)],
  );
  const helps = [
    allows(view, 'marks') && hintsButton(tableView, look),
    onTurn && allows(view, 'coach') && button(pressId(tableView, 'advice'), t(look, 'table.advice')),
  ];
  if (canGuess(tableView)) return choosingTile(tableView, look, targets, buttonRows(...moves, ...helps));
  return card(
    'hint',
    small(titleOf(tableView, look)),
    wholeTable(tableView, look, view.seats.length > 2 ? 'normal' : 'medium'),
    lastMoves(look, view),
    onTurn ? task(look, view.game) : waitingLine(look, view),
    certainLine(look, view, targets),
    deadlineLine(look, tableView),
    legend(look, view),
    buttonRows(...moves),
    buttonRows(
      !onTurn && button(pressId(tableView, 'panel'), t(look, 'buttons.refresh')),
      ...helps,
      movesButton(tableView, look),
    ),
  );
}

/** Each opponent's row has its buttons under it, and the viewer's own is last. The more rows, the fewer words. */
function choosingTile(tableView: GameTableView, look: Look, targets: readonly Target[], controls: Controls[]): Screen {
  const { view } = tableView;
  const { rows, seat, out, aside, phase } = view.game;
  const opponents = range(rows.length).filter((one) => one !== seat);
  const isRoomy = opponents.length === 1;
  const size = rowSize(rows, isRoomy ? 'medium' : 'normal');
  // Those who are out come first, since a phone shows the end of a message.
  const inOrder = opponents.toSorted((a, b) => Number(out.includes(b)) - Number(out.includes(a)));
  const drawn = aside?.face !== undefined && tileName(look, aside.color, aside.face);
  return card(
    'hint',
    small(joined(' · ', titleOf(tableView, look), t(look, 'table.piles', view.game.pile))),
    inOrder.map((one) => [
      seatRow(tableView, look, one, size, opponents.length < 3 ? 'misses' : 'letters'),
      tileButtons(tableView, look, targets, one),
    ]),
    ownRow(tableView, look, size),
    t(look, phase === 'again' ? 'turn.again' : 'turn.pick'),
    opponents.length < 3 && certainLine(look, view, targets),
    isRoomy && phase === 'again' && drawn && small(t(look, 'turn.stopHides', { tile: drawn })),
    isRoomy && small(deadlineLine(look, tableView) ?? ''),
    controls,
  );
}

export function hintsButton(tableView: GameTableView, reader: Reader): Button {
  return button(pressId(tableView, 'hint'), t(reader, 'table.hints'));
}

function movesButton(tableView: GameTableView, reader: Reader): Button {
  return button(pressId(tableView, 'moves'), t(reader, 'table.allMoves'));
}

function optionsLine(reader: Reader, { hints, jokers, rated }: DaVinciView): string {
  return small(
    joined(
      ' · ',
      t(reader, `levels.${hints}.name`),
      jokers && t(reader, 'table.jokers'),
      t(reader, rated ? 'table.rated' : 'table.unrated'),
    ),
  );
}

function waitingLine(reader: Reader, view: GameView): string {
  const { phase, toMove } = view.game;
  return t(reader, phase === 'over' ? 'table.wins' : `table.waiting.${phase}`, {
    name: boldName(reader, view, toMove),
  });
}

/** What the viewer is to do, other than guess. */
function task(reader: Reader, game: View): string {
  const { phase, aside, pile } = game;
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
      t(look, look.style === 'art' ? 'turn.secretFrames' : 'turn.secretBrackets'),
      t(look, 'turn.order'),
      game.jokers && t(look, 'turn.jokers'),
    ),
  );
}
