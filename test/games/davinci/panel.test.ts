import { expect, test } from 'vitest';
import { timeOut } from '../../../src/games/davinci/engine/game.js';
import { viewOf } from '../../../src/games/davinci/engine/view.js';
import { davinciScreens } from '../../../src/games/davinci/screens/panel.js';
import { davinci } from '../../../src/games/davinci/table/ruleset.js';
import { withGame } from '../../../src/games/davinci/table/schema.js';
import { buttonsOf, selectsOf, textOf, waitFor } from '../../support/member.js';
import { action, labelsOf, seatAll, setDeadline, useRig } from '../../support/play.js';
import { daVinciStateOf, peopleNamed, tableView } from '../../support/screens.js';
import { after, dealt, draw, guess, stop } from './engine/helpers.js';

const rig = useRig();
const DEAL = dealt(['B1 B4 W7 W10', 'B2 W2 B3 W11'], 'B6 W0');

async function atTable(game = DEAL, options = {}) {
  const [alice, bob] = rig().company();
  const table = await seatAll(rig(), [alice, bob], options);
  await rig().bot.app.tables.amend(table.address, (it) => ({ ...it, state: withGame(it.state, game) }));
  return { alice, bob, table };
}

function panelOf(game, look = {}) {
  const people = peopleNamed(['Alice', 'Bob']);
  const shown = tableView(davinci, daVinciStateOf(game, people), people[0].id);
  const { blocks } = davinciScreens.panel(shown, { language: 'en', style: 'unicode', ...look });
  return blocks.filter((block) => typeof block === 'string').join('\n');
}

test('a miss is told in full size until its player moves again, also after the next turn', () => {
  const missed = after(DEAL, draw('black'), guess(1, 3, 9));
  expect(panelOf(missed)).toContain('\n**A miss.** Bob’s D is not white 9. Everyone now sees your black 6.\n');
  const again = after(missed, draw('white'), guess(0, 0, 1), stop);
  expect(panelOf(again)).toContain('\n**A miss.** Bob’s E is not white 9.');
  expect(panelOf(after(again, draw('black')))).not.toContain('A miss.');
  expect(panelOf(after(DEAL, draw('black'), guess(1, 0, 2), stop))).not.toContain('A miss.');
});

test('a panel whose time runs out says so without a press, and loses its numbers', async () => {
  const { alice, table } = await atTable();
  const panel = await alice.press(await table.readyToGuess(), action('tile'));
  await setDeadline(rig(), table.address, 1);
  const late = await alice.waitFor(
    '**Your time ran out**, so your move was made for you. Everyone now sees your black 6.',
  );
  expect(late.id).toBe(panel.id);
  expect(buttonsOf(late).filter(action('guess'))).toEqual([]);
});

test('a player who forfeits by the clock is told why', () => {
  let game = DEAL;
  while (viewOf(game, null).phase !== 'over') game = timeOut(game, () => 0);
  expect(panelOf(game)).toContain('**Your time ran out** twice in a row');
});

test('a member’s refusals go with their next move, and with nobody else’s', async () => {
  const { alice, bob, table } = await atTable();
  const early = await bob.press(await table.board(), /^Draw black/);
  const mistyped = await alice.command('davinci guess', { tile: 'A', number: '12', draw: 'black' });
  expect([textOf(early), textOf(mistyped)]).toEqual(['It is not your turn.', expect.stringContaining('not a number')]);
  await alice.command('hint');
  expect(alice.canSee(mistyped)).toBe(true);
  await table.turn(0);
  await waitFor(() => !alice.canSee(mistyped));
  expect(bob.canSee(early)).toBe(true);
  await table.readyToGuess();
  await waitFor(() => !bob.canSee(early));
});

test('the marks are explained on the first page that has them, and Hints is the one way to more', async () => {
  const { alice, table } = await atTable(DEAL, { hints: 'coach' });
  const panel = await table.readyToGuess();
  expect(textOf(panel)).toContain('🔷 some numbers are ruled out');
  const helps = (page) => labelsOf(page).filter((label) => /Hints|Advice|Why|Odds/.test(label));
  expect(helps(panel)).toEqual(['Hints']);
  expect(helps(await alice.press(panel, 'A'))).toEqual(['Hints']);
  const hints = await alice.press(panel, 'Hints');
  expect(textOf(hints)).toMatch(/44%` █[\s\S]*Not \*\*1 or 4\*\*: you hold it/);
  expect(labelsOf(hints)).toEqual(['Guess this tile', 'Back', 'All tiles', 'Advice']);
});

test('a member can keep the odds off their number buttons, and ask for them', async () => {
  const { alice, table } = await atTable();
  await alice.select(await alice.command('settings'), /number buttons/, 'Odds only under Hints');
  const numbers = await alice.press(await table.readyToGuess(), 'A');
  expect(buttonsOf(numbers).filter(action('guess'))).toMatchObject(
    Array.from({ length: 12 }, (_, face) => ({ label: String(face), style: 2 })),
  );
  expect(textOf(await alice.press(numbers, 'Hints'))).toContain('44%');
});

test('the lobby turns hints off in one tap', async () => {
  const [alice, bob] = rig().company();
  const lobby = await alice.command('davinci new');
  await bob.press(lobby, 'Join');
  expect(labelsOf(await alice.press(lobby, 'No hints'))).toContain('With hints');
  expect(textOf(await alice.press(lobby, 'Start'))).toContain('Hints: off');
});

test('two games of the same players are told apart by the tiles of whoever is asked', async () => {
  const { alice, bob } = await atTable();
  const second = await seatAll(rig(), [alice, bob]);
  const game = dealt(['B0 W3 B5 W9', 'B2 W2 B3 W11']);
  await rig().bot.app.tables.amend(second.address, (it) => ({ ...it, state: withGame(it.state, game) }));
  const question = await alice.command('hint');
  expect(question.ephemeral).toBe(true);
  expect(selectsOf(question)[0].options.map(({ description }) => description.split(' · ')[0])).toEqual([
    'My tiles: b0 w3 b5 w9',
    'My tiles: b1 b4 w7 w10',
  ]);
});

test('autocomplete offers nothing of a game that has ended', async () => {
  const { alice, bob } = await atTable(after(DEAL, draw('black'), guess(1, 0, 2)));
  expect(await bob.autocomplete('davinci guess', 'tile')).toHaveLength(4);
  await alice.press(await alice.command('leave'), 'Leave');
  for (const option of ['tile', 'number']) expect(await alice.autocomplete('davinci guess', option)).toEqual([]);
});

test.each([
  ['ko', 'D ≠ 8, 9'],
  ['ja', 'D ≠ 8、9'],
  ['es', 'D no es 8 ni 9'],
  ['en', 'D is not 8 or 9'],
])('in %s, two misses on a tile are both ruled out, in rising order', (language, words) => {
  const game = dealt(['B1 B4 W7 W10', 'B0 W0 B2 W3'], 'B6 W11');
  const twice = after(
    game,
    draw('black'),
    guess(1, 3, 9),
    draw('white'),
    guess(0, 0, 9),
    draw('black'),
    guess(1, 3, 8),
  );
  expect(panelOf(twice, { language })).toContain(words);
});
