import { setTimeout as sleep } from 'node:timers/promises';
import { below, type Random } from '../../src/util/random.js';
import { SECOND } from '../../src/util/time.js';
import { eventually } from './program.js';

/** Decides when a press is made, and at which of the tables that are ready for one. */
export class Pace {
  private readonly ready: ((due: number) => void)[] = [];
  private inFlight = 0;
  private refill: (() => void) | undefined;

  constructor(private readonly random: Random) {}

  /** Waits for a turn. `send` is told when the press was due, which is where its times are counted from. */
  async press<T>(send: (due: number) => Promise<T>): Promise<T> {
    const due = await new Promise<number>((resolve) => {
      this.ready.push(resolve);
      this.refill?.();
    });
    try {
      return await send(due);
    } finally {
      this.inFlight--;
      this.refill?.();
    }
  }

  /** A closed loop: each answer lets another press go, until the count or the time is reached. */
  async flatOut(inFlight: number, presses: number, seconds: number): Promise<void> {
    let left = presses;
    this.refill = () => {
      while (left > 0 && this.inFlight < inFlight && this.release(performance.now())) left--;
    };
    this.refill();
    for (const end = performance.now() + seconds * SECOND; left > 0 && performance.now() < end; ) await sleep(10);
    this.refill = undefined;
    await this.drained();
  }

  /** An open loop: presses come at random times, however slow the answers. Gives how many found no table ready. */
  async steadily(perSecond: number, seconds: number): Promise<number> {
    const gap = (): number => (-Math.log(1 - this.random()) * SECOND) / perSecond;
    let skipped = 0;
    const end = performance.now() + seconds * SECOND;
    for (let due = performance.now(); due < end; due += gap()) {
      while (due > performance.now()) await sleep(Math.max(0, due - performance.now()));
      if (!this.release(due)) skipped++;
    }
    await this.drained();
    return skipped;
  }

  private release(due: number): boolean {
    const [go] = this.ready.splice(below(this.ready.length, this.random), 1);
    if (go) this.inFlight++;
    go?.(due);
    return go !== undefined;
  }

  private async drained(): Promise<void> {
    await eventually(
      () => this.inFlight === 0,
      () => `${this.inFlight} answers`,
    );
  }
}
