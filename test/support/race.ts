import { newRace, seating } from '../../src/games/mastermind/table/race/lobby.js';
import { withRaceGuess } from '../../src/games/mastermind/table/race/play.js';
import { race } from '../../src/games/mastermind/table/race/ruleset.js';
import type { Race } from '../../src/games/mastermind/table/race/schema.js';
import { addBot, join, newLobby, start } from '../../src/kit/lobby/rules.js';
import type { Message } from '../../src/playground/discord/index.js';
import { seededRandom } from '../../src/util/random.js';
import type { Rig } from './bot.js';
import { type Driver, textOf } from './member.js';
import { action, addressOf, digits, wrongFor } from './play.js';

/** A Classic race of these people, the first of them hosting. */
export async function startRace(rig: Rig, people: Driver[], options = {}) {
  return raceFrom(rig, people, await people[0].command('mastermind race', { board: 'classic', ...options }));
}

/** Fills a lobby that the first of the people has opened, and starts it. */
export async function raceFrom(rig: Rig, [host, ...guests]: Driver[], board: Message) {
  for (const guest of guests) await guest.press(board, action('join'));
  await host.press(board, action('start'));
  const address = addressOf(host, board);
  const record = () => rig.bot.app.tables.repository.live(address).value;
  const { secret, rules } = record().state;
  const type = (racer: Driver, code: string) => racer.command('mastermind guess', { code });
  const rowsOf = (racer: Driver) => record().state.racers.find(({ id }) => id === racer.id).rows;
  const miss = (racer: Driver) => type(racer, wrongFor(secret, rowsOf(racer).length, rules.colors));

  async function breakIn(racer: Driver, guesses: number) {
    while (rowsOf(racer).length < guesses - 1) await miss(racer);
    return type(racer, digits(secret));
  }

  /** The public board, without the wait for its pace. */
  async function text() {
    await rig.bot.app.boards.flush(address);
    return textOf(host.messages().find(({ id }) => id === record().board.message));
  }

  return { board, address, record, secret, type, rowsOf, miss, breakIn, text };
}

export function lobbyOf([host, ...guests], rules, bots = [], series = newLobby(host).series): Race {
  const alone = newRace({ ...newLobby(host), series }, { rules, minutes: 10 });
  const lobby = bots.reduce((state, level) => addBot(seating, state, level), alone);
  return guests.reduce((state, guest) => join(seating, state, guest, seededRandom(1)), lobby);
}

/** A race at its start, with the given code and the bots' rows played. */
export async function raceAt(lobby: Race, secret: readonly number[]): Promise<Race> {
  let state = { ...start(seating, lobby, seededRandom(1)), secret };
  while (race.bots.areToMove(state))
    state = await race.bots.play(state, null, async (job, ...input) => job.run(...input));
  return state;
}

export function afterGuesses(state: Race, { id }, ...guesses: (readonly number[])[]): Race {
  return guesses.reduce((it, guess) => withRaceGuess(it, id, guess), state);
}
