import { expect, test } from 'vitest';
import { textOf } from '../../support/member.js';
import { digits, secretOf, tallied, useRig } from '../../support/play.js';

const rig = useRig();

/** A private game in which a guess got 1 black and 2 white. */
async function afterGuess(driver, options) {
  const board = await driver.command('mastermind play', { mode: 'i-guess', private: true, ...options });
  const secret = await secretOf(rig(), driver, board);
  const [a, b, c] = secret;
  return { secret, board: await driver.command('mastermind guess', { code: digits([a, c, b]) }) };
}

test.each([
  [{ board: 'bulls-and-cows', pegs: 3 }, '3 digits from 0 to 9, no repeats', 'digits'],
  [{ board: 'number-baseball' }, 'Number Baseball', 'digits'],
  [{ pegs: 4, colors: 6, digits: true }, '4 digits from 1 to 6', 'digits'],
  [{ pegs: 4, colors: 10, repeats: false }, 'Bulls and Cows', 'digits'],
  [{ board: 'bulls-and-cows', digits: false }, '4 pegs, 10 colours, no repeats', 'colours'],
  [{ pegs: 3, colors: 9, repeats: false }, '3 pegs, 9 colours, no repeats', 'colours'],
])('%j is %s', async (options, name, pegs) => {
  const board = await rig()
    .company()[0]
    .command('mastermind play', { mode: 'i-guess', ...options });
  expect(textOf(board)).toContain(name);
  expect(textOf(board)).toContain(`Fill the row with ${pegs}`);
});

test.each([
  ['automatic', '**1S 2B**'],
  ['keys', '🔳1 ⚪2'],
  ['1A2B', '**1A2B**'],
  ['1H 2B', '**1H 2B**'],
  ['bulls and cows', '**1B 2C**'],
])('a member who chose replies %s reads %s, on boards of digits only', async (choice, reply) => {
  const [alice] = rig().company();
  const settings = await alice.command('settings');
  const formerChoice = choice === '1A2B' ? '1H 2B' : '1A2B';
  for (const one of [formerChoice, choice])
    await alice.select(settings, 'Replies on boards of digits', `Digit replies: ${one}`);
  const { board, secret } = await afterGuess(alice, { board: 'number-baseball' });
  expect(textOf(board)).toContain(reply);
  await alice.command('mastermind guess', { code: digits(secret) });
  await tallied(rig());
  expect(textOf(await alice.command('stats'))).toContain('Guesses · Number Baseball');
  expect(textOf(await alice.command('privacy'))).toContain(choice);
  expect(textOf(await alice.command('mastermind solve', { rows: 'RGBY 1A2B' }))).toContain('🔳1 ⚪2');
});

test('a hint lists the codes that fit, or the first of them', async () => {
  const [alice] = rig().company();
  const { board, secret } = await afterGuess(alice, { board: 'number-baseball' });
  const listed = textOf(await alice.press(await alice.press(board, 'Hint'), 'List the codes'));
  expect(listed.match(/`\d{3}`/g)).toHaveLength(3);
  expect(listed).toContain(`\`${digits(secret)}\``);
  const fresh = await alice.command('mastermind play', { mode: 'i-guess' });
  expect(textOf(await alice.press(await alice.press(fresh, 'Hint'), 'List the codes'))).toContain('The first 60');
});
