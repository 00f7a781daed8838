import { describe, expect, test } from 'vitest';
import { leave, play } from '../../../src/games/davinci/engine/game.js';
import { viewOf } from '../../../src/games/davinci/engine/view.js';
import { jobs } from '../../../src/games/davinci/jobs.js';
import { davinci } from '../../../src/games/davinci/table/ruleset.js';
import { chooseToss } from '../../../src/games/davinci/table/tosses.js';
import { seededRandom } from '../../../src/util/random.js';
import { buttonsOf, selectsOf } from '../../support/member.js';
import { boardAt, useRig } from '../../support/play.js';
import { daVinciStateOf, everythingShown, LOOKS, peopleNamed, twinOf } from '../../support/screens.js';
import { after, guess, messyGame } from './engine/helpers.js';
import { dealtPairs, stake, toss } from './engine/pairs-helpers.js';

const rig = useRig();
const PAGES = /:(panel|tiles|hint|codes|exposure|advice|tile|odds|moves|menu)(:\d+){0,2}$/;

/** Sets a game down in a new server or chat, and follows every control that only shows something. */
async function crawl(place, game, people, viewer) {
  const { discord } = rig();
  const driver = viewer.in(
    place === 'external' ? discord.addChat('Twin', [viewer.member]) : discord.addServer('Twin').channel,
  );
  const where = { server: driver.server, channel: driver.channel.id, place };
  await rig().bot.app.tables.open(davinci, {
    ...where,
    id: 'twin',
    private: false,
    state: daVinciStateOf(game, people),
    member: '',
  });
  // In a chat, this command's token also posts the board.
  const text = await driver.command('board', { text: true });
  const board = await boardAt(rig(), driver, { ...where, id: 'twin' });
  const found = new Map([
    ['board', board],
    ['text', text],
  ]);
  const page = await driver.command('help');
  for (const message of found.values()) {
    const picks = selectsOf(message).flatMap((menu) => menu.options.map(({ value }) => `${menu.custom_id}:${value}`));
    for (const id of [...buttonsOf(message).map(({ custom_id }) => custom_id), ...picks]) {
      if (PAGES.test(id) && !found.has(id)) found.set(id, await driver.forge(page, id));
    }
  }
  const shown = [...found].map(([id, { content, components, ephemeral }]) => ({
    id,
    content,
    components,
    ephemeral,
  }));
  return { shown, choices: await driver.autocomplete('davinci guess', 'tile') };
}

test.each([
  [1, 'channel'],
  [2, 'channel'],
  [3, 'external'],
])('through Discord, twin games give a player and an onlooker the same messages (seed %i, %s)', async (seed, place) => {
  const [onlooker, ...people] = rig().company('Eve', 'Alice', 'Bob', 'Carol', 'Dave');
  const game = messyGame(seed).find((one) => viewOf(one, null).turn > 1 && viewOf(one, null).phase === 'guess');
  const seat = viewOf(game, null).toMove;
  const twin = twinOf(game, seat, seededRandom(seed));
  const own = await crawl(place, game, people, people[seat]);
  expect(own.shown.length).toBeGreaterThan(10);
  expect(own.shown.filter(({ ephemeral }) => !ephemeral).map(({ id }) => id)).toEqual(['board']);
  expect(await crawl(place, twin, people, people[seat])).toEqual(own);
  expect(await crawl(place, twin, people, onlooker)).toEqual(await crawl(place, game, people, onlooker));
});

test.each([1, 2, 3])('a worker has the whole game, and a bot moves by its own view alone (seed %i)', (seed) => {
  const game = messyGame(seed).find((one) => viewOf(one, null).turn > 1 && viewOf(one, null).phase === 'guess');
  const { toMove, rows } = viewOf(game, null);
  const levels = rows.map((_, seat) => (seat === toMove ? 'expert' : null));
  const moves = jobs.botMoves.run(game, levels, seed);
  expect(jobs.botMoves.run(twinOf(game, toMove, seededRandom(seed)), levels, seed)[0]).toEqual(moves[0]);
  const after = viewOf(moves.reduce(play, game), null);
  expect(after.phase === 'over' || after.toMove !== toMove).toBe(true);
});

describe('in pairs', () => {
  const ROWS = ['B0 W1 B4 W5 B8 W9', 'W0 B2 W4 B6 B7 W8', 'B1 W2 B5 W6 B9 W10', 'B3 W3 W7 B10 B11 W11'];
  /** Seat 2 tosses its D to seat 0, who misses. Seat 1 is then guessing. */
  const played = (rows) => after(dealtPairs(rows), toss(3), stake(0), guess(1, 0, 1), toss(0), stake(5));
  const game = played(ROWS);
  /** The tossed tile is another, and so is one that only `seat` sees. */
  const twinBy = (seat, tile) =>
    played(ROWS.with(2, ROWS[2].replace('W6', tile)).with(seat, ROWS[seat].replace(tile, 'W6')));

  test.each([
    ['the opponent to move', 2, twinBy(3, 'W7'), 'channel'],
    ['the other opponent', 4, twinBy(0, 'W5'), 'external'],
    ['an onlooker', 0, twinBy(3, 'W7'), 'channel'],
  ])('a tossed number changes no message to %s', async (_, viewer, twin, place) => {
    const all = rig().company('Eve', 'Alice', 'Bob', 'Carol', 'Dave');
    const own = await crawl(place, game, all.slice(1), all[viewer]);
    const pages = own.shown.map(({ id }) => id.split(':')[3]);
    expect(pages).toEqual(expect.arrayContaining(viewer ? ['moves', 'hint', 'odds', 'codes', 'exposure'] : ['moves']));
    expect(await crawl(place, twin, all.slice(1), all[viewer])).toEqual(own);
  });

  const people = peopleNamed(['Alice', 'Bob', 'Carol', 'Dave']);
  const shownTo = (state, seat) => LOOKS.map((look) => everythingShown(state, people[seat]?.id ?? null, look));

  test('it reaches the partner, and no opposing bot', () => {
    const twin = twinBy(3, 'W7');
    expect(shownTo(daVinciStateOf(twin, people), 0)).not.toEqual(shownTo(daVinciStateOf(game, people), 0));
    for (const level of ['easy', 'normal', 'expert']) {
      const firstMove = (one) => jobs.botMoves.run(one, [null, level, null, null], 1)[0];
      expect(firstMove(twin)).toEqual(firstMove(game));
    }
  });

  test('a toss that is chosen ahead shows to its owner alone', () => {
    const state = daVinciStateOf(game, people);
    const chosen = chooseToss(state, 2, 1);
    for (const seat of [0, 1, 3, null]) expect(shownTo(chosen, seat)).toEqual(shownTo(state, seat));
    expect(shownTo(chosen, 2)).not.toEqual(shownTo(state, 2));
  });

  test('a player who has left is not shown what is tossed to their seat', () => {
    const [one, other] = [game, twinBy(3, 'W7')].map((it) => daVinciStateOf(leave(it, 0, Math.random), people));
    expect(shownTo(one, 0)).toEqual(shownTo(other, 0));
  });
});
