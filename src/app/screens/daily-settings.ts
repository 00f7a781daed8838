import { QUIET_DAYS } from '../../daily/post.js';
import type { PostTrouble } from '../../discord/daily-posts.js';
import type { Permission } from '../../discord/permissions.js';
import type { Today } from '../../kit/daily.js';
import { echoed, escaped } from '../../kit/person.js';
import {
  button,
  buttonRows,
  card,
  customId,
  type Form,
  menu,
  OPTION_LIMIT,
  type Parts,
  type Screen,
} from '../../kit/screen.js';
import { common, type Reader } from '../../kit/translator.js';
import { heading, relativeTime, sentences, small, timeOfDay } from '../../kit/words.js';
import { formatOffset, offsetAt } from '../../util/time-zones.js';
import { permissionNames } from '../places.js';

/** `lacks` is known only as the channel is picked, and is empty otherwise. */
type PostStatus = { channel: string; paused: boolean; trouble?: PostTrouble; lacks: readonly Permission[] };

/** `games` and `post` are absent while they have no channel. `isPlayed`: somebody has played the daily game lately. */
export type DailySettings = {
  games?: { channel: string; isHidden: boolean };
  zone: string;
  today: Today;
  now: number;
  isPlayed: boolean;
  post?: PostStatus;
};

export function dailySettingsId(name: string): string {
  return customId('daily-settings', name);
}

/** The zone comes before the post, since choosing the post's channel posts at once. */
export function dailySettings(reader: Reader, settings: DailySettings): Screen {
  const { games, today, post } = settings;
  const channel = `<#${post?.channel}>`;
  return card(
    'play',
    heading(common(reader, 'setUp.title')),
    gamesChannelPart(reader, games),
    zonePart(reader, settings),
    common(reader, `dailyPost.${post ? (post.paused ? 'paused' : 'on') : 'off'}`, { channel, days: QUIET_DAYS }),
    post && troubleLine(reader, post),
    today.grace
      ? small(common(reader, 'dailyPost.grace', { when: relativeTime(today.grace.endsAt) }))
      : !post && small(sentences(common(reader, 'dailyPost.about'), common(reader, 'dailyPost.offNote'))),
    {
      type: 'channel-menu',
      id: dailySettingsId('channel'),
      placeholder: common(reader, 'dailyPost.channelMenu'),
      chosen: post?.channel,
    },
    buttonRows(
      post?.trouble && button(dailySettingsId('show'), common(reader, 'dailyPost.retry'), 'main'),
      post?.paused && button(dailySettingsId('resume'), common(reader, 'dailyPost.resume'), 'main'),
      post && button(dailySettingsId('off'), common(reader, 'dailyPost.turnOff')),
      button(customId('server', 'set-up'), common(reader, 'setUp.done'), 'go'),
    ),
  );
}

function troubleLine(reader: Reader, post: PostStatus): string | undefined {
  const channel = `<#${post.channel}>`;
  if (post.lacks.length > 0)
    return common(reader, 'refusals.channel-permissions', {
      channel,
      permissions: permissionNames(reader, post.lacks),
    });
  return post.trouble && common(reader, `dailyPost.trouble.${post.trouble}`, { channel });
}

function gamesChannelPart(reader: Reader, games: DailySettings['games']): Parts {
  const channel = `<#${games?.channel}>`;
  return [
    common(reader, games ? 'gamesChannel.on' : 'gamesChannel.off', { channel }),
    games?.isHidden
      ? common(reader, 'refusals.post-channel-hidden', { channel })
      : small(common(reader, 'gamesChannel.note')),
    {
      type: 'channel-menu',
      id: dailySettingsId('games-channel'),
      placeholder: common(reader, 'gamesChannel.menu'),
      chosen: games?.channel,
    },
    buttonRows(games && button(dailySettingsId('anywhere'), common(reader, 'gamesChannel.turnOff'))),
  ];
}

/** A chat has no daily post, so its page has the zone alone. */
export function chatZonePage(reader: Reader, settings: DailySettings): Screen {
  return card(
    'play',
    heading(common(reader, 'dailyPost.chatTitle')),
    `${small(common(reader, 'dailyPost.chatAbout'))}\n`,
    zonePart(reader, settings),
    buttonRows(button(customId('settings', 'show'), common(reader, 'buttons.back'))),
  );
}

function zonePart(reader: Reader, { zone, today, now, isPlayed }: DailySettings): Parts {
  const when = relativeTime(today.endsAt);
  return [
    zoneLine(reader, zone, now),
    small(common(reader, isPlayed ? 'dailyPost.zoneNote' : 'dailyPost.zoneAtOnce', { when })),
    buttonRows(button(dailySettingsId('ask-zone'), common(reader, 'dailyPost.askZone'))),
  ];
}

export function zoneLine(reader: Reader, zone: string, now: number): string {
  return common(reader, 'dailyPost.zone', { zone: escaped(zoneName(zone)), ...clockIn(reader, zone, now) });
}

/** Makes the custom ids of the page whose zone is being set. */
export type PageId = (name: 'zone' | 'show') => string;

export function zoneForm(reader: Reader, idOf: PageId): Form {
  return {
    id: idOf('zone'),
    title: common(reader, 'dailyPost.form.title'),
    label: common(reader, 'dailyPost.form.label'),
    description: common(reader, 'dailyPost.form.description'),
    placeholder: common(reader, 'dailyPost.form.example'),
    maxLength: 100,
  };
}

/** The picked name is read again as if typed. A colon would split it, so UTC+5:30 is sent as UTC+530. */
export function zoneQuestion(
  reader: Reader,
  typed: string,
  zones: readonly string[],
  now: number,
  idOf: PageId,
): Screen {
  const options = zones.slice(0, OPTION_LIMIT).map((zone) => ({
    label: zoneName(zone),
    description: common(reader, 'dailyPost.zoneOption', clockIn(reader, zone, now)),
    value: zone.replace(':', ''),
  }));
  return card(
    'waiting',
    common(reader, 'dailyPost.zoneQuestion', { text: echoed(typed) }),
    menu(idOf('zone'), common(reader, 'dailyPost.zoneMenu'), options),
    buttonRows(button(idOf('show'), common(reader, 'buttons.cancel'))),
  );
}

export function zoneName(zone: string): string {
  return zone.replaceAll('_', ' ');
}

function clockIn(reader: Reader, zone: string, now: number): { time: string; offset: string } {
  const offset = offsetAt(zone, now);
  return { time: timeOfDay(reader, now + offset), offset: formatOffset(offset) };
}
