import { z } from 'zod';
import { PUZZLE_LEVELS, type PuzzleLevel } from '../util/deduction.js';
import { at } from '../util/lists.js';
import { type Action, actionsOn, anyStep, idAfter, repeatable } from './actions.js';
import { type Answer, type Answers, type Draw, showInPanel, showNewBoard, showPage, showPanel } from './answers.js';
import { indexBelow } from './arguments.js';
import type { ActionContext, TableContext } from './contexts.js';
import type { GameScreens, Section, TableType } from './game.js';
import type { RunJob } from './jobs.js';
import type { Look } from './look.js';
import { escaped, type Person } from './person.js';
import { privateRuleset, privateTableSchema, stepped } from './private-table.js';
import { refuse } from './refusal.js';
import type { Ruleset, TableView } from './ruleset.js';
import { type Button, button, buttonRows, type Controls, confirmation, pressId, type Screen } from './screen.js';
import type { Standing } from './standing.js';
import { closedLine, pageButtons } from './table-screens.js';
import { common, type Reader } from './translator.js';
import { joined, lines, series } from './words.js';

// What the puzzles of all games share. Each has the actions `hint`, `explain` (a step, from 1) and `another` (a level).

export const progressSchema = privateTableSchema.extend({
  level: z.enum(PUZZLE_LEVELS),
  explained: z.boolean(),
  outcome: z.enum(['solved', 'given-up']).nullable(),
});

export type Progress = z.infer<typeof progressSchema>;
export type PuzzleTableView = TableView<Pick<Progress, 'level' | 'explained' | 'outcome'>>;

/** Puzzles count toward a member's tables, so a further one takes the place of the oldest before they can crowd out games. */
const MAX_OPEN = 3;

export function newProgress(player: Person, level: PuzzleLevel): Progress {
  return { player, step: 0, level, explained: false, outcome: null };
}

/** `game` names its counts in the standings. */
export function puzzleRuleset<State extends Progress, View>(
  game: string,
  own: Pick<Ruleset<State, View>, 'format' | 'schema' | 'view'>,
): Ruleset<State, View> {
  return {
    ...privateRuleset({ ...own, name: `${game}-puzzle` }),
    playing: ({ outcome, player }) => (outcome ? [] : [player]),
    leave: (state) => (state.outcome ? state : ended(state, 'given-up')),
    credits: (before, { outcome, player, level, explained }) =>
      outcome === 'solved' && !before.outcome
        ? [{ type: 'puzzle', person: player, game, level, assisted: explained }]
        : [],
  };
}

export function ended<State extends Progress>(state: State, outcome: Progress['outcome']): State {
  return stepped({ ...unsolved(state), outcome });
}

export function unsolved<State extends Pick<Progress, 'outcome'>>(state: State): State {
  return state.outcome ? refuse('puzzle-over') : state;
}

function withExplanation<State extends Progress>(state: State): State {
  return state.outcome || state.explained ? state : { ...state, explained: true };
}

/**
 * `follows` is the id of the puzzle before. If that has its next one already, it shows that one, and if it is unsolved,
 * it ends. `wanted` are the arguments with which the action `another` would open this same kind of puzzle.
 */
export async function openPuzzle<State extends Progress, View>(
  context: ActionContext,
  type: TableType<State, View>,
  make: () => Promise<State>,
  { wanted, follows }: { wanted: string[]; follows?: string },
): Promise<Answers> {
  const id = follows && idAfter(follows, 'next');
  if (id && (await context.at(type, id).exists())) return showNewBoard(context.at(type, id));
  const earlier = context.playingAt(type);
  const replaced = earlier.find((one) => one.id === follows);
  if (earlier.length >= MAX_OPEN && !replaced) {
    const ask: Draw<View> = (oldest, look) => endOldestQuestion(look, type.screens, oldest, wanted);
    return showPage(context.at(type, at(earlier, 0).id), ask);
  }
  context.countCostlyRequest();
  const table = await context.open(type, { state: await make(), private: true, id, follows, isCounted: true });
  if (!table) return [];
  if (!replaced) return showNewBoard(table);
  const old = context.at(type, replaced.id);
  await old.changeAtAnyStep((state) => type.ruleset.leave(state, context.member.id, context.random));
  // The question becomes the old puzzle's panel, which the new one's then removes.
  return [showPanel(old), showNewBoard(table)];
}

function endOldestQuestion<View>(
  reader: Reader,
  { label, detail }: GameScreens<View>,
  oldest: TableView<View>,
  wanted: readonly string[],
): Screen {
  const game = escaped(joined(' · ', label(oldest, reader), detail?.(oldest, reader)));
  return confirmation(
    common(reader, 'puzzle.endOldest', { number: MAX_OPEN, game }),
    button(pressId(oldest, 'another', ...wanted), common(reader, 'puzzle.startNew')),
    button(pressId(oldest, 'panel'), common(reader, 'puzzle.resume')),
  );
}

/** A move that only an unsolved puzzle allows. */
export async function puzzleMove<State extends Progress, View>(
  table: TableContext<State, View>,
  rule: (state: State) => State,
): Promise<Answer> {
  await table.moveAtStep((state) => rule(unsolved(state)));
  return showPanel(table);
}

/** The actions `hint` and `explain`. A look at any step marks an open puzzle as explained. */
export function explanationActions<State extends Progress, View extends PuzzleTableView['view'], Explanation>(
  explain: (view: View, runJob: RunJob) => Promise<Explanation | undefined>,
  stepPage: (tableView: TableView<View>, look: Look, explanation: Explanation, step: number) => Screen,
): Record<'hint' | 'explain', Action<State, View>> {
  const action = actionsOn<State, View>();
  async function showStep(table: TableContext<State, View>, step: number): Promise<Answer> {
    const tableView = await table.loadView();
    const explanation = (await explain(tableView.view, table.runJob)) ?? refuse('outdated');
    if (isOpen(tableView)) await table.changeAtAnyStep(withExplanation);
    return showInPanel(table, (newest, look) => stepPage(newest, look, explanation, step));
  }
  return {
    hint: anyStep(action([], (table) => showStep(table, 1))),
    explain: anyStep(repeatable(action([indexBelow(100)], showStep))),
  };
}

export function isOpen({ closed, view }: PuzzleTableView): boolean {
  return !closed && !view.outcome;
}

export function levelName(reader: Reader, level: PuzzleLevel): string {
  return common(reader, `puzzle.levels.${level}`);
}

/** What surrounds a puzzle: on its own, in a run or as a daily. */
export type PuzzleFrame = {
  title: string;
  /** Stands close to the buttons of an open puzzle, since a phone shows only the end of a long message. */
  status?: string;
  /** Beside the button that answers. */
  help: Button[];
  /** These two are for a puzzle that has ended. */
  outcome: string;
  endControls: Controls[];
};

/** The frame of a puzzle on its own. */
export function singleFrame(tableView: PuzzleTableView, reader: Reader, title: string): PuzzleFrame {
  return {
    title,
    help: [explainButton(tableView, reader), giveUpButton(tableView, reader)],
    outcome: outcomeLine(tableView, reader),
    endControls: endButtons(tableView, reader),
  };
}

function outcomeLine(tableView: PuzzleTableView, reader: Reader): string {
  const { outcome, explained } = tableView.view;
  const key = outcome !== 'solved' ? 'puzzle.givenUp' : explained ? 'puzzle.solvedWithHelp' : 'puzzle.solved';
  return closedLine(reader, tableView) ?? common(reader, key);
}

export function giveUpButton(tableView: PuzzleTableView, reader: Reader): Button {
  return button(pressId(tableView, 'ask-leave'), common(reader, 'puzzle.giveUp'));
}

export function explainButton(tableView: PuzzleTableView, reader: Reader): Button {
  return button(pressId(tableView, 'hint'), common(reader, 'puzzle.explain'));
}

function endButtons(tableView: PuzzleTableView, reader: Reader): Controls[] {
  const { level, outcome } = tableView.view;
  const harder = outcome === 'solved' && PUZZLE_LEVELS[PUZZLE_LEVELS.indexOf(level) + 1];
  return buttonRows(
    button(pressId(tableView, 'another', level), common(reader, 'puzzle.another'), 'main'),
    harder && button(pressId(tableView, 'another', harder), common(reader, 'puzzle.harder')),
    explainButton(tableView, reader),
  );
}

export function stepButtons(tableView: PuzzleTableView, reader: Reader, step: number, steps: number): Controls[] {
  return buttonRows(
    ...pageButtons(reader, step, steps, (other) => pressId(tableView, 'explain', other)),
    button(pressId(tableView, 'panel'), common(reader, 'buttons.back')),
  );
}

export function puzzleSection(reader: Reader, { puzzles }: Standing, game: string, name: string): Section[] {
  const counts = PUZZLE_LEVELS.flatMap((level) => {
    const { solved, assisted } = puzzles?.[game]?.[level] ?? { solved: 0, assisted: 0 };
    const record = series(reader, [
      solved > 0 && common(reader, 'puzzle.solvedCount', { count: solved }),
      assisted > 0 && common(reader, 'puzzle.assistedCount', { count: assisted }),
    ]);
    return solved + assisted > 0 ? common(reader, 'puzzle.record', { level: levelName(reader, level), record }) : [];
  });
  return counts.length > 0 ? [{ name, value: lines(...counts) }] : [];
}
