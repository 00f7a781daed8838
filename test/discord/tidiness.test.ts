import { expect, test, vi } from 'vitest';
import { MINUTE, SECOND } from '../../src/util/time.js';
import { textOf, waitFor } from '../support/member.js';
import { action, addressOf, boardAt, playSolo, publicMessages, seatAll, setDeadline, useRig } from '../support/play.js';

const rig = useRig({ art: true });
const privateMessages = (driver) => driver.messages().filter(({ ephemeral }) => ephemeral);

/** Plays a game of four, drawing on whichever public message `where` gives, and counts each turn's global calls. */
async function playFour(where) {
  const people = rig().company();
  const table = await seatAll(rig(), people);
  const { counters } = rig().discord;
  const calls = [];
  await table.turn(0);
  while (table.view().phase !== 'over') {
    const message = await table[where]();
    const before = counters.globalCalls;
    const [player, { turn }] = [table.onTurn(), table.view()];
    let panel = await table.guess(await player.open(message, /^(Draw|Play)/), turn % 3 > 0);
    while (table.view().turn === turn && table.view().phase !== 'over')
      panel = await player.press(panel, (it) => action('stop')(it) || action('reveal')(it));
    await table.ping();
    calls.push(counters.globalCalls - before);
    await waitFor(() => publicMessages(player).length <= 2 && people.every((one) => privateMessages(one).length <= 1));
  }
  return { people, table, calls };
}

test.each([
  ['board', 2],
  ['ping', 1],
])(
  'a turn that begins on the %s costs %i global calls, and the game leaves its board and one ping',
  async (where, most) => {
    const { people, table, calls } = await playFour(where);
    expect(calls.length).toBeGreaterThan(8);
    expect(Math.max(...calls)).toBe(most);
    const [board, ping] = publicMessages(people[0]);
    expect(textOf(board)).toContain('wins.');
    expect(ping).toMatchObject({
      v2: false,
      pinged: people.map(({ id }) => id),
      notification: expect.stringContaining('is over'),
    });
    await waitFor(() => people.flatMap(privateMessages).length === 1);
    expect(textOf(people.flatMap(privateMessages)[0])).toContain(`**${people[table.view().winner].name}** wins.`);
  },
);

test('typed guesses and hints leave one private message each', async () => {
  const [alice] = rig().company();
  await alice.command('mastermind play', { mode: 'i-guess' });
  for (const code of ['11111', '22222', '33333']) {
    await alice.command('hint');
    await alice.command('mastermind guess', { code });
  }
  await waitFor(() => privateMessages(alice).length === 2);
  expect(privateMessages(alice).map(textOf)).toEqual([expect.stringContaining('Hint'), expect.stringContaining('`3`')]);
});

test('a reminder takes the place of the ping, and goes with the move', async () => {
  const people = rig().company().slice(0, 2);
  const table = await seatAll(rig(), people);
  await table.turn(0);
  const ping = await table.ping();
  await setDeadline(rig(), table.address, Date.now() + 59 * SECOND);
  const reminder = await people[0].waitFor('still your move');
  await waitFor(() => !people[0].canSee(ping) && table.record().ping.message === reminder.id);
  await table.readyToGuess();
  await waitFor(() => publicMessages(people[0]).length === 1);
});

test('after a restart the channel route serves, and old messages are still removed', async () => {
  const people = rig().company().slice(0, 2);
  const table = await seatAll(rig(), people);
  await table.turn(0);
  const panel = await table.readyToGuess();
  await rig().restart();
  await table.guess(panel, false);
  const old = await table.board();
  await table.onTurn().open(await table.ping(), /^Draw/);
  await waitFor(() => !people[0].canSee(old));
});

test('a question about which table was meant goes when another is asked, or it is answered', async () => {
  const [alice] = rig().company();
  for (const board of ['classic', 'super']) await alice.command('mastermind play', { mode: 'i-guess', board });
  await alice.command('board');
  const question = await alice.command('board');
  await waitFor(() => privateMessages(alice).length === 1);
  await alice.select(
    question,
    () => true,
    () => true,
  );
  await waitFor(() => privateMessages(alice).length === 0);
});

test('a table that a manager ends takes its panels with it', async () => {
  const [alice, bob, carol] = rig().company();
  const table = await seatAll(rig(), [bob, carol]);
  const panel = await table.readyToGuess();
  const player = table.onTurn();
  const settings = await alice.press(await alice.command('settings'), 'Server settings');
  await alice.press(await alice.select(settings, 'End a table', /Bob|Carol/), 'End the table');
  await waitFor(() => !player.canSee(panel));
});

test('the review of a game leaves the panel of its rematch', async () => {
  const [alice] = rig().company();
  const { table } = await playSolo(rig(), alice, { bots: 1 });
  await alice.press(await alice.command('leave'), 'Leave');
  const over = await table.board();
  const panel = await alice.open(over, 'Rematch');
  const review = await alice.open(over, 'Review');
  await alice.open(over, 'Review');
  await waitFor(() => !alice.canSee(review));
  expect(alice.canSee(panel)).toBe(true);
});

test('a token is not used past its age, nor again once Discord has refused it', async () => {
  const { counters, faults, refusals } = rig().discord;
  const [alice, bob] = rig().company();
  async function typeTwice(driver, board) {
    for (const code of ['11111', '22222']) await driver.command('mastermind guess', { code });
    await driver.waitFor((it) => it.id === board.id && textOf(it).includes('Guess 3'));
  }
  const board = await alice.command('mastermind play', { mode: 'i-guess' });
  await boardAt(rig(), alice, addressOf(alice, board));
  const now = performance.now.bind(performance);
  faults.advanceClock(16 * MINUTE);
  vi.spyOn(performance, 'now').mockImplementation(() => now() + 16 * MINUTE);
  await typeTwice(alice, board);
  expect(counters.expiredTokens).toBe(0);

  const bobs = await bob.command('mastermind play', { mode: 'i-guess' });
  await boardAt(rig(), bob, addressOf(bob, bobs));
  faults.advanceClock(16 * MINUTE);
  await typeTwice(bob, bobs);
  expect(refusals.splice(0).map(({ code }) => code)).toEqual([50_027]);
});

test('a stop finishes removing a superseded panel, which no later start could', async () => {
  const [alice] = rig().company();
  const first = await alice.command('mastermind daily');
  rig().discord.faults.slow(/^DELETE \/webhooks/, 300);
  await alice.command('mastermind daily');
  await rig().restart(() => expect(alice.canSee(first)).toBe(false));
});

test('a press on a board that is removed just then counts, and is answered with the panel', async () => {
  const [alice] = rig().company();
  const board = await alice.command('mastermind play', { mode: 'i-guess' });
  const address = addressOf(alice, board);
  await boardAt(rig(), alice, address);
  const pressing = alice.forge(board, `mastermind:${address.id}:0:peg:8`);
  rig().discord.faults.deleteMessage(board);
  expect(await pressing).toMatchObject({ ephemeral: true, v2: true });
  const { boards, tables } = rig().bot.app;
  expect((await tables.find(address)).state.rounds[0].draft[0]).toBe(8);
  await boards.flush(address);
  expect(publicMessages(alice)).toHaveLength(1);
  expect(
    new Set(
      rig()
        .discord.refusals.splice(0)
        .map(({ code }) => code),
    ),
  ).toEqual(new Set([10_008]));
});
