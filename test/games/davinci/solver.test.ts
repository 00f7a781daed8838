import { describe, expect, test } from 'vitest';
import { textOf } from '../../support/member.js';
import { action, labelsOf, useRig } from '../../support/play.js';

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
    expect(textOf(await alice.select(panel, /possible rows/, 'Opponent'))).toContain(
      '312 possible rows**. All are equally likely',
    );
    const before = await alice.press(panel, 'Back');

    const form = await alice.press(panel, 'Edit the table');
    expect(valueIn(form)).toBe('B1 B4 W7 W10 +B6\nB? W? B? W?');
    expect(textOf(await alice.submitModal(form, 'B1 B4 B6! W7 W10\nB2 W? B3 W?-11'))).toContain('`B` ✅ 2 (100%)');
    expect(textOf(await alice.pressOutdated(before, '🔷 D'))).toContain('already moved on');
    expect(textOf(await alice.press(panel, 'What they know about me'))).toContain('numbers seem possible');
    expect(alice.messages()).toHaveLength(1);
  });

  test('draws a drawn tile as the viewer’s only if its number is known', async () => {
    const [alice] = rig().company();
    const solve = async (table) => textOf(await alice.command('davinci solve', { table }));
    expect(await solve(KNOWN)).toContain('**You** · Drawn:');
    expect(await solve('B1 B4 / B? W? +W?')).toContain('**Opponent** · Drawn: ⚪?');
    expect(await solve('B1 B4 / B? W? +W? / B?')).toMatch(/\*\*You\*\*\n.*An opponent has drawn ⚪\?/s);
  });

  test('calls codes the likeliest only where their odds differ', async () => {
    const [alice] = rig().company();
    const panel = await alice.command('davinci solve', { table: `${KNOWN} / B? B? W?` });
    expect(textOf(await alice.select(panel, /possible rows/, 'Opponent 1'))).toMatch(/The \d+ likeliest/);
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
    ['B? W-3 B? W?', /⟦W\\-3⟧.*⚪\*\*3\*\*.*B is not 3/s, 2, '327 ways'],
    ['B* W* B5 W6', /⟦B\\\*⟧.*🔳\?.*🔳\*\*★\*\*/s, 1, '10 ways'],
  ])('asks what %j means, and draws each reading', async (row, drawn, reading, expected) => {
    const [alice] = rig().company();
    const panel = await alice.command('davinci solve', { table: `B1 B4 W7 W10 / ${row}` });
    expect(textOf(panel)).toMatch(drawn);
    expect(textOf(panel)).not.toContain('**You**');
    expect(textOf(await alice.press(panel, `This one (${reading})`))).toContain(expected);
  });

  test('has a label confirmed that it takes for a name', async () => {
    const [alice] = rig().company();
    const panel = await alice.command('davinci solve', { table: 'Ann: B1 B4 W7 W10 +B6 Bob: B? W? B? W?' });
    expect(textOf(panel)).toMatch(/Is this the table.*⟦Ann⟧.*You.*Opponent/s);
    expect(textOf(await alice.press(panel, 'Yes'))).toContain('312 ways');
  });

  test('takes a table with all 13 black tiles, and offers the jokers that it needs', async () => {
    const [alice] = rig().company();
    const table = 'B0 B2 W3 B4 B6 W8 B9 B11 / B? B? W? B? B? B? W? B? B?';
    const panel = await alice.command('davinci solve', { table, jokers: true });
    expect(textOf(panel)).toContain('25 ways');
    expect(labelsOf(panel)).not.toContain('Remove jokers');
    expect(textOf(await alice.press(await alice.command('davinci solve', { table }), 'Add jokers'))).toContain(
      '25 ways',
    );
  });

  test('explains an onlooker’s table that has one solution', async () => {
    const [alice] = rig().company();
    const panel = await alice.command('davinci solve', { table: 'B9 W? B10 / W10 B? W?' });
    expect(textOf(panel)).toMatch(/Player 1.*Player 2.*1 way/s);
    expect(labelsOf(panel)).not.toContain('What they know about me');
    const pages = [];
    for (const button of ['Explain', 'Next', 'Next']) pages.push(textOf(await alice.press(panel, button)));
    expect(pages.map((page) => /Step \d of 3.*So it is \*\*(.*)\*\*/s.exec(page)[1])).toEqual([
      'white 9',
      'black 11',
      'white 11',
    ]);
    expect(labelsOf(await alice.command('davinci solve', { table: KNOWN }))).not.toContain('Explain');
  });

  test('leaves the odds of a table that hides more than any game to a worker', async () => {
    const [alice] = rig().company();
    const table = ['B? W? B? W? B? W? B?', 'W? B? W? B? W? B? W?', 'B? W? B? W? B? W?', 'W? B? W? B? W? B?'].join(
      ' / ',
    );
    const panel = await alice.command('davinci solve', { table, jokers: true });
    expect(textOf(panel)).not.toContain('ways');
    expect(textOf(await alice.press(panel, 'Odds'))).toContain('1,506,936,768 ways');
    expect(textOf(await alice.select(panel, action('tile', 3), 'Player 4’s F'))).toMatch(/Player 4’s F.*%/s);
    expect(textOf(await alice.press(panel, 'Back'))).toContain('ways');
    await alice.press(panel, 'Miss');
    expect(textOf(await alice.select(panel, 'Player 2', 'C'))).toContain('Which wrong number');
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
