import { type Answers, showNewBoard } from '../../../kit/answers.js';
import type { ActionContext } from '../../../kit/contexts.js';
import { type Guest, hasPerson } from '../../../kit/person.js';
import { range } from '../../../util/lists.js';
import type { Level } from '../engine/bots/choose.js';
import { refuse } from '../messages/index.js';
import { threadName } from '../screens/lobby.js';
import type { Options } from '../table/lobby.js';
import { defaultHints, MAX_SEATS, MIN_SEATS, newLobby } from '../table/lobby.js';
import { startAtOnce } from './lobby.js';
import { gameTable } from './play.js';

export async function startLobby(
  context: ActionContext,
  guests: readonly Guest[],
  chosen: Partial<Options>,
): Promise<Answers> {
  await context.checkCompany(guests);
  const defaults = await context.defaults();
  const { jokers = false, hints = defaultHints(defaults), clock = defaults.clock } = chosen;
  const invited = guests.filter((guest, index) => !hasPerson(guests.slice(0, index), guest.id));
  const table = await context.open(gameTable, {
    state: newLobby(context.member, invited, [], { jokers, hints, clock }),
    thread: threadName(await context.publicLook(), context.member),
  });
  return table ? showNewBoard(table) : [];
}

type SoloOptions = { bots?: number; level?: Level } & Partial<Options>;

export async function startSolo(context: ActionContext, options: SoloOptions): Promise<Answers> {
  const { bots = 1, level = 'normal', jokers = false, hints = 'coach' } = options;
  if (bots + 1 < MIN_SEATS) refuse('too-few-players');
  if (bots + 1 > MAX_SEATS) refuse('table-full');
  const levels = range(bots).map(() => level);
  return (
    (await startAtOnce(context, gameTable, newLobby(context.member, [], levels, { jokers, hints, clock: null }))) ?? []
  );
}
