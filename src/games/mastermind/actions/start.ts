import { type Answers, showNewBoard } from '../../../kit/answers.js';
import type { ActionContext, Opening } from '../../../kit/contexts.js';
import { type Guest, labelOf } from '../../../kit/person.js';
import { listed } from '../../../kit/words.js';
import type { Board } from '../engine/likely-boards.js';
import { t } from '../messages/index.js';
import { newDuel, newOpenDuel, newSoloGame } from '../table/modes.js';
import type { Match, Solo } from '../table/schema.js';
import { matchTable } from './play.js';

type SoloOptions = Pick<Solo, 'mode' | 'rules' | 'level'> & { private: boolean };

export function startSolo(context: ActionContext, { mode, rules, level, ...rest }: SoloOptions): Promise<Answers> {
  return open(context, { ...rest, state: newSoloGame(context.member, mode, rules, level, context.random) });
}

/** Without an opponent the challenge is to anyone. `clock` is undefined for the server's default, and null for none. */
export async function startDuel(
  context: ActionContext,
  opponent: Guest | undefined,
  rules: Board,
  clock?: number | null,
): Promise<Answers> {
  await context.checkCompany(opponent ? [opponent] : []);
  const seconds = clock === undefined ? (await context.defaults()).clock : clock;
  const { member } = context;
  const state = opponent
    ? newDuel(member, { id: opponent.id, name: opponent.name }, rules, seconds)
    : newOpenDuel(member, rules, seconds);
  const look = await context.publicLook();
  const players = listed(
    look,
    state.players.flatMap((player) => (player ? labelOf(look, player) : [])),
  );
  return open(context, { state, thread: t(look, 'duel.threadName', { players }) });
}

async function open(context: ActionContext, opening: Opening<Match>): Promise<Answers> {
  const table = await context.open(matchTable, opening);
  return table ? showNewBoard(table) : [];
}
