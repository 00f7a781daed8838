import { setTimeout as sleep } from 'node:timers/promises';
import { RESTJSONErrorCodes as Code } from 'discord.js';
import { dmOf } from '../daily/member-zones.js';
import { asSentIfDue, minuteOf, reminderKind, reminderMessage, SPREAD_MINUTES } from '../daily/reminder.js';
import { streakAt, streakKind } from '../daily/streak.js';
import type { Log } from '../host/log.js';
import type { DailyGame } from '../kit/daily.js';
import type { Members } from '../settings/settings.js';
import { loadReadable, put, type Store, skipUnreadable } from '../store/store.js';
import { MINUTE } from '../util/time.js';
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

  /** It is stored as sent before it is sent, so a kill can lose a reminder, and never repeats one. */
  private async remind(member: string): Promise<void> {
    const { store, channels, members, dailies } = this.services;
    const stored = await store.load(reminderKind, member).catch(skipUnreadable);
    if (!stored || typeof stored.value.setting === 'string') return;
    const { setting } = stored.value;
    const streak = await loadReadable(store, streakKind, member);
    const sent = streak && asSentIfDue(stored.value, streak, Date.now());
    if (!sent) return;
    const reader = { language: (await members.preferences(member)).language ?? setting.language };
    const message = renderPing(reminderMessage(reader, dailies, sent, streakAt(streak, Date.now()).current), []);
    await store.commit([put(reminderKind, member, sent, stored.revision)]);
    try {
      await channels.post(setting.channel, message, `reminder:${member}:${sent.sentOn}`);
    } catch (error) {
      if (!hasCode(error, ...DM_REFUSED, Code.UnknownChannel)) throw error;
      // Each refusal counts toward Discord's block of the host's address, so there is no second try.
      await store.commit([put(reminderKind, member, { ...stored.value, setting: 'refused' }, stored.revision + 1)]);
    }
    await sleep(BETWEEN_REMINDERS);
  }
}
