import type { Reader } from '../../../kit/translator.js';
import { type Explain, readOrRefuse } from '../../../kit/typed-input.js';
import { listed } from '../../../kit/words.js';
import type { Board } from '../engine/likely-boards.js';
import type { Code } from '../engine/rules.js';
import { digitOf, parseCode } from '../engine/typed-code.js';
import type { Fault } from '../engine/typed-faults.js';
import { t } from '../messages/index.js';
import { showsDigits } from '../table/boards.js';
import { colorName, colorNames } from './pegs.js';

export function readCode(reader: Reader, text: string, board: Board): Code {
  return readOrRefuse(text, (typed) => parseCode(typed, board, { names: colorNames(reader) }), explainOn(board));
}

/** Without a board, the words suit any. */
export function explainOn(board: Board | undefined): Explain<Fault> {
  const digits = board !== undefined && showsDigits(board);
  return (reader, fault, text) => {
    switch (fault.type) {
      case 'unknown-peg':
        if (digits) return t(reader, 'refusals.unknown-digit', { text });
        return board && board.colors < 10
          ? t(reader, 'refusals.unknown-peg', { text, colors: board.colors })
          : t(reader, 'refusals.unknown-peg-of-ten', { text });
      case 'peg-not-on-board':
        return t(reader, 'refusals.peg-not-on-board', {
          text: /^\p{N}+$/u.test(text) ? digitOf(fault.color) : text,
          colors: fault.colors,
        });
      case 'ambiguous-color': {
        const names = fault.colors.map((color) => colorName(reader, color));
        return t(reader, 'refusals.ambiguous-color', {
          word: fault.word.toUpperCase(),
          colors: listed(reader, names, 'or'),
        });
      }
      case 'repeated-peg':
        return t(reader, 'refusals.repeated-peg', { digit: digitOf(fault.color) });
      case 'code-length':
        return t(reader, digits ? 'refusals.digits-length' : 'refusals.code-length', fault);
      case 'unknown-mark':
      case 'two-readings':
        return t(reader, 'refusals.unknown-reply', { text });
      default:
        return t(reader, `refusals.${fault.type}`, { ...fault, text });
    }
  };
}
