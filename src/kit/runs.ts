import { z } from 'zod';
import { type Action, actionsOn, anyStep, idAfter } from './actions.js';
import { type Answer, type Answers, showNewBoard, showPage, showPanel } from './answers.js';
import type { ActionContext, TableContext } from './contexts.js';
import type { TableType } from './game.js';
import { privateRuleset, stepped } from './private-table.js';
import { type Progress, unsolved } from './puzzles.js';
import { refuse } from './refusal.js';
import type { Ruleset } from './ruleset.js';

// A run is one table whose puzzle is replaced by a harder one after each right answer. Its outcome is `solved` only
// while the next puzzle is being made, and `given-up` once the run is over.

export const runSchema = z.object({
  solved: z.int(),
  /** The player's best run in this server when this one began. */
  bestBefore: z.int(),
});

export type Running<Puzzle> = Puzzle & { run: z.infer<typeof runSchema> };

/** Makes the puzzle that follows so many right answers. */
export type MakePuzzle<Puzzle> = (context: ActionContext, solved: number) => Promise<Puzzle>;

/** Names a game's type of table for runs, and their ladder. */
export function runName(game: string): string {
  return `${game}-run`;
}

export function isRunOver({ outcome }: Pick<Progress, 'outcome'>): boolean {
  return outcome === 'given-up';
}

export function runRuleset<State extends Running<Progress>, View>(
  game: string,
  own: Pick<Ruleset<State, View>, 'format' | 'schema' | 'view'>,
): Ruleset<State, View> {
  return {
    ...privateRuleset({ ...own, name: runName(game) }),
    // The solvers' guards find only the tables that are listed.
    unlisted: false,
    playing: (state) => (isRunOver(state) ? [] : [state.player]),
    leave: (state) => (isRunOver(state) ? state : stepped({ ...state, outcome: 'given-up' })),
    // Each right answer counts at once, so a run that is left unfinished loses nothing.
    credits: (before, { player, run }) =>
      run.solved > before.run.solved
        ? [{ type: 'best', person: player, ladder: runName(game), value: run.solved }]
        : [],
  };
}

/** Resumes the member's run in this server, or begins one. `follows` is the id of the run before. */
export async function startRun<Puzzle extends Progress, View>(
  context: ActionContext,
  type: TableType<Running<Puzzle>, View>,
  make: MakePuzzle<Puzzle>,
  follows?: string,
): Promise<Answers> {
  const [current] = context.playingAt(type);
  if (current) return showNewBoard(context.at(type, current.id));
  const id = follows && idAfter(follows, 'next');
  if (id && (await context.at(type, id).exists())) return startRun(context, type, make, id);
  context.countCostlyRequest();
  // The run before may be another server's, shown by /games. The best that counts is that of the new table's server.
  const here = id ? context.at(type, id) : context;
  const [puzzle, standing] = await Promise.all([make(context, 0), here.standing()]);
  const state = { ...puzzle, run: { solved: 0, bestBefore: standing?.bests?.[type.ruleset.name] ?? 0 } };
  const table = await context.open(type, { state, private: true, id, follows, isCounted: true });
  return table ? showNewBoard(table) : [];
}

type RunView = Running<Pick<Progress, 'outcome'>>;

/**
 * `answer` is the puzzle's own rule, which solves it or leaves it open. A right answer is saved before the next puzzle is
 * made, so a restart or a full queue of workers loses nothing. The next puzzle has a new step and no answer filled in,
 * so the second tap of a double tap cannot answer it.
 */
export async function answerInRun<Puzzle extends Progress, View extends RunView>(
  table: TableContext<Running<Puzzle>, View>,
  make: MakePuzzle<Puzzle>,
  answer: (puzzle: Puzzle) => Puzzle,
): Promise<Answer> {
  await table.moveAtStep((state) => {
    const answered = { ...state, ...answer(unsolved(state)) };
    return answered.outcome === 'solved'
      ? { ...answered, run: { ...state.run, solved: state.run.solved + 1 } }
      : { ...answered, outcome: 'given-up' };
  });
  return showNextPuzzle(table, make);
}

async function showNextPuzzle<Puzzle extends Progress, View extends RunView>(
  table: TableContext<Running<Puzzle>, View>,
  make: MakePuzzle<Puzzle>,
): Promise<Answer> {
  const { view, step, closed } = await table.loadView();
  if (closed || view.outcome !== 'solved') return showPanel(table);
  const next = await make(table, view.run.solved);
  await table.amend((state) =>
    state.outcome === 'solved' && String(state.step) === step ? { ...next, step: state.step, run: state.run } : state,
  );
  return showPanel(table);
}

export function runActions<Puzzle extends Progress, View extends RunView>(
  make: MakePuzzle<Puzzle>,
): Record<'next' | 'again' | 'ranking', Action<Running<Puzzle>, View>> {
  const action = actionsOn<Running<Puzzle>, View>();
  return {
    next: anyStep(action([], (table) => showNextPuzzle(table, make))),
    again: action([], async (table) => startRun(table, table.type, make, (await table.loadView()).id)),
    ranking: anyStep(
      action([], async (table) => {
        const ranking = await table.ranking(table.type.ruleset.name);
        return showPage(table, () => ranking);
      }),
    ),
  };
}

/** Refuses an explanation while the run lasts. */
export function requireRunOver(view: RunView): void {
  if (!isRunOver(view)) refuse('no-help-in-run');
}
