import {
  type APIApplicationCommandOptionChoice,
  type APIInteraction,
  InteractionResponseType as Callback,
  DiscordAPIError,
  InteractionType,
  MessageFlags,
  type REST,
  RESTJSONErrorCodes,
  Routes,
} from 'discord.js';
import { z } from 'zod';
import type { Log } from '../host/log.js';
import type { Form, Screen } from '../kit/screen.js';
import { BlockedError } from './address-block.js';
import { BLOCKED, hasCode } from './channels.js';
import { leavesSelection, withMenusMarked } from './custom-ids.js';
import { FollowUps } from './follow-ups.js';
import { type Body, renderEdit, renderForm, renderReply, renderScreen, SILENT } from './render.js';
import { type Arrival, TokenMessage } from './token-message.js';

/** Half of Discord's 3 s; the rest is for the ways there and back. */
const DEFER_AFTER = 1500;

/**
 * Stands for the result of a callback to which Discord says "already acknowledged". It says so after an answer that it
 * accepted, but also after some that it refused. So a redraw is then repeated as an edit, and a private answer is sent
 * as a follow-up unless the interaction's original message is a new and private one.
 */
const USED_UP = Symbol('used up');

/**
 * Why an answer did not appear as it was sent:
 * - `late`: the time for a first answer is over.
 * - `blocked`: the server's AutoMod blocked it.
 * - `turned-private`: Discord made a public answer private, as it does for a member who may not use external apps in
 *   the server. That is read from the message that Discord returns, and never guessed from permissions.
 */
type Setback = 'late' | 'blocked' | 'turned-private';

const callbackResult = z.object({ resource: z.object({ message: z.unknown() }) });

/**
 * Answers one interaction: directly if it can, and after a defer if the answer is slow. A defer is always private
 * or silent, so nothing meant for one member can land in a public placeholder. No method throws; a failed answer is
 * logged and reported as undefined or false.
 */
export class Responder {
  #setback: Setback | undefined;
  #isPressedMessageGone = false;
  private state: 'open' | 'placeholder' | 'silent' | 'modal' | 'answered' = 'open';
  private readonly followUps: FollowUps;
  private sending: Promise<unknown> = Promise.resolve();
  private readonly timer: NodeJS.Timeout;
  private readonly arrival: Arrival = { time: Date.now(), uptime: performance.now() };

  constructor(
    private readonly rest: REST,
    private readonly interaction: APIInteraction,
    private readonly log: Log,
  ) {
    this.followUps = new FollowUps(rest, interaction.application_id, interaction.token, this.arrival);
    this.timer = setTimeout(() => this.defer(), DEFER_AFTER);
  }

  get setback(): Setback | undefined {
    return this.#setback;
  }

  /** An answer found that the pressed message had been removed meanwhile. */
  get isPressedMessageGone(): boolean {
    return this.#isPressedMessageGone;
  }

  /** Nothing has answered yet, or Discord refused what did. */
  get isOpen(): boolean {
    return this.state === 'open';
  }

  /** The member's pick stays selected in its menu, and cannot be made again, until the message is redrawn. */
  get leavesSelection(): boolean {
    return leavesSelection(this.interaction);
  }

  /** Something has been shown, which a defer is not. */
  get hasShown(): boolean {
    return this.state === 'answered' || this.state === 'modal';
  }

  /** The means to post later. A follow-up needs an answer before it, and would take the place of a placeholder. */
  get token(): FollowUps | undefined {
    const isAnswered = this.state === 'answered' || this.state === 'silent';
    return isAnswered && !this.setback ? this.followUps : undefined;
  }

  /** A new message that only this member sees. */
  reply(screen: Screen): Promise<TokenMessage | undefined> {
    const message = renderReply(screen);
    const body = { ...message, flags: (message.flags ?? 0) | MessageFlags.Ephemeral };
    return this.send(async () => {
      if (this.state === 'placeholder')
        return this.editOriginal(this.setback === 'turned-private' ? renderEdit(screen) : message);
      if (this.state === 'open' && this.leavesSelection) await this.clearSelection();
      const created = this.state === 'open' ? await this.create(body) : undefined;
      return created?.isPrivate ? created : this.followUps.post(body);
    });
  }

  /** Redraws the message that was pressed. */
  update(screen: Screen): Promise<TokenMessage | undefined> {
    return this.send(async () => {
      const { components = [], ...rest } = renderEdit(screen);
      const body = { ...rest, components: withMenusMarked(components, this.interaction) };
      const isShown = this.state === 'open' && (await this.callback(Callback.UpdateMessage, body)) !== USED_UP;
      return isShown ? this.originalAs(this.interaction.message) : this.editOriginal(body);
    });
  }

  /**
   * A new public message. Once deferred there is none, and the member must be answered otherwise.
   * One that Discord turns private becomes the placeholder for that answer.
   */
  announce(screen: Screen): Promise<TokenMessage | undefined> {
    return this.send(async () => {
      const message = this.state === 'open' ? await this.create(renderScreen(screen)) : undefined;
      if (!message?.isPrivate) return message;
      this.#setback = 'turned-private';
      this.state = 'placeholder';
      return undefined;
    });
  }

  /** A new public message that follows an answer. One that Discord turns private is removed, and counts as failed. */
  async announceAfter(screen: Screen): Promise<boolean> {
    const message = await this.send(() => this.followUps.post(renderScreen(screen)));
    if (message?.isPrivate) await this.send(() => message.remove());
    return message?.isPrivate === false;
  }

  /** False once deferred, since a modal can only be the first answer. */
  async modal(form: Form): Promise<boolean> {
    const sent = await this.send(
      async () => this.state === 'open' && this.callback(Callback.Modal, renderForm(form)).then(() => true),
    );
    return sent ?? false;
  }

  async suggest(choices: APIApplicationCommandOptionChoice[]): Promise<void> {
    await this.send(
      async () => this.state === 'open' && this.callback(Callback.ApplicationCommandAutocompleteResult, { choices }),
    );
  }

  /** Tells Discord that the interaction has arrived. For a press this shows nothing. */
  defer(): Promise<void> {
    if (this.interaction.type === InteractionType.ApplicationCommandAutocomplete) return this.suggest([]);
    return this.send(async () => {
      if (this.state !== 'open') return;
      const silent = this.interaction.message !== undefined;
      if (silent) await this.callback(Callback.DeferredMessageUpdate);
      else await this.callback(Callback.DeferredChannelMessageWithSource, { flags: MessageFlags.Ephemeral });
      this.state = silent ? 'silent' : 'placeholder';
    });
  }

  private send<T>(call: () => Promise<T>): Promise<T | undefined> {
    const sent = this.sending.then(call).catch((err) => {
      // A block has its own lines in the log.
      if (!(err instanceof BlockedError)) this.log.warn({ err }, 'An answer did not reach Discord');
      return undefined;
    });
    this.sending = sent;
    return sent;
  }

  private async callback(type: Callback, data?: object): Promise<unknown> {
    clearTimeout(this.timer);
    this.state = type === Callback.Modal ? 'modal' : 'answered';
    const { id, token } = this.interaction;
    const query =
      type === Callback.ChannelMessageWithSource ? new URLSearchParams({ with_response: 'true' }) : undefined;
    try {
      return await this.rest.post(Routes.interactionCallback(id, token), { body: { type, data }, query, auth: false });
    } catch (error) {
      if (hasCode(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged)) return USED_UP;
      if (hasCode(error, RESTJSONErrorCodes.UnknownInteraction) || error instanceof BlockedError)
        this.#setback = 'late';
      if (hasCode(error, RESTJSONErrorCodes.UnknownMessage)) this.#isPressedMessageGone = true;
      if (hasCode(error, ...BLOCKED)) this.#setback = 'blocked';
      // An answer that was refused for what it holds, or for where it would go, may leave room for another.
      if (error instanceof DiscordAPIError && !hasCode(error, RESTJSONErrorCodes.UnknownInteraction))
        this.state = 'open';
      throw error;
    }
  }

  /** Answers a pick with its message as it is, but for the ids of its menus, so that the same pick can be made again. */
  private async clearSelection(): Promise<void> {
    const { components = [], flags = 0 } = this.interaction.message ?? {};
    const body = {
      components: withMenusMarked(components, this.interaction),
      flags: flags & MessageFlags.IsComponentsV2,
      allowed_mentions: SILENT,
    };
    // The message may have been removed, and the interaction is then still open.
    await this.callback(Callback.UpdateMessage, body).catch((error) => {
      if (!this.isOpen) throw error;
    });
  }

  /** Undefined if the interaction was used up without a new message. */
  private async create(body: Body): Promise<TokenMessage | undefined> {
    const result = await this.callback(Callback.ChannelMessageWithSource, body);
    if (result !== USED_UP) return this.originalAs(callbackResult.parse(result).resource.message);
    try {
      const original = this.originalAs(await this.rest.get(this.original(), { auth: false }));
      // Where no answer made a message, the original is the one that was pressed.
      return original.id === this.interaction.message?.id ? undefined : original;
    } catch (error) {
      if (hasCode(error, RESTJSONErrorCodes.UnknownMessage)) return undefined;
      throw error;
    }
  }

  private async editOriginal(body: Body): Promise<TokenMessage> {
    this.state = 'answered';
    return this.originalAs(await this.rest.patch(this.original(), { body, auth: false }));
  }

  private originalAs(message: unknown): TokenMessage {
    const routeOf = (): `/${string}` => this.original();
    return new TokenMessage(message, this.rest, routeOf, this.arrival);
  }

  private original(): ReturnType<typeof Routes.webhookMessage> {
    return Routes.webhookMessage(this.interaction.application_id, this.interaction.token);
  }
}
