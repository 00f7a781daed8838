import type { REST } from 'discord.js';
import { Erasure } from './community/erasure.js';
import { Housekeeping } from './community/housekeeping.js';
import { Members } from './community/members.js';
import { Throttle } from './community/throttle.js';
import { Boards } from './discord/boards.js';
import { Channels } from './discord/channels.js';
import type { Gateway } from './discord/gateway.js';
import { Pace } from './discord/pace.js';
import { Painter } from './discord/painter.js';
import { Publisher } from './discord/publisher.js';
import type { Log } from './host/log.js';
import { KeyedQueue } from './keyed-queue.js';
import type { App } from './presses/app.js';
import { GAMES } from './presses/index.js';
import type { Random } from './random.js';
import type { Store } from './store/store.js';
import { Clockwork } from './tables/clockwork.js';
import { Shelf } from './tables/shelf.js';
import { Tables } from './tables/tables.js';
import type { Think } from './thinking/jobs.js';

type Resources = { store: Store; rest: REST; gateway: Gateway; think: Think; random: Random; log: Log };

export type Parts = { app: App; clockwork: Clockwork; housekeeping: Housekeeping };

/** Wires the bot's parts to each other. It starts none of them. */
export function assemble({ store, rest, gateway, think, random, log }: Resources): Parts {
  const shelf = new Shelf(
    store,
    GAMES.map(({ ruleset }) => ruleset),
  );
  const tables = new Tables(shelf, random, think, log);
  const clockwork = new Clockwork(tables, store, random, (server) => gateway.reaches(server), log);
  const members = new Members(store, log);
  const painter = new Painter(GAMES, members);
  const pace = new Pace(rest.options.globalRequestsPerSecond);
  const channels = new Channels(rest, pace);
  const boards = new Boards(tables, clockwork, new Publisher(tables, channels, painter, log), pace, log);
  const erasure = new Erasure(store, tables, random, (server) => gateway.owns(server));

  gateway.on('recovered', (affected) => {
    const waiting = shelf.allLive().filter(({ server }) => affected(server));
    for (const table of waiting) clockwork.restart(table);
    void boards.catchUp(waiting);
  });
  gateway.on('channelClosed', (server, channel) => {
    for (const table of shelf.liveIn(server)) if (table.channel === channel) boards.mend(table);
  });

  const own = { throttle: new Throttle(), redraws: new KeyedQueue() };
  return {
    app: { ...own, store, tables, boards, channels, painter, members, erasure, think, random },
    clockwork,
    housekeeping: new Housekeeping(store, tables, erasure, gateway, log),
  };
}
