import { describe, expect, test } from 'vitest';
import { MINUTE } from '../../src/util/time.js';
import { selectsOf, textOf, waitFor } from '../support/member.js';
import {
  addressOf,
  breakIn,
  enterCode,
  letBotBreak,
  playSolo,
  seatAll,
  setDeadline,
  tableOf,
  travel,
  useRig,
} from '../support/play.js';

const rig = useRig();
const rowsOf = async (driver, board) => (await tableOf(rig(), driver, board)).state.rounds.at(-1)?.rows.length;
const typed = (driver, code) => driver.command('mastermind guess', { code });

async function duelOf(alice, bob) {
  const board = await alice.command('mastermind play', { opponent: bob });
  await bob.press(board, 'Accept');
  return board;
}

describe('a command that the last touched game refuses goes to no other game', () => {
  async function expectDailyUntouched(alice, daily, words) {
    const answer = await typed(alice, '12121');
    expect(textOf(answer)).toMatch(words);
    expect(await rowsOf(alice, daily)).toBe(0);
    expect(textOf(answer)).toMatch(/instead\?\n\*\*Daily code of/);
    expect(textOf(await alice.press(answer, 'Yes, that one'))).toContain('Guess 2 of 12');
    expect(await rowsOf(alice, daily)).toBe(1);
  }

  test('a duel whose code is not set', async () => {
    const [alice, bob] = rig().company();
    const daily = await alice.command('mastermind daily');
    await duelOf(alice, bob);
    await expectDailyUntouched(alice, daily, /\*\*Duel with Bob.*\nThe code has not been set/);
  });

  test('a duel that went from this channel to a thread', async () => {
    const [alice, bob] = rig().company();
    await alice.press(await alice.press(await alice.command('settings'), 'Server settings'), 'Play in threads');
    const daily = await alice.command('mastermind daily');
    await alice.waitFor(`<#${(await alice.command('mastermind play', { opponent: bob })).id}>`);
    await expectDailyUntouched(alice, daily, /\*\*Duel with Bob/);
  });

  test('a duel that has just timed out, also after a restart', async () => {
    const [alice, bob] = rig().company();
    const daily = await alice.command('mastermind daily');
    const duel = await duelOf(alice, bob);
    await enterCode(bob, duel, '12345');
    await setDeadline(rig(), addressOf(alice, duel), 1);
    await alice.waitFor('ran out of time');
    await rig().restart();
    await expectDailyUntouched(alice, daily, /\*\*Duel with Bob.*\nThat game is over/);
  });

  test('a match between its rounds', async () => {
    const [alice] = rig().company();
    const daily = await alice.command('mastermind daily');
    const match = await alice.command('mastermind play');
    await enterCode(alice, match, '12345');
    await letBotBreak(alice, match);
    await expectDailyUntouched(alice, daily, /\*\*Mastermind 5×9.*\nThis round is over/);
  });

  test('a guess that is a digit short', async () => {
    const [alice, bob] = rig().company();
    const classic = await alice.command('mastermind play', { mode: 'i-guess', board: 'classic' });
    await enterCode(bob, await duelOf(alice, bob), '12345');
    const answer = await typed(alice, '4456');
    expect(textOf(answer)).toMatch(/Duel with Bob.*\nA code here has 5 pegs, and that has 4/);
    expect(textOf(answer)).toMatch(/instead\?\n.*4×6/);
    expect(await rowsOf(alice, classic)).toBe(0);
  });

  test('a shared Da Vinci table off turn, and autocomplete goes the same way', async () => {
    const people = rig().company().slice(0, 2);
    const solos = await Promise.all(people.map((one) => playSolo(rig(), one, { level: 'easy' }).then(() => one)));
    const table = await seatAll(rig(), solos);
    const waiting = people.find((one) => one !== table.onTurn());
    const logs = () =>
      rig()
        .bot.app.tables.playedBy(waiting.channel.serverId, waiting.id)
        .map(({ state }) => state.record.log.length);
    const before = logs();
    const answer = await waiting.command('davinci guess', { tile: 'A', number: '3', draw: 'black' });
    expect(textOf(answer)).toContain(`**${table.onTurn().name} · Da Vinci Code · turn 1**\nIt is not your turn.`);
    expect(textOf(answer)).toMatch(/instead\?\n\*\*Owl/);
    expect(logs()).toEqual(before);
    expect((await waiting.autocomplete('davinci guess', 'tile'))[0].value).toBe(`${table.onTurn().name}’s A`);
  });

  test('/hint under a duel', async () => {
    const [alice, bob] = rig().company();
    const solo = await alice.command('mastermind play', { mode: 'i-guess' });
    await enterCode(bob, await duelOf(alice, bob), '12345');
    const answer = await alice.command('hint');
    expect(textOf(answer)).toMatch(/Duel with Bob.*\nThis game is played without hints/);
    expect((await tableOf(rig(), alice, solo)).state.rounds[0].hinted).toBe(false);
    expect(await alice.press(answer, 'Yes, that one')).toMatchObject({ id: answer.id });
    expect(textOf(alice.current(answer))).toMatch(/Mastermind 5×9.*\n.*codes\*\* still fit/);
  });

  test('but a game that ended over ten minutes ago no longer counts', async () => {
    const [alice] = rig().company();
    const daily = await alice.command('mastermind daily');
    const solo = await alice.command('mastermind play', { mode: 'i-guess', board: 'classic' });
    await breakIn(rig(), alice, solo, 1);
    travel(11 * MINUTE);
    await typed(alice, '12121');
    expect(await rowsOf(alice, daily)).toBe(1);
  });
});

test('opening a panel touches its game, and another member’s game is never meant', async () => {
  const [alice, bob] = rig().company();
  const classic = await alice.command('mastermind play', { mode: 'i-guess', board: 'classic' });
  await alice.command('mastermind play', { mode: 'i-guess' });
  const bobs = await bob.command('mastermind play', { mode: 'i-guess', board: 'classic' });
  await alice.forge(classic, `mastermind:${addressOf(alice, classic).id}:0:board`);
  expect(textOf(await typed(alice, '1234'))).toContain('Mastermind 4×6');
  expect([await rowsOf(alice, classic), await rowsOf(bob, bobs)]).toEqual([1, 0]);
});

test('a command that two games would take asks, with entries that differ at once', async () => {
  const [alice] = rig().company();
  const boards = [];
  for (const board of ['main', 'classic', 'main'])
    boards.push(await alice.command('mastermind play', { mode: 'i-guess', board }));
  const question = await typed(alice, '12345');
  const starts = selectsOf(question)[0].options.map(({ label }) => label.slice(0, 25));
  expect([starts.length, new Set(starts).size]).toEqual([2, 2]);
  await alice.select(question, 'Choose a table', (_, index) => index === 1);
  expect(await Promise.all(boards.map((board) => rowsOf(alice, board)))).toEqual([1, 0, 0]);
  expect(selectsOf(await alice.command('hint'))[0].options).toHaveLength(3);
});

test('two games against the bot, and three puzzles, differ in more than their numbers', async () => {
  const [alice, bob, carol] = rig().company();
  await alice.command('mastermind play', { mode: 'i-guess' });
  await alice.command('mastermind play', { mode: 'bot-guesses' });
  for (let made = 0; made < 3; made++) {
    await bob.command('mastermind puzzle', { level: 'easy' });
    await carol.command('davinci puzzle', { level: 'easy' });
  }
  const starts = async (member) => {
    const { options } = selectsOf(await member.command('leave'))[0];
    return new Set(options.map(({ description }) => description.split(' · ')[0])).size;
  };
  expect([await starts(alice), await starts(bob), await starts(carol)]).toEqual([2, 3, 3]);
});

test('/hint after another game’s ping asks, once', async () => {
  const [alice, bob] = rig().company();
  const duel = await duelOf(alice, bob);
  const solo = await alice.command('mastermind play', { mode: 'i-guess' });
  await enterCode(bob, duel, '12345');
  await waitFor(() => rig().bot.app.tables.repository.live(addressOf(alice, duel)).value.ping && alice.pings()[0]);
  const question = await alice.command('hint');
  expect(textOf(question)).toMatch(/Duel with Bob.*\nThis game is played without hints.*Mastermind 5×9/s);
  expect((await tableOf(rig(), alice, solo)).state.rounds[0].hinted).toBe(false);
  await alice.press(question, 'Yes, that one');
  expect(textOf(await alice.command('hint'))).toContain('still fit');
});

test('/board text:True finds a table that has moved to a thread', async () => {
  const [alice, bob, carol] = rig().company();
  await alice.press(await alice.press(await alice.command('settings'), 'Server settings'), 'Play in threads');
  await alice.waitFor(`<#${(await alice.command('mastermind play', { opponent: bob })).id}>`);
  expect(textOf(await carol.command('board', { text: true }))).toContain('A duel?');
});

describe('an invitation counts as a game', () => {
  test.each([
    ['mastermind play', 'opponent', /Leave \*\*Duel with Carol.*\nThat declines the challenge/],
    ['davinci new', 'invite', /Leave \*\*Carol · Da Vinci Code lobby.*\nThat declines the invitation/],
  ])('so /leave declines one to /%s, and forfeits no duel in another channel', async (command, option, words) => {
    const [alice, bob, carol] = rig().company();
    const other = rig().discord.addChannel('other', { id: alice.channel.serverId });
    const duel = await duelOf(alice.in(other), bob.in(other));
    await carol.command(command, { [option]: alice });
    expect((await alice.command('board')).ephemeral).toBe(false);
    const question = await alice.command('leave');
    expect(textOf(question)).toMatch(words);
    expect(textOf(await alice.press(question, 'Leave'))).toContain('You have left');
    expect((await tableOf(rig(), alice, duel)).state.quit).toBeNull();
  });

  test('and a game in another channel is named with its channel', async () => {
    const [alice, bob] = rig().company();
    const other = rig().discord.addChannel('other', { id: alice.channel.serverId });
    await duelOf(alice.in(other), bob.in(other));
    expect(textOf(await alice.command('leave'))).toContain(`Leave **Duel with Bob · 5×9 · row 1** in <#${other.id}>?`);
  });
});

test('a question about leaving says so when the game has ended meanwhile', async () => {
  const [alice, bob] = rig().company();
  await duelOf(alice, bob);
  const question = await alice.command('leave');
  await rig().restart();
  await bob.press(await bob.command('leave'), 'Leave');
  expect(textOf(await alice.press(question, 'Stay'))).toBe('That game is over.');
  expect(textOf(await alice.press(question, 'Leave'))).toBe('That game is over.');
});

test('a game against bots is named by the turn at which it was left', async () => {
  const [alice] = rig().company();
  const { table } = await playSolo(rig(), alice, { bots: 3, level: 'easy' });
  const { turn } = table.view();
  expect(textOf(await alice.press(await alice.command('leave'), 'Leave'))).toMatch(new RegExp(`turn ${turn}\\b`));
});
