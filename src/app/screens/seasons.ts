import { eventGamesOf } from '../../events/games.js';
import type { GameModule } from '../../kit/game.js';
import { type Look, ornament } from '../../kit/look.js';
import { nameOf } from '../../kit/person.js';
import { card, customId, menu, type Screen } from '../../kit/screen.js';
import { common, type Reader } from '../../kit/translator.js';
import {
  bold,
  dateOf,
  heading,
  joined,
  lines,
  listed,
  monthName,
  paragraphs,
  placeNumber,
  sentences,
  small,
} from '../../kit/words.js';
import type { EventChampion } from '../../standings/event-places.js';
import { laddersOf } from '../../standings/ladders.js';
import { EVENT_POINTS, type Season, type SeasonChampions, type SeasonEntry } from '../../standings/seasons.js';
import { CHAMPIONS, type Frame, pageControls, SEASON } from './leaderboard.js';

/** `months` are those that the menu offers. */
export function seasonPage(
  reader: Reader,
  { ladders, audience }: Pick<Frame, 'ladders' | 'audience'>,
  { month, size, top, own }: Season,
  months: readonly string[],
): Screen {
  const entry = ({ place, person, points }: SeasonEntry): string => {
    const name = bold(nameOf(reader, person));
    const isViewer = audience === 'member' && person.id === own?.person.id;
    const who = isViewer ? common(reader, 'leaderboard.you', { name }) : name;
    return `${placeNumber(place)} ${who} · ${common(reader, 'week.points', { count: points })}`;
  };
  const options = months.map((value) => ({ value, label: monthName(reader, value), default: value === month }));
  return card(
    'play',
    heading(`${common(reader, 'season.name')} · ${monthName(reader, month)}`),
    paragraphs(
      size === 0 ? common(reader, 'season.empty') : lines(...top.map(entry)),
      own && !top.some(({ person }) => person.id === own.person.id) && entry(own),
      small(sentences(size > 0 && common(reader, 'leaderboard.players', { count: size }), ...seasonRules(reader))),
    ),
    months.length > 1 && menu(customId('leaderboard', SEASON), common(reader, 'season.monthMenu'), options),
    pageControls(reader, ladders, SEASON),
  );
}

function seasonRules(reader: Reader): string[] {
  const { leastPlayers: players, podium, others } = EVENT_POINTS;
  const points = listed(reader, podium.map(String));
  return [common(reader, 'season.rule'), common(reader, 'season.eventRule', { players, points, others })];
}

/** The latest first. */
export function championsPage(
  look: Look,
  games: readonly GameModule[],
  seasons: readonly SeasonChampions[],
  events: readonly EventChampion[],
): Screen {
  const eventLine = ({ day, person, game, players }: EventChampion): string =>
    lines(
      `${dateOf(look, day)} · ${bold(nameOf(look, person))}`,
      small(joined(' · ', eventGamesOf(games)[game]?.name(look), common(look, 'post.players', { count: players }))),
    );
  return card(
    'play',
    heading(ornament(look, '🏆') + common(look, 'champions.name')),
    paragraphs(
      seasons.length > 0 &&
        lines(bold(common(look, 'champions.seasons')), ...seasons.map((one) => seasonLine(look, one))),
      events.length > 0 && lines(bold(common(look, 'champions.events')), ...events.map(eventLine)),
    ) || common(look, 'champions.empty'),
    pageControls(look, laddersOf(games), CHAMPIONS),
  );
}

function seasonLine(reader: Reader, { month, count, people }: SeasonChampions): string {
  const names = people.map((person) => bold(nameOf(reader, person)));
  const rest = count > names.length ? [common(reader, 'post.others', { count: count - names.length })] : [];
  return `${monthName(reader, month)} · ${listed(reader, [...names, ...rest])}`;
}
