import { z } from 'zod';
import { listCommands, registerCommands } from './commands.js';
import { ApiError, parseBody } from './errors.js';
import type { Emoji } from './model.js';
import { applicationPayload } from './payloads.js';
import { type Parts, type Route, route } from './route.js';

const MAX_EMOJI = 2000;

const emojiSchema = z.object({
  name: z.string().regex(/^\w{2,32}$/),
  image: z
    .string()
    .regex(/^data:image\/(png|jpe?g|gif|webp);base64,[\w+/]+=*$/)
    .refine((uri) => Buffer.byteLength(uri.slice(uri.indexOf(',') + 1), 'base64') <= 256 * 1024, 'larger than 256 KiB'),
});

const emojiPayload = ({ id, name }: Emoji): object => ({ id, name, animated: false, available: true });

export function applicationRoutes({ world, gateway }: Parts, shards: number): Route[] {
  const own = (name: string, handle: Route['handle']): Route =>
    route(name, (call) => {
      if (call.params[0] !== world.bot.id) throw new ApiError('unknownApplication');
      return handle(call);
    });

  return [
    route('GET /gateway/bot', () => ({
      url: gateway.url,
      shards,
      session_start_limit: { total: 1000, remaining: 1000, reset_after: 86_400_000, max_concurrency: 1 },
    })),

    route('GET /applications/@me', () => applicationPayload(world)),

    own('GET /applications/:application/commands', ({ query }) => listCommands(world, query)),

    own('GET /applications/:application/guilds/:server/commands', ({ params: [, serverId = ''], query }) => {
      if (!world.servers.get(serverId)?.hasBot) throw new ApiError('missingAccess');
      return listCommands(world, query, serverId);
    }),

    own('PUT /applications/:application/commands', ({ body }) => registerCommands(world, body)),

    own('PUT /applications/:application/guilds/:server/commands', ({ params: [, serverId = ''], body }) => {
      if (!world.servers.get(serverId)?.hasBot) throw new ApiError('missingAccess');
      return registerCommands(world, body, serverId);
    }),

    own('GET /applications/:application/emojis', () => ({ items: [...world.emoji.values()].map(emojiPayload) })),

    own('POST /applications/:application/emojis', ({ body }) => {
      const emoji = { id: world.newId(), ...parseBody(emojiSchema, body) };
      if (world.emoji.size >= MAX_EMOJI) throw new ApiError('tooManyEmoji');
      if ([...world.emoji.values()].some((it) => it.name === emoji.name)) {
        throw new ApiError('invalidBody', `name: ${emoji.name} is taken`);
      }
      world.emoji.set(emoji.id, emoji);
      world.emit('layout');
      return emojiPayload(emoji);
    }),

    own('DELETE /applications/:application/emojis/:emoji', ({ params: [, id = ''] }) => {
      if (!world.emoji.delete(id)) throw new ApiError('unknownEmoji');
      world.emit('layout');
      return undefined;
    }),
  ];
}
