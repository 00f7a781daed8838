import { type Answers, showNewBoard } from './answers.js';
import type { ActionContext } from './contexts.js';
import type { TableType } from './game.js';
import { type Button, button, buttonRows, type Controls, card, customId, type Screen } from './screen.js';
import { startButton } from './table-screens.js';
import { common, type Reader } from './translator.js';

// What the first games of all games share. A first game is a private table that teaches by play, and counts for nothing.

/** Starts it. The game lists `first-game` among its `starts`. */
export function firstGameButton(reader: Reader, game: string): Button {
  return startButton(game, 'first-game', common(reader, 'firstGame.start'));
}

/** A member who has one in play, and has dismissed its message, gets that one back. */
export async function openFirstGame<State, View>(
  context: ActionContext,
  type: TableType<State, View>,
  state: State,
): Promise<Answers> {
  const [inPlay] = context.playingAt(type);
  const table = inPlay ? context.at(type, inPlay.id) : await context.open(type, { state, private: true });
  return table ? showNewBoard(table) : [];
}

/** What to play next: the game's own suggestion, or anything that `/help` offers. */
export function nextGameButtons(reader: Reader, suggested: Button): Controls[] {
  return [...buttonRows(suggested), ...buttonRows(button(customId('help'), common(reader, 'firstGame.more')))];
}

/** For one that was left, or has expired. Nobody has lost it. */
export function stoppedFirstGame(reader: Reader, game: string): Screen {
  return card('quiet', common(reader, 'firstGame.stopped'), nextGameButtons(reader, firstGameButton(reader, game)));
}
