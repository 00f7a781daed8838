import { RESTJSONErrorCodes as Code } from 'discord.js';
import type { Log } from '../host/log.js';
import type { Person } from '../kit/person.js';
import type { Screen } from '../kit/screen.js';
import { hasCode, type MessageRef } from './channels.js';
import type { FollowUps } from './follow-ups.js';
import type { Body } from './render.js';
import type { TokenMessage } from './token-message.js';

/** A token works without access to the channel, so only an edit by the `channel` proves that the bot still has it. */
export type EditRoute = 'cheapest' | 'channel';

/** How one table's public messages are reached: by a `ChannelTransport` or a `TokenTransport`. */
export interface Transport {
  /** Some of its calls count against Discord's global rate limit. */
  readonly usesGlobalLimit: boolean;
  /** It can edit and remove a message whose token has expired, or was lost in a restart. */
  readonly reachesOldMessages: boolean;
  /** A second post for the same `occasion` gives the first message, whatever that shows. */
  readonly usesNonce: boolean;
  /** Undefined if posting has to wait for a press, which is no failure. */
  post(channel: string, body: Body, occasion: string): Promise<MessageRef | undefined>;
  /** False if only a new message will do. */
  edit(target: MessageRef, screen: Screen, route: EditRoute): Promise<boolean>;
  /** Never fails: no game should wait for tidiness. */
  remove(target: MessageRef): Promise<void>;
  /** Offers the token of a member's answered interaction for later posts. */
  offerToken(member: string, token: FollowUps): void;
  /** A post would go out with the press of these very people, who therefore need no ping. */
  postsByPressOf(people: readonly Person[]): boolean;
}

/** The tokens that reach one table's public messages. Both transports use them, since a table can change its place. */
export class MessageTokens {
  private readonly messages = new Map<string, TokenMessage>();

  constructor(private readonly log: Log) {}

  keep(message: TokenMessage): void {
    this.messages.set(message.id, message);
  }

  reach({ message }: MessageRef): boolean {
    return this.messages.get(message)?.isLive === true;
  }

  /** False if no token reaches the message. */
  edit(target: MessageRef, screen: Screen): Promise<boolean> {
    return this.byToken(target, (message) => message.edit(screen));
  }

  /** `otherwise` runs if no token reaches the message. Never fails. */
  async remove(target: MessageRef, otherwise?: () => Promise<void>): Promise<void> {
    try {
      if (!(await this.byToken(target, (message) => message.remove()))) await otherwise?.();
    } catch (err) {
      this.log.debug({ err }, 'An old message stays as it is');
    }
    this.messages.delete(target.message);
  }

  private async byToken(target: MessageRef, call: (message: TokenMessage) => Promise<void>): Promise<boolean> {
    const message = this.messages.get(target.message);
    if (!message?.isLive) return false;
    try {
      await call(message);
      return true;
    } catch (error) {
      if (!hasCode(error, Code.InvalidWebhookToken, Code.UnknownWebhook)) throw error;
      this.messages.delete(target.message);
      return false;
    }
  }
}

/** For a failed edit: a deleted message needs a new one, and so does an archived thread, which a post reopens. */
export function falseIfGone(error: unknown): false {
  if (hasCode(error, Code.UnknownMessage, Code.InvalidActionOnArchivedThread)) return false;
  throw error;
}
