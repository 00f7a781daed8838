import { backoff, MINUTE } from '../util/time.js';
import type { Priority, RateLimit } from './rate-limit.js';

/**
 * What a board needs, from the least to the most pressing:
 * - `current`: nothing.
 * - `behind`: a redraw when its turn in a catch-up comes.
 * - `failed`: another try after a back-off.
 * - `due`: publishing, once no interaction holds it and the rate limit has room.
 * - `admitted`: the same, and it has waited its turn at the rate limit.
 * - `urgent`: publishing at once.
 */
const STATES = ['current', 'behind', 'failed', 'due', 'admitted', 'urgent'] as const;
export type BoardState = (typeof STATES)[number];

/** `board` leaves out the ping and all else that would have to wait for the rate limit. */
export type Scope = 'board' | 'everything';

/** A board that keeps failing costs two calls an hour. Each press tries it again at once. */
const LONGEST_BACKOFF = 30 * MINUTE;

export interface BoardWork {
  /** Undefined if publishing would most likely make no call, and so need not wait in line. */
  neededCall(): Priority | undefined;
  /** Whether the board itself can be edited outside the rate limit, while the rest waits in line. */
  canDrawByToken?(): boolean;
  /** The time from one publishing to the next, for a board that many change at once. Otherwise 0. */
  pace(): number;
  publish(scope: Scope): Promise<void>;
  onFirstFailure(error: unknown): void;
  onRecovery(): void;
  /** Nothing is running and nothing holds the board. */
  onRest(): void;
}

/**
 * Decides when one board is published: outside its table's queue, one call at a time, and the newest state only.
 * At the global rate limit, pings wait in line, and behind them the boards without a token. How to publish is up to `work`.
 */
export class BoardLoop {
  state: BoardState = 'current';
  failure: { error: unknown; count: number; retry: NodeJS.Timeout } | undefined;
  running: Promise<void> | undefined;
  /** Interactions in hand, which may draw the board themselves and for free. */
  private holds = 0;
  private publishedAt = Number.NEGATIVE_INFINITY;
  /** Since when a paced board has been waiting, and the timer that ends the wait. */
  private paced: { since: number; timer: NodeJS.Timeout } | undefined;

  constructor(
    private readonly rateLimit: RateLimit,
    private readonly work: BoardWork,
  ) {}

  /** Nothing is changing the board, and no interaction is about to. */
  get isAtRest(): boolean {
    return !this.running && this.holds === 0;
  }

  /** Raises the state, and never lowers it. `running` then covers a run that begins after this. */
  raise(state: BoardState): void {
    if (STATES.indexOf(state) > STATES.indexOf(this.state)) this.state = state;
    this.running ??= Promise.resolve().then(() => this.run());
  }

  /** Publishing waits until the returned function runs, and then also tries a board that had failed. */
  hold(): () => void {
    let held = true;
    this.holds += 1;
    return () => {
      if (held) this.holds -= 1;
      held = false;
      this.raise('due');
    };
  }

  private async run(): Promise<void> {
    while (this.state === 'urgent' || ((this.state === 'due' || this.state === 'admitted') && this.mayPublish())) {
      const waits = this.state === 'due' && this.rateLimit.congested && this.work.neededCall();
      if (waits) this.rateLimit.queue(this, () => this.raise('admitted'), waits);
      if (waits && !this.work.canDrawByToken?.()) break;
      // A change during the call makes the board due again.
      this.state = 'current';
      this.publishedAt = performance.now();
      clearTimeout(this.paced?.timer);
      this.paced = undefined;
      clearTimeout(this.failure?.retry);
      await this.work.publish(waits ? 'board' : 'everything').then(
        () => this.succeeded(),
        (error) => this.failed(error),
      );
    }
    this.running = undefined;
    if (this.holds === 0) this.work.onRest();
  }

  /** Among many players some interaction is always in hand, so holds keep a paced board for one pace at most. */
  private mayPublish(): boolean {
    const pace = this.work.pace();
    if (pace === 0) return this.holds === 0;
    const now = performance.now();
    const since = this.paced?.since ?? now;
    const wait = (this.holds === 0 ? this.publishedAt : since) + pace - now;
    if (wait <= 0) return true;
    clearTimeout(this.paced?.timer);
    this.paced = { since, timer: setTimeout(() => this.raise('current'), wait).unref() };
    return false;
  }

  private succeeded(): void {
    if (!this.failure) return;
    this.failure = undefined;
    this.work.onRecovery();
  }

  private failed(error: unknown): void {
    const count = (this.failure?.count ?? 0) + 1;
    const retry = setTimeout(() => this.raise('due'), backoff(count, LONGEST_BACKOFF)).unref();
    this.failure = { error, count, retry };
    if (this.state !== 'urgent') this.state = 'failed';
    if (count === 1) this.work.onFirstFailure(error);
  }
}
