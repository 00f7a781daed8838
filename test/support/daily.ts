import { pegs } from '../../src/games/mastermind/screens/pegs.js';
import { PRESETS } from '../../src/games/mastermind/table/boards.js';
import type { Message } from '../../src/playground/discord/index.js';
import { DAY, dayOf } from '../../src/util/time.js';
import type { Rig } from './bot.js';
import { buttonsOf, type Driver, textOf, waitFor } from './member.js';
import { breakIn, secretOf, tallied, travel } from './play.js';
import { LOOKS } from './screens.js';

/** The code of a daily's board, as Unicode pegs. */
export const drawnCodeOf = async (rig: Rig, driver: Driver, board: Message) =>
  pegs(LOOKS[1], PRESETS.main, await secretOf(rig, driver, board));

export const dailyPostsOf = (driver: Driver) =>
  driver.messages().filter((it) => !it.ephemeral && buttonsOf(it)[0]?.custom_id.startsWith('daily:play:'));

/** The newest daily post, once it has that text. */
export const postWith = (driver: Driver, text: string | RegExp) =>
  waitFor(
    () =>
      dailyPostsOf(driver)
        .slice(-1)
        .find((it) => (typeof text === 'string' ? textOf(it).includes(text) : text.test(textOf(it)))),
    () => `${text} in:\n${dailyPostsOf(driver).slice(-1).map(textOf)}`,
  );

export const dailySettings = async (manager: Driver) =>
  manager.forge(await manager.command('settings'), 'daily-settings:show');

export const turnPostOn = async (manager: Driver, channel = manager.channel) =>
  manager.selectChannel(await dailySettings(manager), channel);

export async function setZone(manager: Driver, text: string) {
  return manager.submitModal(await manager.forge(await dailySettings(manager), 'daily-settings:ask-zone'), text);
}

export const streakSettings = async (driver: Driver) => driver.forge(await driver.command('settings'), 'streak:show');

export async function setOwnZone(driver: Driver, text: string) {
  return driver.submitModal(await driver.forge(await streakSettings(driver), 'streak:ask-zone'), text);
}

/** Breaks today's code with so many guesses, or with null gives up after one. */
export async function finishDaily(rig: Rig, driver: Driver, guesses: number | null) {
  await driver.command('mastermind daily');
  const isInPlay = (message: Message) => buttonsOf(message).some(({ label }) => label === 'Give up');
  const board = await driver.waitFor(isInPlay);
  if (guesses === null) await driver.command('mastermind guess', { code: '12345' });
  const result = await (guesses === null
    ? driver.press(await driver.command('leave'), 'Leave')
    : breakIn(rig, driver, board, guesses));
  await tallied(rig);
  // The earlier panels are removed by tokens, which would not survive a leap in time.
  await waitFor(() => !driver.messages().some(isInPlay));
  return result;
}

/** Goes forward to noon UTC on the next such weekday, with 0 for Sunday, and gives the date. */
export function toNoonOn(weekday: number) {
  const days = ((weekday - new Date(Date.now()).getUTCDay() + 6) % 7) + 1;
  travel(days * DAY - (Date.now() % DAY) + DAY / 2);
  return dayOf(Date.now());
}

/** Lets time pass, and waits for what the bot then does in this server. */
export async function pass(rig: Rig, driver: Driver, ms: number) {
  // A removal that is on its way would arrive with a token that the leap has made stale.
  await rig.bot.app.privateMessages.idle();
  travel(ms);
  await rig.bot.app.dailyPosts.flush(driver.channel.serverId);
}
