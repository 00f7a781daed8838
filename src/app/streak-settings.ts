import { calendarOf } from '../daily/calendar.js';
import { dmZoneWrites } from '../daily/member-zones.js';
import { isPaused, type Reminder, reminderKind } from '../daily/reminder.js';
import { blankStreak, type StreakRecord, streakAt, streakKind, withOwnZone } from '../daily/streak.js';
import { type Answer, type Placement, showPrivately } from '../kit/answers.js';
import { indexBelow } from '../kit/arguments.js';
import { withNotice } from '../kit/screen.js';
import { loadReadable, put } from '../store/store.js';
import type { RequestContext } from './context.js';
import { type StreakSettings, streakPage, streakSettingsId } from './screens/streak-settings.js';
import { type Presses, pressOnPage, zonePresses } from './zone-pages.js';

const PRESSES: Presses = {
  ...zonePresses(streakSettingsId, showPage, (context, zone) =>
    saveStreak(context, (streak) => ({ ...withOwnZone(streak, zone, Date.now()), isZoneChosen: true })),
  ),
  // From a daily's finish, which stays.
  open: (context) => showPage(context, undefined, 'new-message'),
  async hour(context, value) {
    const { app, member, request } = context;
    const hour = indexBelow(24)(value);
    const known = (await loadReadable(app.store, reminderKind, member.id))?.setting;
    // Discord wants a DM opened on the member's own action, and only once.
    const channel = typeof known === 'object' ? known.channel : await app.channels.openDm(member.id);
    await saveStreak(context, (streak) => streak);
    const language = request.clientLanguage;
    return setReminder(context, channel ? { hour, chosenAt: Date.now(), channel, language } : 'refused');
  },
  stop: (context) => setReminder(context, 'off'),
};

/** A member's own time zone and reminder. */
export function streakSettingsPress(context: RequestContext, args: readonly string[]): Promise<Answer> {
  return pressOnPage(context, args, PRESSES, showPage);
}

/** A member who has neither played nor chosen is shown the zone of this place. */
export async function streakSettingsOf({ app: { store }, member, server }: RequestContext): Promise<StreakSettings> {
  const [stored, reminder] = await Promise.all([
    loadReadable(store, streakKind, member.id),
    loadReadable(store, reminderKind, member.id),
  ]);
  const streak = stored ?? blankStreak(await calendarOf(store, server));
  return {
    isStored: stored !== undefined,
    zone: streak.calendar.zone,
    streak: streakAt(streak, Date.now()),
    reminder:
      reminder && typeof reminder.setting === 'object' && isPaused(reminder, streak) ? 'paused' : reminder?.setting,
  };
}

async function saveStreak(
  { app: { store }, member, server }: RequestContext,
  change: (streak: StreakRecord) => StreakRecord,
): Promise<void> {
  const stored = await store.load(streakKind, member.id);
  const streak = change(stored?.value ?? blankStreak(await calendarOf(store, server)));
  await store.commit([
    put(streakKind, member.id, streak, stored?.revision ?? 0),
    ...(await dmZoneWrites(store, member.id, streak.calendar.zone)),
  ]);
}

async function setReminder(context: RequestContext, setting: Reminder['setting']): Promise<Answer> {
  const { app, member } = context;
  // Stop on an old DM stores nothing anew about a member who has deleted their data.
  if (setting !== 'off' || (await app.store.load(reminderKind, member.id)))
    await app.store.update(reminderKind, member.id, (old) => ({ ...old, setting, unanswered: 0 }));
  return showPage(context);
}

async function showPage(context: RequestContext, notice?: string, placement?: Placement): Promise<Answer> {
  const page = streakPage(context.request, await streakSettingsOf(context), Date.now());
  return showPrivately(withNotice(page, notice), placement);
}
