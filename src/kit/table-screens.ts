import { CLOCKS } from './game.js';
import type { TableView } from './ruleset.js';
import { type Button, button, buttonRows, customId, type Option, pressId, type Screen } from './screen.js';
import { common, type Reader } from './translator.js';
import { clockName, relativeTime } from './words.js';

// Parts that the screens of any game can use.

export function closedLine(reader: Reader, { closed }: TableView): string | null {
  return closed && common(reader, `table.${closed}`);
}

export function deadlineLine(reader: Reader, { deadline }: TableView): string | null {
  return deadline === null ? null : common(reader, 'clock.runsOut', { when: relativeTime(deadline) });
}

/** Leads a member who has no slash commands to what they offer. It shares the last row of buttons if that has room. */
export function withMenuButton(screen: Screen, tableView: TableView, reader: Reader): Screen {
  const { blocks } = screen;
  const menu = button(pressId(tableView, 'menu'), common(reader, 'menu.open'));
  const index = blocks.findLastIndex((block) => typeof block !== 'string' && block.type === 'buttons');
  const row = blocks[index];
  const hasRoom = typeof row === 'object' && row.type === 'buttons' && row.buttons.length < 4;
  return {
    ...screen,
    blocks: hasRoom
      ? blocks.with(index, { ...row, buttons: [...row.buttons, menu] })
      : [...blocks, ...buttonRows(menu)],
  };
}

/** Runs one of a game's `starts`. */
export function startButton(game: string, start: string, label: string): Button {
  return button(customId('start', game, start), label, 'go');
}

export function clockOptions(reader: Reader, chosen: number | null): Option[] {
  return CLOCKS.map((clock) => ({
    label: clockName(reader, clock),
    value: String(clock ?? 0),
    default: clock === chosen,
  }));
}

/** The page, from 1, that is nearest to the one asked for. */
export function nearestPage(asked: number, pages: number): number {
  return Math.max(1, Math.min(asked, pages));
}

/** Previous and Next for pages numbered from 1, or nothing if there is one page. */
export function pageButtons(reader: Reader, page: number, pages: number, idOf: (page: number) => string): Button[] {
  if (pages < 2) return [];
  return [
    button(idOf(page - 1), common(reader, 'buttons.previous'), 'main', page === 1),
    button(idOf(page + 1), common(reader, 'buttons.next'), 'main', page === pages),
  ];
}
