import { actionsOn, anyStep } from '../../../kit/actions.js';
import { type Answer, type Answers, showInPanel, showPanel } from '../../../kit/answers.js';
import { anyText, indexBelow, oneOf, optional } from '../../../kit/arguments.js';
import type { ActionContext, TableContext } from '../../../kit/contexts.js';
import type { TableType } from '../../../kit/game.js';
import { lobbyActions, setOption } from '../../../kit/lobby/actions.js';
import { type LobbyGame, openTable } from '../../../kit/lobby/opening.js';
import { addBot, newLobby } from '../../../kit/lobby/rules.js';
import { labelOf } from '../../../kit/person.js';
import { peopleOf } from '../../../kit/seats.js';
import type { Reader } from '../../../kit/translator.js';
import { at } from '../../../util/lists.js';
import type { Level } from '../engine/breaker.js';
import { ROWS, type Rules } from '../engine/rules.js';
import { formatCode } from '../engine/typed-code.js';
import { jobs } from '../jobs.js';
import { refuse, t } from '../messages/index.js';
import { readCode } from '../screens/faults.js';
import { racersPage } from '../screens/race/board.js';
import { raceScreens, reviewPage, rowsPage } from '../screens/race/panel.js';
import type { RaceTableView } from '../screens/race/racers.js';
import { newRace, type RaceOptions, seating } from '../table/race/lobby.js';
import { asRacer, racerOf, withRaceGuess } from '../table/race/play.js';
import { race } from '../table/race/ruleset.js';
import { MAX_RACERS, type PersonRacer, type Race, TIME_LIMITS } from '../table/race/schema.js';
import type { RaceView } from '../table/race/view.js';
import { checkNewGuess, draftedGuess, startFrom } from '../table/rounds.js';
import { draftActions } from './draft.js';

type Context = TableContext<Race, RaceView>;

const action = actionsOn<Race, RaceView>();
const aRow = indexBelow(ROWS);
const aSeat = indexBelow(MAX_RACERS);

const lobbyGame: LobbyGame<Race, RaceView, RaceOptions> = {
  seating,
  rematchBy: 'anyone',
  optionsOf: ({ rules, minutes }) => ({ rules, minutes }),
  newState: newRace,
  threadName: (reader, host) => t(reader, 'race.threadName', { name: labelOf(reader, host) }),
  // In company everyone starts from the ping.
  opensPanel: (view) => peopleOf(view).length === 1,
};

export const raceTable: TableType<Race, RaceView> = {
  ruleset: race,
  screens: raceScreens,
  checkHint: () => refuse('hints-off'),
  review: ({ view: { phase, seat, racers } }) =>
    phase === 'over' && seat !== null && racers[seat]?.rows?.length ? ['review', seat] : undefined,
  actions: {
    ...lobbyActions(lobbyGame),
    'set-limit': action([oneOf(TIME_LIMITS)], (table, minutes) =>
      setOption(seating, table, (lobby) => ({ ...lobby, minutes })),
    ),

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
  },
};

export async function startRace(context: ActionContext, options: RaceOptions, bot?: Level): Promise<Answers> {
  await context.checkCompany([]);
  const lobby = newRace(newLobby(context.member), options);
  return (await openTable(lobbyGame, context, raceTable, { state: bot ? addBot(seating, lobby, bot) : lobby })) ?? [];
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

// Each rule checks the phase for itself, so no press at a race depends on the table's step.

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
