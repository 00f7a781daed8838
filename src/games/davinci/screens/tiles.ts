import { type Look, picture } from '../../../kit/look.js';
import { escaped, labelOf } from '../../../kit/person.js';
import type { TableView } from '../../../kit/ruleset.js';
import type { Seat } from '../../../kit/seats.js';
import type { Reader } from '../../../kit/translator.js';
import {
  bold,
  botName,
  EMOJI_PER_LINE,
  joined,
  lines,
  listed,
  type Size,
  sentences,
  series,
  sized,
  small,
} from '../../../kit/words.js';
import { at, chunks, range } from '../../../util/lists.js';
import { type Color, type Face, facesOf, type Position, type SeenTile, type Spot } from '../engine/tiles.js';
import { t } from '../messages/index.js';
import type { DaVinciView, GameView } from '../table/view.js';

export type DaVinciTableView = TableView<DaVinciView>;
export type GameTableView = TableView<GameView>;

type Seated = Pick<DaVinciView, 'seats'>;
/** A position and who sits at it: a game's view, a typed table or a puzzle. */
export type NamedPosition = Seated & { game: Position };

/** Black has a frame, or it would vanish on the dark theme; the shapes differ too. */
export const UNICODE_BACKS = { black: '🔳', white: '⚪' };

/** A Unicode tile has its letter and number beside it, and this many of those fit a phone's line. */
const UNICODE_PER_LINE = 4;

/** Their names are short and without digits, since “Bot 2’s C is black 5” is hard to read. */
const BOT_IDS = ['bot1', 'bot2', 'bot3'] as const;

const labels = new WeakMap<readonly Seat[], { language: string; names: string[] }>();

export function hasStarted(tableView: DaVinciTableView): tableView is GameTableView {
  return tableView.view.game !== null;
}

/** For buttons and menus. Seats of the same name are numbered. */
export function seatLabel(reader: Reader, { seats }: Seated, seat: number): string {
  const known = labels.get(seats);
  const names = known?.language === reader.language ? known.names : labelsOf(reader, seats);
  labels.set(seats, { language: reader.language, names });
  return at(names, seat);
}

function labelsOf(reader: Reader, seats: readonly Seat[]): string[] {
  const names = seats.map((one) => {
    if (one.type === 'person') return labelOf(reader, one);
    const id = BOT_IDS.find((known) => known === one.id);
    return id ? t(reader, `bots.${id}`) : botName(reader, one.level);
  });
  return names.map((name, index) => {
    const namesakes = (list: string[]): number => list.filter((other) => other === name).length;
    return namesakes(names) > 1 ? `${name} ${namesakes(names.slice(0, index + 1))}` : name;
  });
}

export function seatName(reader: Reader, view: Seated, seat: number): string {
  return escaped(seatLabel(reader, view, seat));
}

export function boldName(reader: Reader, view: Seated, seat: number): string {
  return bold(seatName(reader, view, seat));
}

/** The name, and for a bot its level. */
export function introduced(reader: Reader, view: Seated, seat: number): string {
  const one = at(view.seats, seat);
  const name = boldName(reader, view, seat);
  return one.type === 'bot' ? t(reader, `seat.${one.level}`, { name }) : name;
}

export function letter(position: number): string {
  return String.fromCharCode(65 + position);
}

export function faceName(reader: Reader, face: Face): string {
  return face === 'joker' ? t(reader, 'tile.joker') : String(face);
}

/** As in “3, 5 or joker”. */
export function eitherFace(reader: Reader, faces: readonly Face[]): string {
  return listed(
    reader,
    faces.map((face) => faceName(reader, face)),
    'or',
  );
}

/** For a sentence that rules all of them out. Not every language can negate a list with “or”. */
export function noneOfFaces(reader: Reader, faces: readonly Face[]): string {
  const names = faces.map((face) => faceName(reader, face));
  const last = names.pop() ?? '';
  return names.length > 0 ? t(reader, 'tile.noneOf', { others: series(reader, names), last }) : last;
}

/** A face in the least room. */
export function faceSign(face: Face): string {
  return face === 'joker' ? '★' : String(face);
}

export function tileName(reader: Reader, color: Color, face: Face): string {
  return t(reader, `tile.named.${color}`, { face: faceName(reader, face) });
}

/** As in “b4”. */
export function shortTileName(reader: Reader, color: Color, face: Face): string {
  return t(reader, `tile.short.${color}`, { face: faceSign(face) });
}

export function tileAt({ game }: NamedPosition, { seat, position }: Spot): SeenTile {
  return at(at(game.rows, seat), position);
}

export function spotLabel(reader: Reader, view: Seated, { seat, position }: Spot): string {
  return t(reader, 'tile.spot', { owner: seatLabel(reader, view, seat), letter: letter(position) });
}

export function spotName(reader: Reader, view: Seated, { seat, position }: Spot): string {
  return t(reader, 'tile.spot', { owner: seatName(reader, view, seat), letter: letter(position) });
}

export function back(look: Look, color: Color): string {
  return picture(look, `back-${color}`, UNICODE_BACKS[color]);
}

/** A face that shows on a tile that is not open is the viewer's secret, and is drawn as one. */
export function tile(look: Look, { color, face, open }: SeenTile): string {
  if (look.style === 'text') {
    return face === undefined
      ? t(look, `tile.hidden.${color}`)
      : t(look, open ? 'tile.open' : 'tile.secret', { tile: tileName(look, color, face) });
  }
  if (look.style === 'art')
    return face === undefined ? back(look, color) : picture(look, `${open ? 'tile' : 'secret'}-${color}-${face}`);
  return back(look, color) + (face === undefined ? '?' : open ? bold(faceSign(face)) : `(${faceSign(face)})`);
}

/** How much of a row is drawn. Each includes those before it. */
export type Detail = 'tiles' | 'letters' | 'misses';

export function row(look: Look, tiles: readonly SeenTile[], size: Size, detail: Detail = 'misses'): string {
  const placed = tiles.map((one, position) => ({ one, position, faces: missedFaces(look, one) }));
  if (look.style === 'text') {
    const told = sentences(
      ...placed.map(({ one, position, faces }) =>
        t(look, faces ? 'tile.inRowMissed' : 'tile.inRow', { letter: letter(position), tile: tile(look, one), faces }),
      ),
    );
    return lines(
      told,
      tossedLine(look, tiles, (_, position) => letter(position)),
    );
  }
  const most = look.style === 'unicode' ? UNICODE_PER_LINE : Math.floor(EMOJI_PER_LINE[size]);
  const drawn = chunks(placed, Math.ceil(tiles.length / Math.ceil(tiles.length / most))).map((part) =>
    look.style === 'unicode'
      ? part.map(({ one, position }) => `\`${letter(position)}\`${tile(look, one)}`).join('\u2002')
      : lines(
          sized(size, part.map(({ one }) => tile(look, one)).join('')),
          detail !== 'tiles' &&
            sized(
              size,
              letterPictures(
                look,
                part.map(({ position }) => position),
              ),
            ),
        ),
  );
  return lines(...drawn, detail === 'misses' && missesLine(look, tiles));
}

/** The letters for the longest of some rows that are drawn as pictures, at the normal size. */
export function sharedLetters(look: Look, rows: readonly (readonly SeenTile[])[]): string {
  return letterPictures(look, range(Math.max(...rows.map(({ length }) => length))));
}

function letterPictures(look: Look, positions: readonly number[]): string {
  return positions.map((position) => picture(look, `letter-${position}`)).join('');
}

/** The hidden tiles of a row that its owner's partner has seen. */
export function tossedLine(
  reader: Reader,
  tiles: readonly SeenTile[],
  nameOf: (tile: SeenTile, position: number) => string,
): string | false {
  const tossed = tossedPositions(tiles).map((position) => nameOf(at(tiles, position), position));
  return tossed.length > 0 && small(t(reader, 'pairs.tossed', { tiles: series(reader, tossed) }));
}

/** The line above a row. It names the tossed tiles, except in plain text, where the row itself does. */
export function rowHeading(look: Look, owner: string, tiles: readonly SeenTile[]): string {
  const tossed = look.style === 'text' ? [] : tossedPositions(tiles).map(letter);
  return joined(' · ', owner, tossed.length > 0 && t(look, 'pairs.tossedInBrief', { tiles: series(look, tossed) }));
}

function tossedPositions(tiles: readonly SeenTile[]): number[] {
  return tiles.flatMap(({ tossed, open }, position) => (tossed && !open ? position : []));
}

function missedFaces(reader: Reader, { open, misses }: SeenTile): string {
  return open
    ? ''
    : noneOfFaces(
        reader,
        facesOf(true).filter((face) => misses.includes(face)),
      );
}

/** Nothing in plain text, where each tile is told with its misses. */
export function missesLine(look: Look, tiles: readonly SeenTile[]): string | false {
  const misses = tiles.flatMap((one, position) => {
    const faces = missedFaces(look, one);
    return faces ? t(look, 'tile.isNot', { letter: letter(position), faces }) : [];
  });
  return look.style !== 'text' && misses.length > 0 && small(t(look, 'tile.missed', { tiles: misses.join(' · ') }));
}
