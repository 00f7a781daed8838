import { z } from 'zod';
import { newLobby } from '../../../kit/lobby/rules.js';
import type { Person } from '../../../kit/person.js';
import type { Ruleset } from '../../../kit/ruleset.js';
import type { Seat } from '../../../kit/seats.js';
import { at, range } from '../../../util/lists.js';
import type { Game } from '../engine/game.js';
import type { Decision } from '../engine/judging/appraisal.js';
import { decisionIn } from '../engine/judging/mistakes.js';
import { viewOf } from '../engine/view.js';
import { newTable } from './lobby.js';
import { davinci } from './ruleset.js';
import { daVinciSchema, withGame } from './schema.js';
import type { DaVinciView } from './view.js';

const practiceSchema = daVinciSchema.extend({
  /** The decision that is tried again: the finished table, and how many steps of its game came before. */
  origin: z.object({ table: z.string(), step: z.int().nonnegative() }).optional(),
});

/** A game from a prepared position, which one member plays against bots and which counts for nothing. */
export type Practice = z.infer<typeof practiceSchema>;

export type PracticeView = DaVinciView &
  Pick<Practice, 'origin'> & {
    /** What the member chose in place of the original decision, once they have. */
    retried?: Decision;
  };

export const practice: Ruleset<Practice, PracticeView> = {
  ...davinci,
  name: 'davinci-practice',
  schema: practiceSchema,
  unlisted: true,
  view(state, member) {
    const { origin, record } = state;
    const logged = origin && record?.log[origin.step];
    return { ...davinci.view(state, member), origin, retried: logged && decisionIn(logged) };
  },
  ping: undefined,
  credits: undefined,
};

/** The player takes the seat that is to move. The bots among `seats` stay, and normal bots replace the other people. */
export function newPractice(player: Person, game: Game, seats: readonly Seat[]): Practice {
  const { toMove, jokers, pairs } = viewOf(game, null);
  const others = seats.filter((_, seat) => seat !== toMove);
  const freeIds = range(others.length)
    .map((index) => `bot${index + 1}`)
    .filter((id) => others.every((seat) => seat.id !== id));
  const people = others.filter(({ type }) => type === 'person');
  const bots = others.map(
    (seat): Seat =>
      seat.type === 'bot' ? seat : { type: 'bot', id: at(freeIds, people.indexOf(seat)), level: 'normal' },
  );
  const lobby = newTable(newLobby(player), { jokers, pairs, hints: 'coach', clock: null });
  return withGame({ ...lobby, seats: bots.toSpliced(toMove, 0, ...lobby.seats) }, game);
}
