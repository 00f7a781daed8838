import type { Action } from '../../../kit/actions.js';
import { type Answers, showInPanel, showNewBoard } from '../../../kit/answers.js';
import type { ActionContext } from '../../../kit/contexts.js';
import type { TableType } from '../../../kit/game.js';
import { jobs } from '../jobs.js';
import { practicePanel, practiceScreens } from '../screens/practice.js';
import { type Practice, type PracticeView, practice } from '../table/practice.js';
import { checkHint, turnActions } from './turn.js';

export const practiceTable: TableType<Practice, PracticeView> = {
  ruleset: practice,
  screens: practiceScreens,
  checkHint,
  actions: {
    ...turnActions,
    guess: withVerdict(turnActions.guess),
    stop: withVerdict(turnActions.stop),
    reveal: withVerdict(turnActions.reveal),
  },
};

/** A member has one practice at a time, so a new one ends the one before. The caller has counted the request as costly. */
export async function openPractice(context: ActionContext, state: Practice): Promise<Answers> {
  const earlier = context.playingAt(practiceTable);
  const table = await context.open(practiceTable, { state, private: true, isCounted: true });
  if (!table) return [];
  const { member, random } = context;
  for (const { id } of earlier)
    await context.at(practiceTable, id).changeAtAnyStep((old) => practice.leave(old, member.id, random));
  return showNewBoard(table);
}

/** If the move is the decision that is being tried again, the panel then says how good it was. */
function withVerdict(move: Action<Practice, PracticeView>): Action<Practice, PracticeView> {
  return {
    async run(table, args) {
      const { view: before, step } = await table.loadView();
      const answer = await move.run(table, args);
      const { retried, origin } = (await table.loadView()).view;
      if (!retried || !before.game || step !== String(origin?.step)) return answer;
      const then = { seats: before.seats, game: before.game };
      const judgement = await table.runJob(jobs.judgeDecision, before.game, retried);
      return showInPanel(table, (tableView, look) => practicePanel(tableView, look, judgement && { judgement, then }));
    },
  };
}
