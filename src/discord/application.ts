import { ApplicationIntegrationType, DiscordAPIError, type REST, Routes } from 'discord.js';
import pRetry from 'p-retry';
import { z } from 'zod';
import type { Log } from '../host/log.js';
import { HostError, reasonOf } from '../util/host-error.js';
import { backoff, MINUTE } from '../util/time.js';
import { BlockedError } from './address-block.js';
import type { CallOptions } from './rest.js';

const gatewaySchema = z.object({
  url: z.string(),
  shards: z.number(),
  session_start_limit: z.object({
    total: z.number(),
    remaining: z.number(),
    reset_after: z.number(),
    max_concurrency: z.number(),
  }),
});

export const applicationSchema = z.object({
  id: z.string(),
  integration_types_config: z.record(z.string(), z.unknown()).optional(),
  privacy_policy_url: z.string().nullish(),
  terms_of_service_url: z.string().nullish(),
  owner: z.object({ id: z.string() }).nullish(),
  team: z.object({ owner_user_id: z.string() }).nullish(),
});

/** The addresses of the privacy policy and the terms in the Developer Portal, and the user id of the host. */
export type Policies = { privacy?: string; terms?: string; host?: string };

export type Application = { id: string; userInstall: boolean; policies: Policies } & z.infer<typeof gatewaySchema>;

export function policiesOf(application: z.infer<typeof applicationSchema>): Policies {
  return {
    privacy: application.privacy_policy_url || undefined,
    terms: application.terms_of_service_url || undefined,
    // The `owner` of a team's application is an account that stands for the team, and that nobody reads.
    host: application.team?.owner_user_id ?? application.owner?.id,
  };
}

export const USER_INSTALL_OFF =
  'User Install is off, so nobody can play in group DMs. To offer that, turn it on under Installation in the Developer Portal, and restart the bot.';

export function allowsUserInstall({ integration_types_config }: z.infer<typeof applicationSchema>): boolean {
  return integration_types_config?.[ApplicationIntegrationType.UserInstall] !== undefined;
}

export const TOKEN_REFUSED =
  'Discord refused DISCORD_TOKEN. Reset the token on the Bot page of the Developer Portal, and copy the new one.';

/** Checks the token without spending an identify. */
export async function askApplication(rest: REST, log: Log, signal: AbortSignal): Promise<Application> {
  const onWait = (retryInMs: number): void => log.warn({ retryInMs }, "The start waits for Discord's rate limit");
  const options: CallOptions = { onWait, signal };
  const ask = (route: `/${string}`): Promise<unknown> =>
    retryUntilAnswered(() => rest.get(route, options), log, signal);
  try {
    const gateway = gatewaySchema.parse(await ask(Routes.gatewayBot()));
    const application = applicationSchema.parse(await ask(Routes.currentApplication()));
    return {
      id: application.id,
      userInstall: allowsUserInstall(application),
      policies: policiesOf(application),
      ...gateway,
    };
  } catch (error) {
    signal.throwIfAborted();
    if (error instanceof DiscordAPIError && error.status === 401) {
      throw new HostError(TOKEN_REFUSED);
    }
    throw new HostError(`${rest.options.api} did not answer as Discord does. Check DISCORD_API_URL.`);
  }
}

const LONGEST_WAIT = 5 * MINUTE;

/** Waits out a blocked address, and a network or Discord that is down, but not a refusal. The signal ends the wait, also in mid-call. */
function retryUntilAnswered<T>(call: () => Promise<T>, log: Log, signal: AbortSignal): Promise<T> {
  return pRetry(call, {
    retries: Number.POSITIVE_INFINITY,
    maxTimeout: LONGEST_WAIT,
    signal,
    onFailedAttempt({ error, attemptNumber }) {
      if (signal.aborted || error instanceof DiscordAPIError) throw error;
      // The block has its own lines in the log.
      if (error instanceof BlockedError) return;
      log.warn(
        { reason: reasonOf(error), retryInMs: backoff(attemptNumber, LONGEST_WAIT) },
        'Discord cannot be reached',
      );
    },
  });
}
