import { describe, expect, test } from 'vitest';
import { UTC_CALENDAR } from '../../src/daily/calendar.js';
import { scoresOn } from '../../src/daily/results.js';
import { serverStreak } from '../../src/daily/server-streak.js';
import { weekOf } from '../../src/daily/week.js';
import { daily } from '../../src/games/mastermind/actions/daily.js';
import { defaultsOf, preferencesKind } from '../../src/settings/settings.js';
import { rankingOf } from '../../src/standings/ladders.js';
import { pointsOf, standingKind } from '../../src/standings/standing.js';
import type { Store } from '../../src/store/store.js';
import { opened, STORE_TYPES } from './releases.js';

async function ranking(store: Store, server: string, ladder: string) {
  return (await rankingOf(store, server, ladder, '0')).top
    .map(({ place, standing }) => `${place} ${standing.name} ${pointsOf(standing.ratings[ladder])}`)
    .join(', ');
}

describe.each(STORE_TYPES)('on %s, the store keeps what 1.0.0 stored', (type) => {
  test('in one server', async () => {
    const store = await opened('1.0.0/every-kind.jsonl', type);
    const [club, alice, carol] = ['1209167511556194304', '1585908632778702849', '1585908632778702851'];
    const won = { won: 1, drawn: 0, lost: 0, assisted: 0 };
    expect((await store.load(standingKind, `${club}:${alice}`)).value).toEqual({
      name: 'Alice',
      results: { davinci: { people: won }, mastermind: { expert: won } },
      streaks: { davinci: { current: 1, best: 1 }, mastermind: { current: 1, best: 1 } },
      ratings: { davinci: { mu: 27.635389493140497, sigma: 8.06590141354368, games: 1 } },
      counts: { 'guesses-5x9': { 3: 1 } },
      dailies: {},
    });
    expect((await store.load(standingKind, `${club}:${carol}`)).value).toMatchObject({
      counts: { 'guesses-5x9': { 4: 1 } },
      dailies: { daily: { day: '2026-12-25', score: 4, played: 1, streak: { current: 1, best: 1 } } },
    });
    expect(await ranking(store, club, 'davinci')).toBe('1 Alice 1138, 2 Bob 927');
    expect(await scoresOn(store, club, daily, '2026-12-25')).toEqual([{ member: carol, score: 4 }]);
    expect((await weekOf(store, club, [daily], '2026-12-21')).top).toEqual([
      { place: 1, person: { id: carol, name: 'Carol' }, points: 9, days: 1 },
    ]);
    expect(await serverStreak(store, club, [daily], UTC_CALENDAR, '2026-12-26')).toBe(1);
    expect(await defaultsOf(store, club)).toMatchObject({ hints: 'odds', clock: 600 });
    expect((await store.load(preferencesKind, '1585908632778702852')).value).toMatchObject({
      style: 'text',
      pings: true,
      invitable: true,
    });
  });

  test('in many servers', async () => {
    const store = await opened('1.0.0/store.jsonl', type);
    expect(await ranking(store, '1209167511640080384', 'duel')).toBe('1 Ann 1032, 1 Ben 1032');
    expect(await ranking(store, '1209167511690412032', 'davinci')).toBe('1 Ann 1138, 2 Ben 927');
    const [server, member] = ['1209167511648468992', '1586059902055350272'];
    expect(await scoresOn(store, server, daily, '2026-12-25')).toEqual([{ member, score: 2 }]);
    expect((await store.load(standingKind, `${server}:${member}`)).value).toMatchObject({
      counts: { 'guesses-5x9': { 2: 1 } },
      dailies: { daily: { day: '2026-12-25', score: 2, played: 1, streak: { current: 1, best: 1 } } },
    });
    expect((await store.load(preferencesKind, '1586059915238047745')).value).toMatchObject({
      style: 'text',
      pings: false,
      invitable: false,
    });
  });
});
