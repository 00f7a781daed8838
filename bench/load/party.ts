import type { Action, Answer, Channel, Member, Message, Server } from '../../src/playground/discord/index.js';
import type { OptionValues } from '../../src/playground/discord/model.js';
import { at, range } from '../../src/util/lists.js';
import type { Random } from '../../src/util/random.js';
import { SECOND } from '../../src/util/time.js';
import { isCalled, pressOf, progressOf } from './controls.js';
import type { Pace } from './pace.js';
import type { Venue } from './venue.js';

const LONGEST_WAIT = 30 * SECOND;

/** The members at one table, in a channel of their own. */
export class Party {
  readonly members: Member[];
  /** Whoever is pressing. */
  member: Member;
  /** How many Mastermind rows have been guessed here. */
  rows = 0;
  private readonly channel: Channel;
  private newest: { board: Message; at: number } | undefined;
  private ping: { member: string | undefined; at: number } | undefined;
  private waiting: (() => boolean)[] = [];
  private hasPanel = false;
  private lastDue = 0;
  private lastSent = 0;

  constructor(
    private readonly venue: Venue,
    private readonly pace: Pace,
    readonly random: Random,
    server: Server,
    size: number,
  ) {
    const { discord } = venue;
    this.channel = discord.addChannel('table', server);
    this.members = range(size).map(() => discord.addMember(`Player ${discord.world.members.size}`));
    this.member = at(this.members, 0);
    venue.watchers.set(this.channel.id, (board) => {
      if (board.ephemeral) this.hasPanel ||= board.v2;
      else if (!board.v2) this.ping = { member: board.pinged[0], at: performance.now() };
      else if (!this.newest || board.id >= this.newest.board.id) this.newest = { board, at: performance.now() };
      this.waiting = this.waiting.filter((isDone) => !isDone());
    });
  }

  get board(): Message {
    if (!this.newest) throw new Error('No board was posted');
    return this.newest.board;
  }

  /** Moves that have been answered and that the public board does not show yet. */
  get unshown(): number {
    return this.waiting.length;
  }

  sometimes(chance: number): boolean {
    return this.random() < chance;
  }

  countTurn(): void {
    this.venue.observed.turns++;
  }

  /** Opens a table and gives its board, which after a defer is posted apart from the answer. */
  async open(name: string, options: OptionValues): Promise<Message> {
    const earlier = this.newest?.board.id;
    await this.pace.press((due) => this.sendForMessage(`/${name}`, { kind: 'command', name, options }, due));
    await this.shown(({ id }) => id !== earlier);
    return this.board;
  }

  /** Starts a game, and waits for the panel that may follow: coming late, it would replace the one in use. */
  async begin(start: () => Promise<unknown>, bringsPanel: () => boolean): Promise<void> {
    this.hasPanel = false;
    await start();
    if (bringsPanel()) await this.shown(() => this.hasPanel);
  }

  /** Presses on a private page, or without one on the board as it is when the moment comes. */
  press(action: string, page?: Message): Promise<Message> {
    return this.pace.press((due) => this.sendForMessage(action, pressOf(page ?? this.board, action, this.random), due));
  }

  /** Presses a button of the board that opens the private panel, and gives the panel. */
  openPanel(action: string): Promise<Message> {
    return this.pace.press((due) => this.sendForMessage(action, pressOf(this.board, action, this.random), due, true));
  }

  /** Presses a button of the board that opens a form, and submits that at once. */
  fillIn(action: string, text: string): Promise<Message> {
    return this.pace.press(async (due) => {
      const modal = await this.send(action, pressOf(this.board, action, this.random), due);
      if (modal.kind !== 'modal') throw new Error(`No form came for "${action}"`);
      const values = { [at(modal.inputs, 0).component.custom_id]: text };
      return this.sendForMessage('form', { kind: 'submit', modalId: modal.id, values }, performance.now());
    });
  }

  /** A move on a private page, which the bot must also show on the board. */
  async move(action: string, page: Message): Promise<Message> {
    const answer = await this.press(action, page);
    const [due, sent, { observed }] = [this.lastDue, this.lastSent, this.venue];
    const isDrawnSince = (): boolean => (this.newest?.at ?? 0) >= sent;
    void this.shown((board) => isDrawnSince() && progressOf(board) >= progressOf(answer)).then((time) =>
      observed.board.push(time - due),
    );
    return answer;
  }

  /** Waits for the board to catch up with an answer and, if it is another member's turn, for their ping. */
  async passTurn(answer: Message): Promise<void> {
    const [due, sent, { observed }] = [this.lastDue, this.lastSent, this.venue];
    await this.shown((board) => progressOf(board) >= progressOf(answer));
    const called = this.members.find(({ name }) => isCalled(this.board, name)) ?? this.member;
    if (called === this.member) return;
    await this.shown(() => this.ping?.member === called.id && this.ping.at >= sent);
    observed.ping.push(performance.now() - due);
    this.member = called;
  }

  /** When the board came to pass a test. */
  private shown(test: (board: Message) => boolean): Promise<number> {
    return new Promise((resolve) => {
      const isDone = (): boolean => {
        if (!this.newest || !test(this.newest.board)) return false;
        resolve(this.newest.at);
        return true;
      };
      if (!isDone()) this.waiting.push(isDone);
    });
  }

  private async sendForMessage(name: string, action: Action, due: number, inPrivate = false): Promise<Message> {
    const answer = await this.send(name, action, due, inPrivate);
    if (answer.kind !== 'message') throw new Error(answer.kind === 'failed' ? answer.reason : `No message for ${name}`);
    return answer;
  }

  private async send(name: string, action: Action, due: number, inPrivate = false): Promise<Answer> {
    const { discord, observed } = this.venue;
    this.lastDue = due;
    this.lastSent = performance.now();
    observed.sent.push(performance.now() - due);
    const progress = discord.act(this.member, this.channel, action);
    await progress.acknowledged;
    observed.first.push(performance.now() - due);
    const answer = await new Promise<Answer>((resolve) => {
      const timer = setTimeout(resolve, LONGEST_WAIT, { kind: 'failed', reason: 'Nothing followed a defer' });
      void (inPrivate ? progress.privateMessage : progress.answer).then(resolve).finally(() => clearTimeout(timer));
    });
    observed.answered(name, performance.now() - due, answer.kind === 'message' ? answer : undefined);
    return answer;
  }
}
