import type { DailyGame, Solution, Today } from '../kit/daily.js';
import { type Look, ornament } from '../kit/look.js';
import { nameOf, type Person } from '../kit/person.js';
import { samplePerson } from '../kit/samples.js';
import { button, buttonGrid, card, customId, type Screen } from '../kit/screen.js';
import { common } from '../kit/translator.js';
import {
  absoluteTime,
  bold,
  botName,
  dayName,
  heading,
  lines,
  listed,
  monthName,
  paragraphs,
  placeNumber,
  sized,
  small,
} from '../kit/words.js';
import type { Season } from '../standings/seasons.js';
import { at, range } from '../util/lists.js';
import { type Week, weekLine, weekName, weekWinners } from './week.js';

/** The characters that the names of one day may take, shared by its dailies. Whoever does not fit is counted. */
const NAME_ROOM = 450;
/** The lines of scores that one day may take, shared by its dailies. Further scores are left to the day's ranking. */
const SCORE_LINES = 18;
const WEEK_LINES = 5;
const MEDALS = ['🥇', '🥈', '🥉'];
/** Players with equal points share a place, so a podium can have more than three. */
const PODIUM_LINES = 5;

/** One daily's share of those two. */
type Room = { names: number; lines: number };

/** Far down a long list the person is left out. */
export type Finisher = { person?: Person; score: number | null };

/** One daily's finishers, best first, and yesterday's solution. */
type DailyPart = { daily: DailyGame; today: Finisher[]; yesterday: Finisher[]; solution: Solution };

/** All that a day's post shows. Nothing in it depends on today's secrets. */
export type DailyReport = {
  today: Today;
  yesterday: string;
  parts: DailyPart[];
  /** The days in a row on which somebody in the server succeeded, today included once somebody has. */
  streak: number;
  /** On the first post of a week, the week before. */
  week?: Week;
  /** On the first post of a month, the season before. */
  season?: Season;
  /** Unless somebody plays today, tomorrow has no post. */
  isLast: boolean;
};

/** The custom id of a button that plays today's game, or shows a day's ranking or the member's attempt on it. */
export function dailyId({ id }: DailyGame, action: 'play' | 'ranking' | 'attempt', day: string): string {
  return customId(id, action, day);
}

/** The past comes first, since a channel is read from its foot: today and Play are what a phone shows. */
export function postScreen(report: DailyReport, look: Look): Screen {
  const { today, yesterday, parts, week, season, isLast } = report;
  const room = { names: NAME_ROOM / parts.length, lines: Math.floor(SCORE_LINES / parts.length) };
  const playedYesterday = parts.find((part) => part.yesterday.length > 0);
  const todayParts = parts.map(({ daily, today: finishers }, index) => {
    const { post } = daily.words(look);
    return lines(
      heading(post.today(dayName(look, today.day))),
      index === 0 && streakLine(look, report),
      ...scoreLines(look, daily, finishers, room),
      small(post.terms(absoluteTime(today.endsAt))),
    );
  });
  return card(
    'play',
    paragraphs(
      season && podiumPart(look, season),
      week && weekPart(look, week),
      ...parts.map((part) => yesterdayPart(look, part, room)),
      ...todayParts,
    ),
    isLast && small(common(look, 'post.last')),
    buttonGrid(3, [
      ...parts.map(({ daily }) =>
        button(
          dailyId(daily, 'play', today.day),
          parts.length > 1 ? daily.name(look) : common(look, 'buttons.play'),
          'go',
        ),
      ),
      button(dailyId(at(parts, 0).daily, 'ranking', today.day), common(look, 'buttons.ranking')),
      playedYesterday &&
        button(dailyId(playedYesterday.daily, 'ranking', yesterday), common(look, 'leaderboard.periods.yesterday')),
    ]),
  );
}

function podiumPart(look: Look, { month, size, top }: Season): string {
  const podium = top.filter(({ place }) => place <= MEDALS.length).slice(0, PODIUM_LINES);
  return lines(
    heading(common(look, 'season.podium', { month: monthName(look, month) })),
    ...podium.map(({ place, person, points }) => {
      const medal = look.style === 'text' ? placeNumber(place) : at(MEDALS, place - 1);
      return `${medal} ${bold(nameOf(look, person))} · ${common(look, 'week.points', { count: points })}`;
    }),
    size > podium.length && small(common(look, 'post.weekRest', { count: size - podium.length })),
  );
}

function weekPart(look: Look, week: Week): string {
  const winners = weekWinners(look, week);
  return lines(
    heading(common(look, 'post.week', { days: weekName(look, week) })),
    winners && ornament(look, '🏆') + winners,
    ...week.top.slice(0, WEEK_LINES).map((entry) => weekLine(look, entry)),
    week.size > WEEK_LINES && small(common(look, 'post.weekRest', { count: week.size - WEEK_LINES })),
  );
}

function yesterdayPart(look: Look, { daily, yesterday, solution }: DailyPart, room: Room): string {
  if (!solution.answer && yesterday.length === 0) return '';
  const { post } = daily.words(look);
  return lines(
    heading(post.yesterday),
    solution.answer && sized('medium', solution.answer(look)),
    ...scoreLines(look, daily, yesterday, room, solution.expertScore),
    yesterday.length === 0 && small(post.nobodyPlayed ?? ''),
  );
}

function streakLine(look: Look, { parts, streak }: DailyReport): string {
  if (streak === 0) return common(look, 'post.noStreak');
  const isKept = parts.some(({ today }) => today.some(({ score }) => score !== null));
  return ornament(look, '🔥') + common(look, isKept ? 'post.streak' : 'post.streakAtStake', { count: streak });
}

/** A line for each score, with its finishers in their order. The expert stands among those it equals. */
function scoreLines(
  look: Look,
  daily: DailyGame,
  finishers: readonly Finisher[],
  room: Room,
  expert?: number,
): string[] {
  const words = daily.words(look);
  const scores = new Set([...finishers.map(({ score }) => score), ...(expert === undefined ? [] : [expert])]);
  let roomLeft = room.names;
  return [...scores]
    .sort((a, b) => (a ?? Number.MAX_VALUE) - (b ?? Number.MAX_VALUE))
    .slice(0, room.lines)
    .map((score) => {
      const equals = finishers.filter((one) => one.score === score);
      const names = equals
        .flatMap(({ person }) => (person ? nameOf(look, person) : []))
        .filter((name) => {
          roomLeft -= name.length + 2;
          return roomLeft >= 0;
        });
      const rest = equals.length - names.length;
      const crown = score !== null && score === finishers[0]?.score ? ornament(look, '👑') : '';
      const players = [
        ...names.map((name, index) => (index === 0 ? crown + name : name)),
        ...(rest > 0 ? [common(look, names.length > 0 ? 'post.others' : 'post.players', { count: rest })] : []),
        ...(score === expert ? [`${ornament(look, '🤖')}*${botName(look, 'expert')}*`] : []),
      ];
      return `${bold(score === null ? words.post.failed : words.score(score))} · ${listed(look, players)}`;
    });
}

/** For a server whose AutoMod blocks somebody's name. */
export function withoutNames(report: DailyReport): DailyReport {
  const { parts, week, season } = report;
  const unnamed = (finishers: Finisher[]): Finisher[] => finishers.map(({ score }) => ({ score }));
  const nameless = <Entry extends { person: Person }>(entries: Entry[]): Entry[] =>
    entries.map((entry) => ({ ...entry, person: { ...entry.person, name: '' } }));
  return {
    ...report,
    parts: parts.map((part) => ({ ...part, today: unnamed(part.today), yesterday: unnamed(part.yesterday) })),
    week: week && { ...week, top: nameless(week.top) },
    season: season && { ...season, top: nameless(season.top) },
  };
}

/** The first post of a week and a month, with more finishers of every score than it has room to name. */
export function fullestReport(dailies: readonly DailyGame[]): DailyReport {
  const finishers = [...range(SCORE_LINES - 1).map((index) => index + 1), null].flatMap((score) =>
    range(100).map((index) => ({ person: samplePerson(index), score })),
  );
  const top = range(10).map((index) => ({ place: 1, person: samplePerson(index), points: 84, days: 7 }));
  // Days long past, so that no daily post takes this one for its own.
  const yesterday = '2000-12-31';
  return {
    today: { day: '2001-01-01', endsAt: 2e12, streakFrom: yesterday },
    yesterday,
    parts: dailies.map((daily) => {
      return { daily, today: finishers, yesterday: finishers, solution: daily.solution('sample', '0', yesterday) };
    }),
    week: { monday: '2000-12-25', size: finishers.length, winners: 3, top },
    season: { month: '2000-12', size: finishers.length, top },
    streak: 1000,
    isLast: true,
  };
}
