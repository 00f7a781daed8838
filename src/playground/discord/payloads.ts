import { ChannelType, MessageFlags, MessageType, OverwriteType } from 'discord.js';
import type { Channel, Member, Message, Server } from './model.js';
import { bitsOf, MEMBER_BITS, memberBits } from './permissions.js';
import type { World } from './world.js';

const LONG_AGO = '2024-01-01T00:00:00.000Z';
const CHANNEL_TYPES = {
  text: ChannelType.GuildText,
  voice: ChannelType.GuildVoice,
  forum: ChannelType.GuildForum,
  dm: ChannelType.DM,
  chat: ChannelType.GroupDM,
};

export function userPayload({ id, username, name, bot }: Member): object {
  return { id, username, global_name: bot ? null : name, discriminator: '0', avatar: null, bot };
}

/** Without `user`, as in an interaction's resolved members. */
export function memberPayload(member: Member): object {
  const permissions = String(memberBits(member));
  return { nick: member.name, roles: [], joined_at: LONG_AGO, flags: 0, deaf: false, mute: false, permissions };
}

export function applicationPayload({ bot, application, members }: World): object {
  const { team = null } = application;
  const [first] = members.values();
  const owner = team ? { id: team.id, username: `team${team.id}` } : first && userPayload(first);
  const profile = { id: bot.id, name: bot.name, icon: null, description: '', flags: 0, bot: userPayload(bot) };
  return { ...profile, ...application, owner, team };
}

export function channelPayload(world: World, channel: Channel): object {
  const { id, name, serverId } = channel;
  const recipient = world.members.get(channel.recipientId ?? '');
  const last_message_id = channel.lastMessageId ?? null;
  if (recipient) return { id, type: ChannelType.DM, recipients: [userPayload(recipient)], last_message_id };
  // Discord need not say who is in a chat, so a bot cannot count on it.
  if (channel.memberIds) return { id, type: channel.memberIds.length > 2 ? ChannelType.GroupDM : ChannelType.DM };
  if (channel.kind !== 'thread') {
    return {
      id,
      type: CHANNEL_TYPES[channel.kind],
      name,
      guild_id: serverId,
      position: 0,
      permission_overwrites: (channel.hiddenFrom ?? []).map((member) => ({
        id: member,
        type: OverwriteType.Member,
        allow: '0',
        deny: String(bitsOf(['ViewChannel'])),
      })),
      last_message_id,
    };
  }
  return {
    id,
    type: channel.private ? ChannelType.PrivateThread : ChannelType.PublicThread,
    name,
    guild_id: serverId,
    parent_id: channel.parentId,
    thread_metadata: {
      archived: channel.archived ?? false,
      locked: channel.locked ?? false,
      auto_archive_duration: 1440,
      archive_timestamp: LONG_AGO,
    },
  };
}

export function serverPayload(world: World, server: Server, channels: Channel[]): object {
  const shown = channels.filter((it) => !it.archived && it.private?.hasBot !== false);
  const listed = (threads: boolean): object[] =>
    shown.filter((it) => (it.kind === 'thread') === threads).map((it) => channelPayload(world, it));
  return {
    id: server.id,
    name: server.name,
    icon: null,
    unavailable: false,
    joined_at: LONG_AGO,
    preferred_locale: 'en-US',
    member_count: world.members.size + 1,
    features: [],
    emojis: [],
    stickers: [],
    roles: [{ id: server.id, name: '@everyone', permissions: String(MEMBER_BITS), position: 0, flags: 0 }],
    members: [{ ...memberPayload(world.bot), user: userPayload(world.bot) }],
    channels: listed(false),
    threads: listed(true),
    ...server.details,
  };
}

export function messagePayload(world: World, message: Message): object {
  const { origin } = message;
  const caller = origin && world.members.get(origin.memberId);
  return {
    id: message.id,
    channel_id: message.channelId,
    type: origin?.command ? MessageType.ChatInputCommand : MessageType.Default,
    author: userPayload(world.bot),
    content: message.content,
    embeds: [],
    components: message.components,
    flags:
      (message.ephemeral ? MessageFlags.Ephemeral : 0) |
      (message.loading ? MessageFlags.Loading : 0) |
      (message.v2 ? MessageFlags.IsComponentsV2 : 0),
    timestamp: new Date(message.createdAt).toISOString(),
    edited_timestamp: message.editedAt ? new Date(message.editedAt).toISOString() : null,
    attachments: [],
    mentions: message.pinged.flatMap((id) => world.members.get(id) ?? []).map(userPayload),
    mention_roles: [],
    mention_everyone: message.pinged.includes('everyone'),
    pinned: false,
    tts: false,
    ...(caller && {
      webhook_id: world.bot.id,
      application_id: world.bot.id,
      interaction_metadata: {
        id: origin.id,
        type: origin.type,
        user: userPayload(caller),
        authorizing_integration_owners: { 1: origin.installerId },
      },
    }),
  };
}
