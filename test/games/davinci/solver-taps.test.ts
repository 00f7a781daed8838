import { describe, expect, test } from 'vitest';
import { tileOdds } from '../../../src/games/davinci/engine/index.js';
import { newSolver, solver, undone, withNote, withText } from '../../../src/games/davinci/table/solver.js';
import { buttonsOf, textOf } from '../../support/member.js';
import { action, labelsOf, useRig } from '../../support/play.js';
import { peopleNamed } from '../../support/screens.js';
import { followByTaps } from './following.js';

const rig = useRig();
const [player] = peopleNamed(['Alice']);

test.each([
  { seed: 1, players: 2, jokers: true, viewer: 1, wildness: 0.3 },
  { seed: 2, players: 4, jokers: false, viewer: 2, wildness: 0 },
])('a game of $players that is followed by taps has the odds of the engine after every move', (game) => {
  expect(followByTaps(game)).toEqual(expect.arrayContaining(['i-drew', 'they-drew', 'hit', 'miss', 'laid-open']));
});

test('a typed table goes on by taps, and an edit that changes nothing keeps the order of the draws', () => {
  const noted = (text, ...notes) =>
    notes.reduce((state, note) => withNote(state, note.split(' ')), withText(newSolver(player, true), text));
  const state = noted('B1 B4 W7 W10 / B? W? B? W? +B?', 'placed 2');
  const jokerOdds = (one) =>
    tileOdds(solver.view(one).position).odds[1].map((faces) => faces.some(({ face }) => face === 'joker'));
  expect(jokerOdds(state)).toEqual([false, false, true, false, false]);
  expect(withText(state, 'B1 B4 W7 W10 / B? W? B? B? W?')).toEqual(state);
  const edited = withText(state, 'B1 B4 W7 W10 / B?-0 W? B? B? W?');
  expect(jokerOdds(edited)).toEqual([true, true, true, true, true]);
  expect(solver.view(undone(edited))).toEqual(solver.view(state));
  expect(
    solver.view(noted('B1 +B? / W? / W?', 'they-drew 2 black', 'placed 0')).position.rows.map(({ length }) => length),
  ).toEqual([1, 1, 2]);
});

describe('/davinci solve without a table', () => {
  test('follows a turn of each player by its buttons, and takes a tap back', async () => {
    const [alice] = rig().company();
    const panel = await alice.command('davinci solve');
    expect(labelsOf(panel).slice(0, 3)).toEqual(['2', '3', '4']);
    const tap = async (...buttons) => {
      for (const button of buttons) await alice.press(panel, button);
      return textOf(alice.current(panel));
    };
    const mine = (color, face) => action('deal', 'dealt-me', color, face);
    await tap('2', mine('white', 10), mine('black', 1), mine('black', 5), 'Undo', mine('black', 4), mine('white', 7));
    await tap(/Black/, /White/, /Black/, /White/);
    expect(labelsOf(alice.current(panel))).toEqual(
      expect.arrayContaining(['I drew', 'They drew', 'Hit', 'Miss', 'Undo']),
    );
    expect(await tap('I drew', action('note', 'i-drew', 'black', 6))).toContain('312 ways');
    expect(await tap('Hit', 'A', '0')).toContain('138 ways');
    expect(await tap('Undo')).toContain('312 ways');
    expect(await tap('🔷 A', 'Miss', '0')).toMatch(/🔳\*\*6\*\*.*174 ways/s);
    expect(await tap('They drew', /White/, 'Miss', 'A', '2')).toContain('Which number does it show?');
    expect(
      buttonsOf(alice.current(panel))
        .filter(({ disabled }) => disabled)
        .map(({ label }) => label),
    ).toEqual(['7', '10']);
    await tap('11', 'After D', 'More');
    const form = await alice.press(panel, 'Edit the table');
    expect(form.inputs[0].component.value).toBe('B1-2 B4 B6! W7 W10\nB?-0 W? B? W? W11');
    expect(alice.messages()).toHaveLength(1);
  });

  test('offers another game once this one is over', async () => {
    const [alice] = rig().company();
    const panel = await alice.command('davinci solve', { table: 'B1 / W?' });
    for (const button of ['Hit', action('note', 'hit', 0, 0)]) await alice.press(panel, button);
    expect(textOf(await alice.press(panel, 'Follow another game'))).toContain('Follow a game by taps');
  });

  test('counts quick taps on the deal, but none into the next row, and no note twice', async () => {
    const [alice] = rig().company();
    const panel = await alice.select(await alice.command('davinci solve'), /only watching/, '2 players');
    for (const _ of [1, 2, 3, 4]) await alice.pressOutdated(panel, /Black/);
    expect(textOf(await alice.pressOutdated(panel, /Black/))).toMatch(/Player 2.*tile 1 of 4/s);
    for (const _ of [1, 2, 3, 4]) await alice.press(panel, /White/);
    const asked = await alice.press(panel, 'They drew');
    await alice.press(panel, action('note', 'they-drew', 1, 'white'));
    expect(textOf(await alice.pressOutdated(asked, action('note', 'they-drew', 0, 'black')))).toMatch(
      /moved on.*Player 2\*\* · Drawn/s,
    );
  });
});
