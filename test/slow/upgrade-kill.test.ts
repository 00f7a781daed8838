import Libsql from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { rankKind } from '../../src/standings/ladders.js';
import { standingKind } from '../../src/standings/standing.js';
import { range } from '../../src/util/lists.js';
import { recordsOf } from '../released/releases.js';
import { TABLE } from '../support/game.js';
import { waitFor } from '../support/member.js';
import { compile } from '../support/process.js';
import { openVenue } from '../support/venue.js';

const CLUB = '1209167511556194304';
const person = { id: '1588051688210563072', name: 'José' };

test('a kill while a standing and a daily result of 1.1.0 are rewritten loses neither, and counts the result once', async () => {
  const build = await compile();
  onTestFinished(build.remove);
  const { store, file, start } = await openVenue(build);
  const records = recordsOf('1.1.0/store.jsonl');
  const standing = records.find(({ key }) => key === `standing:${CLUB}:${person.id}`);
  const { value } = records.find((record) => record.value.server === CLUB && record.value.state?.mode === 'daily');
  const untallied = [
    { type: 'round', person, board: '5x9', guesses: 3 },
    { type: 'daily', person, day: '2027-01-01', guesses: 3 },
  ];
  const id = `${CLUB}:${value.id}`;
  const old = (stored) => JSON.stringify({ revision: 1, format: 1, value: stored });
  await store.commit([
    { key: standing.key, text: standing.text },
    { key: `table:${id}`, text: old({ ...value, untallied }) },
    { key: `live:${id}`, text: old(true) },
  ]);
  const stored = async () => (await store.load(standingKind, standing.id)).value;

  // The rank is the last write of the commit that rewrites the standing.
  const database = new Libsql(file, { timeout: 10_000 });
  database.exec(`CREATE TRIGGER no_rank BEFORE INSERT ON keyv WHEN NEW.key LIKE 'rank:%'
    BEGIN SELECT RAISE(ABORT, 'not yet'); END`);
  const first = await start();
  await first.says(/not yet/);
  await first.end();
  database.exec('DROP TRIGGER no_rank');
  database.close();
  expect((await stored()).dailies.daily).toMatchObject({ day: '2026-12-31', played: 4 });

  for (const _ of range(2)) {
    const bot = await start();
    await waitFor(async () => (await store.load(TABLE, id)).value.untallied.length === 0);
    await bot.end();
    expect(await stored()).toMatchObject({
      ratings: standing.value.ratings,
      counts: { 'guesses-4x6': { 2: 2, 4: 1 }, 'guesses-5x9': { 2: 1, 3: 2, 4: 1, 5: 1 } },
      dailies: { daily: { day: '2027-01-01', score: 3, played: 5, streak: { current: 5, best: 5 } } },
    });
    expect(await store.ids(rankKind, `${CLUB}:daily-`)).toEqual([
      `${CLUB}:daily-2027-01-01:030${value.movedAt}:${person.id}`,
    ]);
  }
});
