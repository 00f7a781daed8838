import { z } from 'zod';
import type { Log } from '../host/log.js';
import type { Kind } from '../store/kind.js';
import { put, type Store, skipUnreadable } from '../store/store.js';
import { sum } from '../util/lists.js';
import { DAY, SECOND } from '../util/time.js';
import { KEEP_TABLES_DAYS } from './table.js';

/** After a kill, at most this much running time is taken for lost. */
const SAVE_EVERY = 20 * SECOND;
/** No shorter than the longest time that `agoWhileRunning` is asked for. */
const GAPS_KEPT_DAYS = KEEP_TABLES_DAYS + 1;

const runningTimeSchema = z.object({
  /** The milliseconds for which any process has been connected to Discord, counted on the monotonic clock. */
  total: z.number(),
  /** The time of day at that total. */
  at: z.number(),
  /** How far the time of day moved while the total stood still, by the day of running time in which it did. */
  gaps: z.array(z.object({ day: z.number(), length: z.number() })),
  /** By shard: the time of day up to which its players could move, or have had their time back. */
  servedUntil: z.record(z.string(), z.number()),
});

/** How long the bot has run. Neither downtime nor a wrong clock adds to it. */
export type RunningTime = z.infer<typeof runningTimeSchema>;

/** One record for all processes. */
export const runningTimeKind: Kind<RunningTime> = {
  name: 'running-time',
  id: 'bot',
  owner: 'bot',
  format: 1,
  schema: runningTimeSchema,
};
const RUNNING_TIME_ID = 'bot';

/** The record after one process has run for `ran` more. Time that another process has counted is not counted twice. */
function withRun(before: RunningTime, ran: number, now: number): RunningTime {
  const counted = Math.max(0, Math.min(ran, now - before.at));
  const total = before.total + counted;
  const day = Math.floor(total / DAY);
  const length = now - before.at - counted + (before.gaps.find((gap) => gap.day === day)?.length ?? 0);
  const earlier = before.gaps.filter((gap) => gap.day < day && gap.day >= day - GAPS_KEPT_DAYS);
  return { ...before, total, at: now, gaps: length === 0 ? earlier : [...earlier, { day, length }] };
}

/** A time of day since which the bot has run for at least `span`. */
export function agoWhileRunning({ total, at, gaps }: RunningTime, span: number): number {
  const firstDay = Math.floor((total - span) / DAY);
  return at - span - Math.max(0, sum(gaps.filter(({ day }) => day >= firstDay).map(({ length }) => length)));
}

export type Service = {
  connectedShards(): number[];
  /** Now, or the start of an interruption that some table has yet to be paid back for. */
  servedUntil(): number;
};

/** Keeps the stored running time up to date. */
export class RunningTimeKeeper {
  private timer: NodeJS.Timeout | undefined;
  private savedAt = performance.now();

  constructor(
    private readonly store: Store,
    private readonly service: Service,
    private readonly log: Log,
  ) {}

  /** By shard, when its last process stopped serving. It lacks a shard of which that is not known. */
  async lastServed(): Promise<RunningTime['servedUntil']> {
    const stored = await this.store.load(runningTimeKind, RUNNING_TIME_ID).catch(skipUnreadable);
    return stored?.value.servedUntil ?? {};
  }

  start(): void {
    this.savedAt = performance.now();
    this.timer = setInterval(() => this.trySave(), SAVE_EVERY).unref();
  }

  async stop(): Promise<void> {
    if (!this.timer) return;
    clearInterval(this.timer);
    await this.trySave();
  }

  async save(): Promise<RunningTime> {
    const { store, service } = this;
    const [shards, elapsed] = [service.connectedShards(), performance.now() - this.savedAt];
    this.savedAt += elapsed;
    // A timer that is very late means that the process was frozen.
    const ran = shards.length > 0 ? Math.round(Math.min(elapsed, 2 * SAVE_EVERY)) : 0;
    const servedUntil = service.servedUntil();
    const served = shards.map((shard) => [shard, servedUntil]);
    const change = (before: RunningTime = { total: 0, at: Date.now(), gaps: [], servedUntil: {} }): RunningTime => ({
      ...withRun(before, ran, Date.now()),
      servedUntil: { ...before.servedUntil, ...Object.fromEntries(served) },
    });
    const saved = await store.update(runningTimeKind, RUNNING_TIME_ID, change).catch(skipUnreadable);
    if (saved) return saved;
    this.log.warn('The record of the running time cannot be read, so the count begins again');
    const fresh = change();
    await store.commit([put(runningTimeKind, RUNNING_TIME_ID, fresh)]);
    return fresh;
  }

  private async trySave(): Promise<void> {
    await this.save().catch((err) => this.log.debug({ err }, 'The running time is not saved yet'));
  }
}
