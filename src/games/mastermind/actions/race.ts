import { actionsOn, anyStep, nextInSeries } from '../../../kit/actions.js';
import {
  type Answer,
  type Answers,
  showInPanel,
  showNewBoard,
  showPanel,
  showPrivately,
  showTable,
} from '../../../kit/answers.js';
import { anyText, indexBelow, oneOf, optional } from '../../../kit/arguments.js';
import type { ActionContext, TableContext } from '../../../kit/contexts.js';
import type { TableType } from '../../../kit/game.js';
import { labelOf } from '../../../kit/person.js';
import { line } from '../../../kit/screen.js';
import type { Reader } from '../../../kit/translator.js';
import { at } from '../../../util/lists.js';
import { LEVELS } from '../engine/breaker.js';
import { ROWS, type Rules } from '../engine/rules.js';
import { formatCode } from '../engine/typed-code.js';
import { jobs } from '../jobs.js';
import { refuse, t } from '../messages/index.js';
import { readCode } from '../screens/faults.js';
import { racersPage } from '../screens/race/board.js';
import { removedPage } from '../screens/race/lobby.js';
import { raceScreens, reviewPage, rowsPage } from '../screens/race/panel.js';
import type { RaceTableView } from '../screens/race/racers.js';
import {
  addBot,
  asHost,
  join,
  leaveLobby,
  newRace,
  type RaceOptions,
  removeRacer,
  start,
} from '../table/race/lobby.js';
import { asRacer, racerOf, withRaceGuess } from '../table/race/play.js';
import { race } from '../table/race/ruleset.js';
import { MAX_RACERS, type PersonRacer, type Race, type Score, TIME_LIMITS } from '../table/race/schema.js';
import type { RaceView } from '../table/race/view.js';
import { checkNewGuess, draftedGuess, startFrom } from '../table/rounds.js';
import { draftActions } from './draft.js';

type Context = TableContext<Race, RaceView>;

const action = actionsOn<Race, RaceView>();
const aRow = indexBelow(ROWS);
const aSeat = indexBelow(MAX_RACERS);

export const raceTable: TableType<Race, RaceView> = {
  ruleset: race,
  screens: raceScreens,
  checkHint: () => refuse('hints-off'),
  actions: {
    join: action([], (table) => inLobby(table, (lobby) => join(lobby, table.member))),
    unseat: action([], (table) => inLobby(table, (lobby) => leaveLobby(lobby, table.member.id))),
    'add-bot': action([oneOf(LEVELS)], (table, level) => byHost(table, (lobby) => addBot(lobby, level, table.random))),
    remove: action([anyText], (table, id) => byHost(table, (lobby) => removeRacer(lobby, id))),
    'set-limit': action([oneOf(TIME_LIMITS)], (table, minutes) => byHost(table, (lobby) => ({ ...lobby, minutes }))),
    start: action([], async (table) => {
      const board = await byHost(table, (lobby) => start(lobby, table.random));
      const people = (await table.loadView()).view.racers.filter(({ entrant }) => entrant.type === 'person');
      // In company everyone starts from the ping, which would bury the host's panel.
      return people.length === 1 ? [board, showPanel(table)] : board;
    }),

    play: anyStep(
      action([], async (table) => {
        const { seat, phase } = (await table.loadView()).view;
        return seat === null && phase === 'race' ? refuse('not-racing') : showPanel(table);
      }),
    ),
    racers: anyStep(action([], (table) => showInPanel(table, racersPage))),
    ...draftActions(draft),
    copy: action([aRow], (table, row) =>
      draft(table, (racer) => startFrom(racer, racer.rows[row]?.guess ?? refuse('unknown-control'))),
    ),
    submit: action([aRow], (table, row) =>
      onOwnBoard(table, (state) => {
        const racer = racerOf(state, table.member.id);
        if (racer.rows.length !== row || (state.timedOut && racer.draft.includes(null))) refuse('outdated');
        return withRaceGuess(state, racer.id, draftedGuess(racer));
      }),
    ),
    guess: action([anyText], (table, text) =>
      onOwnBoard(table, (state) => withRaceGuess(state, table.member.id, readCode(table.reader, text, state.rules))),
    ),

    rows: anyStep(
      action([aSeat], async (table, seat) => {
        await finished(table, seat);
        return showInPanel(table, (tableView, look) => rowsPage(tableView, look, seat));
      }),
    ),
    review: anyStep(action([aSeat, optional(aRow)], review)),
    rematch: action([], rematch),
  },
};

export async function startRace(context: ActionContext, options: RaceOptions): Promise<Answers> {
  const table = await openLobby(context, options);
  return table ? showNewBoard(table) : [];
}

/** The press that a typed guess stands for. It refuses whatever the press would. */
export function typedRaceGuess(
  { view, closed }: RaceTableView,
  reader: Reader,
  text: string,
): [action: string, digits: string] {
  if (closed || view.phase === 'over') refuse('table-over');
  if (view.phase === 'lobby') refuse('race-not-started');
  const { rows } = at(view.racers, view.seat ?? refuse('not-racing'));
  if (!view.hand || !rows) refuse('race-done');
  const guess = readCode(reader, text, view.rules);
  checkNewGuess({ rows }, guess);
  return ['guess', formatCode(guess)];
}

/** Undefined if the table exists. */
async function openLobby(
  context: ActionContext,
  options: RaceOptions,
  series?: { id: string; score: Score },
): Promise<Context | undefined> {
  await context.checkCompany([]);
  const look = await context.publicLook();
  return context.open(raceTable, {
    id: series?.id,
    state: newRace(context.member, options, context.random, series?.score),
    thread: t(look, 'race.threadName', { name: labelOf(look, context.member) }),
  });
}

// Each rule checks the phase for itself, so no press at a race depends on the table's step.

async function inLobby(table: Context, rule: (lobby: Race) => Race): Promise<Answer> {
  await table.changeAtAnyStep(rule);
  return showTable(table);
}

function byHost(table: Context, rule: (lobby: Race) => Race): Promise<Answer> {
  return inLobby(table, (lobby) => rule(asHost(lobby, table.member.id)));
}

async function onOwnBoard(table: Context, rule: (state: Race) => Race): Promise<Answer> {
  await table.changeAtAnyStep(rule);
  return showPanel(table);
}

function draft(table: Context, change: (racer: PersonRacer, rules: Rules) => PersonRacer): Promise<Answer> {
  return onOwnBoard(table, (state) => asRacer(state, table.member.id, (racer) => change(racer, state.rules)));
}

async function finished(table: Context, seat = 0): Promise<RaceView> {
  const { view } = await table.loadView();
  if (view.phase !== 'over') refuse('not-finished');
  return seat < view.racers.length ? view : refuse('unknown-control');
}

async function review(table: Context, seat: number, page: number | undefined): Promise<Answer> {
  const { rules, secret, racers } = await finished(table, seat);
  const guesses = at(racers, seat).rows?.map(({ guess }) => guess) ?? [];
  if (!secret || guesses.length === 0) refuse('unknown-control');
  table.countCostlyRequest();
  const reviewed = await table.runJob(jobs.reviewRound, rules, secret, guesses);
  return showInPanel(table, (tableView, look) => reviewPage(tableView, look, seat, reviewed, page));
}

/** Whoever asks first opens the next lobby, and the others join it. The results stay on their own board. */
async function rematch(old: Context): Promise<Answers> {
  const { next, last } = await endOfSeries(old, await finished(old));
  const bots = last.racers.flatMap(({ entrant }) => (entrant.type === 'bot' ? [entrant.id] : []));
  if (!(await next.exists()) && (await openLobby(old, { ...last, bots }, { id: next.id, score: last.score })))
    return showNewBoard(next);

  const { phase, seat, isRemoved } = (await next.loadView()).view;
  if (phase !== 'lobby') return seat === null ? refuse('not-racing') : showPanel(next, 'new-message');
  if (isRemoved) return showPrivately(removedPage(old.reader), 'new-message');
  if (seat === null) await next.changeAtAnyStep((lobby) => join(lobby, old.member));
  return showInPanel(next, (_tableView, look) => line(t(look, 'race.joinedRematch')));
}

/** The first later table that is not there yet or still goes on, and the last finished race before it. */
async function endOfSeries(table: Context, last: RaceView): Promise<{ next: Context; last: RaceView }> {
  const next = table.at(raceTable, nextInSeries(table.id));
  if (!(await next.exists())) return { next, last };
  const { closed, view } = await next.loadView();
  if (view.phase === 'over') return endOfSeries(next, view);
  return closed || view.host === null ? endOfSeries(next, last) : { next, last };
}
