import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { viewOf } from '../../src/games/davinci/engine/view.js';
import { withGame } from '../../src/games/davinci/table/schema.js';
import { messyGame } from '../games/davinci/engine/helpers.js';
import { messyPairs } from '../games/davinci/engine/pairs-helpers.js';
import { driversOf } from '../support/member.js';
import { usePhone } from '../support/phone.js';
import { seatAll } from '../support/play.js';

const { rig, page } = await usePhone();
vi.spyOn(rig.bot.app.throttle, 'count').mockImplementation(() => {});

async function shown(name: string, text: string | RegExp) {
  const message = await page.until(text);
  await page.screenshot(`review-${name}`, message);
  expect((await message.boundingBox()).height).toBeLessThan(640);
}

test('a lost game of Da Vinci Code is reviewed, replayed and tried again on a phone', async () => {
  await page.command('/davinci solo');
  await page.until('Only you can see this');
  const { tables } = rig.bot.app;
  const game = messyGame(6, 2, false).at(-1);
  await tables.amend(tables.repository.allLive()[0], (table) => ({ ...table, state: withGame(table.state, game) }));
  await page.until('Rematch');
  await page.press('Review');
  await shown('mistakes', 'The costliest decisions');
  await page.press('Try again: 1');
  await shown('practice', 'dealt again');
  await page.press('Hints');
  await page.press('Advice');
  await page.press(/^(Guess|Stop|Reveal)/);
  await shown('verdict', 'That was a good decision');
  await page.press('Replay');
  await shown('replay', 'Go to a turn');
});

async function tableOfFour(options: object) {
  const table = await seatAll(rig, driversOf(rig.discord), options);
  // The host's next tap on that message must not make a double tap with Start.
  await sleep(500);
  const setGame = async (game) => {
    await rig.bot.app.tables.amend(table.address, (it) => ({ ...it, state: withGame(it.state, game) }));
    await table.board();
    await page.settled();
  };
  return { setGame, seats: table.record().state.seats };
}

async function replayed(name: string, turn: number) {
  await page.press('Review');
  await page.press('Replay');
  await page.select('Go to a turn', `Turn ${turn}`);
  await shown(name, 'Go to a turn');
}

test('the board of a long game in pairs fits a phone, and so does its replay', async () => {
  const { setGame, seats } = await tableOfFour({ pairs: true });
  const states = messyPairs(2);
  const isAliceTo = (phase, view) => view.phase === phase && seats[view.toMove].name === 'Alice';
  for (const [phase, task] of Object.entries({ toss: 'Toss a tile to', stake: 'Stake a tile:' })) {
    await setGame(states.find((game) => isAliceTo(phase, viewOf(game, null))));
    await page.press('My tiles');
    await shown(`pairs-${phase}`, task);
  }
  await setGame(states.filter((game) => viewOf(game, null).phase === 'guess').at(-3));
  await shown('pairs-board', 'Side 2');
  await setGame(states.at(-1));
  await shown('pairs-ended', 'Side 2');
  await replayed('pairs-replay', 7);
});

test('the board of a long game of four fits a phone, and so does its replay', async () => {
  const { setGame } = await tableOfFour({});
  const states = messyGame(4, 4, true);
  await setGame(states.findLast((game) => viewOf(game, null).phase === 'draw'));
  await shown('four-draw', 'My tiles');
  await setGame(states.at(-8));
  await shown('four-board', 'My tiles');
  await setGame(states.at(-1));
  await shown('four-ended', 'Rematch');
  await replayed('four-replay', 9);
});
