import { randomBytes } from 'node:crypto';
import { InteractionResponseType } from 'discord.js';
import { type Actor, commandRequest, componentRequest, type Request, submitRequest } from './actions.js';
import { ApiError, ClientError } from './errors.js';
import type { Gateway } from './gateway.js';
import { InteractionIds } from './interaction-ids.js';
import { KeptSelections } from './kept-selections.js';
import type { Action, Answer, Message, Modal, Origin } from './model.js';
import { channelPayload, memberPayload, messagePayload, userPayload } from './payloads.js';
import { bitsOf, botPermissions, contextOf, needsUserInstall } from './permissions.js';
import { DEFAULT_LOCALE, type World } from './world.js';

const ANSWER_WITHIN_MS = 3000;
const TOKEN_LIFE_MS = 15 * 60_000;

export interface Interaction {
  readonly origin: Origin;
  readonly channelId: string;
  readonly createdAt: number;
  /** The message whose component was used. */
  readonly sourceId?: string;
  state: 'waiting' | 'answered' | 'missed';
  originalId?: string;
  followUpIds?: string[];
  modal?: Modal;
  /** Each is dropped once called, so that 15 minutes of tokens hold on to no messages. */
  onCallback?: (type: number | undefined) => void;
  onAnswer?: (answer: Answer) => void;
  onPrivateMessage?: (message: Message) => void;
}

export interface Progress {
  /** Whether the first callback, which may be a defer, came within 3 s. */
  acknowledged: Promise<boolean>;
  /** Whether that callback was a silent defer, which nothing need follow. */
  silent: Promise<boolean>;
  /** The first callback or, after a defer, the first edit, follow-up or deletion through the token. */
  answer: Promise<Answer>;
  /** The first ephemeral message that the callback or the token posted or edited. There may never be one. */
  privateMessage: Promise<Message>;
}

export interface Delivery {
  copies: number;
  delayMs: number;
  /** Fields that replace those of the payload. */
  changes?: object;
}

/** Takes the callback's type, or nothing if none came in time. */
export function acknowledge(interaction: Interaction, type: number | undefined): void {
  interaction.state = type === undefined ? 'missed' : 'answered';
  interaction.onCallback?.(type);
  interaction.onCallback = undefined;
}

export function conclude(interaction: Interaction, answer: Answer): void {
  interaction.onAnswer?.(answer);
  interaction.onAnswer = undefined;
  if (answer.kind !== 'message' || !answer.ephemeral) return;
  interaction.onPrivateMessage?.(answer);
  interaction.onPrivateMessage = undefined;
}

/** Sends members' actions to the bot and keeps their tokens and deadlines. */
export class Interactions {
  /** How the next interactions are to be delivered, when not once and at once. */
  readonly deliveries: Delivery[] = [];
  readonly #live = new Map<string, Interaction>();
  readonly #selections: KeptSelections;
  readonly #ids = new InteractionIds();
  readonly #tokenPrefix = randomBytes(48).toString('base64url');

  constructor(
    private readonly world: World,
    private readonly gateway: Gateway,
    private readonly counters: { interactions: number; unanswered: number; expiredTokens: number },
  ) {
    this.#selections = new KeptSelections(world);
  }

  start(memberId: string, channelId: string, action: Action): Progress {
    const actor = this.#actor(memberId, channelId);
    const request = this.#request(actor, action);
    const { type, command } = request;
    const installerId = this.#installer(actor, request);
    if (action.kind === 'component') this.#selections.pick(memberId, action);
    const origin = { id: this.#ids.next(memberId, action), type, memberId, command, installerId };
    const createdAt = this.world.now();
    const interaction: Interaction = { origin, channelId, createdAt, sourceId: request.message?.id, state: 'waiting' };
    this.#live.set(origin.id, interaction);
    this.counters.interactions++;

    const deadline = setTimeout(() => this.#miss(interaction), ANSWER_WITHIN_MS).unref();
    const callback = new Promise<number | undefined>((resolve) => {
      interaction.onCallback = (type) => {
        clearTimeout(deadline);
        resolve(type);
      };
    });
    const privateMessage = new Promise<Message>((resolve) => {
      interaction.onPrivateMessage = resolve;
    });
    const answer = new Promise<Answer>((resolve) => {
      interaction.onAnswer = resolve;
    });
    this.#deliver(actor.channel.serverId, this.#payload(origin, actor, request));
    return {
      acknowledged: callback.then((type) => type !== undefined),
      silent: callback.then((type) => type === InteractionResponseType.DeferredMessageUpdate),
      answer,
      privateMessage,
    };
  }

  /** The interaction that a callback may answer. */
  waiting(id: string, token: string): Interaction {
    const interaction = token === this.#tokenPrefix + id ? this.#live.get(id) : undefined;
    if (interaction && this.#age(interaction) > ANSWER_WITHIN_MS) this.#miss(interaction);
    if (!interaction || interaction.state === 'missed') throw new ApiError('unknownInteraction');
    if (interaction.state === 'answered') throw new ApiError('alreadyAnswered');
    return interaction;
  }

  /** Ends the wait for a callback without showing anything. `@original` is then the pressed message, if any. */
  useUp(id: string, state: 'answered' | 'missed'): void {
    const interaction = this.waiting(id, this.#tokenPrefix + id);
    interaction.originalId = interaction.sourceId;
    if (state === 'missed') this.#miss(interaction);
    else acknowledge(interaction, InteractionResponseType.DeferredMessageUpdate);
  }

  /** The interaction whose token serves edits and follow-ups. */
  answered(token: string): Interaction {
    const id = token.startsWith(this.#tokenPrefix) ? token.slice(this.#tokenPrefix.length) : '';
    const interaction = this.#live.get(id);
    if (!interaction || this.#age(interaction) > TOKEN_LIFE_MS) {
      this.counters.expiredTokens++;
      throw new ApiError('expiredToken');
    }
    if (interaction.state !== 'answered') throw new ApiError('unknownWebhook');
    return interaction;
  }

  sweep(): void {
    for (const [id, interaction] of this.#live) {
      if (this.#age(interaction) <= TOKEN_LIFE_MS) return;
      this.#miss(interaction);
      conclude(interaction, { kind: 'failed', reason: 'The application deferred its answer and never gave it.' });
      this.#live.delete(id);
    }
  }

  #age(interaction: Interaction): number {
    return this.world.now() - interaction.createdAt;
  }

  #miss(interaction: Interaction): void {
    if (interaction.state !== 'waiting') return;
    this.counters.unanswered++;
    acknowledge(interaction, undefined);
    conclude(interaction, { kind: 'failed', reason: 'The application did not respond.' });
  }

  #actor(memberId: string, channelId: string): Actor {
    const { world } = this;
    const member = world.members.get(memberId);
    const channel = world.channels.get(channelId);
    if (!member) throw new ClientError('There is no such member.');
    const present = channel?.memberIds ?? [channel?.recipientId ?? memberId];
    if (!channel || !present.includes(memberId)) throw new ClientError('There is no such channel.');
    const server = world.serverOf(channel);
    if (server && !server.available) throw new ClientError('This server is unavailable.');
    return { world, member, channel };
  }

  /** Anyone may use the controls of a message that came through someone's installation. */
  #installer({ world, member, channel }: Actor, { message }: Request): string | undefined {
    if (!needsUserInstall(world, channel)) return undefined;
    const installerId = message?.origin?.installerId ?? (member.hasApp ? member.id : undefined);
    if (!installerId) throw new ClientError('The bot is not in this server.');
    return installerId;
  }

  #request(actor: Actor, action: Action): Request {
    if (action.kind === 'component') return componentRequest(actor, action);
    if (action.kind !== 'submit') return commandRequest(actor, action);
    const opener = this.#live.get(action.modalId);
    if (!opener?.modal || opener.origin.memberId !== actor.member.id || opener.channelId !== actor.channel.id) {
      throw new ClientError(`That form is not open for ${actor.member.name} here.`);
    }
    return submitRequest(opener.modal, this.world.messages.get(opener.sourceId ?? ''), action);
  }

  #payload({ id, installerId }: Origin, { world, member, channel }: Actor, { type, data, message }: Request): object {
    const { serverId } = channel;
    const user = userPayload(member);
    return {
      id,
      type,
      data,
      token: this.#tokenPrefix + id,
      version: 1,
      application_id: world.bot.id,
      channel: channelPayload(world, channel),
      channel_id: channel.id,
      message: message && messagePayload(world, message),
      app_permissions: String(bitsOf(botPermissions(world, channel))),
      locale: member.locale,
      entitlements: [],
      attachment_size_limit: 10 * 2 ** 20,
      authorizing_integration_owners: installerId
        ? { 1: installerId }
        : { 0: serverId ?? '0', 1: member.hasApp ? member.id : undefined },
      context: contextOf(channel),
      ...(serverId
        ? {
            guild_id: serverId,
            guild_locale: world.serverOf(channel)?.locale ?? DEFAULT_LOCALE,
            member: { ...memberPayload(member), user },
          }
        : { user }),
    };
  }

  #deliver(serverId: string | undefined, payload: object): void {
    const { copies, delayMs, changes } = this.deliveries.shift() ?? { copies: 1, delayMs: 0 };
    const send = (): void => {
      for (let copy = 0; copy < copies; copy++) {
        this.gateway.dispatch('INTERACTION_CREATE', serverId, { ...payload, ...changes });
      }
    };
    if (delayMs > 0) setTimeout(send, delayMs).unref();
    else send();
  }
}
