import type { REST } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { App } from '../app/app.js';
import { DoubleTaps } from '../app/double-taps.js';
import { checkNames } from '../app/game-names.js';
import { Throttle } from '../app/throttle.js';
import { redrawTimedOutPanels } from '../app/timed-out-panels.js';
import { enterDailies } from '../daily/results.js';
import { enterSeasonPoints } from '../daily/season-points.js';
import { Erasure } from '../deletion/erasure.js';
import { Housekeeping } from '../deletion/housekeeping.js';
import type { AddressBlock } from '../discord/address-block.js';
import { Boards } from '../discord/boards.js';
import { Channels } from '../discord/channels.js';
import { DailyPosts } from '../discord/daily-posts.js';
import type { Gateway } from '../discord/gateway.js';
import { PrivateMessages } from '../discord/private-messages.js';
import { RateLimit } from '../discord/rate-limit.js';
import { Reminders } from '../discord/reminders.js';
import { serverOf } from '../discord/request.js';
import { SHORT_BREAK } from '../discord/shard.js';
import { TableScreens } from '../discord/table-screens.js';
import { Director } from '../events/director.js';
import { eventGamesOf } from '../events/games.js';
import { eventPlaceWrites } from '../events/places.js';
import { eventTableFor } from '../events/table.js';
import type { Log } from '../host/log.js';
import type { TableType } from '../kit/game.js';
import { Members } from '../settings/settings.js';
import { dailiesOf } from '../standings/ladders.js';
import { StandingNames } from '../standings/names.js';
import { standingWrites } from '../standings/tally.js';
import { MemberTables } from '../tables/member-tables.js';
import { isOver } from '../tables/progress.js';
import { TableRepository } from '../tables/repository.js';
import { RunningTimeKeeper } from '../tables/running-time.js';
import { Scheduler } from '../tables/scheduler.js';
import type { Reach } from '../tables/scheduler-services.js';
import { Tables } from '../tables/tables.js';
import { KeyedQueue } from '../util/keyed-queue.js';
import { KINDS } from './kinds.js';

type Resources = Pick<App, 'games' | 'store' | 'runJobFor' | 'random' | 'policies'> & {
  rest: REST;
  block: AddressBlock;
  gateway: Gateway;
  log: Log;
};

export type Parts = {
  app: App;
  housekeeping: Housekeeping;
  runningTime: RunningTimeKeeper;
  reminders: Reminders;
  director: Director;
};

/** Wires the bot's parts to each other. It starts none of them. */
export function assemble({ games, store, rest, block, gateway, runJobFor, random, policies, log }: Resources): Parts {
  checkNames(games);
  const eventTable = eventTableFor(games);
  const types: TableType[] = [...games.flatMap((game) => game.tables), eventTable];
  const rulesets = types.map(({ ruleset }) => ruleset);
  const repository = new TableRepository(store, rulesets);
  const tables = new Tables(repository, random, runJobFor, log);
  const members = new Members(store, log);
  const screens = new TableScreens(types, members);
  const rateLimit = new RateLimit(rest.options.globalRequestsPerSecond);
  const channels = new Channels(rest, rateLimit);
  const privateMessages = new PrivateMessages(log);
  const boards = new Boards({ tables, channels, screens, privateMessages, log }, rateLimit, (channel) =>
    gateway.isLocked(channel),
  );
  // While the address is blocked presses still arrive, but none can be answered.
  const reach: Reach = {
    reaches: (server) => !block.isInForce && gateway.reaches(server),
    confirmReach: (server) => gateway.confirmReach(server),
  };
  const scheduler = new Scheduler(tables, boards, random, reach, log);
  const dailies = dailiesOf(games);
  const dailyPosts = new DailyPosts({ store, tables, channels, screens, dailies }, gateway, rateLimit, log);
  const standingNames = new StandingNames(store, (server) => dailyPosts.refresh(server), log);
  const reminders = new Reminders({ store, channels, members, dailies }, reach.reaches, log);
  const owns = (server: string): boolean => gateway.owns(server);
  const memberTables = new MemberTables(store, tables, owns);
  const erasure = new Erasure(store, tables, KINDS, random, owns);
  const service = { connectedShards: () => gateway.connectedShards(), servedUntil: () => scheduler.servedUntil() };
  const runningTime = new RunningTimeKeeper(store, service, log);
  const housekeeping = new Housekeeping(store, tables, KINDS, erasure, runningTime, gateway, log);

  const forEvents = { type: eventTable, games: eventGamesOf(games), store, tables, boards, channels, screens, random };
  const director = new Director(forEvents, log);

  scheduler.subscribe((table) => eventPlaceWrites(store, eventTable, table));
  scheduler.subscribe((table) =>
    standingWrites(
      store,
      table,
      async (standings) => {
        standingNames.applyTo(table.server, standings);
        await enterSeasonPoints(store, table, standings);
        return enterDailies(store, table, standings, dailies);
      },
      log,
    ),
  );
  tables.on('touched', (address) => {
    // A daily attempt is private, and shows on the post once it is tallied.
    const table = repository.live(address)?.value;
    if (table?.private && table.untallied.length === 0 && isOver(repository.rulesetOf(table), table))
      dailyPosts.refresh(table.server);
  });
  gateway.on('interaction', (interaction) => {
    scheduler.noticeTimeJump();
    housekeeping.serverExpiry.noteUse(serverOf(interaction));
  });
  boards.on('troubleChanged', (address) => scheduler.plan(address));
  boards.on('pingedLate', (table) => scheduler.giveBack(table, table.movedAt));
  gateway.hasClock = (among) => repository.allLive().some(({ server, deadline }) => deadline && among(server));
  const recover = (affected: (server: string) => boolean, lostFor: number): void => {
    const waiting = repository.allLive().filter(({ server }) => affected(server));
    const since = Math.round(Date.now() - lostFor);
    scheduler.giveBackToAll(waiting, () => since);
    void boards.catchUp(waiting);
    dailyPosts.retry(affected);
  };
  gateway.on('recovered', recover);
  block.on('lifted', (lostFor) => lostFor > SHORT_BREAK && recover(() => true, lostFor));
  gateway.on('channelChanged', (server, channel) => {
    for (const table of repository.liveIn(server)) if (table.channel === channel) boards.redraw(table);
  });

  const own = {
    scheduler,
    dailyPosts,
    memberTables,
    commandIds: new Map<string, string>(),
    throttle: new Throttle(),
    redraws: new KeyedQueue(),
    doubleTaps: new DoubleTaps(),
    offeredGames: new LRUCache<string, true>({ max: 10_000 }),
    standingNames,
  };
  const app: App = {
    ...own,
    games,
    eventTable,
    dailies,
    store,
    tables,
    boards,
    channels,
    screens,
    privateMessages,
    members,
    erasure,
    runJobFor,
    random,
    policies,
  };
  scheduler.on('timedOut', (table) => {
    // Its member may have dismissed it.
    redrawTimedOutPanels(app, table).catch((err) => log.debug({ err }, 'A panel stays as it is'));
  });
  return { app, housekeeping, runningTime, reminders, director };
}
