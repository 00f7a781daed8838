import type { Message } from '../discord/model.js';
import type { Scene } from '../protocol.js';
import { byId, update } from './dom.js';
import { keepingFocus } from './focus.js';
import { drawMessage } from './message.js';

const log = byId('messages', HTMLElement);

/** The messages on the page. */
export class History {
  readonly #shown = new Map<string, { message: Message; node: HTMLElement }>();

  constructor(
    public scene: Scene,
    messages: Message[],
  ) {
    log.replaceChildren();
    for (const message of messages) this.put(message);
    scrollToNewest();
  }

  get(id: string): Message | undefined {
    return this.#shown.get(id)?.message;
  }

  put(message: Message, failed = false): void {
    const node = drawMessage(message, this.scene, failed);
    const old = this.#shown.get(message.id)?.node;
    if (old) keepingFocus(log, () => update(old, node));
    else log.append(node);
    // A private follow-up may answer a press far up the channel.
    if (!old && message.ephemeral) scrollToNewest();
    this.#shown.set(message.id, { message, node: old ?? node });
  }

  markFailed(id: string, failed: boolean): void {
    const message = this.get(id);
    if (message) this.put(message, failed);
  }

  remove(id: string): void {
    keepingFocus(log, () => this.#shown.get(id)?.node.remove());
    this.#shown.delete(id);
  }

  isNewest(id: string): boolean {
    return this.#shown.get(id)?.node === log.lastChild;
  }
}

/** The scroller runs from the bottom up, which keeps it at the newest message as others arrive. */
export function scrollToNewest(): void {
  byId('scroller', HTMLElement).scrollTop = 0;
}
