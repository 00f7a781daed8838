import { isDeepStrictEqual } from 'node:util';
import { type Look, withinLimit } from '../../../../kit/look.js';
import { echoed } from '../../../../kit/person.js';
import { button, buttonRows, card, type Form, pressId, type Screen } from '../../../../kit/screen.js';
import type { Reader } from '../../../../kit/translator.js';
import { quoted } from '../../../../kit/typed-input.js';
import { bold, cut, lines, small } from '../../../../kit/words.js';
import { sum } from '../../../../util/lists.js';
import { MAX_TEXT } from '../../../../util/typed-text.js';
import { facesOf, type Position } from '../../engine/tiles.js';
import { formatPosition } from '../../engine/typed-table.js';
import { t } from '../../messages/index.js';
import type { Solver } from '../../table/solver-schema.js';
import { explainFault } from '../typed-guess.js';
import { named, rowOf, type SolverTableView, unownedDraw } from './rows.js';

type Unread = NonNullable<Solver['unread']>;

/** More readings, or longer ones, are not compared at a glance. The text is then refused. */
const MOST_READINGS = 4;
const MOST_READING_TEXT = 2500;

/** A question where the text has readings to choose from, and otherwise its fault. */
export function unreadPage(tableView: SolverTableView, look: Look, unread: Unread): Screen {
  const { fault } = unread;
  const readings = fault.type === 'ambiguous' ? fault.readings : [];
  const shortest: Look = look.style === 'art' ? { ...look, style: 'unicode' } : look;
  const length = sum(readings.map((reading) => readingRows(shortest, reading, readings).length));
  return readings.length > 0 && readings.length <= MOST_READINGS && length <= MOST_READING_TEXT
    ? withinLimit(look, (fitting) => question(tableView, fitting, unread, readings))
    : refusal(tableView, look, unread);
}

function question(
  tableView: SolverTableView,
  look: Look,
  { text, place }: Unread,
  readings: readonly Position[],
): Screen {
  const isOne = readings.length === 1;
  const label = (index: number): string =>
    isOne ? t(look, 'solver.yes') : t(look, 'solver.reading', { number: index + 1 });
  return card(
    'waiting',
    bold(t(look, isOne ? 'solver.confirm' : 'solver.which')),
    quoted(text, place),
    readings.map((reading, index) => [
      readingRows(look, reading, readings),
      buttonRows(button(pressId(tableView, 'reading', index), label(index), 'main')),
    ]),
    buttonRows(
      button(pressId(tableView, 'ask-edit'), t(look, 'typed.correct')),
      button(pressId(tableView, 'drop'), t(look, 'buttons.cancel')),
    ),
  );
}

/** The rows in which a reading differs from another, or all of them if it is the only one. */
function readingRows(look: Look, reading: Position, all: readonly Position[]): string {
  const view = named(look, reading);
  const partOf = ({ seat: viewer, rows, aside }: Position, seat: number): unknown => [
    viewer,
    rows[seat]?.map(({ since: _, ...tile }) => tile),
    seat === 0 && aside,
  ];
  const isShown = (seat: number): boolean =>
    all.length === 1 || all.some((other) => !isDeepStrictEqual(partOf(other, seat), partOf(reading, seat)));
  return lines(
    ...reading.rows.map((_, seat) => isShown(seat) && rowOf(look, view, seat, 'normal')),
    unownedDraw(look, view),
  );
}

function refusal(tableView: SolverTableView, look: Look, { text, place, fault }: Unread): Screen {
  const lacksJokers =
    fault.type === 'jokers-off' || (fault.type === 'too-many-of-color' && fault.most < facesOf(true).length);
  return card(
    'waiting',
    bold(t(look, 'solver.unread')),
    lines(quoted(text, place), explainFault(look, fault, echoed(text.slice(place.start, place.end)))),
    t(look, 'solver.notation').split('\n').map(small),
    buttonRows(
      button(pressId(tableView, 'ask-edit'), t(look, 'typed.correct'), 'main'),
      lacksJokers && button(pressId(tableView, 'jokers', 1), t(look, 'lobby.addJokers')),
      button(pressId(tableView, 'drop'), t(look, 'buttons.cancel')),
    ),
  );
}

export function tableForm(tableView: SolverTableView, reader: Reader): Form {
  const { position, dealing, unread } = tableView.view;
  const table = position && dealing === undefined ? formatPosition(position).replaceAll(' / ', '\n') : '';
  return {
    id: pressId(tableView, 'edit'),
    title: t(reader, 'solver.label'),
    label: t(reader, 'solver.formLabel'),
    description: t(reader, 'solver.formHelp'),
    placeholder: t(reader, 'solver.example'),
    value: cut(unread?.text ?? table, MAX_TEXT),
    lines: true,
    maxLength: MAX_TEXT,
  };
}
