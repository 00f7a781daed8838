import type { DailyGame } from '../../kit/daily.js';
import { card, customId, menu, type Screen } from '../../kit/screen.js';
import { common, type Reader } from '../../kit/translator.js';
import { dayName, heading } from '../../kit/words.js';

/** How far a member has come with one day of a daily. */
export type Progress = 'unplayed' | 'begun' | 'finished';

export function earlierDaysPage(
  reader: Reader,
  daily: DailyGame,
  days: readonly { day: string; progress: Progress }[],
  mostDays: number,
): Screen {
  const options = days.map(({ day, progress }) => ({
    label: dayName(reader, day),
    value: day,
    description: progress === 'unplayed' ? undefined : common(reader, `late.${progress}`),
  }));
  return card(
    'play',
    heading(`${daily.name(reader)} · ${common(reader, 'finish.earlier')}`),
    common(reader, 'late.about', { days: mostDays }),
    menu(customId(daily.id, 'late'), common(reader, 'late.menu'), options),
  );
}
