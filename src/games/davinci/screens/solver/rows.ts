import type { Look } from '../../../../kit/look.js';
import type { TableView } from '../../../../kit/ruleset.js';
import { type Button, button, pressId } from '../../../../kit/screen.js';
import type { Seat } from '../../../../kit/seats.js';
import type { Reader } from '../../../../kit/translator.js';
import { joined, lines, type Size, small } from '../../../../kit/words.js';
import { at } from '../../../../util/lists.js';
import { needsJokers } from '../../engine/follow.js';
import type { Position } from '../../engine/tiles.js';
import { t } from '../../messages/index.js';
import type { SolverView } from '../../table/solver.js';
import { rowSize } from '../table.js';
import { boldName, type Detail, type NamedPosition, row, tile } from '../tiles.js';

// The parts that the solver's screens share.

export type SolverTableView = TableView<SolverView>;

/** A table with a name for each row, and the seat of the drawn tile if that is known. */
export type SolverTable = NamedPosition & { drawer?: number };

export function named(reader: Reader, game: Position, drawer?: number): SolverTable {
  const name = (seat: number): string => {
    if (game.seat === null) return t(reader, 'solver.player', { number: seat + 1 });
    if (seat === game.seat) return t(reader, 'solver.you');
    return game.rows.length === 2 ? t(reader, 'solver.opponent') : t(reader, 'solver.opponentNumber', { number: seat });
  };
  const seats = game.rows.map((_, seat): Seat => ({ type: 'person', id: String(seat), name: name(seat) }));
  return { game, seats, drawer: game.aside?.face === undefined ? drawer : 0 };
}

export function title(reader: Reader, jokers: boolean | undefined): string {
  return small(t(reader, jokers ? 'solver.titleWithJokers' : 'solver.title'));
}

export function rowOf(look: Look, view: SolverTable, seat: number, most: Size, detail?: Detail): string {
  const { rows, aside } = view.game;
  const tiles = at(rows, seat);
  const drawn = aside && seat === view.drawer && t(look, 'table.drawn', { tile: tile(look, aside) });
  return lines(
    joined(' · ', boldName(look, view, seat), drawn),
    tiles.length > 0 && row(look, tiles, rowSize(rows, most), detail),
  );
}

/** A typed table may have a drawn tile without saying whose it is. */
export function unownedDraw(look: Look, { game: { aside }, drawer }: SolverTable): string | undefined {
  return aside && drawer === undefined ? t(look, 'solver.drawnByOpponent', { tile: tile(look, aside) }) : undefined;
}

export function backButton(tableView: SolverTableView, reader: Reader): Button {
  return button(pressId(tableView, 'hint'), t(reader, 'buttons.back'));
}

export function undoButton(tableView: SolverTableView, reader: Reader): Button | false {
  return tableView.view.canUndo && button(pressId(tableView, 'undo'), t(reader, 'solver.undo'));
}

/** A joker that shows leaves nothing to choose. */
export function jokersButton(tableView: SolverTableView, reader: Reader): Button | false {
  const { jokers, position } = tableView.view;
  const label = t(reader, jokers ? 'lobby.removeJokers' : 'lobby.addJokers');
  return !(position && needsJokers(position)) && button(pressId(tableView, 'jokers', Number(!jokers)), label);
}
