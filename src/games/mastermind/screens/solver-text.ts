import type { Look } from '../../../kit/look.js';
import { echoed } from '../../../kit/person.js';
import type { TableView } from '../../../kit/ruleset.js';
import {
  button,
  buttonGrid,
  buttonRows,
  card,
  type Form,
  type Parts,
  pressId,
  type Screen,
} from '../../../kit/screen.js';
import type { Reader } from '../../../kit/translator.js';
import { quoted } from '../../../kit/typed-input.js';
import { bold, cut, lines, small } from '../../../kit/words.js';
import { at, range } from '../../../util/lists.js';
import { MAX_TEXT, type TextSpan } from '../../../util/typed-text.js';
import { boardsFor } from '../engine/likely-boards.js';
import type { Notes } from '../engine/notes.js';
import { B, MEANINGS } from '../engine/reply-words.js';
import { colorsOf, ROWS } from '../engine/rules.js';
import type { Fault } from '../engine/typed-faults.js';
import { LONE_COUNT } from '../engine/typed-reply.js';
import { formatRows } from '../engine/typed-rows.js';
import { t } from '../messages/index.js';
import { analysisOf, markInQuestion } from '../table/solver.js';
import type { SolverView, Unread } from '../table/solver-schema.js';
import { explainOn } from './faults.js';
import { drawRows } from './grid.js';
import { asTyped, notationOf } from './notation.js';
import { colorNames } from './pegs.js';

// The solver's forms, and what it says of a text that it cannot take as it is.

export type SolverTableView = TableView<SolverView>;

/** More would not fit a phone, and a text with so many is better corrected. */
const READINGS_SHOWN = 3;
const ROWS_OF_A_READING = 3;

export function unreadPage(tableView: SolverTableView, look: Look, unread: Unread): Screen {
  const mark = markInQuestion(unread);
  const isRefused = 'fault' in unread && mark === undefined;
  return card(
    'waiting',
    'readings' in unread && readingQuestion(tableView, look, unread.readings),
    'fault' in unread && mark !== undefined && markQuestion(tableView, look, unread, mark),
    isRefused && refusal(look, unread),
    buttonRows(
      button(pressId(tableView, 'ask-edit'), t(look, 'typed.correct'), isRefused ? 'main' : 'plain'),
      tableView.view.analysis && button(pressId(tableView, 'drop'), t(look, 'buttons.cancel')),
    ),
  );
}

type Faulty = { text: string; fault: Fault; place: TextSpan };

function refusal(reader: Reader, { text, fault, place }: Faulty): string {
  const part = echoed(text.slice(place.start, place.end));
  return lines(
    bold(t(reader, 'solver.unread')),
    quoted(text, place),
    fault.type === 'peg-not-on-board'
      ? t(reader, 'refusals.not-in-set', { text: part, colors: fault.colors })
      : explainOn(undefined)(reader, fault, part),
    small(t(reader, 'solver.notation')),
  );
}

function markQuestion(tableView: SolverTableView, reader: Reader, { text, place }: Faulty, mark: string): Parts {
  const isLoneCount = mark === LONE_COUNT;
  const meanings = MEANINGS.filter((meaning) => meaning !== 'nothing' || !(isLoneCount || mark === B));
  // A letter may be one of several in a word. Any longer mark is shown as it was typed.
  const shown = echoed([...mark].length === 1 ? mark.toUpperCase() : text.slice(place.start, place.end));
  return [
    bold(isLoneCount ? t(reader, 'solver.loneCount') : t(reader, 'solver.question', { mark: shown })),
    quoted(text, place),
    t(reader, isLoneCount ? 'solver.loneCountHelp' : mark === B ? 'refusals.lone-b' : 'solver.markHelp'),
    buttonGrid(
      2,
      meanings.map((meaning) =>
        button(pressId(tableView, 'mark', meaning), t(reader, `solver.meaning.${meaning}`), 'main'),
      ),
    ),
  ];
}

/** Each reading is drawn from the first row in which they differ. */
function readingQuestion(tableView: SolverTableView, look: Look, all: readonly Notes[]): Parts {
  const readings = all.slice(0, READINGS_SHOWN);
  const differ = (row: number): boolean => new Set(readings.map(({ rows }) => JSON.stringify(rows[row]))).size > 1;
  const first = range(ROWS).find(differ) ?? 0;
  return [
    bold(t(look, readings.length > 1 ? 'solver.whichReading' : 'solver.thisReading')),
    readings.map((notes, index) => {
      const board = at(boardsFor(notes, tableView.view.given), 0);
      const typed = asTyped(look, board);
      const drawn = drawRows(typed, board, notes.rows);
      return [
        lines(...drawn.split('\n').slice(first, first + ROWS_OF_A_READING)),
        buttonRows(
          button(pressId(tableView, 'reading', index), t(look, 'solver.reading', { number: index + 1 }), 'main'),
        ),
      ];
    }),
  ];
}

/** The rows so far, written so that they are read as the same rows on the same board. */
export function writtenRows(reader: Reader, { analysis, named }: SolverView): string {
  return analysis ? formatRows(analysis.rows, analysis.board, { names: named ? colorNames(reader) : undefined }) : '';
}

export function rowsForm(tableView: SolverTableView, reader: Reader): Form {
  return {
    id: pressId(tableView, 'edit'),
    title: t(reader, 'solver.label'),
    label: t(reader, 'solver.rowsLabel'),
    description: t(reader, 'solver.rowsHelp', { rows: ROWS }),
    value: cut(tableView.view.unread?.text ?? writtenRows(reader, tableView.view), MAX_TEXT),
    lines: true,
    maxLength: MAX_TEXT,
  };
}

export function rowForm(tableView: SolverTableView, look: Look): Form {
  const { board, rows, suggestion } = analysisOf(tableView.view);
  const notation = notationOf(asTyped(look, board), board);
  const guess =
    suggestion?.guess ?? rows[0]?.guess ?? range(board.pegs).map((peg) => at(colorsOf(board), peg % board.colors));
  const example = formatRows([{ guess, black: 1, white: 1 }], {
    ...board,
    notation: notation === 'keys' ? 'counts' : notation,
  });
  return {
    id: pressId(tableView, 'row'),
    title: t(look, 'solver.label'),
    label: t(look, 'solver.rowLabel', { row: rows.length + 1 }),
    placeholder: t(look, 'code.example', { code: example }),
    maxLength: 400,
  };
}
