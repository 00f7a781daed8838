import { describe, expect, test } from 'vitest';
import { advise } from '../../../src/games/davinci/engine/advice.js';
import { leave, play } from '../../../src/games/davinci/engine/game.js';
import { gameBefore } from '../../../src/games/davinci/engine/judging/mistakes.js';
import { legalMoves, viewOf } from '../../../src/games/davinci/engine/view.js';
import { practice } from '../../../src/games/davinci/table/practice.js';
import { gameOf, withGame } from '../../../src/games/davinci/table/schema.js';
import { buttonsOf, selectsOf, textOf, waitFor } from '../../support/member.js';
import { action, labelsOf, publicMessages, seatAll, tallied, useRig } from '../../support/play.js';
import { after, dealt, draw, guess, messyGame, moverView } from './engine/helpers.js';
import { messyPairs } from './engine/pairs-helpers.js';

const rig = useRig();

/** Alice names a tile that she holds, and Bob then opens her row. */
const LOST = after(
  dealt(['B1 B4 W7 W10', 'B2 W2 B3 W11'], 'W1 B9'),
  ...[draw('white'), guess(1, 1, 0), draw('black'), guess(0, 0, 1), guess(0, 2, 4), guess(0, 3, 5)],
  ...[draw('white'), guess(1, 1, 1), draw('black'), guess(0, 4, 7), guess(0, 5, 10)],
);

let server: string;

async function reviewed(game = LOST, players = 2) {
  const people = rig().company().slice(0, players);
  const table = await seatAll(rig(), people);
  await rig().bot.app.tables.amend(table.address, (it) => ({ ...it, state: withGame(it.state, game) }));
  const [alice] = people;
  server = alice.server;
  return { people, alice, table, review: await alice.open(await table.board(), 'Review') };
}

function practices() {
  const live = rig().bot.app.tables.repository.liveIn(server);
  return live.filter(({ game }) => game === practice.name).sort((a, b) => b.openedAt - a.openedAt);
}

const practiceView = () => viewOf(gameOf(practices()[0].state.record), 0);
const retryOf = (review, turn) => `Try again: ${new RegExp(`(\\d)\\. Turn ${turn}\\*`).exec(textOf(review))[1]}`;

describe('the review', () => {
  test('opens on what the viewer did, what was better, and what it cost', async () => {
    const { review } = await reviewed();
    expect(review.ephemeral).toBe(true);
    const entry = /Turn 3\*\* · (\d+)% → (\d+)%\n-# (.*)\n-# (.*)/.exec(textOf(review));
    expect(Number(entry[1])).toBeGreaterThan(Number(entry[2]));
    expect(entry[3]).toBe('Guessed Bob’s B as white 1, which could not be right.');
    expect(entry[4]).toMatch(/^Better: Bob’s [A-E] as (black|white) \d+ \(\d+% to hit\)\.$/);
  });

  test('puts the cost in words for those who read plain text', async () => {
    const { alice, table } = await reviewed();
    await alice.forge(await alice.command('help'), 'settings:style:text');
    const review = await alice.open(await table.board(), 'Review');
    expect(textOf(review)).toMatch(/Turn 3\*\* · chance to win about \d+% instead of \d+%/);
  });

  test('says so if there was no mistake, and offers nothing to try', async () => {
    const start = after(dealt(['B1 B4 W7 W10', 'B2 W2 B3 W11']), draw('white'));
    const { table, alice } = await reviewed(leave(play(start, advise(viewOf(start, 0)).move), 1, () => 0));
    const review = await alice.open(await table.board(), 'Review');
    expect(textOf(review)).toContain('**Alice** made no clear mistake');
    expect(labelsOf(review)).toEqual(['Guesses', 'Replay', 'Back']);
  });

  test('reaches any turn of the longest game by one pick', async () => {
    let game = dealt(['B1 B4 W7 W10', 'B2 W2 B3 W11'], '', true);
    while (viewOf(game, null).phase !== 'over') {
      const moves = legalMoves(moverView(game));
      const misses = (move) => viewOf(game, move.seat).rows[move.seat][move.position].face !== move.face;
      game = play(
        game,
        moves.find((move) => move.type !== 'guess' || misses(move)),
      );
    }
    const { alice, review } = await reviewed(game);
    expect(selectsOf(await alice.press(review, 'Replay'))[0].options).toHaveLength(25);
    expect(textOf(await alice.select(review, 'Go to a turn', 'Turn 14 · Bob'))).toContain('turn 14 of 25');
  });
});

describe('Try again', () => {
  test('opens the position in private against a bot, and judges the new move, also after a restart', async () => {
    const { alice, review } = await reviewed();
    const before = publicMessages(alice).length;
    const panel = await alice.open(review, retryOf(review, 3));
    expect(panel.ephemeral).toBe(true);
    expect(textOf(panel)).toMatch(/dealt again[\s\S]*turn 3[\s\S]*\*\*Owl\*\*[\s\S]*Pick a tile/);
    expect(practiceView()).toEqual(viewOf(gameBefore(LOST, 7), 0));
    expect(JSON.stringify(practices()[0].state)).not.toContain('Bob');

    await rig().restart();
    await alice.press(await alice.press(panel, 'Hints'), 'Advice');
    expect(textOf(await alice.press(panel, action('guess')))).toContain('That was a good decision.');
    expect(publicMessages(alice)).toHaveLength(before);
  });

  test('calls the same mistake a mistake, typed too, and starts over in place of the first try', async () => {
    const { alice, review } = await reviewed();
    await alice.open(review, retryOf(review, 3));
    expect(await alice.autocomplete('davinci guess', 'tile')).toContainEqual(
      expect.objectContaining({ name: expect.stringContaining('Owl') }),
    );
    const panel = await alice.command('davinci guess', { tile: 'Owl B', number: '1' });
    const [, better, made] = /Turn 3\*\* · (.*) → (.*)/.exec(textOf(review));
    expect(textOf(panel)).toContain(
      `**That was a mistake.** It left a chance to win of about ${made} instead of ${better}.\nBetter: Owl’s`,
    );
    await alice.open(panel, 'Try again');
    expect(practices().map(({ state }) => practice.playing(state).length)).toEqual([1, 0]);
    expect(practiceView()).toEqual(viewOf(gameBefore(LOST, 7), 0));
  });

  test('counts for nothing when it is won', async () => {
    const { alice, review } = await reviewed();
    const stats = textOf(await alice.command('stats'));
    let panel = await alice.open(review, retryOf(review, 3));
    const tiles = viewOf(gameOf(practices()[0].state.record), 1).rows[1];
    for (const [position, { face, open }] of tiles.entries()) {
      if (open) continue;
      await alice.press(panel, action('tile', 1, position));
      panel = await alice.press(panel, action('guess', 1, position, face));
    }
    expect(textOf(panel)).toContain('**Alice** wins.');
    expect(labelsOf(panel)).toEqual(['Try again']);
    await tallied(rig());
    expect(textOf(await alice.command('stats'))).toBe(stats);
  });

  test('puts a member in another player’s seat, among four', async () => {
    const { alice, review } = await reviewed(messyGame(2).at(-1), 4);
    await alice.open(await alice.select(review, 'Another player', 'Carol'), 'Try again: 1');
    expect(practices()[0].state.seats.map(({ id }) => id)).toEqual(['bot1', 'bot2', alice.id, 'bot3']);
  });

  test('does not open on a miss from an earlier turn of the real game', async () => {
    const { alice, review } = await reviewed(messyGame(4, 4, true).at(-1), 4);
    const panel = await alice.open(review, 'Try again: 1');
    expect(practiceView().history.findLast(({ seat, type }) => seat === 0 && type === 'guess').hit).toBe(false);
    expect(textOf(panel)).not.toContain('A miss.');
  });

  test('works for a game in pairs', async () => {
    const { alice, review } = await reviewed(messyPairs(2).at(-1), 4);
    const panel = await alice.open(review, 'Try again: 1');
    expect(practiceView()).toMatchObject({ pairs: true, toMove: 0 });
    await alice.press(await alice.press(panel, 'Hints'), 'Advice');
    expect(textOf(await alice.press(panel, action('guess')))).toContain('That was a good decision.');
  });

  test('goes with its player’s data', async () => {
    const { alice, review } = await reviewed();
    await alice.open(review, 'Try again: 1');
    const privacy = await alice.command('privacy');
    await alice.press(privacy, /^Delete/);
    await alice.press(privacy, (it) => it.custom_id.startsWith('privacy:delete'));
    await waitFor(() => practices().length === 0);
  });

  test('refuses a step that was no decision of that seat, and a game that is not over', async () => {
    const { alice, review, table } = await reviewed();
    const id = (seat, step) => buttonsOf(review)[0].custom_id.replace(/\d+:\d+$/, `${seat}:${step}`);
    for (const wrong of [id(1, 7), id(0, 0), id(0, 500), id(3, 7)]) await alice.forge(review, wrong);
    await rig().bot.app.tables.amend(table.address, (it) => ({
      ...it,
      state: withGame(it.state, gameBefore(LOST, 9)),
    }));
    expect(textOf(await alice.forge(review, id(0, 7)))).toMatch(/over|finished|ended/);
    expect(practices()).toEqual([]);
  });
});
