import { KEEP_AFTER_REMOVAL_DAYS } from '../../deletion/server-expiry.js';
import type { Policies } from '../../discord/application.js';
import type { MemberOption } from '../../kit/game.js';
import { echoed } from '../../kit/person.js';
import { button, buttonRows, card, confirmation, customId, line, type Screen } from '../../kit/screen.js';
import type { Standing } from '../../kit/standing.js';
import { common, type Reader } from '../../kit/translator.js';
import { bold, heading, lines, paragraphs, small } from '../../kit/words.js';
import type { Preferences } from '../../settings/settings.js';
import { KEEP_TABLES_DAYS } from '../../tables/table.js';
import { sum } from '../../util/lists.js';
import { policyLines } from './policies.js';
import { preferenceLines } from './settings.js';
import { type StreakSettings, zoneAndReminderLines } from './streak-settings.js';

export type MemberData = {
  preferences?: Preferences;
  streak: StreakSettings;
  standing?: Standing;
  tables: number;
  elsewhere: number;
};

export function privacyPage(
  reader: Reader,
  { preferences, streak, standing, tables, elsewhere }: MemberData,
  options: MemberOption[],
  policies: Policies,
): Screen {
  return card(
    'play',
    heading(common(reader, 'privacy.title')),
    paragraphs(
      lines(
        bold(common(reader, 'settings.title')),
        preferences ? preferenceLines(reader, preferences, options) : common(reader, 'privacy.noSettings'),
      ),
      streak.isStored &&
        lines(
          bold(common(reader, 'streak.title')),
          common(reader, 'stats.dailyStreak', { current: streak.streak.current, best: streak.streak.best }),
          zoneAndReminderLines(reader, streak),
        ),
      lines(
        bold(common(reader, 'privacy.here')),
        common(reader, 'privacy.tables', { count: tables }),
        standing
          ? common(reader, 'privacy.standing', { name: echoed(standing.name), count: resultsIn(standing) })
          : common(reader, 'privacy.noStanding'),
      ),
      lines(
        bold(common(reader, 'privacy.elsewhere')),
        elsewhere > 0 ? common(reader, 'privacy.servers', { count: elsewhere }) : common(reader, 'privacy.noServers'),
      ),
      small(common(reader, 'privacy.note', { tableDays: KEEP_TABLES_DAYS, serverDays: KEEP_AFTER_REMOVAL_DAYS })),
      policyLines(reader, policies),
    ),
    buttonRows(button(customId('privacy', 'ask'), common(reader, 'privacy.ask'), 'danger')),
  );
}

function resultsIn({ results, dailies, puzzles = {}, bests = {} }: Standing): number {
  const outcomes = [results, puzzles]
    .flatMap((byGame) => Object.values(byGame))
    .flatMap((counts) => Object.values<Record<string, number>>(counts));
  return (
    Object.keys(bests).length +
    sum(outcomes.flatMap((one) => Object.values(one))) +
    sum(Object.values(dailies).map(({ played }) => played))
  );
}

export function deleteQuestion(reader: Reader): Screen {
  return confirmation(
    lines(common(reader, 'privacy.question'), common(reader, 'privacy.mark')),
    button(customId('privacy', 'delete'), common(reader, 'privacy.delete')),
    button(customId('privacy', 'show'), common(reader, 'privacy.keep')),
  );
}

export function deleted(reader: Reader): Screen {
  return line(common(reader, 'privacy.deleted'), common(reader, 'privacy.mark'));
}
