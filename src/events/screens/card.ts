import type { EventGame } from '../../kit/event-game.js';
import { type Look, ornament } from '../../kit/look.js';
import { nameOf, type Person } from '../../kit/person.js';
import type { TableView } from '../../kit/ruleset.js';
import { type Button, button, buttonGrid, card, type Parts, pressId, type Screen } from '../../kit/screen.js';
import { closedLine, nearestPage, pageButtons } from '../../kit/table-screens.js';
import type { Reader } from '../../kit/translator.js';
import {
  absoluteTime,
  bold,
  heading,
  joined,
  lines,
  paragraphs,
  relativeTime,
  series,
  small,
} from '../../kit/words.js';
import { t } from '../messages/index.js';
import { nextRoundKind } from '../rounds.js';
import type { EventView } from '../ruleset.js';
import { hasNextWeek } from '../schedule.js';
import { type Row, standingsOf } from '../standings.js';
import { currentGroups, type EventState, entrantOf, isBeforeStart, withStatus } from '../state.js';

export type EventTableView = TableView<EventView>;

/** About a phone's screen. */
const ROWS_A_PAGE = 16;
const MEDALS = ['🥇', '🥈', '🥉'];

export function titleOf(reader: Reader, game: EventGame): string {
  return t(reader, 'title', { game: game.name(reader) });
}

/** The public card. */
export function eventCard(game: EventGame, tableView: EventTableView, look: Look): Screen {
  const { event } = tableView.view;
  const isLong = !isBeforeStart(event) && standingsOf(event).length > ROWS_A_PAGE;
  const all = isLong && button(pressId(tableView, 'panel'), t(look, 'buttons.standings'));
  return page(game, tableView, look, 1, buttonGrid(3, [...cardButtons(tableView, look), all]));
}

/** The same in private, with every place, and the viewer's own part in it. It opens at the viewer's page. */
export function eventPanel(game: EventGame, tableView: EventTableView, look: Look, asked?: number): Screen {
  const { event, viewer } = tableView.view;
  const rows = isBeforeStart(event) ? [] : standingsOf(event);
  const pages = Math.ceil(rows.length / ROWS_A_PAGE);
  const number = nearestPage(asked ?? Math.floor(rows.findIndex(({ id }) => id === viewer) / ROWS_A_PAGE) + 1, pages);
  return page(game, tableView, look, number, [
    !tableView.closed && ownLine(look, tableView.view),
    buttonGrid(3, cardButtons(tableView, look)),
    buttonGrid(
      2,
      pageButtons(look, number, pages, (other) => pressId(tableView, 'page', other)),
    ),
  ]);
}

function page(game: EventGame, tableView: EventTableView, look: Look, number: number, foot: Parts): Screen {
  const { event } = tableView.view;
  const closed = closedLine(look, tableView);
  const isOver = closed || event.stage === 'over';
  return card(
    event.ending === 'champion' ? 'done' : isOver ? 'quiet' : event.stage === 'playing' ? 'play' : 'waiting',
    heading(titleOf(look, game)),
    paragraphs(
      closed ?? stageLines(tableView, look),
      isBeforeStart(event) ? entryLines(look, game, event) : standingsLines(look, event, number),
    ),
    !isOver && !isBeforeStart(event) && withStatus(event, 'away').length > 0 && small(t(look, 'card.awayNote')),
    hasNextWeek(event) && small(t(look, 'card.nextWeek')),
    foot,
  );
}

function stageLines({ view: { event }, deadline }: EventTableView, look: Look): string {
  const { stage, schedule, rounds, plannedRounds, ending } = event;
  const when = relativeTime(deadline ?? 0);
  if (ending) return ending === 'champion' ? championLine(look, event) : t(look, `ending.${ending}`);
  if (stage === 'open')
    return schedule
      ? startLines(look, schedule.startsAt, schedule.weekly ? 'weekly' : 'once')
      : t(look, 'card.open', { name: bold(nameOf(look, event.organiser)) });
  if (stage === 'confirming') return t(look, 'card.confirming', { when });
  if (stage === 'break')
    return bold(t(look, `card.next.${nextRoundKind(event) ?? 'round'}`, { round: rounds.length + 1, when }));
  const groups = currentGroups(event);
  const playing = groups.filter(({ status }) => status === 'playing');
  const finished = groups.filter(({ status }) => status === 'over').length;
  return lines(
    bold(rounds.at(-1)?.isFinal ? t(look, 'final') : t(look, 'round', { round: rounds.length, rounds: plannedRounds })),
    groups.length > 1 && t(look, 'card.finished', { finished, tables: groups.length }),
    joined(' ', ...playing.map(({ thread }) => thread && `<#${thread}>`)),
    event.format.inThreads && playing.some(({ thread }) => !thread) && small(t(look, 'card.noThreads')),
  );
}

export function startLines(reader: Reader, startsAt: number, repeats: 'once' | 'weekly'): string {
  return lines(
    t(reader, 'card.starts', { time: absoluteTime(startsAt), when: relativeTime(startsAt) }),
    repeats === 'weekly' && t(reader, 'card.weekly'),
  );
}

export function championLine(look: Look, event: EventState): string {
  const [champion] = standingsOf(event);
  return champion ? ornament(look, '🏆') + t(look, 'ending.champion', { name: bold(nameOf(look, champion)) }) : '';
}

function entryLines(reader: Reader, game: EventGame, event: EventState): string {
  const [present, awaited] = [withStatus(event, 'in'), withStatus(event, 'unconfirmed')];
  const options = game.options.map((option) => option.menu(event.options[option.name] ?? '', reader).summary);
  return lines(
    joined(' · ', t(reader, 'rounds', { count: event.plannedRounds }), ...options),
    small(game.pointsRule(reader)),
    bold(t(reader, 'card.players', { number: present.length, most: event.format.mostPlayers })),
    names(reader, present),
    awaited.length > 0 && t(reader, 'card.awaited', { names: names(reader, awaited) }),
  );
}

/** The latest to join stay in sight, so that everyone sees their own press arrive. */
function names(reader: Reader, people: readonly Person[]): string {
  const shown = people.slice(-ROWS_A_PAGE).map((person) => nameOf(reader, person));
  return series(reader, [people.length > shown.length && '…', ...shown]);
}

function standingsLines(look: Look, event: EventState, number: number): string {
  if (event.rounds.length === 0) return '';
  const rows = standingsOf(event);
  const first = (number - 1) * ROWS_A_PAGE;
  const rowLine = (row: Row, index: number): string => {
    const medal = event.ending === 'champion' && look.style !== 'text' && MEDALS[first + index];
    return joined(
      ' · ',
      `${medal || `\`${String(first + index + 1).padStart(String(rows.length).length)}\``} ${nameOf(look, row)}`,
      t(look, 'points', { count: row.points }),
      row.status === 'away' && event.stage !== 'over' && t(look, 'card.away'),
    );
  };
  const hadFinal =
    event.ending === 'champion' && event.rounds.some(({ isFinal, groups }) => isFinal && groups[0]?.scores.length);
  return lines(...rows.slice(first, first + ROWS_A_PAGE).map(rowLine), hadFinal && small(t(look, 'card.finalNote')));
}

/** Where the viewer stands in an event that goes on. */
export function ownLine(reader: Reader, { event, viewer }: EventView): string | undefined {
  if (event.stage === 'over') return undefined;
  const group = currentGroups(event).find(({ players, status }) => status !== 'over' && players.includes(viewer ?? ''));
  const status = entrantOf(event, viewer)?.status;
  return lines(
    (status === 'in' || status === 'away') && t(reader, `own.${status}`),
    group?.thread && t(reader, 'own.table', { channel: `<#${group.thread}>` }),
  );
}

export function joinButton(tableView: EventTableView, reader: Reader): Button {
  const isConfirming = tableView.view.event.stage === 'confirming';
  return button(pressId(tableView, 'join'), t(reader, isConfirming ? 'buttons.present' : 'lobby.join'), 'go');
}

function cardButtons(tableView: EventTableView, reader: Reader): (Button | false)[] {
  const { event } = tableView.view;
  if (tableView.closed || event.stage === 'over') return [];
  const hasMoreRounds = nextRoundKind(event) !== null;
  return [
    hasMoreRounds && joinButton(tableView, reader),
    hasMoreRounds && button(pressId(tableView, 'withdraw'), t(reader, 'lobby.leave')),
    event.stage !== 'playing' && button(pressId(tableView, 'start', tableView.step), t(reader, 'lobby.start'), 'main'),
    button(pressId(tableView, 'manage'), t(reader, 'buttons.manage')),
  ];
}
