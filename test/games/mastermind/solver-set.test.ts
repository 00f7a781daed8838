import { describe, expect, test } from 'vitest';
import { score } from '../../../src/games/mastermind/engine/index.js';
import { solver } from '../../../src/games/mastermind/table/solver.js';
import { recordsOf } from '../../released/releases.js';
import { buttonsOf, textOf } from '../../support/member.js';
import { action, labelsOf, useRig } from '../../support/play.js';

const rig = useRig();

async function solving(options = {}) {
  const [alice] = rig().company();
  const panel = await alice.command('mastermind solve', options);
  const text = () => textOf(alice.current(panel));
  const typed = (button) => async (rows) => textOf(await alice.submitModal(await alice.press(panel, button), rows));
  return {
    alice,
    panel,
    text,
    press: async (button) => textOf(await alice.press(panel, button)),
    select: async (menu, option) => textOf(await alice.select(panel, menu, option)),
    add: typed('Add a row'),
    edit: typed(action('ask-edit')),
    written: async () => (await alice.press(panel, action('ask-edit'))).inputs[0].component.value,
    suggested: () => /Try .*`(\w+)`/.exec(text())?.[1],
    palette: () => buttonsOf(alice.current(panel)).filter(action('peg')).length,
    async tap(...colors) {
      for (const color of colors) await alice.press(panel, action('peg', color));
    },
  };
}

describe('a question', () => {
  test('about a mark is asked once, also across a restart, until the answers are dropped', async () => {
    const { text, press, add, written } = await solving({ rows: '1234 XOO' });
    expect(text()).toContain('What does “X” mean?');
    expect(await press('Right place')).toContain('What does “O” mean?');
    await rig().restart();
    expect(await press('Wrong place')).toContain('132 codes fit');
    await add('1356 OOX');
    expect(await written()).toBe('1234 1 2\n1356 1 2');
    await press('My set');
    await press('Ask about my marks again');
    await press('Cancel');
    expect(await add('1111 X')).toContain('What does “X” mean?');
  });

  test('about a single count offers only the two kinds of key', async () => {
    const { alice, panel, text } = await solving({ rows: '682 1; 614 1; 206 2; 738 0; 780 1' });
    expect(text()).toMatch(/What does a single number count\?.*682 \*\*⟦1⟧/s);
    expect(labelsOf(alice.current(panel))).toEqual(['Right place', 'Wrong place', 'Correct it']);
  });

  test('about two readings draws each', async () => {
    const { text, press } = await solving({ rows: '🔴🟢🔵🟡🔴⚪' });
    expect(text()).toMatch(/more than one way.*❤️🟩🔵⭐\s🔳1 ⚪1.*❤️🟩🔵⭐❤️\s🔳0 ⚪1/s);
    expect(await press('Use reading 2')).toContain('5 pegs');
  });
});

describe('the set', () => {
  const GERMAN =
    'rot gelb lila braun 1 schwarz 1 weiß; braun blau grün lila 2 schwarz 1 weiß; rot lila grün gelb 0 schwarz 1 weiß';

  test('has the colours that the rows name, also after an edit', async () => {
    const { text, edit, written, press } = await solving({ rows: GERMAN });
    expect(text()).toMatch(/4 pegs, 6 colours.*1 code fits.*`8151`/s);
    expect(await written()).toMatch(/^red yellow purple brown 1b1w\n/);
    expect(await edit(await written())).toMatch(/^[^\n]*4 pegs, 6 colours.*`8151`/s);
    expect(await press('Review')).toContain('Skill');
  });

  test('is asked for where the code may have another colour, and nothing outside it is suggested', async () => {
    const { text, press, select, suggested } = await solving({ rows: 'red green blue yellow 1 0' });
    expect(text()).toContain('Is the rest of your set 🍇 and 🔶?');
    expect(suggested()).toBeUndefined();
    await press('No, other colours');
    for (const color of [4, 5, 10, 11]) await press(action('set-color', color));
    await press('Done');
    const secret = [10, 11, 0, 10];
    while (suggested()) {
      expect(suggested()).toMatch(/^[1234WK]{4}$/);
      const { black, white } = score(
        secret,
        [...suggested()].map((digit) => '1234567890WK'.indexOf(digit)),
      );
      await select(/Played that/, `${black} black, ${white} white`);
    }
    expect(text()).toMatch(/1 code fits.*`WK1W`/s);
  });

  test('is not asked for where the code has only named colours, and only those are suggested', async () => {
    const { text, suggested } = await solving({ rows: 'red green white black 0 4' });
    expect(text()).toContain('9 codes fit');
    expect(suggested()).toMatch(/^[23WK]{4}$/);
  });

  test('can be digits from 0 without repeats in the code or in guesses, and then refuses what it lacks', async () => {
    const { press, select, tap, add, palette } = await solving();
    await press('My set');
    await select(action('set-kind'), 'Digits from 0 to 4');
    await select(action('set-pegs'), '6 pegs in a row');
    await select(action('set-repeats'), 'No repeats at all');
    expect(await press('Done')).toContain('6 pegs need at least 6');
    await select(action('set-pegs'), '3 pegs in a row');
    expect(await press('Done')).toMatch(/3 digits from 0 to 4, no repeats\n.*60 codes fit/s);
    expect(palette()).toBe(5);
    await tap(9, 0);
    expect(await press(action('peg', 9))).toContain('0 can be used only once');
    expect(await add('015 1 0')).toContain('not among the 5 colours or digits of your set');
    await press('Cancel');
    await press('My set');
    await select(action('set-repeats'), 'Only guesses repeat');
    await press('Done');
    expect(await add('001 1 0')).toMatch(/guesses may repeat.*18 codes fit/s);
  });

  test('is inferred again when a typo is corrected, and each change is announced', async () => {
    const rows = (last) => `1122 0b0w\n3344 1b1w\n${last} 1b2w`;
    const { text, edit } = await solving({ rows: rows('4457') });
    expect(text()).toContain('4 pegs, 8 colours');
    expect(await edit(rows('4456'))).toContain('changed the board** from “4 pegs, 8 colours” to “4 pegs, 6 colours”');
    expect(await edit(rows('4465'))).not.toContain('changed the board');
  });
});

test('an empty solver takes a whole game in its form, with each reply below its guess', async () => {
  const { edit } = await solving();
  expect(await edit('1122\n1 black\n1344\n1 white')).toContain('44 codes fit');
});

test('a game is followed by taps alone, with Undo, across a restart', async () => {
  const { alice, text, press, select, tap, written, palette } = await solving();
  expect(palette()).toBe(6);
  await tap(0, 0, 1);
  await select(/reply to your guess/, '1 black, 0 white');
  await alice.waitFor('Tap all 4 pegs');
  await tap(5);
  expect(await press(action('peg', 1))).toContain('This guess is full');
  await press('Undo');
  await rig().restart();
  await tap(1);
  expect(await select(/reply to your guess/, '1 black, 0 white')).toContain('256 codes fit');
  await tap(0, 2, 3, 3);
  await select(/reply to your guess/, '1 black, 1 white');
  await press('Undo');
  expect(text()).toMatch(/256 codes fit.*`2` 🔵❤️⭐⭐$/s);
  expect(await select(/reply to your guess/, '0 black, 1 white')).toContain('44 codes fit');
  expect(await written()).toBe('blue blue green green 1b0w\nblue red yellow yellow 0b1w');
});

describe('a solver of version 1.1.0', () => {
  const [{ value }] = recordsOf('solvers-and-puzzles.jsonl').filter((one) => one.value.game === 'mastermind-solver');
  const migrated = (changes) => solver.schema.parse(solver.migrations[1]({ ...value.state, ...changes }));

  test('keeps its rows and findings, and its board stays inferred', () => {
    expect(migrated({})).toMatchObject({ ...value.state, tapped: [], marks: [] });
    expect(migrated({}).given).toEqual({});
  });

  test('keeps a board that its player chose', () => {
    const analysis = { ...value.state.analysis, board: value.state.analysis.others[0].board };
    expect(migrated({ analysis }).given).toEqual({ pegs: 4, colors: 8, repeats: true, digits: false });
  });

  test.each([
    ['1234 1B', { fault: { type: 'lone-b' }, place: { start: 5, end: 7 } }],
    ['1234 2R1W', { readings: [{ rows: [{ guess: [0, 1, 2, 3], black: 2, white: 1 }] }] }],
  ])('keeps the text %j that it could not read', (text, unread) => {
    expect(migrated({ unread: text }).unread).toMatchObject({ text, ...unread });
  });
});
