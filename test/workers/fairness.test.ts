import { Piscina } from 'piscina';
import { expect, test, vi } from 'vitest';
import { COSTLY_PER_MINUTE } from '../../src/app/throttle.js';
import { range } from '../../src/util/lists.js';
import { buttonsOf, type Driver, textOf, waitFor } from '../support/member.js';
import { action, addressOf, breakIn, seatAll, useRig } from '../support/play.js';

const rig = useRig({ ownWorkers: true });

/** Lists the jobs that reach a worker. Those named `held` do not end until `release` is called. */
function watchJobs(held?: string) {
  const started: { name: string; input: unknown[] }[] = [];
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  const { run } = Piscina.prototype;
  vi.spyOn(Piscina.prototype, 'run').mockImplementation(async function (order) {
    started.push(order);
    if (order.name === held) await released;
    return run.call(this, order);
  });
  return { release, named: (name: string) => started.filter((order) => order.name === name) };
}

async function finishedRound(member: Driver, guesses: number) {
  const board = await member.command('mastermind play', { mode: 'i-guess' });
  await breakIn(rig(), member, board, guesses);
  return member.waitFor((it) => it.id === board.id && buttonsOf(it).some(action('review')));
}

test('a review is computed once, for all its pages and readers', async () => {
  const [alice, bob] = rig().company();
  const board = await finishedRound(alice, 8);
  const table = await seatAll(rig(), [alice, bob]);
  await table.turn(4);
  const jobs = watchJobs();
  const [page] = await Promise.all([alice.open(board, action('review')), bob.open(board, action('review'))]);
  expect(textOf(await alice.press(page, action('review', 0, 2)))).toContain('Row 8');
  // In Da Vinci Code it is one for each seat.
  for (const reader of [alice, bob, alice]) await reader.open(await table.board(), action('review'));
  expect([jobs.named('reviewRound').length, jobs.named('costliestMistakes').length]).toEqual([1, 2]);
});

test('a suggestion and a bot’s search do not wait for reviews', async () => {
  const [alice, bob] = rig().company();
  const board = await finishedRound(alice, 2);
  const jobs = watchJobs('reviewRound');
  const review = alice.open(board, action('review'));
  await waitFor(() => jobs.named('reviewRound').length > 0);
  const own = await bob.command('mastermind play', { mode: 'i-guess' });
  expect(textOf(await bob.forge(own, `mastermind:${addressOf(bob, own).id}:0:more:3`))).toContain('Hint');
  const large = await bob.command('mastermind play', { pegs: 6, colors: 10 });
  await bob.press(large, 'Keep it in my head');
  expect([jobs.named('suggestion').length, jobs.named('breakerMove').length]).toEqual([1, 1]);
  jobs.release();
  await review;
});

test('advice is throttled', async () => {
  const table = await seatAll(rig(), rig().company('Alice', 'Bob'), { hints: 'coach' });
  const panel = await table.readyToGuess();
  const { throttle } = rig().bot.app;
  const player = table.onTurn();
  // The count starts afresh each minute, so it is filled as the press arrives.
  const charge = throttle.count.bind(throttle);
  vi.spyOn(throttle, 'count').mockImplementation((member) => range(COSTLY_PER_MINUTE + 1).map(() => charge(member)));
  expect(textOf(await player.press(await player.press(panel, 'Hints'), 'Advice'))).toContain('a lot of requests');
  expect(table.record().state.advised).toEqual([]);
});
