import { actionsOn } from '../../../kit/actions.js';
import { type Answer, type Answers, showPanel } from '../../../kit/answers.js';
import { anyText } from '../../../kit/arguments.js';
import type { ActionContext, TableContext } from '../../../kit/contexts.js';
import { openFirstGame } from '../../../kit/first-game.js';
import type { TableType } from '../../../kit/game.js';
import type { Reader } from '../../../kit/translator.js';
import { formatCode } from '../engine/typed-code.js';
import { readCode } from '../screens/faults.js';
import { firstGameScreens } from '../screens/first-game.js';
import {
  FIRST_BOARD,
  type FirstGame,
  type FirstGameView,
  firstGame,
  guessed,
  inPlay,
  newFirstGame,
  withHint,
} from '../table/first-game.js';
import { draftedGuess } from '../table/rounds.js';
import { draftActions } from './draft.js';

const action = actionsOn<FirstGame, FirstGameView>();

export const firstGameTable: TableType<FirstGame, FirstGameView> = {
  ruleset: firstGame,
  screens: firstGameScreens,
  checkHint: () => {},
  actions: {
    ...draftActions<FirstGame, FirstGameView>((table, change) => move(table, (state) => change(state, FIRST_BOARD))),
    submit: action([], (table) => move(table, (state) => guessed(state, draftedGuess(state)))),
    guess: action([anyText], (table, text) =>
      move(table, (state) => guessed(state, readCode(table.reader, text, FIRST_BOARD))),
    ),
    hint: action([], (table) => move(table, withHint)),
  },
};

export function startFirstGame(context: ActionContext): Promise<Answers> {
  return openFirstGame(context, firstGameTable, newFirstGame(context.member, context.random));
}

/** The press that a typed guess stands for. */
export function typedFirstGuess(reader: Reader, text: string): [action: string, digits: string] {
  return ['guess', formatCode(readCode(reader, text, FIRST_BOARD))];
}

async function move(
  table: TableContext<FirstGame, FirstGameView>,
  rule: (state: FirstGame) => FirstGame,
): Promise<Answer> {
  await table.moveAtStep((state) => rule(inPlay(state)));
  return showPanel(table);
}
