import { setTimeout as sleep } from 'node:timers/promises';
import type { APIButtonComponentWithCustomId, APISelectMenuOption, APIStringSelectComponent } from 'discord.js';
import {
  type Action,
  type Answer,
  type Channel,
  type Choice,
  controlsOf,
  type LocalDiscord,
  type Member,
  type Message,
  type Modal,
  type Progress,
  textsOf,
} from '../../src/playground/discord/index.js';
import { at } from '../../src/util/lists.js';

const LONGEST_WAIT_MS = 20_000;

type Button = APIButtonComponentWithCustomId;
type Select = APIStringSelectComponent;
/** A string must be the whole label, the emoji's name, or the two with a space between them. */
type Match<T> = string | RegExp | ((item: T, index: number) => boolean);
type Result = Answer | { kind: 'acknowledged'; silent: boolean };
type Options = Record<string, string | number | boolean | { id: string }>;

export function buttonsOf(message: Message): Button[] {
  return controlsOf(message).filter((it) => it.type === 2 && 'custom_id' in it);
}

export function selectsOf(message: Message): Select[] {
  return controlsOf(message).filter((it) => it.type === 3);
}

/** A button's or option's emoji and label, as one string. */
export function labelOf({ emoji, label }: Button | APISelectMenuOption): string {
  return [emoji?.name, label].filter(Boolean).join(' ');
}

/** The content, or the text displays of a V2 message. No labels. */
export function textOf(message: Message): string {
  return textsOf(message).filter(Boolean).join('\n');
}

/** Resolves with the first truthy result of `look`. */
export async function waitFor<T>(look: () => T, describe = () => String(look)): Promise<NonNullable<T>> {
  for (const deadline = Date.now() + LONGEST_WAIT_MS; Date.now() < deadline; await sleep(5)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`Waited in vain for ${describe()}`);
}

function pick<T>(items: T[], match: Match<T>, namesOf: (item: T) => (string | null | undefined)[], where: Message): T {
  const found = items.filter((item, index) => {
    if (typeof match === 'function') return match(item, index);
    return namesOf(item).some(
      (name) => name != null && (typeof match === 'string' ? name === match : match.test(name)),
    );
  });
  const usable = found.find((item) => !(item as { disabled?: boolean }).disabled); // Options have no `disabled`.
  if (usable) return usable;
  const offered = items.map((item) => `[${namesOf(item)[0]}]`).join(' ') || 'nothing';
  throw new Error(`${match} is ${found.length > 0 ? 'disabled' : 'missing'} among ${offered} on:\n${textOf(where)}`);
}

const namesOf = (item: Button | APISelectMenuOption) => [labelOf(item), item.label, item.emoji?.name];

/**
 * One member in one channel. An action resolves with the bot's final answer: the message that it posted or edited,
 * the modal that it opened, or undefined if it deleted its message. It rejects if the interaction fails, or if
 * Discord's client would not have allowed it.
 */
export class Driver {
  readonly id: string;
  readonly name: string;

  constructor(
    readonly discord: LocalDiscord,
    readonly member: Member,
    readonly channel: Channel = at(discord.channels, 0),
  ) {
    this.id = member.id;
    this.name = member.name;
  }

  /** The name under which the bot stores this place's tables and standings. */
  get server(): string {
    return this.channel.serverId ?? (this.channel.kind === 'chat' ? `chat${this.channel.id}` : `dm${this.id}`);
  }

  in(channel: Channel): Driver {
    return new Driver(this.discord, this.member, channel);
  }

  inDm(): Driver {
    return this.in(this.discord.dmOf(this.member));
  }

  /** A user option takes a driver, a member or an id. */
  command(name: string, options: Options = {}) {
    return this.send({ kind: 'command', name, options: plain(options) });
  }

  async autocomplete(name: string, focused: string, typed = '', others: Options = {}): Promise<Choice[]> {
    const options = { ...plain(others), [focused]: typed };
    return (await this.send<{ choices: Choice[] }>({ kind: 'autocomplete', name, focused, options })).choices;
  }

  /** Presses the first enabled button that matches, on the message as it is now. */
  async press<T = Message>(message: Message, button: Match<Button>): Promise<T> {
    return this.send<T>(pressOf(this.current(message), button));
  }

  /** Presses, and resolves with the private message that this interaction posts or edits, by callback or by token. */
  open(message: Message, button: Match<Button>): Promise<Message> {
    return this.#act(pressOf(this.current(message), button), 'No private message came.', (progress) =>
      progress.answer.then((answer) => (answer.kind === 'failed' ? answer : progress.privateMessage)),
    );
  }

  /**
   * Presses `first`, and once it is answered presses `second` on the message as it then is, or else the same custom id.
   * The two ids are exactly `gapMs` apart. `silent` tells whether the second tap's callback was a silent defer.
   */
  async doubleTap<T = Message>(message: Message, first: Match<Button>, second?: Match<Button>, gapMs = 200) {
    const firstPress = pressOf(this.current(message), first);
    const answer = await this.send<T>(firstPress);
    const secondPress = second ? pressOf(this.current(message), second) : { ...firstPress, forged: true };
    const { silent } = await this.#act<{ silent: boolean }>(
      { ...secondPress, pauseMs: gapMs, exactPause: true },
      'The second tap was not acknowledged.',
      async (progress) =>
        (await progress.acknowledged) ? { kind: 'acknowledged', silent: await progress.silent } : progress.answer,
    );
    return { answer, silent };
  }

  /** Presses a button of an earlier snapshot, as a client does that has not yet seen an edit. */
  async pressOutdated<T = Message>(snapshot: Message, button: Match<Button>): Promise<T> {
    return this.forge<T>(snapshot, pick(buttonsOf(snapshot), button, namesOf, snapshot).custom_id);
  }

  /** Picks options in the menu whose placeholder matches. */
  async select<T = Message>(message: Message, menu: Match<Select>, ...options: Match<APISelectMenuOption>[]) {
    return this.#pick<T>(message, selection(this.current(message), menu, options));
  }

  /** A pick that only renews its message's menus, as a refused one does, resolves with the private message that follows. */
  async #pick<T>(message: Message, action: Action): Promise<T> {
    const [before, earlier] = [this.current(message), this.messages().map(({ id }) => id)];
    const answer = await this.send(action);
    const drawn = ({ content, components }: Message) =>
      JSON.stringify([content, components]).replace(/"custom_id":"\w+~/g, '"custom_id":"');
    if (answer?.id !== message.id || drawn(answer) !== drawn(before)) return answer as T;
    const followUp = () => this.messages().find(({ id, ephemeral }) => ephemeral && !earlier.includes(id));
    // Nothing follows a pick of what is set already.
    for (let tries = 0; tries < 200 && !followUp(); tries++) await sleep(10);
    return (followUp() ?? answer) as T;
  }

  /** Picks a channel in the channel menu with that placeholder, or else in the last. */
  async selectChannel(message: Message, { id }: Channel, placeholder?: string) {
    const menus = controlsOf(this.current(message)).filter((it) => it.type === 8);
    const menu = menus.findLast((it) => !placeholder || it.placeholder === placeholder);
    if (!menu) throw new Error(`There is no channel menu on:\n${textOf(message)}`);
    return this.#pick<Message>(message, {
      kind: 'component',
      messageId: message.id,
      customId: menu.custom_id,
      values: [id],
    });
  }

  async selectOutdated<T = Message>(snapshot: Message, menu: Match<Select>, ...options: Match<APISelectMenuOption>[]) {
    return this.send<T>({ ...selection(snapshot, menu, options), forged: true });
  }

  /** Sends any custom id from a message that this member can see: as a menu with `values`, else as a button. */
  forge<T = Message>(message: Message, customId: string, values?: string[]) {
    return this.send<T>({ kind: 'component', messageId: message.id, customId, values, forged: true });
  }

  /** Takes the text for the first input, or texts by the inputs' labels or custom ids. */
  async submitModal(modal: Modal, texts: string | Record<string, string>) {
    if (modal.kind !== 'modal') throw new Error(`Not a modal: ${JSON.stringify(modal)}`);
    const entries = typeof texts === 'string' ? [[at(modal.inputs, 0).label, texts]] : Object.entries(texts);
    const values = entries.map(([name, text]) => {
      const input = modal.inputs.find((it) => it.label === name || it.component.custom_id === name);
      if (!input) throw new Error(`The modal "${modal.title}" has no input "${name}".`);
      return [input.component.custom_id, text];
    });
    return this.send({ kind: 'submit', modalId: modal.id, values: Object.fromEntries(values) });
  }

  send<T = Message>(action: Action): Promise<T> {
    return this.#act<T>(action, 'Nothing followed the defer.', (progress) => progress.answer);
  }

  async #act<T>(action: Action, ifLate: string, awaited: (progress: Progress) => Promise<Result>): Promise<T> {
    const refusedBefore = this.discord.counters.refusals;
    const coming = awaited(this.discord.act(this.member, this.channel, action));
    const result = await new Promise<Result>((resolve) => {
      const timer = setTimeout(resolve, LONGEST_WAIT_MS, { kind: 'failed', reason: ifLate });
      coming.then(resolve).finally(() => clearTimeout(timer));
    });
    // The caller says which kind of answer it expects.
    if (result.kind !== 'failed') return (result.kind === 'deleted' ? undefined : result) as T;
    const refused = this.discord.counters.refusals - refusedBefore;
    const causes = refused > 0 ? this.discord.refusals.slice(-refused).map((it) => `\n${it.route}: ${it.message}`) : [];
    throw new Error(`${result.reason} ${this.name} sent ${JSON.stringify(action)}${causes.join('')}`);
  }

  /** What this member sees in the channel, oldest first. */
  messages(): Message[] {
    return this.discord.world.messagesIn(this.channel.id, this.id);
  }

  lastMessage(): Message {
    return at(this.messages(), -1);
  }

  canSee(message: Message): boolean {
    return this.messages().some((it) => it.id === message.id);
  }

  /** The message as it is now, after any edits. */
  current(message: Message): Message {
    const now = this.messages().find((it) => it.id === message.id);
    if (!now) throw new Error(`${this.name} cannot see that message in ${this.channel.name}.`);
    return now;
  }

  /** The messages here that pinged this member. `message.pinged` lists everyone whom one pinged. */
  pings(): Message[] {
    return this.messages().filter(({ pinged }) => pinged.includes(this.id) || pinged.includes('everyone'));
  }

  dismiss(message: Message): void {
    if (!this.current(message).ephemeral) throw new Error('Only an ephemeral message can be dismissed.');
    this.discord.world.removeMessage(message);
  }

  /** The newest message in sight that matches, as soon as there is one. A string is looked for within its text. */
  waitFor(match: string | RegExp | ((message: Message) => unknown)): Promise<Message> {
    const fits = (it: Message) => {
      if (typeof match === 'function') return match(it);
      return typeof match === 'string' ? textOf(it).includes(match) : match.test(textOf(it));
    };
    return waitFor(
      () => this.messages().findLast(fits),
      () => `${match}. The last that ${this.name} sees:\n${this.messages().slice(-3).map(textOf).join('\n---\n')}`,
    );
  }
}

/** A driver for each member: `const [alice, bob, carol, dave] = driversOf(discord)`. */
export function driversOf(discord: LocalDiscord, channel?: Channel): Driver[] {
  return discord.members.map((member) => new Driver(discord, member, channel));
}

function pressOf(message: Message, button: Match<Button>): Action {
  const customId = pick(buttonsOf(message), button, namesOf, message).custom_id;
  return { kind: 'component', messageId: message.id, customId };
}

function selection(message: Message, menu: Match<Select>, options: Match<APISelectMenuOption>[]): Action {
  const select = pick(selectsOf(message), menu, (it) => [it.placeholder ?? ''], message);
  const values = options.map((option) => pick(select.options, option, namesOf, message).value);
  return { kind: 'component', messageId: message.id, customId: select.custom_id, values };
}

function plain(options: Options): Record<string, string | number | boolean> {
  return Object.fromEntries(Object.entries(options).map(([name, it]) => [name, typeof it === 'object' ? it.id : it]));
}
