import { EventEmitter } from 'node:events';
import type { PermissionsString } from 'discord.js';
import type { ApplicationSettings, Channel, Command, Emoji, Member, Message, Server } from './model.js';

const DISCORD_EPOCH = 1_420_070_400_000;
/** In 2024, and divisible by every number up to 16. */
const FIRST_SERVER_TIME = 720_720n * 400_000n;
const KEPT_PUBLIC = 1000;
const KEPT_EPHEMERAL = 100;
const PUBLIC = 'public';
const BOT_PERMISSIONS: PermissionsString[] = [
  'ViewChannel',
  'SendMessages',
  'SendMessagesInThreads',
  'CreatePublicThreads',
  'EmbedLinks',
  'ReadMessageHistory',
];
const COMMANDS_ONLY = { scopes: ['applications.commands'], permissions: '0' };

export const DEFAULT_LOCALE = 'en-US';

/** The first id of that millisecond. */
export function snowflakeAt(time: number): bigint {
  return BigInt(time - DISCORD_EPOCH) << 22n;
}

interface Changes {
  message: [Message];
  messageDeleted: [Message];
  /** Servers, channels, members, commands or emoji changed. */
  layout: [];
}

/** Everything that the local Discord remembers. */
export class World extends EventEmitter<Changes> {
  readonly bot: Member;
  readonly members = new Map<string, Member>();
  readonly servers = new Map<string, Server>();
  readonly channels = new Map<string, Channel>();
  readonly messages = new Map<string, Message>();
  readonly emoji = new Map<string, Emoji>();
  /** By server id, or `global`. */
  readonly commands = new Map<string, Command[]>();
  /** Those of a new application, with a privacy policy and terms added. */
  readonly application: ApplicationSettings = {
    bot_public: true,
    bot_require_code_grant: false,
    interactions_endpoint_url: null,
    privacy_policy_url: 'https://example.com/privacy',
    terms_of_service_url: 'https://example.com/terms',
    install_params: COMMANDS_ONLY,
    integration_types_config: {
      0: { oauth2_install_params: COMMANDS_ONLY },
      1: { oauth2_install_params: COMMANDS_ONLY },
    },
  };
  clockOffset = 0;
  /** Message ids by channel, then by who sees them, oldest first. */
  readonly #histories = new Map<string, Map<string, Set<string>>>();
  #lastId = 0n;

  constructor(botId?: string) {
    super();
    this.setMaxListeners(0);
    const name = 'Codebreaker';
    const id = botId ?? this.newId();
    this.bot = { id, username: name, name, managesServer: false, bot: true, locale: DEFAULT_LOCALE };
  }

  newId(): string {
    const now = snowflakeAt(Date.now());
    this.#lastId = now > this.#lastId ? now : this.#lastId + 1n;
    return String(this.#lastId);
  }

  now(): number {
    return Date.now() + this.clockOffset;
  }

  user(id: string): Member | undefined {
    return id === this.bot.id ? this.bot : this.members.get(id);
  }

  serverOf(channel: Channel): Server | undefined {
    return channel.serverId === undefined ? undefined : this.servers.get(channel.serverId);
  }

  addServer(name: string): Server {
    // Shards go by the time in an id, so the nth server lands on shard n modulo the shard count.
    const id = String((FIRST_SERVER_TIME + BigInt(this.servers.size)) << 22n);
    const server = { id, name, hasBot: true, available: true };
    this.servers.set(id, server);
    this.emit('layout');
    return server;
  }

  addChannel(details: Omit<Channel, 'id'>, id: string = this.newId()): Channel {
    const channel: Channel = { ...details, id };
    if (channel.serverId && !channel.parentId) channel.botPermissions = [...BOT_PERMISSIONS];
    if (channel.kind === 'voice') channel.botPermissions?.push('Connect');
    this.channels.set(channel.id, channel);
    this.emit('layout');
    return channel;
  }

  /** The member's DM with the bot. */
  dmOf(member: Member): Channel {
    const dm = [...this.channels.values()].find((it) => it.recipientId === member.id);
    return dm ?? this.addChannel({ kind: 'dm', name: this.bot.name, recipientId: member.id });
  }

  removeChannel(id: string): void {
    for (const history of this.#histories.get(id)?.values() ?? []) {
      for (const messageId of history) this.messages.delete(messageId);
    }
    this.#histories.delete(id);
    this.channels.delete(id);
    this.emit('layout');
  }

  putMessage(message: Message): Message {
    const history = this.#history(message.channelId, message.recipientId).add(message.id);
    this.messages.set(message.id, message);
    if (history.size > (message.ephemeral ? KEPT_EPHEMERAL : KEPT_PUBLIC)) {
      const [oldest = ''] = history;
      history.delete(oldest);
      this.messages.delete(oldest);
    }
    this.emit('message', message);
    return message;
  }

  removeMessage(message: Message): void {
    this.#history(message.channelId, message.recipientId).delete(message.id);
    if (this.messages.delete(message.id)) this.emit('messageDeleted', message);
  }

  /** What a member sees in a channel, oldest first. With no member, the public messages. */
  messagesIn(channelId: string, memberId?: string): Message[] {
    const histories = this.#histories.get(channelId);
    const ids = [...(histories?.get(PUBLIC) ?? []), ...(histories?.get(memberId ?? '') ?? [])];
    return ids.sort().flatMap((id) => this.messages.get(id) ?? []);
  }

  #history(channelId: string, audience: string = PUBLIC): Set<string> {
    const histories = this.#histories.get(channelId) ?? new Map<string, Set<string>>();
    const history = histories.get(audience) ?? new Set<string>();
    this.#histories.set(channelId, histories.set(audience, history));
    return history;
  }
}
