import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { type REST, Routes } from 'discord.js';
import { z } from 'zod';
import type { Art, Picture } from '../kit/look.js';
import type { CallOptions } from './rest.js';

const emojiSchema = z.object({ id: z.string(), name: z.string() });
const listSchema = z.object({ items: z.array(emojiSchema) });
type Emoji = z.infer<typeof emojiSchema>;

/**
 * Four characters, because every use of an emoji spends its name from the message's length. The last two come from
 * the image, which Discord never lets change. Lower case only, in case Discord compares names without it.
 */
export function emojiName(stem: string, png: Uint8Array): string {
  const version = createHash('sha256').update(png).digest().readUInt32BE() % 36 ** 2;
  return stem + version.toString(36).padStart(2, '0');
}

/** The application's emoji, by name. */
async function listEmoji(
  api: Pick<REST, 'get'>,
  applicationId: string,
  options?: CallOptions,
): Promise<Map<string, Emoji>> {
  const { items } = listSchema.parse(await api.get(Routes.applicationEmojis(applicationId), options));
  return new Map(items.map((emoji) => [emoji.name, emoji]));
}

/** Those of the pictures that the application has, in their present version. */
export async function uploadedArt(
  api: Pick<REST, 'get'>,
  applicationId: string,
  pictures: readonly Picture[],
): Promise<Art> {
  const uploaded = await listEmoji(api, applicationId);
  const art = new Map<string, Emoji>();
  for (const { id, stem, file } of pictures) {
    const emoji = uploaded.get(emojiName(stem, await readFile(file)));
    if (emoji) art.set(id, emoji);
  }
  return art;
}

/** Uploads the pictures that the application lacks. Old versions stay, because posted boards still show them. */
export async function syncEmoji(
  api: Pick<REST, 'get' | 'post'>,
  applicationId: string,
  pictures: readonly Picture[],
  signal: AbortSignal,
  onWait?: (milliseconds: number, uploaded: number) => void,
): Promise<Art> {
  const route = Routes.applicationEmojis(applicationId);
  const art = new Map<string, Emoji>();

  function callOptions(): CallOptions {
    signal.throwIfAborted();
    return { signal, onWait: (milliseconds) => onWait?.(milliseconds, art.size) };
  }

  const list = (): Promise<Map<string, Emoji>> => listEmoji(api, applicationId, callOptions());
  let uploaded = await list();

  async function upload(name: string, png: Buffer): Promise<Emoji> {
    const body = { name, image: `data:image/png;base64,${png.toString('base64')}` };
    try {
      return emojiSchema.parse(await api.post(route, { ...callOptions(), body }));
    } catch (error) {
      // It may be there all the same: another process took the name, or our upload arrived and its answer was lost.
      uploaded = await list();
      const emoji = uploaded.get(name);
      if (!emoji) throw error;
      return emoji;
    }
  }

  for (const { id, stem, file } of pictures) {
    const png = await readFile(file);
    const name = emojiName(stem, png);
    art.set(id, uploaded.get(name) ?? (await upload(name, png)));
  }
  return art;
}
