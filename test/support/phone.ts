import { afterAll, afterEach, expect, vi } from 'vitest';
import { startPlayground } from '../../src/playground/index.js';
import { type Rig, startRig } from './bot.js';
import { launchChromium, openPlayground } from './browser.js';
import { unexpectedRefusals } from './play.js';

type Options = { art?: boolean; seed?: number; theme?: 'dark' | 'light' };
export type Phone = Awaited<ReturnType<typeof startPhone>>;

/** The bot, and the playground's page on a phone of 360 by 640 px. */
export async function startPhone({ art = true, seed = 7, theme }: Options = {}) {
  const browser = await launchChromium();
  const playground = await startPlayground({ rateLimits: false });
  const rig = await startRig({ discord: playground.discord, art, seed });
  const page = await openPlayground(browser, playground.url, { theme, height: 640 });
  return {
    rig,
    page,
    expectNoErrors: () => expect([...page.errors, ...unexpectedRefusals(rig), ...rig.errors()]).toEqual([]),
    async close() {
      await browser.close();
      await rig.close();
      await playground.close();
      vi.restoreAllMocks();
    },
  };
}

/** One phone for a file's tests. After each, the page, Discord and the bot must have reported no error. */
export async function usePhone(options?: Options) {
  const { rig, page, expectNoErrors, close } = await startPhone(options);
  afterEach(expectNoErrors);
  afterAll(close);
  return { rig, page, last: () => page.messages.last() };
}

export const newestTable = (rig: Rig) =>
  rig.bot.app.tables.repository.allLive().sort((a, b) => b.openedAt - a.openedAt)[0];
