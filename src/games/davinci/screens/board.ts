import { absenceLine, rematchButton, scoreLines } from '../../../kit/lobby/score.js';
import { lobbyPingMessage } from '../../../kit/lobby/screens.js';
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
import { bold, joined, lines, listed, type Size, sentences, small } from '../../../kit/words.js';
import { COLORS } from '../engine/tiles.js';
import { t } from '../messages/index.js';
import { countedSeats, type DaVinciView, type GameView } from '../table/view.js';
import { outcomeLine } from './outcome.js';
import { lastMoves } from './story.js';
import { hasEnded, hintsButton, moveButton, movesButton, titleOf, wholeTable } from './table.js';
import { boldName, type DaVinciTableView, type GameTableView, hasStarted, seatName } from './tiles.js';

// The public messages of a game that has begun.

export function ping(tableView: DaVinciTableView, look: Look, mentions: string): Ping {
  if (!hasStarted(tableView)) return lobbyPingMessage(tableView, look, mentions, t(look, 'name'));
  const { winner, phase, pairs } = tableView.view.game;
  if (winner === undefined) {
    const text = t(look, phase === 'toss' ? 'pairs.pingToss' : 'ping.turn', { mentions });
    return { text, controls: firstStep(tableView, look) };
  }
  const over = pairs
    ? sentences(t(look, 'pairs.pingOver', { mentions }), winnersLine(look, tableView.view))
    : t(look, 'ping.over', { mentions, name: boldName(look, tableView.view, winner) });
  return {
    text: lines(sentences(over, notCountedLine(look, tableView.view)), score(look, tableView.view)),
    controls: buttonRows(isMatchUnderWay(tableView.view.series) && rematchButton(tableView, look)),
  };
}

/** Who has won a finished game, and in pairs who has lost it by leaving. */
function winnersLine(reader: Reader, view: GameView): string {
  const { pairs, winners = [], left } = view.game;
  const namesOf = (seats: readonly number[]): string =>
    listed(
      reader,
      seats.map((seat) => boldName(reader, view, seat)),
    );
  if (!pairs) return t(reader, 'table.wins', { name: namesOf(winners) });
  const leavers = countedSeats(view.game).filter((seat) => left.includes(seat));
  return sentences(
    t(reader, 'pairs.win', { names: namesOf(winners) }),
    leavers.length > 0 && t(reader, 'pairs.leaversLose', { names: namesOf(leavers) }),
  );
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
  if (phase !== 'draw') return buttonRows(playButton(tableView, look));
  return buttonRows(...COLORS.map((color) => pile[color] > 0 && moveButton(tableView, look, { type: 'draw', color })));
}

function playButton(tableView: GameTableView, reader: Reader): Button {
  return button(pressId(tableView, 'panel'), t(reader, 'buttons.play'), 'main');
}

export function board(tableView: GameTableView, look: Look): Screen {
  const { view } = tableView;
  if (hasEnded(tableView)) return ended(tableView, look);
  const { phase, turn } = view.game;
  // Four rows of tiles fill a phone, so Hints is left to the panel, and the options are told in the first round only.
  const isCrowded = view.seats.length > 3;
  const hasOneButtonRow = isCrowded && phase !== 'draw';
  // Jokers count for every guess.
  const tellsOptions = !isCrowded || turn <= view.seats.length || view.jokers;
  // The heading of a row says who is to move.
  const isTaskPlain = isCrowded && look.style !== 'text' && (phase === 'draw' || phase === 'guess');
  return card(
    'play',
    bold(titleOf(tableView, look)),
    wholeTable(tableView, look, boardSize(view)),
    lastMoves(look, view),
    isTaskPlain
      ? small(deadlineLine(look, tableView) ?? '')
      : sentences(waitingLine(look, view), deadlineLine(look, tableView)),
    score(look, view),
    tellsOptions && optionsLine(look, view),
    !hasOneButtonRow && firstStep(tableView, look),
    buttonRows(
      hasOneButtonRow && playButton(tableView, look),
      // The argument only tells its custom id from that of Play.
      button(pressId(tableView, 'panel', 'tiles'), t(look, 'table.myTiles')),
      view.hints !== 'off' && !isCrowded && hintsButton(tableView, look),
      movesButton(tableView, look),
    ),
  );
}

export function ended(tableView: GameTableView, look: Look): Screen {
  const { view } = tableView;
  const isOver = view.game.phase === 'over';
  return card(
    isOver ? 'done' : 'quiet',
    bold(titleOf(tableView, look)),
    wholeTable(tableView, look, boardSize(view)),
    lastMoves(look, view),
    outcomeLine(look, view),
    isOver ? sentences(winnersLine(look, view), notCountedLine(look, view)) : closedLine(look, tableView),
    score(look, view),
    buttonRows(
      isOver && rematchButton(tableView, look),
      isOver && button(pressId(tableView, 'review'), t(look, 'buttons.review')),
      movesButton(tableView, look),
    ),
  );
}

/** The more rows, the smaller, so that all of them are on a phone's screen. */
function boardSize({ seats }: GameView): Size {
  return seats.length > 3 ? 'normal' : seats.length > 2 ? 'medium' : 'large';
}

function optionsLine(reader: Reader, { hints, jokers, pairs, rated }: DaVinciView): string {
  return small(
    joined(
      ' · ',
      t(reader, `levels.${hints}.name`),
      pairs && t(reader, 'pairs.option'),
      jokers && t(reader, 'table.jokers'),
      t(reader, rated ? 'table.rated' : 'table.unrated'),
    ),
  );
}

export function waitingLine(reader: Reader, view: GameView): string {
  const { phase, toMove } = view.game;
  return t(reader, phase === 'over' ? 'table.wins' : `table.waiting.${phase}`, {
    name: boldName(reader, view, toMove),
  });
}
