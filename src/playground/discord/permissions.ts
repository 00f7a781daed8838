import { PermissionFlagsBits, type PermissionsString } from 'discord.js';
import { ApiError } from './errors.js';
import type { Channel, Member } from './model.js';
import type { World } from './world.js';

const IN_DM: PermissionsString[] = ['AttachFiles', 'EmbedLinks', 'MentionEveryone', 'UseExternalEmojis'];

export function bitsOf(permissions: readonly PermissionsString[]): bigint {
  return permissions.reduce((bits, name) => bits | PermissionFlagsBits[name], 0n);
}

export const MEMBER_BITS: bigint = bitsOf([
  'ViewChannel',
  'SendMessages',
  'SendMessagesInThreads',
  'CreatePublicThreads',
  'ReadMessageHistory',
  'UseApplicationCommands',
]);

export function memberBits(member: Member): bigint {
  return member.managesServer ? MEMBER_BITS | PermissionFlagsBits.ManageGuild : MEMBER_BITS;
}

export function botPermissions(world: World, channel: Channel): readonly PermissionsString[] {
  if (channel.kind === 'dm') return IN_DM;
  const granted = world.channels.get(channel.parentId ?? channel.id)?.botPermissions ?? [];
  return granted.includes('ViewChannel') ? granted : [];
}

export function visibleChannel(world: World, id: string): Channel {
  const channel = world.channels.get(id);
  if (!channel) throw new ApiError('unknownChannel');
  if (channel.kind === 'dm') return channel;
  const visible = world.serverOf(channel)?.hasBot && botPermissions(world, channel).includes('ViewChannel');
  if (!visible) throw new ApiError('missingAccess');
  return channel;
}

export function requirePermission(world: World, channel: Channel, permission: PermissionsString): void {
  if (channel.kind === 'dm' || botPermissions(world, channel).includes(permission)) return;
  throw new ApiError('missingPermissions', permission);
}

export function requireUnlocked(world: World, channel: Channel): void {
  if (channel.locked && !botPermissions(world, channel).includes('ManageThreads')) throw new ApiError('threadLocked');
}
