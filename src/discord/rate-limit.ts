import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../util/time.js';

/** After a quiet spell, this much time's worth of calls may go at once. */
const BURST = SECOND / 5;

/** A ping goes first, since its player's clock runs and they may not be looking. */
export type Priority = 'ping' | 'other';

/**
 * Keeps work in line for Discord's global rate limit. discord.js would queue the requests instead, and an edit that
 * waits there for seconds takes the board back to how it was when the edit was drawn.
 */
export class RateLimit {
  private busyUntil = 0;
  private readonly lines: Record<Priority, Map<object, () => void>> = { ping: new Map(), other: new Map() };
  private serving: Promise<void> | undefined;

  constructor(private readonly callsPerSecond: number) {}

  get congested(): boolean {
    return this.lines.ping.size + this.lines.other.size > 0 || this.busyUntil > performance.now();
  }

  spend(): void {
    this.busyUntil = Math.max(this.busyUntil, performance.now() - BURST) + SECOND / this.callsPerSecond;
  }

  /** A key that is in line already keeps its place, unless it now has a ping. */
  queue(key: object, task: () => void, priority: Priority): void {
    const { ping, other } = this.lines;
    if (priority === 'ping') other.delete(key);
    (priority === 'ping' || ping.has(key) ? ping : other).set(key, task);
    this.serving ??= this.serve();
  }

  async free(): Promise<void> {
    while (this.busyUntil > performance.now()) await sleep(this.busyUntil - performance.now());
  }

  async served(): Promise<void> {
    await this.serving;
  }

  private async serve(): Promise<void> {
    const { ping, other } = this.lines;
    while (ping.size + other.size > 0) {
      await this.free();
      const line = ping.size > 0 ? ping : other;
      const [first] = line;
      if (!first) continue;
      const [key, task] = first;
      line.delete(key);
      task();
      // Lets the task make its call, if it still needs one.
      await setImmediate();
    }
    this.serving = undefined;
  }
}
