import { sideName } from '../../../kit/lobby/screens.js';
import { emojiOf, type Look, ornament } from '../../../kit/look.js';
import type { TableView } from '../../../kit/ruleset.js';
import { type Button, button, buttonGrid, buttonRows, type Controls, pressId, type Tone } from '../../../kit/screen.js';
import type { Reader } from '../../../kit/translator.js';
import { bold, cut, EMOJI_PER_LINE, joined, lines, type Size, series, sizeFor, small } from '../../../kit/words.js';
import { at, chunks, range } from '../../../util/lists.js';
import { COLORS, type Face, hiddenPositions, type SeenTile, type Spot } from '../engine/tiles.js';
import type { Move, View } from '../engine/view.js';
import { t } from '../messages/index.js';
import type { GameView } from '../table/view.js';
import { markEmoji, type Target } from './marks.js';
import {
  back,
  boldName,
  type Detail,
  faceSign,
  type GameTableView,
  introduced,
  letter,
  missesLine,
  type NamedPosition,
  row,
  rowHeading,
  sharedLetters,
  spotLabel,
  tile,
  tileAt,
  tileName,
  UNICODE_BACKS,
} from './tiles.js';

// The parts of a table that the board and the private pages share.

export function hasEnded({ closed, view }: GameTableView): boolean {
  return closed !== null || view.game.phase === 'over';
}

export function canGuess({ view: { game } }: GameTableView): boolean {
  return game.seat === game.toMove && (game.phase === 'guess' || game.phase === 'again');
}

export function titleOf(tableView: GameTableView, reader: Reader): string {
  return hasEnded(tableView) ? t(reader, 'name') : t(reader, 'table.turn', { turn: tableView.view.game.turn });
}

/** One size for all rows, by the longest. A row that is too long for any is split in two, and can be larger again. */
export function rowSize(rows: readonly (readonly SeenTile[])[], most: Size): Size {
  const longest = Math.max(...rows.map(({ length }) => length));
  return sizeFor(
    longest > EMOJI_PER_LINE.normal ? Math.ceil(longest / 2) : longest,
    longest > EMOJI_PER_LINE.normal && most === 'large' ? 'medium' : most,
  );
}

/** A seat's name and row. */
export function seatRow(tableView: GameTableView, look: Look, seat: number, size: Size, detail?: Detail): string {
  const tiles = at(tableView.view.game.rows, seat);
  return lines(rowHeading(look, owner(tableView, look, seat), tiles), row(look, tiles, size, detail));
}

/** Every row, and the piles while the game goes on. */
export function wholeTable(tableView: GameTableView, look: Look, most: Size): string {
  const { rows, pairs, sides } = tableView.view.game;
  const ownerOf = (seat: number): string => owner(tableView, look, seat);
  if (pairs) return rowsInPairs(look, { rows, sides }, ownerOf);
  const seats = range(rows.length);
  const drawn =
    rows.length > 3
      ? chunks(seats, 2).map((two) => closeRows(look, rows, two, ownerOf))
      : seats.map((seat) => seatRow(tableView, look, seat, rowSize(rows, most)));
  return lines(...drawn, !hasEnded(tableView) && piles(look, tableView.view));
}

/** Some seats' rows in little room: as pictures they share one line of letters, unless a row takes two lines. */
export function closeRows(
  look: Look,
  rows: View['rows'],
  seats: readonly number[],
  ownerOf: (seat: number) => string,
): string {
  const shown = seats.map((seat) => at(rows, seat));
  const sharesLetters = look.style === 'art' && shown.every(({ length }) => length <= EMOJI_PER_LINE.normal);
  return lines(
    ...seats.flatMap((seat) => {
      const tiles = at(rows, seat);
      return [
        rowHeading(look, ownerOf(seat), tiles),
        row(look, tiles, 'normal', sharesLetters ? 'tiles' : 'letters'),
        sharesLetters && seat === seats.at(-1) && sharedLetters(look, shown),
        missesLine(look, tiles),
      ];
    }),
  );
}

/** Partners stand together under the name of their side. */
export function rowsInPairs(
  look: Look,
  { rows, sides }: Pick<View, 'rows' | 'sides'>,
  ownerOf: (seat: number) => string,
): string {
  return lines(
    ...sides.flatMap((seats, side) => [small(bold(sideName(look, side))), closeRows(look, rows, seats, ownerOf)]),
  );
}

/** Who plays a seat. */
export function playerName(reader: Reader, view: GameView, seat: number): string {
  const name = boldName(reader, view, seat);
  if (view.game.left.includes(seat) && at(view.seats, seat).type === 'person')
    return t(reader, 'pairs.standIn', { name });
  return seat === view.game.seat ? t(reader, 'seat.you', { name }) : introduced(reader, view, seat);
}

export function owner(tableView: GameTableView, look: Look, seat: number): string {
  const { rows, winners, left, out, pairs, toMove, stake } = tableView.view.game;
  const name = playerName(look, tableView.view, seat);
  if (winners?.includes(seat) && !left.includes(seat)) return ornament(look, '🏆') + t(look, 'seat.wins', { name });
  if (out.includes(seat))
    return t(look, pairs ? 'pairs.out' : 'seat.out', { name, place: rows.length - out.indexOf(seat) });
  if (seat !== toMove || hasEnded(tableView)) {
    // In pairs, the tossed tiles take the room of the count.
    if (pairs && look.style !== 'text') return name;
    return t(look, 'seat.hidden', { name, number: hiddenPositions(at(rows, seat)).length });
  }
  return (
    ornament(look, '▶️') +
    (stake ? t(look, 'pairs.hasStaked', { name, letter: letter(stake.position) }) : t(look, 'seat.toMove', { name }))
  );
}

function piles(look: Look, { game: { pile, aside } }: GameView): string {
  const sizes =
    look.style === 'art'
      ? t(look, 'table.pilePictures', {
          piles: COLORS.map((color) => `${back(look, color)}${pile[color]}`).join('\u2002'),
        })
      : t(look, 'table.piles', pile);
  return joined(
    look.style === 'art' ? '\u2003' : '\n',
    sizes,
    aside && t(look, 'table.drawn', { tile: tile(look, aside) }),
  );
}

export function backButton(tableView: GameTableView, reader: Reader): Button {
  return button(pressId(tableView, 'panel'), t(reader, 'buttons.back'));
}

export function hintsButton(tableView: GameTableView, reader: Reader): Button {
  return button(pressId(tableView, 'hint'), t(reader, 'table.hints'));
}

export function movesButton(tableView: GameTableView, reader: Reader): Button {
  return button(pressId(tableView, 'moves'), t(reader, 'table.allMoves'));
}

/** A button for each hidden tile of one seat, with its mark. */
export function tileButtons(
  tableView: TableView<NamedPosition>,
  look: Look,
  targets: readonly Target[],
  seat: number,
  action: 'tile' | 'odds' = 'tile',
): Controls[] {
  const buttons = targets
    .filter((target) => target.seat === seat)
    .map((target) => {
      const { position, mark } = target;
      const inWords =
        look.style === 'text' &&
        series(look, [spotLabel(look, tableView.view, target), mark && t(look, `hints.mark.${mark}`)]);
      return button(pressId(tableView, action, seat, position), {
        label: inWords || letter(position),
        emoji: markEmoji(look, mark),
      });
    });
  return buttonRows(...buttons);
}

/** A press that commits a guess and spells it out. */
export function guessButton(
  tableView: GameTableView,
  reader: Reader,
  spot: Spot,
  face: Face,
  tone: Tone = 'go',
): Button {
  const { view } = tableView;
  const label = t(reader, 'move.guess', {
    spot: spotLabel(reader, view, spot),
    tile: tileName(reader, tileAt(view, spot).color, face),
  });
  return button(pressId(tableView, 'guess', spot.seat, spot.position, face), cut(label, 80), tone);
}

export function moveButton(
  tableView: GameTableView,
  look: Look,
  move: Exclude<Move, { type: 'guess' }>,
  tone: Tone = 'main',
): Button {
  const { game } = tableView.view;
  const own = at(game.rows, game.seat ?? game.toMove);
  switch (move.type) {
    case 'draw': {
      const emoji = look.style === 'text' ? undefined : emojiOf(look, `back-${move.color}`, UNICODE_BACKS[move.color]);
      return button(pressId(tableView, 'draw', move.color), { label: t(look, `move.draw.${move.color}`), emoji }, tone);
    }
    case 'stop':
      return button(pressId(tableView, 'stop'), t(look, 'move.stop'), tone);
    case 'place': {
      const label = t(look, move.position < own.length ? 'move.before' : 'move.after', {
        letter: letter(Math.min(move.position, own.length - 1)),
      });
      return button(pressId(tableView, 'place', move.position), label, tone);
    }
    case 'toss':
    case 'stake':
    case 'reveal': {
      const { color, face = 0 } = at(own, move.position);
      return button(
        pressId(tableView, move.type, move.position),
        t(look, `move.${move.type}`, { letter: letter(move.position), tile: tileName(look, color, face) }),
        tone,
      );
    }
  }
}

/** A button for each of the viewer's tiles that a move can be made with. Only plain text has room to name the move. */
export function ownTileButtons(
  tableView: GameTableView,
  look: Look,
  type: 'reveal' | 'toss' | 'stake',
  positions: readonly number[],
): Controls[] {
  const isDue = tableView.view.game.seat === tableView.view.game.toMove;
  const buttons = positions.map((position) => {
    const isChosen = type === 'toss' && position === tableView.view.nextToss;
    const inWords = moveButton(tableView, look, { type, position }, isChosen ? 'go' : isDue ? 'main' : 'plain');
    const { color, face = 0 } = tileAt(tableView.view, { seat: tableView.view.game.seat ?? 0, position });
    const label = look.style === 'art' ? letter(position) : `${letter(position)} (${faceSign(face)})`;
    const emoji = emojiOf(look, `secret-${color}-${face}`, UNICODE_BACKS[color]);
    return look.style === 'text' ? inWords : { ...inWords, label, emoji };
  });
  return buttonGrid(look.style === 'art' ? 4 : 3, buttons);
}

/** The name of the tile that a miss would open, for the viewer who is on turn: the drawn one, or in pairs the stake. */
export function tileAtRisk(reader: Reader, { aside, rows, stake }: View): string | undefined {
  const risked = stake ? at(at(rows, stake.seat), stake.position) : aside;
  return risked?.face === undefined ? undefined : tileName(reader, risked.color, risked.face);
}

/** What a miss would cost the viewer, who is on turn. */
export function missCost(reader: Reader, game: View): string {
  const { rows, toMove } = game;
  const risked = tileAtRisk(reader, game);
  if (risked) return t(reader, 'turn.miss.opens', { tile: risked });
  return t(reader, hiddenPositions(at(rows, toMove)).length === 1 ? 'turn.miss.out' : 'turn.miss.reveals');
}
