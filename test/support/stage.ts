import { afterAll, afterEach, beforeAll } from 'vitest';
import type { Store } from '../../src/store/store.js';
import { type Rig, startRig } from './bot.js';
import type { Game } from './game.js';
import { waitFor } from './member.js';

/** One bot in this process for all the tests of a file. Each test starts without staged faults. */
export function useStage(options?: Parameters<typeof startRig>[0]) {
  let rig: Rig;
  beforeAll(async () => {
    rig = await startRig({ art: true, ...options });
  });
  afterEach(() => rig.discord.faults.clear());
  afterAll(() => rig.close());

  const stage = {
    get rig() {
      return rig;
    },
    get app() {
      return rig.bot.app;
    },
    get discord() {
      return rig.discord;
    },
    get faults() {
      return rig.discord.faults;
    },
    get store(): Store {
      return rig.bot.app.store;
    },

    /** Moves the deadline to now, with the reminder behind it. Gives that deadline. */
    async runOut(game: Game) {
      const deadline = Date.now();
      await stage.app.tables.amend(game.address, (table) => ({ ...table, deadline, reminded: table.pingedFor }));
      return deadline;
    },

    /** Keeps the table's queue busy until the function returned is called. */
    block(game: Game) {
      let release = () => {};
      const blocked = new Promise<void>((resolve) => (release = resolve));
      void stage.app.tables.exclusively(game.address, () => blocked);
      return release;
    },

    stalled: (game: Game) => waitFor(() => stage.app.boards.trouble(game.address)),
  };
  return stage;
}

export const postsIn = ({ channel }: Game) => new RegExp(`^POST /channels/${channel.id}/messages`);
/** By the channel or by a token, which does not name its channel. */
export const editsIn = ({ channel }: Game) => new RegExp(`^PATCH /(channels/${channel.id}/|webhooks/)`);
export const CALLBACKS = /^POST \/interactions\//;
