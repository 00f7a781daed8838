import { expect, test } from 'vitest';
import { usagesOf } from '../../src/playground/discord/commands.js';
import { textOf } from '../support/member.js';
import { labelsOf, useRig } from '../support/play.js';

const rig = useRig();

test('/help leads with what to do, and each of its offers starts a game', async () => {
  const [alice] = rig().company();
  const help = await alice.command('help');
  expect(labelsOf(help).join()).toMatch(
    /^Learn to play,Set up,Daily code,.*Play a bot,Play friends,My games,Commands$/,
  );
  expect(textOf(await alice.press(help, 'Daily code'))).toContain('One attempt');

  await alice.press(help, 'Play a bot');
  expect(textOf(await alice.press(help, 'Play a match'))).toContain('Choose a code');
  expect(textOf(await alice.press(help, 'Just guess'))).toContain('Guess 1');
  await alice.press(help, 'Play a bot');
  await alice.waitFor('(normal bot)');

  await alice.press(await alice.press(help, 'Back'), 'Play friends');
  expect(labelsOf(await alice.press(help, 'Open a table'))).toContain('Join');
});

test('each lesson has an example, and leads to its other pages', async () => {
  const [alice] = rig().company();
  const help = await alice.command('help');
  expect(textOf(await alice.forge(help, 'help:mastermind'))).toContain('🔵🔵🟩🍇🔶\u2009🔳1 ⚪1');
  expect(textOf(await alice.press(help, 'Ways to play'))).toContain('A match has two rounds');
  expect(textOf(await alice.forge(help, 'help:davinci'))).toContain('must be black 4');
  expect(textOf(await alice.press(help, 'A turn'))).toContain('name its number');
  expect(labelsOf(await alice.press(help, 'Ways to play'))).toEqual(expect.arrayContaining(['A puzzle', 'Rules']));
});

test('every other command is listed as a mention with its id, also after a start that registers nothing', async () => {
  const [alice] = rig().company();
  const mentions = rig()
    .discord.world.commands.get('global')
    .filter(({ name }) => name !== 'help')
    .flatMap((command) => usagesOf(command).map(({ name }) => `</${name}:${command.id}>`));
  const listed = async () => textOf(await alice.press(await alice.command('help'), 'Commands')).match(/<\/.*?>/g);
  expect((await listed()).sort()).toEqual(mentions.sort());
  await rig().restart();
  expect((await listed()).sort()).toEqual(mentions.sort());
});
