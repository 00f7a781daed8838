import { type DailyGame, dailyId, type Solution, type Week } from '../../kit/daily.js';
import { placeNumber, weekEntry, weekName, weekWinners } from '../../kit/daily-screens.js';
import type { Ladder } from '../../kit/game.js';
import type { Look } from '../../kit/look.js';
import { nameOf } from '../../kit/person.js';
import { button, buttonRows, type Controls, card, customId, menu, type Option, type Screen } from '../../kit/screen.js';
import { common, type Reader } from '../../kit/translator.js';
import { bold, dateOf, dayName, heading, joined, lines, paragraphs, small } from '../../kit/words.js';
import { KEEP_DAILY_DAYS, type Ranked, type Ranking } from '../../standings/ladders.js';
import { pointsOf } from '../../standings/standing.js';
import { range } from '../../util/lists.js';
import { dayAfter } from '../../util/time.js';

export const PERIODS = ['today', 'yesterday', 'this-week', 'last-week'] as const;

/** What every page of the leaderboard has around its list. */
export type Frame = { ladders: readonly Ladder[]; ladder: Ladder; today: string; isPublic: boolean };

/** `solution` is that of a day which is over. */
export function leaderboardPage(
  look: Look,
  frame: Frame,
  day: string,
  { top, own, size }: Ranking,
  solution?: Solution,
): Screen {
  const { ladder, today, isPublic } = frame;
  const entry = (ranked: Ranked): string => {
    const name = bold(nameOf(look, { id: ranked.member, name: ranked.standing.name }));
    const who = ranked === own && !isPublic ? common(look, 'leaderboard.you', { name }) : name;
    return `${placeNumber(ranked.place)} ${who} · ${resultOf(look, ladder, day, ranked)}`;
  };
  const solved = solution?.(look);
  const title = common(look, ladder.daily ? 'leaderboard.dailyTitle' : 'leaderboard.title', {
    ladder: ladder.name(look),
    day: dateOf(look, day),
  });
  return card(
    'play',
    heading(title),
    paragraphs(
      size === 0 ? ladder.whenEmpty(look) : lines(...top.map(entry)),
      own && !top.includes(own) && entry(own),
      solved && common(look, 'leaderboard.solution', { answer: solved.answer, count: solved.expertGuesses }),
      size > 0 && small(common(look, ladder.daily ? 'leaderboard.byGuesses' : 'leaderboard.byRating', { count: size })),
    ),
    buttonRows(solved && (own || isPublic) && button(dailyId('attempt', day), common(look, 'leaderboard.attempt'))),
    controls(look, frame, day === today ? 'today' : day === dayAfter(today, -1) ? 'yesterday' : day),
  );
}

export function weekPage(
  reader: Reader,
  frame: Frame,
  period: 'this-week' | 'last-week',
  week: Week,
  { points }: Pick<DailyGame, 'points'>,
): Screen {
  const { top, own, size } = week;
  const entry = (place: (typeof top)[number]): string => weekEntry(reader, place, place === own && !frame.isPublic);
  return card(
    'play',
    heading(
      common(reader, 'leaderboard.dailyTitle', { ladder: frame.ladder.name(reader), day: weekName(reader, week) }),
    ),
    size === 0
      ? common(reader, 'week.empty')
      : paragraphs(
          period === 'last-week' && weekWinners(reader, week),
          lines(...top.map(entry)),
          own && !top.includes(own) && entry(own),
          small(common(reader, 'week.note', { count: size, best: points(1), second: points(2) })),
        ),
    controls(reader, frame, period),
  );
}

function controls(reader: Reader, { ladders, ladder, today }: Frame, period: string): Controls[] {
  const earlier = range(KEEP_DAILY_DAYS - 2).map((back) => dayAfter(today, -2 - back));
  const periods: Option[] = [
    ...PERIODS.map((value) => ({ value, label: common(reader, `leaderboard.periods.${value}`) })),
    ...earlier.map((value) => ({ value, label: dayName(reader, value) })),
  ].map((option) => ({ ...option, default: option.value === period }));
  const tabs = ladders.map((one) =>
    button(customId('leaderboard', one.id), one.name(reader), one === ladder ? 'main' : 'plain'),
  );
  return [
    ...menu(customId('daily', 'ranking'), common(reader, 'leaderboard.periodMenu'), ladder.daily ? periods : []),
    ...buttonRows(...tabs),
  ];
}

export function dailyOutcome(reader: Reader, guesses: number | null): string {
  return guesses === null
    ? common(reader, 'leaderboard.unbroken')
    : common(reader, 'leaderboard.guesses', { count: guesses });
}

function resultOf(reader: Reader, ladder: Ladder, day: string, { standing, guesses }: Ranked): string {
  const rating = standing.ratings[ladder.id];
  if (rating) return common(reader, 'leaderboard.rating', { points: pointsOf(rating), count: rating.games });
  const days = standing.daily?.day === day ? standing.daily.streak.current : 0;
  return joined(' · ', dailyOutcome(reader, guesses), days > 1 && common(reader, 'leaderboard.streak', { days }));
}
