import type { Message } from '../../src/playground/discord/index.js';
import { buttonsOf, type Driver } from './member.js';
import { action } from './play.js';

/** A member's first game, with every page of it that they have been shown. */
export class FirstGame {
  readonly pages: Message[];

  constructor(
    readonly member: Driver,
    readonly panel: Message,
  ) {
    this.pages = [panel];
  }

  get now(): Message {
    return this.member.current(this.panel);
  }

  offers(name: string): boolean {
    return buttonsOf(this.now).some(action(name));
  }

  async press(name: string, ...args: (string | number)[]): Promise<Message> {
    const page = await this.member.press(this.panel, action(name, ...args));
    this.pages.push(page);
    return page;
  }

  /** The bot moves after the answer to a press, and the panel follows. */
  async untilOffered(name: string): Promise<void> {
    await this.member.waitFor((it) => it.id === this.panel.id && buttonsOf(it).some(action(name)));
  }
}

export async function openFirstGame(member: Driver, game: string): Promise<FirstGame> {
  return new FirstGame(member, await member.forge(await member.command('help'), `start:${game}:first-game`));
}

/** Plays as one who understands no reply: rows of one colour, and then only hints. */
export async function playFirstMastermind(game: FirstGame): Promise<FirstGame> {
  for (let color = 0; color < 4 && game.offers('submit'); color++) {
    for (let peg = 0; peg < 3; peg++) await game.press('peg', color);
    await game.press('submit');
  }
  if (game.offers('submit')) for (const name of ['hint', 'hint', 'submit']) await game.press(name);
  return game;
}

export async function playFirstDaVinci(game: FirstGame, colors = ['black', 'white', 'black']): Promise<FirstGame> {
  for (const [turn, [position, face]] of [
    [1, 4],
    [5, 10],
    [6, 11],
  ].entries()) {
    await game.untilOffered('draw');
    await game.press('draw', colors[turn]);
    await game.press('tile', 1, position);
    await game.press('guess', 1, position, face);
    if (turn === 0) await game.press('stop');
  }
  return game;
}
