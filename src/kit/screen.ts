import { chunks } from '../util/lists.js';
import type { TableView } from './ruleset.js';
import { lines } from './words.js';

// What screens are made of. discord/render.ts turns these into messages.

export type Emoji = { id?: string; name: string };
export type Tone = 'plain' | 'main' | 'go' | 'danger';
export type ButtonContent = { label?: string; emoji?: Emoji };
export type Button = ButtonContent & { id: string; tone: Tone; disabled: boolean };
export type Option = { label: string; value: string; description?: string; emoji?: Emoji; default?: boolean };

export type Controls =
  { type: 'buttons'; buttons: Button[] } | { type: 'menu'; id: string; placeholder: string; options: Option[] };

/** Discord's own list of a server's text channels. The choice comes as the channel's id. */
export type ChannelMenu = { type: 'channel-menu'; id: string; placeholder: string; chosen?: string };

/** A string is markdown. Strings that follow each other are lines of one text. */
export type Block = string | Controls | ChannelMenu;

export type Accent = 'play' | 'waiting' | 'done' | 'quiet' | 'hint';

/** A whole message. With an accent its blocks are framed, and a notice stands above the frame. */
export type Screen = { accent?: Accent; blocks: Block[]; notice?: string };

/** A message that notifies. It is plain text, since a notification for blocks has no words. */
export type Ping = { text: string; controls: Controls[] };

/** A form with one input. */
export type Form = {
  id: string;
  title: string;
  label: string;
  description?: string;
  placeholder?: string;
  /** What the input holds at first. */
  value?: string;
  /** It takes several lines, and may be left empty. */
  lines?: boolean;
  maxLength: number;
};

/** Blocks, with anything false for those that do not apply. */
export type Parts = (Block | false | null | undefined | Parts)[];

export const OPTION_LIMIT = 25;

function blocksOf(parts: Parts): Block[] {
  return parts.flatMap((part) => (Array.isArray(part) ? blocksOf(part) : part || []));
}

export function card(accent: Accent, ...parts: Parts): Screen {
  return { accent, blocks: blocksOf(parts) };
}

export function line(...parts: Parts): Screen {
  return { blocks: blocksOf(parts) };
}

/**
 * Asks before something is lost. A channel keeps its foot in place, so `cancel` is the last row: that is where the finger
 * is, if the button that asks was the last row of its own card.
 */
export function confirmation(text: string, confirm: Button, cancel: Button): Screen {
  return card('waiting', text, buttonRows({ ...confirm, tone: 'danger' }), buttonRows(cancel));
}

export function withNotice(screen: Screen, notice: string | undefined): Screen {
  return notice ? { ...screen, notice: lines(notice, screen.notice) } : screen;
}

export function button(id: string, content: string | ButtonContent, tone: Tone = 'plain', disabled = false): Button {
  return { id, tone, disabled, ...(typeof content === 'string' ? { label: content } : content) };
}

type Buttons = (Button | false | null | undefined)[];

/** As few rows as hold the buttons, evenly filled. A false entry is a button that does not apply. */
export function buttonRows(...buttons: Buttons): Controls[] {
  return buttonGrid(5, buttons);
}

/** The same with up to `most` in a row, for buttons that are too wide for five on a phone. */
export function buttonGrid(most: number, buttons: Buttons): Controls[] {
  const shown = buttons.filter((one) => !!one);
  if (shown.length === 0) return [];
  const perRow = Math.ceil(shown.length / Math.ceil(shown.length / most));
  return chunks(shown, perRow).map((row) => ({ type: 'buttons', buttons: row }));
}

/** Nothing without options, since Discord refuses an empty menu. */
export function menu(id: string, placeholder: string, options: Option[]): Controls[] {
  return options.length > 0 ? [{ type: 'menu', id, placeholder, options }] : [];
}

export function customId(...parts: (string | number)[]): string {
  return parts.join(':');
}

export function parseCustomId(id: string): string[] {
  return id.split(':');
}

/** `game:table:step:action:arguments`. It holds nothing that the table's viewer may not know. */
export function pressId(
  tableView: Pick<TableView, 'game' | 'id' | 'step'>,
  action: string,
  ...args: (string | number)[]
): string {
  return customId(tableView.game, tableView.id, tableView.step, action, ...args);
}
