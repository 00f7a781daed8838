import { expect, test } from 'vitest';
import { streakKind } from '../../src/daily/streak.js';
import { carryStreaksOver } from '../../src/daily/streak-migration.js';
import { DAY } from '../../src/util/time.js';
import { finishDaily, pass } from '../support/daily.js';
import { textOf } from '../support/member.js';
import { opened, recordsOf, SAMPLES } from './releases.js';
import { startUpgradedBot } from './upgraded-bot.js';

test.each(SAMPLES)('each streak of %s becomes its member’s own', async (sample) => {
  const store = await opened(sample);
  await carryStreaksOver(store);
  const played = recordsOf(sample).filter(({ name, value }) => name === 'standing' && value.daily);
  const carried = await Promise.all(played.map(({ id }) => store.load(streakKind, id.split(':')[1])));
  expect(carried.map(({ value }) => ({ current: value.days, best: value.best }))).toEqual(
    played.map(({ value }) => value.daily.streak),
  );
  expect(await store.ids(streakKind)).toHaveLength(played.length);
});

test('a streak of 1.1.0 goes on in another place, in the zone of its server', async () => {
  const { rig, tables, driverOf } = await startUpgradedBot('1.1.0/store.jsonl', 'SQLite');
  const inClub = tables.find(({ server, place }) => server === '1209167511556194304' && place === 'channel');
  const jose = driverOf({ id: '1588051688210563072', name: 'José' }, inClub);
  expect(textOf(await jose.command('stats'))).toContain('Streak: 4 (best 4)');
  expect(textOf(await jose.command('settings'))).toContain('Seoul**');
  await pass(rig, jose, DAY);
  expect(textOf(await finishDaily(rig, jose.inDm(), 2))).toContain('Streak: **5 days**');
});
