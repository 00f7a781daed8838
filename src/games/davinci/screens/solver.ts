import type { GameScreens } from '../../../kit/game.js';
import { type Look, withinLimit } from '../../../kit/look.js';
import type { Seen } from '../../../kit/ruleset.js';
import {
  type Button,
  button,
  buttonRows,
  card,
  customId,
  type Form,
  menu,
  type Parts,
  pressId,
  type Screen,
} from '../../../kit/screen.js';
import type { Reader } from '../../../kit/translator.js';
import { attempt, causeOf, quoted } from '../../../kit/typed-input.js';
import { bold, cut, joined, lines, listed, type Size, small } from '../../../kit/words.js';
import { at, range } from '../../../util/lists.js';
import { InputError, MAX_TEXT } from '../../../util/typed-text.js';
import type { PossibleCodes } from '../engine/hints.js';
import { impossibleRows, tileOdds } from '../engine/odds.js';
import { isSameSpot, type Position, type Spot } from '../engine/tiles.js';
import type { Fault } from '../engine/typed-table.js';
import { refuse, t } from '../messages/index.js';
import type { Seat } from '../table/schema.js';
import { read, type SolverView } from '../table/solver.js';
import { codeLines, exposureLines, hintLines, markLegend } from './hints.js';
import { certainLine, gist, markEmoji, targetsIn } from './marks.js';
import { rowSize, tileButtons } from './table.js';
import { oddsChart, tileHeading, whyLines } from './tile-page.js';
import { boldName, type Detail, type NamedPosition, row, seatLabel, spotLabel, tile } from './tiles.js';
import { explainFault } from './typed-guess.js';

export type SeenSolver = Seen<SolverView>;

/** With more hidden tiles, a button for each would pass a message's 40 components. */
const MOST_TILE_BUTTONS = 15;

export const solverScreens: GameScreens<SolverView> = {
  board: panel,
  panel,
  label: (_seen, reader) => t(reader, 'solver.label'),
  leaveWarning: () => '',
};

function panel(seen: SeenSolver, look: Look): Screen {
  const { position, unread } = seen.view;
  if (unread !== null || !position) return unreadPage(seen, look, unread ?? '');
  const view = named(look, position);
  const { aside } = position;
  const { worlds } = tileOdds(position);
  const targets = worlds === 0 ? [] : targetsIn(position);
  const opponents = range(position.rows.length).slice(1);
  const asButtons = targets.length <= MOST_TILE_BUTTONS;
  const tiles = targets.map((target) => ({
    label: spotLabel(look, view, target),
    description: gist(look, target),
    emoji: markEmoji(look, target.mark),
    value: customId(target.seat, target.position),
  }));
  const codes = [...new Set(targets.map(({ seat }) => seat))].map((seat) => ({
    label: seatLabel(look, view, seat),
    value: String(seat),
  }));
  return withinLimit(look, (fitting) =>
    card(
      worlds === 0 ? 'waiting' : 'hint',
      small(t(look, position.jokers ? 'solver.titleWithJokers' : 'solver.title')),
      rowOf(fitting, view, 0, 'normal'),
      opponents.map((seat) => [
        rowOf(fitting, view, seat, 'normal'),
        hintLines(fitting, targets, seat, 2),
        asButtons && tileButtons({ ...seen, view }, fitting, targets, seat),
      ]),
      aside && aside.face === undefined && t(look, 'solver.drawnByOpponent', { tile: tile(fitting, aside) }),
      worlds === 0 ? contradiction(look, view) : t(look, 'solver.worlds', { count: worlds }),
      certainLine(fitting, view, targets),
      targets.length > 0 && markLegend(fitting),
      position.jokers && worlds > 0 && small(t(look, 'solver.jokerModel')),
      !asButtons && menu(pressId(seen, 'tile'), t(look, 'solver.tileMenu'), tiles),
      menu(pressId(seen, 'codes'), t(look, 'hints.codesMenu'), codes),
      buttonRows(button(pressId(seen, 'ask-edit'), t(look, 'solver.edit'), 'main'), jokersButton(seen, look, position)),
      buttonRows(worlds > 0 && button(pressId(seen, 'exposure'), t(look, 'hints.exposureButton'))),
    ),
  );
}

function named(reader: Reader, game: Position): NamedPosition {
  const name = (seat: number): string =>
    t(reader, seat === 0 ? 'solver.you' : game.rows.length === 2 ? 'solver.opponent' : 'solver.opponentNumber', {
      number: seat,
    });
  return { game, seats: game.rows.map((_, seat): Seat => ({ type: 'person', id: String(seat), name: name(seat) })) };
}

function rowOf(look: Look, view: NamedPosition, seat: number, most: Size, detail?: Detail): string {
  const { rows, aside } = view.game;
  const drawn = seat === 0 && aside?.face !== undefined && t(look, 'table.drawn', { tile: tile(look, aside) });
  return lines(
    joined(' · ', boldName(look, view, seat), drawn),
    row(look, at(rows, seat), rowSize(rows, most), detail),
  );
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

/** A joker that shows leaves nothing to choose. */
function jokersButton(seen: SeenSolver, reader: Reader, { jokers, rows, aside }: Position): Button | false {
  const shows = [...rows.flat(), aside].some((one) => one?.face === 'joker' || one?.misses.includes('joker'));
  const label = t(reader, jokers ? 'lobby.removeJokers' : 'lobby.addJokers');
  return !shows && button(pressId(seen, 'jokers', Number(!jokers)), label);
}

function unreadPage(seen: SeenSolver, look: Look, text: string): Screen {
  const { jokers, position } = seen.view;
  const error = text === '' ? undefined : attempt<Position, Fault>(() => read(text, jokers));
  const isUnread = error instanceof InputError;
  return card(
    'waiting',
    bold(t(look, isUnread ? 'solver.unread' : 'solver.title')),
    isUnread && lines(quoted(text, error.place), causeOf(look, text, error, explainFault)),
    t(look, 'solver.notation').split('\n').map(small),
    buttonRows(
      button(pressId(seen, 'ask-edit'), t(look, isUnread ? 'typed.correct' : 'solver.type'), 'main'),
      isUnread && error.fault.type === 'jokers-off' && button(pressId(seen, 'jokers', 1), t(look, 'lobby.addJokers')),
      position && button(pressId(seen, 'drop'), t(look, 'buttons.cancel')),
    ),
  );
}

export function tableForm(seen: SeenSolver, reader: Reader): Form {
  const { table, unread } = seen.view;
  return {
    id: pressId(seen, 'edit'),
    title: t(reader, 'solver.label'),
    label: t(reader, 'solver.formLabel'),
    description: t(reader, 'solver.formHelp'),
    placeholder: t(reader, 'solver.example'),
    value: cut(unread ?? table?.replaceAll(' / ', '\n') ?? '', MAX_TEXT),
    lines: true,
    maxLength: MAX_TEXT,
  };
}

/** A page about one row, under that row and the viewer's. */
function pageOf(seen: SeenSolver, look: Look, view: NamedPosition, seat: number, ...parts: Parts): Screen {
  return card(
    'hint',
    small(t(look, 'solver.title')),
    [...new Set([0, seat])].map((one) => rowOf(look, view, one, 'medium', one === seat ? 'misses' : 'tiles')),
    parts,
    buttonRows(button(pressId(seen, 'panel'), t(look, 'buttons.back'))),
  );
}

export function solverTilePage(seen: SeenSolver, look: Look, position: Position, spot: Spot): Screen {
  const view = named(look, position);
  const target = targetsIn(position).find((one) => isSameSpot(one, spot)) ?? refuse('outdated');
  return withinLimit(look, (fitting) =>
    pageOf(
      seen,
      fitting,
      view,
      spot.seat,
      tileHeading(fitting, view, target),
      oddsChart(fitting, target.odds ?? []),
      whyLines(fitting, view, target),
    ),
  );
}

export function solverCodesPage(
  seen: SeenSolver,
  look: Look,
  position: Position,
  seat: number,
  codes: PossibleCodes,
): Screen {
  const view = named(look, position);
  return withinLimit(look, (fitting) => pageOf(seen, fitting, view, seat, codeLines(fitting, view, seat, codes)));
}

export function solverExposurePage(seen: SeenSolver, look: Look, position: Position): Screen {
  const view = named(look, position);
  return pageOf(seen, look, view, 0, exposureLines(look, view));
}
