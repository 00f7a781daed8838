import { RESTJSONErrorCodes as Code } from 'discord.js';
import type { Person } from '../kit/person.js';
import type { Screen } from '../kit/screen.js';
import { hasCode, type MessageRef } from './channels.js';
import type { FollowUps } from './follow-ups.js';
import type { Body } from './render.js';
import { falseIfGone, type MessageTokens, type Transport } from './transport.js';

const SPENT = [
  Code.InvalidWebhookToken,
  Code.UnknownWebhook,
  Code.ThisInteractionHasHitTheMaximumNumberOfFollowUpMessages,
];

/** Where the bot is no member, it posts boards and pings as follow-ups, with the tokens of the table's latest presses. */
export class TokenTransport implements Transport {
  readonly usesGlobalLimit = false;
  readonly reachesOldMessages = false;
  readonly usesNonce = false;
  private latestMember: string | undefined;
  /** By member, oldest first. */
  private readonly offered = new Map<string, FollowUps>();
  /** The members whose answers Discord shows to nobody else. */
  private readonly hidden = new Set<string>();

  constructor(private readonly tokens: MessageTokens) {}

  async post(channel: string, body: Body): Promise<MessageRef | undefined> {
    for (const [member, token] of [...this.offered].reverse()) {
      if (!token.canPost) continue;
      const message = await token.post(body).catch((error) => {
        if (!hasCode(error, ...SPENT)) throw error;
      });
      if (message && !message.isPrivate) {
        this.tokens.keep(message);
        return { channel, message: message.id };
      }
      if (this.offered.get(member) === token) this.offered.delete(member);
      if (!message) continue;
      this.hidden.add(member);
      await message.remove();
    }
    return undefined;
  }

  edit(target: MessageRef, screen: Screen): Promise<boolean> {
    return this.tokens.edit(target, screen).catch(falseIfGone);
  }

  remove(target: MessageRef): Promise<void> {
    return this.tokens.remove(target);
  }

  offerToken(member: string, token: FollowUps): void {
    this.latestMember = member;
    for (const [owner, { canPost }] of this.offered) if (owner === member || !canPost) this.offered.delete(owner);
    if (!this.hidden.has(member)) this.offered.set(member, token);
  }

  postsByPressOf(people: readonly Person[]): boolean {
    return people.every(({ id }) => id === this.latestMember);
  }
}
