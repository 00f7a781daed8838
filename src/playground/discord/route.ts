import type { Gateway } from './gateway.js';
import type { Interactions } from './interactions.js';
import type { Messages } from './messages.js';
import type { World } from './world.js';

export interface Parts {
  world: World;
  gateway: Gateway;
  messages: Messages;
  interactions: Interactions;
}

interface RouteRequest {
  /** The path's parameters, in order. */
  params: string[];
  query: string;
  body: unknown;
}

export interface Route {
  /** Such as `POST /channels/:channel/messages`. */
  name: string;
  pattern: RegExp;
  /** Returns the response's body, or nothing for a 204. */
  handle(request: RouteRequest): object | undefined;
}

export function route(name: string, handle: Route['handle']): Route {
  return { name, pattern: new RegExp(`^${name.replaceAll(/:\w+/g, '([^/]+)')}$`), handle };
}
