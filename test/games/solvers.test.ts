import { describe, expect, test, vi } from 'vitest';
import { buttonsOf, textOf, waitFor } from '../support/member.js';
import { action, labelsOf, seatAll, tableOf, useRig } from '../support/play.js';
import { startRace } from '../support/race.js';

const rig = useRig();

const KNOWN = 'B1 B4 W7 W10 +B6 / B? W? B? W?';

describe('the Mastermind solver', () => {
  test('is refused during a race, and does not answer for it to /hint', async () => {
    const [alice, bob] = rig().company();
    await alice.command('mastermind solve');
    await alice.command('mastermind solve', { rows: '1234 1 2' });
    const panel = await alice.command('hint');
    expect(textOf(panel)).toContain('132 codes fit');
    const { breakIn } = await startRace(rig(), [alice, bob]);
    for (const button of ['Review']) expect(textOf(await alice.press(panel, button))).toMatch(/has to wait.*Race 4×6/);
    const hint = await alice.command('hint');
    expect([textOf(hint), labelsOf(hint)]).toEqual([expect.stringMatching(/Race 4×6.*without hints.$/s), []]);
    await breakIn(alice, 1);
    expect(textOf(await alice.press(panel, 'Review'))).toContain('Skill');
  });

  test('is refused during a daily or a duel, everywhere, by command and by button', async () => {
    const [alice, bob, carol] = rig().company();
    const solve = async (member) => textOf(await member.command('mastermind solve', { rows: '12345 1 2' }));
    const panel = await alice.command('mastermind solve', { rows: '12345 1 2' });
    await alice.command('mastermind daily');
    expect(await solve(alice)).toMatch(/has to wait.*Daily code of/);
    for (const button of ['Review']) expect(textOf(await alice.press(panel, button))).toContain('has to wait');
    const refusals = () => alice.messages().filter((message) => textOf(message).includes('has to wait')).length;
    const before = refusals();
    await alice.select(panel, /Played that/, '0 black, 0 white');
    await waitFor(() => refusals() > before);
    const elsewhere = [alice.inDm(), alice.in(rig().discord.addServer('Other').channel)];
    for (const there of elsewhere)
      expect(await solve(there)).toMatch(new RegExp(`has to wait.*<#${alice.channel.id}>`));
    expect(textOf(await alice.command('mastermind solve', { rows: '1234 1 2' }))).toContain('codes fit');
    expect(textOf(await alice.command('davinci solve', { table: KNOWN }))).toContain('312');

    const duel = await bob.command('mastermind play', { opponent: carol });
    expect(await solve(bob)).toContain('codes fit');
    await carol.press(duel, 'Accept');
    expect(await solve(bob)).toMatch(/has to wait.*Duel with Carol/);
  });

  test('counts as a hint in a round against a bot with as many pegs, wherever it is used', async () => {
    const [alice] = rig().company();
    const [classic, large] = [
      await alice.command('mastermind play', { mode: 'i-guess', board: 'classic' }),
      await alice.command('mastermind play', { mode: 'i-guess' }),
    ];
    const dm = alice.inDm();
    const panel = await dm.command('mastermind solve', { rows: '1234 1 2' });
    expect(textOf(panel)).toMatch(/counted as a hint.*132 codes fit/s);
    expect(textOf(await dm.press(panel, 'Review'))).toContain('counted as a hint');
    await alice.command('mastermind play', { mode: 'bot-guesses', pegs: 3 });
    expect(textOf(await dm.command('mastermind solve', { rows: '123 1 0' }))).toMatch(/^(?!.*hint).*codes fit/s);
    const isHinted = async (board) => (await tableOf(rig(), alice, board)).state.rounds[0].hinted;
    expect([await isHinted(classic), await isHinted(large)]).toEqual([true, false]);
  });
});

describe('the Da Vinci solver', () => {
  test.each([
    ['off', /has to wait.*Bob · Da Vinci Code/],
    ['marks', /has to wait/],
    ['odds', /44%/],
  ])('at a table with the hint level %s', async (hints, expected) => {
    const [alice, bob] = rig().company();
    const panel = await alice.command('davinci solve', { table: KNOWN });
    await seatAll(rig(), [alice, bob], { hints });
    expect(textOf(await alice.command('davinci solve', { table: KNOWN }))).toMatch(expected);
    expect(textOf(await alice.press(panel, action('tile')))).toMatch(expected);
    expect(textOf(await alice.inDm().command('davinci solve', { table: KNOWN }))).toMatch(expected);
  });
});

test('/leave passes over a solver', async () => {
  const [alice] = rig().company();
  await alice.command('mastermind play');
  await alice.command('mastermind solve');
  expect(textOf(await alice.command('leave'))).toContain('Leave **Mastermind 5×9');
});

test.each([
  ['mastermind solve', { rows: '1234 1 2' }, 'Review'],
  ['davinci solve', { table: KNOWN }, 'Add jokers'],
])('/%s counts as a costly request, and is nobody else’s', async (command, options, button) => {
  const [alice, bob] = rig().company();
  const panel = await alice.command(command, options);
  const { custom_id } = buttonsOf(panel).find(({ label }) => label === button);
  expect(textOf(await bob.forge(await bob.command('help'), custom_id))).toContain('no seat');
  const charge = vi.spyOn(rig().bot.app.throttle, 'count');
  await alice.command(command, options);
  await alice.press(panel, button);
  expect(charge.mock.calls).toEqual([[alice.id], [alice.id]]);
});
