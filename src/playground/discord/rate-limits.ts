import type { Reply } from './loopback.js';
import type { World } from './world.js';

const GLOBAL = { calls: 50, ms: 1000 };
/** A `max_concurrency` of 1, which holds for all the shards and processes of the application together. */
const IDENTIFIES = { calls: 1, ms: 5000 };
const PER_CHANNEL = { calls: 5, ms: 5000 };

export function tooManyRequests(seconds: number, global: boolean, headers?: Reply['headers']): Reply {
  return {
    status: 429,
    body: { message: 'You are being rate limited.', retry_after: seconds, global },
    headers: {
      ...headers,
      'Retry-After': String(seconds),
      'X-RateLimit-Scope': global ? 'global' : 'user',
      ...(global && { 'X-RateLimit-Global': 'true' }),
    },
  };
}

/** The limits on calls and identifies made with the bot's token. */
export class RateLimits {
  readonly #windows = new Map<string, { used: number; endsAt: number }>();

  constructor(private readonly world: World) {}

  /** Counts a call. The result is a 429, or else carries only the headers for the real reply. */
  take(routeName: string, channelId: string | undefined): Reply {
    const global = this.#count('global', GLOBAL);
    if (global.left < 0) return tooManyRequests(global.seconds, true);
    if (channelId === undefined) return { status: 200 };
    const { left, seconds } = this.#count(routeName + channelId, PER_CHANNEL);
    const headers = {
      'X-RateLimit-Limit': String(PER_CHANNEL.calls),
      'X-RateLimit-Remaining': String(Math.max(left, 0)),
      'X-RateLimit-Reset': String(Date.now() / 1000 + seconds),
      'X-RateLimit-Reset-After': String(seconds),
      'X-RateLimit-Bucket': Buffer.from(routeName).toString('base64url'),
    };
    return left < 0 ? tooManyRequests(seconds, false, headers) : { status: 200, headers };
  }

  /** Counts an identify, and tells whether it is within the limit. */
  takeIdentify(): boolean {
    return this.#count('identify', IDENTIFIES).left >= 0;
  }

  sweep(): void {
    for (const [key, { endsAt }] of this.#windows) if (endsAt <= this.world.now()) this.#windows.delete(key);
  }

  #count(key: string, limit: typeof GLOBAL): { left: number; seconds: number } {
    const now = this.world.now();
    let window = this.#windows.get(key);
    if (!window || window.endsAt <= now) {
      window = { used: 0, endsAt: now + limit.ms };
      this.#windows.set(key, window);
    }
    return { left: limit.calls - ++window.used, seconds: (window.endsAt - now) / 1000 };
  }
}
