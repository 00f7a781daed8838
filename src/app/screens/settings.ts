import type { Defaults, MemberOption, ServerOption } from '../../kit/game.js';
import { escaped } from '../../kit/person.js';
import { button, buttonRows, card, confirmation, customId, menu, type Parts, type Screen } from '../../kit/screen.js';
import { clockOptions } from '../../kit/table-screens.js';
import { common, languages, type Reader } from '../../kit/translator.js';
import { clockName, heading, lines, small } from '../../kit/words.js';
import type { Preferences } from '../../settings/settings.js';
import { at } from '../../util/lists.js';
import { dailySettingsId } from './daily-settings.js';
import { standingsSettingsId } from './standings-settings.js';
import { type StreakSettings, streakSettingsId, zoneAndReminderLines } from './streak-settings.js';
import { type TableChoice, tableOptions } from './tables.js';

const SWITCHES = ['style', 'pings', 'invitable', 'confirms'] as const;

function isOn(preferences: Preferences, name: (typeof SWITCHES)[number]): boolean {
  return name === 'style' ? preferences.style === 'emoji' : preferences[name] === true;
}

/** The value in a menu of languages that leaves the choice open. */
export const UNCHOSEN = 'auto';

type SettingMenu = ReturnType<MemberOption['menu']> & { id: string };

/** Each language is named in itself, so that its speakers find it whatever the screen is in. */
function languageMenu(reader: Reader, whose: 'settings' | 'server', chosen = UNCHOSEN): SettingMenu {
  const nameOf = (language: string): string =>
    language === UNCHOSEN ? common(reader, `${whose}.language.unchosen`) : common({ language }, 'language.name');
  return {
    id: customId(whose, 'language'),
    summary: common(reader, `${whose}.language.summary`, { language: nameOf(chosen) }),
    placeholder: common(reader, `${whose}.language.menu`),
    options: [UNCHOSEN, ...languages()].map((value) => ({
      label: nameOf(value),
      value,
      emoji: { name: '🌐' },
      default: value === chosen,
    })),
  };
}

function menusOf(reader: Reader, preferences: Preferences, options: MemberOption[]): SettingMenu[] {
  return [
    languageMenu(reader, 'settings', preferences.language),
    ...options.map(({ name, values, menu }) => ({
      ...menu(preferences.options?.[name] ?? at(values, 0), reader),
      id: customId('settings', name),
    })),
  ];
}

export function preferenceLines(reader: Reader, preferences: Preferences, options: MemberOption[]): string {
  return lines(
    ...SWITCHES.map((name) => common(reader, `settings.${name}.${isOn(preferences, name) ? 'on' : 'off'}`)),
    ...menusOf(reader, preferences, options).map(({ summary }) => summary),
  );
}

export function ownSettings(
  reader: Reader,
  preferences: Preferences,
  options: MemberOption[],
  streak: StreakSettings,
  offers: { serverSettings: boolean; chatZone: boolean },
): Screen {
  const switches = SWITCHES.map((name) => {
    const on = isOn(preferences, name);
    const value = name === 'style' ? (on ? 'text' : 'emoji') : Number(!on);
    return button(customId('settings', name, value), common(reader, `settings.${name}.${on ? 'turnOff' : 'turnOn'}`));
  });
  return card(
    'play',
    heading(common(reader, 'settings.title')),
    preferenceLines(reader, preferences, options),
    zoneAndReminderLines(reader, streak),
    small(common(reader, 'settings.note')),
    buttonRows(...switches),
    menusOf(reader, preferences, options).map((one) => menu(one.id, one.placeholder, one.options)),
    buttonRows(
      button(streakSettingsId('show'), common(reader, 'streak.title')),
      offers.chatZone && button(dailySettingsId('show'), common(reader, 'dailyPost.chatTitle')),
      offers.serverSettings && button(customId('server', 'show'), common(reader, 'server.title'), 'main'),
    ),
  );
}

export function serverSettings(
  reader: Reader,
  defaults: Defaults,
  options: ServerOption[],
  tables: TableChoice[],
  offers: { dailyPost: boolean; posting: boolean },
): Screen {
  const language = languageMenu(reader, 'server', defaults.language);
  const menus = options.map((option) => ({ name: option.name, ...option.menu(defaults, reader) }));
  return card(
    'play',
    heading(common(reader, 'server.title')),
    buttonRows(offers.dailyPost && button(dailySettingsId('show'), common(reader, 'setUp.title'), 'main')),
    language.summary,
    !defaults.language && small(common(reader, 'server.language.note')),
    menu(language.id, language.placeholder, language.options),
    menus.map((one) => [one.summary, menu(customId('server', one.name), one.placeholder, one.options)]),
    offers.posting ? clockAndThreads(reader, defaults) : small(common(reader, 'server.external')),
    tables.length > 0 && small(common(reader, 'server.tablesNote')),
    menu(customId('server', 'ask-end'), common(reader, 'server.endMenu'), tableOptions(reader, tables)),
    buttonRows(
      button(standingsSettingsId('list', 1), common(reader, 'removal.title')),
      button(customId('settings', 'show'), common(reader, 'buttons.back')),
    ),
    buttonRows(button(customId('server', 'ask-reset'), common(reader, 'server.askReset'), 'danger')),
  );
}

function clockAndThreads(reader: Reader, { clock, threads = false }: Defaults): Parts {
  return [
    common(reader, 'server.clock', { clock: clockName(reader, clock) }),
    menu(customId('server', 'clock'), common(reader, 'server.clockMenu'), clockOptions(reader, clock)),
    common(reader, threads ? 'server.threads.on' : 'server.threads.off'),
    threads && small(common(reader, 'server.threadsNote')),
    buttonRows(
      button(
        customId('server', 'threads', Number(!threads)),
        common(reader, threads ? 'server.threads.turnOff' : 'server.threads.turnOn'),
      ),
    ),
  ];
}

export function endQuestion(reader: Reader, table: string, label: string): Screen {
  return confirmation(
    common(reader, 'server.endQuestion', { game: escaped(label) }),
    button(customId('server', 'end', table), common(reader, 'server.end')),
    button(customId('server', 'show'), common(reader, 'buttons.cancel')),
  );
}

export function resetQuestion(reader: Reader): Screen {
  return confirmation(
    lines(common(reader, 'server.resetQuestion'), small(common(reader, 'removal.streakStays'))),
    button(customId('server', 'reset'), common(reader, 'server.reset')),
    button(customId('server', 'show'), common(reader, 'server.keepStandings')),
  );
}
