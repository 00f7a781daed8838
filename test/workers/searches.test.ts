import { expect, test } from 'vitest';
import { jobs } from '../../src/games/mastermind/jobs.js';
import { common } from '../../src/kit/translator.js';
import { range } from '../../src/util/lists.js';
import { Game } from '../support/game.js';
import { textOf } from '../support/member.js';
import { READER } from '../support/screens.js';
import { useStage } from '../support/stage.js';

const stage = useStage({ ownWorkers: true });

const LARGEST = { pegs: 6, colors: 10, repeats: true };
const ROWS = [{ guess: [0, 0, 1, 1, 2, 3], black: 0, white: 2 }];

test('other tables are answered while searches on the largest board run, and a full queue is refused', async () => {
  const [solo, large] = [await Game.solo(stage), await Game.solo(stage, { pegs: 6, colors: 10 })];
  const bots = await Game.open(stage, 'davinci solo', { level: 'easy' });
  let finished = 0;
  // The stop at the end of the file cuts off the searches that are left.
  let members = 0;
  const runJob = () => stage.app.runJobFor({ member: String(members++), isMove: false });
  const search = () => runJob()(jobs.suggestion, LARGEST, ROWS).then(() => finished++);
  const searches = range(20).map(search);
  void Promise.allSettled(searches);

  await solo.move();
  await bots.playTurn();
  expect(finished).toBeLessThan(20);

  // Each search that ends gives its place to another, so the queue stays full.
  const crowd = (running: Promise<unknown>): void => void running.then(() => crowd(search())).catch(() => {});
  for (const running of [...searches, ...range(50).map(search)]) crowd(running);
  expect(textOf(await large.press(await large.table(), 0, 'more:3'))).toBe(common(READER, 'refusals.busy'));
});
