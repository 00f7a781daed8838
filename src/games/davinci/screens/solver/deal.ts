import type { Look } from '../../../../kit/look.js';
import { button, buttonRows, card, menu, pressId, type Screen } from '../../../../kit/screen.js';
import { small } from '../../../../kit/words.js';
import { at, range } from '../../../../util/lists.js';
import { handSize } from '../../engine/deal.js';
import { possibleNotes } from '../../engine/notes.js';
import type { Position } from '../../engine/tiles.js';
import { t } from '../../messages/index.js';
import { seatLabel } from '../tiles.js';
import { type Asking, colorButtons, tilePad } from './pads.js';
import { jokersButton, named, rowOf, type SolverTableView, title, undoButton } from './rows.js';

const TABLE_SIZES = [2, 3, 4];

/** The empty solver. */
export function startPage(tableView: SolverTableView, look: Look): Screen {
  const players = (number: number): string => t(look, 'notes.players', { number });
  return card(
    'hint',
    title(look, tableView.view.jokers),
    t(look, 'notes.start'),
    buttonRows(...TABLE_SIZES.map((size) => button(pressId(tableView, 'note', 'play', size), String(size), 'main'))),
    menu(
      pressId(tableView, 'note', 'watch'),
      t(look, 'notes.watch'),
      TABLE_SIZES.map((size) => ({ label: players(size), value: String(size) })),
    ),
    small(t(look, 'solver.orType')),
    t(look, 'solver.notation').split('\n').map(small),
    buttonRows(jokersButton(tableView, look), button(pressId(tableView, 'ask-edit'), t(look, 'solver.type'))),
  );
}

/** Asks for the next tile of the deal. */
export function dealPage(tableView: SolverTableView, look: Look, position: Position, seat: number): Screen {
  const view = named(look, position);
  const isOwn = seat === position.seat;
  const begun = isOwn ? ['dealt-me'] : ['dealt-them', seat];
  const asking: Asking = { tableView, action: 'deal', begun, notes: possibleNotes(tableView.view) };
  const progress = { number: at(position.rows, seat).length + 1, total: handSize(position.rows.length) };
  return card(
    'play',
    title(look, position.jokers),
    range(seat + 1).map((one) => rowOf(look, view, one, 'normal', 'tiles')),
    isOwn
      ? [t(look, 'notes.dealtMe', progress), tilePad(look, asking, { jokers: false })]
      : [t(look, 'notes.dealtThem', progress), colorButtons(look, asking, seatLabel(look, view, seat))],
    buttonRows(undoButton(tableView, look)),
  );
}
