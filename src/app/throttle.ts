import { refuse } from '../kit/refusal.js';
import { MINUTE, SECOND } from '../util/time.js';

export const COSTLY_PER_MINUTE = 20;

/** Counts each member's costly requests, and starts afresh every minute. */
export class Throttle {
  private readonly counts = new Map<string, number>();
  private until = 0;

  count(member: string): void {
    const now = performance.now();
    if (now >= this.until) {
      this.counts.clear();
      this.until = now + MINUTE;
    }
    const count = this.counts.get(member) ?? 0;
    if (count >= COSTLY_PER_MINUTE) refuse('too-fast', { count: Math.ceil((this.until - now) / SECOND) });
    this.counts.set(member, count + 1);
  }
}
