import type { Action } from '../../../kit/actions.js';
import type { Answers } from '../../../kit/answers.js';
import type { ActionContext } from '../../../kit/contexts.js';
import { openFirstGame } from '../../../kit/first-game.js';
import type { TableType } from '../../../kit/game.js';
import { firstGameScreens, otherMoveNotice } from '../screens/first-game.js';
import { firstGame, newFirstGame, taskIn } from '../table/first-game.js';
import type { Practice, PracticeView } from '../table/practice.js';
import { checkHint, turnActions } from './turn.js';

type FirstGameAction = Action<Practice, PracticeView>;

export const firstGameTable: TableType<Practice, PracticeView> = {
  ruleset: firstGame,
  screens: firstGameScreens,
  checkHint,
  actions: { ...turnActions, guess: onlyAsPrepared(turnActions.guess) },
};

export function startFirstGame(context: ActionContext): Promise<Answers> {
  return openFirstGame(context, firstGameTable, newFirstGame(context.member));
}

/** Any other guess is not played. Draws and stops need no such guard, since every legal one is prepared for. */
function onlyAsPrepared(guess: FirstGameAction): FirstGameAction {
  return {
    async run(table, args) {
      const { game } = (await table.loadView()).view;
      // A typed guess may bring its draw along, as a further argument.
      const task = game && taskIn(game.phase === 'draw' ? { ...game, phase: 'guess' } : game);
      const move = task?.move;
      const isPrepared =
        move?.type === 'guess' && args.slice(0, 3).join() === [move.seat, move.position, move.face].join();
      if (!task || isPrepared) return guess.run(table, args);
      return { type: 'table', table, notice: otherMoveNotice(table.reader, task) };
    },
  };
}
