import { readFileSync } from 'node:fs';
import { unmarked } from '../../src/discord/custom-ids.js';
import { emojiName } from '../../src/discord/emoji.js';
import { renderScreen } from '../../src/discord/render.js';
import { eventTableFor } from '../../src/events/table.js';
import { GAMES } from '../../src/games/index.js';
import { relativeTime } from '../../src/kit/words.js';
import { type LocalDiscord, type Message, textsOf } from '../../src/playground/discord/index.js';
import { standingKind } from '../../src/standings/standing.js';
import { put, type Store } from '../../src/store/store.js';
import { type Table, tableKey, tableViewOf } from '../../src/tables/table.js';
import { tableKind } from '../../src/tables/table-kind.js';
import { at, sum } from '../../src/util/lists.js';
import { seededRandom } from '../../src/util/random.js';
import { RULESETS } from '../../src/wiring/kinds.js';
import { buttonsOf, Driver, selectsOf, textOf, waitFor } from './member.js';
import { awaitsBot, isFinished, nextPress, rulesetOf, stepOf, trailOf } from './moves.js';

export const TABLE = tableKind(RULESETS);
const TABLE_TYPES = [...GAMES.flatMap(({ tables }) => tables), eventTableFor(GAMES)];

/** `store` is the test's own way to what the bot has stored. */
export type Stage = { discord: LocalDiscord; store: Store };

/** Two new members in a new server. */
export function pairOn(discord: LocalDiscord): [Driver, Driver] {
  const { channel } = discord.addServer('Test');
  return [
    new Driver(discord, discord.addMember('Ann'), channel),
    new Driver(discord, discord.addMember('Ben'), channel),
  ];
}

/** The game, table and step that a message's controls name. The step is empty if they all only show something. */
export function controlsOf(message: Message) {
  const ids = [...buttonsOf(message), ...selectsOf(message)].map(({ custom_id }) => unmarked(custom_id).split(':'));
  const [game, id, step] = ids[0] ?? [];
  if (!game || !id || step === undefined) return undefined;
  return { game, id, step: ids.find((parts) => parts[1] === id && parts[2])?.[2] ?? '' };
}

const EMOJI_NAMES = GAMES.flatMap(({ pictures }) => pictures).map(({ id, stem, file }) => ({
  id,
  name: emojiName(stem, readFileSync(file)),
}));

/** Whether a board is at the table's step. One whose controls name no step must have the table's text, in any style. */
export function showsStep(discord: LocalDiscord, board: Message, table: Table): boolean {
  const { ruleset, screens } = TABLE_TYPES.find((it) => it.ruleset.name === table.game);
  const step = controlsOf(board)?.step;
  if (step) return step === ruleset.step(table.state);
  const uploaded = new Map([...discord.world.emoji.values()].map(({ id, name }) => [name, { id, name }]));
  const art = new Map(EMOJI_NAMES.map(({ id, name }) => [id, uploaded.get(name) ?? { id: '0', name }]));
  return (['art', 'unicode', 'text'] as const).some((style) => {
    const screen = screens.board(tableViewOf(ruleset, table, null), { language: table.language ?? 'en', style, art });
    return textsOf(renderScreen(screen)).join('\n') === textOf(board);
  });
}

const pingLogs = new WeakMap<LocalDiscord, Map<string, Message>>();

/** The messages that have pinged someone, as they were posted, since the first call for this Discord. */
export function pingsIn(discord: LocalDiscord): Message[] {
  if (!pingLogs.has(discord)) {
    const log = new Map<string, Message>();
    pingLogs.set(discord, log);
    discord.onMessage((message) => message.pinged.length > 0 && !log.has(message.id) && log.set(message.id, message));
  }
  return [...pingLogs.get(discord).values()];
}

/** How many results and rounds the standings hold for a member. */
export async function tallied(store: Store, member: Driver) {
  const standing = (await store.load(standingKind, `${member.server}:${member.id}`))?.value;
  const outcomes = Object.values(standing?.results ?? {}).flatMap((byOpponent) => Object.values(byOpponent));
  const total = (counts: Record<string, number>[]) => sum(counts.flatMap((one) => Object.values(one)));
  return { results: total(outcomes), rounds: total(Object.values(standing?.counts ?? {})) };
}

/** One table, played by custom ids and watched through the store. */
export class Game {
  private readonly random = seededRandom(1);

  constructor(
    readonly stage: Stage,
    public players: Driver[],
    readonly id: string,
  ) {
    pingsIn(stage.discord);
  }

  static async open(stage: Stage, command: string, options = {}, players = pairOn(stage.discord)) {
    const board = await players[0].command(command, options);
    const game = new Game(stage, players, controlsOf(board)?.id ?? '');
    await game.until((table) => table.board || table.private);
    return game;
  }

  /** Mastermind, with one member guessing. */
  static solo(stage: Stage, options = {}, players = pairOn(stage.discord)) {
    return Game.open(stage, 'mastermind play', { mode: 'i-guess', board: 'classic', ...options }, players);
  }

  /** Da Vinci Code between two members, with a clock of 3 minutes, at the start of a turn that was pinged. */
  static async davinci(stage: Stage, players = pairOn(stage.discord)) {
    const game = await Game.open(stage, 'davinci new', {}, players);
    await game.move();
    await game.move();
    await game.playTurn();
    await game.settled();
    return game;
  }

  get channel() {
    return at(this.players, 0).channel;
  }

  get address() {
    return { server: at(this.players, 0).server, id: this.id };
  }

  async table(): Promise<Table> {
    const stored = await this.stage.store.load(TABLE, tableKey(this.address));
    if (!stored) throw new Error(`The table ${this.id} is not stored`);
    return stored.value;
  }

  async trail() {
    return trailOf(await this.table());
  }

  async timeOuts() {
    const { record } = (await this.table()).state as { record: { log: string[][] } };
    return record.log.filter(([type]) => type === 'timeout').length;
  }

  /** While the bot is down: gives a Da Vinci table a clock shorter than any on offer, which has just run out. */
  async setClock(seconds: number) {
    const table = await this.table();
    const hurried = { ...table, deadline: Date.now(), state: { ...(table.state as object), clock: seconds } };
    await this.stage.store.commit([put(TABLE, tableKey(this.address), hurried)]);
  }

  until(holds: (table: Table) => unknown): Promise<Table> {
    const look = async () => {
      const table = await this.table();
      return holds(table) ? table : undefined;
    };
    return waitFor(look, () => String(holds)) as Promise<Table>;
  }

  /** The public messages of this table that have controls. */
  boards(): Message[] {
    const own = (message: Message) => message.v2 && controlsOf(message)?.id === this.id;
    return at(this.players, 0)
      .messages()
      .filter((message) => !message.ephemeral && own(message));
  }

  /** Waits until the table is waiting for a member, has called them, and its board shows its step. */
  settled(): Promise<Table> {
    return this.until((table) => {
      const call = rulesetOf(table).ping?.(table.state as never);
      const board = this.stage.discord.world.messages.get(table.board?.message);
      const shown = board?.v2 && board.channelId === this.channel.id && showsStep(this.stage.discord, board, table);
      return shown && !awaitsBot(table) && table.untallied.length === 0 && (!call || call.key === table.pingedFor);
    });
  }

  /** Waits for a deadline that is no earlier than `time`, and is on the board. */
  deadlineFrom(time: number): Promise<Table> {
    const shown = (deadline: number) => this.boards().some((board) => textOf(board).includes(relativeTime(deadline)));
    return this.until(({ deadline }) => deadline && deadline >= time && shown(deadline));
  }

  /** Waits until the clock of a table as it was `before` has been given time back. A few seconds need not show on the board. */
  timeBack(before: Table, atLeast = 1): Promise<Table> {
    return this.until(({ deadline }) => deadline >= (before.deadline ?? Number.NaN) + atLeast);
  }

  /** Presses on the board, or failing that on the last message in sight. */
  press(table: Table, side: number, action: string) {
    const member = at(this.players, side);
    const message = member.messages().find(({ id }) => id === table.board?.message) ?? member.lastMessage();
    return member.forge(message, [table.game, table.id, stepOf(table), action].join(':'));
  }

  /** Opens a member's panel from the board. */
  panel(table: Table, side: number): Promise<Message> {
    const member = at(this.players, side);
    const earlier = member.messages().map(({ id }) => id);
    return this.press(table, side, 'panel').then(() =>
      member.waitFor((it) => it.ephemeral && !earlier.includes(it.id)),
    );
  }

  async move() {
    const table = await this.until((now) => !awaitsBot(now));
    const next = nextPress(table, this.random);
    if (!next) throw new Error('The game is over');
    return this.press(table, next.side, next.action);
  }

  /** Plays until another member is called, and gives the last answer. */
  async playTurn(): Promise<Message> {
    const callAt = (table: Table) => rulesetOf(table).ping?.(table.state as never)?.key;
    const before = callAt(await this.table());
    for (;;) {
      const answer = await this.move();
      if (callAt(await this.table()) !== before) return answer;
    }
  }

  async playOut() {
    while (!isFinished(await this.until((table) => !awaitsBot(table)))) await this.move();
    return this.settled();
  }

  /** Every ping so far, also those that have been removed since. */
  pings(): Message[] {
    return pingsIn(this.stage.discord).filter(({ pinged }) => this.players.some(({ id }) => pinged.includes(id)));
  }
}
