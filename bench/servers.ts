// The memory of a bot that is in many servers and has no game running. docs/load.md has the method.
// With --program FILE it measures another build's dist/src/main.js.
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { ChannelType } from 'discord.js';
import { type LocalDiscord, startLocalDiscord } from '../src/playground/discord/index.js';
import { packageRoot } from '../src/util/assets.js';
import { at, range } from '../src/util/lists.js';
import { SECOND } from '../src/util/time.js';
import { Program } from './load/program.js';
import { PROBE, type Usage } from './load/venue.js';

const SERVERS = 2500;
const EACH = { channels: 40, overwrites: 3, roles: 30, emoji: 20 };
const REST = 10 * SECOND;

const { values } = parseArgs({
  options: { program: { type: 'string', default: join(packageRoot, 'dist/src/main.js') } },
});

/** What Discord sends of a server at each login, beyond what the local Discord models. */
function detailsOf({ world }: LocalDiscord, server: string): object {
  const roles = range(EACH.roles).map((position) => ({
    id: position === 0 ? server : world.newId(),
    name: `Role number ${position}`,
    permissions: '1071698660929',
    position,
    color: position,
    colors: { primary_color: position, secondary_color: null, tertiary_color: null },
    hoist: false,
    managed: false,
    mentionable: false,
    flags: 0,
  }));
  const channels = range(EACH.channels).map((position) => ({
    id: world.newId(),
    type: position % 5 === 4 ? ChannelType.GuildVoice : ChannelType.GuildText,
    name: `channel-number-${position}`,
    topic: position % 2 === 0 ? `What channel ${position} of the server ${server} is for` : null,
    position,
    last_message_id: world.newId(),
    rate_limit_per_user: 0,
    flags: 0,
    permission_overwrites: roles
      .slice(0, EACH.overwrites)
      .map(({ id }) => ({ id, type: 0, allow: '1024', deny: '2048' })),
  }));
  const emojis = range(EACH.emoji).map((index) => ({
    id: world.newId(),
    name: `emoji_${index}`,
    roles: [],
    available: true,
  }));
  return { roles, channels, emojis };
}

async function usageWith(servers: number): Promise<Usage> {
  const discord = await startLocalDiscord({ rateLimits: false });
  const folder = mkdtempSync(join(tmpdir(), 'codebreaker-servers-'));
  const settings = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, DISCORD_RATE_LIMIT: '100000' };
  const start = async (): Promise<Program> => {
    const bot = new Program(process.execPath, ['--import', PROBE, resolve(values.program)], folder, settings);
    await bot.says(/Codebreaker is ready/);
    await bot.says(/The emoji are ready/);
    return bot;
  };
  try {
    // The first start uploads the emoji, which no later one does.
    await (await start()).stop();
    for (const _ of range(servers - 1)) discord.addServer('A server');
    for (const server of discord.world.servers.values()) server.details = detailsOf(discord, server.id);
    const bot = await start();
    // The gateway keeps its order, so an answer proves that every server has been read.
    const help = (): Promise<boolean> =>
      discord.act(at(discord.members, 0), at(discord.channels, 0), { kind: 'command', name: 'help', options: {} })
        .acknowledged;
    while (!(await help()));
    await sleep(REST);
    bot.child.send('usage');
    const [usage] = await once(bot.child, 'message');
    await bot.stop();
    return usage;
  } finally {
    await discord.close();
    rmSync(folder, { recursive: true, force: true });
  }
}

console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.versions.node}`);
const [one, many] = [await usageWith(1), await usageWith(SERVERS)];
for (const [name, key] of [
  ['RSS at rest', 'nowMb'],
  ['Peak RSS', 'peakMb'],
] as const) {
  const ratio = (many[key] / one[key]).toFixed(2);
  console.log(
    `${name}: ${one[key].toFixed(0)} MB in 1 server, ${many[key].toFixed(0)} MB in ${SERVERS}, ${ratio} times as much`,
  );
}
