import { describe, expect, test } from 'vitest';
import { changeDefaults } from '../../src/settings/settings.js';
import { dailySettings } from '../support/daily.js';
import { textOf } from '../support/member.js';
import { labelsOf, publicMessages, seatAll, useRig } from '../support/play.js';

const rig = useRig();
const refusedCodes = () => [
  ...new Set(
    rig()
      .discord.refusals.splice(0)
      .map(({ code }) => code),
  ),
];
const tablesOf = (driver) => rig().bot.app.tables.inPlay(driver.server);
const addChannel = (driver) => rig().discord.addChannel('games', rig().discord.world.serverOf(driver.channel));
const choose = async (manager, channel) =>
  manager.selectChannel(await dailySettings(manager), channel, 'Games channel');

/** The people are in another channel than `games`. */
async function withGamesChannel() {
  const people = rig().company();
  const games = addChannel(people[0]);
  await choose(people[0], games);
  return { people, games };
}

describe('Set up', () => {
  test('is on a manager’s /help until it is done, and has all three settings', async () => {
    const [alice, bob] = rig().company();
    for (const other of [bob, alice.inDm()]) expect(labelsOf(await other.command('help'))).not.toContain('Set up');
    const page = await alice.press(await alice.command('help'), 'Set up');
    expect(textOf(page)).toMatch(/Games channel: \*\*none.*Time zone.*Daily post: \*\*off/s);
    await alice.press(page, 'Done');
    expect(labelsOf(await alice.command('help'))).not.toContain('Set up');
    expect(textOf(await bob.forge(await bob.command('help'), 'daily-settings:anywhere'))).toContain('Manage Server');
  });

  test('names what is missing as a channel is picked', async () => {
    const [alice] = rig().company();
    const games = addChannel(alice);
    games.botPermissions = ['ViewChannel'];
    expect(textOf(await choose(alice, games))).toMatch(/^I lack \*\*Send Messages\*\* in.*Games channel: \*\*none/s);
    games.botPermissions = ['ViewChannel', 'SendMessages', 'SendMessagesInThreads'];
    const page = await choose(alice, games);
    expect(textOf(page)).toMatch(/^Without \*\*Create Public Threads\*\* in.*Games channel: <#/s);
    expect(labelsOf(await alice.command('help'))).not.toContain('Set up');
    await alice.press(page, 'Play anywhere');
    expect((await alice.command('davinci new')).ephemeral).toBe(false);
  });
});

describe('with a games channel', () => {
  test.each([
    ['davinci new', {}],
    ['davinci solo', {}],
    ['mastermind play', {}],
    ['mastermind race', {}],
    ['event', { game: 'davinci' }],
  ])('/%s opens there, and needs no permission here', async (command, options) => {
    const { people, games } = await withGamesChannel();
    const [, bob] = people;
    bob.channel.botPermissions = [];
    const link = await bob.command(command, options);
    const [board] = publicMessages(bob.in(games));
    expect(textOf(link)).toContain(`https://discord.com/channels/${bob.server}/${games.id}/${board.id}`);
    expect(bob.messages()).toEqual([{ ...link, ephemeral: true }]);
  });

  test('private games, and games in that channel or its threads, stay where they are', async () => {
    const { people, games } = await withGamesChannel();
    const [alice, bob] = people;
    expect(labelsOf(await alice.command('mastermind daily'))).toContain('Give up');
    for (const channel of [games, rig().discord.addThread('Talk', games)])
      expect(await bob.in(channel).command('davinci new')).toMatchObject({ ephemeral: false, channelId: channel.id });
  });

  test('a lobby gets its thread there, after a restart too', async () => {
    const { people, games } = await withGamesChannel();
    await changeDefaults(rig().bot.app.store, people[0].server, { threads: true });
    await rig().restart();
    await people[1].command('davinci new');
    const parent = () => rig().discord.world.channels.get(tablesOf(people[0])[0].board.channel).parentId;
    await expect.poll(parent).toBe(games.id);
  });

  test('a rematch stays with its players', async () => {
    const [alice, bob] = rig().company();
    await (await seatAll(rig(), [alice, bob])).turn(4);
    const games = addChannel(alice);
    await choose(alice, games);
    await bob.press(await bob.waitFor((it) => !it.ephemeral && labelsOf(it).includes('Rematch')), 'Rematch');
    expect(tablesOf(bob).map(({ channel }) => channel)).toEqual([bob.channel.id]);
  });

  test('/board links to it, and brings the board here only if I cannot post there', async () => {
    const { people, games } = await withGamesChannel();
    const [, bob] = people;
    await bob.command('mastermind play');
    expect(textOf(await bob.command('board'))).toContain(`Your game is in <#${games.id}>`);
    expect(publicMessages(bob)).toEqual([]);
    games.botPermissions = [];
    expect(await bob.command('board')).toMatchObject({ ephemeral: false, channelId: bob.channel.id });
    await expect.poll(() => tablesOf(bob)[0].board.channel).toBe(bob.channel.id);
    expect(refusedCodes()).toEqual([50_001]);
  });

  test('a member who cannot see it is told, and no game is left', async () => {
    const { people, games } = await withGamesChannel();
    const [, bob, carol] = people;
    games.hiddenFrom = [bob.id];
    for (const command of ['davinci new', 'mastermind play'])
      expect(textOf(await bob.command(command))).toContain(`<#${games.id}>, which you cannot see`);
    expect(tablesOf(bob)).toEqual([]);
    expect(textOf(await carol.command('davinci new'))).toContain('Your game is in');
  });

  test.each([
    [[], 50_001],
    [['ViewChannel'], 50_013],
  ])('if I have only %j there, that is said, and no game is left', async (permissions, code) => {
    const { people, games } = await withGamesChannel();
    games.botPermissions = permissions;
    expect(textOf(await people[1].command('davinci new'))).toContain('I cannot post there');
    expect(tablesOf(people[1])).toEqual([]);
    expect(refusedCodes()).toEqual([code]);
  });

  test('once it is deleted, games open where they are started, and Set up returns', async () => {
    const { people, games } = await withGamesChannel();
    const [alice, bob] = people;
    rig().discord.world.removeChannel(games.id);
    expect(await bob.command('davinci new')).toMatchObject({ ephemeral: false, channelId: bob.channel.id });
    expect(labelsOf(await alice.command('help'))).toContain('Set up');
    expect(refusedCodes()).toEqual([10_003]);
  });
});
