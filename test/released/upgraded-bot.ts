import { onTestFinished, vi } from 'vitest';
import { type LocalDiscord, startLocalDiscord } from '../../src/playground/discord/index.js';
import { startRig } from '../support/bot.js';
import { Driver } from '../support/member.js';
import { travel } from '../support/play.js';
import { recordsOf, restored } from './releases.js';

/** Today's bot on a sample, just after the sample's last move, in a local Discord that has the sample's places. */
export async function startUpgradedBot(sample: string, storeType: string) {
  const records = recordsOf(sample);
  const tables = records.filter(({ name }) => name === 'table').map(({ value }) => value);
  const url = await restored(sample, storeType);
  travel(Math.max(...tables.map(({ movedAt }) => movedAt)) + 1000 - Date.now());
  const discord = await startLocalDiscord({ rateLimits: false });
  for (const table of tables) addPlace(discord, table);
  const boards = tables.flatMap(({ board, ping, signpost }) => [board, ping, signpost]);
  const posts = records.filter(({ name }) => name === 'daily-post').map(({ value }) => value.latest);
  for (const posted of [...boards, ...posts]) if (posted) addMessage(discord, posted);

  const rig = await startRig({ discord, seed: 2, env: { STORE_URL: url } });
  onTestFinished(async () => {
    await rig.close();
    await discord.close();
    vi.restoreAllMocks();
  });

  /** A member whom the sample names, in a table's channel. */
  function driverOf({ id, name }, { channel }) {
    const member = { id, name, username: id, managesServer: false, bot: false, locale: 'en-US', hasApp: true };
    discord.world.members.set(id, member);
    const place = discord.world.channels.get(channel);
    place.memberIds?.push(id);
    return new Driver(discord, member, place);
  }
  return { rig, discord, store: rig.bot.app.store, tables, driverOf };
}

function addPlace({ world }: LocalDiscord, { server, channel, place, signpost }) {
  const add = (details, id = channel) => world.channels.get(id) ?? world.addChannel({ name: 'old', ...details }, id);
  if (place === 'dm') return add({ kind: 'dm', recipientId: server.replace('dm', '') });
  if (server.startsWith('chat')) return add({ kind: 'chat', memberIds: [] });
  world.servers.set(server, { id: server, name: 'Old', hasBot: place !== 'external', available: true });
  const parentId =
    place === 'thread' ? add({ kind: 'text', serverId: server }, signpost?.channel ?? world.newId()).id : undefined;
  return add({ kind: parentId ? 'thread' : 'text', serverId: server, parentId });
}

function addMessage({ world }: LocalDiscord, { channel, message }) {
  const body = { v2: true, components: [{ type: 10, content: 'Old' }] };
  const blank = { kind: 'message', content: '', notification: '', ephemeral: false, loading: false, pinged: [] };
  world.putMessage({ ...blank, ...body, id: message, channelId: channel, createdAt: Date.now() });
}
