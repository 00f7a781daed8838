import { expect, test } from 'vitest';
import { Game } from '../support/game.js';
import { textOf, waitFor } from '../support/member.js';
import { failure } from '../support/screens.js';
import { CALLBACKS, useStage } from '../support/stage.js';

// A callback that Discord refuses may still use up the interaction, whose `@original` is then the pressed message.
const stage = useStage();

async function started() {
  const game = await Game.davinci(stage);
  await game.settled();
  return { game, player: game.players[0], board: game.boards()[0] };
}

test('the board is not taken for the panel when its redraw is refused', async () => {
  const { game, player, board } = await started();
  stage.faults.refuseAndUseUp();
  const first = await player.open(board, 'My tiles');
  // A second panel removes whatever the bot took for the first.
  const second = await player.open(board, 'All moves');
  await waitFor(() => !player.canSee(first));
  expect(player.canSee(second)).toBe(true);
  expect(game.boards().map(textOf)).toEqual([textOf(board)]);
});

test('a private answer that failed with a 500 after a refusal comes as a follow-up', async () => {
  const { game, player, board } = await started();
  stage.faults.fail(CALLBACKS, { status: 400, code: 50_035 });
  stage.faults.refuseAndUseUp({ status: 500, code: 0 });
  expect(await player.open(board, 'My tiles')).toMatchObject({ ephemeral: true, v2: true });
  expect(game.boards().map(textOf)).toEqual([textOf(board)]);
});

test('a command whose answer was refused says so in a follow-up', async () => {
  const { player } = await started();
  stage.faults.refuseAndUseUp();
  expect(textOf(await player.command('help'))).toBe(failure('unexpected'));
});

test.for([
  { status: 400, thenGives: 40_060 },
  { status: 400, thenGives: 10_062 },
  { status: 500, thenGives: 40_060 },
])('a move whose answer got a $status, and the next a $thenGives, reaches the board', async (refusal) => {
  const game = await Game.solo(stage);
  const [player, board] = [game.players[0], game.boards()[0]];
  stage.faults.refuseAndUseUp(refusal);
  const customId = `mastermind:${game.id}:0:peg:2`;
  stage.discord.act(player, player.channel, { kind: 'component', messageId: board.id, customId });
  await waitFor(() => JSON.stringify(player.current(board).components) !== JSON.stringify(board.components));
  expect(await game.trail()).toHaveLength(1);
});
