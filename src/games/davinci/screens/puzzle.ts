import type { GameScreens } from '../../../kit/game.js';
import type { Look } from '../../../kit/look.js';
import { isOpen, levelName, type PuzzleFrame, singleFrame, stepButtons } from '../../../kit/puzzles.js';
import type { TableView } from '../../../kit/ruleset.js';
import { button, buttonRows, type Controls, card, type Parts, pressId, type Screen } from '../../../kit/screen.js';
import type { Seat } from '../../../kit/seats.js';
import { nearestPage } from '../../../kit/table-screens.js';
import type { Reader } from '../../../kit/translator.js';
import { bold, joined, lines, type Size, series, small } from '../../../kit/words.js';
import { at, range } from '../../../util/lists.js';
import type { Explanation } from '../engine/deduction.js';
import type { BrokenRule } from '../engine/puzzle.js';
import type { Position } from '../engine/tiles.js';
import { t } from '../messages/index.js';
import type { PuzzleView } from '../table/puzzle.js';
import { stepLines } from './steps.js';
import { reasonWords } from './tile-page.js';
import {
  boldName,
  type Detail,
  letter,
  type NamedPosition,
  row,
  spotLabel,
  spotName,
  tileAt,
  tileName,
} from './tiles.js';

export type PuzzleTableView = TableView<PuzzleView>;

export const puzzleScreens: GameScreens<PuzzleView> = {
  board: panel,
  panel,
  label: ({ view }, reader) => t(reader, 'puzzle.title', { level: levelName(reader, view.level) }),
  detail: ({ view }, reader) => shownTiles(reader, view.position),
  leaveWarning: (_tableView, reader) => t(reader, 'puzzle.leaving'),
};

/** The first few tiles whose numbers are given. */
function shownTiles(reader: Reader, { rows }: Position): string {
  const names = rows.flat().flatMap(({ color, face }) => (face === undefined ? [] : tileName(reader, color, face)));
  return series(reader, names.slice(0, 4));
}

function panel(tableView: PuzzleTableView, look: Look): Screen {
  return framedPanel(tableView, look, singleFrame(tableView, look, puzzleScreens.label(tableView, look)));
}

export function framedPanel(tableView: PuzzleTableView, look: Look, frame: PuzzleFrame): Screen {
  const { answers, cursor, outcome, position } = tableView.view;
  const view = named(look, position, answers);
  if (!isOpen(tableView)) {
    const accent = outcome === 'solved' ? 'done' : 'quiet';
    return card(accent, table(look, view, frame.title), frame.outcome, frame.endControls);
  }
  const isFull = answers.every(({ number }) => number !== null);
  const broken = brokenLine(look, tableView.view);
  return card(
    'play',
    // The rule that was broken takes the room of the others.
    small(joined(' · ', frame.title, !broken && t(look, 'puzzle.task'))),
    rows(look, view, 'normal', (seat) => answerButtons(tableView, look, view, seat)),
    frame.status,
    broken ?? t(look, 'puzzle.which', { spot: spotName(look, view, at(answers, cursor)) }),
    // The buttons never move, so that quick taps land where they were meant.
    buttonRows(...range(12).map((number) => button(pressId(tableView, 'number', number), String(number)))),
    buttonRows(button(pressId(tableView, 'check'), t(look, 'puzzle.check'), isFull ? 'go' : 'plain'), ...frame.help),
  );
}

/** The table with some of its hidden tiles filled in. The opponents have the bots' names. */
function named(reader: Reader, position: Position, filled: PuzzleView['answers']): NamedPosition {
  const rows = position.rows.map((tiles, seat) =>
    tiles.map((tile, index) => {
      const number = filled.find((one) => one.seat === seat && one.position === index)?.number;
      return { ...tile, face: number ?? tile.face };
    }),
  );
  const seats = rows.map(
    (_, seat): Seat =>
      seat === 0
        ? { type: 'person', id: '', name: t(reader, 'solver.you') }
        : { type: 'bot', id: `bot${seat}`, level: 'normal' },
  );
  return { seats, game: { ...position, rows } };
}

/** The viewer's row comes last, since a phone shows the end of a message. Small pictures leave room for a name beside them. */
function rows(look: Look, view: NamedPosition, size: Size, under?: (seat: number) => Controls[]): Parts {
  const isInline = size === 'normal' && look.style === 'art';
  const namedRow = (seat: number, detail: Detail): string => {
    const [name, drawn] = [boldName(look, view, seat), row(look, at(view.game.rows, seat), size, detail)];
    const [tiles, ...below] = drawn.split('\n');
    return isInline ? lines(`${tiles} ${name}`, ...below) : lines(name, drawn);
  };
  const others = range(view.game.rows.length).slice(1);
  return [others.map((seat) => [namedRow(seat, 'misses'), under?.(seat)]), namedRow(0, 'tiles')];
}

function table(look: Look, view: NamedPosition, title: string): Parts {
  return [small(title), rows(look, view, 'medium')];
}

function answerButtons(tableView: PuzzleTableView, look: Look, view: NamedPosition, seat: number): Controls[] {
  const { answers, cursor } = tableView.view;
  const buttons = answers.map((answer, index) => {
    const tile = look.style === 'text' ? spotLabel(look, view, answer) : letter(answer.position);
    const label = t(look, 'puzzle.answer', { tile, number: answer.number ?? '?' });
    return answer.seat === seat && button(pressId(tableView, 'tile', index), label, index === cursor ? 'go' : 'main');
  });
  return buttonRows(...buttons);
}

/** Why the answers are wrong, if they have been checked. */
export function brokenLine(reader: Reader, { position, answers, broken }: PuzzleView): string | null {
  return broken && brokenWords(reader, named(reader, position, answers), broken);
}

function brokenWords(reader: Reader, view: NamedPosition, broken: BrokenRule): string {
  const { reason, face } = broken;
  const values = { spot: spotName(reader, view, broken), tile: tileName(reader, tileAt(view, broken).color, face) };
  if (reason.type !== 'twice' && reason.type !== 'order') {
    return t(reader, 'puzzle.wrong', { ...values, reason: reasonWords(reader, view, reason, 0) });
  }
  const { color, face: otherFace = 0 } = tileAt(view, reason.other);
  const how = reason.type === 'twice' ? 'twice' : reason.other.position < broken.position ? 'tooLow' : 'tooHigh';
  return t(reader, `puzzle.${how}`, {
    ...values,
    other: spotName(reader, view, reason.other),
    otherTile: tileName(reader, color, otherFace),
  });
}

/** One step of the deduction, from 1, under the table with the tiles that have been found so far. */
export function stepPage(tableView: PuzzleTableView, look: Look, { steps }: Explanation, asked: number): Screen {
  const number = nearestPage(asked, steps.length);
  const found = steps.slice(0, number).filter(({ left }) => left.length === 1);
  const view = named(
    look,
    tableView.view.position,
    found.map((step) => ({ ...step, number: at(step.left, 0) })),
  );
  return card(
    'hint',
    table(look, view, puzzleScreens.label(tableView, look)),
    bold(t(look, 'puzzle.step', { step: number, steps: steps.length })),
    stepLines(look, view, at(steps, number - 1)),
    stepButtons(tableView, look, number, steps.length),
  );
}
