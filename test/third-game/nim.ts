import { fileURLToPath } from 'node:url';
import { z } from 'zod';
import type { Command } from '../../commands/command.js';
import { actionsOn } from '../../src/kit/actions.js';
import { type Answers, showNewBoard, showPage, showTable } from '../../src/kit/answers.js';
import { oneOf } from '../../src/kit/arguments.js';
import type { ActionContext } from '../../src/kit/contexts.js';
import type { GameModule, TableType } from '../../src/kit/game.js';
import { type Look, picture } from '../../src/kit/look.js';
import { personSchema } from '../../src/kit/person.js';
import { refusalsOf } from '../../src/kit/refusal.js';
import type { TableView } from '../../src/kit/ruleset.js';
import { button, buttonRows, line, pressId, type Screen } from '../../src/kit/screen.js';
import { startButton } from '../../src/kit/table-screens.js';
import { loadMessages } from '../../src/kit/translator.js';
import { daily, dailyTable } from './daily.js';
import { jobs } from './jobs.js';
import type en from './messages/en.json';
import { pairsTable, startPairs } from './pairs.js';

// A whole game outside src/, built from kit/ alone. It shows that a game needs no change to the program.

const t = loadMessages<typeof en>('nim', new URL('messages/', import.meta.url));
const refuse = refusalsOf(t);

const schema = z.object({ player: personSchema, left: z.int(), toMove: z.enum(['player', 'bot']) });
type Heap = z.infer<typeof schema>;

const taken = (heap: Heap, count: number): Heap => ({
  ...heap,
  left: heap.left - count,
  toMove: heap.toMove === 'bot' ? 'player' : 'bot',
});
const hasWon = ({ left, toMove }: Heap) => left === 0 && toMove === 'bot';
const resign = (heap: Heap): Heap => ({ ...heap, left: 0, toMove: 'player' });

function board(tableView: TableView<Heap>, look: Look): Screen {
  const { left } = tableView.view;
  if (left === 0) return line(t(look, hasWon(tableView.view) ? 'won' : 'lost'));
  const takes = [1, 2].map((number) => button(pressId(tableView, 'take', number), t(look, 'take', { number })));
  return line(picture(look, 'match', '|').repeat(left), buttonRows(...takes));
}

const action = actionsOn<Heap, Heap>();

const heapTable: TableType<Heap, Heap> = {
  ruleset: {
    name: 'nim',
    format: 2,
    schema,
    migrations: { 1: ({ matches, ...rest }) => ({ ...rest, left: matches }) },
    view: (heap) => heap,
    people: ({ player }) => [player],
    playing: ({ player, left }) => (left > 0 ? [player] : []),
    step: ({ left }) => String(left),
    abandon: resign,
    leave: resign,
    bots: {
      areToMove: ({ left, toMove }) => left > 0 && toMove === 'bot',
      play: async (heap, _random, runJob) => taken(heap, await runJob(jobs.bestTake, heap.left)),
    },
    credits(before, after) {
      const sides = [
        { people: [after.player], place: hasWon(after) ? 1 : 2 },
        { people: [], place: hasWon(after) ? 2 : 1 },
      ];
      const ended = before.left > 0 && after.left === 0;
      return ended ? [{ type: 'result', ladder: 'nim', against: 'expert', rated: true, sides }] : [];
    },
  },
  screens: {
    board,
    panel: board,
    label: (_tableView, reader) => t(reader, 'name'),
    leaveWarning: (_tableView, reader) => t(reader, 'leaving'),
  },
  checkHint() {},
  actions: {
    take: action([oneOf([1, 2])], async (table, count) => {
      await table.moveAtStep((heap) => (count > heap.left ? refuse('too-many') : taken(heap, count)));
      return showTable(table);
    }),
    hint: action([], async (table) => {
      const number = await table.runJob(jobs.bestTake, (await table.loadView()).view.left);
      return showPage(table, (_tableView, look) => line(t(look, 'hint', { number })));
    }),
  },
};

async function start(context: ActionContext): Promise<Answers> {
  const table = await context.open(heapTable, { state: { player: context.member, left: 7, toMove: 'player' } });
  return table ? showNewBoard(table) : [];
}

export const nim: GameModule = {
  name: 'nim',
  tables: [pairsTable, heapTable, dailyTable],
  dailies: [daily],
  starts: { pairs: startPairs, play: start },
  help: {
    name: (reader) => t(reader, 'name'),
    commands: ['nim'],
    offers: (reader) => ({
      learn: { description: t(reader, 'learn'), starts: [startButton('nim', 'play', t(reader, 'play'))] },
    }),
    lessons: (look) => [{ label: t(look, 'name'), description: t(look, 'rules'), starts: [] }],
  },
  ladders: [
    { id: 'nim', position: 9, name: (reader) => t(reader, 'name'), whenEmpty: (reader) => t(reader, 'nobody') },
  ],
  results: (reader) => ({ nim: t(reader, 'name') }),
  pictures: [{ id: 'match', stem: 'nm', file: fileURLToPath(new URL('match.png', import.meta.url)) }],
};

export const nimCommand: Command = {
  name: 'nim',
  define: (command) => command.setDescription('Play Nim'),
  execute: start,
};
