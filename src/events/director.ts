import type { Log } from '../host/log.js';
import { isOver } from '../tables/progress.js';
import { type Address, isTableOf, tableKey } from '../tables/table.js';
import { backoff, SECOND } from '../util/time.js';
import { Advance, type EventServices } from './advance.js';

const LONGEST_RETRY = 30 * SECOND;

/** What is kept in memory while an event needs a pass. */
type Work = { isDue: boolean; failures: number; running?: Promise<void>; retry?: NodeJS.Timeout };

/**
 * Decides when an event is advanced: after any change to it, and when one of its tables ends or cannot be shown.
 * A start touches every live table, so that also finishes what a kill has cut off.
 */
export class Director {
  private readonly byEvent = new Map<string, Work>();
  private stopped = false;

  constructor(
    private readonly services: EventServices,
    private readonly log: Log,
  ) {
    const { tables, boards, type } = services;
    const notice = (address: Address): void => {
      const table = tables.repository.live(address)?.value;
      if (!table) return;
      const { server, parent } = table;
      if (table.game === type.ruleset.name) this.wake(address);
      if (parent && (boards.isRefused(table) || isOver(tables.repository.rulesetOf(table), table)))
        this.wake({ server, id: parent });
    };
    tables.on('touched', notice);
    boards.on('troubleChanged', notice);
  }

  async stop(): Promise<void> {
    this.stopped = true;
    for (const { retry } of this.byEvent.values()) clearTimeout(retry);
    await Promise.all(Array.from(this.byEvent.values(), ({ running }) => running));
  }

  private wake(address: Address): void {
    const work = this.byEvent.get(tableKey(address)) ?? { isDue: true, failures: 0 };
    this.byEvent.set(tableKey(address), work);
    work.isDue = true;
    if (!work.retry) work.running ??= Promise.resolve().then(() => this.run(address, work));
  }

  private async run(address: Address, work: Work): Promise<void> {
    const { tables, type } = this.services;
    try {
      while (work.isDue && !this.stopped) {
        work.isDue = false;
        const readAt = performance.now();
        const record = await tables.find(address);
        if (record && isTableOf(type.ruleset, record)) await new Advance(this.services, record, readAt).run();
      }
      this.byEvent.delete(tableKey(address));
    } catch (err) {
      this.log[++work.failures === 1 ? 'warn' : 'debug'](
        { err, table: tableKey(address) },
        'An event could not go on yet',
      );
      const retry = (): void => {
        work.retry = undefined;
        this.wake(address);
      };
      work.retry = setTimeout(retry, backoff(work.failures, LONGEST_RETRY)).unref();
    }
    work.running = undefined;
  }
}
