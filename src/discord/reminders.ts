import { setTimeout as sleep } from 'node:timers/promises';
import { RESTJSONErrorCodes as Code, SnowflakeUtil } from 'discord.js';
import { dmOf } from '../daily/member-zones.js';
import {
  asSentIfDue,
  minuteOf,
  type Reminder,
  reminderKind,
  reminderMessage,
  SPREAD_MINUTES,
} from '../daily/reminder.js';
import { type StreakRecord, streakAt, streakKind } from '../daily/streak.js';
import type { Log } from '../host/log.js';
import type { DailyGame } from '../kit/daily.js';
import type { Members } from '../settings/settings.js';
import { loadReadable, put, type Store, skipUnreadable } from '../store/store.js';
import { MINUTE } from '../util/time.js';
import { dayIn } from '../util/time-zones.js';
import { type Channels, DM_REFUSED, hasCode } from './channels.js';
import { renderPing } from './render.js';

/** This pace leaves most of Discord's global limit to the games. */
const BETWEEN_REMINDERS = 100;

type Services = { store: Store; channels: Channels; members: Members; dailies: readonly DailyGame[] };

/** Sends the daily reminders. DMs belong to shard 0, so of several processes only the one that reaches that shard does. */
export class Reminders {
  private timer: NodeJS.Timeout | undefined;
  private working: Promise<void> = Promise.resolve();
  private isStopped = false;

  constructor(
    private readonly services: Services,
    private readonly reaches: (server: string) => boolean,
    private readonly log: Log,
  ) {}

  start(): void {
    const tick = (): void => {
      void this.sendDue();
      this.start();
    };
    this.timer = setTimeout(tick, MINUTE - (Date.now() % MINUTE));
  }

  stop(): Promise<void> {
    this.isStopped = true;
    clearTimeout(this.timer);
    return this.working;
  }

  /** Sends those of the present minute, after any that are still on their way. */
  sendDue(): Promise<void> {
    const minute = Math.floor(Date.now() / MINUTE) % SPREAD_MINUTES;
    this.working = this.working
      .then(() => this.sendOfMinute(minute))
      .catch((err) => this.log.warn({ err }, 'Reminders are put off'));
    return this.working;
  }

  private async sendOfMinute(minute: number): Promise<void> {
    const members = (await this.services.store.ids(reminderKind)).filter((member) => minuteOf(member) === minute);
    for (const member of members) {
      if (this.isStopped || !this.reaches(dmOf(member))) return;
      await this.remind(member).catch((err) => this.log.warn({ err }, 'A reminder was not sent'));
    }
  }

  /** After a kill or an error, the member's next minute sends it again, unless their DM has had a message that day. */
  private async remind(member: string): Promise<void> {
    const { store, channels, members, dailies } = this.services;
    const stored = await store.load(reminderKind, member).catch(skipUnreadable);
    if (!stored || typeof stored.value.setting === 'string') return;
    const { setting, triedOn } = stored.value;
    const streak = await loadReadable(store, streakKind, member);
    const sent = streak && asSentIfDue(stored.value, streak, Date.now());
    if (!sent) return;
    const reader = { language: (await members.preferences(member)).language ?? setting.language };
    const message = renderPing(reminderMessage(reader, dailies, sent, streakAt(streak, Date.now()).current), []);
    const save = (reminder: Reminder, revision: number): Promise<unknown> =>
      store.commit([put(reminderKind, member, reminder, revision)]);
    await save({ ...stored.value, triedOn: sent.sentOn }, stored.revision);
    try {
      const hasArrived = triedOn === sent.sentOn && (await this.hasMessageToday(setting.channel, streak));
      if (!hasArrived) await channels.post(setting.channel, message, `reminder:${member}:${sent.sentOn}`);
      await save(sent, stored.revision + 1);
    } catch (error) {
      if (!hasCode(error, ...DM_REFUSED, Code.UnknownChannel)) throw error;
      // Each refusal counts toward Discord's block of the host's address, so there is no second try.
      await save({ ...stored.value, setting: 'refused' }, stored.revision + 1);
    }
    await sleep(BETWEEN_REMINDERS);
  }

  /** Goes by the time in the last message's id, since a list of the DM's messages would hold what the member wrote. */
  private async hasMessageToday(channel: string, { calendar }: StreakRecord): Promise<boolean> {
    const { lastMessage } = await this.services.channels.describe(channel);
    return dayIn(calendar.zone, SnowflakeUtil.timestampFrom(lastMessage)) >= dayIn(calendar.zone, Date.now());
  }
}
