import type { Answers } from '../../../kit/answers.js';
import type { ActionContext } from '../../../kit/contexts.js';
import { openTable } from '../../../kit/lobby/opening.js';
import { addBot, chooseSide, newLobby, start } from '../../../kit/lobby/rules.js';
import { type Guest, hasPerson } from '../../../kit/person.js';
import { range } from '../../../util/lists.js';
import type { Level } from '../engine/bots/choose.js';
import { refuse } from '../messages/index.js';
import { defaultHints, newTable, type Options, PAIRS_OPTIONS, seating } from '../table/lobby.js';
import type { HintLevel } from '../table/schema.js';
import { lobbyGame } from './lobby.js';
import { gameTable } from './play.js';

type Chosen = Partial<Options> & { wins?: number };

export async function startLobby(context: ActionContext, guests: readonly Guest[], chosen: Chosen): Promise<Answers> {
  await context.checkCompany(guests);
  const defaults = await context.defaults();
  const { clock = defaults.clock, wins } = chosen;
  const options = { ...optionsOf(chosen, defaultHints(defaults)), clock };
  const invited = guests.filter((guest, index) => !hasPerson(guests.slice(0, index), guest.id));
  const state = newTable(newLobby(context.member, invited, wins), options);
  return (await openTable(lobbyGame, context, gameTable, { state })) ?? [];
}

export async function startSolo(
  context: ActionContext,
  chosen: Chosen & { bots?: number; level?: Level },
): Promise<Answers> {
  const { least, most } = seating;
  const { pairs, bots = pairs ? most - 1 : 1, level = 'normal', wins } = chosen;
  if (pairs && bots + 1 !== most) refuse('pairs-bots');
  if (bots + 1 < least) refuse('too-few-players', { least });
  if (bots + 1 > most) refuse('table-full', { most });
  const alone = newTable(newLobby(context.member, [], wins), { ...optionsOf(chosen, 'coach'), clock: null });
  const seated = pairs ? chooseSide(seating, alone, context.member.id, 0) : alone;
  const lobby = range(bots).reduce((state) => addBot(seating, state, level), seated);
  return (await openTable(lobbyGame, context, gameTable, { state: start(seating, lobby, context.random) })) ?? [];
}

function optionsOf({ jokers = false, pairs = false, hints }: Chosen, usualHints: HintLevel): Omit<Options, 'clock'> {
  if (pairs && jokers) refuse('pairs-jokers');
  return { jokers, pairs, hints: hints ?? (pairs ? PAIRS_OPTIONS.hints : usualHints) };
}
