import { createHash } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { LRUCache } from 'lru-cache';
import { Piscina } from 'piscina';
import type { Asker, Job, Lane, RunJobFor } from '../kit/jobs.js';
import { workerEntry } from '../util/assets.js';
import { MINUTE } from '../util/time.js';
import { FairQueue } from './fair-queue.js';

const LONGEST_QUEUE: Record<Lane, number> = { long: 40, search: 40, quick: 1000 };
/** A thread holds its next short jobs already, or it would stand idle each time until the busy main thread sends one. */
const JOBS_A_THREAD: Record<Lane, number> = { long: 1, search: 1, quick: 4 };
const THREADS = Math.min(4, Math.max(1, availableParallelism() - 1));

type Workers = { queue: FairQueue; threads: Piscina };
type Outcome = ReturnType<Piscina['run']>;

export class WorkerPool {
  private readonly lanes = new Map<Lane, Workers>();
  /** Promises, so that a job still under way is shared too. */
  private readonly outcomes = new LRUCache<string, Outcome>({ max: 1000 });
  private closed = false;

  readonly runFor: RunJobFor =
    (asker) =>
    (job, ...input) =>
      job.cached ? this.runOnce(asker, job, input) : this.run(asker, job, input);

  async close(): Promise<void> {
    this.closed = true;
    await Promise.all([...this.lanes.values()].map(({ threads }) => threads.destroy()));
  }

  private runOnce(asker: Asker, job: Job, input: unknown[]): Outcome {
    const key = createHash('sha256')
      .update(JSON.stringify([job.file, job.name, input]))
      .digest('base64');
    const outcome =
      this.outcomes.get(key) ??
      this.run(asker, job, input).catch((error) => {
        this.outcomes.delete(key);
        throw error;
      });
    this.outcomes.set(key, outcome);
    return outcome;
  }

  private run(asker: Asker, { file, name, lane }: Job, input: unknown[]): Outcome {
    const { queue, threads } = this.lanes.get(lane) ?? this.open(lane);
    return queue.run(asker, async () => {
      // Piscina would start new threads for the jobs that were still waiting.
      if (this.closed) throw new Error('The workers have stopped');
      return threads.run({ file, name, input });
    });
  }

  private open(lane: Lane): Workers {
    const threads = new Piscina({
      filename: workerEntry('./worker', import.meta.url).href,
      execArgv: [],
      minThreads: 0,
      maxThreads: THREADS,
      concurrentTasksPerWorker: JOBS_A_THREAD[lane],
      idleTimeout: 10 * MINUTE,
      resourceLimits: { maxYoungGenerationSizeMb: 8 },
      recordTiming: false,
    });
    const workers = { queue: new FairQueue(THREADS * JOBS_A_THREAD[lane], LONGEST_QUEUE[lane]), threads };
    this.lanes.set(lane, workers);
    return workers;
  }
}
