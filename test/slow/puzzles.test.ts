import { describe, expect, test } from 'vitest';
import { textOf } from '../support/member.js';
import { action, digits, labelsOf, tableOf, tallied, useRig } from '../support/play.js';

const rig = useRig();

const stateOf = async (driver, panel) => (await tableOf(rig(), driver, panel)).state;

const ANSWERING = {
  async mastermind(driver, panel, wrongly = false) {
    const { code, rows } = await stateOf(driver, panel);
    for (const color of wrongly ? rows[0].guess : code) await driver.press(panel, action('peg', color));
    return driver.press(panel, 'Submit');
  },
  async davinci(driver, panel, wrongly = false) {
    const { solution } = await stateOf(driver, panel);
    for (const [index, number] of solution.entries()) {
      await driver.press(panel, action('tile', index));
      await driver.press(panel, action('number', wrongly ? 11 - number : number));
    }
    return driver.press(panel, 'Check');
  },
};

describe.each([
  ['mastermind', /does not fit row 1\.\*\* That code would give it 4 black, 0 white/, /So the code is/],
  ['davinci', /\*\*(Owl|Fox)’s [A-G] .*cannot/, /So it is \*\*(black|white) \d+/],
])('/%s puzzle', (game, wrongWords, lastStep) => {
  const answer = ANSWERING[game];

  test('says what a wrong answer breaks, survives a restart, and counts once', async () => {
    const [alice] = rig().company();
    const panel = await alice.command(`${game} puzzle`, { level: 'easy' });
    expect(panel.ephemeral).toBe(true);
    expect(textOf(await answer(alice, panel, true))).toMatch(wrongWords);
    await rig().restart();
    const before = alice.current(panel);
    expect(textOf(await answer(alice, panel))).toContain('Solved!');
    await alice.pressOutdated(before, /Submit|Check/);
    await alice.press(panel, 'Explain');
    await tallied(rig());
    expect(textOf(await alice.command('stats'))).toMatch(/puzzles\*\*\nEasy: 1 solved\n/);
    expect(textOf(await alice.command('privacy'))).toContain('1 result');
  });

  test('explains a step at a time, and counts apart what is solved after that', async () => {
    const [alice] = rig().company();
    const panel = await alice.command(`${game} puzzle`, { level: 'hard' });
    const steps = Number(/Step 1 of (\d+)/.exec(textOf(await alice.press(panel, 'Explain')))[1]);
    for (let step = 2; step <= steps; step++)
      expect(textOf(await alice.press(panel, 'Next'))).toContain(`Step ${step} of`);
    expect(textOf(alice.current(panel))).toMatch(lastStep);
    await alice.press(panel, 'Back');
    await answer(alice, panel);
    await tallied(rig());
    expect(textOf(await alice.command('stats'))).toContain('Hard: 1 solved with the explanation');
  });

  test('can be given up after a question, and a double tap on Another opens one more', async () => {
    const [alice] = rig().company();
    const panel = await alice.command(`${game} puzzle`);
    const ended = await alice.press(await alice.press(panel, 'Give up'), 'Leave');
    expect(textOf(ended)).toContain('Not solved');
    expect(labelsOf(ended)).toEqual(['Another', 'Explain']);
    const next = await alice.press(ended, 'Another');
    const again = await alice.forge(next, ended.components[0].components.at(-1).components[0].custom_id);
    expect(textOf(again)).toBe(textOf(next));
    await expect.poll(() => alice.messages().length).toBe(1);
    expect(textOf(await alice.command('stats'))).toContain('no results');
  });

  test('never crowds out a game', async () => {
    const [alice] = rig().company();
    const first = await alice.command(`${game} puzzle`);
    for (let opened = 1; opened < 3; opened++) await alice.command(`${game} puzzle`);
    await alice.press(await alice.command(`${game} puzzle`), 'End it and start a new one');
    expect(rig().bot.app.tables.playedBy(alice.channel.serverId, alice.id)).toHaveLength(3);
    expect((await stateOf(alice, first)).outcome).toBe('given-up');
  });

  test('takes no row or turn from a game that is open beside it', async () => {
    const [alice] = rig().company();
    await alice.command(game === 'mastermind' ? 'mastermind daily' : 'davinci solo');
    await alice.command(`${game} puzzle`, game === 'mastermind' ? { board: 'main' } : {});
    const typed = game === 'mastermind' ? { code: '12345' } : { tile: 'A', number: '5', draw: 'black' };
    expect(textOf(await alice.command(`${game} guess`, typed))).toMatch(/Which table do you mean|with its buttons/);
  });
});

test('a Mastermind puzzle takes a typed answer, on any board', async () => {
  const [alice] = rig().company();
  const panel = await alice.command('mastermind puzzle', { board: 'number-baseball', level: 'easy' });
  expect(textOf(panel)).toMatch(/Easy puzzle · Number Baseball.*\dS \dB/s);
  const { code } = await stateOf(alice, panel);
  const solved = await alice.command('mastermind guess', { code: `||${digits(code)}||` });
  expect(textOf(await alice.press(solved, 'A harder one'))).toContain('Normal puzzle · Number Baseball');
});
