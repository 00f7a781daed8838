import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { secretKind } from '../../src/daily/marks.js';
import { renderScreen } from '../../src/discord/render.js';
import { GAMES } from '../../src/games/index.js';
import { dailyCode } from '../../src/games/mastermind/table/modes.js';
import { draftSchema } from '../../src/playground/discord/message-schema.js';
import { formatOf } from '../../src/store/kind.js';
import { tableViewOf } from '../../src/tables/table.js';
import { packageRoot } from '../../src/util/assets.js';
import { seededRandom } from '../../src/util/random.js';
import { KINDS, RULESETS } from '../../src/wiring/kinds.js';
import { TABLE } from '../support/game.js';
import { LOOKS } from '../support/screens.js';
import { opened, recordsOf, SAMPLES, STORE_TYPES } from './releases.js';

const TYPES = GAMES.flatMap((game) => game.tables);

test('src/wiring/kinds.ts lists every kind of record', async () => {
  const source = join(packageRoot, 'src');
  const files = readdirSync(source, { recursive: true }).filter((file) => file.endsWith('.ts'));
  const declared = files.flatMap((file) =>
    Array.from(
      readFileSync(join(source, file), 'utf8').matchAll(/export const (\w+): Kind</g),
      async ([, name]) => (await import(join(source, file)))[name].name,
    ),
  );
  expect(KINDS.map(({ name }) => name).sort()).toEqual([TABLE.name, ...(await Promise.all(declared))].sort());
});

test.each([...KINDS.filter(({ format }) => format), ...RULESETS])('$name migrates from each earlier format', (kind) => {
  for (let format = 1; format <= kind.format; format++) {
    expect(typeof kind.migrations?.[format]).toBe(format < kind.format ? 'function' : 'undefined');
  }
});

describe.each(SAMPLES)('%s', (sample) => {
  // A record may gain fields. What a migration keeps is checked by its own test, and by those that use the samples.
  test.each(STORE_TYPES)('opens whole on %s', async (type) => {
    const store = await opened(sample, type);
    for (const { key, name, id, format, value } of recordsOf(sample)) {
      const kind = KINDS.find((known) => known.name === name);
      expect(kind, `the kind of ${key}`).toBeDefined();
      const loaded = await store.load(kind, id);
      expect(loaded, key).toBeDefined();
      if (format === formatOf(kind, value).format) expect(loaded, key).toMatchObject({ value });
      else if (name === TABLE.name) {
        const { called, state, untallied, ...rest } = value;
        const isSameState = loaded.value.stateFormat === 1;
        expect(loaded.value, key).toMatchObject({
          ...rest,
          pingedFor: called,
          untallied: untallied.map(({ person }) => ({ person })),
          state: isSameState ? state : expect.anything(),
        });
      }
    }
  });

  test('has tables that can be drawn and left, and daily codes that stay the same', async () => {
    const store = await opened(sample);
    const key = (await store.load(secretKind, 'daily')).value;
    const all = await Promise.all((await store.ids(TABLE)).map(async (id) => (await store.load(TABLE, id)).value));
    for (const table of all) {
      const { ruleset, screens } = TYPES.find((type) => type.ruleset.name === table.game);
      for (const { id } of ruleset.people(table.state)) {
        const panel = renderScreen(screens.panel(tableViewOf(ruleset, table, id), LOOKS[1]));
        expect(draftSchema.safeParse(panel).success).toBe(true);
      }
      for (const { id } of ruleset.playing(table.state)) {
        expect(ruleset.playing(ruleset.leave(table.state, id, seededRandom(1))).map((one) => one.id)).not.toContain(id);
      }
    }
    const daily = all.find(({ state }) => state.daily);
    expect(dailyCode(key, daily.server, daily.state.daily.day)).toEqual(daily.state.rounds[0].secret);
  });
});
