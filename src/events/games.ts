import type { EventGame } from '../kit/event-game.js';
import type { GameModule } from '../kit/game.js';

/** The games that can have an event, by the names of their modules. */
export type EventGames = Readonly<Record<string, EventGame>>;

export function eventGamesOf(games: readonly GameModule[]): EventGames {
  return Object.fromEntries(games.flatMap(({ name, event }) => (event ? [[name, event]] : [])));
}
