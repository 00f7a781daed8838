import type { Log } from '../host/log.js';
import { hasChannelRoute } from '../kit/place-traits.js';
import type { Ruleset } from '../kit/ruleset.js';
import type { Screen } from '../kit/screen.js';
import { LEAST_TIME_LEFT } from '../tables/clock.js';
import { isOver, isSolitary, nextTask } from '../tables/progress.js';
import { type Table, tableKey } from '../tables/table.js';
import type { Tables } from '../tables/tables.js';
import type { Scope } from './board-loop.js';
import { ChannelTransport } from './channel-transport.js';
import type { Channels, MessageRef } from './channels.js';
import { Pings } from './pings.js';
import type { PrivateMessages } from './private-messages.js';
import type { Priority } from './rate-limit.js';
import { renderScreen } from './render.js';
import type { Responder } from './responder.js';
import { digestOf, type Shown } from './shown-boards.js';
import { drawsAlike, type TableScreens } from './table-screens.js';
import { TokenTransport } from './token-transport.js';
import { type EditRoute, MessageTokens, type Transport } from './transport.js';

export type PublisherServices = {
  tables: Tables;
  channels: Channels;
  screens: TableScreens;
  privateMessages: PrivateMessages;
  log: Log;
};

/**
 * How one table's public messages are brought up to date: its board, and at most one ping and one signpost.
 * Losing what it remembers costs one needless edit.
 */
export class Publisher {
  readonly pings: Pings;
  private readonly tokens: MessageTokens;
  private readonly transports: { channel: Transport; tokens: Transport };
  /** What the board is known to show, and the latest table that it was found to fit. */
  private shown: (Shown & { table?: Table }) | undefined;
  /** What the next run owes beyond the table's state. `proof` is a redraw by the channel's route. */
  private readonly owed = new Set<'redraw' | 'proof' | 'repost' | 'reminder'>();
  /** When the latest edit ended; infinite while one is on its way. */
  private editedAt = 0;
  /** A board that is in the channel but not yet in the record. */
  private unsaved: MessageRef | undefined;
  private readonly createdAt = Date.now();

  constructor(private readonly services: PublisherServices) {
    this.pings = new Pings(services.tables, services.screens);
    this.tokens = new MessageTokens(services.log);
    this.transports = {
      channel: new ChannelTransport(this.tokens, services.channels),
      tokens: new TokenTransport(this.tokens),
    };
  }

  /** Chosen at each use, since a table can move, and its server can remove the bot. */
  transportOf(table: Table): Transport {
    return hasChannelRoute(table) ? this.transports.channel : this.transports.tokens;
  }

  /** The most pressing call against the global limit that publishing would most likely make. */
  neededCall(table: Table): Priority | undefined {
    if (!this.transportOf(table).usesGlobalLimit) return undefined;
    if (this.pings.unsent(table) || this.owed.has('reminder')) return 'ping';
    if (this.owed.size > 0 || !table.board || this.pings.stale(table)) return 'other';
    return this.shows(table) || this.tokens.reach(table.board) ? undefined : 'other';
  }

  /** Whether the board is behind, and one edit outside the global limit would bring it up to date. */
  canDrawByToken(table: Table): boolean {
    if (this.owed.size > 0 || this.unsaved || table.board?.channel !== table.channel) return false;
    return !this.shows(table) && this.tokens.reach(table.board);
  }

  /** What the next process may take the board to show, unless that is in doubt. */
  handOver(): Shown | undefined {
    if (!this.shown || this.owed.size > 0 || this.unsaved) return undefined;
    return { digest: this.shown.digest, deadline: this.shown.deadline };
  }

  takeOver(shown: Shown): void {
    this.shown = shown;
  }

  requireProof(): void {
    this.owed.add('proof');
  }

  addReminder(): void {
    this.owed.add('reminder');
  }

  async publish(table: Table, scope: Scope): Promise<void> {
    // A reminder that is added during this run is for a newer state of the table.
    const owesReminder = this.owed.has('reminder');
    try {
      // Each change to the record brings another run, which goes on from there.
      if (this.unsaved) return await this.adopt(table, this.unsaved);
      const isDrawn = await this.draw(table);
      if (scope === 'board') return;
      if (isDrawn) {
        await this.pings.publish(table, this.transportOf(table), { owesReminder });
        if (owesReminder) this.owed.delete('reminder');
      }
      if (isOver(this.rulesetOf(table), table)) await this.tidy(table);
    } catch (error) {
      this.requireProof();
      throw error;
    }
  }

  /** Makes the answer to an interaction the table's board. False if that failed, and the board is to be posted. */
  async present(table: Table, responder: Responder): Promise<boolean> {
    const screen = await this.services.screens.board(table);
    const message = await responder.announce(screen);
    if (!message) {
      if (responder.setback !== 'turned-private') this.owed.add('repost');
      return false;
    }
    this.tokens.keep(message);
    await this.adopt(table, { channel: table.channel, message: message.id }, screen);
    return true;
  }

  /**
   * Answers a press on a public message with the board. A ping becomes the board, so the game follows its players.
   * So does an old message that the transport could not remove, unless a token reaches a newer board: then the old
   * message is removed now.
   */
  async redraw(table: Table, { channel, message: pressed }: MessageRef, responder: Responder): Promise<void> {
    const screen = await this.services.screens.board(table);
    const began = performance.now();
    const message = await responder.update(screen);
    if (!message) return;
    const isLeftOver = ![table.board?.message, table.ping?.message].includes(pressed);
    const transport = this.transportOf(table);
    if (isLeftOver && (transport.reachesOldMessages || !this.services.tables.repository.live(table))) return;
    this.tokens.keep(message);
    if (isLeftOver && this.hasNewerBoard(table, pressed)) return transport.remove({ channel, message: pressed });
    if (table.board?.message !== pressed) {
      this.pings.noteNewBoard(pressed);
      return this.adopt(table, { channel, message: pressed }, screen);
    }
    this.shown = shownOf(table, screen);
    // If an edit ran beside this answer, nobody knows which of them Discord took last.
    if (this.editedAt >= began) this.owed.add('redraw');
  }

  private rulesetOf(table: Table): Ruleset {
    return this.services.tables.repository.rulesetOf(table);
  }

  private shows(table: Table): boolean {
    return this.shown?.table !== undefined && drawsAlike(this.shown.table, table);
  }

  private hasNewerBoard({ board }: Table, message: string): boolean {
    return !!board && this.tokens.reach(board) && BigInt(board.message) > BigInt(message);
  }

  /** False if the board is another message now, or waits for a press. */
  private async draw(table: Table): Promise<boolean> {
    const { screens, tables } = this.services;
    const [proves, redraws] = [this.owed.delete('proof'), this.owed.delete('redraw')];
    if (proves || redraws) this.shown = undefined;
    const board = table.board?.channel === table.channel && !this.owed.has('repost') ? table.board : undefined;
    if (board && this.shows(table)) return true;
    const known = this.shown;
    if (board && known && !this.tokens.reach(board) && (await this.lacksOnlySeconds(table, known))) {
      known.table = table;
      return true;
    }
    const screen = await screens.board(table);
    // A table of one person has no clock to stop, and may be where only a token reaches it.
    const route = proves && !isSolitary(this.rulesetOf(table), table) ? 'channel' : 'cheapest';
    const drawn = shownOf(table, screen);
    if (board && (drawn.digest === this.shown?.digest || (await this.edit(table, board, screen, route)))) {
      this.shown = drawn;
      return true;
    }
    if (table.closed || (board && this.showsResultAlready(table))) return true;
    if (this.unsaved || tables.repository.live(table)?.value.board?.message !== table.board?.message) return false;
    const occasion = [tableKey(table), table.channel, table.board?.message].join(':');
    const transport = this.transportOf(table);
    const posted = await transport.post(table.channel, renderScreen(screen), occasion);
    // With a nonce this may be an earlier try's message, so what it shows is taken as unknown.
    if (posted) await this.adopt(table, posted, transport.usesNonce ? undefined : screen);
    return false;
  }

  /**
   * A restart gives every clock some seconds back. That alone is not worth a call, if the reminder will redraw the board
   * before the earlier deadline that it shows.
   */
  private async lacksOnlySeconds(table: Table, { digest, deadline }: Shown): Promise<boolean> {
    if (deadline === null || table.deadline === null) return false;
    const gained = table.deadline - deadline;
    const next = nextTask(this.rulesetOf(table), table, { stalled: false });
    if (gained <= 0 || gained > LEAST_TIME_LEFT || next.type !== 'remind' || next.at > deadline) return false;
    return digest === digestOf(await this.services.screens.board({ ...table, deadline }));
  }

  /** No token reaches a board after a restart, but a game that had ended before the restart needs no new board. */
  private showsResultAlready(table: Table): boolean {
    const hadEnded = isOver(this.rulesetOf(table), table) && table.movedAt < this.createdAt;
    return !this.transportOf(table).reachesOldMessages && hadEnded && !this.pings.unsent(table);
  }

  private async edit(table: Table, board: MessageRef, screen: Screen, route: EditRoute): Promise<boolean> {
    this.editedAt = Number.POSITIVE_INFINITY;
    try {
      return await this.transportOf(table).edit(board, screen, route);
    } finally {
      this.editedAt = performance.now();
    }
  }

  /** Records a new board, then removes the one before. One in another channel becomes the signpost. */
  private async adopt(table: Table, board: MessageRef, screen?: Screen): Promise<void> {
    const { tables, screens } = this.services;
    this.owed.delete('repost');
    this.shown = screen && shownOf(table, screen);
    this.unsaved = board;
    let before = table;
    await tables.amend(table, (newest) => {
      if (newest.board?.message !== board.message) before = newest;
      const ping = newest.ping?.message === board.message ? undefined : newest.ping;
      const hasMoved = newest.board && newest.board.channel !== board.channel;
      return { ...newest, board, ping, signpost: (hasMoved && newest.board) || newest.signpost };
    });
    if (this.unsaved === board) this.unsaved = undefined;
    if (!before.board || before.board.message === board.message) return;
    const transport = this.transportOf(table);
    if (before.board.channel === board.channel) return transport.remove(before.board);
    if (before.signpost) await transport.remove(before.signpost);
    // The channel may be gone, or locked.
    await transport.edit(before.board, screens.signpost(table), 'cheapest').catch(() => {});
  }

  private async tidy(table: Table): Promise<void> {
    this.services.privateMessages.ended(table, this.rulesetOf(table).step(table.state));
    if (!table.signpost) return;
    await this.transportOf(table).remove(table.signpost);
    await this.services.tables.amend(table, (newest) => ({ ...newest, signpost: undefined }));
  }
}

function shownOf(table: Table, screen: Screen): Shown & { table: Table } {
  return { table, digest: digestOf(screen), deadline: table.deadline };
}
