import { type Look, withinLimit } from '../../../../kit/look.js';
import {
  button,
  buttonGrid,
  buttonRows,
  card,
  menu,
  type Parts,
  pressId,
  type Screen,
} from '../../../../kit/screen.js';
import { startButton } from '../../../../kit/table-screens.js';
import { bold, joined } from '../../../../kit/words.js';
import { at, range } from '../../../../util/lists.js';
import type { Note } from '../../engine/follow.js';
import { notesFrom, possibleNotes, seatsInPlay } from '../../engine/notes.js';
import type { Spot } from '../../engine/tiles.js';
import { t } from '../../messages/index.js';
import { letter, seatLabel, spotLabel, spotName, tileAt, tileName } from '../tiles.js';
import { type Asking, colorButtons, facePad, idOf, isPossible, tilePad, withValues } from './pads.js';
import { backButton, named, rowOf, type SolverTable, type SolverTableView, title, undoButton } from './rows.js';

const ON_PANEL = ['i-drew', 'they-drew', 'hit', 'miss', 'placed'] as const;

/** With more hidden tiles, a button for each would pass a message's 40 components. */
const MOST_TILE_BUTTONS = 20;
/** Labels such as “Before A” are too wide for more in a phone's row. */
const WORDS_PER_ROW = 3;

/** A button for each thing that can happen next. */
export function noteButtons(tableView: SolverTableView, look: Look): Parts {
  const { position } = tableView.view;
  if (position && seatsInPlay(position).length < 2)
    return [t(look, 'notes.over'), buttonRows(startButton('davinci', 'tile-solver', t(look, 'notes.newGame')))];
  const notes = possibleNotes(tableView.view);
  const offered = ON_PANEL.filter((type) => notesFrom(notes, [type]).length > 0);
  return buttonGrid(
    WORDS_PER_ROW,
    offered.map((type) => button(pressId(tableView, 'note', type), t(look, `notes.${type}`), 'main')),
  );
}

/** Asks for the next value of a note. Undefined if no possible note begins so. */
export function notePage(
  tableView: SolverTableView,
  look: Look,
  begun: readonly (string | number)[],
): Screen | undefined {
  const { position, drawer, penalty } = tableView.view;
  const notes = notesFrom(possibleNotes(tableView.view), begun);
  const [first] = notes;
  if (!position || !first || begun.length === 0) return undefined;
  const view = named(look, position, drawer);
  const asking: Asking = { tableView, action: 'note', begun: begun.slice(0, 1), notes };
  // A penalty stands in for the panel, so there is nothing to go back to.
  const isPanel = penalty && begun.length === 1;
  return withinLimit(look, (fitting) =>
    card(
      'play',
      title(look, position.jokers),
      question(fitting, view, asking, first),
      buttonRows(isPanel ? undoButton(tableView, look) : backButton(tableView, look)),
    ),
  );
}

/** Asks for the first value in which the notes differ. `note` is any of them. */
function question(look: Look, view: SolverTable, asking: Asking, note: Note): Parts {
  const isSettled = (values: number): boolean =>
    notesFrom(asking.notes, note.slice(0, values + 1)).length === asking.notes.length;
  const { jokers } = view.game;
  const drawer = view.drawer ?? 0;
  switch (note[0]) {
    case 'i-drew':
      return [rowOf(look, view, 0, 'normal', 'tiles'), t(look, 'notes.ask.i-drew'), tilePad(look, asking, { jokers })];
    case 'they-drew':
      return [
        t(look, 'notes.ask.they-drew'),
        underRows(look, view, asking, (seat, next) => colorButtons(look, next, seatLabel(look, view, seat))),
      ];
    case 'hit':
    case 'miss':
    case 'revealed':
      return isSettled(2)
        ? whichFace(look, view, asking, note[0], { seat: note[1], position: note[2] })
        : [t(look, `notes.ask.${note[0]}`), whichTile(look, view, asking)];
    case 'placed':
      return [
        rowOf(look, view, drawer, 'medium', 'letters'),
        t(look, 'notes.ask.placed'),
        placeButtons(look, view, asking),
      ];
    case 'laid-open': {
      const tile = tileName(look, view.game.aside?.color ?? 'black', note[1]);
      return [
        rowOf(look, view, drawer, 'medium', 'letters'),
        isSettled(1)
          ? [t(look, 'notes.ask.laidWhere', { tile }), placeButtons(look, view, withValues(asking, note[1]))]
          : [t(look, 'notes.ask.laidFace'), facePad(look, asking, jokers)],
      ];
    }
    default:
      return [];
  }
}

/** The rows of the seats that the note may be about, each with its controls. */
function underRows(
  look: Look,
  view: SolverTable,
  asking: Asking,
  controls: (seat: number, next: Asking) => Parts,
): Parts {
  return range(view.game.rows.length).map((seat) => {
    const next = withValues(asking, seat);
    return isPossible(next) && [rowOf(look, view, seat, 'normal', 'letters'), controls(seat, next)];
  });
}

function whichTile(look: Look, view: SolverTable, asking: Asking): Parts {
  const { seat: viewer, rows } = view.game;
  const asButtons = rows.flat().filter(({ open }) => !open).length <= MOST_TILE_BUTTONS;
  const label = (spot: Spot): string => {
    if (look.style !== 'text') return letter(spot.position);
    return spot.seat === viewer
      ? t(look, 'notes.ownTile', { letter: letter(spot.position) })
      : spotLabel(look, view, spot);
  };
  return underRows(look, view, asking, (seat, next) => {
    const options = range(at(rows, seat).length)
      .filter((position) => isPossible(withValues(next, position)))
      .map((position) => ({ label: label({ seat, position }), value: String(position) }));
    return asButtons
      ? buttonRows(...options.map((option) => button(idOf(withValues(next, option.value)), option.label)))
      : menu(idOf(next), seatLabel(look, view, seat), options);
  });
}

function whichFace(
  look: Look,
  view: SolverTable,
  asking: Asking,
  type: 'hit' | 'miss' | 'revealed',
  spot: Spot,
): Parts {
  const name =
    spot.seat === view.game.seat
      ? t(look, 'notes.ownTile', { letter: letter(spot.position) })
      : spotName(look, view, spot);
  return [
    rowOf(look, view, spot.seat, 'medium'),
    joined(' · ', bold(name), t(look, `tile.color.${tileAt(view, spot).color}`)),
    t(look, type === 'miss' ? 'notes.ask.missedFace' : 'notes.ask.face'),
    facePad(look, withValues(asking, spot.seat, spot.position), view.game.jokers),
  ];
}

function placeButtons(look: Look, { game, drawer = 0 }: SolverTable, asking: Asking): Parts {
  const { length } = at(game.rows, drawer);
  const buttons = range(length + 1).map((position) => {
    const next = withValues(asking, position);
    const label = t(look, position < length ? 'move.before' : 'move.after', {
      letter: letter(Math.min(position, length - 1)),
    });
    return isPossible(next) && button(idOf(next), label);
  });
  return buttonGrid(WORDS_PER_ROW, buttons);
}
