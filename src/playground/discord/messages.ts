import { ComponentType } from 'discord.js';
import { controlsOf, textsOf } from './components.js';
import { ApiError } from './errors.js';
import type { Gateway } from './gateway.js';
import { applyDraft, EMPTY_BODY } from './message-body.js';
import type { Draft } from './message-schema.js';
import type { Channel, Message, MessageBody, Origin } from './model.js';
import { channelPayload } from './payloads.js';
import { forcesPrivacy, isBlocked, requireUnlocked } from './permissions.js';
import type { World } from './world.js';

const NONCE_LIFE_MS = 5 * 60_000;
// biome-ignore lint/complexity/useRegexLiterals: the compiler's target has no `v` flag, though Node 20 has
const UNICODE_EMOJI = new RegExp('^(?:\\p{RGI_Emoji}|\\p{Regional_Indicator})$', 'v');

interface Posting {
  origin?: Origin;
  ephemeral?: boolean;
  loading?: boolean;
}

/** Posts, edits and deletes the bot's messages, by whichever route. */
export class Messages {
  readonly #nonces = new Map<string, { messageId: string; at: number }>();
  readonly #checkedEmoji = new Set<string>();

  constructor(
    private readonly world: World,
    private readonly gateway: Gateway,
  ) {}

  get(id: string | undefined): Message {
    const message = this.world.messages.get(id ?? '');
    if (!message) throw new ApiError('unknownMessage');
    return message;
  }

  post(channelId: string, draft: Draft, { origin, loading = false, ...asked }: Posting = {}): Message {
    const channel = this.#channel(channelId);
    const ephemeral = asked.ephemeral || (origin !== undefined && forcesPrivacy(this.world, channel, origin));
    const body = loading ? EMPTY_BODY : this.#merge(EMPTY_BODY, draft);
    const recipientId = ephemeral ? origin?.memberId : undefined;
    if (!ephemeral) {
      requireUnlocked(this.world, channel);
      this.#moderate(channel, body);
      if (channel.archived) this.updateThread(channel, { archived: false });
    }
    const pinged = pingedBy(body, draft, origin !== undefined).filter((id) => !ephemeral || id === recipientId);
    const details = {
      id: this.world.newId(),
      channelId,
      ephemeral,
      recipientId,
      loading,
      pinged,
      notification: body.content,
      origin,
    };
    if (!ephemeral) channel.lastMessageId = details.id;
    return this.world.putMessage({ kind: 'message', ...body, ...details, createdAt: this.world.now() });
  }

  /** The channel route, where a recent nonce can stand for the message that it made. */
  postOnce(channelId: string, draft: Draft): Message {
    if (draft.nonce == null) return this.post(channelId, draft);
    const earlier = this.#nonces.get(String(draft.nonce));
    const at = this.world.now();
    if (draft.enforce_nonce && earlier && at - earlier.at < NONCE_LIFE_MS) return this.get(earlier.messageId);
    const message = this.post(channelId, draft);
    this.#nonces.set(String(draft.nonce), { messageId: message.id, at });
    return message;
  }

  edit(message: Message, draft: Draft): Message {
    this.#requireChangeable(message);
    const editedAt = message.loading ? undefined : this.world.now();
    const body = this.#merge(message, draft);
    if (!message.ephemeral) this.#moderate(this.#channel(message.channelId), body);
    return this.world.putMessage({ ...message, ...body, loading: false, editedAt });
  }

  delete(message: Message): void {
    this.#requireChangeable(message);
    this.remove(message);
  }

  /** Deletes as a moderator does, whom a closed thread does not stop. */
  remove(message: Message): void {
    this.world.removeMessage(message);
    const serverId = this.world.channels.get(message.channelId)?.serverId;
    if (message.ephemeral || message.origin?.installerId) return;
    this.gateway.dispatch('MESSAGE_DELETE', serverId, {
      id: message.id,
      channel_id: message.channelId,
      guild_id: serverId,
    });
  }

  updateThread(thread: Channel, changes: Pick<Channel, 'archived' | 'locked'>): void {
    Object.assign(thread, changes);
    this.gateway.dispatch('THREAD_UPDATE', thread.serverId, channelPayload(this.world, thread));
    this.world.emit('layout');
  }

  sweep(): void {
    for (const [nonce, { at }] of this.#nonces) if (this.world.now() - at > NONCE_LIFE_MS) this.#nonces.delete(nonce);
  }

  #channel(id: string): Channel {
    const channel = this.world.channels.get(id);
    if (!channel) throw new ApiError('unknownChannel');
    return channel;
  }

  #requireChangeable(message: Message): void {
    if (message.ephemeral) return;
    const channel = this.#channel(message.channelId);
    requireUnlocked(this.world, channel);
    if (channel.archived) throw new ApiError('threadArchived');
  }

  #moderate(channel: Channel, body: MessageBody): void {
    const text = textsOf(body).join('\n');
    if (isBlocked(this.world, channel, text)) throw new ApiError('messageBlocked');
  }

  #merge(before: MessageBody, draft: Draft): MessageBody {
    const body = applyDraft(before, draft);
    for (const control of draft.components ? controlsOf(body) : []) {
      const faces = 'options' in control ? control.options : control.type === ComponentType.Button ? [control] : [];
      for (const { emoji } of faces) {
        if (emoji && !this.#isEmoji(emoji))
          throw new ApiError('invalidBody', `Invalid emoji ${emoji.id ?? emoji.name}`);
      }
    }
    return body;
  }

  #isEmoji({ id, name }: { id?: string | null; name?: string | null }): boolean {
    if (id) return this.world.emoji.has(id);
    if (!name) return false;
    if (this.#checkedEmoji.has(name)) return true;
    const valid = UNICODE_EMOJI.test(name) || UNICODE_EMOJI.test(`${name}\uFE0F`);
    if (valid) this.#checkedEmoji.add(name);
    return valid;
  }
}

function pingedBy(body: MessageBody, { allowed_mentions }: Draft, byInteraction: boolean): string[] {
  const content = textsOf(body).join('\n');
  if (!content.includes('@')) return [];
  const allowed = allowed_mentions ?? { parse: byInteraction ? ['users'] : ['users', 'roles', 'everyone'] };
  const pinged = new Set<string>();
  for (const [, role, id = ''] of content.matchAll(/<@(?:!|(&))?(\d+)>/g)) {
    const kind = role ? 'roles' : 'users';
    if (allowed.parse?.includes(kind) || allowed[kind]?.includes(id)) pinged.add(`${role ?? ''}${id}`);
  }
  if (allowed.parse?.includes('everyone') && /@(everyone|here)/.test(content)) pinged.add('everyone');
  return [...pinged];
}
