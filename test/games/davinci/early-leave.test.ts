import { expect, test } from 'vitest';
import { tallied as countsOf } from '../../support/game.js';
import { type Driver, textOf } from '../../support/member.js';
import { seatAll, tallied, useRig } from '../../support/play.js';

const rig = useRig();

async function leave(member: Driver) {
  const question = await member.command('leave');
  const warning = textOf(question);
  await member.press(question, /^Leave/);
  await tallied(rig());
  return warning;
}

const resultsOf = (people: Driver[]) =>
  Promise.all(people.map(async (one) => (await countsOf(rig().bot.app.store, one)).results));

test('a game left before the first guess is neither counted nor rated, and says so', async () => {
  const people = rig().company('Alice', 'Bob');
  const table = await seatAll(rig(), people);
  await table.readyToGuess();
  const warning = await leave(people[1]);
  expect(await resultsOf(people)).toEqual([0, 0]);
  expect(textOf(await people[0].command('leaderboard'))).toContain('No rated game yet');
  expect(warning).toContain('does not count');
  expect(warning).not.toContain('loss');
  expect(await table.text()).toMatch(/wins\. .*counts for nobody/);
  expect(textOf(await people[0].waitFor('is over'))).toContain('counts for nobody');
});

test('those who play on after an early leaver are rated among themselves', async () => {
  const people = rig().company('Alice', 'Bob', 'Carol');
  const table = await seatAll(rig(), people);
  await leave(people[2]);
  await table.turn(0);
  const warning = await leave(people[1]);
  expect(warning).not.toContain('does not count');
  expect(warning).toContain('counts as a loss');
  expect(await table.text()).toContain('does not count for **Carol**, who left');
  expect(await resultsOf(people)).toEqual([1, 1, 0]);
  expect(textOf(await people[0].command('leaderboard'))).toMatch(/Alice[\s\S]*Bob[\s\S]*2 players/);
});
