import { PermissionFlagsBits } from 'discord.js';
import { z } from 'zod';
import { grants } from './permissions.js';

export const overwritesSchema = z.array(z.object({ id: z.string(), allow: z.string(), deny: z.string() }));
export const rolesSchema = z.array(z.object({ id: z.string(), permissions: z.string() }));

export type Overwrites = z.infer<typeof overwritesSchema>;
export type Roles = z.infer<typeof rolesSchema>;

/** A member as an interaction describes them. The server's owner counts as an administrator. */
export type Viewer = { id: string; server: string; roles: readonly string[]; isAdministrator: boolean };

/**
 * Whether a member can see a channel, by Discord's order: their own overwrite, those of their roles, that of @everyone,
 * and last the roles themselves, which cost a call. The role @everyone has the server's id.
 */
export async function canView(
  viewer: Viewer,
  overwrites: Overwrites,
  loadRoles: () => Promise<Roles>,
): Promise<boolean> {
  if (viewer.isAdministrator) return true;
  for (const ids of [[viewer.id], viewer.roles, [viewer.server]]) {
    const applying = overwrites.filter(({ id }) => ids.includes(id));
    if (applying.some(({ allow }) => hasView(allow))) return true;
    if (applying.some(({ deny }) => hasView(deny))) return false;
  }
  const held = (await loadRoles()).filter(({ id }) => id === viewer.server || viewer.roles.includes(id));
  return held.some(({ permissions }) => grants(permissions, 'ViewChannel'));
}

function hasView(bits: string): boolean {
  return (BigInt(bits) & PermissionFlagsBits.ViewChannel) !== 0n;
}
