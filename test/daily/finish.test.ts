import { expect, test } from 'vitest';
import { DAY, dayAfter } from '../../src/util/time.js';
import { finishDaily, toNoonOn } from '../support/daily.js';
import { selectsOf, textOf } from '../support/member.js';
import { breakIn, tallied, useRig } from '../support/play.js';

const rig = useRig();

test('the finish shows the place so far and when the next daily comes', async () => {
  const today = toNoonOn(3);
  const [alice, bob, carol] = rig().company();
  expect(textOf(await finishDaily(rig(), alice, 3))).toContain('Place so far: **1** of 1');
  expect(textOf(await finishDaily(rig(), bob, 1))).toContain('Place so far: **1** of 2');
  const finish = textOf(await finishDaily(rig(), carol, 2));
  expect(finish).toContain('Place so far: **2** of 3');
  expect(finish).toContain(`The next one comes <t:${(Date.parse(today) + DAY) / 1000}:R>`);
});

test('the last 13 days can be played late, for no rank, streak or record', async () => {
  const today = toNoonOn(3);
  const [alice] = rig().friends();
  const finish = await finishDaily(rig(), alice, 2);
  const stats = textOf(await alice.command('stats'));
  const page = await alice.press(finish, 'Earlier days');
  const days = selectsOf(page)[0].options.map(({ value }) => value);
  expect([days.length, days[0], days[12]]).toEqual([13, dayAfter(today, -1), dayAfter(today, -13)]);

  const board = await alice.select(page, 'Choose a day', ({ value }) => value === days[0]);
  expect(textOf(board)).toContain('This attempt is late');
  expect(textOf(await breakIn(rig(), alice, board, 1))).not.toContain('Place so far');
  await tallied(rig());
  expect(textOf(await alice.command('stats'))).toBe(stats);
  expect(textOf(await alice.forge(page, `daily:ranking:${days[0]}`))).toContain('Nobody has finished');
  const again = await alice.forge(page, 'daily:earlier');
  expect(
    selectsOf(again)[0]
      .options.map(({ description }) => description)
      .slice(0, 2),
  ).toEqual(['Played', undefined]);

  for (const day of [today, dayAfter(today), dayAfter(today, -14), 'never'])
    expect(textOf(await alice.forge(again, `daily:late:${day}`))).toContain('Only the last 13 days');
});
