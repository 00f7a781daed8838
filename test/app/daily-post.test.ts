import { describe, expect, onTestFinished, test } from 'vitest';
import { DAY, dayAfter, HOUR } from '../../src/util/time.js';
import {
  dailyPostsOf,
  dailySettings,
  drawnCodeOf,
  finishDaily,
  pass,
  postWith,
  setZone,
  toNoonOn,
  turnPostOn,
} from '../support/daily.js';
import { buttonsOf, textOf } from '../support/member.js';
import { breakIn, labelsOf, publicMessages, tallied, travel, useRig } from '../support/play.js';

const rig = useRig();
const ANY_PEG = /🔵|🟩|❤|⭐|🍇|🔶|🌸|🐻|💎/gu;
const [TUESDAY, SATURDAY] = [2, 6];

describe('the daily post', () => {
  test('is off until a manager turns it on, shows the finishers, and their code only the next day', async () => {
    toNoonOn(TUESDAY);
    const [alice, bob, carol] = rig().company();
    const page = await alice.press(
      await alice.press(await alice.command('settings'), 'Server settings'),
      'Channels and time zone',
    );
    expect(textOf(page)).toMatch(/Time zone: \*\*UTC\*\*[\s\S]*Daily post: \*\*off/);
    expect(
      textOf(await bob.forge(await bob.command('settings'), 'daily-settings:channel', [bob.channel.id])),
    ).toContain('Manage Server');
    expect(publicMessages(alice)).toEqual([]);

    expect(textOf(await alice.selectChannel(page, alice.channel))).toContain(`**on**, in <#${alice.channel.id}>`);
    const post = await postWith(alice, 'start the server’s streak');
    const board = await bob.press(post, 'Daily code');
    const code = await drawnCodeOf(rig(), bob, board);
    await breakIn(rig(), bob, board, 2);
    await finishDaily(rig(), alice, 2);
    await finishDaily(rig(), carol, null);
    await pass(rig(), alice, 0);
    const today = await postWith(
      alice,
      /streak: \*\*1 day\*\*\n\*\*2 guesses\*\* · 👑 Bob and Alice\n\*\*Not broken\*\* · Carol/,
    );
    expect(today.id).toBe(post.id);
    expect(textOf(today)).not.toContain(code);

    await pass(rig(), alice, DAY);
    const next = await postWith(alice, code);
    expect(textOf(next)).toMatch(
      /Bob and Alice\n\*\*\d guesses\*\* · 🤖 \*Expert bot\*\n.*Carol[\s\S]*1 day.*keep it going/,
    );
    expect(textOf(await carol.press(await carol.press(next, 'Yesterday'), 'My attempt'))).toContain(code);
    await rig().restart();
    await pass(rig(), alice, HOUR);
    expect(publicMessages(alice).map(({ id, pinged }) => [id, pinged])).toEqual([
      [post.id, []],
      [next.id, []],
    ]);
  });

  test('shows no peg of today in public, and nor do Share, the leaderboard or the statistics', async () => {
    toNoonOn(TUESDAY);
    const [alice, bob] = rig().company();
    await turnPostOn(alice);
    const yesterday = textOf(await postWith(alice, 'Yesterday')).match(ANY_PEG);
    expect(yesterday).toHaveLength(5);
    const shown = new Map<string, string[]>();
    onTestFinished(
      rig().discord.onMessage((it) => {
        if (!it.ephemeral) shown.set(it.id, [...(shown.get(it.id) ?? []), JSON.stringify(it)]);
      }),
    );
    await alice.press(await finishDaily(rig(), alice, 3), 'Share');
    await bob.press(await finishDaily(rig(), bob, null), 'Share');
    for (const period of ['today', 'this-week']) await bob.press(await bob.command('leaderboard', { period }), 'Share');
    await bob.press(await bob.command('stats', { member: alice }), 'Share');
    await alice.waitFor('Statistics');
    await pass(rig(), alice, 0);
    const post = await postWith(alice, /Alice[\s\S]*Bob/);
    expect(shown.size).toBe(6);
    for (const [id, versions] of shown)
      for (const version of versions) expect(version.match(ANY_PEG)).toEqual(id === post.id ? yesterday : null);
  });

  test('adds the week’s table once, pauses after a quiet week, and returns when somebody plays', async () => {
    toNoonOn(SATURDAY);
    const [alice, bob] = rig().company();
    await turnPostOn(alice);
    await finishDaily(rig(), alice, 1);
    await finishDaily(rig(), bob, 2);
    await pass(rig(), alice, DAY);
    await finishDaily(rig(), bob, 1);
    const week = /`1` \*\*Bob\*\* · 23 points · 2 days\n`2` \*\*Alice\*\*( \(you\))? · 12 points · 1 day/;
    expect(textOf(await alice.command('leaderboard', { period: 'this-week' }))).toMatch(week);
    for (let day = 1; day <= 10; day++) await pass(rig(), alice, DAY);

    const posts = dailyPostsOf(alice).map(textOf);
    expect(posts).toHaveLength(2 + 7);
    expect(posts.map((text) => text.includes('**Bob** wins the week')).indexOf(true)).toBe(2);
    expect(posts.filter((text) => week.test(text))).toHaveLength(1);
    expect(posts.filter((text) => text.includes('pause tomorrow'))).toEqual(posts.slice(-1));
    expect(posts[2]).toContain('**2 days**');
    expect(posts[3]).toContain('start the server’s streak');
    expect(textOf(await dailySettings(alice))).toContain('**paused**');
    await finishDaily(rig(), bob, 1);
    await pass(rig(), alice, 0);
    await postWith(alice, /1 day\*\*\n\*\*1 guess\*\* · 👑 Bob/);
    expect(dailyPostsOf(alice)).toHaveLength(10);
  });

  test('moves with its channel, stands once when turned off and on, stays deleted, and names what it lacks', async () => {
    toNoonOn(TUESDAY);
    const [alice] = rig().company();
    const { discord } = rig();
    const there = alice.in(discord.addChannel('daily', discord.world.serverOf(alice.channel)));
    await turnPostOn(alice, alice.channel);
    const page = await alice.press(await dailySettings(alice), 'Turn off');
    await alice.selectChannel(page, alice.channel);
    const elsewhere = await alice.forge(page, 'daily-settings:channel', [rig().company()[0].channel.id]);
    expect(textOf(elsewhere)).toContain('of this server');

    discord.faults.takePermission(there.channel, 'ViewChannel');
    expect(textOf(await alice.selectChannel(page, there.channel))).toContain('I cannot see');
    discord.faults.givePermission(there.channel, 'ViewChannel');
    discord.faults.takePermission(there.channel, 'SendMessages');
    const mute = textOf(await alice.selectChannel(page, there.channel));
    expect(mute).toContain('I lack **Send Messages** in');
    expect(mute).not.toContain('View Channel');
    expect([alice, there].map((it) => dailyPostsOf(it).length)).toEqual([1, 0]);
    discord.faults.givePermission(there.channel, 'SendMessages');
    expect(labelsOf(await alice.press(page, 'Try again'))).not.toContain('Try again');
    expect([alice, there].map((it) => dailyPostsOf(it).length)).toEqual([0, 1]);

    discord.faults.deleteMessage(dailyPostsOf(there)[0]);
    await finishDaily(rig(), alice, 1);
    await pass(rig(), alice, HOUR);
    expect(dailyPostsOf(there)).toEqual([]);
    discord.faults.deleteChannel(there.channel);
    await pass(rig(), alice, DAY);
    expect(textOf(await dailySettings(alice))).toContain('**off**');
    expect(new Set(discord.refusals.splice(0).map(({ code }) => code))).toEqual(
      new Set([50_001, 50_013, 10_008, 10_003]),
    );
  });
});

describe('a change of zone', () => {
  test('asks which zone is meant, and says why a text is none', async () => {
    const [alice] = rig().company();
    expect(textOf(await setZone(alice, '*Narnia*'))).toMatch(/no time zone called “\\\*Narnia[\s\S]*\*\*UTC\*\*/);
    const chosen = await alice.select(await setZone(alice, 'IST'), 'Choose a time zone', 'Asia/Kolkata');
    expect(textOf(chosen)).toContain('Kolkata**, where it is');
    const offset = await alice.select(await setZone(alice, 'Seoul +5:30'), 'Choose a time zone', 'UTC+5:30');
    expect(textOf(offset)).toContain('**UTC\\+5\\:30**, where it is');
  });

  test('gives no second attempt or post, and the day that it shortens breaks no streak', async () => {
    const day = toNoonOn(TUESDAY);
    const [alice] = rig().company();
    await turnPostOn(alice);
    await finishDaily(rig(), alice, 1);
    for (const zone of ['UTC+14', 'UTC-12', 'Auckland']) {
      await setZone(alice, zone);
      expect(textOf(await alice.command('mastermind daily'))).toMatch(new RegExp(`${day}[\\s\\S]*Broken in 1`));
    }
    // At noon UTC the westmost zone's Tuesday is over, and in Auckland it is Thursday.
    await pass(rig(), alice, DAY + HOUR);
    expect(textOf(await finishDaily(rig(), alice, 1))).toContain(dayAfter(day, 2));
    expect(textOf(await alice.command('stats'))).toContain('Streak: 2');
    await pass(rig(), alice, 0);
    await postWith(alice, /Yesterday[\s\S]*Alice[\s\S]*streak: \*\*2 days/);
    expect(dailyPostsOf(alice)).toHaveLength(2);
  });
});

describe('a daily code that was not broken', () => {
  test('is hidden, with the expert bot’s result and Review, until the day is over in the server’s zone', async () => {
    toNoonOn(TUESDAY);
    const [alice] = rig().company();
    await setZone(alice, 'UTC-8');
    const result = await finishDaily(rig(), alice, null);
    const code = await drawnCodeOf(rig(), alice, result);
    const review = await alice.forge(result, buttonsOf(result)[0].custom_id.replace('share', 'review:0'));
    expect(textOf(result)).not.toMatch(new RegExp(`${code}|took`));
    expect(textOf(review)).toContain('stays hidden');
    travel(13 * HOUR);
    expect(textOf(await alice.press(result, 'Show the code'))).toContain('stays hidden');
    expect(textOf(await alice.press(result, 'Ranking'))).not.toContain(code);

    travel(8 * HOUR);
    const shown = await alice.press(result, 'Show the code');
    expect(textOf(shown)).toMatch(new RegExp(`${code}[\\s\\S]*expert bot took`));
    const reminder = await alice.command('mastermind daily');
    expect(textOf(reminder)).toContain(code);
    expect(textOf(await alice.press(reminder, 'Review'))).toContain('Skill');
    await alice.waitFor('Guess 1 of 12');
  });

  test('earns no place once its day is over, since the code is known by then', async () => {
    const day = toNoonOn(TUESDAY);
    const [alice, bob] = rig().company();
    const board = await alice.command('mastermind daily');
    await finishDaily(rig(), bob, 2);
    travel(2 * DAY);
    await breakIn(rig(), alice, board, 1);
    await tallied(rig());
    const page = await bob.select(
      await bob.command('leaderboard', { game: 'daily' }),
      'Day or week',
      ({ value }) => value === day,
    );
    expect(textOf(page)).toMatch(/`1` \*\*Bob\*\* \(you\) · 2 guesses\n\nThe code was[\s\S]*1 player/);
    expect(textOf(await bob.press(page, 'My attempt'))).toContain('Broken in 2');
    expect(textOf(await bob.command('leaderboard', { game: 'duel', period: 'today' }))).toContain('Only the daily');
    for (const [when, words] of [
      ['2020-01-01', 'has gone'],
      ['2026-02-30', 'no longer in use'],
      [dayAfter(day, 3), 'Nobody has'],
    ])
      expect(textOf(await bob.forge(page, `daily:ranking:${when}`))).toMatch(
        new RegExp(`^(?![\\s\\S]*code was)[\\s\\S]*${words}`),
      );
  });
});
