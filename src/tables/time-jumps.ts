import { SECOND } from '../util/time.js';

const CHECK_EVERY = 2 * SECOND;
/** A timer may be this late, and the host's clock may move this much, without counting as a jump. */
const TOLERANCE = 10 * SECOND;

/** Notices when the time of day jumps: the process was frozen, the host slept, or its clock was set. */
export class TimeJumps {
  private checkedAt = Date.now();
  private timer: NodeJS.Timeout | undefined;

  /** `onJump` gets the last time of day that was seen before the jump. */
  constructor(private readonly onJump: (since: number) => void) {}

  start(): void {
    this.checkedAt = Date.now();
    this.timer = setInterval(() => this.check(), CHECK_EVERY).unref();
  }

  stop(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }

  /** Call it before comparing a deadline with the time of day, since other timers may fire before this one's. */
  check(): void {
    const [before, now] = [this.checkedAt, Date.now()];
    this.checkedAt = now;
    if (this.timer && Math.abs(now - before) > CHECK_EVERY + TOLERANCE) this.onJump(before);
  }
}
