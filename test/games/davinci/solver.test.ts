import { describe, expect, test } from 'vitest';
import { textOf } from '../../support/member.js';
import { useRig } from '../../support/play.js';

const rig = useRig();

const KNOWN = 'B1 B4 W7 W10 +B6 / B? W? B? W?';
const valueIn = (form) => form.inputs[0].component.value;

describe('/davinci solve', () => {
  test('gives marks, odds, reasons and codes, and follows an edit', async () => {
    const [alice] = rig().company();
    const panel = await alice.command('davinci solve', { table: KNOWN });
    expect(panel.ephemeral).toBe(true);
    expect(textOf(panel)).toMatch(/`A` 🔷 0 \(44%\), 2 \(25%\).*312 ways/s);
    expect(textOf(await alice.press(panel, '🔷 A'))).toMatch(/44%.*Not \*\*1 or 4\*\*: you hold it/s);
    await alice.press(panel, 'Back');
    expect(textOf(await alice.select(panel, /possible codes/, 'Opponent'))).toContain(
      '312 codes**. All are equally likely',
    );
    const before = await alice.press(panel, 'Back');

    const form = await alice.press(panel, 'Edit the table');
    expect(valueIn(form)).toBe('B1 B4 W7 W10 +B6\nB? W? B? W?');
    expect(textOf(await alice.submitModal(form, 'B1 B4 B6! W7 W10\nB2 W? B3 W?-11'))).toContain('`B` ✅ 2 (100%)');
    expect(textOf(await alice.pressOutdated(before, '🔷 D'))).toContain('already moved on');
    expect(textOf(await alice.press(panel, 'What they know about me'))).toContain('numbers possible');
    expect(alice.messages()).toHaveLength(1);
  });

  test('draws a drawn tile as the viewer’s only if its number is known', async () => {
    const [alice] = rig().company();
    const solve = async (table) => textOf(await alice.command('davinci solve', { table }));
    expect(await solve(KNOWN)).toContain('**You** · Drawn:');
    expect(await solve('B1 B4 / B? W? +W?')).toMatch(/\*\*You\*\*\n.*An opponent has drawn ⚪\?/s);
  });

  test('calls codes the likeliest only where their odds differ', async () => {
    const [alice] = rig().company();
    const panel = await alice.command('davinci solve', { table: `${KNOWN} / B? B? W?` });
    expect(textOf(await alice.select(panel, /possible codes/, 'Opponent 1'))).toMatch(/The \d+ likeliest/);
  });

  test('states its model for jokers', async () => {
    const [alice] = rig().company();
    const panel = await alice.command('davinci solve', { table: 'B1 B4 W7 W10 / B2 B? W2 W? W11' });
    expect(textOf(await alice.press(panel, 'Add jokers'))).toMatch(/joker \(100%\).*every order of drawing/s);
    const refused = await alice.command('davinci solve', { table: 'B1 BJ / W?', jokers: false });
    expect(textOf(refused)).toContain('this game has none');
    expect(textOf(await alice.press(refused, 'Add jokers'))).toContain('ways');
  });

  test.each([
    ['B1 B4 / W9 B5', /W9 \*\*⟦B5⟧\*\*\n“B5” is out of order/],
    ['B1 B4', /2 to 4 rows, and this has 1/],
    ['B0 W5 / B? W0', /No tiles fit.*row of \*\*Opponent\*\* cannot be filled/s],
    ['W9 / B? W0 / B? B1', /would need the same tiles/],
    ['', /Your row first/],
  ])('says what is wrong with %j', async (table, expected) => {
    expect(
      textOf(
        await rig()
          .company()[0]
          .command('davinci solve', table ? { table } : {}),
      ),
    ).toMatch(expected);
  });
});
