import { LRUCache } from 'lru-cache';
import type { Log } from '../host/log.js';
import type { Slot } from '../kit/answers.js';
import { type Table, tableKey } from '../tables/table.js';
import { KeyedQueue } from '../util/keyed-queue.js';
import { MINUTE } from '../util/time.js';
import type { MemberRequest } from './request.js';
import type { TokenMessage } from './token-message.js';

type Shown = {
  message: TokenMessage;
  table: string;
  openedAt: number;
  step: string;
  closed: boolean;
  language: string;
};
type Asker = Pick<MemberRequest, 'member' | 'where'>;

const REFUSALS_KEPT = 10;

/** Remembers each member's private messages about a table while their tokens live, and removes the superseded ones. */
export class PrivateMessages {
  /** By series of tables, then by member and slot. */
  private readonly tables = new LRUCache<string, Map<string, Shown>>({ max: 20_000, ttl: 15 * MINUTE });
  /** By member: the open question about which table they meant. */
  private readonly questions = new LRUCache<string, TokenMessage>({ max: 10_000, ttl: 15 * MINUTE });
  /** The ids of those that a press has turned into something else, such as the settings. */
  private readonly reused = new LRUCache<string, true>({ max: 20_000, ttl: 15 * MINUTE });
  /** By member and channel: what they were refused since their last move there. */
  private readonly refusals = new LRUCache<string, TokenMessage[]>({ max: 10_000, ttl: 15 * MINUTE });
  private readonly removals = new KeyedQueue();

  constructor(private readonly log: Log) {}

  shown(
    table: Table,
    member: string,
    wanted: Slot,
    { message, step, language }: Pick<Shown, 'message' | 'step' | 'language'>,
  ): void {
    this.settleQuestion(member, message);
    const slots = this.tables.get(seriesKey(table)) ?? new Map<string, Shown>();
    this.reused.delete(message.id);
    // A press may have turned a page into the panel.
    for (const [key, shown] of slots) if (shown.message.id === message.id) slots.delete(key);
    // A look back at an earlier game leaves the rematch its panel.
    const panel = slots.get(`${member}:panel`);
    const slot = panel && panel.openedAt > table.openedAt ? 'page' : wanted;
    this.remove(slots.get(`${member}:${slot}`)?.message);
    slots.set(`${member}:${slot}`, {
      message,
      step,
      language,
      table: table.id,
      openedAt: table.openedAt,
      closed: Boolean(table.closed),
    });
    this.tables.set(seriesKey(table), slots);
  }

  /** The message is no longer about a table, so no table removes it. */
  release(message: string): void {
    this.reused.set(message, true);
  }

  asked(member: string, question: TokenMessage): void {
    this.settleQuestion(member, question);
    this.questions.set(member, question);
  }

  /** Removes the member's question, unless `answer` has taken its place. */
  settleQuestion(member: string, answer?: TokenMessage): void {
    const question = this.questions.get(member);
    this.questions.delete(member);
    if (question?.id !== answer?.id) this.remove(question);
  }

  refused(asker: Asker, refusal: TokenMessage): void {
    const earlier = this.refusals.get(askerKey(asker)) ?? [];
    this.refusals.set(askerKey(asker), [...earlier, refusal].slice(-REFUSALS_KEPT));
  }

  /** Removes the member's refusals in that channel, which would push the game off a phone's screen. */
  moved(asker: Asker): void {
    for (const refusal of this.refusals.get(askerKey(asker)) ?? []) this.remove(refusal);
    this.refusals.delete(askerKey(asker));
  }

  /** The member's panel, if a token reaches it. The caller redraws it at `step`, so a game that ends there leaves it. */
  panelToRedraw(table: Table, member: string, step: string): Pick<Shown, 'message' | 'language'> | undefined {
    const panel = this.tables.get(seriesKey(table))?.get(`${member}:panel`);
    if (panel?.table !== table.id || !panel.message.isLive || this.reused.has(panel.message.id)) return undefined;
    panel.step = step;
    return panel;
  }

  /** Removes what was drawn before the table ended at `step`. */
  ended(table: Table, step: string): void {
    const slots = this.tables.get(seriesKey(table)) ?? new Map<string, Shown>();
    for (const [key, shown] of slots) {
      if (shown.table !== table.id || (shown.step === step && shown.closed === Boolean(table.closed))) continue;
      slots.delete(key);
      this.remove(shown.message);
    }
  }

  /** Resolves once the removals that have begun are done. */
  idle(): Promise<void> {
    return this.removals.idle();
  }

  private remove(message: TokenMessage | undefined): void {
    if (!message?.isLive || this.reused.has(message.id)) return;
    // Its member may have dismissed it.
    this.removals
      .run(message.id, () => message.remove())
      .catch((err) => this.log.debug({ err }, 'A private message stays as it is'));
  }
}

function askerKey({ member, where }: Asker): string {
  return `${member.id}:${where.channel}`;
}

function seriesKey({ server, id, firstTable = id }: Table): string {
  return tableKey({ server, id: firstTable });
}
