import { describe, expect, test } from 'vitest';
import { selectsOf, textOf } from '../../support/member.js';
import { labelsOf, useRig } from '../../support/play.js';

const rig = useRig();

const valueIn = (form) => form.inputs[0].component.value;

describe('/mastermind solve', () => {
  test.each([
    ['1122 1b; 1344 1w; 3526 1b2w; 1462 1b1w', {}, /4 pegs, 6 colours.*1 code fits.*`3632`/s],
    ['1234 1A2B, 5678 0A1B', {}, /Bulls and Cows.*\*\*1A2B\*\*.*108 codes fit.*Try /s],
    ['682 1,0; 614 0,1; 206 0,2; 738 0,0; 780 0,1', {}, /3 digits from 0 to 9.*1 code fits.*`042`/s],
    ['614 아웃 / 573 0S 1B / 830 1S 1B / 302 1S 2B', {}, /2 codes fit.*`320` `032`.*In the code/s],
    ['1234 1 bull and 2 cows, 5678 0 bulls and 1 cow', {}, /Bulls and Cows.*108 codes fit/s],
    ['91543 0 5', {}, /5 pegs, 9 colours.*44 codes fit/s],
    ['1234 1 2', { board: 'bulls-and-cows', repeats: true }, /4 digits from 0 to 9\n/],
    ['1122 1b; 1344 1w; 3526 1b2w; 1462 3b', {}, /No code fits.*row 2, 3 or 4/s],
    ['0732 3A3B', {}, /0732 \*\*⟦3A3B⟧\*\*\nA reply has at most 4 keys/],
    ['RGBYO 1 2', { board: 'main' }, /“B” could be blue or brown/],
    ['12 1 0', {}, /⟦12⟧.*3 to 6 pegs, and that has 2.*first the pegs in the right place, then/s],
    ['red green blue white 1 2', {}, /4 pegs, 6 colours.*❤️🟩🔵☁️/s],
    ['1122 0A0B; 9341 1A0B; 0235 1A2B; 8956 0A1B', {}, /guesses may repeat.*1 code fits.*`7305`/s],
    ['0011 1b1w; 2233 0b1w; 4450 1b1w; 0204 2b2w', { colors: 6 }, /4 digits from 0 to 5.*1 code fits.*`0402`/s],
    ['1234 1 2;'.repeat(13), {}, /at most 12 rows/],
    ['@everyone <@1> **', {}, /⟦@\u200b⟧/],
    ['', { pegs: 5 }, /Tap the colours of a guess.*59,049 codes fit/s],
  ])('answers %j in private', async (rows, options, expected) => {
    const answer = await rig()
      .company()[0]
      .command('mastermind solve', { ...(rows && { rows }), ...options });
    expect(answer.ephemeral).toBe(true);
    expect(textOf(answer)).toMatch(expected);
  });

  test.each([
    ['682 1,0; 614 0,1; 206 0,2; 738 0,0; 780 0,1', /So the code is\W+0\W*4\W*2/u],
    ['1122 0A0B; 9341 1A0B; 0235 1A2B; 8956 0A1B', /So the code is\W+7\W*3\W*0\W*5/u],
    ['red red red red 0 0; white white white white 2 0; white white black black 0 4', /So the code is/],
  ])('explains the one code of %j', async (rows, conclusion) => {
    const [alice] = rig().company();
    let page = await alice.press(await alice.command('mastermind solve', { rows }), 'Explain');
    const steps = Number(/Step 1 of (\d+)/.exec(textOf(page))[1]);
    for (let step = 1; step < steps; step++) page = await alice.press(page, 'Next');
    expect(textOf(page)).toMatch(conclusion);
    expect(textOf(await alice.press(page, 'Back'))).toContain('1 code fits');
  });

  test.each(['1234 1 2', '1234 4 0'])('has nothing to explain after %j', async (rows) => {
    expect(labelsOf(await rig().company()[0].command('mastermind solve', { rows }))).not.toContain('Explain');
  });

  test('accompanies a game on one message, also after a restart', async () => {
    const [alice] = rig().company();
    const panel = await alice.command('mastermind solve', { rows: '1122 1b; 1344 1w' });
    await alice.submitModal(await alice.press(panel, 'Add a row'), '3526 ●○○');
    expect(textOf(alice.current(panel))).toContain('7 codes fit');
    await rig().restart();
    expect(textOf(await alice.press(panel, 'Review'))).toContain('Row 3 · 44 codes to 7');
    await alice.press(panel, 'Back');
    const before = alice.current(panel);
    await alice.select(panel, /Played that/, '1 black, 1 white');
    await alice.select(panel, /Played that/, '4 black, 0 white');
    expect(labelsOf(alice.current(panel))).toEqual(['Undo', 'Edit', 'Review', 'My set']);
    await alice.selectOutdated(before, /Played that/, '0 black, 0 white');
    expect(valueIn(await alice.press(panel, 'Edit'))).toBe('1122 1b0w\n1344 0b1w\n3526 1b2w\n1462 1b1w\n3632 4b0w');
    expect(alice.messages()).toHaveLength(1);
  });

  test('keeps a text that it cannot read for correction, or drops it', async () => {
    const [alice] = rig().company();
    const panel = await alice.command('mastermind solve', { rows: '1122 1 0; 134 0 1' });
    expect(labelsOf(panel)).toEqual(['Correct it']);
    const form = await alice.press(panel, 'Correct it');
    expect(valueIn(form)).toBe('1122 1 0; 134 0 1');
    await alice.submitModal(form, '1122 1 0; 1344 0 1');
    await alice.submitModal(await alice.press(panel, 'Add a row'), 'oops');
    expect(textOf(await alice.press(panel, 'Cancel'))).toContain('44 codes fit');

    const long = await alice.command('mastermind solve', { rows: '1'.repeat(6000) });
    expect(textOf(long)).toContain('at most 4,000 characters');
    expect(valueIn(await alice.press(long, 'Correct it'))).toHaveLength(4000);
  });

  test('asks what a lone B means, and asks only once', async () => {
    const [alice] = rig().company();
    const panel = await alice.command('mastermind solve', { rows: '1234 1B' });
    await alice.press(panel, 'Wrong place');
    await alice.submitModal(await alice.press(panel, 'Add a row'), '5678 2B');
    expect(valueIn(await alice.press(panel, 'Edit'))).toBe('1234 0A1B\n5678 0A2B');
  });

  test('offers the other boards, and stays on the one chosen', async () => {
    const [alice] = rig().company();
    const panel = await alice.command('mastermind solve', { rows: '1122 0 0; 3344 0 0; 5566 0 0' });
    expect(textOf(panel)).toContain('some codes fit on another');
    await alice.select(panel, 'Use another board', '4 pegs, 8 colours');
    await alice.submitModal(await alice.press(panel, 'Add a row'), '1111 0 0');
    expect(textOf(alice.current(panel))).toMatch(/4 pegs, 8 colours.*16 codes fit/s);
    const given = await alice.command('mastermind solve', { rows: '1122 0 0', board: 'classic' });
    expect(selectsOf(given).map(({ placeholder }) => placeholder)).not.toContain('Use another board');
    expect(textOf(await alice.command('mastermind solve', { rows: '1122 0 0', pegs: 9 }))).toContain('3 to 6 pegs');
  });

  test('lets the first typed row decide the board of an empty solver, unless one was chosen', async () => {
    const [alice] = rig().company();
    const add = async (panel, row) => textOf(await alice.submitModal(await alice.press(panel, 'Add a row'), row));
    const panel = await alice.command('mastermind solve');
    await add(panel, 'oops');
    await alice.press(panel, 'Cancel');
    expect(await add(panel, '1234 1A2B')).toMatch(/Bulls and Cows.*216 codes fit/s);
    const chosen = await alice.select(await alice.command('mastermind solve'), 'Use another board', /8 colours/);
    expect(await add(chosen, '1234 1A2B')).toContain('4 pegs, 8 colours');
  });
});
