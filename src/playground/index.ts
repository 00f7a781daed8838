import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { assetPath } from '../util/assets.js';
import { type LocalDiscord, type LocalDiscordOptions, startLocalDiscord } from './discord/index.js';
import { acceptSockets, isLocal, listen, stop } from './discord/loopback.js';
import { welcomeVisitor } from './visitor.js';

const FILES = new Map([
  ['/', { name: 'index.html', type: 'text/html; charset=utf-8' }],
  ['/main.js', { name: 'main.js', type: 'text/javascript; charset=utf-8' }],
  ['/style.css', { name: 'style.css', type: 'text/css; charset=utf-8' }],
]);
const HEADERS = {
  'Content-Security-Policy': "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'",
  'Cross-Origin-Resource-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
};

export interface Playground {
  /** The page. */
  url: string;
  apiUrl: string;
  token: string;
  discord: LocalDiscord;
  close(): Promise<void>;
}

interface Resource {
  status: number;
  body: Buffer | string;
  type?: string;
  cache?: string;
}

async function find(discord: LocalDiscord, path: string): Promise<Resource> {
  const image = discord.world.emoji.get(path.replace('/emoji/', ''))?.image;
  if (image) {
    const [, type, data = ''] = image.split(/^data:|;base64,/);
    return { status: 200, type, body: Buffer.from(data, 'base64'), cache: 'max-age=86400, immutable' };
  }
  const file = FILES.get(path);
  if (!file) return { status: 404, body: 'Not found.' };
  try {
    return { status: 200, type: file.type, body: await readFile(assetPath('built', 'page', file.name)) };
  } catch {
    return { status: 503, body: 'The page is not built. Run `npm run build`, then reload.' };
  }
}

/** A local Discord, and on `port` a page that shows it. A bot started with `apiUrl` and `token` appears there. */
export async function startPlayground({ port = 0, ...options }: LocalDiscordOptions = {}): Promise<Playground> {
  const discord = await startLocalDiscord(options);
  const server = createServer(async (request, response) => {
    const {
      status,
      body,
      type = 'text/plain',
      cache = 'no-store',
    }: Resource = isLocal(request)
      ? await find(discord, request.url?.split('?')[0] ?? '')
      : { status: 403, body: 'The playground answers only its own page, at 127.0.0.1 or localhost.' };
    response.writeHead(status, { ...HEADERS, 'Content-Type': type, 'Cache-Control': cache }).end(body);
  });
  const dropSockets = acceptSockets(server, { maxPayload: 2 ** 16 }, (socket) => welcomeVisitor(discord, socket));

  async function close(): Promise<void> {
    dropSockets();
    await Promise.all([stop(server), discord.close()]);
  }

  try {
    return {
      url: `http://${await listen(server, port)}/`,
      apiUrl: discord.apiUrl,
      token: discord.token,
      discord,
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
