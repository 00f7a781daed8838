import type { Reader } from '../../../kit/translator.js';
import type { Board } from '../engine/likely-boards.js';
import type { Row } from '../engine/rules.js';
import { formatCode } from '../engine/typed-code.js';
import { t } from '../messages/index.js';
import { isPreset, showsDigits } from '../table/boards.js';
import { boardName } from './pegs.js';

// How boards and rows are named in titles, labels and menus.

/** Of a board that people know as a game of its own, and not as Mastermind. */
export function namedBoard(reader: Reader, rules: Board): string | undefined {
  const isNamed = isPreset(rules, 'bulls-and-cows') || isPreset(rules, 'number-baseball');
  return isNamed ? boardName(reader, rules) : undefined;
}

export function shortBoardName(reader: Reader, rules: Board): string {
  return namedBoard(reader, rules) ?? `${rules.pegs}×${rules.colors}`;
}

/** Short enough for a menu on a phone, where `repeatRuleName` goes below it. */
export function nameWithoutRepeatRule(reader: Reader, rules: Board): string {
  const plain = { ...rules, guessRepeats: false };
  return namedBoard(reader, plain) ?? boardName(reader, { ...plain, repeats: true, digits: showsDigits(rules) });
}

export function repeatRuleName(reader: Reader, { repeats, guessRepeats }: Board): string {
  return t(reader, `solver.set.repeats.${repeats ? 'anywhere' : guessRepeats ? 'guesses' : 'nowhere'}`);
}

export function titleOf(reader: Reader, rules: Board): string {
  return namedBoard(reader, rules) ?? t(reader, 'board.title', { board: boardName(reader, rules) });
}

/** Empty if there is no such row. */
export function rowSummary(reader: Reader, rows: readonly Row[], index: number): string {
  const row = rows[index];
  return row ? t(reader, 'guessing.rowOption', { row: index + 1, digits: formatCode(row.guess) }) : '';
}
