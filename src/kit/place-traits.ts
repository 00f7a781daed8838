import type { Place } from './ruleset.js';

// What a kind of place allows. Code asks for the trait that it needs, and never compares a place with `external`.

type Somewhere = { place: Place };

/** The bot can post and edit there at any time. Where it is no member, it needs the token of a recent press. */
export function hasChannelRoute({ place }: Somewhere): boolean {
  return place !== 'external';
}

/**
 * Moves can be timed there, and players reminded, since the bot can speak without a press.
 * Elsewhere only a simultaneous game has a limit, which the first press after it enforces.
 */
export function hasClocks(where: Somewhere): boolean {
  return hasChannelRoute(where);
}

/** Everybody there has the slash commands. Elsewhere only those do who have installed the application themselves. */
export function hasCommandsForAll(where: Somewhere): boolean {
  return hasChannelRoute(where);
}
