import { ChannelType } from 'discord.js';
import { z } from 'zod';
import { ApiError, parseBody } from './errors.js';
import { type Draft, draftSchema, text } from './message-schema.js';
import type { Channel, Message } from './model.js';
import { channelPayload, messagePayload } from './payloads.js';
import { requirePermission, requireUnlocked, visibleChannel } from './permissions.js';
import { type Parts, type Route, route } from './route.js';

const newThreadSchema = z.object({
  name: text(100),
  type: z.literal(ChannelType.PublicThread),
  auto_archive_duration: z.literal([60, 1440, 4320, 10080]).nullish(),
});
const threadChangeSchema = z.object({ archived: z.boolean() });

export function openThread({ world, gateway }: Parts, parent: Channel, name: string): Channel {
  const thread = world.addChannel({ kind: 'thread', name, serverId: parent.serverId, parentId: parent.id });
  gateway.dispatch('THREAD_CREATE', thread.serverId, { ...channelPayload(world, thread), newly_created: true });
  return thread;
}

export function channelRoutes(parts: Parts): Route[] {
  const { world, messages } = parts;

  function draftFor(channel: Channel, body: unknown): Draft {
    const draft = parseBody(draftSchema, body);
    if (draft.embeds?.length) requirePermission(world, channel, 'EmbedLinks');
    return draft;
  }

  function publicMessage(channel: Channel, id: string | undefined): Message {
    const message = messages.get(id);
    if (message.ephemeral || message.channelId !== channel.id) throw new ApiError('unknownMessage');
    return message;
  }

  return [
    route('POST /channels/:channel/messages', ({ params: [id = ''], body }) => {
      const channel = visibleChannel(world, id);
      requirePermission(world, channel, channel.kind === 'thread' ? 'SendMessagesInThreads' : 'SendMessages');
      return messagePayload(world, messages.postOnce(id, draftFor(channel, body)));
    }),

    route('PATCH /channels/:channel/messages/:message', ({ params: [id = '', messageId], body }) => {
      const channel = visibleChannel(world, id);
      return messagePayload(world, messages.edit(publicMessage(channel, messageId), draftFor(channel, body)));
    }),

    route('DELETE /channels/:channel/messages/:message', ({ params: [id = '', messageId] }) => {
      messages.delete(publicMessage(visibleChannel(world, id), messageId));
      return undefined;
    }),

    route('POST /channels/:channel/threads', ({ params: [id = ''], body }) => {
      const parent = visibleChannel(world, id);
      if (parent.kind !== 'text') throw new ApiError('wrongChannelType');
      requirePermission(world, parent, 'CreatePublicThreads');
      return channelPayload(world, openThread(parts, parent, parseBody(newThreadSchema, body).name));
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
