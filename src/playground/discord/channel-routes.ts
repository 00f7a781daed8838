import { ChannelType } from 'discord.js';
import { z } from 'zod';
import { ApiError, parseBody } from './errors.js';
import { draftSchema, text } from './message-schema.js';
import type { Channel, Message } from './model.js';
import { channelPayload, messagePayload } from './payloads.js';
import {
  botPermissions,
  isBlocked,
  MEMBER_BITS,
  requirePermission,
  requireUnlocked,
  visibleChannel,
} from './permissions.js';
import { type Parts, type Route, route } from './route.js';

const newThreadSchema = z.object({
  name: text(100),
  auto_archive_duration: z.literal([60, 1440, 4320, 10080]).nullish(),
});
const looseThreadSchema = newThreadSchema.extend({ type: z.literal(ChannelType.PublicThread) });
const historySchema = z.object({
  after: z.string().regex(/^\d+$/).optional(),
  limit: z.coerce.number().int().min(1).max(100).default(50),
});
const newDmSchema = z.object({ recipient_id: z.string() });
const threadChangeSchema = z.object({ archived: z.boolean() });

type ThreadDetails = Pick<Channel, 'name' | 'private'>;

export function openThread({ world, gateway }: Parts, parent: Channel, details: ThreadDetails, id?: string): Channel {
  const thread = world.addChannel({ ...details, kind: 'thread', serverId: parent.serverId, parentId: parent.id }, id);
  if (thread.private) return thread;
  gateway.dispatch('THREAD_CREATE', thread.serverId, { ...channelPayload(world, thread), newly_created: true });
  return thread;
}

export function channelRoutes(parts: Parts): Route[] {
  const { world, messages } = parts;

  function publicMessage(channel: Channel, id: string | undefined): Message {
    const message = messages.get(id);
    if (message.ephemeral || message.channelId !== channel.id) throw new ApiError('unknownMessage');
    return message;
  }

  /** A thread that is started from a message has that message's id. */
  function startThread(parent: Channel, name: string, id?: string): object {
    if (parent.kind !== 'text') throw new ApiError('wrongChannelType');
    requirePermission(world, parent, 'CreatePublicThreads');
    if (id && world.channels.has(id)) throw new ApiError('threadExists');
    if (isBlocked(world, parent, name)) throw new ApiError('titleBlocked');
    return channelPayload(world, openThread(parts, parent, { name }, id));
  }

  return [
    route('POST /users/@me/channels', ({ body }) => {
      const member = world.members.get(parseBody(newDmSchema, body).recipient_id);
      if (!member) throw new ApiError('unknownUser');
      return channelPayload(world, world.dmOf(member));
    }),

    route('GET /channels/:channel', ({ params: [id = ''] }) => channelPayload(world, visibleChannel(world, id))),

    route('GET /guilds/:server/roles', ({ params: [id = ''] }) => {
      if (!world.servers.get(id)?.hasBot) throw new ApiError('missingAccess');
      return [{ id, name: '@everyone', permissions: String(MEMBER_BITS) }];
    }),

    route('GET /channels/:channel/messages', ({ params: [id = ''], query }) => {
      const { after, limit } = parseBody(historySchema, Object.fromEntries(new URLSearchParams(query)));
      if (!botPermissions(world, visibleChannel(world, id)).includes('ReadMessageHistory')) return [];
      const all = world.messagesIn(id);
      const page = after ? all.filter((it) => BigInt(it.id) > BigInt(after)).slice(0, limit) : all.slice(-limit);
      return page.reverse().map((it) => messagePayload(world, it));
    }),

    route('POST /channels/:channel/messages', ({ params: [id = ''], body }) => {
      const channel = visibleChannel(world, id);
      if (channel.kind === 'forum') throw new ApiError('notTextChannel');
      if (world.members.get(channel.recipientId ?? '')?.refusesDms) throw new ApiError('dmRefused');
      requirePermission(world, channel, channel.kind === 'thread' ? 'SendMessagesInThreads' : 'SendMessages');
      return messagePayload(world, messages.postOnce(id, parseBody(draftSchema, body)));
    }),

    route('PATCH /channels/:channel/messages/:message', ({ params: [id = '', messageId], body }) => {
      const channel = visibleChannel(world, id);
      return messagePayload(world, messages.edit(publicMessage(channel, messageId), parseBody(draftSchema, body)));
    }),

    route('DELETE /channels/:channel/messages/:message', ({ params: [id = '', messageId] }) => {
      messages.delete(publicMessage(visibleChannel(world, id), messageId));
      return undefined;
    }),

    route('POST /channels/:channel/threads', ({ params: [id = ''], body }) =>
      startThread(visibleChannel(world, id), parseBody(looseThreadSchema, body).name),
    ),

    route('POST /channels/:channel/messages/:message/threads', ({ params: [id = '', messageId], body }) => {
      const parent = visibleChannel(world, id);
      return startThread(parent, parseBody(newThreadSchema, body).name, publicMessage(parent, messageId).id);
    }),

    route('PATCH /channels/:channel', ({ params: [id = ''], body }) => {
      const thread = visibleChannel(world, id);
      if (thread.kind !== 'thread') throw new ApiError('missingPermissions', 'ManageChannels');
      requireUnlocked(world, thread);
      requirePermission(world, thread, 'SendMessagesInThreads');
      messages.updateThread(thread, parseBody(threadChangeSchema, body));
      return channelPayload(world, thread);
    }),
  ];
}
