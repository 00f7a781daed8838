import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { APIVersion, DefaultRestOptions, DefaultUserAgent, type RESTOptions, type ResponseLike } from 'discord.js';
import { HostError } from '../util/host-error.js';
import { backoff, HOUR, MINUTE, SECOND } from '../util/time.js';
import { sendRequest } from './http.js';

/** A block may be lifted before the time that it names, and the host's address may change. */
const LONGEST_PAUSE = 5 * MINUTE;
/** The global rate limit passes within seconds, so a longer wait under its name is a block. */
const LONGEST_GLOBAL_LIMIT = MINUTE;

/** Discord, or Cloudflare in front of it, turns away every call from this IP address. The message has the remedy. */
export class BlockedError extends HostError {
  /** `retryAfter` is in milliseconds, and 0 if the refusal named no time. */
  constructor(
    message: string,
    readonly retryAfter: number,
  ) {
    super(message);
  }
}

type BlockEvents = {
  /** Tells why, and in how many milliseconds Discord is asked again. */
  refused: [error: BlockedError, retryInMs: number];
  /** Tells for how many milliseconds no call was sent. */
  lifted: [lostFor: number];
};

/**
 * Notices that this machine's address is blocked. Each refused call counts toward the next block, so from then on calls
 * fail without being sent, until a request that is repeated with a back-off finds the block lifted.
 */
export class AddressBlock extends EventEmitter<BlockEvents> {
  private error: BlockedError | undefined;

  /** The signal ends the waiting for a block to be lifted. */
  constructor(
    private readonly api: string,
    private readonly signal: AbortSignal,
  ) {
    super();
  }

  get isInForce(): boolean {
    return this.error !== undefined;
  }

  /** For the option of that name, in each REST client of the process. */
  readonly makeRequest: RESTOptions['makeRequest'] = async (url, init) => {
    if (this.error) throw this.error;
    const response = await sendRequest(url, init);
    const error = blockIn(response);
    if (!error) return response;
    await response.arrayBuffer();
    if (!this.isInForce) void this.waitOut(error);
    throw error;
  };

  private async waitOut(first: BlockedError): Promise<void> {
    const since = performance.now();
    this.error = first;
    for (let refusals = 1; this.error; refusals++) {
      // The first refusal may concern one route alone, and then must not stop the others for long.
      const asked = refusals > 1 ? Math.min(this.error.retryAfter, LONGEST_PAUSE) : 0;
      const pause = Math.max(asked, backoff(refusals, LONGEST_PAUSE));
      this.emit('refused', this.error, pause);
      await sleep(pause, undefined, { signal: this.signal }).catch(() => {});
      if (this.signal.aborted) return;
      // A network that is down says nothing about the block.
      this.error = await this.ask().catch(() => this.error);
    }
    this.emit('lifted', performance.now() - since);
  }

  /** `GET /gateway` needs no token and changes nothing. */
  private async ask(): Promise<BlockedError | undefined> {
    const response = await sendRequest(`${this.api}/v${APIVersion}/gateway`, {
      method: 'GET',
      headers: { 'User-Agent': DefaultUserAgent },
      signal: AbortSignal.timeout(DefaultRestOptions.timeout),
    });
    await response.arrayBuffer();
    return blockIn(response);
  }
}

/** The API's own 403 is JSON, and its own 429 has `X-RateLimit` headers. */
function blockIn({ status, headers }: ResponseLike): BlockedError | undefined {
  if (status !== 403 && status !== 429) return undefined;
  const retryAfter = Number(headers.get('Retry-After')) * SECOND || 0;
  if (status === 403) {
    if (headers.get('Content-Type')?.startsWith('application/json')) return undefined;
    return new BlockedError(
      "Cloudflare, which stands in front of Discord, refuses this machine's IP address (HTTP 403). The token is not at fault, and waiting may not help. Turn off any VPN or proxy, also one in DISCORD_API_URL, or ask your provider for another address.",
      retryAfter,
    );
  }
  const isRateLimit = headers.has('X-RateLimit-Global')
    ? retryAfter <= LONGEST_GLOBAL_LIMIT
    : [...headers.keys()].some((name) => name.startsWith('x-ratelimit-'));
  if (isRateLimit) return undefined;
  const span = retryAfter > 0 ? `for another ${spanOf(retryAfter)}` : 'and does not say for how long';
  return new BlockedError(
    `Discord has blocked this machine's IP address ${span} (HTTP 429). Too many refused requests came from it, on a shared host perhaps from other customers' bots. A restart or a new token does not help: wait, or move to an address of your own.`,
    retryAfter,
  );
}

function spanOf(milliseconds: number): string {
  if (milliseconds > 2 * HOUR) return `${Math.ceil(milliseconds / HOUR)} hours`;
  if (milliseconds > 2 * MINUTE) return `${Math.ceil(milliseconds / MINUTE)} minutes`;
  return `${Math.ceil(milliseconds / SECOND)} s`;
}
