import type { Action, Channel, Member, Message } from '../../src/playground/discord/index.js';
import type { OptionValues } from '../../src/playground/discord/model.js';
import { idFor, progressOf } from './controls.js';
import { eventually } from './program.js';
import type { Venue } from './venue.js';

/** One member, by default in a server of their own, whose requests keep to no pace. */
export class Visitor {
  private readonly member: Member;

  constructor(
    private readonly venue: Venue,
    private readonly channel: Channel = venue.discord.addServer('Load').channel,
  ) {
    this.member = venue.discord.addMember(`Visitor ${venue.discord.world.members.size}`);
  }

  command(name: string, options: OptionValues = {}): Promise<Message> {
    return this.send({ kind: 'command', name, options });
  }

  /** Gives the board, which after a defer is posted apart from the answer. */
  async open(name: string, options: OptionValues): Promise<Message> {
    const board = new Promise<Message>((resolve) =>
      this.venue.watchers.set(this.channel.id, (message) => message.v2 && !message.ephemeral && resolve(message)),
    );
    await this.command(name, options);
    return board;
  }

  /** Sends an action of the table on a board, whether or not the board offers it. */
  press(board: Message, action: string): Promise<Message> {
    return this.pressId(board, idFor(board, action));
  }

  pressId(message: Message, customId: string): Promise<Message> {
    return this.send({ kind: 'component', messageId: message.id, customId, forged: true });
  }

  /** The board as it is once it has reached a step. */
  atStep({ id }: Message, step: number): Promise<Message> {
    return eventually(
      () => [this.venue.discord.world.messages.get(id)].find((board) => board && progressOf(board) >= step),
      () => `step ${step} on a board`,
    );
  }

  private async send(action: Action): Promise<Message> {
    const answer = await this.venue.discord.act(this.member, this.channel, action).answer;
    if (answer.kind !== 'message') throw new Error(`No message came for ${JSON.stringify(action)}`);
    return answer;
  }
}
