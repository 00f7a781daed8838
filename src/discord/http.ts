import { STATUS_CODES } from 'node:http';
import type { RESTOptions } from 'discord.js';
import { type Dispatcher, Headers, request } from 'undici';

/**
 * Sends one call for discord.js. Its own function gives the same response with a getter on it, which makes V8 keep each
 * call and its body until a full collection. Those collections were then the longest pauses of a busy bot.
 */
export const sendRequest: RESTOptions['makeRequest'] = async (url, init) => {
  // The casts: discord.js types its options and headers as those of `fetch`, and passes them to undici like this too.
  const { statusCode: status, headers, body } = await request(url, init as Dispatcher.RequestOptions);
  return {
    status,
    statusText: STATUS_CODES[status] ?? '',
    ok: status >= 200 && status < 300,
    headers: new Headers(headers as Record<string, string>),
    body,
    // This is what the getter is for, and discord.js never reads it.
    bodyUsed: false,
    arrayBuffer: () => body.arrayBuffer(),
    json: () => body.json(),
    text: () => body.text(),
  };
};
