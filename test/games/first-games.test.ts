import { describe, expect, test } from 'vitest';
import { play } from '../../src/games/davinci/engine/game.js';
import { tileOdds } from '../../src/games/davinci/engine/odds.js';
import * as tiles from '../../src/games/davinci/table/first-game.js';
import { gameOf, withGame } from '../../src/games/davinci/table/schema.js';
import { listCandidates } from '../../src/games/mastermind/engine/candidates.js';
import { score } from '../../src/games/mastermind/engine/rules.js';
import { FIRST_BOARD, guessed, newFirstGame } from '../../src/games/mastermind/table/first-game.js';
import { seededRandom } from '../../src/util/random.js';
import { FirstGame, openFirstGame, playFirstDaVinci, playFirstMastermind } from '../support/first-games.js';
import { buttonsOf, textOf } from '../support/member.js';
import { action, labelsOf, tableOf, tallied, useRig } from '../support/play.js';

const rig = useRig();
const PLAYER = { id: '1', name: 'Ann' };

test('the first button of /help leads in two taps to a first game that nobody else sees, and that counts for nothing', async () => {
  const [alice, bob] = rig().company();
  const firstButton = (_, index) => index === 0;
  const panel = await alice.press(await alice.press(await alice.command('help'), firstButton), firstButton);
  expect(textOf(panel)).toContain('Tap any three colours');
  await playFirstMastermind(new FirstGame(alice, panel));
  await playFirstDaVinci(await openFirstGame(alice, 'davinci'));
  await tallied(rig());
  expect(bob.messages()).toEqual([]);
  expect(textOf(await alice.command('stats'))).toContain('no results');
});

test.each(['mastermind', 'davinci'])('leaving the first game of %s is no loss, and offers it again', async (name) => {
  const [alice] = rig().company();
  await openFirstGame(alice, name);
  const left = await alice.press(await alice.command('leave'), action('leave'));
  expect([textOf(left), labelsOf(left)]).toEqual([
    expect.stringMatching(/^This first game has ended/),
    ['First game', 'More games'],
  ]);
});

describe('Mastermind', () => {
  test('a reply is put in words, the game outlasts a restart and a lost message, and it ends with a next game', async () => {
    const [alice] = rig().company();
    const { panel } = await openFirstGame(alice, 'mastermind');
    const { code } = (await tableOf(rig(), alice, panel)).state;
    const guess = code.with(0, (code[0] + 1) % 4);
    const typed = (pegs) => alice.command('mastermind guess', { code: pegs.map((color) => color + 1).join('') });
    expect(textOf(await typed(guess))).toMatch(/2 black keys: 2 pegs have the right colour.*\nNo white key/);

    await rig().restart();
    const again = await openFirstGame(alice, 'mastermind');
    expect(textOf(again.panel)).toContain('2 black keys');
    for (const color of code) await again.press('peg', color);
    expect(textOf(await again.press('submit'))).toContain('you broke the code');
    expect(textOf(await alice.press(again.panel, 'Play the classic board'))).toContain('4 pegs, 6 colours');
  });

  test('a hint before the first guess still says what to do', async () => {
    const [alice] = rig().company();
    const game = await openFirstGame(alice, 'mastermind');
    expect(textOf(await game.press('hint'))).toMatch(/the code begins with.*\n.*rest of the row, then Submit/);
  });

  test('whatever is guessed, the row in hand is the code by the seventh row', () => {
    const codes = listCandidates(FIRST_BOARD, [], 64);
    for (const code of codes) {
      const wrong = codes.filter((guess) => score(code, guess).black < 3).slice(0, 10);
      const state = wrong.reduce(guessed, { ...newFirstGame(PLAYER, seededRandom(1)), code });
      expect([state.rows.length, state.draft, state.outcome]).toEqual([6, code, null]);
    }
  });
});

describe('Da Vinci Code', () => {
  test('another guess is not played, the game outlasts a restart, and it ends with a next game', async () => {
    const [alice] = rig().company();
    const game = await openFirstGame(alice, 'davinci');
    expect(textOf(await game.press('draw', 'white'))).toContain('between black 3 and black 5');
    await game.press('tile', 1, 1);
    expect(textOf(await game.press('guess', 1, 1, 7))).toContain('not played. To go on, pick B and name 4.');
    await game.press('tile', 1, 1);
    await game.press('guess', 1, 1, 4);

    await rig().restart();
    await game.press('stop');
    await game.untilOffered('draw');
    expect(await alice.autocomplete('davinci guess', 'tile', 'F')).toHaveLength(1);
    await alice.command('davinci guess', { tile: 'F', number: '10', draw: 'black' });
    await alice.waitFor('But you have learnt something');
    const last = await alice.command('davinci guess', { tile: 'G', number: '11', draw: 'white' });
    expect(labelsOf(last)).toEqual(['Play an easy bot', 'More games']);
    await alice.press(last, 'Play an easy bot');
    await alice.waitFor('(easy bot)');
  });

  test('every page says what to do, the numbers and their confirming tap too', async () => {
    const [alice] = rig().company();
    const { pages } = await playFirstDaVinci(await openFirstGame(alice, 'davinci'));
    const tasks = pages.filter((page) => buttonsOf(page).some(action('guess'))).map(textOf);
    expect(tasks).toEqual(
      ['between black 3 and black 5', 'name 10', 'it is not 10'].map((words) => expect.stringContaining(words)),
    );

    const game = await openFirstGame(alice, 'davinci');
    await game.press('draw', 'black');
    const { custom_id } = buttonsOf(game.now).find(action('tile', 1, 1));
    expect(textOf(await alice.forge(game.panel, `${custom_id}:4`))).toMatch(/between black 3 and black 5.*Confirm/s);
  });

  test('another tile opens no numbers, and leaves the button that the guidance names', async () => {
    const [alice] = rig().company();
    const game = await openFirstGame(alice, 'davinci');
    await game.press('draw', 'black');
    expect(textOf(await game.press('tile', 1, 4))).toContain('To go on, pick B');
    await game.press('tile', 1, 1);
    await game.press('guess', 1, 1, 4);
    const page = await game.press('tile', 1, 4);
    expect([textOf(page), labelsOf(page)]).toEqual([
      expect.stringMatching(/not played.*Press Stop/s),
      expect.arrayContaining(['Stop']),
    ]);
  });

  test.each([0, 1, 2, 3, 4, 5, 6, 7])(
    'with any draws (%i), what the guidance says of the tiles is true',
    async (draws) => {
      let state = tiles.newFirstGame(PLAYER);
      const view = () => tiles.firstGame.view(state, PLAYER.id).game;
      const possible = [];
      while (view().phase !== 'over') {
        if (tiles.firstGame.bots.areToMove(state)) state = await tiles.firstGame.bots.play(state);
        const color = (draws >> possible.length) & 1 ? 'white' : 'black';
        const { move = { type: 'draw', color } } = tiles.taskIn(view());
        if (move.type === 'guess')
          possible.push(tileOdds(view()).odds[move.seat][move.position].map(({ face }) => face));
        state = withGame(state, play(gameOf(state.record), move));
      }
      expect([view().winner, possible]).toEqual([tiles.PLAYER, [[4], [10, 11], [11]]]);
    },
  );
});
