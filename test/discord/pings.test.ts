import { expect, test } from 'vitest';
import { duel, pegIn } from '../support/duel.js';
import { Game } from '../support/game.js';
import { textOf, waitFor } from '../support/member.js';
import { enterCode, publicMessages, seatAll, useRig } from '../support/play.js';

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
  const { address, ping } = await duel([ann, ben]);
  await ann.press(ping, 'Play');
  await pegIn(ann, ping, [0, 1, 2, 3]);
  await enterCode(ann, ping, '2345');
  const last = await ben.press(await waitFor(() => ben.pings()[0]), 'Play');
  await pegIn(ben, last, [1, 2, 3, 4]);
  await new Game({ discord: rig().discord, store: rig().bot.app.store }, [ann, ben], address.id).settled();
  const ofOldDuel = () => publicMessages(ann).filter((it) => JSON.stringify(it).includes(`:${address.id}:`));
  const before = ofOldDuel().map(({ id }) => id);

  await rig().restart();
  await ann.press(ann.current(last), 'Rematch');
  await ben.waitFor((it) => it.pinged.includes(ben.id) && /rematch|challenge/i.test(textOf(it)));
  await rig().bot.app.boards.flush(address, false);
  expect(before).toEqual(expect.arrayContaining(ofOldDuel().map(({ id }) => id)));
});
