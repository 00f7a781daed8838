import { RESTJSONErrorCodes as Code } from 'discord.js';
import type { Screen } from '../kit/screen.js';
import { type Channels, hasCode, type MessageRef } from './channels.js';
import type { Body } from './render.js';
import { type EditRoute, falseIfGone, type MessageTokens, type Transport } from './transport.js';

/** Where the bot is a member. It prefers a message's token to the channel's route, which counts against the global limit. */
export class ChannelTransport implements Transport {
  readonly usesGlobalLimit = true;
  readonly reachesOldMessages = true;
  readonly usesNonce = true;
  /** Changes the nonce after Discord has refused one. */
  private salt = 0;

  constructor(
    private readonly tokens: MessageTokens,
    private readonly channels: Channels,
  ) {}

  async post(channel: string, body: Body, occasion: string): Promise<MessageRef> {
    try {
      return { channel, message: await this.channels.post(channel, body, `${occasion}:${this.salt}`) };
    } catch (error) {
      if (hasCode(error, Code.UnknownMessage)) this.salt += 1;
      throw error;
    }
  }

  async edit(target: MessageRef, screen: Screen, route: EditRoute): Promise<boolean> {
    try {
      if (route === 'channel' || !(await this.tokens.edit(target, screen))) await this.channels.edit(target, screen);
      return true;
    } catch (error) {
      return falseIfGone(error);
    }
  }

  remove(target: MessageRef): Promise<void> {
    return this.tokens.remove(target, () => this.channels.remove(target));
  }

  /** Posts go by the channel, so no token is kept for them. */
  offerToken(): void {}

  postsByPressOf(): boolean {
    return false;
  }
}
