import { setTimeout as sleep } from 'node:timers/promises';
import { ButtonStyle } from 'discord.js';
import { beforeAll, expect, test, vi } from 'vitest';
import { languages } from '../../src/kit/translator.js';
import { finishDaily } from '../support/daily.js';
import { buttonsOf, driversOf, waitFor } from '../support/member.js';
import { usePhone } from '../support/phone.js';
import { action, addressOf } from '../support/play.js';
import { startRace } from '../support/race.js';

/** Sooner after its message, a tap would be ignored as the second of a double tap. */
const SECOND_TAP_MS = 500;

const { rig, page: phone } = await usePhone({ seed: 1 });
const [alice, bob] = driversOf(rig.discord);
beforeAll(() => finishDaily(rig, bob, 1));

const open = async (customId: string) => alice.forge(await alice.command('settings'), customId);
const asks = ({ custom_id }) => /:ask(-leave|-reset|-remove:\d+)?$/.test(custom_id);

/** Taps the message's button that asks a question, and tells which of the question's buttons then lie where it was. */
async function underTheFinger(name: string, message) {
  const asking = phone.button(buttonsOf(alice.current(message)).find(asks).label);
  await asking.waitFor();
  await sleep(SECOND_TAP_MS);
  await phone.page.locator('#scroller').evaluate((scroller) => scroller.scrollTo(0, 0));
  const before = await asking.boundingBox();
  await phone.tap(asking);
  const isQuestion = (it) =>
    it.id >= message.id && buttonsOf(it).some((one) => one.style === ButtonStyle.Danger && !asks(one));
  const [confirm, cancel] = buttonsOf(await alice.waitFor(isQuestion)).map(({ label }) =>
    phone.button(label, phone.messages.last()),
  );
  const [danger, safe] = [await confirm.boundingBox(), await cancel.boundingBox()];
  if (name.startsWith('en-')) await phone.screenshot(`question-${name}`);
  const middle = { x: before.x + before.width / 2, y: before.y + before.height / 2, width: 0, height: 0 };
  return { confirms: overlap(before, danger), cancels: overlap(middle, safe) };
}

function overlap(a, b) {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

test.each(languages())(
  'in %s, a second tap on a phone confirms nothing',
  async (language) => {
    vi.spyOn(rig.bot.app.throttle, 'count').mockImplementation(() => {});
    await open(`settings:language:${language}`);
    const pages = { privacy: 'privacy:show', reset: 'server:show', member: `standings-settings:member:${bob.id}` };
    for (const [name, customId] of Object.entries(pages))
      expect(await underTheFinger(`${language}-${name}`, await open(customId)), name).toEqual({
        confirms: false,
        cancels: true,
      });

    const leaving = async (name: string, message) =>
      expect((await underTheFinger(`${language}-${name}`, message)).confirms, name).toBe(false);
    // With a row played, a menu follows the row of Give up.
    await alice.command('mastermind daily');
    const daily = await alice.command('mastermind guess', { code: `1234${languages().indexOf(language) + 1}` });
    await leaving('daily', daily);
    await leaving('menu', await alice.forge(daily, buttonsOf(daily).find(asks).custom_id.replace('ask-leave', 'menu')));
    for (const game of ['mastermind', 'davinci']) {
      const puzzle = await alice.command(`${game} puzzle`);
      await leaving(`${game}-puzzle`, puzzle);
      // A fourth open puzzle would bring a question of its own.
      await rig.bot.app.tables.amend(addressOf(alice, puzzle), (table) => ({ ...table, closed: 'expired' }));
    }
    const { board, address, record } = await startRace(rig, [alice, bob]);
    await waitFor(() => record().ping);
    await leaving('race', await alice.open(board, action('play')));
    await rig.bot.app.tables.amend(address, (table) => ({ ...table, closed: 'expired', deadline: null }));
  },
  120_000,
);
