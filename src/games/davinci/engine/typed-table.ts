import { BLACK_WORDS, WHITE_WORDS } from '../../../util/black-and-white.js';
import { at } from '../../../util/lists.js';
import {
  followsDash,
  InputError,
  isNumeric,
  type Place,
  placeOf,
  plainWord,
  rowsOf,
  splitWord,
  type Token,
  type TooLong,
  tokenize,
} from '../../../util/typed-text.js';
import { checkPosition } from './checks.js';
import { handSize } from './deal.js';
import { type Color, type Face, facesOf, numberRank, type Position, type SeenTile } from './tiles.js';

/** Why a table or some numbers cannot be read. */
export type Fault =
  | TooLong
  | { readonly type: 'row-count'; readonly given: number }
  | { readonly type: 'too-many-of-color'; readonly color: Color; readonly most: number }
  | { readonly type: 'row-too-long'; readonly most: number }
  | { readonly type: keyof typeof CAUSES };

const CAUSES = {
  'not-a-tile': 'a tile is written like B4, W10, B? or BJ',
  'unknown-face': 'a tile has a number from 0 to 11, or is a joker',
  'jokers-off': 'this game has no jokers',
  'own-tile-hidden': 'the first row is your own, so each of its tiles needs its number',
  'open-without-face': 'an open tile needs its number',
  'missed-own-face': 'a tile cannot have been missed with its own number',
  'second-drawn-tile': 'only one tile can be drawn at a time',
  'drawn-tile-marked': 'a drawn tile is not open and has no misses',
  'tile-twice': 'that tile is on the table already',
  'out-of-order': 'rows ascend, with black left of white on equal numbers',
};

/** The longest row that a game can have: a hand of 4, and every other draw from a pile of 18. */
export const MAX_ROW = 13;

const COLOR_OF_SPELLING = new Map<string, Color>([
  ...['b', ...BLACK_WORDS, '🔳', '⚫', '⬛', 'white_square_button', 'black_circle', 'black_large_square'].map(
    (spelling) => [spelling, 'black'] as const,
  ),
  ...['w', ...WHITE_WORDS, '⚪', '⬜', 'white_circle', 'white_large_square'].map(
    (spelling) => [spelling, 'white'] as const,
  ),
]);
/** In each language of the bot, as `plainWord` gives them. */
export const JOKER_WORDS: readonly string[] =
  'joker comodin coringa curinga 조커 ジョーカー 鬼牌 百搭 百搭牌 萬能牌 万能牌 萬用牌 万能 癞子 小丑 小丑牌'
    .split(' ')
    .map(plainWord);
const JOKERS = ['j', ...JOKER_WORDS, '★', '*', '⭐', '🃏', 'star', 'black_joker'];
const UNSEEN = ['?', '❓', '❔', 'question', 'grey_question'];
const WORDS = ['b', 'w', 'j', ...BLACK_WORDS, ...WHITE_WORDS, ...JOKER_WORDS];

/** The tokens of a text, with run-together words such as `BJ` taken apart. */
function signsOf(text: string): Token[] {
  return tokenize(text).flatMap((token) => {
    const parts = (token.kind === 'word' && splitWord(plainWord(token.text), WORDS)) || [token.text];
    return parts.map((part, index) => ({ ...token, text: part, gap: index === 0 ? token.gap : '' }));
  });
}

function faceOf(token: Token): Face | undefined {
  if (JOKERS.includes(token.text)) return 'joker';
  return isNumeric(token) && token.text.length <= 2 && Number(token.text) < 12 ? Number(token.text) : undefined;
}

/** One number or joker. The game's own joker is a dash. */
export function parseFace(text: string): Face {
  if (/^[\s|`]*[\p{Pd}−][\s|`]*$/u.test(text)) return 'joker';
  const [token, more] = signsOf(text);
  const face = token && !more && !followsDash(token) && !token.gap.endsWith('.') ? faceOf(token) : undefined;
  return face ?? unreadable(text, { start: 0, end: text.length }, { type: 'unknown-face' });
}

type TypedTile = { readonly tile: SeenTile; readonly drawn: boolean; readonly place: Place };

/**
 * Reads a table whose first row is the viewer's. Without `jokers`, the game has them if the text shows one. A text that
 * cannot be read, or whose visible tiles break a rule, throws an `InputError`.
 */
export function parsePosition(text: string, options: { readonly jokers?: boolean } = {}): Position {
  const typed = rowsOf(signsOf(text)).map((tokens) => tilesIn(text, tokens));
  const all = typed.flat();
  const joker = all.find(({ tile }) => tile.face === 'joker' || tile.misses.includes('joker'));
  const { jokers = joker !== undefined } = options;
  if (typeof jokers !== 'boolean') throw new TypeError('jokers must be true or false');
  if (joker && !jokers) unreadable(text, joker.place, { type: 'jokers-off' });
  const [drawn, second] = all.filter((one) => one.drawn);
  if (second) unreadable(text, second.place, { type: 'second-drawn-tile' });
  const rows = typed.map((row) => row.filter((one) => !one.drawn)).filter((row) => row.length > 0);
  if (rows.length < 2 || rows.length > 4) {
    const extra = rows.slice(4).flatMap((row) => row.map(({ place }) => place));
    unreadable(text, placeOf(extra), { type: 'row-count', given: rows.length });
  }
  checkTiles(text, all, jokers);
  for (const [seat, row] of rows.entries()) checkRow(text, row, seat);

  const seen = rows.map((row, seat) => {
    const hasDrawn = row.filter(({ tile }) => tile.face !== 'joker').length > handSize(rows.length);
    return row.map(({ tile }) => ({
      ...tile,
      open: tile.open || (seat > 0 && tile.face !== undefined),
      since: tile.face === 'joker' || (jokers && hasDrawn) ? 1 : 0,
    }));
  });
  const aside = drawn && { ...drawn.tile, since: 1 };
  return { seat: 0, jokers, rows: seen, ...(aside && { aside }), ...(jokers && { orderUnknown: true }) };
}

function tilesIn(text: string, tokens: readonly Token[]): TypedTile[] {
  const tiles: TypedTile[] = [];
  for (let next = 0; next < tokens.length; ) {
    const start = next;
    const drawn = at(tokens, next).text === '+';
    if (drawn) next++;
    const [sign, faceSign] = [tokens[next++], tokens[next++]];
    const place = (): Place => placeOf(tokens.slice(start, next));
    const color = COLOR_OF_SPELLING.get(sign?.text ?? '');
    if (!color || !faceSign || COLOR_OF_SPELLING.has(faceSign.text)) {
      return unreadable(text, placeOf(tokens.slice(start, next - 1)), { type: 'not-a-tile' });
    }
    const face = faceOf(faceSign);
    if (face === undefined && !UNSEEN.includes(faceSign.text)) unreadable(text, place(), { type: 'unknown-face' });

    let open = false;
    const misses = new Set<Face>();
    for (let token = tokens[next]; token && !COLOR_OF_SPELLING.has(token.text); token = tokens[next]) {
      // Only the first miss needs its dash. Without one, `B1 4` would lose a tile.
      const isMiss = token.text !== '+' && (misses.size > 0 || /[\p{Pd}−]/u.test(token.gap));
      if (token.text === '!') open = true;
      else if (isMiss) misses.add(faceOf(token) ?? unreadable(text, token, { type: 'unknown-face' }));
      else break;
      next++;
    }
    if (open && face === undefined) unreadable(text, place(), { type: 'open-without-face' });
    if (face !== undefined && misses.has(face)) unreadable(text, place(), { type: 'missed-own-face' });
    if (drawn && (open || misses.size > 0)) unreadable(text, place(), { type: 'drawn-tile-marked' });
    const tile = { color, ...(face !== undefined && { face }), open, misses: [...misses], since: 0 };
    tiles.push({ tile, drawn, place: place() });
  }
  return tiles;
}

function checkTiles(text: string, tiles: readonly TypedTile[], jokers: boolean): void {
  const most = facesOf(jokers).length;
  tiles.forEach(({ tile: { color, face }, place }, index) => {
    const earlier = tiles.slice(0, index).filter(({ tile }) => tile.color === color);
    if (face !== undefined && earlier.some(({ tile }) => tile.face === face))
      unreadable(text, place, { type: 'tile-twice' });
    if (earlier.length === most) unreadable(text, place, { type: 'too-many-of-color', color, most });
  });
}

function checkRow(text: string, row: readonly TypedTile[], seat: number): void {
  let last = -1;
  row.forEach(({ tile, place }, position) => {
    if (position === MAX_ROW) unreadable(text, place, { type: 'row-too-long', most: MAX_ROW });
    if (seat === 0 && tile.face === undefined) unreadable(text, place, { type: 'own-tile-hidden' });
    const rank = numberRank(tile) ?? last;
    if (rank < last) unreadable(text, place, { type: 'out-of-order' });
    last = rank;
  });
}

/** The viewer's row comes first, then the others in turn. The notation does not tell when a tile was drawn. */
export function formatPosition(position: Position): string {
  checkPosition(position);
  const { seat, rows, aside } = position;
  if (seat === null) throw new RangeError("The notation begins with the viewer's row, and a spectator has none");
  const own = [
    ...at(rows, seat).map((tile) => formatTile(tile, tile.open)),
    ...(aside ? [`+${formatTile(aside)}`] : []),
  ];
  const others = [...rows.slice(seat + 1), ...rows.slice(0, seat)].map((row) => row.map((tile) => formatTile(tile)));
  return [own, ...others].map((row) => row.join(' ')).join(' / ');
}

function formatTile({ color, face, misses }: SeenTile, marked = false): string {
  const sign = (one: Face | '?'): string => (one === 'joker' ? 'J' : String(one));
  const missed = [...new Set(misses)].map((miss) => `-${sign(miss)}`).join('');
  return `${color === 'black' ? 'B' : 'W'}${sign(face ?? '?')}${marked ? '!' : ''}${missed}`;
}

function unreadable(text: string, place: Place, fault: Exclude<Fault, TooLong>): never {
  throw new InputError<Fault>(fault, place, text, causeOf(fault));
}

function causeOf(fault: Exclude<Fault, TooLong>): string {
  if (fault.type === 'row-count') return `a table has 2 to 4 rows, parted by / or new lines, not ${fault.given}`;
  if (fault.type === 'too-many-of-color') return `the game has only ${fault.most} ${fault.color} tiles`;
  return fault.type === 'row-too-long' ? `a row has at most ${fault.most} tiles` : CAUSES[fault.type];
}
