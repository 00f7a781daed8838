import { LRUCache } from 'lru-cache';
import { controlsOf } from './components.js';
import { ClientError } from './errors.js';
import type { Action, Message } from './model.js';
import type { World } from './world.js';

type Selection = { memberId: string; customId: string; values: string };

/** Discord's desktop client keeps what a member picked in a menu for as long as the message has that custom id. */
export class KeptSelections {
  readonly #byMessage = new LRUCache<string, Selection[]>({ max: 10_000 });

  constructor(world: World) {
    world.on('message', (message) => this.#forgetReplaced(message));
  }

  /** Throws for a pick of what is selected already, since the client sends nothing then. */
  pick(memberId: string, { messageId, customId, values, forged }: Extract<Action, { kind: 'component' }>): void {
    if (!values || forged) return;
    const all = this.#byMessage.get(messageId) ?? [];
    const kept = all.find((it) => it.memberId === memberId && it.customId === customId);
    if (kept?.values === values.join()) throw new ClientError('That option is still selected, so nothing is sent.');
    this.#byMessage.set(messageId, [...all.filter((it) => it !== kept), { memberId, customId, values: values.join() }]);
  }

  #forgetReplaced(message: Message): void {
    const all = this.#byMessage.get(message.id);
    if (!all) return;
    const ids = controlsOf(message).map((it) => 'custom_id' in it && it.custom_id);
    this.#byMessage.set(
      message.id,
      all.filter(({ customId }) => ids.includes(customId)),
    );
  }
}
