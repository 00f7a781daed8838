import {
  type APIApplicationCommandOptionChoice,
  type APIInteraction,
  type APIModalSubmitInteraction,
  ApplicationCommandType,
  ComponentType,
  InteractionType,
  type REST,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Log } from '../host/log.js';
import type { Metrics } from '../host/monitor.js';
import { Refusal, refuse } from '../kit/refusal.js';
import { line, parseCustomId } from '../kit/screen.js';
import { type CommonMessages, common } from '../kit/translator.js';
import { ConflictError, StoreUnavailableError, UnreadableRecordError } from '../store/errors.js';
import { KeyedQueue } from '../util/keyed-queue.js';
import { SECOND } from '../util/time.js';
import { unmarked } from './custom-ids.js';
import { clientLanguageOf, type HasBot, type MemberRequest, Options, requestOf } from './request.js';
import { Responder } from './responder.js';
import type { TokenMessage } from './token-message.js';

/** More unanswered interactions than this can only make all of them late. */
const MOST_IN_HAND = 1000;

export interface Handlers {
  /** The one in the member's settings. It never fails. */
  chosenLanguage(member: string): Promise<string | undefined>;
  command(name: string, request: MemberRequest, options: Options): Promise<void>;
  autocomplete(name: string, request: MemberRequest, options: Options): Promise<APIApplicationCommandOptionChoice[]>;
  /** The parts of the custom id, then those of a select's value, or a modal's text. */
  press(request: MemberRequest, parts: string[]): Promise<void>;
  /** Is told of the message that explains a refusal. */
  refused(request: MemberRequest, message: TokenMessage): void;
}

/** Gives each interaction to its handler once, and is the one place where errors become answers. */
export class Router {
  metrics: Metrics | undefined;
  /** The ids of the latest interactions, since Discord may deliver one twice. */
  private readonly received = new LRUCache<string, true>({ max: 10_000 });
  private readonly inHand = new Set<Promise<void>>();
  /** By server, so that presses keep the order in which they came while their members' settings are read. */
  private readonly arrivals = new KeyedQueue();
  private stopping = false;

  constructor(
    private readonly rest: REST,
    private readonly handlers: Handlers,
    private readonly hasBot: HasBot,
    private readonly log: Log,
  ) {}

  receive(interaction: APIInteraction): void {
    if (this.received.has(interaction.id)) return;
    this.received.set(interaction.id, true);
    const answering = this.answer(interaction)
      .catch((err) => this.log.error({ err }, 'An interaction could not be read'))
      .finally(() => this.inHand.delete(answering));
    this.inHand.add(answering);
  }

  /** Finishes the interactions in hand. Later ones are told to try again. */
  async stop(): Promise<void> {
    this.stopping = true;
    await Promise.all(this.inHand);
  }

  private async answer(interaction: APIInteraction): Promise<void> {
    const began = performance.now();
    const responder = new Responder(this.rest, interaction, this.log);
    const say = (text: string): Promise<TokenMessage | undefined> =>
      interaction.type === InteractionType.ApplicationCommandAutocomplete
        ? responder.suggest([]).then(() => undefined)
        : responder.reply(line(text));
    const reader = { language: clientLanguageOf(interaction), lacksCommands: false };
    let outcome = 'done';
    let request: MemberRequest | undefined;
    try {
      if (this.inHand.size >= MOST_IN_HAND) refuse('busy');
      const { stopping } = this;
      request = requestOf(interaction, responder, this.hasBot);
      reader.lacksCommands = request.lacksCommands;
      const chosen = this.handlers.chosenLanguage(request.member.id);
      reader.language = (await this.arrivals.run(request.where.server, () => chosen)) ?? reader.language;
      await (stopping ? say(common(reader, 'failures.stopping')) : this.route(interaction, { ...request, ...reader }));
      if (responder.isOpen && responder.setback === 'blocked') refuse('auto-mod');
      if (responder.isOpen) await say(common(reader, 'failures.unexpected'));
    } catch (err) {
      outcome = err instanceof Refusal ? 'refused' : 'failed';
      if (outcome === 'failed') this.log.error({ err, server: interaction.guild_id }, 'An interaction failed');
      const said = await say(
        err instanceof Refusal ? err.explain(reader) : common(reader, `failures.${failureOf(err)}`),
      );
      if (said && request && err instanceof Refusal) this.handlers.refused(request, said);
    }
    this.metrics?.answered(InteractionType[interaction.type], outcome, (performance.now() - began) / SECOND);
  }

  // Nothing more is awaited on the way to a table's queue, so presses keep their order.
  private route(interaction: APIInteraction, request: MemberRequest): Promise<void> {
    switch (interaction.type) {
      case InteractionType.ApplicationCommand:
        if (interaction.data.type !== ApplicationCommandType.ChatInput) refuse('unknown-control');
        return this.handlers.command(interaction.data.name, request, new Options(interaction.data));
      case InteractionType.ApplicationCommandAutocomplete:
        return this.handlers
          .autocomplete(interaction.data.name, request, new Options(interaction.data))
          .then((choices) => request.responder.suggest(choices));
      case InteractionType.MessageComponent: {
        const { data } = interaction;
        return this.handlers.press(
          request,
          [unmarked(data.custom_id), ...('values' in data ? data.values : [])].flatMap(parseCustomId),
        );
      }
      case InteractionType.ModalSubmit:
        return this.handlers.press(request, [
          ...parseCustomId(unmarked(interaction.data.custom_id)),
          ...textsOf(interaction),
        ]);
      default:
        return refuse('unknown-control');
    }
  }
}

function textsOf({ data }: APIModalSubmitInteraction): string[] {
  return data.components.flatMap((part) =>
    part.type === ComponentType.Label && part.component.type === ComponentType.TextInput ? [part.component.value] : [],
  );
}

function failureOf(error: unknown): keyof CommonMessages['failures'] {
  if (error instanceof UnreadableRecordError) return error.problem;
  return error instanceof StoreUnavailableError || error instanceof ConflictError ? 'unconfirmed' : 'unexpected';
}
