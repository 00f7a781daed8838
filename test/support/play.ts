import { afterAll, afterEach, beforeAll, expect, vi } from 'vitest';
import { viewOf } from '../../src/games/davinci/engine/view.js';
import { gameOf } from '../../src/games/davinci/table/schema.js';
import type { Message } from '../../src/playground/discord/index.js';
import type { Address } from '../../src/tables/table.js';
import { type Rig, startRig } from './bot.js';
import { showsStep } from './game.js';
import { buttonsOf, type Driver, selectsOf, textOf, waitFor } from './member.js';

/** One bot for a file's tests. After each, Discord must have refused nothing and the bot must have logged no error. */
export function useRig(options?: Parameters<typeof startRig>[0]): () => Rig {
  let rig: Rig;
  beforeAll(async () => {
    rig = await startRig(options);
  });
  afterEach(() => {
    vi.restoreAllMocks();
    expect(unexpectedRefusals(rig)).toEqual([]);
    expect(rig.logs.splice(0).filter(({ level }) => level === 'error')).toEqual([]);
  });
  afterAll(() => rig.close());
  return () => rig;
}

/** Takes Discord's refusals so far. A member may dismiss a private message, or press it, just as the bot removes it. */
export function unexpectedRefusals({ discord }: Rig) {
  return discord.refusals
    .splice(0)
    .filter(({ route, code }) => code !== 10_008 || !/^DELETE \/webhooks|callback$/.test(route));
}

/** Matches a control by its action, for those that show only a picture. */
export const action =
  (...parts: (string | number)[]) =>
  ({ custom_id }: { custom_id: string }) =>
    `${custom_id.split(':').slice(3).join(':')}:`.startsWith(`${parts.join(':')}:`);

export const labelsOf = (message: Message) => buttonsOf(message).map(({ label }) => label);
export const controlsOf = (message: Message) => [...buttonsOf(message), ...selectsOf(message)];
export const publicMessages = (driver: Driver) => driver.messages().filter(({ ephemeral }) => !ephemeral);

export function addressOf(driver: Driver, message: Message) {
  return { server: driver.server, id: controlsOf(message)[0].custom_id.split(':')[1] };
}

/** The whole record, secrets included, for a test that needs to win or lose on purpose. */
export async function tableOf(rig: Rig, driver: Driver, message: Message) {
  return await rig.bot.app.tables.find(addressOf(driver, message));
}

export async function secretOf(rig: Rig, driver: Driver, message: Message): Promise<number[]> {
  return (await tableOf(rig, driver, message)).state.rounds.at(-1).secret;
}

export const digits = (code: readonly number[]) => code.map((color) => (color + 1) % 10).join('');
/** A different wrong guess for each `row`, with one peg changed. */
export const wrongFor = (code: readonly number[], row = 0, colors = 9) => {
  const position = row % code.length;
  return digits(code.with(position, (code[position] + 1 + Math.floor(row / code.length)) % colors));
};

/** The board of a table as it is now, once the table has called its player. */
export async function boardAt(rig: Rig, driver: Driver, address: Address) {
  return waitFor(async () => {
    const id = await posted(rig, address);
    const board = driver.messages().find((message) => message.id === id);
    return showsStep(rig.discord, board, rig.bot.app.tables.repository.live(address).value) && board;
  });
}

export async function enterCode(driver: Driver, board: Message, code: string, button = 'Enter my code') {
  return driver.submitModal(await driver.press(board, button), code);
}

/** How many guesses the bot took at a code that was entered. */
export async function letBotBreak(driver: Driver, board: Message): Promise<number> {
  const broken = await driver.waitFor((it) => it.id === board.id && /Broken in \d+ guess/.test(textOf(it)));
  return Number(/Broken in (\d+)/.exec(textOf(broken))[1]);
}

/** Finds the code with exactly so many typed guesses. */
export async function breakIn(rig: Rig, driver: Driver, board: Message, guesses: number) {
  const secret = await secretOf(rig, driver, board);
  for (let row = 1; row < guesses; row++) await driver.command('mastermind guess', { code: wrongFor(secret, row - 1) });
  return driver.command('mastermind guess', { code: digits(secret) });
}

export const tallied = (rig: Rig) =>
  waitFor(() => rig.bot.app.tables.repository.allLive().every((it) => !it.untallied.length));

/** Moves the time of day for the bot and for Discord, but not their timers. */
export function travel(ms: number) {
  const now = Date.now();
  const since = performance.now();
  vi.spyOn(Date, 'now').mockImplementation(() => Math.round(now + ms + performance.now() - since));
}

/** Sweeps as if the bot had never been down, and had run for `ms` longer. */
export async function sweepIn(rig: Rig, ms: number) {
  const time = await rig.bot.runningTime.save();
  await rig.bot.housekeeping.sweep({ ...time, total: time.total + ms, at: time.at + ms, gaps: [] });
}

/** The board is the answer to the command, or follows it if a worker had to start first. */
export async function playSolo(rig: Rig, driver: Driver, options = {}) {
  await driver.command('davinci solo', options);
  const board = await driver.waitFor((it) => !it.ephemeral && textOf(it).includes('Owl'));
  return { board, table: daVinciTable(rig, [driver], board) };
}

/** Sets a table's clock, once the board that calls its player is up. */
export async function setDeadline(rig: Rig, address: Address, deadline: number) {
  await posted(rig, address);
  await rig.bot.app.tables.amend(address, (table) => ({ ...table, deadline }));
}

function posted(rig: Rig, address: Address) {
  const { repository } = rig.bot.app.tables;
  return waitFor(() => {
    const table = repository.live(address).value;
    const call = repository.rulesetOf(table).ping?.(table.state);
    return (!call || call.key === table.pingedFor) && table.board?.channel === table.channel && table.board.message;
  });
}

/** Starts a Da Vinci game of these people, the first of them hosting. */
export async function seatAll(rig: Rig, people: Driver[], options = {}) {
  const [host, ...guests] = people;
  const lobby = await host.command('davinci new', options);
  for (const guest of guests) await guest.press(lobby, 'Join');
  await host.press(lobby, 'Start');
  return daVinciTable(rig, people, lobby);
}

export function daVinciTable(rig: Rig, people: Driver[], message: Message) {
  const address = addressOf(people[0], message);
  const record = () => rig.bot.app.tables.repository.live(address).value;
  const view = (seat: number | null = null) => viewOf(gameOf(record().state.record), seat);
  const board = () => boardAt(rig, people[0], address);
  const onTurn = () => people.find(({ id }) => id === record().state.seats[view().toMove].id);

  /** Draws if need be, and gives the panel. */
  async function readyToGuess() {
    return onTurn().open(await board(), /^(Draw|Play)/);
  }

  /** Guesses the first hidden tile of an opponent, rightly or wrongly, by the panel's buttons. */
  async function guess(panel: Message, hit: boolean) {
    const player = onTurn();
    const [seat, position] = buttonsOf(player.current(panel))
      .find(action('tile'))
      .custom_id.split(':')
      .slice(4)
      .map(Number);
    const { face } = view(seat).rows[seat][position];
    await player.press(panel, action('tile', seat, position));
    return player.press(panel, action('guess', seat, position, hit ? face : face === 0 ? 1 : 0));
  }

  /** One whole turn: so many hits and then a stop, or with none a miss. */
  async function turn(hits: number) {
    const player = onTurn();
    const { turn: number } = view();
    let panel = await readyToGuess();
    for (let made = 0; made < Math.max(hits, 1) && view().phase !== 'over'; made++)
      panel = await guess(panel, hits > 0);
    while (view().turn === number && view().phase !== 'over')
      panel = await player.press(panel, (it) => ['stop', 'place', 'reveal'].some((name) => action(name)(it)));
    return panel;
  }

  /** The ping that stands in the channel, once the table has called its player. */
  async function ping() {
    await posted(rig, address);
    return people[0].messages().find(({ id }) => id === record().ping?.message);
  }

  return {
    address,
    record,
    view,
    board,
    ping,
    onTurn,
    readyToGuess,
    guess,
    turn,
    text: async () => textOf(await board()),
  };
}
