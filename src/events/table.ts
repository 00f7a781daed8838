import { type Action, actionsOn, anyStep } from '../kit/actions.js';
import {
  type Answer,
  type Answers,
  type Draw,
  showInPanel,
  showPage,
  showPrivately,
  showTable,
} from '../kit/answers.js';
import { anyText, entryOf, indexBelow, oneOf } from '../kit/arguments.js';
import type { TableContext } from '../kit/contexts.js';
import type { EventGame } from '../kit/event-game.js';
import type { GameModule, TableType } from '../kit/game.js';
import { buttonRows, line } from '../kit/screen.js';
import { lines, relativeTime } from '../kit/words.js';
import { join, remove, withdraw } from './entry.js';
import { type EventGames, eventGamesOf } from './games.js';
import { refuse, t } from './messages/index.js';
import { endedAs, startNow, withRoundStopped } from './rounds.js';
import { type EventView, eventRuleset } from './ruleset.js';
import {
  championLine,
  type EventTableView,
  eventCard,
  eventPanel,
  joinButton,
  ownLine,
  titleOf,
} from './screens/card.js';
import { cancelQuestion, managePage, removeQuestion, stopQuestion } from './screens/manage.js';
import { type EventState, isBeforeStart, stepOf } from './state.js';

export type EventTable = TableType<EventState, EventView>;
type Context = TableContext<EventState, EventView>;

const action = actionsOn<EventState, EventView>();

/** The type of table that events of these games are. */
export function eventTableFor(modules: readonly GameModule[]): EventTable {
  const games = eventGamesOf(modules);
  const gameOf = ({ view }: EventTableView): EventGame => entryOf(games, view.event.mode);
  return {
    ruleset: eventRuleset(Object.keys(games)),
    screens: {
      board: (tableView, look) => eventCard(gameOf(tableView), tableView, look),
      panel: (tableView, look) => eventPanel(gameOf(tableView), tableView, look),
      label: (tableView, reader) => titleOf(reader, gameOf(tableView)),
      leaveWarning: (_tableView, reader) => t(reader, 'leaving'),
      ping(tableView, look, mentions) {
        const { event } = tableView.view;
        if (event.stage === 'over')
          return { text: lines(championLine(look, event), t(look, 'ping.podium', { mentions })), controls: [] };
        const text = t(look, 'ping.confirm', { mentions, when: relativeTime(tableView.deadline ?? 0) });
        const present = joinButton(tableView, look);
        return { text, controls: buttonRows({ ...present, id: `${present.id}:ping` }) };
      },
    },
    checkHint: () => refuse('no-game-here'),
    actions: {
      ...organiserActions(games),
      join: anyStep(
        action([anyText], (table, source) =>
          changeOwnPart(table, source === 'ping' ? [] : [showTable(table)], (event) =>
            join(event, table.member, table.random),
          ),
        ),
      ),
      withdraw: anyStep(
        action([], (table) => changeOwnPart(table, [showTable(table)], (event) => withdraw(event, table.member.id))),
      ),
      page: anyStep(
        action([indexBelow(100)], (table, page) =>
          showInPanel(table, (tableView, look) => eventPanel(gameOf(tableView), tableView, look, page)),
        ),
      ),
    },
  };
}

/** The member is told where they stand unless the card, on which they pressed, now lists them among the players. */
async function changeOwnPart(
  table: Context,
  redraw: readonly Answer[],
  rule: (event: EventState) => EventState,
): Promise<Answers> {
  await table.changeAtAnyStep(rule);
  const { view } = await table.loadView();
  if (redraw.length > 0 && isBeforeStart(view.event)) return redraw;
  return [...redraw, showPrivately(line(ownLine(table.reader, view)), 'new-message')];
}

/** The right is checked at every press, since it can be lost while a page is open. */
function organiserActions(games: EventGames): Record<string, Action<EventState, EventView>> {
  const check = (table: Context, event: EventState): EventState => {
    if (event.organiser.id !== table.member.id && !table.managesServer) refuse('not-organiser');
    return event.stage === 'over' ? refuse('event-over') : event;
  };
  const change = (table: Context, rule: (event: EventState) => EventState): Promise<void> =>
    table.changeAtAnyStep((event) => rule(check(table, event)));
  const atStep = (event: EventState, step: string): EventState => (stepOf(event) === step ? event : refuse('outdated'));
  const show = async (table: Context, draw: Draw<EventView>): Promise<Answer> => {
    const { view, closed } = await table.loadView();
    check(table, closed ? refuse('event-over') : view.event);
    return showPage(table, draw, 'in-place');
  };
  const manage: Draw<EventView> = (tableView, look) =>
    managePage(entryOf(games, tableView.view.event.mode), tableView, look);
  const done = (table: Context, words: 'manage.stopped' | 'ending.cancelled'): Answer =>
    showPage(table, (_tableView, look) => line(t(look, words)), 'in-place');
  return {
    start: action([anyText], async (table, step) => {
      await change(table, (event) =>
        event.stage === 'playing' ? refuse('outdated') : startNow(atStep(event, step), table.random),
      );
      return showTable(table);
    }),
    manage: anyStep(action([], (table) => show(table, manage))),
    set: action([anyText, anyText], async (table, name, value) => {
      await change(table, (event) => {
        if (!isBeforeStart(event)) refuse('already-started');
        const values = entryOf(games, event.mode).options.find((option) => option.name === name)?.values ?? [];
        return { ...event, options: { ...event.options, [name]: oneOf(values)(value) } };
      });
      return show(table, manage);
    }),
    'ask-remove': action([anyText, anyText], (table, _menu, member) =>
      show(table, (tableView, look) => removeQuestion(tableView, look, member)),
    ),
    remove: action([anyText], async (table, member) => {
      await change(table, (event) => remove(event, member));
      return showPage(table, manage, 'in-place');
    }),
    'ask-stop': action([], (table) => show(table, stopQuestion)),
    stop: action([anyText], async (table, step) => {
      await change(table, (event) =>
        event.stage === 'playing' ? withRoundStopped(atStep(event, step)) : refuse('outdated'),
      );
      return done(table, 'manage.stopped');
    }),
    'ask-cancel': action([], (table) => show(table, cancelQuestion)),
    cancel: action([], async (table) => {
      await change(table, (event) => endedAs(event, 'cancelled'));
      return done(table, 'ending.cancelled');
    }),
  };
}
