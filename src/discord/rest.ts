import { setTimeout as sleep } from 'node:timers/promises';
import {
  type InternalRequest,
  RateLimitError,
  REST,
  type RESTOptions,
  type RequestData,
  type ResponseLike,
} from 'discord.js';
import { HostError } from '../util/host-error.js';
import { backoff, clockOffset, MINUTE, SECOND } from '../util/time.js';

export type RestOptions = Partial<RESTOptions> & {
  /** A call fails if a rate limit would hold it up for more milliseconds than this at a time. */
  longestWait?: number;
};

/** `onWait` hears of each wait for a rate limit, and gives the call up by throwing. */
export type CallOptions = RequestData & { onWait?(milliseconds: number): void };

/**
 * discord.js's REST client, but each call waits out a rate limit by itself and on the monotonic clock. discord.js would
 * wait by the wall clock, and at the head of the route's queue, where one old message's 30046 stops the whole channel.
 */
export class Rest extends REST {
  private offset = clockOffset();
  private readonly longestWait: number;

  constructor({ longestWait = Number.POSITIVE_INFINITY, ...options }: RestOptions) {
    super({ ...options, rejectOnRateLimit: () => true });
    this.longestWait = longestWait;
  }

  override async queueRequest(request: InternalRequest & CallOptions): Promise<ResponseLike> {
    for (let untimed = 0; ; ) {
      this.followClock();
      const { offset } = this;
      try {
        // discord.js never takes its listener off a signal, so each try gets a signal of its own.
        return await super.queueRequest(
          request.signal ? { ...request, signal: AbortSignal.any([request.signal]) } : request,
        );
      } catch (error) {
        if (!(error instanceof RateLimitError)) throw error;
        // The wait was worked out across a step of the clock.
        if (Math.abs(clockOffset() - offset) > SECOND) continue;
        // A 429 may not say how long to wait.
        const wait = error.retryAfter > 0 ? error.retryAfter : backoff(++untimed, MINUTE);
        if (wait > this.longestWait)
          throw new HostError(`its rate limit asks for a wait of ${Math.ceil(wait / SECOND)} s`);
        request.onWait?.(wait);
        await sleep(wait, undefined, { signal: request.signal });
      }
    }
  }

  /** What discord.js knows of the limits is in wall-clock time. Each route's is learned again from its next answer. */
  private followClock(): void {
    const step = clockOffset() - this.offset;
    if (Math.abs(step) <= SECOND) return;
    this.offset += step;
    this.globalReset += step;
    this.handlers.clear();
  }
}
