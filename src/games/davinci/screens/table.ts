import { emojiOf, type Look, ornament } from '../../../kit/look.js';
import type { Seen } from '../../../kit/ruleset.js';
import {
  type Button,
  button,
  buttonRows,
  type Controls,
  card,
  type Parts,
  pressId,
  type Screen,
  type Tone,
} from '../../../kit/screen.js';
import type { Reader } from '../../../kit/translator.js';
import { cut, EMOJI_PER_LINE, joined, lines, type Size, series, sizeFor, small } from '../../../kit/words.js';
import { at } from '../../../util/lists.js';
import { COLORS, type Face, hiddenPositions, type SeenTile, type Spot } from '../engine/tiles.js';
import type { Move, View } from '../engine/view.js';
import { t } from '../messages/index.js';
import type { GameView } from '../table/view.js';
import { markEmoji, type Target } from './marks.js';
import {
  back,
  type Detail,
  introduced,
  letter,
  type NamedPosition,
  row,
  type SeenGame,
  spotLabel,
  tile,
  tileAt,
  tileName,
  UNICODE_BACKS,
} from './tiles.js';

// The parts of a table that the board and the private pages share.

export function hasEnded({ closed, view }: SeenGame): boolean {
  return closed !== null || view.game.phase === 'over';
}

export function canGuess({ view: { game } }: SeenGame): boolean {
  return game.seat === game.toMove && (game.phase === 'guess' || game.phase === 'again');
}

export function titleOf(seen: SeenGame, reader: Reader): string {
  return hasEnded(seen) ? t(reader, 'name') : t(reader, 'table.turn', { turn: seen.view.game.turn });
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
export function seatRow(seen: SeenGame, look: Look, seat: number, size: Size, detail?: Detail): string {
  return lines(owner(seen, look, seat), row(look, at(seen.view.game.rows, seat), size, detail));
}

/** Every row, and the piles while the game goes on. */
export function wholeTable(seen: SeenGame, look: Look, most: Size): string {
  const { rows } = seen.view.game;
  const size = rowSize(rows, most);
  return lines(...rows.map((_, seat) => seatRow(seen, look, seat, size)), !hasEnded(seen) && piles(look, seen.view));
}

function owner(seen: SeenGame, look: Look, seat: number): string {
  const { game } = seen.view;
  const name = introduced(look, seen.view, seat, seat === game.seat && 'you');
  if (seat === game.winner) return ornament(look, '🏆') + t(look, 'seat.wins', { name });
  if (game.out.includes(seat)) return t(look, 'seat.out', { name, place: game.rows.length - game.out.indexOf(seat) });
  if (seat === game.toMove && !hasEnded(seen)) return ornament(look, '▶️') + t(look, 'seat.toMove', { name });
  return t(look, 'seat.hidden', { name, number: hiddenPositions(at(game.rows, seat)).length });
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

/** The viewer's row with the drawn tile, in little room, to stand next to the controls. */
export function ownRow(seen: SeenGame, look: Look, size: Size): string {
  const { seat, rows, aside } = seen.view.game;
  if (seat === null) return '';
  const name = introduced(look, seen.view, seat, 'you');
  const drawn = aside?.face !== undefined && t(look, 'table.drawn', { tile: tile(look, aside) });
  return lines(joined(' · ', name, drawn), row(look, at(rows, seat), size, 'tiles'));
}

/** A private page about one tile: the viewer's row and that tile's, then the page's own parts. */
export function tilePageOf(seen: SeenGame, look: Look, seat: number, ...parts: Parts): Screen {
  const size = rowSize(seen.view.game.rows, 'medium');
  return card('hint', small(titleOf(seen, look)), ownRow(seen, look, size), seatRow(seen, look, seat, size), parts);
}

/** A private page under the whole table. */
export function pageOf(seen: SeenGame, look: Look, ...parts: Parts): Screen {
  return card('hint', small(titleOf(seen, look)), wholeTable(seen, look, 'normal'), parts);
}

export function backButton(seen: SeenGame, reader: Reader): Button {
  return button(pressId(seen, 'panel'), t(reader, 'buttons.back'));
}

/** A button for each hidden tile of one seat, with its mark. */
export function tileButtons(
  seen: Seen<NamedPosition>,
  look: Look,
  targets: readonly Target[],
  seat: number,
): Controls[] {
  const buttons = targets
    .filter((target) => target.seat === seat)
    .map((target) => {
      const { position, mark } = target;
      const inWords =
        look.style === 'text' &&
        series(look, [spotLabel(look, seen.view, target), mark && t(look, `hints.mark.${mark}`)]);
      return button(pressId(seen, 'tile', seat, position), {
        label: inWords || letter(position),
        emoji: markEmoji(look, mark),
      });
    });
  return buttonRows(...buttons);
}

/** A press that commits a guess and spells it out. */
export function guessButton(seen: SeenGame, reader: Reader, spot: Spot, face: Face, tone: Tone = 'go'): Button {
  const { view } = seen;
  const label = t(reader, 'move.guess', {
    spot: spotLabel(reader, view, spot),
    tile: tileName(reader, tileAt(view, spot).color, face),
  });
  return button(pressId(seen, 'guess', spot.seat, spot.position, face), cut(label, 80), tone);
}

export function moveButton(
  seen: SeenGame,
  look: Look,
  move: Exclude<Move, { type: 'guess' }>,
  tone: Tone = 'main',
): Button {
  const { game } = seen.view;
  const own = at(game.rows, game.toMove);
  switch (move.type) {
    case 'draw': {
      const emoji = look.style === 'text' ? undefined : emojiOf(look, `back-${move.color}`, UNICODE_BACKS[move.color]);
      return button(pressId(seen, 'draw', move.color), { label: t(look, `move.draw.${move.color}`), emoji }, tone);
    }
    case 'stop':
      return button(pressId(seen, 'stop'), t(look, 'move.stop'), tone);
    case 'place': {
      const label = t(look, move.position < own.length ? 'move.before' : 'move.after', {
        letter: letter(Math.min(move.position, own.length - 1)),
      });
      return button(pressId(seen, 'place', move.position), label, tone);
    }
    case 'toss':
    case 'stake':
    case 'reveal': {
      const { color, face = 0 } = at(own, move.position);
      return button(
        pressId(seen, move.type, move.position),
        t(look, `move.${move.type}`, { letter: letter(move.position), tile: tileName(look, color, face) }),
        tone,
      );
    }
  }
}

/** What a miss would cost the viewer, who is on turn. */
export function missCost(reader: Reader, { aside, rows, toMove }: View): string {
  if (aside?.face !== undefined)
    return t(reader, 'turn.miss.opens', { tile: tileName(reader, aside.color, aside.face) });
  return t(reader, hiddenPositions(at(rows, toMove)).length === 1 ? 'turn.miss.out' : 'turn.miss.reveals');
}
