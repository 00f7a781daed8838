import { expect, test, vi } from 'vitest';
import { renderForm } from '../../src/discord/render.js';
import { refuse } from '../../src/kit/refusal.js';
import { Game, pairOn } from '../support/game.js';
import { buttonsOf, selectsOf, textOf } from '../support/member.js';
import { action } from '../support/play.js';
import { useStage } from '../support/stage.js';

// The local Discord drops a press whose custom id has left the message, and a pick of what is still selected.
const stage = useStage();
const menuIds = (message) => selectsOf(message).map(({ custom_id }) => custom_id);

test('a button that only shows something is pressed while another member moves', async () => {
  const game = await Game.davinci(stage);
  const [before] = game.boards();
  await game.playTurn();
  await game.settled();
  const [player] = game.players;
  const press = (label: string) => {
    const customId = buttonsOf(before).find((it) => it.label === label).custom_id;
    return stage.discord.act(player, player.channel, { kind: 'component', messageId: before.id, customId });
  };
  for (const label of ['My tiles', 'Hints', 'All moves']) expect((await press(label).privateMessage).v2).toBe(true);
  expect(() => press('Draw black')).toThrow('no longer has that button');
});

test('a menu gives the same option twice running', async () => {
  const [ann] = pairOn(stage.discord);
  const lobby = await ann.command('davinci new');
  const addBot = () => ann.select(lobby, action('seats'), ({ value }) => value === 'add:easy');
  await addBot();
  expect(textOf(await addBot()).match(/easy/gi)).toHaveLength(2);
});

test('another member’s press leaves the menus their ids, so a menu that is open still works', async () => {
  const [ann, ben] = pairOn(stage.discord);
  const lobby = await ann.command('davinci new');
  const picked = await ann.select(lobby, action('seats'), ({ value }) => value === 'add:easy');
  expect(menuIds(await ben.press(lobby, 'Join'))).toEqual(menuIds(picked));
});

test('a pick on a board that was refused can be made again', async () => {
  const [ann, ben] = pairOn(stage.discord);
  const lobby = await ann.command('davinci new');
  await ben.press(lobby, 'Join');
  const addBot = () => ben.select(lobby, action('seats'), ({ value }) => value === 'add:easy');
  expect(await addBot()).toMatchObject({ ephemeral: true, content: expect.stringContaining('host') });
  await ann.press(lobby, 'Leave');
  expect(textOf(await addBot())).toMatch(/easy/i);
});

test('a pick on a private page that was refused can be made again', async () => {
  const [ann] = pairOn(stage.discord);
  const solver = await ann.command('davinci solve', { table: 'B1 B4 W7 W10 / B? W? B? W?' });
  const codes = () => ann.select(solver, action('codes'), () => true);
  vi.spyOn(stage.app.throttle, 'count').mockImplementationOnce(() => refuse('busy'));
  expect(textOf(await codes())).toContain('too much to work on');
  expect(textOf(ann.current(solver))).toBe(textOf(solver));
  await codes();
  expect(textOf(ann.current(solver))).not.toBe(textOf(solver));
});

test('a form that is filled in has an id for each text', () => {
  const idOf = (value?: string) => renderForm({ id: 'form', title: 'A', label: 'B', maxLength: 9, value }).custom_id;
  expect(new Set([idOf(), idOf('1'), idOf('1'), idOf('2')]).size).toBe(3);
});
