import type { Message } from '../../src/playground/discord/index.js';
import type { Rig } from './bot.js';
import type { Driver } from './member.js';
import { action, tableOf } from './play.js';

/** Enters an answer to either game's puzzle by its buttons, without handing it in. */
export async function fillPuzzle(rig: Rig, driver: Driver, panel: Message, how: 'right' | 'wrong') {
  const { code, solution, answers } = (await tableOf(rig, driver, panel)).state;
  const right: number[] = code ?? solution;
  const entries = how === 'right' ? right : right.with(0, right[0] === 0 ? 1 : 0);
  for (const [index, entry] of entries.entries()) {
    if (answers?.[index] === entry) continue;
    if (answers && answers[index] !== null) await driver.press(panel, action('tile', index));
    await driver.press(panel, action(code ? 'peg' : 'number', entry));
  }
}
