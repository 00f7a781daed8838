import { beforeAll, expect, test } from 'vitest';
import { checkNames } from '../../src/app/game-names.js';
import { GAMES } from '../../src/games/index.js';
import { marker } from '../../src/store/kind.js';
import { put } from '../../src/store/store.js';
import { Game, tallied } from '../support/game.js';
import { textOf, waitFor } from '../support/member.js';
import { rulesetOf } from '../support/moves.js';
import { useStage } from '../support/stage.js';

const HEARD = marker('heard', { id: 'parent:table:credits', owner: 'bot' });
const stage = useStage();

beforeAll(() =>
  stage.app.scheduler.subscribe(async ({ id, parent, untallied }) =>
    // The revision 0 refuses a second write.
    parent ? [put(HEARD, `${parent}:${id}:${untallied.length}`, true, 0)] : [],
  ),
);

/** A copy of a game in mid-play, which the program opens. */
async function openedFor(parent: string) {
  const model = await Game.davinci(stage);
  const { server, channel, place, state, ...table } = await model.table();
  const opening = { id: parent, server, channel, place, state, parent, private: false, requestedAt: performance.now() };
  const pings = model.pings().length;
  const open = () => stage.app.tables.open(rulesetOf(table), opening);
  expect([await open(), await open()]).toEqual([true, false]);
  const game = new Game(stage, model.players, parent);
  await game.settled();
  expect(game.pings()).toHaveLength(pings + 1);
  return game;
}

const heardOf = (parent: string) => waitFor(async () => (await stage.store.ids(HEARD, parent))[0]);

test('a table that the program opens gets a board and a ping, and its result reaches every subscriber', async () => {
  const game = await openedFor('cup');
  await game.playOut();
  expect(await heardOf('cup')).toBe('cup:cup:1');
  expect(await tallied(stage.store, game.players[0])).toMatchObject({ results: 1 });
});

test('a name that would stand for two things stops the start', () => {
  const [first, second] = GAMES;
  const [type] = second.tables;
  const withChange = (change) => () => checkNames([first, { ...second, ...change }]);
  expect(withChange({ ladders: first.ladders })).toThrow(/used for more than one ladder/);
  expect(withChange({ tables: [{ ...type, actions: { leave: {} } }] })).toThrow(/"leave" is used for more than one/);
  expect(withChange({ tables: [{ ...type, ruleset: { name: 'other' } }] })).toThrow(/must begin with its game's/);
  expect(withChange({ name: 'help', tables: [{ ...type, ruleset: { name: 'help' } }] })).toThrow(/"help" is used/);
});

test('a press that this version does not know redraws its message', async () => {
  const game = await Game.solo(stage);
  const [table, [ann]] = [await game.table(), game.players];
  expect((await game.press(table, 0, 'tiles')).id).toBe(table.board.message);
  await ann.waitFor('no longer in use');
  for (const [command, id] of [
    ['help', 'start:solo'],
    ['settings', 'settings:volume:11'],
    ['privacy', 'privacy:export'],
  ]) {
    const page = await ann.command(command);
    const redrawn = await ann.forge(page, id);
    expect([redrawn.id, textOf(redrawn)], id).toEqual([page.id, expect.stringContaining(textOf(page))]);
    expect(textOf(redrawn)).toContain('no longer in use');
  }
});
