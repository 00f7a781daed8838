import type { DailyResult } from '../../daily/results.js';
import type { DailyGame } from '../../kit/daily.js';
import { echoed, labelOf, nameOf, type Person } from '../../kit/person.js';
import {
  button,
  buttonRows,
  type Controls,
  card,
  confirmation,
  customId,
  type Form,
  menu,
  OPTION_LIMIT,
  type Screen,
} from '../../kit/screen.js';
import { nearestPage, pageButtons } from '../../kit/table-screens.js';
import { common, type Reader } from '../../kit/translator.js';
import { bold, dateOf, dayName, heading, joined, lines, small } from '../../kit/words.js';
import { chunks } from '../../util/lists.js';

export function standingsSettingsId(...parts: (string | number)[]): string {
  return customId('standings-settings', ...parts);
}

export function memberList(reader: Reader, people: readonly Person[], asked: number): Screen {
  const pages = chunks(people, OPTION_LIMIT);
  const page = nearestPage(asked, pages.length);
  return card(
    'play',
    heading(common(reader, 'removal.title')),
    common(reader, people.length > 0 ? 'removal.about' : 'removal.nobody'),
    pages.length > 1 && small(common(reader, 'removal.page', { page, pages: pages.length })),
    memberMenu(reader, pages[page - 1] ?? []),
    buttonRows(...pageButtons(reader, page, pages.length, (other) => standingsSettingsId('list', other))),
    buttonRows(
      pages.length > 1 && button(standingsSettingsId('ask-name'), common(reader, 'removal.find')),
      button(customId('server', 'show'), common(reader, 'buttons.back')),
    ),
  );
}

export function nameForm(reader: Reader): Form {
  const [title, label] = [common(reader, 'removal.find'), common(reader, 'removal.nameLabel')];
  return { id: standingsSettingsId('find'), title, label, maxLength: 40 };
}

export function foundMembers(reader: Reader, typed: string, found: readonly Person[]): Screen {
  return card(
    'play',
    heading(common(reader, 'removal.title')),
    common(reader, 'removal.found', { text: echoed(typed), number: found.length }),
    found.length > OPTION_LIMIT && small(common(reader, 'removal.tooMany', { most: OPTION_LIMIT })),
    memberMenu(reader, found.slice(0, OPTION_LIMIT)),
    buttonRows(
      button(standingsSettingsId('ask-name'), common(reader, 'removal.find')),
      button(standingsSettingsId('list', 1), common(reader, 'buttons.back')),
    ),
  );
}

/** Namesakes are told apart by their ids. */
function memberMenu(reader: Reader, people: readonly Person[]): Controls[] {
  const options = people.map((person) => ({
    label: labelOf(reader, person),
    value: person.id,
    description: people.some((other) => other !== person && other.name === person.name) ? person.id : undefined,
  }));
  return menu(standingsSettingsId('member'), common(reader, 'removal.memberMenu'), options);
}

/** The mention pings nobody, and opens the member's profile. */
export function memberPage(
  reader: Reader,
  person: Person,
  results: readonly DailyResult[],
  dailies: readonly DailyGame[],
): Screen {
  const options = results
    .toReversed()
    .slice(0, OPTION_LIMIT)
    .map(({ daily, day, score }) => ({
      label: joined(' · ', dailies.length > 1 && daily.name(reader), daily.words(reader).score(score)),
      description: dayName(reader, day),
      value: customId(day, daily.id),
    }));
  return card(
    'play',
    heading(common(reader, 'removal.title')),
    `${bold(nameOf(reader, person))} · <@${person.id}>`,
    results.length === 0 && small(common(reader, 'removal.noDays')),
    menu(standingsSettingsId('ask-remove-day', person.id), common(reader, 'removal.dayMenu'), options),
    buttonRows(button(standingsSettingsId('list', 1), common(reader, 'buttons.back'))),
    buttonRows(button(standingsSettingsId('ask-remove', person.id), common(reader, 'removal.askMember'), 'danger')),
  );
}

export function memberQuestion(reader: Reader, person: Person): Screen {
  return confirmation(
    lines(
      common(reader, 'removal.memberQuestion', { name: bold(nameOf(reader, person)) }),
      small(common(reader, 'removal.streakStays')),
    ),
    button(standingsSettingsId('remove', person.id), common(reader, 'removal.remove')),
    button(standingsSettingsId('member', person.id), common(reader, 'removal.keepMember')),
  );
}

export function dailyResultQuestion(reader: Reader, person: Person, daily: DailyGame, day: string): Screen {
  return confirmation(
    lines(
      common(reader, 'removal.dayQuestion', {
        name: bold(nameOf(reader, person)),
        daily: daily.name(reader),
        day: dateOf(reader, day),
      }),
      small(common(reader, 'removal.streakStays')),
    ),
    button(standingsSettingsId('remove-day', person.id, day, daily.id), common(reader, 'removal.remove')),
    button(standingsSettingsId('member', person.id), common(reader, 'buttons.cancel')),
  );
}
