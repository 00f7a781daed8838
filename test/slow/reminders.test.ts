import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { UTC_CALENDAR } from '../../src/daily/calendar.js';
import { minuteOf, reminderKind, SPREAD_MINUTES } from '../../src/daily/reminder.js';
import { blankStreak, streakKind } from '../../src/daily/streak.js';
import { put } from '../../src/store/store.js';
import { range } from '../../src/util/lists.js';
import { MINUTE, SECOND } from '../../src/util/time.js';
import { compile } from '../support/process.js';
import { hasRedis, startRedis } from '../support/redis.js';
import { openVenue } from '../support/venue.js';

test.skipIf(!hasRedis)('of two processes one sends a reminder, by its own timer', { timeout: 5 * MINUTE }, async () => {
  const [build, redis] = await Promise.all([compile(), startRedis()]);
  onTestFinished(build.remove);
  onTestFinished(() => redis.close());
  const { discord, store, start } = await openVenue(build, { storeUrl: redis.url });
  await Promise.all(['0', '1'].map((id) => start({ SHARD_IDS: id, SHARD_COUNT: '2' })));

  const minute = Math.ceil((Date.now() + 2 * SECOND) / MINUTE);
  const ids = range(SPREAD_MINUTES).map((index) => String(BigInt(1e11 + index) << 22n));
  const id = ids.find((one) => minuteOf(one) === minute % SPREAD_MINUTES);
  const dm = discord.dmOf({ ...discord.members[0], id });
  const setting = { hour: new Date(minute * MINUTE).getUTCHours(), chosenAt: 0, channel: dm.id, language: 'en' };
  await store.commit([
    put(streakKind, id, blankStreak(UTC_CALENDAR)),
    put(reminderKind, id, { setting, unanswered: 0 }),
  ]);

  await sleep(minute * MINUTE - Date.now());
  await expect.poll(() => discord.world.messagesIn(dm.id).length, { timeout: 20 * SECOND }).toBe(1);
  await sleep(2 * SECOND);
  // Counted by calls, since the nonce would hide a second message.
  expect(discord.counters.byRoute['POST /channels/:channel/messages']).toBe(1);
});
