import { PermissionFlagsBits, PermissionsBitField } from 'discord.js';
import type { CommonMessages } from '../kit/translator.js';
import type { Table } from '../tables/table.js';

export type Permission = keyof CommonMessages['permissions'];

/** What posting a board takes, by where the table is. */
export const BOARD_PERMISSIONS: Record<Table['place'], readonly Permission[]> = {
  channel: ['ViewChannel', 'SendMessages'],
  thread: ['ViewChannel', 'SendMessagesInThreads'],
  dm: [],
  external: [],
};

export const THREAD_PERMISSIONS: readonly Permission[] = [...BOARD_PERMISSIONS.thread, 'CreatePublicThreads'];

export const INVITE_PERMISSIONS: readonly Permission[] = [
  ...new Set([...BOARD_PERMISSIONS.channel, ...THREAD_PERMISSIONS]),
];

export function grants(granted: string, permission: Permission | 'ManageGuild' | 'Administrator'): boolean {
  return (BigInt(granted) & (PermissionFlagsBits[permission] | PermissionFlagsBits.Administrator)) !== 0n;
}

/** Adds the application to a member's account. */
export function installLink(application: string): string {
  return `https://discord.com/oauth2/authorize?client_id=${application}&scope=applications.commands&integration_type=1`;
}

export function inviteLink(application: string): string {
  const permissions = PermissionsBitField.resolve([...INVITE_PERMISSIONS]);
  return `https://discord.com/oauth2/authorize?client_id=${application}&scope=bot+applications.commands&permissions=${permissions}`;
}
