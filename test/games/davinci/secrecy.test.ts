import { expect, test } from 'vitest';
import { play } from '../../../src/games/davinci/engine/game.js';
import { viewOf } from '../../../src/games/davinci/engine/view.js';
import { jobs } from '../../../src/games/davinci/jobs.js';
import { davinci } from '../../../src/games/davinci/table/ruleset.js';
import { seededRandom } from '../../../src/util/random.js';
import { buttonsOf, selectsOf } from '../../support/member.js';
import { boardAt, useRig } from '../../support/play.js';
import { daVinciStateOf, twinOf } from '../../support/screens.js';
import { messyGame } from './engine/helpers.js';

const rig = useRig();
const PAGES = /:(panel|tiles|hint|why|codes|exposure|advice|tile|odds|moves|menu)(:\d+){0,2}$/;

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
