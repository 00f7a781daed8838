import { describe, expect, test } from 'vitest';
import { DAY, HOUR, SECOND } from '../../../src/util/time.js';
import { pingsIn } from '../../support/game.js';
import { selectsOf, textOf, waitFor } from '../../support/member.js';
import {
  addressOf,
  daVinciTable,
  labelsOf,
  publicMessages,
  seatAll,
  setDeadline,
  travel,
  useRig,
} from '../../support/play.js';

const rig = useRig();

describe('a lobby', () => {
  test('seats 2 to 4, and says so', async () => {
    const [alice, bob, carol, dave] = rig().company();
    const lobby = await alice.command('davinci new');
    expect(textOf(await alice.press(lobby, 'Start'))).toContain('at least 2 players');
    expect(textOf(await alice.press(lobby, 'Join'))).toContain('already have a seat');
    await alice.select(lobby, /Add a bot/, 'Add: Expert bot');
    for (const guest of [bob, carol]) await guest.press(lobby, 'Join');
    expect(textOf(await dave.press(lobby, 'Join'))).toContain('at most 4 players');
    await alice.select(lobby, /Add a bot/, 'Remove: Carol');
    expect(textOf(await dave.press(lobby, 'Join'))).toContain(
      '1. **Alice** (host)\n2. **Owl** (expert bot)\n3. **Bob**\n4. **Dave**',
    );
    expect(textOf(await alice.command('davinci solo', { bots: 4 }))).toContain('at most 4 players');
    expect(textOf(await alice.command('davinci solo', { bots: 0 }))).toContain('at least 2 players');
  });

  test('pings the invited once, who accept or decline', async () => {
    const [alice, bob, carol] = rig().company();
    const lobby = await alice.command('davinci new', { invite: bob, invite2: carol, invite3: bob });
    const ping = await bob.waitFor('you are invited');
    expect(ping.pinged).toEqual([bob.id, carol.id]);
    await bob.press(lobby, 'Join');
    expect(textOf(await carol.press(lobby, 'Leave / decline'))).not.toMatch(/Carol|invited/);
    await waitFor(() => !alice.canSee(ping));
    expect(publicMessages(alice)).toHaveLength(1);
  });

  test('holds seats for the invited, and keeps out whom the host removed', async () => {
    const [alice, bob, carol, dave, erin] = rig().company('Alice', 'Bob', 'Carol', 'Dave', 'Erin');
    const lobby = await alice.command('davinci new', { invite: bob, invite2: carol });
    await dave.press(lobby, 'Join');
    expect(textOf(await erin.press(lobby, 'Join'))).toContain('held for members who were invited');
    await alice.select(lobby, /Add a bot/, 'Remove: Dave');
    expect(textOf(await dave.press(lobby, 'Join'))).toContain('removed you');
    expect(textOf(await erin.press(lobby, 'Join'))).toContain('2. **Erin**');
  });

  test('gives no held seat to a bot, and none to an invited member who was removed', async () => {
    const [alice, bob, carol] = rig().company();
    const lobby = await alice.command('davinci new', { invite: bob, invite2: carol });
    const [seats] = selectsOf(lobby);
    expect(textOf(await alice.select(lobby, /Add a bot/, 'Add: Easy bot'))).toContain('2. **Owl**');
    expect(JSON.stringify(selectsOf(alice.current(lobby)))).not.toContain('Add:');
    expect(textOf(await alice.forge(lobby, `${seats.custom_id}:add:easy`))).toContain('held for members');
    await alice.select(lobby, /Add a bot/, 'Remove: Carol (invited)');
    expect(textOf(await carol.press(lobby, 'Join'))).toContain('removed you');
    expect(textOf(await bob.press(lobby, 'Join'))).toContain('3. **Bob**');
  });

  test('that is full sends someone whom the second lobby removed to a third', async () => {
    const [alice, bob, carol] = rig().company();
    const lobby = await alice.command('davinci new');
    for (const level of ['Easy', 'Normal', 'Expert']) await alice.select(lobby, /Add a bot/, `Add: ${level} bot`);
    await bob.press(lobby, 'Join another table');
    const second = await bob.waitFor('1. **Bob** (host)');
    await carol.press(lobby, 'Join another table');
    await bob.waitFor('2. **Carol**');
    await bob.select(second, /Add a bot/, 'Remove: Carol');
    await carol.press(lobby, 'Join another table');
    await carol.waitFor('1. **Carol** (host)');
  });

  test('is not left for a loss by a question that was asked before the start', async () => {
    const [alice, bob] = rig().company();
    const lobby = await alice.command('davinci new');
    await bob.press(lobby, 'Join');
    const question = await bob.command('leave');
    await alice.press(lobby, 'Start');
    expect(textOf(await bob.press(question, 'Leave'))).toMatch(/moved on[\s\S]*you are out of the game/);
    expect(daVinciTable(rig(), [alice], question).view().out).toEqual([]);
  });

  test('obeys its host alone, hands that role on, and closes when the last person goes', async () => {
    const [alice, bob] = rig().company();
    const lobby = await alice.command('davinci new');
    await bob.press(lobby, 'Join');
    for (const button of ['Start', 'Add jokers', 'Move to a thread'])
      expect(textOf(await bob.press(lobby, button))).toContain('Only the host');
    expect(textOf(await alice.press(lobby, 'Leave'))).toContain('1. **Bob** (host)');
    expect(labelsOf(await bob.press(lobby, 'Leave'))).toEqual([]);
  });

  test('shows its options, and whether the game will be rated', async () => {
    const [alice] = rig().company();
    const lobby = await alice.command('davinci new');
    expect(textOf(lobby)).toMatch(/\*\*Rated[\s\S]*3 minutes a move/);
    expect(selectsOf(lobby)[1].options.find((it) => it.default).label).toBe('Hints: odds');
    await alice.select(lobby, 'Clock', '24 hours a move');
    await alice.press(lobby, 'Add jokers');
    expect(textOf(await alice.select(lobby, 'Hints', 'Hints: coach'))).toMatch(
      /Jokers: \*\*on[\s\S]*Not rated[\s\S]*24 hours/,
    );
    await alice.select(lobby, 'Hints', 'Hints: off');
    expect(textOf(await alice.select(lobby, /Add a bot/, 'Add: Easy bot'))).toContain('Not rated');
  });

  test('moves to one thread, where the game is then played', async () => {
    const [alice, bob] = rig().company();
    const lobby = await alice.command('davinci new');
    await bob.press(lobby, 'Join');
    const snapshot = alice.current(lobby);
    await alice.doubleTap(snapshot, 'Move to a thread');
    const threads = rig().discord.threads.filter(({ parentId }) => parentId === alice.channel.id);
    expect(threads).toHaveLength(1);
    await alice.waitFor(`continued in <#${threads[0].id}>`);
    const people = [alice, bob].map((one) => one.in(threads[0]));
    const moved = await people[0].waitFor('lobby');
    await people[0].press(moved, 'Start');
    const table = daVinciTable(rig(), people, moved);
    await table.turn(0);
    expect((await table.board()).channelId).toBe(threads[0].id);
    expect(textOf(await alice.command('board'))).toContain(`Your table is in <#${threads[0].id}>`);
  });

  test('opens in a thread where a server wants that, and leaves nothing in the channel once it is over', async () => {
    const [alice, bob] = rig().company();
    await alice.press(await alice.press(await alice.command('settings'), 'Server settings'), 'Play in threads');
    const signpost = await alice.command('davinci new', { invite: bob });
    await alice.waitFor(`<#${signpost.id}>`);
    await alice.waitFor(`<#${(await alice.command('mastermind play', { opponent: bob })).id}>`);
    const threads = rig().discord.threads.filter(({ parentId }) => parentId === alice.channel.id);
    expect(threads.map(({ name }) => name)).toEqual(['Da Vinci Code with Alice', 'Mastermind duel: Alice and Bob']);
    expect(textOf(alice.current(signpost))).toContain(`<#${threads[0].id}>`);
    expect((await bob.in(threads[0]).waitFor('you are invited')).pinged).toEqual([bob.id]);
    const host = alice.in(threads[0]);
    await host.press(await host.waitFor((it) => it.v2), /^Leave/);
    await waitFor(() => !alice.canSee(signpost));

    rig().discord.faults.takePermission(alice.channel, 'CreatePublicThreads');
    expect(labelsOf(await alice.command('davinci new'))).toContain('Join');
  });

  test('is not opened in a DM', async () => {
    expect(textOf(await rig().company()[0].inDm().command('davinci new'))).toContain('not work in a DM with me');
  });
});

describe('the clock', () => {
  test('restarts with each move, and reminds once a turn', async () => {
    const people = rig().company().slice(0, 2);
    const table = await seatAll(rig(), people);
    const player = table.onTurn();
    pingsIn(rig().discord);
    await setDeadline(rig(), table.address, Date.now() + 59 * SECOND);
    const reminder = await player.waitFor('still your move');
    expect(reminder.pinged).toEqual([player.id]);
    expect(textOf(reminder)).not.toContain('forfeit');
    const before = Date.now();
    await waitFor(() => table.record().ping?.message === reminder.id);
    await player.open(reminder, 'Draw black');
    expect(table.record().deadline).toBeGreaterThanOrEqual(before + 180 * SECOND);
    await setDeadline(rig(), table.address, 1);
    await player.waitFor('ran out of time');
    expect(
      pingsIn(rig().discord).filter(
        (it) => it.channelId === player.channel.id && textOf(it).includes('still your move'),
      ),
    ).toHaveLength(1);
  });

  test('plays the unfinished steps, and takes two silent turns for leaving', async () => {
    const people = rig().company().slice(0, 2);
    const table = await seatAll(rig(), people);
    const absent = table.view().toMove;
    await setDeadline(rig(), table.address, 1);
    await waitFor(() => table.view().turn === 2);
    expect(await table.text()).toMatch(/ran out of time\.\n.* laid \w+ \d+ open/);
    await table.turn(0);
    await people[absent].waitFor('your turn');
    await setDeadline(rig(), table.address, Date.now() + 59 * SECOND);
    expect(textOf(await people[absent].waitFor('still your move'))).toContain('you forfeit the game');
    await setDeadline(rig(), table.address, 1);
    await people[0].waitFor(`**${people[1 - absent].name}** wins.`);
  });

  test('does not run when it is off, or for one person', async () => {
    const people = rig().company().slice(0, 2);
    expect((await seatAll(rig(), people, { clock: 0 })).record().deadline).toBeNull();
    const lobby = await people[0].command('davinci new');
    await people[0].select(lobby, /Add a bot/, 'Add: Easy bot');
    await people[0].press(lobby, 'Start');
    expect(daVinciTable(rig(), people, lobby).record().deadline).toBeNull();
  });

  test('that is off still takes three idle days for leaving, but not days on which the bot was down', async () => {
    const people = rig().company().slice(0, 3);
    const table = await seatAll(rig(), people, { clock: 0 });
    const staller = table.view().toMove;
    await table.board();
    await rig().restart(() => travel(4 * DAY));
    await waitFor(() => table.record().lostTime > 4 * DAY - HOUR);
    expect(table.view().out).toEqual([]);
    await rig().bot.app.tables.amend(table.address, (it) => ({ ...it, movedAt: it.movedAt - 3 * DAY }));
    await waitFor(() => table.view().out.includes(staller));
    expect(table.record().closed).toBeNull();
  });

  async function leaveIdle(address, idle) {
    const { tables } = rig().bot.app;
    // A board is recorded after it shows, and a table gets another minute if its board is new when it would expire.
    await waitFor(async () => (await tables.find(address)).board);
    await tables.amend(address, (it) => ({ ...it, movedAt: Date.now() - idle }));
  }

  test('closes a lobby after an idle hour', async () => {
    const [alice] = rig().company();
    const lobby = await alice.command('davinci new');
    await leaveIdle(addressOf(alice, lobby), HOUR);
    expect(labelsOf(await alice.waitFor('idle for too long'))).toEqual([]);
    expect(textOf(await alice.pressOutdated(lobby, 'Start'))).toBe('That game is over.');
  });

  test('ends a Mastermind pair after three idle days, and shows who won', async () => {
    const [alice] = rig().company();
    const board = await alice.press(await alice.command('mastermind play'), 'Keep it in my head');
    await leaveIdle(addressOf(alice, board), 3 * DAY);
    expect(textOf(await alice.waitFor('ran out of time'))).toContain('**Expert bot** wins the match');
  });
});
