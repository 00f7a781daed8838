import { type Action, actionsOn, anyStep } from '../../../kit/actions.js';
import { type Answers, showInPanel } from '../../../kit/answers.js';
import { optional } from '../../../kit/arguments.js';
import type { ActionContext } from '../../../kit/contexts.js';
import { openFirstGame } from '../../../kit/first-game.js';
import type { TableType } from '../../../kit/game.js';
import { firstGameScreens, numberPage, otherMoveNotice } from '../screens/first-game.js';
import { firstGame, newFirstGame, taskIn } from '../table/first-game.js';
import type { Practice, PracticeView } from '../table/practice.js';
import { aFace, aPosition, aSeat, checkHint, turnActions } from './turn.js';

type FirstGameAction = Action<Practice, PracticeView>;

const action = actionsOn<Practice, PracticeView>();

const showNumbers = action([aSeat, aPosition, optional(aFace)], (table, _seat, _position, picked) =>
  showInPanel(table, (tableView, look) => numberPage(tableView, look, picked)),
);

export const firstGameTable: TableType<Practice, PracticeView> = {
  ruleset: firstGame,
  screens: firstGameScreens,
  checkHint,
  actions: { ...turnActions, tile: anyStep(onlyAsPrepared(showNumbers)), guess: onlyAsPrepared(turnActions.guess) },
};

export function startFirstGame(context: ActionContext): Promise<Answers> {
  return openFirstGame(context, firstGameTable, newFirstGame(context.member));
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
