import { type REST, type RESTPostAPIApplicationCommandsJSONBody, Routes } from 'discord.js';
import pRetry from 'p-retry';
import { z } from 'zod';
import type { Log } from '../host/log.js';
import { reasonOf } from '../util/host-error.js';
import { HOUR, SECOND } from '../util/time.js';
import { inviteLink } from './permissions.js';
import type { CallOptions } from './rest.js';

type Definition = RESTPostAPIApplicationCommandsJSONBody;

/** The commands, and where they belong: in one server, or everywhere. */
export type Registration = { application: string; guild: string | undefined; commands: Definition[] };

const listSchema = z.array(z.looseObject({ id: z.string(), name: z.string() }));
type Registered = z.infer<typeof listSchema>;

const RETRIES = { retries: Number.POSITIVE_INFINITY, minTimeout: 5 * SECOND, maxTimeout: HOUR };

/** What a definition may have had and now leaves out. Any other field that only Discord's copy has is Discord's own. */
const OPTIONAL_FIELDS = [
  'name_localizations',
  'description_localizations',
  'default_member_permissions',
  'nsfw',
  'options',
  'required',
  'autocomplete',
  'choices',
  'channel_types',
  'min_value',
  'max_value',
  'min_length',
  'max_length',
];

/** The names of the commands that Discord lacks, has in another form, or should no longer have. */
export async function outdatedCommands(rest: REST, wanted: Registration, options: CallOptions = {}): Promise<string[]> {
  return outdatedAmong(await registeredCommands(rest, wanted, options), wanted);
}

async function registeredCommands(rest: REST, wanted: Registration, options: CallOptions): Promise<Registered> {
  const query = new URLSearchParams({ with_localizations: 'true' });
  return listSchema.parse(await rest.get(routeOf(wanted), { ...options, query }));
}

function noteIds(ids: Map<string, string>, registered: Registered): void {
  for (const { name, id } of registered) ids.set(name, id);
}

function outdatedAmong(registered: Registered, wanted: Registration): string[] {
  const [ours, theirs] = [wanted.commands, registered].map((list) => new Map(list.map((one) => [one.name, one])));
  const names = new Set([...wanted.commands, ...registered].map(({ name }) => name));
  return [...names].filter((name) => !matches(ours?.get(name), theirs?.get(name)));
}

/**
 * Registers the commands if Discord's differ, and puts their ids in `ids`.
 * After a refusal it tries again in the background, less and less often,
 * since the cause may need the host. Resolves when that is done or has to wait: the old commands serve meanwhile.
 */
export function registerCommands(
  rest: REST,
  wanted: Registration,
  ids: Map<string, string>,
  log: Log,
  signal: AbortSignal,
): Promise<void> {
  return new Promise((resolve) => {
    const onWait = (retryInMs: number): void => {
      log.warn({ retryInMs }, "The slash commands wait for Discord's rate limit; the old ones serve meanwhile");
      resolve();
    };
    const onFailure = (error: unknown): void => {
      if (!signal.aborted) log.warn(`${refusalOf(wanted, error)} The old ones serve meanwhile, if there are any.`);
      resolve();
    };
    async function register(): Promise<void> {
      const options: CallOptions = { onWait, signal };
      const registered = await registeredCommands(rest, wanted, options);
      noteIds(ids, registered);
      const outdated = outdatedAmong(registered, wanted);
      if (outdated.length === 0) return;
      noteIds(ids, listSchema.parse(await rest.put(routeOf(wanted), { ...options, body: wanted.commands })));
      log.info({ commands: outdated }, 'The slash commands are registered');
    }
    pRetry(register, {
      ...RETRIES,
      signal,
      onFailedAttempt: ({ error }) => onFailure(error),
    }).then(resolve, onFailure);
  });
}

/**
 * For a process that does not register: reads the commands' ids into `ids`. It asks again in the background until the
 * process that registers has added them all. Resolves after the first try, since the ids are not needed for play.
 */
export function awaitCommandIds(
  rest: REST,
  wanted: Registration,
  ids: Map<string, string>,
  log: Log,
  signal: AbortSignal,
): Promise<void> {
  return new Promise((resolve) => {
    async function read(): Promise<void> {
      noteIds(ids, await registeredCommands(rest, wanted, { signal }));
      if (wanted.commands.some(({ name }) => !ids.has(name))) throw new Error('Some commands are not registered yet');
    }
    const onFailure = (err: unknown): void => {
      log.debug({ err }, 'The ids of the slash commands are not all known');
      resolve();
    };
    pRetry(read, { ...RETRIES, signal, onFailedAttempt: ({ error }) => onFailure(error) }).then(resolve, onFailure);
  });
}

export function refusalOf({ application, guild }: Registration, error: unknown): string {
  const remedy = guild
    ? ` Check DISCORD_GUILD_ID, and that the bot was invited there (${inviteLink(application)}).`
    : '';
  return `Discord refused the slash commands: ${reasonOf(error)}.${remedy}`;
}

function routeOf({ application, guild }: Registration): `/${string}` {
  return guild ? Routes.applicationGuildCommands(application, guild) : Routes.applicationCommands(application);
}

/** Discord leaves out what is false or empty, and adds fields of its own. */
function matches(ours: unknown, theirs: unknown): boolean {
  if (isBlank(ours) || isBlank(theirs)) return isBlank(ours) && isBlank(theirs);
  if (!isObject(ours) || !isObject(theirs)) return ours === theirs;
  const given = Object.keys(ours).filter((key) => ours[key] !== undefined);
  // Lists and translations have no name, and must agree in every entry.
  const others = 'name' in ours ? OPTIONAL_FIELDS : Object.keys(theirs);
  return [...new Set([...given, ...others])].every((key) => matches(ours[key], theirs[key]));
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function isBlank(value: unknown): boolean {
  return value === undefined || value === null || value === false || (isObject(value) && !Object.keys(value).length);
}
