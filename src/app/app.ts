import type { LRUCache } from 'lru-cache';
import type { Erasure } from '../deletion/erasure.js';
import type { Policies } from '../discord/application.js';
import type { Boards } from '../discord/boards.js';
import type { Channels } from '../discord/channels.js';
import type { DailyPosts } from '../discord/daily-posts.js';
import type { PrivateMessages } from '../discord/private-messages.js';
import type { TableScreens } from '../discord/table-screens.js';
import type { EventTable } from '../events/table.js';
import type { DailyGame } from '../kit/daily.js';
import type { GameModule } from '../kit/game.js';
import type { RunJobFor } from '../kit/jobs.js';
import type { Members } from '../settings/settings.js';
import type { StandingNames } from '../standings/names.js';
import type { Store } from '../store/store.js';
import type { MemberTables } from '../tables/member-tables.js';
import type { Scheduler } from '../tables/scheduler.js';
import type { Tables } from '../tables/tables.js';
import type { KeyedQueue } from '../util/keyed-queue.js';
import type { Random } from '../util/random.js';
import type { DoubleTaps } from './double-taps.js';
import type { Throttle } from './throttle.js';

/** The parts that commands and presses work with. Games get an `ActionContext` instead. */
export type App = {
  games: readonly GameModule[];
  eventTable: EventTable;
  /** Those of all games, in the order of their ladders. */
  dailies: readonly DailyGame[];
  store: Store;
  tables: Tables;
  scheduler: Scheduler;
  boards: Boards;
  dailyPosts: DailyPosts;
  channels: Channels;
  screens: TableScreens;
  members: Members;
  erasure: Erasure;
  memberTables: MemberTables;
  throttle: Throttle;
  doubleTaps: DoubleTaps;
  /** The turns that members have been offered as their next game. */
  offeredGames: LRUCache<string, true>;
  standingNames: StandingNames;
  privateMessages: PrivateMessages;
  /** By message, so that quick presses are drawn in order. */
  redraws: KeyedQueue;
  runJobFor: RunJobFor;
  random: Random;
  policies: Policies;
  /** By name. It is filled once Discord has listed the commands. */
  commandIds: Map<string, string>;
};
