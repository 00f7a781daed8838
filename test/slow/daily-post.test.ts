import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, describe, expect, test } from 'vitest';
import { calendarKind } from '../../src/daily/calendar.js';
import { dailyPostKind } from '../../src/daily/post.js';
import { serverStreakKind } from '../../src/daily/server-streak.js';
import { put } from '../../src/store/store.js';
import { serverKind } from '../../src/tables/table.js';
import { range } from '../../src/util/lists.js';
import { below, seededRandom } from '../../src/util/random.js';
import { DAY, dayOf, HOUR, MINUTE, SECOND } from '../../src/util/time.js';
import {
  dailyPostsOf,
  dailySettings,
  finishDaily,
  pass,
  postWith,
  setZone,
  toNoonOn,
  turnPostOn,
} from '../support/daily.js';
import { pairOn } from '../support/game.js';
import { textOf, waitFor } from '../support/member.js';
import { sweepIn, travel, useRig } from '../support/play.js';
import { openVenue, useBuild } from '../support/venue.js';

const rig = useRig();

describe('by itself, the post', () => {
  test('comes at midnight in the server’s zone, and not before', async () => {
    toNoonOn(2);
    const [alice] = rig().company();
    await setZone(alice, 'UTC-5');
    await turnPostOn(alice);
    await pass(rig(), alice, 16 * HOUR);
    expect(dailyPostsOf(alice)).toHaveLength(1);
    await rig().restart(() => travel(HOUR - (Date.now() % HOUR) - 5 * SECOND));
    await postWith(alice, 'Wed');
    expect(dailyPostsOf(alice)).toHaveLength(2);
  });

  test('follows a member’s deletion and a reset, and goes with its server', async () => {
    toNoonOn(2);
    const [alice, bob] = rig().company();
    const { store, erasure } = rig().bot.app;
    await setZone(alice, 'UTC-1');
    await turnPostOn(alice);
    for (let day = 0; day < 3; day++) {
      await pass(rig(), alice, DAY);
      await finishDaily(rig(), alice, 1);
    }
    await finishDaily(rig(), bob, 1);
    await postWith(alice, /3 days\*\*\n.*Alice and Bob/);
    await bob.forge(await bob.command('privacy'), 'privacy:delete');
    await postWith(alice, /3 days\*\*\n.*Alice\n/);
    await alice.forge(await alice.command('settings'), 'server:reset');
    expect(textOf(await postWith(alice, 'start the server’s streak'))).not.toContain('Alice');

    const stored = () =>
      Promise.all(
        [calendarKind, dailyPostKind, serverStreakKind].map((kind) => store.ids(kind, alice.channel.serverId)),
      );
    expect((await stored()).flat()).toHaveLength(3);
    await erasure.deleteServers([alice.channel.serverId], {
      spares: () => false,
      onDeleted() {},
    });
    expect((await stored()).flat()).toEqual([]);
  });
});

describe('through faults', () => {
  const faults = () => rig().discord.faults;
  const postsTo = ({ channel }) => new RegExp(`^POST /channels/${channel.id}/messages`);
  afterEach(() => {
    faults().clear();
    rig().discord.refusals.length = 0;
  });

  /** A server whose new day's post was sent, and of which the bot never heard whether it arrived. */
  async function inDoubt(arrived: boolean) {
    toNoonOn(2);
    const [alice] = rig().company();
    await turnPostOn(alice);
    const times = Number.POSITIVE_INFINITY;
    if (arrived) faults().failAfterAccepting(postsTo(alice), { times });
    else faults().fail(postsTo(alice), { times });
    await pass(rig(), alice, DAY);
    await rig().bot.app.dailyPosts.stop();
    faults().clear();
    expect(dailyPostsOf(alice)).toHaveLength(1 + Number(arrived));
    return alice;
  }

  test.each([true, false])('a post in doubt (arrived: %s) is there once, long after its nonce', async (arrived) => {
    const alice = await inDoubt(arrived);
    const [chatter] = publicChatter(alice, 1);
    publicChatter(alice, 250);
    await rig().restart(() => travel(HOUR));
    await finishDaily(rig(), alice, 1);
    const post = await postWith(alice, /1 guess\*\* · 👑 Alice/);
    expect(dailyPostsOf(alice)).toHaveLength(2);
    expect(post.id < chatter.id).toBe(arrived);
  });

  test('without Read Message History a post in doubt waits, and the manager is told', async () => {
    const alice = await inDoubt(true);
    faults().takePermission(alice.channel, 'ReadMessageHistory');
    await rig().restart(() => travel(HOUR));
    const page = await dailySettings(alice);
    expect(textOf(page)).toContain('Read Message History');
    faults().givePermission(alice.channel, 'ReadMessageHistory');
    expect(textOf(await alice.press(page, 'Try again'))).not.toContain('Read Message History');
    expect(dailyPostsOf(alice)).toHaveLength(2);
  });

  test.each([true, false])('without it, a fresh nonce or a still channel settles it (arrived: %s)', async (arrived) => {
    const alice = await inDoubt(arrived);
    faults().takePermission(alice.channel, 'ReadMessageHistory');
    await rig().restart(() => arrived || travel(HOUR));
    await finishDaily(rig(), alice, 1);
    await postWith(alice, 'Alice');
    expect(dailyPostsOf(alice)).toHaveLength(2);
  });

  test('an outage over Monday gives one post afterwards, with the week’s table', async () => {
    toNoonOn(0);
    const [alice] = rig().company();
    await turnPostOn(alice);
    await finishDaily(rig(), alice, 1);
    await postWith(alice, 'Alice');
    faults().startOutage();
    for (const _ of range(3)) await pass(rig(), alice, DAY);
    faults().endOutage();
    await postWith(alice, '**Alice** wins the week');
    expect(dailyPostsOf(alice)).toHaveLength(2);
    // The gateway is still backing off.
    await rig().restart();
  });

  test('a name that AutoMod blocks costs the post its names only', async () => {
    toNoonOn(2);
    const [alice, rude] = rig().company('Alice', 'Rudeword');
    rig().discord.world.serverOf(alice.channel).blocked = 'Rudeword';
    await turnPostOn(alice);
    await finishDaily(rig(), rude, 1);
    await postWith(alice, /1 guess\*\* · 1 player/);
    await pass(rig(), alice, DAY);
    expect(dailyPostsOf(alice)).toHaveLength(2);
  });

  test('the server’s streak outlasts the ladders that it is counted from', async () => {
    toNoonOn(2);
    const [alice] = rig().company();
    await turnPostOn(alice);
    for (const _ of range(18)) {
      await finishDaily(rig(), alice, 1);
      await pass(rig(), alice, DAY);
      await sweepIn(rig(), 0);
    }
    await postWith(alice, '**18 days**');
  });

  /** Other messages in the channel. */
  function publicChatter({ channel, discord }, count: number) {
    const [post] = discord.world.messagesIn(channel.id);
    return range(count).map(() => {
      channel.lastMessageId = discord.world.newId();
      return discord.world.putMessage({ ...post, id: channel.lastMessageId, components: [] });
    });
  }
});

describe('through kills', () => {
  const build = useBuild();

  test('each of many servers gets exactly one post, though every nonce expires between the lives', async () => {
    const random = seededRandom(1);
    const venue = await openVenue(build);
    const { discord, store } = venue;
    // No day may end during the test.
    const zone = Math.abs((Date.now() % DAY) - DAY / 2) < 11 * HOUR ? 'UTC' : 'UTC-6';
    const readers = [];
    const settingOf = async ({ channel }) => (await store.load(dailyPostKind, channel.serverId)).value;
    let inDoubt = 0;
    for (const _ of range(12)) {
      const fresh = range(5).map(() => pairOn(discord)[0]);
      readers.push(...fresh);
      await store.commit(
        fresh.flatMap(({ channel: { id, serverId } }) => [
          put(serverKind, serverId, true),
          put(calendarKind, serverId, { zone, shortDays: [] }),
          put(dailyPostKind, serverId, { channel: id, language: 'en', since: dayOf(Date.now() - DAY) }),
        ]),
      );
      const bot = venue.spawn();
      let postsLeft = 1 + below(4, random);
      // The kill comes before Discord's answer does.
      const stopWatching = discord.onMessage(({ editedAt }) => !editedAt && --postsLeft === 0 && bot.signal('SIGKILL'));
      await bot.exited;
      stopWatching();
      // Requests that the dead process had sent may still be on their way.
      await sleep(100);
      for (const reader of readers) {
        const { latest } = await settingOf(reader);
        if (latest && latest.message === undefined) inDoubt++;
      }
      discord.faults.advanceClock(10 * MINUTE);
    }

    await venue.start();
    for (const reader of readers) {
      const message = await waitFor(async () => (await settingOf(reader)).latest?.message);
      expect(dailyPostsOf(reader).map(({ id }) => id)).toEqual([message]);
    }
    expect(inDoubt).toBeGreaterThan(0);
    expect(venue.processes.flatMap((bot) => bot.logs()).filter(({ level }) => level === 'error')).toEqual([]);
    console.log({ servers: readers.length, inDoubt });
  });
});
