import { setTimeout as sleep } from 'node:timers/promises';
import Libsql from 'libsql';
import { afterAll, beforeAll, expect, test } from 'vitest';
import type { Message } from '../../src/playground/discord/index.js';
import { addressOf, type Table } from '../../src/tables/table.js';
import { range } from '../../src/util/lists.js';
import { below, type Random, seededRandom } from '../../src/util/random.js';
import { SECOND } from '../../src/util/time.js';
import { controlsOf, Game, pairInChat, pairOn, showsStep, TABLE, tallied } from '../support/game.js';
import type { Driver } from '../support/member.js';
import { awaitsBot, isFinished, nextPress, stepOf, trailOf } from '../support/moves.js';
import { type BotProcess, type Build, compile } from '../support/process.js';
import { openVenue, type Venue } from '../support/venue.js';

const LANES = 2;
const KILLS = Number(process.env.KILLS ?? 200);

type Taste = { command: string; options(opponent: Driver): object; people: number; rounds: number; chat?: true };

const TASTES: Taste[] = [
  { command: 'mastermind play', options: () => ({ board: 'super' }), people: 1, rounds: 1 },
  { command: 'mastermind play', options: (opponent) => ({ board: 'classic', opponent }), people: 2, rounds: 1 },
  { command: 'mastermind race', options: () => ({ board: 'super' }), people: 2, rounds: 1 },
  { command: 'mastermind play', options: () => ({ board: 'classic', open: true }), people: 2, rounds: 1 },
  { command: 'davinci solo', options: () => ({ bots: 2, level: 'easy', jokers: true }), people: 1, rounds: 0 },
  { command: 'davinci new', options: () => ({}), people: 2, rounds: 0 },
  {
    command: 'mastermind play',
    options: (opponent) => ({ board: 'classic', opponent }),
    people: 2,
    rounds: 1,
    chat: true,
  },
  { command: 'davinci new', options: () => ({}), people: 2, rounds: 0, chat: true },
  { command: 'mastermind race', options: () => ({ limit: 24 * 60 }), people: 2, rounds: 1, chat: true },
];

/** One process's life. Nothing is sent once it is over. */
type Life = { bot: BotProcess; over: boolean; onPress(): void; onMiss(error: Error): unknown };

/** Members who play one game after another, and remember what they were shown. */
class Party {
  readonly players: [Driver, Driver];
  readonly games: Game[] = [];
  /** The presses that the current game must hold, and one whose answer never came. */
  private shown: string[] = [];
  private unanswered: string | undefined;

  constructor(
    private readonly venue: Venue,
    readonly taste: Taste,
    private readonly random: Random,
  ) {
    this.players = (taste.chat ? pairInChat : pairOn)(venue.discord);
  }

  /** Checks the store against what was shown, and gives the table in play. */
  async audit(): Promise<Table | undefined> {
    const keys = await this.venue.store.ids(TABLE, `${this.players[0].server}:`);
    const opened = keys.map(addressOf).filter(({ id }) => !this.games.some((game) => game.id === id));
    expect(opened.length).toBeLessThan(2);
    for (const { id } of opened) {
      this.games.push(new Game(this.venue, this.players, id));
      this.shown = [];
    }
    const table = await this.games.at(-1)?.table();
    const trail = table ? trailOf(table) : [];
    if (this.unanswered && trail.length > this.shown.length) this.shown.push(this.unanswered);
    this.unanswered = undefined;
    // An open duel that was taken is stored as one that was accepted.
    expect(trail).toEqual(this.shown.map((press) => (press === 'take' ? 'accept' : press)));
    return table;
  }

  /** Plays until the process dies, or with `lastGame` until the game is over. */
  async play(life: Life, lastGame = false): Promise<void> {
    const answerTo = (sent: Promise<Message>) => {
      life.onPress();
      return Promise.race([sent, life.bot.exited.then(() => undefined)]).catch((error) => life.onMiss(error));
    };
    while (!life.over) {
      const table = await this.audit();
      const game = this.games.at(-1);
      if (life.over) return;
      if (!game || !table || isFinished(table)) {
        if (lastGame) return;
        await answerTo(this.players[0].command(this.taste.command, { ...this.taste.options(this.players[1]) }));
        continue;
      }
      if (this.taste.chat && !table.board) {
        // A kill may have come before the board was recorded, and here only a member can bring one.
        const board = await answerTo(this.players[0].command('board'));
        await game.until((now) => life.over || (board && now.board?.message === board.id));
        continue;
      }
      const press = table.board && nextPress(table, this.random, 1);
      if (!press) {
        await game.until((now) => life.over || (now.board && !awaitsBot(now)));
        continue;
      }
      if (await answerTo(game.press(table, press.side, press.action))) this.shown.push(press.action);
      else this.unanswered = press.action;
    }
  }
}

let build: Build;
beforeAll(async () => {
  build = await compile();
});
afterAll(() => build.remove());

test('a kill between the last move and the tally counts the game once', async () => {
  const venue = await openVenue(build);
  const first = await venue.start();
  const game = await Game.davinci(venue);
  const database = new Libsql(venue.file, { timeout: 10_000 });
  database.exec(`CREATE TRIGGER no_tally BEFORE INSERT ON keyv WHEN NEW.key LIKE 'standing:%'
    BEGIN SELECT RAISE(ABORT, 'not yet'); END`);
  await game.press(await game.table(), 1, 'leave');
  await first.end();
  database.exec('DROP TRIGGER no_tally');
  database.close();
  expect((await game.table()).untallied).toHaveLength(1);

  for (const _ of range(2)) {
    const bot = await venue.start();
    await game.settled();
    await bot.end();
    for (const member of game.players) expect(await tallied(venue.store, member)).toEqual({ results: 1, rounds: 0 });
  }
});

test.concurrent.for(range(LANES))(
  `games survive ${KILLS / LANES} kills at random moments (seed %i)`,
  { timeout: KILLS * 10 * SECOND },
  async (seed, { onTestFinished }) => {
    const venue = await openVenue(build, { onFinished: onTestFinished });
    const { discord, store } = venue;
    const moments = seededRandom(seed);
    const parties = TASTES.map((taste, index) => new Party(venue, taste, seededRandom(100 * seed + index)));
    const met = { botsToMove: 0, clocks: 0, untallied: 0, missed: 0 };

    // Whatever any message showed, public or private, and each ping by its table and step.
    const highest = new Map<string, number>();
    const pings = new Map<string, string>();
    // A follow-up takes no nonce, so in a chat a kill can repeat a ping that is also for the next member to press.
    const mayRepeat = parties.find(({ taste }) => taste.chat && taste.command === 'mastermind race').players[0].id;
    discord.onMessage((message) => {
      const controls = controlsOf(message);
      if (!controls) return;
      highest.set(controls.id, Math.max(highest.get(controls.id) ?? 0, Number(controls.step) || 0));
      if (message.pinged.includes(mayRepeat)) return;
      if (message.pinged.length > 0 && !pings.has(message.id)) pings.set(message.id, `${controls.id}:${controls.step}`);
    });

    async function begin(): Promise<BotProcess> {
      const games = parties.flatMap((party) => party.games.slice(-1));
      const before = await Promise.all(games.map((game) => game.table()));
      const bot = await venue.start();
      // Each clock gets the lost time back. Where the bot is no member, the limit of a race stands.
      for (const [index, game] of games.entries()) {
        const { deadline, place } = before[index];
        if (deadline === null || place === 'external') continue;
        await game.until((table) => (table.deadline ?? Infinity) > deadline);
        met.clocks++;
      }
      return bot;
    }

    for (const kill of range(KILLS / LANES)) {
      if (kill % 10 === 9) {
        // In the middle of recovering from the last one.
        const bot = venue.spawn();
        await bot.says(/Connected to Discord/);
        await sleep(below(400, moments));
        await bot.end();
      } else {
        const bot = await begin();
        let pressesLeft = 1 + below(80, moments);
        const delay = below(12, moments);
        const die = () => {
          life.over = true;
          return bot.end();
        };
        const onPress = () => --pressesLeft === 0 && setTimeout(die, delay);
        // An answer that an overloaded machine makes late only brings the kill forward.
        const onMiss = async () => {
          if (!life.over) met.missed++;
          await die();
        };
        const life: Life = { bot, over: false, onPress, onMiss };
        await Promise.all([...parties.map((party) => party.play(life)), bot.exited]);
      }
      for (const party of parties) {
        const table = await party.audit();
        if (table && awaitsBot(table)) met.botsToMove++;
        if (table?.untallied.length) met.untallied++;
      }
      const games = parties.flatMap((party) => party.games);
      for (const [id, step] of [...highest]) {
        const table = await games.find((game) => game.id === id)?.table();
        expect(table && (Number(stepOf(table)) || 0)).toBeGreaterThanOrEqual(step);
      }
    }

    const life = { bot: await begin(), over: false, onPress() {}, onMiss: (error: Error) => Promise.reject(error) };
    await Promise.all(parties.map((party) => party.play(life, true)));
    for (const { games, players, taste } of parties) {
      for (const game of games) {
        // In a chat, the last board that a kill cut off is drawn by the next press.
        if (taste.chat) await game.press(await game.table(), 0, 'board');
        const isDone = (table: Table) => isFinished(table) && table.untallied.length === 0;
        expect(isFinished(await (taste.chat ? game.until(isDone) : game.settled()))).toBe(true);
        const table = await game.table();
        if (taste.chat) expect(game.boards().map((board) => showsStep(discord, board, table))).toContain(true);
      }
      expect(games.length).toBeGreaterThan(2);
      for (const member of players.slice(0, taste.people)) {
        expect(await tallied(store, member)).toEqual({ results: games.length, rounds: games.length * taste.rounds });
      }
    }
    expect(new Set(pings.values()).size).toBe(pings.size);
    expect(met.missed).toBeLessThan(5);
    // A ping that was deleted just before a kill is still in the record, so the next process deletes it again.
    const refused = discord.refusals.filter(({ message }) => message !== 'Unknown interaction');
    expect(refused.filter(({ route, status }) => !(route.startsWith('DELETE') && status === 404))).toEqual([]);
    expect(refused.length).toBeLessThan(KILLS / LANES);
    expect(venue.processes.flatMap((bot) => bot.logs()).filter(({ level }) => level === 'error')).toEqual([]);
    expect(met.botsToMove).toBeGreaterThan(0);
    expect(met.clocks).toBeGreaterThan(0);
    console.log({
      seed,
      games: parties.map(({ games }) => games.length),
      presses: discord.counters.interactions,
      ...met,
    });
  },
);
