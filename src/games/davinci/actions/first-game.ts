import type { Action } from '../../../kit/actions.js';
import type { Answers } from '../../../kit/answers.js';
import type { ActionContext } from '../../../kit/contexts.js';
import { openFirstGame } from '../../../kit/first-game.js';
import type { TableType } from '../../../kit/game.js';
import type { Screen } from '../../../kit/screen.js';
import { firstGameScreens, otherMoveNotice, withGuidance } from '../screens/first-game.js';
import { firstGame, newFirstGame, taskIn } from '../table/first-game.js';
import type { Practice, PracticeView } from '../table/practice.js';
import { checkHint, turnActions } from './turn.js';

type FirstGameAction = Action<Practice, PracticeView>;

export const firstGameTable: TableType<Practice, PracticeView> = {
  ruleset: firstGame,
  screens: firstGameScreens,
  checkHint,
  actions: { ...turnActions, tile: onlyAsPrepared(guided(turnActions.tile)), guess: onlyAsPrepared(turnActions.guess) },
};

export function startFirstGame(context: ActionContext): Promise<Answers> {
  return openFirstGame(context, firstGameTable, newFirstGame(context.member));
}

/** For an action that shows a page in place of the panel, which must go on saying what to do. */
function guided(showPage: FirstGameAction): FirstGameAction {
  return {
    async run(table, args) {
      const answer = await showPage.run(table, args);
      if (!('draw' in answer)) return answer;
      const draw = async (): Promise<Screen> =>
        withGuidance(await answer.draw(), await table.loadView(), await table.look());
      return { ...answer, draw };
    },
  };
}

/**
 * For an action that takes a seat, a position and perhaps a face. Any but the prepared ones get a notice.
 * Draws and stops need no such guard, since every legal one is prepared for.
 */
function onlyAsPrepared(guess: FirstGameAction): FirstGameAction {
  return {
    async run(table, args) {
      const { game } = (await table.loadView()).view;
      // A typed guess may bring its draw along, as a further argument.
      const task = game && taskIn(game.phase === 'draw' ? { ...game, phase: 'guess' } : game);
      const move = task?.move;
      const isPrepared =
        move?.type === 'guess' &&
        [move.seat, move.position, move.face].every(
          (part, index) => index >= args.length || args[index] === String(part),
        );
      if (!task || isPrepared) return guess.run(table, args);
      return { type: 'table', table, notice: otherMoveNotice(table.reader, task) };
    },
  };
}
