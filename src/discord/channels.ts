import { createHash } from 'node:crypto';
import {
  ChannelType,
  RESTJSONErrorCodes as Code,
  DiscordAPIError,
  type REST,
  type RESTJSONErrorCodes,
  Routes,
  ThreadAutoArchiveDuration,
} from 'discord.js';
import { z } from 'zod';
import { Refusal, refuse } from '../kit/refusal.js';
import type { Screen } from '../kit/screen.js';
import { at } from '../util/lists.js';
import { SECOND } from '../util/time.js';
import type { RateLimit } from './rate-limit.js';
import { type Body, renderEdit, TEXT_CHANNELS } from './render.js';
import type { CallOptions } from './rest.js';
import { type Overwrites, overwritesSchema, type Roles, rolesSchema } from './visibility.js';

const withId = z.object({ id: z.string() });

/** Discord's limit on new threads runs to minutes, and the players would rather start. */
const LONGEST_THREAD_WAIT = 2 * SECOND;

/** An event's players would rather wait a little than share one channel. */
const LONGEST_LOOSE_THREAD_WAIT = 10 * SECOND;

const NO_THREAD = [
  Code.CannotExecuteActionOnThisChannelType,
  Code.InvalidFormBodyOrContentType,
  Code.MaximumActiveThreads,
  Code.MaximumActiveAnnouncementThreads,
  Code.UnknownMessage,
];

/** What a server's AutoMod answers. */
export const BLOCKED: readonly RESTJSONErrorCodes[] = [
  Code.MessageWasBlockedByAutomaticModeration,
  Code.MessageBlockedByHarmfulLinksFilter,
];

/** The member takes no DMs, shares no server with the bot, or has only installed the application. */
export const DM_REFUSED: readonly RESTJSONErrorCodes[] = [
  Code.CannotSendMessagesToThisUser,
  Code.CannotSendMessagesToThisUserDueToHavingNoMutualGuilds,
  Code.MissingAccess,
];

export type MessageRef = { channel: string; message: string };

/** `lastMessage` is 0 in a channel that has had none. */
export type ChannelFacts = { server?: string; isText: boolean; lastMessage: string; overwrites: Overwrites };

const channelSchema = z.object({
  type: z.number(),
  guild_id: z.string().optional(),
  last_message_id: z.string().nullish(),
  permission_overwrites: overwritesSchema.default([]),
});

/** Discord leaves the components of other authors' messages empty for a bot without the message content intent. */
const historySchema = z.array(z.object({ id: z.string(), components: z.unknown().optional() }));
const HISTORY_PAGE = 100;

/** The calls that the bot makes in its own name. Each counts against Discord's global rate limit. */
export class Channels {
  constructor(
    private readonly rest: REST,
    private readonly rateLimit: RateLimit,
  ) {}

  /** Posting again for the same `occasion` within a few minutes gives the first message, so a retry cannot post twice. */
  async post(channel: string, message: Body, occasion: string): Promise<string> {
    const nonce = createHash('sha256').update(occasion).digest('hex').slice(0, 25);
    const body = { ...message, nonce, enforce_nonce: true };
    this.rateLimit.spend();
    return withId.parse(await this.rest.post(Routes.channelMessages(channel), { body })).id;
  }

  /** The id of the DM with a member, or undefined if Discord refuses it. */
  async openDm(member: string): Promise<string | undefined> {
    this.rateLimit.spend();
    try {
      return withId.parse(await this.rest.post(Routes.userChannels(), { body: { recipient_id: member } })).id;
    } catch (error) {
      if (hasCode(error, Code.OpeningDirectMessagesTooFast)) refuse('busy');
      if (hasCode(error, ...DM_REFUSED)) return undefined;
      throw error;
    }
  }

  async edit({ channel, message }: MessageRef, screen: Screen): Promise<void> {
    this.rateLimit.spend();
    await this.rest.patch(Routes.channelMessage(channel, message), { body: renderEdit(screen) });
  }

  async remove({ channel, message }: MessageRef): Promise<void> {
    this.rateLimit.spend();
    await this.rest.delete(Routes.channelMessage(channel, message));
  }

  /** False only if Discord says that the bot has no access. */
  async isVisible(channel: string): Promise<boolean> {
    this.rateLimit.spend();
    return this.rest.get(Routes.channel(channel)).then(
      () => true,
      (error) => !hasCode(error, Code.MissingAccess),
    );
  }

  async describe(channel: string): Promise<ChannelFacts> {
    this.rateLimit.spend();
    const { type, guild_id, last_message_id, permission_overwrites } = channelSchema.parse(
      await this.rest.get(Routes.channel(channel)),
    );
    return {
      server: guild_id,
      isText: TEXT_CHANNELS.includes(type),
      lastMessage: last_message_id ?? '0',
      overwrites: permission_overwrites,
    };
  }

  async describeIfVisible(channel: string): Promise<ChannelFacts | 'hidden' | 'deleted'> {
    try {
      return await this.describe(channel);
    } catch (error) {
      if (hasCode(error, Code.MissingAccess)) return 'hidden';
      if (hasCode(error, Code.UnknownChannel)) return 'deleted';
      throw error;
    }
  }

  async rolesOf(server: string): Promise<Roles> {
    this.rateLimit.spend();
    return rolesSchema.parse(await this.rest.get(Routes.guildRoles(server)));
  }

  /** Looks for a message of the bot's own that came after another, by the custom id of one of its buttons. */
  async findOwn(
    channel: string,
    after: string,
    button: string,
  ): Promise<{ message: string } | 'absent' | 'unreadable'> {
    if ((await this.describe(channel)).lastMessage === after) return 'absent';
    for (let from = after; ; ) {
      const page = await this.history(channel, { after: from, limit: String(HISTORY_PAGE) });
      const own = page.find(({ components = [] }) => JSON.stringify(components).includes(JSON.stringify(button)));
      if (own) return { message: own.id };
      // The newest comes first.
      if (page.length === HISTORY_PAGE) from = at(page, 0).id;
      // Without Read Message History every list is empty.
      else return (await this.history(channel, { limit: '1' })).length > 0 ? 'absent' : 'unreadable';
    }
  }

  private async history(channel: string, query: Record<string, string>): Promise<z.infer<typeof historySchema>> {
    this.rateLimit.spend();
    return historySchema.parse(
      await this.rest.get(Routes.channelMessages(channel), { query: new URLSearchParams(query) }),
    );
  }

  /** A message has at most one thread, under its own id, so no retry and no second press can open another. */
  async openThread({ channel, message }: MessageRef, name: string): Promise<string> {
    const options: CallOptions = {
      body: { name, auto_archive_duration: ThreadAutoArchiveDuration.ThreeDays },
      onWait: (wait) => wait > LONGEST_THREAD_WAIT && refuse('thread-wait', { count: Math.ceil(wait / SECOND) }),
    };
    this.rateLimit.spend();
    try {
      await this.rest.post(Routes.threads(channel, message), options);
    } catch (error) {
      if (hasCode(error, Code.TitleWasBlockedByAutomaticModeration)) refuse('thread-name-blocked');
      if (hasCode(error, ...NO_THREAD)) refuse('no-thread-here');
      if (!hasCode(error, Code.ThreadAlreadyCreatedForMessage)) throw error;
    }
    return message;
  }

  /** A thread without a message. Undefined if Discord refuses it, or its rate limit asks for too long a wait. */
  async openLooseThread(channel: string, name: string): Promise<string | undefined> {
    const options: CallOptions = {
      body: { name, type: ChannelType.PublicThread, auto_archive_duration: ThreadAutoArchiveDuration.OneHour },
      onWait: (wait) => wait > LONGEST_LOOSE_THREAD_WAIT && refuse('no-thread-here'),
    };
    this.rateLimit.spend();
    try {
      return withId.parse(await this.rest.post(Routes.threads(channel), options)).id;
    } catch (error) {
      if (error instanceof Refusal || isRefusal(error)) return undefined;
      throw error;
    }
  }
}

/** Discord has said no, as for a missing permission or a deleted channel, so asking again would not help. */
export function isRefusal(error: unknown): boolean {
  return error instanceof DiscordAPIError && [400, 403, 404].includes(error.status);
}

export function hasCode(error: unknown, ...codes: RESTJSONErrorCodes[]): boolean {
  return error instanceof DiscordAPIError && codes.some((code) => code === error.code);
}
