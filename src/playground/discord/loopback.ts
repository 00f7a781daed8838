import { once } from 'node:events';
import { type IncomingMessage, type Server, type ServerResponse, STATUS_CODES } from 'node:http';
import { type WebSocket, WebSocketServer } from 'ws';
import { ApiError } from './errors.js';

const MAX_BODY_BYTES = 2 ** 20;
const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/;

export interface Reply {
  status: number;
  /** A string is a web page. */
  body?: object | string;
  headers?: Record<string, string>;
}

/** Listens on loopback only, and returns the host and port. */
export async function listen(server: Server, port: number): Promise<string> {
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const address = server.address();
  return `127.0.0.1:${typeof address === 'object' ? address?.port : port}`;
}

export async function stop(server: Server): Promise<void> {
  const closed = new Promise((resolve) => server.close(resolve));
  server.closeAllConnections();
  await closed;
}

/** False for what another site makes a browser send: its name is then in Origin or, by DNS rebinding, in Host. */
export function isLocal({ headers: { host = '', origin } }: IncomingMessage): boolean {
  return LOOPBACK_HOST.test(host) && (origin === undefined || origin === `http://${host}`);
}

/** Accepts local WebSockets. The function returned cuts them all off. */
export function acceptSockets(
  server: Server,
  { maxPayload, isDown }: { maxPayload: number; isDown?: (path: string) => boolean },
  accept: (socket: WebSocket) => void,
): () => void {
  const sockets = new WebSocketServer({ noServer: true, maxPayload });
  server.on('upgrade', (request, socket, head) => {
    if (isLocal(request) && !isDown?.(request.url ?? '')) return sockets.handleUpgrade(request, socket, head, accept);
    const status = isLocal(request) ? 503 : 403;
    socket.on('error', () => socket.destroy());
    socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n\r\n`, () => socket.destroy());
  });
  return () => {
    for (const socket of sockets.clients) socket.terminate();
  };
}

export function readJson(request: IncomingMessage): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on('error', reject);
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size <= MAX_BODY_BYTES) chunks.push(chunk);
    });
    request.on('end', () => {
      if (size > MAX_BODY_BYTES) return reject(new ApiError('tooLarge'));
      try {
        resolve(size === 0 ? undefined : JSON.parse(Buffer.concat(chunks).toString()));
      } catch {
        reject(new ApiError('invalidJson'));
      }
    });
  });
}

export function writeReply(response: ServerResponse, { status, body, headers }: Reply): void {
  if (typeof body === 'string')
    return void response.writeHead(status, { ...headers, 'Content-Type': 'text/html' }).end(body);
  response.writeHead(status, body ? { ...headers, 'Content-Type': 'application/json' } : headers);
  response.end(body && JSON.stringify(body));
}
