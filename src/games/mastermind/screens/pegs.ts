import { emojiOf, type Look, picture } from '../../../kit/look.js';
import type { ButtonContent } from '../../../kit/screen.js';
import type { Reader } from '../../../kit/translator.js';
import { bold, labelled, lines, sentences, series, small } from '../../../kit/words.js';
import { at, chunks, range } from '../../../util/lists.js';
import type { Board } from '../engine/likely-boards.js';
import { ZERO } from '../engine/notes.js';
import { formatReply } from '../engine/reply-words.js';
import { type Code, colorsOf, type Reply } from '../engine/rules.js';
import { digitOf } from '../engine/typed-code.js';
import { t } from '../messages/index.js';
import { isPreset, showsDigits } from '../table/boards.js';
import type { Key } from '../table/schema.js';
import { notationOf } from './notation.js';

/** Each Unicode peg has a shape of its own, which no key has. */
const COLORS = [
  { name: 'blue', emoji: '🔵' },
  { name: 'green', emoji: '🟩' },
  { name: 'red', emoji: '❤️' },
  { name: 'yellow', emoji: '⭐' },
  { name: 'purple', emoji: '🍇' },
  { name: 'orange', emoji: '🔶' },
  { name: 'pink', emoji: '🌸' },
  { name: 'brown', emoji: '🐻' },
  { name: 'cyan', emoji: '💎' },
  { name: 'grey', emoji: '🐘' },
  { name: 'white', emoji: '☁️' },
  { name: 'black', emoji: '🎩' },
] as const;

const UNICODE_KEYS = { black: '🔳', white: '⚪' };

/** The part of the message file that speaks of this board's pegs. */
export function termsOf(rules: Board): 'digits' | 'colors' {
  return showsDigits(rules) ? 'digits' : 'colors';
}

export function boardName(reader: Reader, rules: Board): string {
  const { pegs, colors, repeats, guessRepeats, palette } = rules;
  if (guessRepeats)
    return t(reader, 'board.withGuessRepeats', { board: boardName(reader, { ...rules, guessRepeats: false }) });
  if (isPreset(rules, 'bulls-and-cows')) return t(reader, 'board.bullsAndCows');
  if (isPreset(rules, 'number-baseball') && !palette) return t(reader, 'board.numberBaseball');
  if (!showsDigits(rules)) return t(reader, repeats ? 'board.size' : 'board.sizeWithoutRepeats', { pegs, colors });
  const [first, last] = colorsOf(rules).includes(ZERO) ? [0, colors - 1] : [1, colors];
  return t(reader, repeats ? 'board.digits' : 'board.digitsWithoutRepeats', { pegs, first, last });
}

/** A set of digits from 0 begins with that. The bot's own boards have it last, as a keyboard does. */
export function colorsInOrder(rules: Board): readonly number[] {
  const colors = colorsOf(rules);
  return rules.palette && showsDigits(rules) ? [ZERO, ...colors.filter((color) => color !== ZERO)] : colors;
}

export function colorName(reader: Reader, color: number): string {
  return t(reader, `names.${at(COLORS, color).name}`);
}

export function colorNames(reader: Reader): string[] {
  return COLORS.map((_, color) => colorName(reader, color));
}

export function pegName(reader: Reader, rules: Board, color: number): string {
  return showsDigits(rules) ? digitOf(color) : colorName(reader, color);
}

/** With the digit by which it is typed and listed. That comes second, since "2 green" would read as a count. */
function pegNameWithDigit(reader: Reader, rules: Board, color: number): string {
  return showsDigits(rules)
    ? digitOf(color)
    : t(reader, 'board.peg', { digit: digitOf(color), color: colorName(reader, color) });
}

function pegArt(rules: Board, color: number): [id: string, unicode: string] {
  return showsDigits(rules)
    ? [`digit-${color}`, `${digitOf(color)}\ufe0f\u20e3`]
    : [`peg-${color}`, at(COLORS, color).emoji];
}

export function peg(look: Look, rules: Board, color: number): string {
  return look.style === 'text' ? pegName(look, rules, color) : picture(look, ...pegArt(rules, color));
}

export function pegs(look: Look, rules: Board, code: Code): string {
  return inRow(
    look,
    code.map((color) => peg(look, rules, color)),
  );
}

/** Emoji stand side by side, and words need commas. */
export function inRow(look: Look, pegs: readonly string[]): string {
  return look.style === 'text' ? series(look, pegs) : pegs.join('');
}

export function pegContent(look: Look, rules: Board, color: number): ButtonContent {
  return look.style === 'text'
    ? { label: pegNameWithDigit(look, rules, color) }
    : { emoji: emojiOf(look, ...pegArt(rules, color)) };
}

export function palette(look: Look, rules: Board): string {
  const colors = range(rules.colors);
  if (showsDigits(rules)) return pegs(look, rules, colors);
  const named = (color: number): string => pegNameWithDigit(look, rules, color);
  if (look.style === 'text') return series(look, colors.map(named));
  const entry = (color: number): string =>
    `${peg(look, rules, color)}\u00a0${look.style === 'art' ? colorName(look, color) : named(color)}`;
  return chunks(colors.map(entry), 3)
    .map((entries) => entries.join('\u2002'))
    .join('\n');
}

export function key(look: Look, color: 'black' | 'white'): string {
  return picture(look, `key-${color}`, UNICODE_KEYS[color]);
}

export function keyContent(look: Look, rules: Board, hole: number, held: Key): ButtonContent {
  // Where replies are strikes and balls or the like, nothing says what black and white would mean.
  if (look.style === 'text' && held && notationOf(look, rules) !== 'keys')
    return { label: labelled(look, String(hole + 1), t(look, `solver.meaning.${held}`)) };
  if (look.style === 'text') return { label: t(look, `replying.key.${held ?? 'empty'}`, { number: hole + 1 }) };
  if (held) return { emoji: emojiOf(look, `key-${held}`, UNICODE_KEYS[held]) };
  return look.style === 'art' ? { emoji: emojiOf(look, 'hole', '') } : { label: '–' };
}

export function replyWords(look: Look, rules: Board, reply: Reply): string {
  const { black, white } = reply;
  const notation = notationOf(look, rules);
  if (notation === 'keys') return t(look, 'board.reply', { black, white });
  if (notation !== 'bulls-cows') return formatReply(reply, notation);
  return t(look, 'notation.bullsAndCows', {
    bulls: t(look, 'notation.bulls', { count: black }),
    cows: t(look, 'notation.cows', { count: white }),
  });
}

/** This many of our emoji leave room in a message's 4,000 characters for the words around them, in any language. */
const MOST_EMOJI = 84;

/** Twelve emoji would wrap on a phone, Unicode keys fade on one theme or the other, and a long board would not fit. */
export function countsKeys(look: Look, rules: Board, rows: number): boolean {
  return (
    look.style !== 'art' || notationOf(look, rules) !== 'keys' || rules.pegs > 5 || 2 * rules.pegs * rows > MOST_EMOJI
  );
}

export function keys(look: Look, rules: Board, reply: Reply, counted: boolean): string {
  const { black, white } = reply;
  if (look.style === 'text') return replyWords(look, rules, reply);
  const notation = notationOf(look, rules);
  if (notation !== 'keys') return ` ${bold(formatReply(reply, notation))}`;
  if (counted) return `${key(look, 'black')}${black} ${key(look, 'white')}${white}`;
  return (
    key(look, 'black').repeat(black) +
    key(look, 'white').repeat(white) +
    picture(look, 'key-hole').repeat(rules.pegs - black - white)
  );
}

/** `withHoles` is for a screen on which keys are pressed, whatever the notation. */
export function keyLegend(look: Look, rules: Board, { withHoles = false } = {}): string {
  const notation = notationOf(look, rules);
  const terms = notation === 'keys' ? termsOf(rules) : (`notation.${notation}` as const);
  const meaning = (color: 'black' | 'white'): string =>
    small(
      sentences(
        look.style !== 'text' && (notation === 'keys' || withHoles) && key(look, color),
        t(look, `${terms}.${color}Key`),
      ),
    );
  return lines(meaning('black'), meaning('white'));
}

export function repeatRule(reader: Reader, rules: Board): string {
  return t(reader, `${termsOf(rules)}.${rules.repeats ? 'repeats' : 'noRepeats'}`);
}
