import { eventSections } from '../../events/screens/statistics.js';
import type { DailyStreak } from '../../kit/daily.js';
import type { GameModule, Section } from '../../kit/game.js';
import type { Look } from '../../kit/look.js';
import { nameOf, type Person } from '../../kit/person.js';
import { card, type Screen } from '../../kit/screen.js';
import type { Outcomes, Standing } from '../../kit/standing.js';
import { common, type Reader } from '../../kit/translator.js';
import { bold, botName, heading, LEVEL_NAMES, lines, paragraphs, series, small } from '../../kit/words.js';
import { isProvisional, pointsOf, SETTLED_AFTER_GAMES } from '../../standings/standing.js';
import type { HeadToHead } from '../../tables/member-games.js';
import { KEEP_TABLES_DAYS } from '../../tables/table.js';
import { sum } from '../../util/lists.js';

/** `viewersRecord` is how the reader has fared against this person. */
type Statistics = { person: Person; standing: Standing | undefined; streak?: DailyStreak; viewersRecord?: HeadToHead };

export function statsPage(
  games: readonly GameModule[],
  { person, standing, streak, viewersRecord }: Statistics,
  look: Look,
): Screen {
  const [title, name] = [heading(common(look, 'stats.title')), bold(nameOf(look, person))];
  const meetings = viewersRecord && headToHeadPart(look, person, viewersRecord);
  if (!standing) return card('play', title, paragraphs(common(look, 'stats.none', { name }), meetings));
  const sections = [
    ...games
      .flatMap(({ results }) => Object.entries(results(look)))
      .flatMap(([game, title]) => resultsSection(look, standing, game, title)),
    ...eventSections(look, standing),
    ...streakSection(look, streak),
    ...games.flatMap((game) => game.statistics?.(standing, look) ?? []),
  ];
  const texts = sections.map((section) => lines(bold(section.name), section.value));
  return card('play', title, paragraphs(name, meetings, ...texts, small(common(look, 'stats.helpNote'))));
}

function streakSection(reader: Reader, streak: DailyStreak | undefined): Section[] {
  if (!streak?.best) return [];
  const value = common(reader, 'stats.dailyStreak', { current: streak.current, best: streak.best });
  return [{ name: common(reader, 'streak.name'), value }];
}

function headToHeadPart(reader: Reader, person: Person, met: HeadToHead): string {
  return lines(
    bold(common(reader, 'stats.headToHead', { name: nameOf(reader, person) })),
    sum(Object.values(met)) > 0 ? record(reader, { ...met, assisted: 0 }) : common(reader, 'stats.neverMet'),
    small(common(reader, 'stats.headToHeadNote', { days: KEEP_TABLES_DAYS })),
  );
}

function resultsSection(
  reader: Reader,
  { results, streaks, ratings }: Standing,
  game: string,
  name: string,
): Section[] {
  const byOpponent = results[game];
  if (!byOpponent) return [];
  const all = Object.values(byOpponent);
  const against = (key: string, opponent: string): string | undefined =>
    byOpponent[key] && common(reader, 'stats.against', { opponent, record: record(reader, byOpponent[key]) });
  const [streak, rating] = [streaks[game], ratings[game]];
  const value = lines(
    series(reader, [
      common(reader, 'stats.games', { count: sum(all.flatMap((one) => Object.values(one))) }),
      common(reader, 'stats.wins', { count: sum(all.map(({ won }) => won)) }),
    ]),
    ...LEVEL_NAMES.map((level) => against(level, botName(reader, level))),
    against('people', common(reader, 'stats.people')),
    streak && common(reader, 'stats.streak', streak),
    rating && common(reader, 'stats.rating', { points: pointsOf(rating), count: rating.games }),
    rating && isProvisional(rating) && small(common(reader, 'stats.provisional', { games: SETTLED_AFTER_GAMES })),
  );
  return [{ name, value }];
}

function record(reader: Reader, outcomes: Outcomes): string {
  const shown = (['won', 'drawn', 'lost', 'assisted'] as const).filter(
    (one) => one === 'won' || one === 'lost' || outcomes[one] > 0,
  );
  return series(
    reader,
    shown.map((one) => common(reader, `stats.${one}`, { number: outcomes[one] })),
  );
}
