import { MOST_IGNORED, type Reminder } from '../../daily/reminder.js';
import type { DailyStreak } from '../../kit/daily.js';
import { escaped } from '../../kit/person.js';
import { button, buttonRows, card, customId, menu, type Screen } from '../../kit/screen.js';
import { common, type Reader } from '../../kit/translator.js';
import { heading, lines, small, timeOfDay } from '../../kit/words.js';
import { range } from '../../util/lists.js';
import { HOUR } from '../../util/time.js';
import { zoneLine, zoneName } from './daily-settings.js';

export type StreakSettings = {
  isStored: boolean;
  zone: string;
  streak: DailyStreak;
  reminder?: Reminder['setting'] | 'paused';
};

export function streakSettingsId(name: string): string {
  return customId('streak', name);
}

/** For `/settings` and `/privacy`. */
export function zoneAndReminderLines(reader: Reader, settings: StreakSettings): string {
  return lines(
    common(reader, 'streak.zone', { zone: escaped(zoneName(settings.zone)) }),
    reminderLine(reader, settings),
  );
}

function reminderLine(reader: Reader, { reminder = 'off' }: StreakSettings): string {
  return typeof reminder === 'string'
    ? common(reader, `reminder.${reminder}`)
    : common(reader, 'reminder.on', { time: timeOfDay(reader, reminder.hour * HOUR) });
}

/** The zone comes first, since the reminder's hour is read in it. */
export function streakPage(reader: Reader, settings: StreakSettings, now: number): Screen {
  const { zone, streak, reminder } = settings;
  const chosen = typeof reminder === 'object' ? reminder.hour : undefined;
  const hours = range(24).map((hour) => ({
    label: timeOfDay(reader, hour * HOUR),
    value: String(hour),
    default: hour === chosen,
  }));
  const canStop = chosen !== undefined || reminder === 'paused';
  return card(
    'play',
    heading(common(reader, 'streak.title')),
    common(reader, 'stats.dailyStreak', { current: streak.current, best: streak.best }),
    `${small(common(reader, 'streak.about'))}\n`,
    zoneLine(reader, zone, now),
    buttonRows(button(streakSettingsId('ask-zone'), common(reader, 'dailyPost.askZone'))),
    reminderLine(reader, settings),
    small(common(reader, 'reminder.about', { most: MOST_IGNORED })),
    menu(streakSettingsId('hour'), common(reader, 'reminder.menu'), hours),
    buttonRows(
      canStop && button(streakSettingsId('stop'), common(reader, 'reminder.stop')),
      button(customId('settings', 'show'), common(reader, 'menu.settings')),
    ),
  );
}
