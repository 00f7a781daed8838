import { describe, expect, test, vi } from 'vitest';
import { timeOut } from '../../../src/games/davinci/engine/game.js';
import { restore } from '../../../src/games/davinci/engine/record.js';
import { viewOf } from '../../../src/games/davinci/engine/view.js';
import { refuse } from '../../../src/games/davinci/messages/index.js';
import { gameOf, withGame } from '../../../src/games/davinci/table/schema.js';
import { buttonsOf, textOf } from '../../support/member.js';
import { action, labelsOf, seatAll, useRig } from '../../support/play.js';
import { after, dealt, draw, guess } from './engine/helpers.js';

const rig = useRig();

const ALL = ['B', 'W'].flatMap((color) => Array.from({ length: 12 }, (_, face) => color + face));
const ALICE = ['B1', 'B4', 'W7', 'W10'];

/** Alice has drawn black 6, and Bob hides black, white, black, white: the position with 312 worlds. */
async function known(hints, bobs = ['B2', 'W2', 'B3', 'W11'], log = []) {
  const [alice, bob, carol] = rig().company();
  const table = await seatAll(rig(), [alice, bob], { hints });
  const pile = ['B6', ...ALL.filter((tile) => ![...ALICE, ...bobs, 'B6'].includes(tile))];
  const game = restore({ jokers: false, first: 0, rows: [ALICE, bobs], pile, log: [['draw', 'black'], ...log] });
  await rig().bot.app.tables.amend(table.address, (it) => ({ ...it, state: withGame(it.state, game) }));
  return { alice, bob, carol, table };
}

/** With black 2 and black 3 open, Bob's B can only be white 2. */
const CERTAIN = [
  undefined,
  [
    ['guess', 1, 0, 2],
    ['guess', 1, 2, 3],
  ],
];

describe('hints at the odds level', () => {
  test('give each tile a line, and each number its exact share', async () => {
    const { alice } = await known('odds');
    const hints = await alice.command('hint');
    expect(hints.ephemeral).toBe(true);
    expect(textOf(hints)).toContain('`A` 🔷 0 (44%), 2 (25%)');
    expect(textOf(hints)).toContain('`D` 🔷 11 (44%), 9 (24%)');
    const tile = await alice.press(await alice.press(hints, '🔷 A'), 'Guess this tile');
    expect(labelsOf(tile).slice(0, 2)).toEqual(['0 · 44%', '2 · 25%']);
    expect(
      buttonsOf(tile).filter(({ style }) => style === 3),
      'nothing is preselected',
    ).toEqual([]);
    expect(textOf(await alice.press(tile, 'Hints')).replaceAll('\u00a0', ' ')).toMatch(
      /` 0 {2}44%` █{10}\n` 2 {2}25%`/,
    );
    await alice.press(tile, 'Guess this tile');
    expect(textOf(await alice.press(tile, '2 · 25%'))).toContain('A hit!');
  });

  test('are followed by a confirming tap for a member who wants one', async () => {
    const { alice, table } = await known('odds');
    await alice.press(await alice.command('settings'), 'Confirm guesses');
    const panel = await alice.press(await table.readyToGuess(), 'A');
    await alice.press(panel, '2 · 25%');
    expect(table.view().history).toHaveLength(1);
    expect(textOf(await alice.press(panel, 'Guess: Bob’s A is black 2'))).toContain('A hit!');
  });

  test('follow their tile when its row has shifted since the page was drawn', async () => {
    const { alice, table } = await known('odds');
    const page = await alice.command('hint');
    const moves = [guess(1, 0, 9), draw('black'), guess(0, 0, 9)];
    await rig().bot.app.tables.amend(table.address, (it) => ({
      ...it,
      state: withGame(it.state, after(gameOf(it.state.record), ...moves)),
    }));
    expect(table.view().rows[1][0]).toMatchObject({ face: 0, open: true });
    expect(textOf(await alice.press(page, 'D'))).toContain('**Bob’s E** · white');
  });

  test('say why a number is ruled out', async () => {
    const { alice } = await known('odds');
    const why = textOf(await alice.press(await alice.command('hint'), 'A'));
    expect(why).toContain('Not **1 or 4**: you hold it.');
    expect(why).toContain('Not **6**: you have just drawn it.');
    expect(why).toContain('Not **10 or 11**: the order of the row leaves no room.');
  });

  test('count and list an opponent’s codes: the first of many, and all of few', async () => {
    const list = async ({ alice }) => textOf(await alice.select(await alice.command('hint'), /possible rows/, 'Bob'));
    expect(await list(await known('odds'))).toMatch(
      /\*\*312 possible rows\*\*\. All are equally likely\. The first 15:\n`b\d+ w\d+ b\d+ w\d+` <1%/,
    );
    const few = await list(await known('odds', ...CERTAIN));
    expect(few).toContain('**7 possible rows**.\n');
    expect(few.match(/`b2 w2 b3 w\d+` 14%/g)).toHaveLength(7);
  });

  test('mark a certain tile green, and the panel says that it can be known', async () => {
    const { alice, table } = await known('odds', ...CERTAIN);
    expect(textOf(await alice.open(await table.board(), 'My tiles'))).toContain(
      '✅ You should be able to know Bob’s B.',
    );
    expect(textOf(await alice.command('hint'))).toContain('`B` ✅ 2 (100%)');
  });

  test('work off one’s turn, tell how exposed one’s tiles are, and are not for onlookers', async () => {
    const { bob, carol, table } = await known('odds', ...CERTAIN);
    const hints = await bob.open(await table.board(), 'Hints');
    expect(textOf(await bob.press(hints, 'A'))).toContain('█');
    await bob.press(hints, 'All tiles');
    expect(textOf(await bob.press(hints, 'What they know about me'))).toContain('`B` ⚪(2) · **anyone can know it**');
    expect(textOf(await carol.press(await table.board(), 'Hints'))).toContain('still in the game');
  });
});

test('the coach advises on the whole decision, with the risk in words', async () => {
  const first = await known('coach');
  const advice = await first.alice.press(await first.alice.press(await first.table.readyToGuess(), 'Hints'), 'Advice');
  expect(textOf(advice)).toMatch(
    /Best guess: \*\*Bob’s [A-D] is .*The risk of a miss is \w+, at \d+%\. If you miss, everyone sees your black 6/,
  );
  const later = await known('coach', ...CERTAIN);
  const sure = await later.alice.press(await later.alice.press(await later.table.readyToGuess(), 'Hints'), 'Advice');
  expect(textOf(sure)).toMatch(/Go on[\s\S]*Bob’s B is white 2\*\*\. It is certain/);
});

test('advice that is refused, off turn or for want of a worker, does not count as help', async () => {
  const { alice, bob, table } = await known('coach');
  const advice = buttonsOf(await alice.command('hint')).find(action('advice')).custom_id;
  await bob.forge(await table.board(), advice);
  vi.spyOn(rig().bot.app, 'runJobFor').mockReturnValue(async () => refuse('busy'));
  expect(textOf(await alice.forge(await table.board(), advice))).toContain('too much to work on');
  expect(table.record().state.advised).toEqual([]);
  vi.restoreAllMocks();
  await alice.forge(await table.board(), advice);
  expect(table.record().state.advised).toEqual([0]);
});

test('with one pile left, neither the panel nor the coach speaks of two', async () => {
  const { alice, table } = await known('coach');
  let game = dealt(['B1 B4 W7 W10', 'B2 W2 B3 W11']);
  while (viewOf(game, null).pile.black > 0) game = timeOut(after(game, draw('black')), () => 0);
  await rig().bot.app.tables.amend(table.address, (it) => ({ ...it, state: withGame(it.state, game) }));
  const panel = await alice.forge(await alice.command('help'), `davinci:${table.address.id}:0:panel`);
  expect(textOf(panel)).toContain('Only the white pile is left');
  expect(textOf(await alice.press(await alice.press(panel, 'Hints'), 'Advice'))).toContain(
    '**Draw white.** The other pile is empty.',
  );
});

test.each([
  ['off', false, false],
  ['marks', true, false],
  ['odds', true, true],
])('the level %s holds on every page, in selects and in autocomplete', async (level, marks, numbers) => {
  const { alice, table } = await known(level, ...CERTAIN);
  const panel = await table.readyToGuess();
  const id = (rest) => buttonsOf(panel)[0].custom_id.replace(/tile:.*/, rest);
  const tableView = [panel, await alice.autocomplete('davinci guess', 'tile')];
  for (const page of ['hint', 'odds:1:1', 'codes:1', 'exposure', 'advice', 'tile:1:1'])
    tableView.push(await alice.forge(panel, id(page)));
  const faces = await alice.autocomplete('davinci guess', 'number', '', { tile: 'B' });
  const all = JSON.stringify([tableView, faces]);
  expect(/✅|certain/.test(all)).toBe(marks);
  expect(/%|· ruled out|Not \*|Guess: /.test(all)).toBe(numbers);
  expect(faces[0].value).toBe(numbers ? '2' : '0');
  expect(
    new Set(
      buttonsOf(tableView.at(-1))
        .filter(action('guess'))
        .map(({ style }) => style),
    ).size,
  ).toBe(numbers ? 2 : 1);
  expect(all).not.toContain('Best guess');
});

test('a member who keeps percentages off has none on buttons or in autocomplete, and gets them under Hints', async () => {
  const { alice, table } = await known('odds');
  const suggestions = async () => [
    await alice.autocomplete('davinci guess', 'tile'),
    await alice.autocomplete('davinci guess', 'number', '', { tile: 'D' }),
  ];
  for (const choices of await suggestions()) expect(choices[0].name).toContain('%');
  await rig().bot.app.members.change(alice.id, { options: { percentages: 'asked' } });
  const [tiles, faces] = await suggestions();
  expect(JSON.stringify(tiles)).not.toContain('%');
  expect(faces.map(({ name }) => name).join(' ')).toBe('0 1 2 3 4 5 6 7 8 9 10 11');
  const page = await alice.press(await table.readyToGuess(), action('tile', 1, 3));
  expect(labelsOf(page).join()).not.toContain('%');
  expect(textOf(await alice.press(page, 'Hints'))).toContain('%');
});
