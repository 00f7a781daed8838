import type { EventGame } from '../../kit/event-game.js';
import { isForgotten, labelOf, nameOf } from '../../kit/person.js';
import { button, buttonRows, card, confirmation, menu, OPTION_LIMIT, pressId, type Screen } from '../../kit/screen.js';
import type { Reader } from '../../kit/translator.js';
import { heading, sentences } from '../../kit/words.js';
import { chunks } from '../../util/lists.js';
import { refuse, t } from '../messages/index.js';
import { entrantOf, isBeforeStart, withStatus } from '../state.js';
import { type EventTableView, titleOf } from './card.js';

// The organiser's private pages.

/** They hold a full event, and as many again who sit out. */
const MOST_REMOVAL_MENUS = 6;

export function managePage(game: EventGame, tableView: EventTableView, reader: Reader): Screen {
  const { event } = tableView.view;
  const options = (isBeforeStart(event) ? game.options : []).map((option) => {
    const { placeholder, options } = option.menu(event.options[option.name] ?? '', reader);
    return menu(pressId(tableView, 'set', option.name), placeholder, options);
  });
  const players = withStatus(event, 'in', 'unconfirmed', 'away')
    .filter((entrant) => !isForgotten(entrant))
    .map((entrant) => ({ label: labelOf(reader, entrant), value: entrant.id }))
    .sort((a, b) => a.label.localeCompare(b.label, reader.language));
  const removals = chunks(players, OPTION_LIMIT)
    .slice(0, MOST_REMOVAL_MENUS)
    .map((part, index) => {
      const range = players.length > OPTION_LIMIT && `(${part[0]?.label} – ${part.at(-1)?.label})`;
      return menu(pressId(tableView, 'ask-remove', index), sentences(t(reader, 'lobby.removeMenu'), range), part);
    });
  return card(
    'hint',
    heading(titleOf(reader, game)),
    t(reader, 'manage.about'),
    options,
    removals,
    buttonRows(
      event.stage === 'playing' && button(pressId(tableView, 'ask-stop'), t(reader, 'manage.stop')),
      button(pressId(tableView, 'ask-cancel'), t(reader, 'manage.cancel')),
    ),
  );
}

export function removeQuestion(tableView: EventTableView, reader: Reader, member: string): Screen {
  const name = nameOf(reader, entrantOf(tableView.view.event, member) ?? refuse('outdated'));
  const text = t(reader, 'manage.removeQuestion', { name });
  return question(tableView, reader, text, t(reader, 'removal.remove'), 'remove', member);
}

export function stopQuestion(tableView: EventTableView, reader: Reader): Screen {
  const text = t(reader, 'manage.stopQuestion');
  return question(tableView, reader, text, t(reader, 'manage.stop'), 'stop', tableView.step);
}

export function cancelQuestion(tableView: EventTableView, reader: Reader): Screen {
  const isWeekly = !!tableView.view.event.schedule?.weekly;
  const text = sentences(t(reader, 'manage.cancelQuestion'), isWeekly && t(reader, 'manage.cancelWeekly'));
  return question(tableView, reader, text, t(reader, 'manage.cancel'), 'cancel');
}

function question(
  tableView: EventTableView,
  reader: Reader,
  text: string,
  label: string,
  ...press: [action: string, ...args: string[]]
): Screen {
  const back = button(pressId(tableView, 'manage'), t(reader, 'buttons.back'));
  return confirmation(text, button(pressId(tableView, ...press), label), back);
}
