import { describe, expect, test } from 'vitest';
import { GRACE } from '../../../src/daily/calendar.js';
import { dailyMarkKind } from '../../../src/daily/marks.js';
import { dailyCode } from '../../../src/games/mastermind/table/modes.js';
import { rankKind } from '../../../src/standings/ladders.js';
import { DAY, dayOf, SECOND } from '../../../src/util/time.js';
import { textOf, waitFor } from '../../support/member.js';
import {
  action,
  addressOf,
  boardAt,
  breakIn,
  enterCode,
  labelsOf,
  publicMessages,
  secretOf,
  setDeadline,
  sweepIn,
  tableOf,
  tallied,
  travel,
  useRig,
} from '../../support/play.js';

const rig = useRig();
const boardWith = (driver, text) => driver.waitFor((it) => !it.ephemeral && textOf(it).includes(text));
const pingFor = (driver, text) =>
  driver.waitFor((it) => !it.v2 && it.pinged.includes(driver.id) && it.content.includes(text));
/** Answers the ping, which makes it the board. */
async function callFor(driver) {
  const ping = await driver.waitFor((it) => !it.v2 && it.pinged.includes(driver.id) && labelsOf(it).includes('Play'));
  await boardAt(rig(), driver, addressOf(driver, ping));
  return driver.press(ping, 'Play');
}

describe('a duel', () => {
  async function firstRound(options = {}) {
    const [alice, bob, carol] = rig().company();
    const challenge = await alice.command('mastermind play', { opponent: bob, ...options });
    await bob.press(challenge, 'Accept');
    await enterCode(bob, challenge, '24689');
    return { alice, bob, carol, board: await callFor(alice) };
  }

  test('is accepted, played on both sides without hints, rated, and offered again', async () => {
    const { alice, bob, board } = await firstRound();
    expect(textOf(await alice.command('hint'))).toContain('without hints');
    expect(textOf(await bob.press(board, action('peg', 0)))).toContain('not your turn');
    expect(textOf(await bob.press(board, 'My code'))).toContain('24689');
    expect(textOf(await alice.press(board, 'My code'))).toContain('not entered a code');
    await breakIn(rig(), alice, board, 3);
    expect(textOf(await boardWith(alice, 'Broken in 3'))).not.toContain('New game');
    expect(textOf(await bob.command('mastermind guess', { code: '12345' }))).toContain('The code has not been set yet');
    expect(textOf(await bob.press(board, 'Enter my code'))).toContain('not your turn');
    await enterCode(alice, board, 'red red blue green cyan');
    await alice.waitFor((it) => it.ephemeral && textOf(it).includes('33129'));
    const second = await callFor(bob);
    await breakIn(rig(), bob, second, 2);
    await boardWith(bob, '**Bob** wins the match, 2 to 3');
    expect(textOf(await alice.press(second, 'Review round 1'))).toContain('**Alice**’s guesses');

    await tallied(rig());
    expect(textOf(await alice.command('leaderboard', { game: 'duel' }))).toMatch(
      /`1` \*\*Bob\*\* · 1\d{3}.*\n`2` \*\*Alice\*\* \(you\) · /,
    );
    await alice.press(second, 'Rematch');
    const again = await bob.press(await pingFor(bob, 'you are challenged'), 'Accept');
    expect(textOf(again)).toMatch(/Alice 0 – 1 Bob[\s\S]*\*\*Alice\*\*, enter 5 pegs/);
  });

  test('pings only the challenged member, who alone can accept, and reserves nobody', async () => {
    const [alice, bob, carol] = rig().company();
    const challenge = await alice.command('mastermind play', { opponent: bob, clock: 600 });
    expect((await pingFor(bob, 'you are challenged')).pinged).toEqual([bob.id]);
    expect(textOf(challenge)).toContain('Rated · no hints · 10 minutes a move');
    expect(textOf(await alice.press(challenge, 'Accept'))).toContain('Only the member who was challenged');
    expect(textOf(await carol.press(challenge, 'Decline'))).toContain('no seat');
    expect(rig().bot.app.tables.playedBy(bob.channel.serverId, bob.id)).toEqual([]);
    const declined = await bob.press(challenge, 'Decline');
    expect(textOf(declined)).toContain('**Bob** declined');
    expect(labelsOf(declined)).toEqual([]);
    await pingFor(alice, '**Bob** declined your challenge');
  });

  async function finished() {
    const { alice, bob, board } = await firstRound();
    await alice.command('mastermind guess', { code: '11111' });
    await alice.press(await alice.command('leave'), 'Leave');
    return {
      alice,
      bob,
      result: await alice.waitFor((it) => it.id === board.id && textOf(it).includes('wins the match')),
    };
  }

  test('starts again when both ask for a rematch at once', async () => {
    const { alice, bob, result } = await finished();
    await Promise.all([alice, bob].map((one) => one.pressOutdated(result, 'Rematch')));
    await boardWith(alice, 'Set a code');
  });

  test('keeps its result and review when the rematch is declined', async () => {
    const { alice, bob, result } = await finished();
    await alice.press(result, 'Rematch');
    const declined = await bob.press(await pingFor(bob, 'you are challenged'), 'Decline');
    expect(textOf(declined)).toMatch(/\*\*Bob\*\* wins the match.*\nNo rematch/);
    expect(labelsOf(declined)).toEqual(['Review']);
  });

  test('whose first board was never recorded gets another, which does not ping again', async () => {
    const [alice, bob] = rig().company();
    const challenge = await alice.command('mastermind play', { opponent: bob });
    const address = addressOf(alice, challenge);
    const { tables } = rig().bot.app;
    const ping = await pingFor(bob, 'you are challenged');
    await waitFor(() => tables.repository.live(address).value.ping);
    await tables.amend(address, (table) => ({ ...table, board: null, ping: undefined, pingedFor: null }));
    await bob.waitFor((it) => it.id !== challenge.id && textOf(it).includes('A duel?'));
    await waitFor(() => tables.repository.live(address).value.ping);
    expect(bob.pings().map(({ id }) => id)).toEqual([ping.id]);
  });

  test('is lost when the clock runs out after the first guess', async () => {
    const { alice, board } = await firstRound();
    await alice.command('mastermind guess', { code: '11111' });
    await setDeadline(rig(), addressOf(alice, board), 1);
    expect(textOf(await boardWith(alice, 'ran out of time'))).toContain('**Bob** wins the match');
    expect((await pingFor(alice, 'the duel is over. **Bob** wins')).pinged).toHaveLength(2);
  });

  test('lets a code be changed until the first guess', async () => {
    const { alice, bob, board } = await firstRound();
    const shown = await bob.press(board, 'My code');
    await alice.press(board, action('peg', 0));
    expect(textOf(await enterCode(bob, shown, '13579', 'Change my code'))).toContain('13579');
    expect((await tableOf(rig(), alice, board)).state.rounds).toMatchObject([
      { secret: [0, 2, 4, 6, 8], draft: { 0: 0 } },
    ]);
    const form = await bob.press(shown, 'Change my code');
    await alice.command('mastermind guess', { code: '11111' });
    expect(textOf(await bob.submitModal(form, '22222'))).toContain('can no longer be changed');
  });

  test('reminds at each guess, since the clock restarts with each', async () => {
    const { alice, board } = await firstRound();
    const reminders = new Set();
    rig().discord.onMessage(
      (it) => it.pinged.includes(alice.id) && /still your move/.test(textOf(it)) && reminders.add(it.id),
    );
    for (const [guess, code] of ['11111', '22222'].entries()) {
      await setDeadline(rig(), addressOf(alice, board), Date.now() + 59 * SECOND);
      await waitFor(() => reminders.size === guess + 1);
      await alice.command('mastermind guess', { code });
    }
    expect(reminders.size).toBe(2);
  });

  test('without a clock cannot be stalled by toggling a peg', async () => {
    const { alice, board } = await firstRound({ clock: 0 });
    await alice.command('mastermind guess', { code: '11111' });
    const address = addressOf(alice, board);
    const idle = (it) => ({ ...it, movedAt: it.movedAt - 2 * DAY });
    await rig().bot.app.tables.amend(address, idle);
    await alice.waitFor((it) => it.id === board.id && textOf(it).includes('Guess 2'));
    await alice.press(board, action('peg', 0));
    await alice.press(board, 'Undo');
    await rig().bot.app.tables.amend(address, idle);
    expect(textOf(await boardWith(alice, 'ran out of time'))).toContain('**Bob** wins the match');
  });

  test('needs another person who takes invitations', async () => {
    const [alice, bob] = rig().company();
    const robot = rig().discord.addMember('Robot', { bot: true });
    const answer = async (options, driver = alice) => textOf(await driver.command('mastermind play', options));
    expect(await answer({ opponent: alice })).toContain('invite yourself');
    expect(await answer({ opponent: robot })).toContain('Bot accounts');
    expect(await answer({ opponent: bob, private: true })).toContain('cannot be private');
    expect(await answer({ opponent: bob, level: 'easy' })).toContain('games against the bot');
    await bob.press(await bob.command('settings'), 'Refuse invitations');
    expect(await answer({ opponent: bob })).toBe('Bob does not take invitations.');
    expect(textOf(await alice.command('davinci new', { invite: bob }))).toBe('Bob does not take invitations.');
  });
});

describe('the daily code', () => {
  /** At noon, so that no test runs into midnight. */
  const toNoon = () => travel(DAY - (Date.now() % DAY) + DAY / 2);

  test('is the same for a server, private, without hints, and survives a restart', async () => {
    toNoon();
    const [alice, bob] = rig().company();
    const board = await alice.command('mastermind daily');
    await alice.command('mastermind guess', { code: '11111' });
    expect(textOf(await alice.command('hint'))).toContain('without hints');
    await rig().restart();
    expect(textOf(await alice.command('mastermind daily'))).toContain('Guess 2 of 12');
    expect(await secretOf(rig(), bob, await bob.command('mastermind daily'))).toEqual(
      await secretOf(rig(), alice, board),
    );
    expect(publicMessages(alice)).toEqual([]);
  });

  test('depends on the installation’s key, the server and the day', () => {
    const codes = [
      ['key', '1', '2026-01-01'],
      ['other', '1', '2026-01-01'],
      ['key', '2', '2026-01-01'],
      ['key', '1', '2026-01-02'],
    ];
    expect(new Set(codes.map((given) => String(dailyCode(...given)))).size).toBe(4);
  });

  test('is one attempt, is ranked, and is shared without its colours', async () => {
    toNoon();
    const [alice, bob] = rig().company();
    await breakIn(rig(), alice, await alice.command('mastermind daily'), 3);
    const result = await alice.command('mastermind daily');
    expect(textOf(result)).toMatch(/Broken in 3[\s\S]*The expert bot took [1-7] guess.*Its play varies/);
    await breakIn(rig(), bob, await bob.command('mastermind daily'), 2);
    await tallied(rig());
    expect(textOf(await alice.press(result, 'Ranking'))).toMatch(
      /\*\*Bob\*\* · 2 guesses\n.*\*\*Alice\*\* \(you\) · 3 guesses/,
    );
    const shared = await alice.press(result, 'Share');
    expect(shared.ephemeral).toBe(false);
    expect(textOf(shared).split('\n').slice(1, -1)).toEqual(['`1` 🔳4 ⚪0', '`2` 🔳4 ⚪0', '`3` 🔳5 ⚪0']);
  });

  test('can be given up, after a question', async () => {
    const [alice] = rig().company();
    const question = await alice.press(await alice.command('mastermind daily'), 'Give up');
    expect(textOf(question)).toMatch(/Leave \*\*Daily code of .*\nThat ends your one attempt/);
    expect(textOf(await alice.press(question, 'Leave'))).toContain('**Alice** gave up');
    await waitFor(() => alice.messages().length === 1);
  });

  test('keeps its own day’s ranking after midnight, until its tables expire', async () => {
    toNoon();
    const [alice, bob] = rig().company();
    const result = await breakIn(rig(), alice, await alice.command('mastermind daily'), 3);
    await breakIn(rig(), bob, await bob.command('mastermind daily'), 2);
    await tallied(rig());
    const day = dayOf(Date.now());
    travel(DAY);
    await breakIn(rig(), bob, await bob.command('mastermind daily'), 1);
    await tallied(rig());
    expect(textOf(await alice.press(result, 'Ranking'))).toMatch(
      new RegExp(`${day}\n.*Bob.* · 2 guesses\n.*Alice.* · 3 guesses`),
    );
    const places = () => rig().bot.app.store.ids(rankKind, `${alice.channel.serverId}:daily-`);
    await sweepIn(rig(), 14 * DAY);
    expect(await places()).toEqual([expect.stringContaining(dayOf(Date.now()))]);
  });

  test('belongs to the day on which it began, and builds a streak that a missed day ends', async () => {
    toNoon();
    const [alice] = rig().company();
    const first = await alice.command('mastermind daily');
    travel(DAY / 2 + SECOND);
    expect(textOf(await alice.command('mastermind daily'))).toContain('earlier day');
    await breakIn(rig(), alice, first, 1);
    await tallied(rig());
    const second = await alice.command('mastermind daily');
    expect(textOf(second).split('\n')[0]).not.toBe(textOf(first).split('\n')[0]);
    await breakIn(rig(), alice, second, 1);
    await tallied(rig());
    expect(textOf(await alice.command('stats'))).toContain('Streak: 2 (best 2)');
    travel(2 * DAY + GRACE);
    expect(textOf(await alice.command('stats'))).toContain('Streak: 0 (best 2)');
  });

  test('stays used after a deletion, by a mark that holds no id and goes when its day is over everywhere', async () => {
    toNoon();
    const [alice] = rig().company();
    await alice.command('mastermind daily');
    const question = await alice.press(await alice.command('privacy'), 'Delete my data');
    expect(textOf(question)).toContain('until that day is over');
    await alice.press(question, 'Delete everything');
    expect(textOf(await alice.command('mastermind daily'))).toContain('had today’s attempt');
    const marks = async () =>
      (await rig().bot.app.store.ids(dailyMarkKind, new Date(today).toISOString().slice(0, 10))).join();
    const today = Date.now();
    await sweepIn(rig(), 0.9 * DAY);
    expect(await marks()).toMatch(/:[0-9a-f]{20}/);
    expect(await marks()).not.toContain(alice.id);
    await sweepIn(rig(), DAY);
    expect(await marks()).toBe('');
  });
});
