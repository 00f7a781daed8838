import type { IncomingMessage } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { applicationRoutes } from './application-routes.js';
import { channelRoutes } from './channel-routes.js';
import { ApiError } from './errors.js';
import type { Faults } from './faults.js';
import { interactionRoutes } from './interaction-routes.js';
import { type Reply, readJson } from './loopback.js';
import type { RateLimits } from './rate-limits.js';
import { type Parts, type Route, route } from './route.js';

const KEPT_REFUSALS = 1000;

export interface Refusal {
  /** The route's name, such as `POST /channels/:channel/messages`. */
  route: string;
  status: number;
  code: number;
  message: string;
}

export interface RestSettings {
  token: string;
  shards: number;
  faults: Faults;
  limits?: RateLimits;
  counters: { requests: number; globalCalls: number; refusals: number; byRoute: Record<string, number> };
}

/** Takes a request past the faults, the bot's token and the rate limits to its route. */
export class Rest {
  /** The latest refusals, not counting those that a fault staged. */
  readonly refusals: Refusal[] = [];
  readonly #open: Route[];
  readonly #routes: Route[];

  constructor(
    private readonly parts: Parts,
    private readonly settings: RestSettings,
  ) {
    this.#open = [...interactionRoutes(parts), route('GET /gateway', () => ({ url: parts.gateway.url }))];
    this.#routes = [...this.#open, ...channelRoutes(parts), ...applicationRoutes(parts, settings.shards)];
  }

  async answer(request: IncomingMessage): Promise<Reply> {
    const [path = '', query = ''] = (request.url ?? '').split('?');
    const line = `${request.method} ${path.replace(/^\/api\/v10/, '').replace('%40', '@')}`;
    const route = this.#routes.find((it) => it.pattern.test(line));
    this.settings.counters.requests++;
    try {
      const body = await readJson(request);
      const fault = this.settings.faults.take(line);
      if (fault?.delayMs) await sleep(fault.delayMs, undefined, { ref: false });
      const params = route?.pattern.exec(line)?.slice(1) ?? [];
      if (fault?.usesUp) this.parts.interactions.useUp(params[0] ?? '', fault.usesUp);
      if (fault?.reply && !fault.afterAccepting) return fault.reply;
      if (!route) throw new ApiError('notFound', 'the local Discord has no such route');

      const admission = this.#admit(request, route, params);
      if (admission?.status === 429) {
        this.#record({ route: route.name, status: 429, code: 0, message: 'You are being rate limited.' });
        return admission;
      }
      const result = route.handle({ params, query, body });
      return fault?.reply ?? { status: result ? 200 : 204, body: result, headers: admission?.headers };
    } catch (error) {
      // A sender that died in mid-request was refused nothing.
      if (!request.complete) return { status: 400 };
      const known = error instanceof ApiError;
      const { status, code, message } = known ? error : { status: 500, code: 0, message: String(error) };
      this.#record({ route: route?.name ?? line, status, code, message });
      return { status, body: known ? error.body : { code, message } };
    }
  }

  #admit(request: IncomingMessage, route: Route, params: string[]): Reply | undefined {
    const { counters, token, limits } = this.settings;
    counters.byRoute[route.name] = (counters.byRoute[route.name] ?? 0) + 1;
    if (this.#open.includes(route)) return undefined;
    if (request.headers.authorization !== `Bot ${token}`) throw new ApiError('unauthorized');
    counters.globalCalls++;
    return limits?.take(route.name, route.name.includes(':channel') ? params[0] : undefined);
  }

  #record(refusal: Refusal): void {
    this.settings.counters.refusals++;
    if (this.refusals.push(refusal) > KEPT_REFUSALS) this.refusals.shift();
  }
}
