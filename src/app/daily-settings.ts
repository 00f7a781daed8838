import { hasPlayedLately, todayIn } from '../daily/attempts.js';
import { calendarKind, calendarOf, todayAt, UTC_CALENDAR, withZone, withZoneAtOnce } from '../daily/calendar.js';
import { chatPlayersZoneWrites } from '../daily/member-zones.js';
import { dailyPostKind, isPaused, postDayOf, startingOn } from '../daily/post.js';
import { BOARD_PERMISSIONS, type Permission } from '../discord/permissions.js';
import { isChat } from '../discord/request.js';
import { type Answer, showPrivately } from '../kit/answers.js';
import { discordId } from '../kit/arguments.js';
import { hasChannelRoute } from '../kit/place-traits.js';
import { refuse } from '../kit/refusal.js';
import { withNotice } from '../kit/screen.js';
import { changeDefaults } from '../settings/settings.js';
import { loadReadable, put } from '../store/store.js';
import { serverKind } from '../tables/table.js';
import type { RequestContext } from './context.js';
import { chooseGamesChannel, gamesChannelStatus } from './games-channel.js';
import { chatZonePage, dailySettings, dailySettingsId } from './screens/daily-settings.js';
import { type Presses, pressOnPage, zonePresses } from './zone-pages.js';

const ZONE_PRESSES = zonePresses(dailySettingsId, showPage, saveZone);

const POST_PRESSES: Presses = {
  async channel(context, channel) {
    await requireTextChannel(context, channel);
    return turnTo(context, channel);
  },
  async 'games-channel'(context, channel) {
    await requireTextChannel(context, channel);
    return showPage(context, await chooseGamesChannel(context, channel));
  },
  async anywhere(context) {
    await changeDefaults(context.app.store, context.server, { gamesChannel: undefined, isSetUp: true });
    return showPage(context);
  },
  resume: async (context) =>
    turnTo(context, (await loadReadable(context.app.store, dailyPostKind, context.server))?.channel ?? null),
  off: (context) => turnTo(context, null),
};

/** The games channel, the time zone and the daily post. */
export async function dailySettingsPress(context: RequestContext, args: readonly string[]): Promise<Answer> {
  // A chat has no managers, so anyone in it sets its zone.
  if (!isChat(context.server) || !Object.hasOwn(ZONE_PRESSES, args[0] ?? '')) {
    if (!context.request.managesServer) refuse('not-manager');
    if (!offersDailyPost(context)) refuse('no-daily-post');
  }
  return pressOnPage(context, args, { ...ZONE_PRESSES, ...POST_PRESSES }, showPage);
}

export function offersDailyPost({ app, request }: RequestContext): boolean {
  return hasChannelRoute(request.where) && app.dailies.length > 0;
}

/** Refuses a picked channel that the bot cannot see, or that takes no posts. */
async function requireTextChannel({ app, server }: RequestContext, channel: string): Promise<void> {
  const described = await app.channels.describeIfVisible(discordId(channel));
  if (typeof described === 'string') refuse('post-channel-hidden', { channel: `<#${channel}>` });
  if (described.server !== server || !described.isText) refuse('post-channel-kind');
}

/** If the zone brings another date at once, the post follows in the same commit. */
async function saveZone({ app: { store, tables }, server }: RequestContext, zone: string): Promise<void> {
  const [stored, post] = await Promise.all([store.load(calendarKind, server), store.load(dailyPostKind, server)]);
  const change = (await hasPlayedLately(store, tables, server)) ? withZone : withZoneAtOnce;
  const [before, now] = [stored?.value ?? UTC_CALENDAR, Date.now()];
  const calendar = change(before, zone, now);
  const { day } = todayAt(calendar, now);
  const writes = [put(serverKind, server, true), put(calendarKind, server, calendar, stored?.revision ?? 0)];
  if (post && day !== todayAt(before, now).day)
    writes.push(put(dailyPostKind, server, startingOn(post.value, day), post.revision));
  if (isChat(server)) writes.push(...(await chatPlayersZoneWrites(store, server, before.zone, zone)));
  await store.commit(writes);
}

async function turnTo(context: RequestContext, channel: string | null): Promise<Answer> {
  const { app, request, server } = context;
  const { day } = await context.today();
  await app.store.commit([put(serverKind, server, true)]);
  const language = request.communityLanguage ?? request.language;
  await app.store.update(dailyPostKind, server, (old) => {
    const setting = { ...old, channel, language, since: day };
    return channel && !old?.channel ? startingOn(setting, day) : setting;
  });
  return showPage(context, undefined, context.request.lacksInPicked(BOARD_PERMISSIONS.channel));
}

/** Publishes first, so that the page tells how the post really stands. */
async function showPage(context: RequestContext, notice?: string, lacks: readonly Permission[] = []): Promise<Answer> {
  const { app, request, server } = context;
  const trouble = isChat(server) ? undefined : await app.dailyPosts.flush(server);
  const [games, setting, calendar, isPlayed] = await Promise.all([
    gamesChannelStatus(context),
    loadReadable(app.store, dailyPostKind, server),
    calendarOf(app.store, server),
    hasPlayedLately(app.store, app.tables, server),
  ]);
  const now = Date.now();
  const post = setting?.channel
    ? { channel: setting.channel, trouble, lacks, paused: isPaused(await postDayOf(app, server, setting)) }
    : undefined;
  const page = (isChat(server) ? chatZonePage : dailySettings)(request, {
    games,
    zone: calendar.zone,
    today: todayIn(app.tables, server, calendar, now),
    now,
    isPlayed,
    post,
  });
  return showPrivately(withNotice(page, notice));
}
