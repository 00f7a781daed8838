import { describe, expect, test } from 'vitest';
import { duel, pegIn } from '../support/duel.js';
import { buttonsOf, textOf, waitFor } from '../support/member.js';
import { action, addressOf, boardAt, enterCode, labelsOf, seatAll, setDeadline, useRig } from '../support/play.js';

const rig = useRig();

test('a refusal goes when its member makes the next move, and not before', async () => {
  const [alice, bob] = rig().company();
  const board = await alice.command('mastermind play', { mode: 'i-guess' });
  const refusals = [await alice.press(board, 'Submit'), await alice.command('mastermind guess', { code: '1' })];
  const bobs = await bob.press(board, 'Submit');
  await alice.command('board', { text: true });
  expect(refusals.map((it) => alice.canSee(it))).toEqual([true, true]);
  await alice.press(board, action('peg', 0));
  await waitFor(() => refusals.every((it) => !alice.canSee(it)));
  expect(bob.canSee(bobs)).toBe(true);
});

describe('a panel whose time ran out says so', () => {
  const ranOut = (driver, panel) =>
    driver.waitFor((it) => it.id === panel.id && textOf(it).includes('The time ran out'));

  test('in Da Vinci Code, and loses the buttons of its turn', async () => {
    const table = await seatAll(rig(), rig().company().slice(0, 2));
    const player = table.onTurn();
    const panel = await table.readyToGuess();
    expect(buttonsOf(panel).some(action('tile'))).toBe(true);
    await setDeadline(rig(), table.address, 1);
    expect(buttonsOf(await ranOut(player, panel)).some(action('tile'))).toBe(false);
  });

  test('in a race, and stays with its rows', async () => {
    const [alice] = rig().company();
    const lobby = await alice.command('mastermind race', { board: 'classic', bot: 'easy' });
    const panel = await alice.open(lobby, 'Start');
    await setDeadline(rig(), addressOf(alice, lobby), 1);
    await ranOut(alice, panel);
    await rig().bot.app.boards.flush(addressOf(alice, lobby));
    await rig().bot.app.privateMessages.idle();
    expect(labelsOf(alice.current(panel))).toContain('Rematch');
  });
});

describe('a duel’s private board', () => {
  test('opens from the ping for a player who reads plain text, and is played in words', async () => {
    const [alice, bob] = rig().company();
    await alice.press(await alice.command('settings'), 'Use plain text');
    const { ping, address } = await duel([alice, bob]);
    const panel = await alice.open(ping, 'Play');
    expect(labelsOf(panel)).toEqual(expect.arrayContaining(['Peg 1: empty', 'blue (1)', 'green (2)']));
    expect(textOf(await pegIn(alice, panel, [0, 0, 1, 1]))).toContain(
      'Row 1: blue, blue, green, green. Reply: 1 black, 1 white.',
    );
    expect(textOf(await boardAt(rig(), bob, address))).toContain('🔵🔵🟩🟩');
  });

  test('opens on accepting for a player of another language, and has no pegs while the other guesses', async () => {
    const [alice, bob] = rig().company();
    bob.member.locale = 'de';
    const challenge = await alice.command('mastermind play', { opponent: bob, board: 'classic' });
    const panel = await bob.open(challenge, 'Accept');
    await bob.submitModal(await bob.press(panel, action('ask-code')), '1234');
    expect(textOf(bob.current(panel))).toContain('Warten auf **Alice**');
    expect(buttonsOf(bob.current(panel)).map(({ custom_id }) => custom_id.split(':')[3])).toEqual(['panel', 'my-code']);
  });

  test('is one tap away for everyone else', async () => {
    const [alice, bob] = rig().company();
    const challenge = await alice.command('mastermind play', { opponent: bob, board: 'classic' });
    await bob.press(challenge, 'Accept');
    expect(bob.messages().filter(({ ephemeral }) => ephemeral)).toEqual([]);
    await enterCode(bob, challenge, '1234');
    expect(labelsOf(await alice.open(challenge, 'My board'))).toContain('Submit');
  });
});

test.each([
  ['mastermind puzzle', { board: 'number-baseball' }, /Normal puzzle · Number Baseball.*\dS \dB/s],
  ['davinci puzzle', {}, /Normal/],
])('a fourth /%s asks before it ends the oldest', async (command, options, title) => {
  const [alice] = rig().company();
  const open = () =>
    rig()
      .bot.app.tables.playedBy(alice.server, alice.id)
      .map(({ id }) => id);
  for (let made = 0; made < 3; made++) await alice.command(command, { level: 'easy' });
  const before = open();
  const resumed = await alice.press(await alice.command(command), 'Go on with it');
  expect([addressOf(alice, resumed).id, open()]).toEqual([before[0], before]);

  const question = await alice.command(command, options);
  await alice.press(question, 'End it and start a new one');
  const fourth = await alice.waitFor(title);
  expect(open()).toEqual([...before.slice(1), addressOf(alice, fourth).id]);
  await waitFor(() => !alice.canSee(question));
});
