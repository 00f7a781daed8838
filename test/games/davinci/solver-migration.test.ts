import { expect, test } from 'vitest';
import { formatPosition, parsePosition, tileOdds } from '../../../src/games/davinci/engine/index.js';
import { solver, undone } from '../../../src/games/davinci/table/solver.js';

const player = { id: '1586076145307090944', name: 'Alice' };
const migrated = (old) =>
  solver.schema.parse(solver.migrations[1]({ player, step: 7, jokers: null, table: null, unread: null, ...old }));

test.each([
  ['B1 B4! W7 W10 +B6 / B?-3 W? BJ B? W?', null, true],
  ['B1!-2 B4-5-J W7 +W? / B?-3-5 W3-2 B? W? B? / W?', true, true],
  ['B1 B4 W7 W10 / B? W? B? W? B?', true, true],
  ['B1 B4 W7 W10 +B6 / B? W? B? W?', false, false],
])('a solver of format 1 keeps the table %j', (table, jokers, hasJokers) => {
  const state = migrated({ table, jokers });
  const { position, unread } = solver.view(state);
  expect([state.player, state.step, unread]).toEqual([player, 7, null]);
  expect([formatPosition(position), position.jokers]).toEqual([table, hasJokers]);
  expect(tileOdds(position)).toEqual(tileOdds(parsePosition(table, { jokers: hasJokers })));
});

test('and its choice of jokers, and a text that could not be read', () => {
  expect(solver.view(migrated({ unread: '', jokers: true }))).toEqual({
    jokers: true,
    unread: null,
    canUndo: false,
    isTapped: false,
  });
  const { position, unread } = solver.view(migrated({ table: 'B1 / W?', unread: 'B1 BJ / W?', jokers: false }));
  expect(formatPosition(position)).toBe('B1 / W?');
  expect(unread).toEqual({ text: 'B1 BJ / W?', place: { start: 3, end: 5 }, fault: { type: 'jokers-off' } });
});

test('such a text that can be read now becomes the table, and Undo brings back the one before', () => {
  const state = migrated({ table: 'B1 / W?', unread: '1B < 4B / W?' });
  expect([state, undone(state)].map((one) => formatPosition(solver.view(one).position))).toEqual([
    'B1 B4 / W?',
    'B1 / W?',
  ]);
});
