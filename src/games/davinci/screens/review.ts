import type { Look } from '../../../kit/look.js';
import {
  type Button,
  button,
  buttonRows,
  type Controls,
  card,
  menu,
  pressId,
  type Screen,
} from '../../../kit/screen.js';
import { nearestPage, pageButtons } from '../../../kit/table-screens.js';
import type { Reader, Values } from '../../../kit/translator.js';
import { bold, heading, lines, percent, small } from '../../../kit/words.js';
import { at, chunks, range } from '../../../util/lists.js';
import { type PlayerReview, type ReplayTurn, type ReviewedTile, replay } from '../engine/review.js';
import { refuse, t } from '../messages/index.js';
import { story } from './story.js';
import { rowSize, rowsInPairs } from './table.js';
import { reasonWords } from './tile-page.js';
import { boldName, type GameTableView, row, seatLabel, spotName, tileName } from './tiles.js';

/** An entry with its reason takes two or three lines of a phone's screen. */
const ENTRIES_PER_PAGE = 8;
/** What is left for the story of a turn, in characters, once the rows are drawn. */
const REPLAY_ROOM = 3200;

/** A player's hits and misses. Pages count from 1. */
export function reviewPage(
  tableView: GameTableView,
  reader: Reader,
  seat: number,
  review: PlayerReview,
  page = 1,
): Screen {
  const { view } = tableView;
  const { guesses, hits, passedOver, impossible, luckiest } = review;
  const named = (tile: ReviewedTile): Values => ({
    turn: tile.turn,
    spot: spotName(reader, view, tile),
    tile: tileName(reader, tile.color, tile.face),
  });
  const sections = {
    passedOver: passedOver.map((tile) => t(reader, 'review.entry', named(tile))),
    impossible: impossible.map((tile) =>
      t(reader, 'review.entryWithReason', { ...named(tile), reason: reasonWords(reader, view, tile.reason, seat) }),
    ),
    luckiest: luckiest
      ? [t(reader, 'review.entryWithChance', { ...named(luckiest), chance: percent(reader, luckiest.probability) })]
      : [],
  };
  const entries = (['passedOver', 'impossible', 'luckiest'] as const).flatMap((section) =>
    (sections[section].length > 0 ? sections[section].map((entry) => `• ${entry}`) : [t(reader, 'review.none')]).map(
      (text) => ({ section, text }),
    ),
  );
  const pages = chunks(entries, ENTRIES_PER_PAGE);
  const number = nearestPage(page, pages.length);
  return card(
    'hint',
    heading(
      pages.length > 1
        ? t(reader, 'review.pagedTitle', { page: number, pages: pages.length })
        : t(reader, 'review.title'),
    ),
    t(reader, 'review.hits', { name: boldName(reader, view, seat), hits, count: guesses }),
    at(pages, number - 1).map(({ section, text }, index, all) => [
      all[index - 1]?.section !== section && `\n${bold(t(reader, `review.${section}`))}`,
      small(text),
    ]),
    buttonRows(...pageButtons(reader, number, pages.length, (other) => pressId(tableView, 'guesses', seat, other))),
    playerMenu(tableView, reader, seat, 'guesses'),
    buttonRows(replayButton(tableView, reader), button(pressId(tableView, 'review', seat), t(reader, 'buttons.back'))),
  );
}

/** Shows the page of `action` for another seat. */
export function playerMenu(
  tableView: GameTableView,
  reader: Reader,
  seat: number,
  action: 'review' | 'guesses',
): Controls[] {
  const players = range(tableView.view.seats.length).map((one) => ({
    label: seatLabel(reader, tableView.view, one),
    value: String(one),
    default: one === seat,
  }));
  return menu(pressId(tableView, action), t(reader, 'review.player'), players);
}

export function replayButton(tableView: GameTableView, reader: Reader): Button {
  return button(pressId(tableView, 'replay', 1), t(reader, 'review.replay'));
}

export function replayPage(tableView: GameTableView, look: Look, turn: number): Screen {
  const { view } = tableView;
  const turns = replay(view.finished ?? refuse('not-finished'));
  const number = nearestPage(turn, turns.length);
  const { events, rows } = at(turns, number - 1);
  const nameOf = (seat: number): string => boldName(look, view, seat);
  // At full size, more than two rows would not share a phone's screen with the buttons that turn the page.
  const isCrowded = rows.length > 2;
  const size = rowSize(rows, isCrowded ? 'normal' : 'medium');
  const table = view.pairs
    ? rowsInPairs(look, { rows, sides: view.game.sides }, nameOf)
    : lines(...rows.map((tiles, seat) => lines(nameOf(seat), row(look, tiles, size))));
  const told = story(look, view, events);
  // All moves has the start of a turn that is too long for this page.
  while (lines(table, ...told).length > REPLAY_ROOM) told.shift();
  return card(
    'hint',
    heading(t(look, 'review.replayTitle', { turn: number, turns: turns.length })),
    table,
    isCrowded ? told.map(small) : told,
    number === 1 && small(t(look, 'review.replayNote')),
    turns.length > 1 && turnMenu(tableView, look, turns),
    buttonRows(
      ...pageButtons(look, number, turns.length, (other) => pressId(tableView, 'replay', other)),
      button(pressId(tableView, 'review'), t(look, 'buttons.review')),
    ),
  );
}

/** Each turn opens a tile, so no game has more than the 25 that a menu holds. */
function turnMenu(tableView: GameTableView, reader: Reader, turns: readonly ReplayTurn[]): Controls[] {
  const options = turns.map(({ turn, seat }) => ({
    label: t(reader, 'review.turn', { turn, name: seatLabel(reader, tableView.view, seat) }),
    value: String(turn),
  }));
  return menu(pressId(tableView, 'replay'), t(reader, 'review.turnMenu'), options);
}
