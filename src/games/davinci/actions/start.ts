import type { Answers } from '../../../kit/answers.js';
import type { ActionContext } from '../../../kit/contexts.js';
import { openTable } from '../../../kit/lobby/opening.js';
import { addBot, newLobby, start } from '../../../kit/lobby/rules.js';
import { type Guest, hasPerson } from '../../../kit/person.js';
import { range } from '../../../util/lists.js';
import type { Level } from '../engine/bots/choose.js';
import { refuse } from '../messages/index.js';
import { defaultHints, newTable, type Options, seating } from '../table/lobby.js';
import { lobbyGame } from './lobby.js';
import { gameTable } from './play.js';

type Chosen = Partial<Options> & { wins?: number };

export async function startLobby(context: ActionContext, guests: readonly Guest[], chosen: Chosen): Promise<Answers> {
  await context.checkCompany(guests);
  const defaults = await context.defaults();
  const { jokers = false, hints = defaultHints(defaults), clock = defaults.clock, wins } = chosen;
  const invited = guests.filter((guest, index) => !hasPerson(guests.slice(0, index), guest.id));
  const state = newTable(newLobby(context.member, invited, wins), { jokers, hints, clock });
  return (await openTable(lobbyGame, context, gameTable, { state })) ?? [];
}

export async function startSolo(
  context: ActionContext,
  chosen: Chosen & { bots?: number; level?: Level },
): Promise<Answers> {
  const { bots = 1, level = 'normal', jokers = false, hints = 'coach', wins } = chosen;
  const { least, most } = seating;
  if (bots + 1 < least) refuse('too-few-players', { least });
  if (bots + 1 > most) refuse('table-full', { most });
  const alone = newTable(newLobby(context.member, [], wins), { jokers, hints, clock: null });
  const lobby = range(bots).reduce((state) => addBot(seating, state, level), alone);
  return (await openTable(lobbyGame, context, gameTable, { state: start(seating, lobby, context.random) })) ?? [];
}
