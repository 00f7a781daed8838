import { expect, test } from 'vitest';
import { Game } from '../support/game.js';
import { waitFor } from '../support/member.js';
import { seatAll, useRig } from '../support/play.js';

const rig = useRig();

test('a player’s ping is replaced when another player leaves', async () => {
  const people = rig().company('Ann', 'Ben', 'Cat');
  const table = await seatAll(rig(), people);
  await table.turn(0);
  const [player, ping] = [table.onTurn(), await table.ping()];
  const leaver = people.find((one) => one !== player);
  await leaver.press(await leaver.command('leave'), 'Leave');
  await waitFor(() => !player.canSee(ping));
  await waitFor(() => player.pings().length === 1);
  expect(table.onTurn()).toBe(player);
});

test('an invitation follows its lobby to a thread', async () => {
  const [ann, ben] = rig().company('Ann', 'Ben');
  const lobby = await ann.command('davinci new', { invite: ben });
  const invitation = await ben.waitFor('you are invited');
  await ann.press(lobby, 'Move to a thread');
  const thread = rig().discord.threads.find(({ parentId }) => parentId === ann.channel.id);
  expect((await ben.in(thread).waitFor('you are invited')).pinged).toEqual([ben.id]);
  await waitFor(() => !ben.canSee(invitation));
});

test('in a group DM, a rematch after a restart does not post the old result again', async () => {
  const [ann, ben] = rig().friends();
  const game = await Game.davinci({ discord: rig().discord, store: rig().bot.app.store }, [ann, ben]);
  await game.playOut();
  const [result] = game.boards();
  await rig().restart();
  await ann.press(result, 'Rematch');
  await ben.waitFor('you have a seat in the next game');
  await rig().bot.app.boards.flush(game.address);
  expect(game.boards().map(({ id }) => id)).toEqual([result.id]);
});
