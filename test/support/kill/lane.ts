import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import { range } from '../../../src/util/lists.js';
import { below, type Random, seededRandom, shuffled } from '../../../src/util/random.js';
import { awaitsBot } from '../moves.js';
import type { Venue } from '../venue.js';
import { GAME_KINDS } from './kinds.js';
import { Life } from './life.js';
import { watchMessages } from './messages.js';
import { checkStandings, settle } from './outcome.js';
import { Party } from './party.js';

/** The chance that a request of the party whose turn it is sets off the kill. */
const KILL_CHANCE = { withSequel: 0.5, other: 0.05 };
/** In milliseconds. A kill comes after its request, within one and a half times the party's last wait for an answer. */
const LATEST_KILL = 300;
/** The parties that play meanwhile, and which the kill meets at any moment. */
const BYSTANDERS = 3;
const PRESSES_PER_BYSTANDER = 16;

/** One bot that is killed again and again, and the parties that play with it. */
export class Lane {
  /** How often each of these came about. */
  readonly met = { kills: 0, lateAnswers: 0, botsToMove: 0, untallied: 0, clocks: 0 };
  /** By kind: the games that had ended by the last kill, and the kills that came while its members were pressing. */
  readonly underKills = new Map<string, { games: number; kills: number }>();
  private readonly parties: Party[];
  private readonly random: Random;
  private readonly messages: ReturnType<typeof watchMessages>;

  constructor(
    readonly venue: Venue,
    kinds: string[],
    seed: number,
  ) {
    this.random = seededRandom(seed);
    this.parties = kinds.map(
      (name, index) => new Party(name, GAME_KINDS[name], venue, seededRandom(100 * seed + index)),
    );
    this.messages = watchMessages(venue.discord, this.parties);
    for (const name of kinds) this.underKills.set(name, { games: 0, kills: 0 });
  }

  async run(kills: number): Promise<void> {
    for (const kill of range(kills)) {
      await (kill % 10 === 9 ? this.killInRecovery() : this.killInPlay());
      await this.auditAfterKill();
    }
    for (const { name, games } of this.parties) this.underKills.get(name).games = games.length;
    await this.playToEnd();
    for (const party of this.parties) {
      await party.audit('all');
      await checkStandings(party);
      await party.kind.check?.(party);
    }
    this.messages.checkPings();
    this.checkErrors();
  }

  private async start(): Promise<Life> {
    const life = new Life(await this.venue.start());
    // Each clock gets the lost time back. Where the bot is no member, the limit of a race stands.
    for (const { inPlay, followed } of this.parties) {
      for (const { id, deadline, place } of inPlay) {
        if (deadline === null || place === 'external') continue;
        await followed.get(id).game.until((table) => (table.deadline ?? Infinity) > deadline);
        this.met.clocks++;
      }
    }
    return life;
  }

  private async killInRecovery(): Promise<void> {
    const bot = this.venue.spawn();
    await bot.says(/Connected to Discord/);
    await sleep(below(400, this.random));
    await bot.end();
  }

  /** The parties take turns to set off the kill. Of the bystanders, one is the party that has finished least. */
  private async killInPlay(): Promise<void> {
    const { parties, random } = this;
    const target = parties.shift();
    const [slowest] = shuffled(parties, random).sort((one, other) => one.games.length - other.games.length);
    const others = shuffled(parties, random).filter((party) => party !== slowest);
    parties.push(target);
    const life = await this.start();

    const setOffKill = ({ hasSequel }: { hasSequel?: boolean }) => {
      if (random() < KILL_CHANCE[hasSequel ? 'withSequel' : 'other'])
        setTimeout(() => life.kill(), random() * Math.min(1.5 * target.lastWait, LATEST_KILL));
      return true;
    };
    const play = async (party: Party) => {
      let presses = 0;
      await party.play(life, party === target ? setOffKill : () => presses++ < PRESSES_PER_BYSTANDER, 'endless');
      if (life.isOver) this.underKills.get(party.name).kills++;
    };
    await Promise.all([target, slowest, ...others].slice(0, 1 + BYSTANDERS).map(play));
    await life.kill();
    if (life.wasLate) this.met.lateAnswers++;
  }

  private async auditAfterKill(): Promise<void> {
    await Promise.all(this.parties.map((party) => party.audit()));
    this.messages.checkSteps();
    const tables = this.parties.flatMap((party) => party.tables);
    this.met.kills++;
    this.met.botsToMove += tables.filter(awaitsBot).length;
    this.met.untallied += tables.filter(({ untallied }) => untallied.length > 0).length;
  }

  private async playToEnd(): Promise<void> {
    for (;;) {
      const life = await this.start();
      await Promise.all(this.parties.map((party) => party.play(life, () => true, 'last')));
      if (!life.isOver) break;
      this.met.lateAnswers++;
      await this.auditAfterKill();
    }
    for (const party of this.parties) await settle(party);
  }

  private checkErrors(): void {
    const { discord, processes } = this.venue;
    const refused = discord.refusals.filter(({ message }) => message !== 'Unknown interaction');
    // A ping that was deleted just before a kill is still in the record, so the next process deletes it again.
    const isDeletedAgain = ({ route, status }) => route.startsWith('DELETE') && status === 404;
    // A second Rematch replaces the board, and a party may press the old one just as it is removed.
    const isOldBoard = ({ route, message }) => route.endsWith('/callback') && message === 'Unknown Message';
    expect(refused.filter((one) => !isDeletedAgain(one) && !isOldBoard(one))).toEqual([]);
    for (const kind of [isDeletedAgain, isOldBoard]) expect(refused.filter(kind).length).toBeLessThan(this.met.kills);
    expect(processes.flatMap((bot) => bot.logs()).filter(({ level }) => level === 'error')).toEqual([]);
  }
}
