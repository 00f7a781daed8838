import { dailyId } from '../../daily/post-screen.js';
import { durationIn, scoreIn } from '../../daily/results.js';
import { type Week, type WeekEntry, weekLine, weekName, weekWinners } from '../../daily/week.js';
import { isDaily, type Solution } from '../../kit/daily.js';
import type { Ladder } from '../../kit/game.js';
import type { Look } from '../../kit/look.js';
import { nameOf } from '../../kit/person.js';
import { button, buttonRows, type Controls, card, customId, menu, type Option, type Screen } from '../../kit/screen.js';
import { common, type Reader } from '../../kit/translator.js';
import {
  bold,
  dateOf,
  dayName,
  heading,
  joined,
  lines,
  listed,
  paragraphs,
  placeNumber,
  sentences,
  small,
  stopwatch,
} from '../../kit/words.js';
import { KEEP_DAILY_DAYS, type Ranked, type Ranking } from '../../standings/ladders.js';
import { isProvisional, pointsOf, SETTLED_AFTER_GAMES } from '../../standings/standing.js';
import { range } from '../../util/lists.js';
import { dayAfter } from '../../util/time.js';

export const PERIODS = ['today', 'yesterday', 'this-week', 'last-week'] as const;

/** A page that is shared with everyone calls nobody "you". */
type Audience = 'member' | 'everyone';

/** The pages that stand beside the ladders. */
export const SEASON = 'season';
export const CHAMPIONS = 'champions';

/** `fixedPeriod` names the same day or month after midnight too. */
export type LoadedPage = { draw(look: Look, audience: Audience): Screen; isEmpty: boolean; fixedPeriod: string };

/** What every page of the leaderboard has around its list. */
export type Frame = { ladders: readonly Ladder[]; ladder: Ladder; today: string; audience: Audience };

/** `solution` is that of a day which is over. */
export function leaderboardPage(
  look: Look,
  frame: Frame,
  day: string,
  { top, own, size }: Ranking,
  solution?: Solution,
): Screen {
  const { ladder, today, audience } = frame;
  const isPublic = audience === 'everyone';
  const entry = (ranked: Ranked): string => {
    const name = bold(nameOf(look, { id: ranked.member, name: ranked.standing.name }));
    const who = ranked === own && !isPublic ? common(look, 'leaderboard.you', { name }) : name;
    return `${placeNumber(ranked.place)} ${who} · ${resultOf(look, ladder, day, ranked)}`;
  };
  const daily = isDaily(ladder) && ladder;
  const hasQuestionMark =
    look.style !== 'text' &&
    [...top, own].some((ranked) => {
      const rating = ranked?.standing.ratings[ladder.id];
      return rating && isProvisional(rating);
    });
  const order = daily ? daily.words(look).ranking : ladder.best?.ranking(look);
  const note = order
    ? sentences(common(look, 'leaderboard.players', { count: size }), order)
    : sentences(
        common(look, 'leaderboard.byRating', { count: size }),
        hasQuestionMark && common(look, 'leaderboard.provisionalNote', { games: SETTLED_AFTER_GAMES }),
      );
  const title = common(look, daily ? 'leaderboard.dailyTitle' : 'leaderboard.title', {
    ladder: ladder.name(look),
    day: dateOf(look, day),
  });
  return card(
    'play',
    heading(title),
    paragraphs(
      size === 0 ? ladder.whenEmpty(look) : lines(...top.map(entry)),
      own && !top.includes(own) && entry(own),
      solution?.summary?.(look),
      size > 0 && small(note),
    ),
    buttonRows(
      daily &&
        solution &&
        (own || isPublic) &&
        button(dailyId(daily, 'attempt', day), common(look, 'leaderboard.attempt')),
    ),
    controls(look, frame, day === today ? 'today' : day === dayAfter(today, -1) ? 'yesterday' : day),
  );
}

/** The week sums all dailies, so each of their ladders leads to the same table. */
export function weekPage(reader: Reader, frame: Frame, period: 'this-week' | 'last-week', week: Week): Screen {
  const { top, own, size } = week;
  const entry = (one: WeekEntry): string =>
    weekLine(reader, one, frame.audience === 'everyone' ? undefined : own?.person);
  const dailies = frame.ladders.filter(isDaily);
  const names = dailies.map((daily) => daily.name(reader));
  const rules = dailies.map((daily) => daily.words(reader).points);
  return card(
    'play',
    heading(common(reader, 'leaderboard.dailyTitle', { ladder: listed(reader, names), day: weekName(reader, week) })),
    size === 0
      ? common(reader, 'week.empty')
      : paragraphs(
          period === 'last-week' && weekWinners(reader, week),
          lines(...top.map(entry)),
          own && !top.includes(own) && entry(own),
          small(sentences(common(reader, 'leaderboard.players', { count: size }), ...rules)),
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
  return [
    ...menu(customId(ladder.id, 'ranking'), common(reader, 'leaderboard.periodMenu'), isDaily(ladder) ? periods : []),
    ...pageControls(reader, ladders, ladder.id),
  ];
}

/** Leads from the page `shown` to every other. */
export function pageControls(reader: Reader, ladders: readonly Ladder[], shown: string): Controls[] {
  const options = ladders.map((one) => ({ value: one.id, label: one.name(reader), default: one.id === shown }));
  const tabs = ([SEASON, CHAMPIONS] as const).map((id) =>
    button(customId('leaderboard', id, 'today'), common(reader, `${id}.name`), id === shown ? 'main' : 'plain'),
  );
  return [...menu(customId('leaderboard'), common(reader, 'buttons.ranking'), options), ...buttonRows(...tabs)];
}

function resultOf(reader: Look, ladder: Ladder, day: string, { standing, order }: Ranked): string {
  if (isDaily(ladder)) {
    const record = standing.dailies[ladder.id];
    const days = record?.day === day ? record.streak.current : 0;
    const streak = days > 1 && common(reader, 'leaderboard.streak', { days });
    const score = scoreIn(order);
    const time = ladder.isTimed && score !== null && stopwatch(durationIn(order));
    return joined(' · ', ladder.words(reader).score(score), time, streak);
  }
  if (ladder.best) return ladder.best.value(reader, standing.bests?.[ladder.id] ?? 0);
  const rating = standing.ratings[ladder.id];
  if (!rating) return '';
  // A screen reader passes over a question mark, so plain text has the word.
  const isMarked = isProvisional(rating) && reader.style !== 'text';
  return joined(
    ' · ',
    common(reader, 'leaderboard.rating', { points: pointsOf(rating) + (isMarked ? '?' : ''), count: rating.games }),
    isProvisional(rating) && !isMarked && common(reader, 'leaderboard.provisional'),
  );
}
