import { describe, expect, test, vi } from 'vitest';
import { refuse } from '../../src/kit/refusal.js';
import { buttonsOf, textOf } from '../support/member.js';
import { action, digits, labelsOf, tableOf, tallied, useRig } from '../support/play.js';
import { fillPuzzle } from '../support/puzzles.js';

const rig = useRig();
const stateOf = async (driver, panel) => (await tableOf(rig(), driver, panel)).state;

describe.each([
  { game: 'davinci', name: 'Da Vinci run', mistake: /cannot be/, solve: {} },
  { game: 'mastermind', name: 'Mastermind run', mistake: /does not fit row/, solve: { pegs: 3 } },
])('a run of $game', ({ game, name, mistake, solve }) => {
  const isAnswer = (button) => action('check')(button) || action('submit')(button);
  const start = (driver) => driver.command(`${game} puzzle`, { run: true });
  async function give(driver, panel, how: 'right' | 'wrong') {
    await fillPuzzle(rig(), driver, panel, how);
    return driver.press(panel, isAnswer);
  }

  test('goes on until a wrong answer, explains that, and keeps each member’s best', async () => {
    const [alice, bob] = rig().company();
    const panel = await start(alice);
    expect(labelsOf(panel)).not.toContain('Explain');
    await give(alice, panel, 'right');
    expect(textOf(await give(alice, panel, 'right'))).toMatch(/Right!.*2 solved/s);
    const end = await give(alice, panel, 'wrong');
    expect(textOf(end)).toMatch(mistake);
    expect(textOf(end)).toContain('The run is over: 2 puzzles solved.** That is a new personal best.');
    expect(textOf(await alice.press(panel, 'Explain'))).toContain('Step 1 of');
    await alice.press(panel, 'Back');
    await tallied(rig());

    const second = await alice.press(panel, 'New run');
    await give(alice, second, 'right');
    expect(textOf(await give(alice, second, 'wrong'))).toContain('1 puzzle solved.** Personal best: 2 puzzles.');
    // A run that is still going counts already.
    await give(bob, await start(bob), 'right');
    await tallied(rig());
    expect(textOf(await alice.press(second, 'Ranking'))).toMatch(/`1` .*Alice.* · 2 solved\n`2` .*Bob.* · 1 solved/);
    expect(textOf(await alice.command('stats'))).toContain(`**${name}**\nPersonal best: 2 puzzles.`);
  });

  test.each([100, 600])('a double tap %i ms apart answers one puzzle', async (gap) => {
    const [alice] = rig().company();
    const panel = await start(alice);
    await fillPuzzle(rig(), alice, panel, 'right');
    await alice.doubleTap(panel, isAnswer, undefined, gap);
    await alice.waitFor('1 solved');
    await expect.poll(async () => (await stateOf(alice, panel)).outcome).toBe(null);
    // A tap that comes after the next puzzle is drawn.
    await alice.press(panel, isAnswer);
    expect(await stateOf(alice, panel)).toMatchObject({ outcome: null, run: { solved: 1 } });
  });

  test('survives a restart, also one between an answer and the next puzzle', async () => {
    const [alice] = rig().company();
    const panel = await start(alice);
    await give(alice, panel, 'right');
    await fillPuzzle(rig(), alice, panel, 'right');
    const before = await stateOf(alice, panel);
    await rig().restart();
    const resumed = await start(alice);
    expect(await stateOf(alice, resumed)).toEqual(before);

    vi.spyOn(rig().bot.app, 'runJobFor').mockReturnValue(async () => refuse('busy'));
    await alice.press(resumed, isAnswer);
    await rig().restart();
    const waiting = await start(alice);
    expect(textOf(waiting)).toContain('2 solved');
    expect(buttonsOf(await alice.press(waiting, 'Next')).some(isAnswer)).toBe(true);
  });

  test('has no hint and no solver anywhere until it is over', async () => {
    const [alice] = rig().company();
    const panel = await start(alice);
    expect(textOf(await alice.command('hint'))).toContain('played without help');
    expect(textOf(await alice.inDm().command(`${game} solve`, solve))).toContain(`**${name} · 0 solved`);
    const end = await alice.press(await alice.press(panel, 'Give up'), action('leave'));
    expect(textOf(end)).toContain('The run is over: 0 puzzles solved.');
    expect(textOf(await alice.inDm().command(`${game} solve`, solve))).not.toContain('has to wait');
  });

  test('takes no level', async () => {
    const [alice] = rig().company();
    const refusal = await alice.command(`${game} puzzle`, { run: true, level: 'hard' });
    expect(textOf(refusal)).toContain('chooses its own puzzles');
  });
});

test('a new run from another server’s old one starts here, without that server’s best', async () => {
  const [alice] = rig().company();
  const panel = await alice.command('davinci puzzle', { run: true });
  for (const how of ['right', 'wrong'] as const) {
    await fillPuzzle(rig(), alice, panel, how);
    await alice.press(panel, 'Check');
  }
  await tallied(rig());
  const dm = alice.inDm();
  const { id, state } = await tableOf(rig(), alice, panel);
  const next = await dm.forge(await dm.command('games'), `davinci-run:${alice.server}.${id}:${state.step}:again`);
  expect((await stateOf(dm, next)).run).toEqual({ solved: 0, bestBefore: 0 });
});

test('a Mastermind run takes typed answers, and a typing slip does not end it', async () => {
  const [alice] = rig().company();
  const panel = await alice.command('mastermind puzzle', { run: true });
  const { code } = await stateOf(alice, panel);
  await alice.command('mastermind guess', { code: '12' });
  expect(textOf(await alice.command('mastermind guess', { code: digits(code) }))).toContain('1 solved');
});
