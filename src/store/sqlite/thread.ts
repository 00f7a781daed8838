import { Worker } from 'node:worker_threads';
import { workerEntry } from '../../util/assets.js';
import { reasonOf } from '../../util/host-error.js';
import { StoreUnavailableError } from '../errors.js';
import type { StoreFile } from './database.js';
import type { Answer, NumberedRequest, Request, Result, Results } from './messages.js';

type Waiting = { resolve(result: Result): void; reject(error: Error): void };

/** Calls into the SQLite worker. A worker that dies is replaced at the next call. */
export class Thread {
  readonly #file: StoreFile;
  readonly #waiting = new Map<number, Waiting>();
  #worker?: Worker;
  #outbox: NumberedRequest[] = [];
  #lastId = 0;
  #stopped = false;

  constructor(file: StoreFile) {
    this.#file = file;
  }

  call<R extends Request>(request: R): Promise<Results[R['type']]> {
    if (this.#stopped) return Promise.reject(new StoreUnavailableError('it is closed'));
    return new Promise<Result>((resolve, reject) => {
      const id = ++this.#lastId;
      this.#waiting.set(id, { resolve, reject });
      // Calls made in one go travel in one message.
      if (this.#outbox.push({ id, request }) === 1) process.nextTick(() => this.#send());
      // The cast: the worker answers each type of request with that type's result.
    }) as Promise<Results[R['type']]>;
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    await this.#worker?.terminate();
  }

  #send(): void {
    this.#worker ??= this.#start();
    this.#worker.postMessage(this.#outbox);
    this.#outbox = [];
  }

  #start(): Worker {
    const worker = new Worker(workerEntry('./worker', import.meta.url), {
      workerData: this.#file,
      execArgv: [],
      // Nothing here outlives a call, and by default V8 lets this space grow to 48 MB.
      resourceLimits: { maxYoungGenerationSizeMb: 3 },
    });
    let reason = 'its worker stopped';
    worker.on('message', (answers: Answer[]) => this.#settle(answers));
    worker.on('error', (error) => {
      reason = reasonOf(error);
    });
    worker.on('exit', () => {
      this.#worker = undefined;
      this.#outbox = [];
      this.#settle([...this.#waiting.keys()].map((id) => ({ id, failure: reason })));
    });
    return worker;
  }

  #settle(answers: Answer[]): void {
    for (const { id, result, failure } of answers) {
      const waiting = this.#waiting.get(id);
      this.#waiting.delete(id);
      if (failure === undefined) waiting?.resolve(result);
      else waiting?.reject(new StoreUnavailableError(failure));
    }
  }
}
