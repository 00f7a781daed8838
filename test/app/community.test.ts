import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { exportStore } from '../../src/host/backup.js';
import { RETIRE_AFTER } from '../../src/tables/progress.js';
import { DAY } from '../../src/util/time.js';
import { pingsIn } from '../support/game.js';
import { Driver, textOf, waitFor } from '../support/member.js';
import {
  addressOf,
  breakIn,
  enterCode,
  labelsOf,
  letBotBreak,
  seatAll,
  sweepIn,
  tallied,
  useRig,
} from '../support/play.js';

const rig = useRig();

async function everythingStored() {
  const file = `${rig().storeFile}.backup`;
  await exportStore(`sqlite:${rig().storeFile}`, file);
  return readFileSync(file, 'utf8');
}

async function playPair(driver, guesses, { level = 'expert', hint = false } = {}) {
  const board = await driver.command('mastermind play', { level });
  await enterCode(driver, board, '97531');
  await letBotBreak(driver, board);
  await driver.press(board, 'New game: you guess');
  if (hint) await driver.command('hint');
  await breakIn(rig(), driver, board, guesses);
  await driver.waitFor((it) => it.id === board.id && /wins the match,|is drawn/.test(textOf(it)));
  await tallied(rig());
  return board;
}

async function playDaVinci(people, options) {
  const table = await seatAll(rig(), people, options);
  const winner = table.onTurn();
  await table.turn(4);
  await tallied(rig());
  return { table, winner };
}

describe('standings', () => {
  test('count games by level, chart the guesses, and keep hinted wins apart', async () => {
    const [alice, bob] = rig().company();
    expect(textOf(await alice.command('stats'))).toContain('has no results');
    await playPair(alice, 1);
    await playPair(alice, 1, { level: 'easy' });
    await playPair(alice, 1, { hint: true });
    await playPair(alice, 10, { hint: true });
    await playPair(alice, 10);
    const stats = textOf(await bob.command('stats', { member: alice }));
    expect(stats).toContain(
      '5 games, 2 wins\nEasy bot: 1 won, 0 lost\nExpert bot: 1 won, 2 lost, 1 unbeaten with help\nWinning streak: 0 (best 2)',
    );
    expect(stats).toMatch(/\*\*4\.00\*\* on average over 3 broken codes\n`01` █{12} 2\n`02` 0\n[\s\S]*`10` █{6} 1/);
  });

  test('rate a game of people without a coach, in its own server, and once', async () => {
    const people = rig().company().slice(0, 2);
    await playDaVinci(people, { hints: 'coach' });
    expect(textOf(await people[0].command('leaderboard'))).toContain('No rated game yet');
    const { winner } = await playDaVinci(people);
    await rig().restart();
    const ranking = textOf(await people[0].command('leaderboard'));
    const [first, second] = [...ranking.matchAll(/\*\*(\w+)\*\*.* · (\d+)\? · 1 game\n/g)];
    expect(first[1]).toBe(winner.name);
    expect(Number(first[2])).toBeGreaterThan(1000);
    expect(Number(second[2])).toBeLessThan(1000);
    expect(textOf(await winner.command('stats'))).toContain('2 games');
    expect(textOf(await winner.in(rig().company()[0].channel).command('leaderboard'))).toContain('No rated game yet');
  });

  test('give equal ratings one place, and say “you” only in private', async () => {
    const [alice, bob, carol, dave] = rig().company();
    await playDaVinci([alice, bob]);
    await playDaVinci([carol, dave]);
    const ranking = await alice.command('leaderboard');
    expect(textOf(ranking).match(/`\d+`/g)).toEqual(['`1`', '`1`', '`3`', '`3`']);
    await alice.press(ranking, 'Share');
    const shared = await bob.waitFor('Leaderboard');
    expect(textOf(shared)).not.toContain('(you)');
    expect(textOf(await bob.select(shared, 'Ranking', /^Da Vinci/))).toContain('**Bob** (you)');
  });

  test('keep a Da Vinci win with the coach’s advice apart', async () => {
    const table = await seatAll(rig(), rig().company().slice(0, 2), { hints: 'coach' });
    const winner = table.onTurn();
    await winner.press(await winner.press(await table.readyToGuess(), 'Hints'), 'Advice');
    await table.turn(4);
    await tallied(rig());
    expect(textOf(await winner.command('stats'))).toContain('People: 0 won, 0 lost, 1 unbeaten with help');
  });

  test('lose no game when several of one member end at once', async () => {
    const [alice] = rig().company();
    const boards = await Promise.all([1, 2, 3, 4].map(() => alice.command('mastermind play')));
    for (const board of boards) await alice.press(board, 'Keep it in my head');
    await Promise.all(boards.map((board) => alice.forge(board, `mastermind:${addressOf(alice, board).id}:2:leave`)));
    await tallied(rig());
    expect(textOf(await alice.command('stats'))).toContain('Expert bot: 0 won, 4 lost');
  });
});

describe('settings', () => {
  const hasPictures = (message) =>
    /\p{Extended_Pictographic}|<:|█/u.test(JSON.stringify([textOf(message), message.components]));

  test('plain text holds for one’s panels and own games, and anyone can get a table in it', async () => {
    const [alice, bob, carol] = rig().company();
    await alice.press(await alice.command('settings'), 'Use plain text');
    const table = await seatAll(rig(), [alice, bob]);
    const panel = await alice.open(await table.board(), 'My tiles');
    expect(textOf(panel)).toMatch(/A: secret (black|white) \d+\. B: /);
    const onlookers = await carol.command('board', { text: true });
    expect(textOf(onlookers)).toMatch(/A: hidden (black|white)\. B: /);
    expect(textOf(onlookers)).not.toContain('secret');
    const own = await alice.command('mastermind play', { mode: 'i-guess' });
    const row = await alice.command('mastermind guess', { code: '12345' });
    expect(textOf(row)).toMatch(/Row 1: blue, green, red, yellow, purple\. Reply: \d black, \d white\./);
    expect([panel, onlookers, own, row, await table.board()].map(hasPictures)).toEqual([
      false,
      false,
      false,
      false,
      true,
    ]);
  });

  test('a member who wants no pings gets none', async () => {
    const people = rig().company().slice(0, 2);
    await people[1].press(await people[1].command('settings'), 'Turn pings off');
    const pings = () => pingsIn(rig().discord).flatMap(({ pinged }) => pinged);
    pings();
    const table = await seatAll(rig(), people, { invite: people[1] });
    for (const _ of people) {
      await table.turn(0);
      await table.board();
    }
    expect(people.map(({ id }) => pings().includes(id))).toEqual([true, false]);
  });

  test('a manager sets defaults, ends a table and resets the standings; nobody else can', async () => {
    const [alice, bob, carol] = rig().company();
    const bobs = await bob.command('settings');
    expect(labelsOf(bobs)).not.toContain('Server settings');
    expect(textOf(await bob.forge(bobs, 'server:reset'))).toContain('Manage Server');

    const panel = await alice.press(await alice.command('settings'), 'Server settings');
    await alice.select(panel, 'Default hint level', 'Hints: marks');
    await alice.select(panel, 'Default clock', 'No clock');
    await playDaVinci([bob, carol]);
    const table = await seatAll(rig(), [bob, carol]);
    expect(table.record().state).toMatchObject({ hints: 'marks', clock: null });

    await alice.press(panel, 'Back');
    await alice.press(panel, 'Server settings');
    await alice.press(await alice.select(panel, 'End a table', /Bob and Carol/), 'End the table');
    expect(textOf(await bob.waitFor('A server manager ended this table'))).not.toMatch(/to move|rated/);
    expect((await bob.waitFor('ended your table')).pinged).toEqual([bob.id, carol.id]);
    expect(textOf(await bob.command('stats'))).toContain('1 game,');
    await alice.press(await alice.press(panel, 'Reset the standings'), 'Delete the standings');
    expect(textOf(await bob.command('stats'))).toContain('has no results');
    expect(textOf(await bob.command('leaderboard'))).toContain('No rated game yet');
  });
});

describe('privacy', () => {
  test('shows what is stored, and deletes every trace of the member in every server', async () => {
    const [zelda, bob, carol] = rig().company('Zelda', 'Bob', 'Carol');
    const elsewhere = zelda.in(rig().company()[0].channel);
    await zelda.press(await zelda.command('settings'), 'Turn pings off');
    await playDaVinci([zelda, bob]);
    const running = await seatAll(rig(), [zelda, bob, carol]);
    await bob.command('davinci new', { invite: zelda });
    await bob.command('mastermind play', { opponent: zelda });
    await playPair(elsewhere, 2);
    await zelda.inDm().command('davinci solo');

    const page = await zelda.command('privacy');
    expect(textOf(page)).toMatch(/Pings: \*\*off[\s\S]*4 tables[\s\S]*Zelda: 1 result[\s\S]*2 other servers or DMs/);
    await zelda.press(await zelda.press(page, 'Delete my data'), 'Keep my data');
    expect(await everythingStored()).toContain(zelda.id);
    await zelda.press(await zelda.press(page, 'Delete my data'), 'Delete everything');

    await bob.waitFor('**A former player** · out');
    await running.turn(8);
    await tallied(rig());
    expect(await everythingStored()).not.toMatch(new RegExp(`${zelda.id}|Zelda`));
    expect(textOf(await bob.command('leaderboard'))).toContain('2 players');
  });

  test('a deletion does not bring an old game back into the channel', async () => {
    const [zelda, bob] = rig().company('Zelda', 'Bob');
    const { tables } = rig().bot.app;
    const { address } = (await playDaVinci([zelda, bob])).table;
    await tables.amend(address, (table) => ({ ...table, movedAt: table.movedAt - RETIRE_AFTER }));
    await waitFor(() => !tables.repository.live(address));
    await zelda.press(await zelda.press(await zelda.command('privacy'), 'Delete my data'), 'Delete everything');
    expect(JSON.stringify(await tables.find(address))).not.toContain('Zelda');
    expect(tables.repository.live(address)).toBeUndefined();
  });

  test('finished tables expire, and tables in play do not', async () => {
    const [alice] = rig().company();
    const { app } = rig().bot;
    const finished = addressOf(alice, await playPair(alice, 1));
    const live = addressOf(alice, await alice.command('mastermind play'));
    await app.tables.amend(finished, (table) => ({ ...table, movedAt: table.movedAt - RETIRE_AFTER }));
    await waitFor(() => !app.tables.repository.live(finished));
    await sweepIn(rig(), 89 * DAY);
    expect(await app.tables.find(finished)).toBeDefined();
    await sweepIn(rig(), 91 * DAY);
    expect(await everythingStored()).not.toContain(finished.id);
    expect(await app.tables.find(live)).toBeDefined();
  });

  test('a server’s data goes 30 days after the bot’s removal, but not after an outage or a return', async () => {
    const { discord } = rig();
    const [removed, down, back] = ['removed', 'down', 'back'].map((name) => discord.addServer(name));
    const member = discord.addMember('Visitor');
    for (const { channel } of [removed, down, back]) await playPair(new Driver(discord, member, channel), 1);
    // The gateway keeps its order, so an answer shows that the events before it have arrived.
    const heard = () => new Driver(discord, member).command('help');
    discord.faults.removeBot(removed.server);
    discord.faults.removeBot(back.server);
    discord.faults.makeUnavailable(down.server);
    await heard();
    await sweepIn(rig(), 0);
    discord.faults.restoreServer(back.server);
    await heard();
    await sweepIn(rig(), 29 * DAY);
    expect(await everythingStored()).toContain(`standing:${removed.server.id}`);
    await sweepIn(rig(), 30 * DAY);
    const stored = await everythingStored();
    expect(stored).not.toContain(removed.server.id);
    for (const { server } of [down, back]) expect(stored).toContain(`standing:${server.id}`);
  });
});
