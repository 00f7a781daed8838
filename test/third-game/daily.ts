import { createHmac } from 'node:crypto';
import { z } from 'zod';
import { actionsOn } from '../../src/kit/actions.js';
import { showNewBoard, showPanel, showTable } from '../../src/kit/answers.js';
import { oneOf } from '../../src/kit/arguments.js';
import type { ActionContext } from '../../src/kit/contexts.js';
import { attemptId, type DailyGame } from '../../src/kit/daily.js';
import { finishButtons, finishText } from '../../src/kit/daily-finish.js';
import type { TableType } from '../../src/kit/game.js';
import type { Look } from '../../src/kit/look.js';
import { privateRuleset, privateTableSchema, stepped } from '../../src/kit/private-table.js';
import { refuse } from '../../src/kit/refusal.js';
import type { TableView } from '../../src/kit/ruleset.js';
import { button, buttonRows, line, pressId, type Screen } from '../../src/kit/screen.js';
import { loadMessages } from '../../src/kit/translator.js';
import type en from './daily-messages/en.json';

// The third game's daily: find the winning take from the day's heap. Fewest wrong takes rank first, then the quickest.

const t = loadMessages<typeof en>('nim-daily', new URL('daily-messages/', import.meta.url));

const ID = 'heap';
const TAKES = [1, 2, 3];

const schema = privateTableSchema.extend({
  day: z.string(),
  heap: z.int(),
  wrong: z.int(),
  openedAt: z.number(),
  late: z.boolean(),
  end: z.union([z.literal('given-up'), z.object({ solvedAt: z.number() })]).nullable(),
});
type Attempt = z.infer<typeof schema>;

const keyed = (key: string, ...parts: string[]) =>
  createHmac('sha256', key)
    .update([ID, ...parts].join(':'))
    .digest();

function heapOn(key: string, server: string, day: string): number {
  const bytes = keyed(key, server, day);
  return 4 * (2 + (bytes.readUInt8(0) % 20)) + 1 + (bytes.readUInt8(1) % 3);
}

function board(tableView: TableView<Attempt>, look: Look): Screen {
  const { end, heap, wrong } = tableView.view;
  const result = end === 'given-up' ? t(look, 'failed') : t(look, 'solved', { wrong });
  if (end) return line(result, finishText(tableView, look), finishButtons(tableView, look));
  const takes = TAKES.map((number) => button(pressId(tableView, 'take', number), t(look, 'take', { number })));
  return line(t(look, 'question', { heap }), buttonRows(...takes));
}

export const dailyTable: TableType<Attempt, Attempt> = {
  ruleset: {
    ...privateRuleset({ name: 'nim-daily', format: 1, schema, view: (attempt) => attempt }),
    daily: { id: ID, dayOf: ({ day }) => day, markLate: (attempt) => ({ ...attempt, late: true }) },
    playing: ({ player, end }) => (end ? [] : [player]),
    leave: (attempt) => stepped({ ...attempt, end: attempt.end ?? 'given-up' }),
    credits(before, { player, day, wrong, openedAt, late, end }) {
      if (before.end || !end || late) return [];
      const result = end === 'given-up' ? { score: null } : { score: wrong, duration: end.solvedAt - openedAt };
      return [{ type: 'daily', person: player, daily: ID, day, ...result }];
    },
  },
  screens: {
    board,
    panel: board,
    label: (_tableView, reader) => t(reader, 'name'),
    leaveWarning: (_tableView, reader) => t(reader, 'leaving'),
  },
  checkHint: () => refuse('unknown-control'),
  actions: {
    take: actionsOn<Attempt, Attempt>()([oneOf(TAKES)], async (table, count) => {
      const end = { solvedAt: Date.now() };
      await table.moveAtStep((it) => stepped(count === it.heap % 4 ? { ...it, end } : { ...it, wrong: it.wrong + 1 }));
      return showTable(table);
    }),
  },
};

async function openAttempt(context: ActionContext, day: string, when: 'today' | 'late') {
  const [id, heap] = [await attemptId(context, ID, day), heapOn(await context.dailyKey(), context.server, day)];
  const late = when === 'late';
  const state = { player: context.member, step: 0, day, heap, wrong: 0, openedAt: Date.now(), late, end: null };
  await context.open(dailyTable, { state, id, private: true, oncePerDay: late ? undefined : day });
  return showNewBoard(context.at(dailyTable, id));
}

export const daily: DailyGame = {
  id: ID,
  position: 10,
  name: (reader) => t(reader, 'name'),
  whenEmpty: (reader) => t(reader, 'nobody'),
  play: async (context) => openAttempt(context, (await context.today()).day, 'today'),
  playLate: (context, day) => openAttempt(context, day, 'late'),
  showAttempt: async (context, day) =>
    showPanel(context.at(dailyTable, await attemptId(context, ID, day)), 'new-message'),
  solution(key, server, day) {
    const heap = heapOn(key, server, day);
    const answer = (look: Look) => t(look, 'answer', { heap, number: heap % 4 });
    return { answer, summary: answer };
  },
  points: (wrong) => Math.max(1, 12 - 4 * wrong),
  words: (reader) => ({
    score: (wrong) => (wrong === null ? t(reader, 'failed') : t(reader, 'wrong', { wrong })),
    ranking: t(reader, 'ranking'),
    points: t(reader, 'points'),
    post: {
      today: (day) => t(reader, 'today', { day }),
      terms: (when) => t(reader, 'terms', { when }),
      yesterday: t(reader, 'yesterday'),
      nobodyPlayed: t(reader, 'nobody'),
      failed: t(reader, 'failed'),
    },
  }),
};
