import { SHORT_BREAK } from './shard.js';

/** `since` is on the monotonic clock. Without `isOutage`, Discord has only listed the server and not yet sent it. */
type Absence = { since: number; isOutage: boolean };

/** The servers of one shard that the bot is a member of. Only their ids are kept: an interaction carries the rest. */
export class Servers {
  private members: Set<string> | undefined;
  private readonly absent = new Map<string, Absence>();

  /** `onReturn` hears of a server that was unavailable, and for how many milliseconds. */
  constructor(private readonly onReturn: (server: string, lostFor: number) => void) {}

  /** True as well until Discord has listed them. */
  has(server: string): boolean {
    return this.members?.has(server) ?? true;
  }

  isAvailable(server: string): boolean {
    return !this.absent.has(server);
  }

  hasOutage(server: string): boolean {
    return this.absent.get(server)?.isOutage ?? false;
  }

  /** Each new session lists every server, so one that is left out has removed the bot. */
  replace(servers: readonly string[]): void {
    const members = new Set(servers);
    this.members = members;
    for (const server of this.absent.keys()) if (!members.has(server)) this.endAbsence(server);
    const since = performance.now();
    for (const server of members) if (!this.hasOutage(server)) this.absent.set(server, { since, isOutage: false });
  }

  add(server: string): void {
    this.members?.add(server);
    this.endAbsence(server);
  }

  remove(server: string): void {
    this.members?.delete(server);
    this.endAbsence(server);
  }

  startOutage(server: string): void {
    this.members?.add(server);
    this.absent.set(server, { since: this.absent.get(server)?.since ?? performance.now(), isOutage: true });
  }

  private endAbsence(server: string): void {
    const absence = this.absent.get(server);
    if (!absence) return;
    this.absent.delete(server);
    const lostFor = performance.now() - absence.since;
    if (absence.isOutage || lostFor > SHORT_BREAK) this.onReturn(server, lostFor);
  }
}
