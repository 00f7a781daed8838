import { expect, test } from 'vitest';
import { common } from '../../src/kit/translator.js';
import { changeDefaults } from '../../src/settings/settings.js';
import { standingKind } from '../../src/standings/standing.js';
import { DAY } from '../../src/util/time.js';
import { finishDaily } from '../support/daily.js';
import { buttonsOf, textOf } from '../support/member.js';
import { labelsOf, seatAll, tallied, travel, useRig } from '../support/play.js';

const rig = useRig();

async function playDaVinci(people) {
  const table = await seatAll(rig(), people);
  const winner = table.onTurn();
  await table.turn(4);
  await tallied(rig());
  return [winner, people.find((one) => one !== winner)];
}

const postsWith = (driver, text) => driver.messages().filter((it) => !it.ephemeral && textOf(it).includes(text));

test.each([
  ['stats', 'stats.title'],
  ['leaderboard', 'leaderboard.title'],
])('/%s is private, and Share posts it once, in the server’s language', async (command, key) => {
  const [alice, bob] = rig().company();
  expect(labelsOf(await alice.command(command))).not.toContain('Share');
  await playDaVinci([alice, bob]);
  await changeDefaults(rig().bot.app.store, alice.server, { language: 'de' });
  const title = common({ language: 'de' }, key, { ladder: '' });
  const page = await alice.command(command);
  expect(page.ephemeral).toBe(true);
  const after = await alice.press(page, 'Share');
  await bob.waitFor(title);
  // A second tap that was on its way before the page changed.
  await alice.doubleTap(await alice.command(command), 'Share', undefined, 600);
  await expect.poll(() => postsWith(bob, title)).toHaveLength(2);
  await alice.command('help');
  expect(postsWith(bob, title)).toHaveLength(2);
  expect(buttonsOf(after).at(-1)).toMatchObject({ label: 'Shared', disabled: true });
});

test('a post that AutoMod blocks is explained, and Share stays', async () => {
  const [alice, bob] = rig().company();
  await playDaVinci([alice, bob]);
  const page = await alice.command('stats');
  rig().discord.world.serverOf(alice.channel).blocked = 'Statistics';
  await alice.press(page, 'Share');
  expect(labelsOf(await alice.waitFor('did not let me post'))).toEqual(['Share']);
  expect(postsWith(bob, 'Statistics')).toEqual([]);
  expect(rig().discord.refusals.splice(0)).toMatchObject([{ code: 200_000 }]);
});

test('/stats has my record against the member named, and does not share it', async () => {
  const [alice, bob, carol] = rig().company();
  const [winner, loser] = await playDaVinci([alice, bob]);
  const page = await loser.command('stats', { member: winner });
  expect(textOf(page)).toContain(
    `Your record against ${winner.name}**\n0 won, 1 lost\n-# This record counts the last 90`,
  );
  expect(textOf(await winner.command('stats', { member: loser }))).toContain('**\n1 won, 0 lost\n');
  expect(textOf(await winner.command('stats', { member: carol }))).toContain('No games against each other');
  expect(textOf(await winner.command('stats'))).not.toContain('record');
  await loser.press(page, 'Share');
  const shared = textOf(await carol.waitFor('Statistics'));
  expect(shared).toContain(`**${winner.name}**`);
  expect(shared).not.toContain('record');
});

test('a rating is provisional for nine games', async () => {
  const [alice, bob] = rig().company();
  await playDaVinci([alice, bob]);
  const setGames = (driver, games) =>
    rig().bot.app.store.update(standingKind, `${driver.server}:${driver.id}`, (standing) => ({
      ...standing,
      ratings: { davinci: { ...standing.ratings.davinci, games } },
    }));
  await Promise.all([setGames(alice, 9), setGames(bob, 10)]);
  const ranking = textOf(await alice.command('leaderboard'));
  expect(ranking).toMatch(/\d\? · 9 games.*is provisional/s);
  expect(ranking).toMatch(/\d · 10 games/);
  expect(textOf(await alice.command('stats'))).toContain('provisional');
  expect(textOf(await bob.command('stats'))).not.toContain('provisional');
  await alice.press(await alice.command('settings'), 'Use plain text');
  expect(textOf(await alice.command('leaderboard'))).toMatch(/\d · 9 games · provisional/);
});

test('/leaderboard opens on the latest day that somebody played, if no other ladder has entries', async () => {
  const [alice, bob] = rig().company();
  await finishDaily(rig(), bob, 2);
  travel(3 * DAY);
  expect(textOf(await alice.command('leaderboard'))).toContain('`1` **Bob** · 2 guesses');
});
