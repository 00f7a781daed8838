import { describe, expect, test } from 'vitest';
import { planOf } from '../../src/app/answer-plan.js';
import { showNewBoard, showPage, showPanel, showPrivately, showTable } from '../../src/kit/answers.js';
import { line } from '../../src/kit/screen.js';

const [ann, bob] = ['ann', 'bob'].map((id) => ({ id, name: id }));

/** It is Ann's move. */
const ruleset = {
  step: ({ step }) => step,
  people: ({ people }) => people,
  playing: ({ people }) => people,
  ping: () => ({ key: 'turn', people: [ann] }),
  lobby: { isOpen: ({ isLobby }) => isLobby },
};
const at = { type: { screens: { panel: () => line('panel') } }, look: async () => ({}), loadView: async () => ({}) };

function tableWith({ isLive = true, step = '1', people = [ann, bob], isLobby = false, ...fields }) {
  const record = {
    id: 't1',
    game: 'nim',
    place: 'channel',
    channel: 'c',
    private: false,
    closed: null,
    board: { channel: 'c', message: 'board' },
    ping: { channel: 'c', message: 'ping', step: '1' },
    state: { step, people, isLobby },
    ...fields,
  };
  return { record, ruleset, isLive };
}

const press = (message, kind = {}) => ({
  member: 'ann',
  channel: 'c',
  pressed: { message, private: false, plain: false, ...kind },
  idParts: ['nim', 't1', '1', 'take'],
  hasShown: false,
});
const [board, oldBoard, ping, panel] = [
  press('board'),
  press('old'),
  press('ping', { plain: true }),
  press('panel', { private: true }),
];
const command = { ...board, pressed: undefined, idParts: [] };
const question = { ...panel, idParts: ['which', 'nim', 't1'] };
const bobOnPing = { ...ping, member: 'bob' };
const external = { place: 'external' };

const REDRAW = { type: 'redraw-board' };
const IN_PLACE = { type: 'private', placement: 'in-place', redrawsBoardFirst: false };
const NEW = { type: 'private', placement: 'new-message', redrawsBoardFirst: false };
const REDRAW_THEN_NEW = { ...NEW, redrawsBoardFirst: true };

const page = (placement?) => showPage(at, () => line('page'), placement);

const CASES = {
  'the table': [
    showTable(at),
    ['on its board', board, {}, REDRAW],
    ['on an old board', oldBoard, {}, REDRAW],
    ['on the panel', panel, {}, IN_PLACE],
    ['for a command', command, {}, NEW],
    ['for a command, with no ping standing', command, { ping: undefined }, NEW],
    ['on one’s own ping', ping, {}, REDRAW],
    ['on another’s ping', bobOnPing, {}, NEW],
    ['on another’s ping after their move', bobOnPing, { step: '2' }, REDRAW],
    ['on another’s ping at a retired table', bobOnPing, { isLive: false }, REDRAW],
  ],
  'the panel': [
    showPanel(at),
    ['from the board', board, {}, REDRAW_THEN_NEW],
    ['from the board, after another answer', { ...board, hasShown: true }, {}, NEW],
    ['from an old board', oldBoard, {}, NEW],
    ['from an old board without a channel route', oldBoard, external, REDRAW_THEN_NEW],
    ['from another table’s board without a channel route', { ...oldBoard, idParts: ['nim', 't0'] }, external, NEW],
    ['from one’s own ping', ping, {}, REDRAW_THEN_NEW],
    ['from another’s ping', bobOnPing, {}, NEW],
    ['from the panel', panel, {}, IN_PLACE],
    ['from the panel without a channel route', panel, external, IN_PLACE],
  ],
  'a panel as a new message': [
    showPanel(at, 'new-message'),
    ['from the panel', panel, {}, NEW],
    ['from a question', question, {}, IN_PLACE],
    ['from a question that is replaced already', { ...question, hasShown: true }, {}, NEW],
  ],
  'a page': [
    page(),
    ['from the board', board, {}, NEW],
    ['from the board without a channel route', board, external, REDRAW_THEN_NEW],
    ['from one’s own ping', ping, {}, REDRAW_THEN_NEW],
    ['from the panel', panel, {}, NEW],
  ],
  'a page in place': [
    page('in-place'),
    ['from a private message', panel, {}, IN_PLACE],
    ['never replaces a public message', board, {}, NEW],
  ],
  'a private screen about no table': [
    showPrivately(line('help')),
    ['from a private message', panel, undefined, IN_PLACE],
    ['from the board', board, undefined, NEW],
    ['for a command', command, undefined, NEW],
  ],
  'a new board': [
    showNewBoard(at),
    ['with a channel route', command, {}, { type: 'new-board', ifDeferred: 'post-to-channel' }],
    ['without a channel route', command, external, { type: 'new-board', ifDeferred: 'follow-up' }],
    ['of a private table', command, { private: true }, { type: 'private-table' }],
    ['in the games channel', command, { channel: 'games' }, { type: 'board-elsewhere' }],
    ['private, from another channel', command, { channel: 'games', private: true }, { type: 'private-table' }],
    ['in place of an earlier one', command, {}, { ifHidden: 'show-panel' }],
    ['the first of one person', command, { board: null, people: [ann] }, { ifHidden: 'play-in-private' }],
    ['the first of a lobby', command, { board: null, people: [ann], isLobby: true }, { ifHidden: 'refuse' }],
    ['the first of two people', command, { board: null }, { ifHidden: 'refuse' }],
  ],
};

describe.each(Object.entries(CASES))('%s', (_name, [answer, ...cases]) => {
  test.each(cases)('%s', (_case, source, table, plan) => {
    expect(planOf(answer, source, table && tableWith(table))).toMatchObject(plan);
  });
});

test('a table that is shown as the panel keeps its notice', async () => {
  const plan = planOf({ ...showTable(at), notice: 'Outdated' }, panel, tableWith({}));
  expect(plan.about.slot).toBe('panel');
  expect(await plan.draw()).toEqual({ ...line('panel'), notice: 'Outdated' });
});
