/** A member's DM is stored as a server of its own. */
export function dmServer(member: string): string {
  return `dm${member}`;
}

export function isDm(server: string): boolean {
  return server.startsWith('dm');
}

export function shardOf(server: string, shardCount: number): number {
  return /^\d+$/.test(server) ? Number((BigInt(server) >> 22n) % BigInt(shardCount)) : 0;
}
