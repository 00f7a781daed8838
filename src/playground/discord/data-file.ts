import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { reasonOf } from '../../util/host-error.js';
import type { Channel, Command, Emoji, Member, Message, Server } from './model.js';
import { DEFAULT_LOCALE, World } from './world.js';

const FORMAT = 1;
const SAVE_AFTER_MS = 100;

/** Files from earlier versions lack these fields. */
type Lacking<T, Field extends keyof T> = Omit<T, Field> & Partial<Pick<T, Field>>;

interface Saved {
  format: number;
  botId: string;
  members: Lacking<Member, 'locale'>[];
  servers: Server[];
  channels: Channel[];
  messages: Lacking<Message, 'v2' | 'notification'>[];
  emoji: Emoji[];
  commands: [string, Command[]][];
}

export function loadWorld(file: string): World | undefined {
  if (!existsSync(file)) return undefined;
  try {
    const saved: Saved = JSON.parse(readFileSync(file, 'utf8'));
    if (saved.format !== FORMAT) throw new Error(`its format is not ${FORMAT}`);
    const world = new World(saved.botId);
    for (const member of saved.members) world.members.set(member.id, { locale: DEFAULT_LOCALE, ...member });
    for (const server of saved.servers) world.servers.set(server.id, server);
    for (const channel of saved.channels) world.channels.set(channel.id, channel);
    for (const emoji of saved.emoji) world.emoji.set(emoji.id, emoji);
    for (const [scope, commands] of saved.commands) world.commands.set(scope, commands);
    // A placeholder's token did not outlive the restart, so nothing could fill it.
    for (const message of saved.messages) {
      if (!message.loading) world.putMessage({ v2: false, notification: message.content, ...message });
    }
    return world;
  } catch (cause) {
    throw new Error(`The playground cannot read ${file} (${reasonOf(cause)}). Move or delete it to start afresh.`, {
      cause,
    });
  }
}

function save(world: World, file: string): void {
  const saved: Saved = {
    format: FORMAT,
    botId: world.bot.id,
    members: [...world.members.values()],
    servers: [...world.servers.values()],
    channels: [...world.channels.values()],
    messages: [...world.messages.values()],
    emoji: [...world.emoji.values()],
    commands: [...world.commands],
  };
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  writeFileSync(`${file}.tmp`, JSON.stringify(saved), { mode: 0o600 });
  renameSync(`${file}.tmp`, file);
}

/** Saves now and shortly after each change. The function returned saves what is pending and stops. */
export function keepSaved(world: World, file: string): () => void {
  let timer: NodeJS.Timeout | undefined;
  const flush = (): void => {
    clearTimeout(timer);
    timer = undefined;
    try {
      save(world, file);
    } catch (error) {
      process.emitWarning(`The playground could not save ${file}: ${error}`);
    }
  };
  const schedule = (): void => {
    timer ??= setTimeout(flush, SAVE_AFTER_MS);
  };
  save(world, file);
  world.on('message', schedule).on('messageDeleted', schedule).on('layout', schedule);
  return () => {
    world.off('message', schedule).off('messageDeleted', schedule).off('layout', schedule);
    if (timer) flush();
  };
}
