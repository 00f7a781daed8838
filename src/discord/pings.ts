import type { Person } from '../kit/person.js';
import type { DuePing } from '../kit/ruleset.js';
import { duePingAt, waitOf } from '../tables/progress.js';
import { type Table, tableKey } from '../tables/table.js';
import type { Tables } from '../tables/tables.js';
import type { MessageRef } from './channels.js';
import { renderPing } from './render.js';
import type { TableScreens } from './table-screens.js';
import type { Transport } from './transport.js';

/** Keeps at most one ping of a table in its channel, for those whose move it is. */
export class Pings {
  /** The latest message that a press made the board, which the record may still name as the ping. */
  private turnedIntoBoard: string | undefined;

  constructor(
    private readonly tables: Tables,
    private readonly screens: TableScreens,
  ) {}

  /** From now on this message is never removed as a stale ping. */
  noteNewBoard(message: string): void {
    this.turnedIntoBoard = message;
  }

  unsent(table: Table): DuePing | undefined {
    const due = duePingAt(this.tables.repository.rulesetOf(table), table);
    return due && due.key !== table.pingedFor ? due : undefined;
  }

  /** The ping that stands, if its player has moved or its table has left the channel. */
  stale(table: Table): MessageRef | undefined {
    const { ping, state, channel } = table;
    if (!ping || ping.message === this.turnedIntoBoard) return undefined;
    const ruleset = this.tables.repository.rulesetOf(table);
    const stands =
      ping.step === ruleset.step(state) &&
      ping.channel === channel &&
      duePingAt(ruleset, table)?.key === table.pingedFor;
    return stands ? undefined : ping;
  }

  /** Removes a stale ping, and posts one for those who are newly due one, as a reminder, or in place of one that is still needed. */
  async publish(table: Table, transport: Transport, { owesReminder }: { owesReminder: boolean }): Promise<void> {
    const { screens, tables } = this;
    const ruleset = tables.repository.rulesetOf(table);
    const due = duePingAt(ruleset, table);
    const unsent = due && this.stale(table) && isUnanswered(table, due) ? due : this.unsent(table);
    const pinged = due && (unsent || owesReminder) ? await screens.pingable(due.people) : [];
    const reminds = !unsent && pinged.length > 0 && waitOf(ruleset, table) === table.reminded;
    const step = ruleset.step(table.state);
    const old = unsent || reminds ? table.ping : this.stale(table);
    const removing = old && transport.remove(old);
    let ping: Table['ping'];
    let pingedFor = unsent?.key;
    if (due && (unsent || reminds) && !transport.postsByPressOf(due.people)) {
      const body = renderPing(await screens.ping(table, due, reminds ? 'reminder' : 'first'), pinged);
      const occasion = [tableKey(table), table.channel, due.key, step, reminds && table.deadline].join(':');
      const posted = await transport.post(table.channel, body, occasion);
      if (posted) ping = { ...posted, step, movedAt: table.movedAt };
      else pingedFor = undefined;
    }
    await removing;
    if (!old && !ping && !pingedFor) return;
    await tables.amend(table, (newest) => ({
      ...newest,
      // It may have been pressed already.
      ping: ping?.message === newest.board?.message ? undefined : ping,
      pingedFor: pingedFor ?? newest.pingedFor,
    }));
  }
}

/** Whether a stale ping is still needed: the table or another player has moved, but not those whom it mentions. */
function isUnanswered({ ping, pingedFor, touches = [] }: Table, due: DuePing): boolean {
  const hasActed = ({ id }: Person): boolean =>
    touches.some(({ member, at }) => member === id && at > (ping?.movedAt ?? 0));
  return due.key === pingedFor && !due.people.every(hasActed);
}
