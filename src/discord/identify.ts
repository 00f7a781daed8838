import { setTimeout as sleep } from 'node:timers/promises';
import { type APIGatewaySessionStartLimit, type IIdentifyThrottler, SimpleIdentifyThrottler } from 'discord.js';
import { backoff, HOUR, MINUTE, SECOND } from '../util/time.js';

// Discord resets the token of a bot that identifies 1,000 times in a day. These guard against both causes.

/** For a process that is restarted in a loop: once half the day's identifies are spent, the rest are spread out. */
export function pauseBeforeLogin(
  { total, remaining, reset_after }: APIGatewaySessionStartLimit,
  shards: number,
): number {
  if (remaining > total / 2) return 0;
  const logins = Math.floor(remaining / shards) - 1;
  return Math.ceil(logins > 0 ? reset_after / logins : reset_after + SECOND);
}

/** For a shard whose sessions keep failing: each identify within an hour of the last waits twice as long. */
export function backingOff(maxConcurrency: number): IIdentifyThrottler {
  const discordsLimit = new SimpleIdentifyThrottler(maxConcurrency);
  const history = new Map<number, { count: number; at: number }>();
  return {
    async waitForIdentify(shard, signal): Promise<void> {
      const last = history.get(shard);
      const count = last && performance.now() - last.at < HOUR ? last.count : 0;
      const wait = last && count > 0 ? last.at + backoff(count, 30 * MINUTE) - performance.now() : 0;
      if (wait > 0) await sleep(wait, undefined, { signal });
      await discordsLimit.waitForIdentify(shard, signal);
      history.set(shard, { count: count + 1, at: performance.now() });
    },
  };
}
