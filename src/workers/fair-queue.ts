import { LRUCache } from 'lru-cache';
import type { Asker } from '../kit/jobs.js';
import { refuse } from '../kit/refusal.js';

/** Few enough that a handful of members cannot fill a queue. */
export const WAITING_PER_MEMBER = 4;

type Waiting = Asker & { start(): void };

/** Runs `atOnce` tasks at a time. Moves go first, and among equals the member whose last turn is longest ago. */
export class FairQueue {
  private readonly waiting: Waiting[] = [];
  private readonly lastTurns = new LRUCache<string, number>({ max: 10_000 });
  private turn = 0;
  private running = 0;

  constructor(
    private readonly atOnce: number,
    private readonly longest: number,
  ) {}

  /** A move is never refused: a table waits for one at most. */
  async run<T>(asker: Asker, task: () => Promise<T>): Promise<T> {
    if (!asker.isMove) this.checkRoom(asker.member);
    await new Promise<void>((start) => {
      this.waiting.push({ ...asker, start });
      this.startNext();
    });
    try {
      return await task();
    } finally {
      this.running--;
      this.startNext();
    }
  }

  private checkRoom(member: string): void {
    const requests = this.waiting.filter(({ isMove }) => !isMove);
    const own = requests.filter((one) => one.member === member);
    if (requests.length >= this.longest || own.length >= WAITING_PER_MEMBER) refuse('busy');
  }

  private startNext(): void {
    if (this.running >= this.atOnce || this.waiting.length === 0) return;
    const next = this.waiting.reduce((first, other) => (this.precedes(other, first) ? other : first));
    this.waiting.splice(this.waiting.indexOf(next), 1);
    this.lastTurns.set(next.member, ++this.turn);
    this.running++;
    next.start();
  }

  private precedes(one: Waiting, other: Waiting): boolean {
    if (this.isUrgent(one) !== this.isUrgent(other)) return this.isUrgent(one);
    if (one.member === other.member) return one.isMove && !other.isMove;
    return this.lastTurnOf(one) < this.lastTurnOf(other);
  }

  /** Not twice in a row, or one member's many tables would keep every hint waiting. */
  private isUrgent(one: Waiting): boolean {
    return one.isMove && this.lastTurnOf(one) < this.turn;
  }

  private lastTurnOf({ member }: Waiting): number {
    return this.lastTurns.peek(member) ?? 0;
  }
}
