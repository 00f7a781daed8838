import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { startLocalDiscord } from '../../src/playground/discord/index.js';
import { driversOf, textOf, waitFor } from '../support/member.js';
import { codeOf, connect, next, stage } from './test-bot.js';

async function start() {
  const discord = await startLocalDiscord();
  onTestFinished(() => discord.close());
  return discord;
}

/** A bare connection, for what discord.js would not send or would wait seconds to. */
async function dial(discord, op, d) {
  const socket = new WebSocket(discord.apiUrl.replace('http', 'ws'));
  const packets = [];
  socket.on('message', (data) => packets.push(JSON.parse(data)));
  const closed = new Promise((resolve) => socket.on('close', resolve));
  await once(socket, 'open');
  socket.send(JSON.stringify({ op, d: { token: discord.token, intents: 1, ...d } }));
  return { socket, packets, closed };
}

test('each shard gets its own servers, and shard 0 the DMs', async () => {
  const discord = await start();
  const second = discord.addServer('Second');
  for (const shard of [0, 1]) {
    const client = await connect(discord, { shards: [shard], shardCount: 2 });
    discord.faults.advanceClock(5000);
    client.on('interactionCreate', (it) => it.reply(`${shard}: ${client.guilds.cache.map((guild) => guild.name)}`));
  }
  const [alice] = driversOf(discord);
  const answers = await Promise.all([alice, alice.in(second.channel), alice.inDm()].map((it) => it.command('ping')));
  expect(answers.map(textOf)).toEqual(['0: Playground', '1: Second', '0: Playground']);
  expect(discord.refusals).toEqual([]);
});

test('the application may identify once in five seconds, whichever shard it is for', async () => {
  const discord = await start();
  const answerTo = async (shard) => {
    const { packets } = await dial(discord, 2, { shard: [shard, 2] });
    return waitFor(() => packets[1]);
  };
  expect(await answerTo(0)).toMatchObject({ t: 'READY' });
  expect(await answerTo(1)).toEqual({ op: 9, d: false });
  discord.faults.advanceClock(5000);
  expect(await answerTo(1)).toMatchObject({ t: 'READY' });
});

test('after an outage the bot resumes and is sent what it missed', async () => {
  const { discord, faults, client, post } = await stage();
  faults.startOutage();
  const missed = next(client, 'channelCreate');
  discord.addChannel('missed');
  expect(await codeOf(post({ content: 'x' }))).toBe(503);
  await expect(dial(discord, 2)).rejects.toThrow('503');
  faults.endOutage();
  expect((await missed).name).toBe('missed');
  expect(discord.counters).toMatchObject({ identifies: 1, resumes: 1 });
});

test('heartbeats are acknowledged, and an ended session cannot be resumed', async () => {
  const discord = await start();
  const first = await dial(discord, 2);
  first.socket.send('{"op":1,"d":null}');
  await waitFor(() => first.packets.length === 4);
  expect(first.packets.map((it) => it.t ?? it.op)).toEqual([10, 'READY', 'GUILD_CREATE', 11]);
  discord.faults.dropGateway({ resumable: false });
  expect(await first.closed).toBe(4009);
  const second = await dial(discord, 6, { session_id: first.packets[1].d.session_id, seq: 2 });
  expect(await waitFor(() => second.packets[1])).toEqual({ op: 9, d: false });
});

test("a bad login gets Discord's close code", async () => {
  const discord = await start();
  const logins = [{ token: 'wrong' }, { shard: [2, 2] }, { intents: 1 << 15 }, { intents: 'all' }];
  const codes = await Promise.all(logins.map(async (login) => (await dial(discord, 2, login)).closed));
  expect(codes).toEqual([4004, 4010, 4014, 4002]);
  expect(await codeOf(connect({ apiUrl: discord.apiUrl, token: 'wrong' }))).toBe('TokenInvalid');
});
