import { ButtonStyle, ComponentType } from 'discord.js';
import { expect, test, vi } from 'vitest';
import { finishDaily, toNoonOn } from '../support/daily.js';
import { controlsOf, useRig } from '../support/play.js';

const rig = useRig();

const rowsOf = ({ components = [] }) =>
  components.flatMap((part) => (part.type === ComponentType.ActionRow ? [part.components] : rowsOf(part)));
const isDanger = ({ style }) => style === ButtonStyle.Danger;
/** These lead to a page or a question, and change nothing. */
const LEADS_ON = /^[\w-]+:(show|list|member|ask)|:ask-leave$/;

test('every question before a loss has its way back in the last row, where the finger is', async () => {
  toNoonOn(2);
  const [alice, bob] = rig().company();
  vi.spyOn(rig().bot.app.throttle, 'count').mockImplementation(() => {});
  await finishDaily(rig(), bob, 1);
  await bob.command('davinci new');
  const pages = [];
  for (const command of ['settings', 'privacy', 'mastermind daily', 'mastermind puzzle'])
    pages.push(await alice.command(command));
  const [pressed, confirming] = [new Set(), []];
  for (const page of pages) {
    for (const control of controlsOf(page).filter(({ custom_id }) => LEADS_ON.test(custom_id))) {
      if (pressed.has(control.custom_id)) continue;
      pressed.add(control.custom_id);
      const values = control.options && [control.options[0].value];
      const next = await alice.forge(await alice.command('help'), control.custom_id, values);
      if (next.kind === 'modal') continue;
      pages.push(next);
      const confirm = controlsOf(next).find((it) => isDanger(it) && !LEADS_ON.test(it.custom_id));
      if (!confirm) continue;
      confirming.push(confirm.label);
      expect(rowsOf(next).map((row) => row.map(isDanger))).toEqual([[true], [false]]);
      if (isDanger(control)) expect(rowsOf(page).at(-1)).toEqual([control]);
    }
  }
  expect(confirming.sort()).toEqual([
    'Delete everything',
    'Delete the standings',
    'End the table',
    'Leave',
    'Leave',
    'Remove',
    'Remove',
  ]);
});
