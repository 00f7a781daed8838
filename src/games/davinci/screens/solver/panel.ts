import type { GameScreens } from '../../../../kit/game.js';
import { type Look, withinLimit } from '../../../../kit/look.js';
import { button, buttonRows, type Controls, card, menu, pressId, type Screen } from '../../../../kit/screen.js';
import type { Reader } from '../../../../kit/translator.js';
import { lines, listed, small } from '../../../../kit/words.js';
import { at, range } from '../../../../util/lists.js';
import { impossibleRows, type TileOdds, tileOdds } from '../../engine/odds.js';
import type { Position } from '../../engine/tiles.js';
import { t } from '../../messages/index.js';
import type { SolverView } from '../../table/solver.js';
import { hintLines } from '../hints.js';
import { certainLine, gist, markEmoji, markLegend, type Target, targetsIn } from '../marks.js';
import { tileButtons } from '../table.js';
import { boldName, type NamedPosition, seatLabel, spotLabel } from '../tiles.js';
import { dealPage, startPage } from './deal.js';
import { noteButtons, notePage } from './notes.js';
import {
  backButton,
  jokersButton,
  named,
  rowOf,
  type SolverTable,
  type SolverTableView,
  title,
  undoButton,
  unownedDraw,
} from './rows.js';
import { unreadPage } from './typing.js';

/** No game hides more, since a drawn tile stays hidden only after a hit. A typed table can. */
const MOST_HIDDEN_IN_PLAY = 12;

export const solverScreens: GameScreens<SolverView> = {
  board: panel,
  panel,
  label: (_tableView, reader) => t(reader, 'solver.label'),
  leaveWarning: () => '',
};

/** Each place of the two jokers takes a count of its own, and on such a table those would hold up other members. */
export function isSlowToCount({ jokers, rows }: Position): boolean {
  return jokers && rows.flat().filter(({ face }) => face === undefined).length > MOST_HIDDEN_IN_PLAY;
}

function panel(tableView: SolverTableView, look: Look): Screen {
  const { position, dealing, penalty, unread } = tableView.view;
  if (unread) return unreadPage(tableView, look, unread);
  if (!position) return startPage(tableView, look);
  if (dealing !== undefined) return dealPage(tableView, look, position, dealing);
  return (
    (penalty && notePage(tableView, look, [penalty.note])) ??
    (isSlowToCount(position)
      ? uncounted(tableView, look, position)
      : oddsPanel(tableView, look, position, tileOdds(position)))
  );
}

function uncounted(tableView: SolverTableView, look: Look, position: Position): Screen {
  const controls = buttonRows(
    button(pressId(tableView, 'hint'), t(look, 'hints.odds'), 'main'),
    button(pressId(tableView, 'ask-edit'), t(look, 'solver.edit')),
  );
  return rowsPage(look, named(look, position, tableView.view.drawer), controls);
}

function rowsPage(look: Look, view: SolverTable, controls: Controls[]): Screen {
  const { jokers, rows } = view.game;
  return withinLimit(look, (fitting) =>
    card(
      'hint',
      title(look, jokers),
      rows.map((_, seat) => rowOf(fitting, view, seat, 'normal')),
      controls,
    ),
  );
}

export function oddsPanel(tableView: SolverTableView, look: Look, position: Position, odds: TileOdds): Screen {
  const view = named(look, position, tableView.view.drawer);
  const { worlds } = odds;
  const targets = worlds === 0 ? [] : targetsIn(position, odds);
  const isSolved = worlds === 1 && targets.length > 0;
  const explain = isSolved && button(pressId(tableView, 'explain', 1), t(look, 'puzzle.explain'), 'go');
  return withinLimit(look, (fitting) =>
    card(
      worlds === 0 ? 'waiting' : 'hint',
      title(look, position.jokers),
      range(position.rows.length).map((seat) => [
        rowOf(fitting, view, seat, 'normal'),
        hintLines(fitting, targets, seat, 2),
        targets.length <= MOST_HIDDEN_IN_PLAY
          ? tileButtons({ ...tableView, view }, fitting, targets, seat)
          : tileMenu(tableView, look, view, targets, seat),
      ]),
      unownedDraw(fitting, view),
      worlds === 0 ? contradiction(look, view) : targets.length > 0 && t(look, 'solver.worlds', { count: worlds }),
      certainLine(fitting, view, targets),
      markLegend(fitting, targets),
      position.orderUnknown && worlds > 0 && small(t(look, 'solver.jokerModel')),
      noteButtons(tableView, look),
      tableView.view.isTapped && worlds > 0
        ? buttonRows(undoButton(tableView, look), explain, button(pressId(tableView, 'more'), t(look, 'solver.more')))
        : [
            buttonRows(undoButton(tableView, look), explain),
            worlds > 0 ? tools(tableView, look, view) : editButtons(tableView, look),
          ],
    ),
  );
}

/** What a game that is followed by taps seldom needs stands apart, so that its rows and buttons fit a phone's screen. */
export function morePage(tableView: SolverTableView, look: Look, position: Position): Screen {
  const view = named(look, position, tableView.view.drawer);
  return rowsPage(look, view, [...tools(tableView, look, view), ...buttonRows(backButton(tableView, look))]);
}

function editButtons(tableView: SolverTableView, reader: Reader): Controls[] {
  return buttonRows(button(pressId(tableView, 'ask-edit'), t(reader, 'solver.edit')), jokersButton(tableView, reader));
}

function tools(tableView: SolverTableView, reader: Reader, view: NamedPosition): Controls[] {
  const { seat: viewer, rows } = view.game;
  const codes = range(rows.length)
    .filter((seat) => at(rows, seat).some(({ face }) => face === undefined))
    .map((seat) => ({ label: seatLabel(reader, view, seat), value: String(seat) }));
  return [
    ...editButtons(tableView, reader),
    ...buttonRows(viewer !== null && button(pressId(tableView, 'exposure'), t(reader, 'hints.exposureButton'))),
    ...menu(pressId(tableView, 'codes'), t(reader, 'hints.codesMenu'), codes),
  ];
}

/** Where a button for each hidden tile would pass a message's 40 components. */
function tileMenu(
  tableView: SolverTableView,
  look: Look,
  view: NamedPosition,
  targets: readonly Target[],
  seat: number,
): Controls[] {
  const options = targets
    .filter((target) => target.seat === seat)
    .map((target) => ({
      label: spotLabel(look, view, target),
      description: gist(look, target),
      emoji: markEmoji(look, target.mark),
      value: String(target.position),
    }));
  return menu(pressId(tableView, 'tile', seat), t(look, 'solver.tileMenu'), options);
}

function contradiction(reader: Reader, view: NamedPosition): string {
  const names = impossibleRows(view.game).map((seat) => boldName(reader, view, seat));
  return lines(
    t(reader, 'solver.noWorld'),
    names.length > 0
      ? t(reader, 'solver.impossibleRows', { names: listed(reader, names), count: names.length })
      : t(reader, 'solver.rowsClash'),
  );
}
