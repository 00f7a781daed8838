import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { DefaultRestOptions, type REST, RESTEvents } from 'discord.js';
import pRetry from 'p-retry';
import type { Command } from '../../commands/command.js';
import { COMMANDS, commandDefinitions, handlersOf } from '../../commands/index.js';
import type { App } from '../app/app.js';
import { AddressBlock } from '../discord/address-block.js';
import { askApplication, USER_INSTALL_OFF } from '../discord/application.js';
import { syncEmoji } from '../discord/emoji.js';
import { Gateway } from '../discord/gateway.js';
import { pauseBeforeLogin } from '../discord/identify.js';
import { installLink, inviteLink } from '../discord/permissions.js';
import { awaitCommandIds, registerCommands } from '../discord/registration.js';
import { shardOf } from '../discord/request.js';
import { Rest } from '../discord/rest.js';
import { Router } from '../discord/router.js';
import { saveShownBoards, takeShownBoards } from '../discord/shown-boards.js';
import { GAMES } from '../games/index.js';
import type { Log } from '../host/log.js';
import { startMonitor } from '../host/monitor.js';
import type { Settings } from '../host/settings.js';
import type { GameModule } from '../kit/game.js';
import type { RunJobFor } from '../kit/jobs.js';
import { takesWrites } from '../store/health.js';
import { openStore } from '../store/open.js';
import { HostError } from '../util/host-error.js';
import { range } from '../util/lists.js';
import type { Random } from '../util/random.js';
import { HOUR, MINUTE, SECOND } from '../util/time.js';
import { WorkerPool } from '../workers/pool.js';
import { assemble, type Parts } from './assemble.js';
import { migrateStore } from './migrations.js';

/**
 * How long a stop waits for work in hand, within the 10 s that Docker allows.
 * Every move is stored, so what is cut off is only a redraw.
 */
const GRACE = 6 * SECOND;

/** `invite` adds the bot to a server, and `install` the application to a member's account. */
export type Links = { invite: string; install?: string };

export type Run = {
  settings: Settings & { token: string };
  /** By default the games of `GAMES`, with `COMMANDS`. */
  games?: readonly GameModule[];
  commands?: readonly Command[];
  /** By default a pool of its own, which stops with it. */
  runJobFor?: RunJobFor;
  log: Log;
  random: Random;
  /** Stops the bot. */
  signal: AbortSignal;
  /** A line for the host. */
  say(line: string): void;
  onReady(running: Parts & Links): void;
};

type Closers = (() => unknown)[];

/** Runs the bot until the signal, or until something fails that the host must put right. */
export async function runBot(run: Run): Promise<void> {
  const failure = new AbortController();
  const signal = AbortSignal.any([run.signal, failure.signal]);
  const stopped = signal.aborted ? undefined : once(signal, 'abort');
  const closers: Closers = [];
  try {
    await start({ ...run, signal }, closers, (error) => failure.abort(error));
    await stopped;
  } catch (error) {
    if (!signal.aborted) failure.abort(error);
  }
  for (const close of closers.reverse()) await close();
  failure.signal.throwIfAborted();
}

async function start(run: Run, closers: Closers, fail: (error: HostError) => void): Promise<void> {
  const { settings, log, signal, say, games = GAMES, commands = COMMANDS } = run;
  const api = settings.apiUrl ?? DefaultRestOptions.api;
  const store = await openStore(settings.storeUrl, { key: settings.storeKey, warn: (line) => log.warn(line) });
  closers.push(() => store.close());

  const block = new AddressBlock(api, signal)
    .on('refused', ({ message }, retryInMs) => log.error({ retryInMs }, `${message} The bot goes on asking.`))
    .on('lifted', () => log.info('Discord takes calls from this address again'));
  const { makeRequest } = block;
  const rest = new Rest({ api, makeRequest, globalRequestsPerSecond: settings.rateLimit }).setToken(settings.token);
  // Discord exempts the answers to interactions from its global limit, and discord.js does not.
  const answers = new Rest({
    api,
    makeRequest,
    globalRequestsPerSecond: Number.POSITIVE_INFINITY,
    // discord.js keeps a queue for each token that was used, by default for up to an hour.
    handlerSweepInterval: MINUTE,
  });
  const application = await askApplication(rest, log, signal);
  const shardCount = settings.shardCount ?? application.shards;
  const shards = { shardCount, shards: settings.shardIds ?? range(shardCount) };
  const onLost = (): void => fail(new HostError('Another process has taken over these shards, so this one stops.'));
  await store.lease({ ...shards, signal, onWait: say, onLost });

  const gateway = new Gateway({ ...shards, token: settings.token, information: application, log });
  const workers = new WorkerPool();
  const { runJobFor = workers.runFor, random } = run;
  const parts = assemble({
    games,
    store,
    rest,
    block,
    gateway,
    runJobFor,
    random,
    policies: application.policies,
    log,
  });
  const { app, housekeeping, runningTime } = parts;
  const router = new Router(answers, handlersOf(app, commands), (server) => gateway.hasBot(server), log);
  gateway.on('interaction', (interaction) => router.receive(interaction)).on('fatal', fail);
  closers.push(
    () => workers.close(),
    () => Promise.all([atMost(SECOND, gateway.close()), handOverBoards(shards.shards, app, log)]),
    () => atMost(GRACE, finish(router, parts)),
  );

  if (settings.monitor) {
    const monitor = await monitorOf(settings.monitor, async () => !block.isInForce && gateway.isHealthy(), parts);
    closers.unshift(() => monitor.close());
    router.metrics = monitor;
    rest.on(RESTEvents.Response, () => monitor.restCall());
    say(`Health and metrics: ${monitor.url}/health and ${monitor.url}/metrics`);
  }

  await migrateStore(store, app.tables.repository);
  await app.scheduler.load((server) => gateway.owns(server));
  const shown = await takeShownBoards(store, shards.shards);
  app.boards.takeOver(shown);
  await app.dailyPosts.load(shown);
  const lastServed = await runningTime.lastServed();
  const art = keepTryingArt(rest, application.id, run, parts);
  const definitions = commandDefinitions(commands, games, { ...application, guild: settings.guildId });
  const wanted = { application: application.id, guild: settings.guildId, commands: definitions };
  const syncCommands = shards.shards.includes(0) ? registerCommands : awaitCommandIds;
  const registered = syncCommands(rest, wanted, app.commandIds, log, signal);
  const pause = pauseBeforeLogin(application.session_start_limit, shards.shards.length);
  if (pause > 0)
    say(
      `Over half of today's logins are spent. Waiting ${Math.ceil(pause / SECOND)} s, so that Discord does not reset the token.`,
    );
  await sleep(pause, undefined, { signal });
  await gateway.connect(signal);
  // Emoji that are there already take one call, and boards redrawn without them would all change their look.
  await atMost(SECOND, art);
  signal.throwIfAborted();

  void app.boards.catchUp(app.tables.repository.allLive());
  app.scheduler.start((server) => lastServed[shardOf(server, shardCount)]);
  runningTime.start();
  housekeeping.start();
  app.dailyPosts.start();
  parts.reminders.start();
  // A host who reads that the bot is ready will try a command.
  await atMost(5 * SECOND, registered);
  signal.throwIfAborted();
  if (!settings.guildId && !application.userInstall) say(USER_INSTALL_OFF);
  const install = !settings.guildId && application.userInstall ? installLink(application.id) : undefined;
  run.onReady({ ...parts, invite: inviteLink(application.id), install });
}

function monitorOf(
  address: { host: string; port: number },
  reachesDiscord: () => Promise<boolean>,
  { app }: Parts,
): ReturnType<typeof startMonitor> {
  return startMonitor({
    ...address,
    liveTables: () => app.tables.repository.allLive().length,
    health: async () => ({ discord: await reachesDiscord(), store: await takesWrites(app.store) }),
  });
}

/** Resolves when the first try has ended, however it went. */
function keepTryingArt(rest: REST, application: string, { log, signal }: Run, { app }: Parts): Promise<void> {
  const warn = (err: unknown): void => {
    if (!signal.aborted) log.warn({ err }, 'The emoji could not be uploaded; Unicode boards serve meanwhile');
  };
  const pictures = app.games.flatMap((game) => game.pictures);
  const onWait = (wait: number, uploaded: number): void => {
    if (wait < SECOND) return;
    const progress = `${uploaded} of ${pictures.length} are there, and Unicode boards serve meanwhile`;
    log.info(`The emoji upload waits ${Math.ceil(wait / SECOND)} s for Discord's rate limit; ${progress}`);
  };
  return new Promise((resolve) => {
    pRetry(() => syncEmoji(rest, application, pictures, signal, onWait), {
      retries: Number.POSITIVE_INFINITY,
      minTimeout: 30 * SECOND,
      maxTimeout: 6 * HOUR,
      signal,
      onFailedAttempt: ({ error }) => {
        warn(error);
        resolve();
      },
    })
      .then((art) => {
        app.screens.art = art;
        log.info('The emoji are ready');
      }, warn)
      .then(resolve);
  });
}

async function finish(router: Router, { app, housekeeping, runningTime, reminders, director }: Parts): Promise<void> {
  app.scheduler.stop();
  await Promise.all([
    runningTime.stop(),
    router.stop(),
    housekeeping.stop(),
    director.stop(),
    app.dailyPosts.stop(),
    reminders.stop(),
  ]);
  await app.tables.idle();
  await app.boards.stop();
  await app.privateMessages.idle();
}

async function handOverBoards(shards: readonly number[], app: App, log: Log): Promise<void> {
  const shown = { ...app.boards.handOver(), ...app.dailyPosts.handOver() };
  await saveShownBoards(app.store, shards, shown).catch((err) =>
    log.debug({ err }, 'The next start will draw every board again'),
  );
}

function atMost(milliseconds: number, work: Promise<void>): Promise<void> {
  return Promise.race([work, sleep(milliseconds, undefined, { ref: false })]);
}
