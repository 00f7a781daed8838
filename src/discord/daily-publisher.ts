import { RESTJSONErrorCodes as Code, DiscordAPIError } from 'discord.js';
import {
  type DailyPost,
  dailyPostKind,
  isPaused,
  opensSeason,
  opensWeek,
  type Post,
  type PostSources,
  postDayOf,
  reportOf,
} from '../daily/post.js';
import { dailyId, postScreen, withoutNames } from '../daily/post-screen.js';
import type { Screen } from '../kit/screen.js';
import { defaultsOf } from '../settings/settings.js';
import { loadReadable } from '../store/store.js';
import { at } from '../util/lists.js';
import { MINUTE } from '../util/time.js';
import { BLOCKED, type Channels, hasCode } from './channels.js';
import { renderScreen } from './render.js';
import { digestOf } from './shown-boards.js';
import type { TableScreens } from './table-screens.js';

/** Discord remembers a nonce for "a few minutes". */
const NONCE_SURELY_LASTS = 2 * MINUTE;

export type DailyServices = PostSources & {
  channels: Channels;
  screens: TableScreens;
};

/** A post may be in its channel, and the bot is not allowed to look. */
export class UnreadableHistoryError extends Error {}

/** The post as it should be, and the same without names. */
type Drawn = [screen: Screen, nameless: () => Screen];

/**
 * Brings one server's daily post up to date. A post is sent once, in three steps: record the day, the time and the
 * channel's last message; send it with a nonce; record its message id. After a kill or a lost answer, a record without
 * that id says that the post may exist and its nonce may have expired, so it is looked for before it is sent again.
 */
export class DailyPublisher {
  /** When the day that was last published ends, or the grace that the post waits for. Infinite while the post is off. */
  dueAt = 0;
  /** What the post is known to show. Undefined while an edit is under way. */
  shown: { message: string; digest: string } | undefined;

  constructor(
    private readonly server: string,
    private readonly services: DailyServices,
  ) {}

  async publish(): Promise<void> {
    const { store, screens } = this.services;
    this.dueAt = Number.POSITIVE_INFINITY;
    const setting = await loadReadable(store, dailyPostKind, this.server);
    if (!setting?.channel) return;
    const { channel, language, latest } = setting;
    const postDay = await postDayOf(this.services, this.server, setting);
    const { day, endsAt, grace } = postDay.today;
    this.dueAt = grace?.endsAt ?? endsAt;
    // The post shows yesterday's answers.
    if (grace) return;
    const todays = latest && latest.day >= day ? latest : undefined;
    // A post of a later day means that the host's clock was set back.
    if (todays && todays.day > day && !todays.superseded) return;
    if (!todays && isPaused(postDay)) return;

    const report = await reportOf(this.services, this.server, setting, postDay);
    const look = screens.emojiLook((await defaultsOf(store, this.server)).language ?? language);
    const drawn: Drawn = [postScreen(report, look), () => postScreen(withoutNames(report), look)];
    try {
      if (todays?.channel === channel && !todays.superseded) return await this.update(todays, drawn);
      const after = (await this.services.channels.describe(channel)).lastMessage;
      await this.sendFirst(
        {
          day,
          channel,
          opensWeek: opensWeek(setting, day),
          opensSeason: opensSeason(setting, day),
          sentAt: Date.now(),
          after,
        },
        latest,
        drawn,
      );
      if (todays) await this.remove(todays);
    } catch (error) {
      if (!hasCode(error, Code.UnknownChannel)) throw error;
      await this.change((newest) => (newest.channel === channel ? { ...newest, channel: null } : newest));
    }
  }

  private async sendFirst(post: Post, before: Post | undefined, drawn: Drawn): Promise<void> {
    await this.record(post);
    try {
      await this.send(post, drawn);
    } catch (error) {
      // A refusal leaves no doubt.
      if (error instanceof DiscordAPIError) await this.record(before);
      throw error;
    }
  }

  private async send(post: Post, drawn: Drawn): Promise<string> {
    const { channel, sentAt } = post;
    const message = await despiteAutoMod(drawn, (screen) =>
      this.services.channels.post(channel, renderScreen(screen), `daily:${channel}:${sentAt}`),
    );
    this.shown = { message, digest: digestOf(drawn[0]) };
    await this.record({ ...post, message });
    return message;
  }

  private async update(post: Post, drawn: Drawn): Promise<void> {
    const digest = digestOf(drawn[0]);
    try {
      const message = post.message === undefined ? await this.recover(post, drawn) : post.message;
      if (message === null || (this.shown?.message === message && this.shown.digest === digest)) return;
      this.shown = undefined;
      await despiteAutoMod(drawn, (one) => this.services.channels.edit({ channel: post.channel, message }, one));
      this.shown = { message, digest };
    } catch (error) {
      // Whoever deleted it does not want it back today.
      if (!hasCode(error, Code.UnknownMessage)) throw error;
      await this.record({ ...post, message: null });
    }
  }

  /** Finds a post that was never confirmed, or sends it now. What it shows is unknown either way. */
  private async recover(post: Post, drawn: Drawn): Promise<string> {
    const found = await this.find(post);
    if (typeof found === 'object') {
      await this.record({ ...post, message: found.message });
      return found.message;
    }
    if (found === 'unreadable' && Date.now() - post.sentAt > NONCE_SURELY_LASTS) throw new UnreadableHistoryError();
    const message = await this.send(post, drawn);
    this.shown = undefined;
    return message;
  }

  /** A post is known by its first Play button, whose custom id holds the day. */
  private find({ channel, after, day }: Post): ReturnType<Channels['findOwn']> {
    return this.services.channels.findOwn(channel, after, dailyId(at(this.services.dailies, 0), 'play', day));
  }

  /** Today's earlier post, once another has taken its place. It stays if its channel is out of reach. */
  private async remove(post: Post): Promise<void> {
    try {
      const found = post.message === undefined ? await this.find(post) : post;
      const message = typeof found === 'object' && found.message;
      if (message) await this.services.channels.remove({ channel: post.channel, message });
    } catch (error) {
      if (!(error instanceof DiscordAPIError)) throw error;
    }
  }

  private record(latest: Post | undefined): Promise<void> {
    return this.change((newest) => ({ ...newest, latest }));
  }

  private async change(how: (newest: DailyPost) => DailyPost): Promise<void> {
    await this.services.store.update(dailyPostKind, this.server, (newest) => {
      if (!newest) throw new Error('The server’s data was deleted meanwhile');
      return how(newest);
    });
  }
}

/** One member's name must not cost the server its post. */
async function despiteAutoMod<T>([screen, nameless]: Drawn, call: (screen: Screen) => Promise<T>): Promise<T> {
  try {
    return await call(screen);
  } catch (error) {
    if (!hasCode(error, ...BLOCKED)) throw error;
    return call(nameless());
  }
}
