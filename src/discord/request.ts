import {
  type APIApplicationCommandAutocompleteInteraction,
  type APIChatInputApplicationCommandInteractionData,
  type APIInteraction,
  type APIInteractionDataResolved,
  ApplicationCommandOptionType,
  ApplicationIntegrationType,
  ChannelType,
  ComponentType,
  InteractionContextType,
  InteractionType,
  Locale,
  MessageFlags,
  SnowflakeUtil,
} from 'discord.js';
import type { Guest, Person } from '../kit/person.js';
import { hasCommandsForAll } from '../kit/place-traits.js';
import { ENGLISH, languageFor } from '../kit/translator.js';
import type { Whereabouts } from '../tables/table.js';
import { grants, type Permission } from './permissions.js';
import type { Responder } from './responder.js';

/** One interaction: who, where, and the way to answer. */
export type MemberRequest = {
  id: string;
  /** By Discord's clock, so only good for comparing with another request's. */
  sentAt: number;
  /** By `performance.now()`. */
  receivedAt: number;
  member: Person;
  /** The one that the member chose, or else their client's. */
  language: string;
  clientLanguage: string;
  /** The bot is no member here, and as far as Discord tells, the member has not installed the application. */
  lacksCommands: boolean;
  /** The primary language of a Community server. */
  communityLanguage?: string;
  application: string;
  where: Whereabouts;
  /** What sets this channel apart from others of its `place`. `parent` is the channel of a thread. */
  traits: { voice: boolean; privateThread: boolean; locked: boolean; parent?: string };
  managesServer: boolean;
  /** What decides which other channels the member can see. */
  rights: { roles: readonly string[]; isAdministrator: boolean };
  /** The member on whose account the application is installed, if that applies here. */
  installer?: string;
  /** The message that was pressed. `answers` is the interaction that made it, and `plain` one without V2 components. */
  source?: { message: string; private: boolean; plain: boolean; answers?: string };
  /** The button that was tapped, or the menu that was chosen from. */
  control?: { id: string; isMenu: boolean };
  /** Those of the permissions that the bot lacks here. */
  lacks(permissions: readonly Permission[]): Permission[];
  /** The same in the channel that was picked in a menu. None if Discord does not say. */
  lacksInPicked(permissions: readonly Permission[]): Permission[];
  responder: Responder;
};

const VOICE = [ChannelType.GuildVoice, ChannelType.GuildStageVoice];
const THREADS = [ChannelType.PublicThread, ChannelType.PrivateThread, ChannelType.AnnouncementThread];

export function clientLanguageOf(interaction: APIInteraction): string {
  return 'locale' in interaction ? languageFor(interaction.locale) : ENGLISH;
}

/** Discord gives American English for every server that has set none. */
function communityLanguageOf({ guild_locale: locale }: APIInteraction): string | undefined {
  return locale && locale !== Locale.EnglishUS ? languageFor(locale) : undefined;
}

/** Whose tables and standings an interaction concerns. A chat, and a DM with the bot, are each stored as a server. */
export function serverOf({ guild_id, context, channel, user }: APIInteraction): string {
  return guild_id ?? (context === InteractionContextType.PrivateChannel ? `chat${channel?.id}` : `dm${user?.id}`);
}

function placeOf(interaction: APIInteraction, type: ChannelType, hasBot: HasBot): Whereabouts['place'] {
  const server = serverOf(interaction);
  if (isDm(server)) return 'dm';
  const owners = interaction.authorizing_integration_owners;
  if (owners[ApplicationIntegrationType.GuildInstall] === undefined || !hasBot(server)) return 'external';
  return THREADS.includes(type) ? 'thread' : 'channel';
}

/** False in a chat, and in a server of which the bot is no member. */
export type HasBot = (server: string) => boolean;

export function requestOf(interaction: APIInteraction, responder: Responder, hasBot: HasBot): MemberRequest {
  const { id, channel, member, message } = interaction;
  const user = member?.user ?? interaction.user;
  if (!user || !channel) throw new Error('An interaction came without a user or a channel');
  const place = placeOf(interaction, channel.type, hasBot);
  const installer = interaction.authorizing_integration_owners[ApplicationIntegrationType.UserInstall];
  return {
    id,
    sentAt: SnowflakeUtil.timestampFrom(id),
    receivedAt: performance.now(),
    member: { id: user.id, name: member?.nick ?? user.global_name ?? user.username },
    language: clientLanguageOf(interaction),
    clientLanguage: clientLanguageOf(interaction),
    communityLanguage: communityLanguageOf(interaction),
    where: { server: serverOf(interaction), channel: channel.id, place },
    lacksCommands: !hasCommandsForAll({ place }) && installer !== user.id,
    application: interaction.application_id,
    traits: {
      voice: VOICE.includes(channel.type),
      privateThread: channel.type === ChannelType.PrivateThread,
      locked: 'thread_metadata' in channel && channel.thread_metadata?.locked === true,
      parent: THREADS.includes(channel.type) && 'parent_id' in channel ? (channel.parent_id ?? undefined) : undefined,
    },
    managesServer: member !== undefined && grants(member.permissions, 'ManageGuild'),
    rights: {
      roles: member?.roles ?? [],
      isAdministrator: member !== undefined && grants(member.permissions, 'Administrator'),
    },
    installer,
    source: message && {
      message: message.id,
      private: ((message.flags ?? 0) & MessageFlags.Ephemeral) !== 0,
      plain: ((message.flags ?? 0) & MessageFlags.IsComponentsV2) === 0,
      answers: message.interaction_metadata?.id,
    },
    control:
      interaction.type === InteractionType.MessageComponent
        ? { id: interaction.data.custom_id, isMenu: interaction.data.component_type !== ComponentType.Button }
        : undefined,
    lacks: (permissions) => permissions.filter((permission) => !grants(interaction.app_permissions, permission)),
    lacksInPicked(permissions) {
      const granted = permissionsInPicked(interaction);
      return permissions.filter((permission) => granted !== undefined && !grants(granted, permission));
    },
    responder,
  };
}

function permissionsInPicked({ type, data }: APIInteraction): string | undefined {
  if (type !== InteractionType.MessageComponent || data.component_type !== ComponentType.ChannelSelect)
    return undefined;
  return Object.values(data.resolved.channels)[0]?.app_permissions;
}

type Data = APIChatInputApplicationCommandInteractionData | APIApplicationCommandAutocompleteInteraction['data'];

/** A slash command's options. One that is absent, or not of the kind asked for, is undefined. */
export class Options {
  readonly subcommand: string | undefined;
  /** The option being typed, in an autocomplete. */
  readonly focused: string | undefined;
  private readonly values = new Map<string, unknown>();
  private readonly resolved: APIInteractionDataResolved | undefined;

  constructor({ options = [], resolved }: Data) {
    const [first] = options;
    const nested = first?.type === ApplicationCommandOptionType.Subcommand ? first : undefined;
    this.subcommand = nested?.name;
    this.resolved = resolved;
    for (const option of nested ? (nested.options ?? []) : options) {
      if ('value' in option) this.values.set(option.name, option.value);
      if ('focused' in option && option.focused) this.focused = option.name;
    }
  }

  /** How many options were given. */
  get count(): number {
    return this.values.size;
  }

  text(name: string): string | undefined {
    const value = this.values.get(name);
    return typeof value === 'string' ? value : undefined;
  }

  integer(name: string): number | undefined {
    const value = this.values.get(name);
    return typeof value === 'number' ? value : undefined;
  }

  flag(name: string): boolean | undefined {
    const value = this.values.get(name);
    return typeof value === 'boolean' ? value : undefined;
  }

  choice<T extends string>(name: string, choices: readonly T[]): T | undefined {
    return choices.find((choice) => choice === this.values.get(name));
  }

  guest(name: string): Guest | undefined {
    const user = this.resolved?.users?.[this.text(name) ?? ''];
    if (!user) return undefined;
    const nick = this.resolved?.members?.[user.id]?.nick;
    return { id: user.id, name: nick ?? user.global_name ?? user.username, bot: user.bot === true };
  }
}

/** A group DM, or a DM between two people. */
export function isChat(server: string): boolean {
  return server.startsWith('chat');
}

export function isDm(server: string): boolean {
  return server.startsWith('dm');
}

export function shardOf(server: string, shardCount: number): number {
  return /^\d+$/.test(server) ? Number((BigInt(server) >> 22n) % BigInt(shardCount)) : 0;
}
