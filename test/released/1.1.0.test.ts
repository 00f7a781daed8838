import { describe, expect, test } from 'vitest';
import { calendarOf } from '../../src/daily/calendar.js';
import { dailyPostKind } from '../../src/daily/post.js';
import { scoresOn } from '../../src/daily/results.js';
import { serverStreak } from '../../src/daily/server-streak.js';
import { daily } from '../../src/games/mastermind/actions/daily.js';
import { defaultsOf } from '../../src/settings/settings.js';
import { rankingOf } from '../../src/standings/ladders.js';
import { pointsOf, standingKind } from '../../src/standings/standing.js';
import { KINDS } from '../../src/wiring/kinds.js';
import { textOf, waitFor } from '../support/member.js';
import { action, tallied } from '../support/play.js';
import { recordsOf, STORE_TYPES } from './releases.js';
import { startUpgradedBot } from './upgraded-bot.js';

const SAMPLE = '1.1.0/store.jsonl';
const CLUB = '1209167511556194304';
const [JOSE, MINJUN, ZOE] = ['1588051688210563072', '1588051688210563073', '1588051688210563074'];
/** Their deletion was cut off before it reached their server. */
const GONE = '1588074250219028481';
/** Her last game had yet to be tallied. */
const UMA = '1209167511686217728:1588074250533601280';

const distinct = (items: string[]) => [...new Set(items)].sort().join(' ');

test('the sample of 1.1.0 has every kind of record, and every type, mode and place of table', () => {
  const records = recordsOf(SAMPLE);
  const tables = records.filter(({ name }) => name === 'table').map(({ value }) => value);
  expect(distinct(records.map(({ name }) => name))).toBe(
    'calendar daily-mark daily-post defaults departure live member-table preferences presence purge-due rank retired ' +
      'secret server server-streak standing table tombstone',
  );
  expect(distinct(tables.map(({ game, state }) => state.mode ?? game))).toBe(
    'bot-guesses daily davinci davinci-puzzle davinci-solver duel i-guess mastermind-puzzle mastermind-race ' +
      'mastermind-solver match open-duel',
  );
  expect(distinct(tables.map(({ place }) => place))).toBe('channel dm external thread');
});

describe.each(STORE_TYPES)('on %s, the bot keeps what 1.1.0 stored', (type) => {
  test('of standings, rankings, streaks and settings, and finishes the work that was cut off', async () => {
    const { rig, store } = await startUpgradedBot(SAMPLE, type);
    const standing = (await store.load(standingKind, `${CLUB}:${JOSE}`)).value;
    expect(standing).toMatchObject({
      name: 'José',
      results: {
        race: { people: { won: 0, drawn: 0, lost: 1 } },
        mastermind: { expert: { won: 1, drawn: 0, lost: 0 } },
        duel: { people: { won: 0, drawn: 1, lost: 0 } },
        davinci: { people: { won: 1, drawn: 0, lost: 0 } },
      },
      streaks: { mastermind: { current: 1, best: 1 }, davinci: { current: 1, best: 1 }, race: { current: 0, best: 0 } },
      counts: { 'guesses-4x6': { 2: 2, 4: 1 }, 'guesses-5x9': { 2: 1, 3: 1, 4: 1, 5: 1 } },
      puzzles: { mastermind: { easy: { solved: 1, assisted: 0 } } },
      dailies: { daily: { day: '2026-12-31', score: 5, played: 4, streak: { current: 4, best: 4 } } },
    });

    const ranking = async (ladder: string) =>
      (await rankingOf(store, CLUB, ladder, JOSE)).top
        .map(({ place, standing }) => `${place} ${standing.name} ${pointsOf(standing.ratings[ladder])}`)
        .join(', ');
    expect(await ranking('race')).toBe('1 민준 1130, 2 Zoë 🎲 1062, 3 José 890');
    expect(await ranking('duel')).toBe('1 José 1032, 1 민준 1032');
    expect(await ranking('davinci')).toBe('1 José 1138, 2 민준 927');
    expect(await scoresOn(store, CLUB, daily, '2026-12-29')).toMatchObject([
      { member: JOSE, score: 4 },
      { member: MINJUN, score: null },
    ]);
    expect(await scoresOn(store, CLUB, daily, '2026-12-31')).toMatchObject([
      { member: MINJUN, score: 4 },
      { member: JOSE, score: 5 },
    ]);
    const calendar = await calendarOf(store, CLUB);
    expect(calendar.zone).toBe('Asia/Seoul');
    expect(await serverStreak(store, CLUB, [daily], calendar, '2026-12-31')).toBe(4);

    expect(await defaultsOf(store, CLUB)).toMatchObject({ clock: 600, hints: 'marks', language: 'de' });
    expect((await store.load(dailyPostKind, CLUB)).value).toMatchObject({
      channel: '1588051688206368768',
      latest: { day: '2026-12-31', message: '1588074236176498688' },
    });
    expect(await rig.bot.app.members.load(ZOE)).toMatchObject({
      style: 'text',
      pings: false,
      invitable: false,
      confirms: true,
      language: 'ko',
      options: { notation: 'a-b' },
    });

    await tallied(rig);
    expect((await store.load(standingKind, UMA)).value.counts).toEqual({ 'guesses-5x9': { 2: 1 } });
    const everything = () =>
      Promise.all(KINDS.map(async (kind) => Promise.all((await store.ids(kind)).map((id) => loaded(kind, id)))));
    const loaded = async (kind, id) => [`${kind.name}:${id}`, await store.load(kind, id)];
    await waitFor(async () => !new RegExp(`${GONE}|"Gone"|purge-due`).test(JSON.stringify(await everything())));
  });

  test('of solvers, with the texts that could not be read', async () => {
    const { tables, driverOf } = await startUpgradedBot(SAMPLE, type);
    const shown = [];
    for (const table of tables.filter(({ game }) => game.endsWith('solver'))) {
      const player = driverOf(table.state.player, table);
      const panel = await player.command('hint');
      const form = await player.press(panel, action('ask-edit'));
      const corrected = table.game === 'davinci-solver' ? 'B1 B4 / B? W5' : '1122 1 0; 1344 0 1; 3526 1 2';
      const edited = await player.submitModal(form, table.state.analysis?.board.digits ? '1234 1A2B' : corrected);
      shown.push([textOf(panel), form.inputs[0].component.value, textOf(edited)]);
    }
    const text = (part: string) => expect.stringContaining(part);
    expect(shown).toEqual([
      [text('44 codes'), '1122 1b0w\n1344 0b1w', text('7 codes')],
      [text('⟦134⟧'), '1122 1 0; 134 0 1', text('7 codes')],
      [text('⟦oops⟧'), '1234 1A2B\n5678 0A1B\noops', text('216 codes')],
      [text('312 ways'), 'B1 B4 W7 W10 +B6\nB? W? B? W?', text('4 ways')],
      [text('⟦B5⟧'), 'B1 B4 / W9 B5', text('ways')],
    ]);
  });
});
